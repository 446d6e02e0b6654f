;--- debug info without a version
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !DIFile(filename: "a.c", directory: ""))
;--- debug info of an old version
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !DIFile(filename: "a.c", directory: ""))
!llvm.module.flags = !{!1}
!1 = !{i32 2, !"Debug Info Version", i32 2}
;--- innocent: an old version without debug info
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 2}
;--- a tuple among the units
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
;--- a reserved name
!llvm.dbg.sp = !{}
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
;--- a number as the producer
!llvm.ident = !{!0}
!0 = !{i32 1}
;--- no tag for errno
!llvm.errno.tbaa = !{}
;--- a flag without a value
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"a"}
;--- an unknown behaviour
!llvm.module.flags = !{!0}
!0 = !{i32 9, !"a", i32 1}
;--- a flag set twice
!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"a", i32 1}
!1 = !{i32 1, !"a", i32 2}
;--- a negative minimum
!llvm.module.flags = !{!0}
!0 = !{i32 8, !"a", i32 -1}
;--- a requirement that is a number
!llvm.module.flags = !{!0}
!0 = !{i32 3, !"a", i32 3}
;--- a requirement of another value
!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"a", i32 1}
!1 = !{i32 3, !"b", !{!"a", i32 2}}
;--- innocent: a requirement that is met, twice
!llvm.module.flags = !{!0, !1, !2}
!0 = !{i32 1, !"a", i32 1}
!1 = !{i32 3, !"b", !{!"a", i32 1}}
!2 = !{i32 3, !"b", !{!"a", i32 1}}
;--- a string as the size of wchar_t
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"wchar_size", !"4"}
;--- linker options as a flag
!llvm.module.flags = !{!0}
!0 = !{i32 6, !"Linker Options", !{}}
;--- a call graph without counts
!llvm.module.flags = !{!0}
!0 = !{i32 5, !"CG Profile", !{!{null, null}}}
;--- half a pointer authentication ABI
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"aarch64-elf-pauthabi-version", i32 1}
