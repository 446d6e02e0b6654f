!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "a.c", directory: "/")
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DISubroutineType(types: !{null})
!5 = distinct !DISubprogram(name: "f", type: !4, spFlags: DISPFlagDefinition, unit: !0)
!6 = distinct !DISubprogram(name: "g", type: !4, spFlags: DISPFlagDefinition, unit: !0)
!7 = !DILocation(line: 1, scope: !5)
!8 = !DILocation(line: 2, scope: !6)
!9 = !DILocalVariable(name: "x", scope: !5, type: !3)
;--- a location as a function's subprogram
define void @f() !dbg !7 { ret void }
;--- a distinct subprogram on a declaration
declare !dbg !5 void @f()
;--- two subprograms on a function
define void @f() !dbg !5 !dbg !6 { ret void }
;--- one subprogram on two functions
define void @f() !dbg !5 { ret void }
define void @g() !dbg !5 { ret void }
;--- a type as an instruction's location
define void @f() !dbg !5 {
  ret void, !dbg !3
}
;--- locations of another function are grouped
define void @f() !dbg !5 {
  %a = alloca i8, !dbg !8
  %b = alloca i8, !dbg !DILocation(line: 3, scope: !6)
  ret void, !dbg !8
}
;--- innocent: an inlined location
define void @f() !dbg !5 {
  ret void, !dbg !DILocation(line: 3, scope: !6, inlinedAt: !7)
}
;--- a loop that starts in another function
define void @f() !dbg !5 {
  br label %1, !llvm.loop !10
1:
  ret void
}
!10 = distinct !{!10, !8}
;--- LLVM hangs: a cycle of scopes
define void @f() !dbg !5 {
  ret void, !dbg !DILocation(line: 3, scope: !10)
}
!10 = distinct !DILexicalBlock(scope: !11)
!11 = distinct !DILexicalBlock(scope: !10)
;--- LLVM hangs: a cycle of call sites
define void @f() !dbg !5 {
  ret void, !dbg !10
}
!10 = distinct !DILocation(line: 3, scope: !5, inlinedAt: !10)
;--- a call without a location
define void @g() !dbg !6 { ret void }
define void @f() !dbg !5 {
  call void @g()
  ret void
}
;--- a call of an unnamed function without a location
define void @0() !dbg !6 { ret void }
define void @f() !dbg !5 {
  call void @0()
  ret void
}
;--- innocent: calls that cannot be inlined
define weak void @g() !dbg !6 { ret void }
declare void @h()
define void @f() !dbg !5 {
  call void @g()
  call void @h()
  call void @f(i32 1)
  ret void
}
;--- a location in another attachment
define void @f() !dbg !5 {
  ret void, !mine !{!7}
}
;--- an atom without key instructions
define void @f() !dbg !5 {
  ret void, !dbg !DILocation(line: 3, scope: !5, atomGroup: 1, atomRank: 1)
}
;--- locations without a subprogram
define void @f() {
  %a = alloca i8, !dbg !7
  ret void, !dbg !7
}
;--- innocent: inlined code in a function without a subprogram
define void @h() {
  %a = alloca i8, !dbg !DILocation(line: 3, scope: !6, inlinedAt: !7)
  %b = alloca i8, !dbg !8
  ret void
}
;--- a variable without its expression on a global
@v = global i32 0, !dbg !10
!10 = distinct !DIGlobalVariable(name: "v", type: !3)
;--- beyond a global's description LLVM does not look
@v = global i32 0, !dbg !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
!10 = distinct !DIGlobalVariable(name: "v", type: !11)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !2)
;--- a described global that is not attached
@v = global i32 0
!llvm.dbg.cu = !{!10}
!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, globals: !{!11})
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "v", scope: !10, type: !3)
;--- innocent: globals that are optimised out, only declared, or local to a function
@declared = external global i32
@local = global i32 0
!llvm.dbg.cu = !{!10}
!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, globals: !{!11, !12, !13})
!11 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "gone", type: !3), expr: !DIExpression())
!12 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "declared", type: !3), expr: !DIExpression())
!13 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "local", scope: !5, type: !3), expr: !DIExpression())
