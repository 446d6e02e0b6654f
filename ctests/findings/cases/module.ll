;--- debug info without a version
!llvm.dbg.cu = !{!0}
;< error[debug-info-version]: the module has no "Debug Info Version", so LLVM drops all its debug info; add !{i32 2, !"Debug Info Version", i32 3} to !llvm.module.flags
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !DIFile(filename: "a.c", directory: ""))
;--- debug info of an old version
!llvm.dbg.cu = !{!0}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !DIFile(filename: "a.c", directory: ""))
!llvm.module.flags = !{!1}
!1 = !{i32 2, !"Debug Info Version", i32 2}
;                                    ^ error[debug-info-version]: "Debug Info Version" is i32 2, so LLVM drops all debug info; expected i32 3
;--- innocent: an old version without debug info
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 2}
;--- a tuple among the units
!llvm.dbg.cu = !{!0}
;                ^ error[named-metadata]: !llvm.dbg.cu lists !0 = !{i32 2, !"Debug Info Version", i32 3}; expected a DICompileUnit
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
;--- a reserved name
!llvm.dbg.sp = !{}
;< error[named-metadata]: !llvm.dbg.sp has a reserved name; expected only !llvm.dbg.cu
!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
;--- a number as the producer
!llvm.ident = !{!0}
;               ^ error[named-metadata]: !llvm.ident lists !0 = !{i32 1}; expected a tuple of one string
!0 = !{i32 1}
;--- no tag for errno
!llvm.errno.tbaa = !{}
;< error[named-metadata]: !llvm.errno.tbaa is empty; expected a TBAA tag
;--- a flag without a value
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"a"}
;< error[module-flag]: the module flag !0 = !{i32 1, !"a"} has 2 operands; expected a behaviour, a key and a value
;--- an unknown behaviour
!llvm.module.flags = !{!0}
!0 = !{i32 9, !"a", i32 1}
;      ^ error[module-flag]: the module flag !0 = !{i32 9, !"a", i32 1} has i32 9 as its behaviour; expected 1 to 8
;--- a flag set twice
!llvm.module.flags = !{!0, !1}
;                          ^ error[module-flag]: module flag 'a' is set twice; expected it once
!0 = !{i32 1, !"a", i32 1}
!1 = !{i32 1, !"a", i32 2}
;--- a negative minimum
!llvm.module.flags = !{!0}
!0 = !{i32 8, !"a", i32 -1}
;                   ^ error[module-flag]: module flag 'a' is i32 -1; expected an integer that is not negative, for behaviour 8 (Min)
;--- a requirement that is a number
!llvm.module.flags = !{!0}
!0 = !{i32 3, !"a", i32 3}
;                   ^ error[module-flag]: module flag 'a' is i32 3; expected a pair of another flag's key and value, for behaviour 3 (Require)
;--- a requirement of another value
!llvm.module.flags = !{!0, !1}
!0 = !{i32 1, !"a", i32 1}
!1 = !{i32 3, !"b", !{!"a", i32 2}}
;                   ^ error[unmet-requirement]: module flag 'a' is i32 1, and another requires it to be i32 2
;--- innocent: a requirement that is met, twice
!llvm.module.flags = !{!0, !1, !2}
!0 = !{i32 1, !"a", i32 1}
!1 = !{i32 3, !"b", !{!"a", i32 1}}
!2 = !{i32 3, !"b", !{!"a", i32 1}}
;--- a string as the size of wchar_t
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"wchar_size", !"4"}
;                            ^ error[module-flag]: module flag 'wchar_size' is the string '4'; expected an integer
;--- linker options as a flag
!llvm.module.flags = !{!0}
!0 = !{i32 6, !"Linker Options", !{}}
;             ^ error[module-flag]: module flag 'Linker Options' is no longer supported; use !llvm.linker.options
;--- a call graph without counts
!llvm.module.flags = !{!0}
!0 = !{i32 5, !"CG Profile", !{!{null, null}}}
;                              ^ error[module-flag]: module flag 'CG Profile' lists !{null, null}; expected a caller, a callee and a count
;--- half a pointer authentication ABI
!llvm.module.flags = !{!0}
!0 = !{i32 1, !"aarch64-elf-pauthabi-version", i32 1}
;< error[unmet-requirement]: module flag 'aarch64-elf-pauthabi-version' is set without 'aarch64-elf-pauthabi-platform'
;--- a decimal that only LLVM 23 rounds
@tenth = global float 0.1
;                     ^ error[release-difference]: LLVM 22 lacks decimals that are rounded, or wider than a 'double'; it needs LLVM 23 (when printing for LLVM 22, the bits are written after '0x')
