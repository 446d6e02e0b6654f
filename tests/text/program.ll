; ModuleID = '<stdin>'
source_filename = "a.c"

@count = global i32 0, align 4, !dbg !0

define i32 @twice(i32 %x) !dbg !7 {
entry:
    #dbg_value(i32 %x, !11, !DIExpression(), !12)
  %sum = add i32 %x, %x, !dbg !12
  ret i32 %sum, !dbg !13
}

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!6}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "count", scope: !2, file: !3, line: 1, type: !5, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C99, file: !3, isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, globals: !4)
!3 = !DIFile(filename: "a.c", directory: "src")
!4 = !{!0}
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!6 = !{i32 2, !"Debug Info Version", i32 3}
!7 = distinct !DISubprogram(name: "twice", scope: !3, file: !3, line: 2, type: !8, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !10)
!8 = !DISubroutineType(types: !9)
!9 = !{!5, !5}
!10 = !{!11}
!11 = !DILocalVariable(name: "x", arg: 1, scope: !7, file: !3, line: 2, type: !5)
!12 = !DILocation(line: 3, column: 12, scope: !7)
!13 = !DILocation(line: 3, column: 3, scope: !7)
