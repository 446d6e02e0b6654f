!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "a.c", directory: "/")
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DISubroutineType(types: !{null})
!5 = distinct !DISubprogram(name: "f", file: !2, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!6 = distinct !DISubprogram(name: "g", file: !2, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!7 = !DILocation(line: 1, scope: !5)
!8 = !DILocation(line: 2, scope: !6)
!9 = !DILocalVariable(name: "x", scope: !5, type: !3)
;--- a location as a function's subprogram
define void @f() !dbg !7 { ret void }
;                ^ error[dbg-attachment]: !dbg on function 'f' is DILocation at line 1 (!7); expected a DISubprogram
;--- a distinct subprogram on a declaration
declare !dbg !5 void @f()
;       ^ error[dbg-attachment]: !dbg on function 'f' is DISubprogram 'f' (!5); expected a uniqued DISubprogram, as the function has no body
;--- two subprograms on a function
define void @f() !dbg !5 !dbg !6 { ret void }
;                ^ error[misplaced-attachment]: !dbg on function 'f' is repeated; expected one
;--- one subprogram on two functions
define void @f() !dbg !5 { ret void }
define void @g() !dbg !5 { ret void }
;                ^ error[shared-subprogram]: function 'g' has DISubprogram 'f' (!5), which already describes function 'f'; expected a subprogram of its own
;--- a type as an instruction's location
define void @f() !dbg !5 {
  ret void, !dbg !3
;           ^ error[dbg-attachment]: !dbg on 'ret' in function 'f' is DIBasicType 'int' (!3); expected a DILocation
}
;--- locations of another function are grouped
define void @f() !dbg !5 {
  %a = alloca i8, !dbg !8
;                 ^ error[foreign-location]: a location in function 'f' leads to DISubprogram 'g' (!6); expected the function's own DISubprogram 'f' (!5), directly or through 'inlinedAt' (3 times)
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
;              ^ error[foreign-location]: a location in function 'f' leads to DISubprogram 'g' (!6); expected the function's own DISubprogram 'f' (!5), directly or through 'inlinedAt'
1:
  ret void
}
!10 = distinct !{!10, !8}
;--- LLVM hangs: a cycle of scopes
define void @f() !dbg !5 {
  ret void, !dbg !DILocation(line: 3, scope: !10)
}
!10 = distinct !DILexicalBlock(scope: !11)
;                              ^ error[scope-cycle]: following 'scope' from DILexicalBlock !10 goes round in a circle; expected to reach a subprogram
!11 = distinct !DILexicalBlock(scope: !10)
;--- LLVM hangs: a cycle of call sites
define void @f() !dbg !5 {
  ret void, !dbg !10
}
!10 = distinct !DILocation(line: 3, scope: !5, inlinedAt: !10)
;                                              ^ error[scope-cycle]: following 'inlinedAt' from DILocation at line 3 (!10) goes round in a circle; expected to reach a location that is not inlined
;--- a call without a location
define void @g() !dbg !6 { ret void }
define void @f() !dbg !5 {
  call void @g()
; ^ error[call-without-location]: function 'f' calls function 'g' without a !dbg location; both have debug info, so inlining needs one
  ret void
}
;--- a call of an unnamed function without a location
define void @0() !dbg !6 { ret void }
define void @f() !dbg !5 {
  call void @0()
; ^ error[call-without-location]: function 'f' calls function '@0' without a !dbg location; both have debug info, so inlining needs one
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
;                 ^ error[stray-location]: !{!7} holds DILocation at line 1 (!7); in code, only !dbg and !llvm.loop may lead to a location
}
;--- an atom without key instructions
define void @f() !dbg !5 {
  ret void, !dbg !DILocation(line: 3, scope: !5, atomGroup: 1, atomRank: 1)
;                                                ^ error[atom-group]: a location in DISubprogram 'f' (!5) has an 'atomGroup'; expected 'keyInstructions: true' on the subprogram
}
;--- locations without a subprogram
define void @f() {
;< warning[missing-subprogram]: function 'f' has locations in DISubprogram 'f' (!5) but no !dbg, so none of them is emitted; attach the subprogram to the function (2 times)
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
;                  ^ error[dbg-attachment]: !dbg on global variable 'v' is DIGlobalVariable 'v' (!10); expected a DIGlobalVariableExpression
!10 = distinct !DIGlobalVariable(name: "v", type: !3)
;--- beyond a global's description LLVM does not look
@v = global i32 0, !dbg !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
;                  ^ warning[unlisted-global]: DIGlobalVariableExpression 'v' is in no unit's 'globals', so it is left out and a debugger knows no type for it; list it there, which finalising a DIBuilder does
!10 = distinct !DIGlobalVariable(name: "v", type: !11)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !2)
;                                              ^ warning[operand-kind]: 'baseType' of DIDerivedType !11 is DIFile 'a.c' (!2); expected a DIType
;--- a described global that is not attached
@v = global i32 0
;< warning[unattached-global]: global variable 'v' has no !dbg, so a debugger cannot find it; attach DIGlobalVariableExpression 'v' (!11), which describes it
!llvm.dbg.cu = !{!10}
!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug, globals: !{!11})
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "v", scope: !10, type: !3)
;--- innocent: globals that are optimised out, only declared, or local to a function
@declared = external global i32
@local = global i32 0
!llvm.dbg.cu = !{!10}
!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug, globals: !{!11, !12, !13})
!11 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "gone", type: !3, isLocal: true), expr: !DIExpression())
!12 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "declared", type: !3), expr: !DIExpression())
!13 = !DIGlobalVariableExpression(var: !DIGlobalVariable(name: "local", scope: !5, type: !3, isLocal: true), expr: !DIExpression())
