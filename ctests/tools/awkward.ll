; What stripping has to find: old calls, a declaration, an allocation site and nested loop ids.
@g = global i32 0, !dbg !20, !type !22

declare !dbg !11 ptr @allocate()

define void @f(i32 %x, i1 %again) !dbg !4 {
entry:
  call void @llvm.dbg.value(metadata i32 %x, metadata !7, metadata !DIExpression()), !dbg !8
  call void @llvm.dbg.label(metadata !9), !dbg !8
  %p = call ptr @allocate(), !dbg !8, !heapallocsite !10
  br label %first
first:
  br i1 %again, label %first, label %second, !llvm.loop !12
second:
  br i1 %again, label %second, label %third, !llvm.loop !13
third:
  br i1 %again, label %third, label %fourth, !llvm.loop !14
fourth:
  br i1 %again, label %third, label %fifth, !llvm.loop !14
fifth:
  br i1 %again, label %fifth, label %end, !llvm.loop !17
end:
  ret void
}

; Function Attrs: nounwind
declare void @llvm.dbg.value(metadata, metadata, metadata) nounwind
declare void @llvm.dbg.label(metadata)

!llvm.dbg.cu = !{!0}
!llvm.gcov = !{!3}
!llvm.module.flags = !{!2}

!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!20})
!1 = !DIFile(filename: "a \22b\22\0A\\N&lt;\FF.c", directory: "/build")
!2 = !{i32 2, !"Debug Info Version", i32 3}
!3 = !{!"/build/a.gcno", !"/build/a.gcda", !0}
!4 = distinct !DISubprogram(name: "f", file: !1, type: !5, spFlags: DISPFlagDefinition, unit: !0)
!5 = !DISubroutineType(types: !{null})
!7 = !DILocalVariable(name: "x", scope: !4, type: !10)
!8 = !DILocation(line: 1, scope: !4)
!9 = !DILabel(scope: !4, name: "start", file: !1, line: 1)
!10 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!11 = !DISubprogram(name: "allocate", file: !1, type: !5, spFlags: 0)
!12 = distinct !{!12, !8, !{!8, !8}}
!13 = distinct !{!13, !8, !15}
!14 = distinct !{!14, !15, !{!"llvm.loop.mustprogress"}}
!15 = !{!"llvm.loop.unroll.followup_all", !16}
!16 = distinct !{!16, !8, !{!"llvm.loop.unroll.disable"}}
!17 = distinct !{!17, !{!"llvm.loop.mustprogress"}}
!20 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression())
!21 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !10, isLocal: false, isDefinition: true)
!22 = !{i64 0, !"int"}
