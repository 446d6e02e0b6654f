!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !DISubroutineType(types: !{null})
!5 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DILocation(line: 1, scope: !5)
!7 = distinct !DILexicalBlock(scope: !5, file: !1, line: 2)
!8 = !DILocation(line: 3, scope: !7)
!9 = !DILocalVariable(name: "x", scope: !5, type: !2)
;--- a retained variable without a type
define void @f() !dbg !10 {
  ret void, !dbg !DILocation(line: 1, scope: !10)
}
!10 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !{!11})
!11 = !DILocalVariable(name: "x", scope: !10)
;< error[missing-type]: DILocalVariable 'x' (!11) has no 'type'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a type
;--- a constant of type void
define void @f() !dbg !5 {
    #dbg_value(i32 1, !10, !DIExpression(), !6)
  ret void, !dbg !6
}
!10 = !DILocalVariable(name: "x", scope: !5, type: !11)
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "Void", baseType: null)
;                                                       ^ error[missing-type]: DIDerivedType 'Void' (!11) has no 'baseType'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; a value's type cannot be void, so give it one
;--- a function without a type
define void @f() !dbg !10 {
  ret void, !dbg !DILocation(line: 1, scope: !10)
}
!10 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !0)
;< error[missing-type]: DISubprogram 'f' (!10) has no 'type'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a DISubroutineType
;--- its declaration without a type
define void @f() !dbg !10 {
  ret void, !dbg !DILocation(line: 1, scope: !10)
}
!10 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0, declaration: !11)
!11 = !DISubprogram(name: "f", spFlags: 0)
;< error[missing-type]: DISubprogram 'f' (!11) has no 'type'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a DISubroutineType
;--- a body for what is no definition
define void @f() !dbg !10 {
  ret void
}
!10 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: 0)
;< error[missing-field]: DISubprogram 'f' (!10) has no 'unit'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; a function with a body needs DISPFlagDefinition and a unit
;--- a function without a file
define void @f() !dbg !10 {
  ret void, !dbg !DILocation(line: 1, scope: !10)
}
!10 = distinct !DISubprogram(name: "f", type: !4, spFlags: DISPFlagDefinition, unit: !0)
;< warning[missing-file]: DISubprogram 'f' (!10) has code and no 'file', so a debugger puts its lines in another file; give it the DIFile that they are in
;--- a block whose file is a type
define void @f() !dbg !5 {
  ret void, !dbg !DILocation(line: 1, scope: !10)
}
!10 = distinct !DILexicalBlock(scope: !5, file: !5)
;                                         ^ error[operand-kind]: 'file' of DILexicalBlock !10 is DISubprogram 'f' (!5); LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; expected a DIFile
;--- inlined code in a block that is its own scope
define void @f() !dbg !5 {
  ret void, !dbg !DILocation(line: 1, scope: !10, inlinedAt: !6)
}
!10 = distinct !DILexicalBlock(scope: !10, file: !1)
;                              ^ error[scope-cycle]: DILexicalBlock !10 is its own scope, directly or not; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; end the chain at a subprogram
;--- an array whose length is the array
define void @f() !dbg !5 {
  %x = alloca i32
    #dbg_declare(ptr %x, !10, !DIExpression(), !6)
  ret void, !dbg !6
}
!10 = !DILocalVariable(name: "x", scope: !5, type: !11)
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, elements: !{!DISubrange(count: !10)})
;                                                                                    ^ error[type-cycle]: DILocalVariable 'x' (!10) depends on itself through the bounds of an array; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; keep the bound in another variable
;--- a parameter that is retained beside another of its number
define void @f(i32 %a) !dbg !10 {
    #dbg_value(i32 %a, !11, !DIExpression(), !13)
  ret void, !dbg !13
}
!10 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !0, retainedNodes: !{!11, !12})
!11 = !DILocalVariable(name: "a", arg: 1, scope: !10, type: !2)
!12 = !DILocalVariable(name: "b", arg: 1, scope: !10, type: !2)
;                                 ^ error[duplicate-argument]: DILocalVariable 'a' (!11) and DILocalVariable 'b' (!12) both have 'arg: 1'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give each parameter its own number, from 1
!13 = !DILocation(line: 1, scope: !10)
;--- two inlined parameters with one number
define void @f(i32 %a) !dbg !5 {
    #dbg_value(i32 %a, !11, !DIExpression(), !13)
    #dbg_value(i32 %a, !12, !DIExpression(), !13)
  ret void, !dbg !13
}
!10 = distinct !DISubprogram(name: "g", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DILocalVariable(name: "a", arg: 1, scope: !10, type: !2)
!12 = !DILocalVariable(name: "b", arg: 1, scope: !10, type: !2)
;                                 ^ error[duplicate-argument]: DILocalVariable 'a' (!11) and DILocalVariable 'b' (!12) both have 'arg: 1'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give each parameter its own number, from 1
!13 = !DILocation(line: 1, scope: !10, inlinedAt: !6)
;--- a type in a block without variables
define void @f() !dbg !5 {
  %x = alloca i32
    #dbg_declare(ptr %x, !10, !DIExpression(), !6)
  ret void, !dbg !8
}
!10 = !DILocalVariable(name: "x", scope: !5, type: !11)
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", scope: !7, baseType: !2)
;                                                    ^ error[misplaced-entity]: DIDerivedType 'T' (!11) is in DILexicalBlock at line 2 (!7); LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; make the subprogram its scope
;--- a type in a block that has a variable, for now
define void @f() !dbg !5 {
  %x = alloca i32
    #dbg_declare(ptr %x, !10, !DIExpression(), !8)
  ret void, !dbg !8
}
!10 = !DILocalVariable(name: "x", scope: !7, type: !11)
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", scope: !7, baseType: !2)
;                                                    ^ warning[misplaced-entity]: DIDerivedType 'T' (!11) is in DILexicalBlock at line 2 (!7), so code generation crashes if the optimiser empties the block; make the subprogram its scope
;--- a function in a block of a later one
define void @inner() !dbg !10 {
  ret void, !dbg !DILocation(line: 1, scope: !10)
}
define void @f() !dbg !5 {
  %x = alloca i32
    #dbg_declare(ptr %x, !DILocalVariable(name: "x", scope: !7, type: !2), !DIExpression(), !8)
  ret void, !dbg !8
}
!10 = distinct !DISubprogram(name: "inner", scope: !7, file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
;                                           ^ error[misplaced-entity]: DISubprogram 'inner' (!10) is in DILexicalBlock at line 2 (!7); LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; make the subprogram its scope
;--- innocent: an import that its function retains, in a block
define void @f() !dbg !10 {
  ret void, !dbg !DILocation(line: 1, scope: !11)
}
!10 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!12})
!11 = distinct !DILexicalBlock(scope: !10, file: !1)
!12 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !11, entity: !2)
;--- a callee's declaration that is its own scope
declare !dbg !11 void @g()
define void @f() !dbg !10 {
  call void @g(), !dbg !DILocation(line: 1, scope: !10)
  ret void
}
!10 = distinct !DISubprogram(name: "f", file: !1, type: !4, flags: DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DISubprogram(name: "g", scope: !12, type: !4, spFlags: 0)
!12 = distinct !DINamespace(name: "n", scope: !12)
;                                      ^ error[scope-cycle]: DINamespace 'n' (!12) is its own scope, directly or not; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; end the chain at a file, a unit or null
;--- an argument of an address
define void @f() !dbg !5 {
  %x = alloca i32
    #dbg_declare(ptr %x, !9, !DIExpression(DW_OP_LLVM_arg, 0), !6)
;                            ^ error[invalid-expression]: an expression has DW_OP_LLVM_arg 0, and there is no such value in a DIArgList; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a list with all its values, or leave the operation out
  ret void, !dbg !6
}
;--- an argument without a list
define void @f(i32 %a) !dbg !5 {
    #dbg_value(i32 %a, !9, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_plus_uconst, 1, DW_OP_stack_value), !6)
;                          ^ error[invalid-expression]: an expression has DW_OP_LLVM_arg 0, and there is no such value in a DIArgList; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a list with all its values, or leave the operation out
  ret void, !dbg !6
}
;--- an implicit pointer
define void @f(i32 %a) !dbg !5 {
    #dbg_value(i32 %a, !9, !DIExpression(DW_OP_LLVM_implicit_pointer), !6)
;                          ^ error[invalid-expression]: an expression has DW_OP_LLVM_implicit_pointer, which cannot be translated there; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; leave it out, or leave the variable without a value
  ret void, !dbg !6
}
;--- an operation on values that are not there
define void @f(i32 %a) !dbg !5 {
    #dbg_value(i32 %a, !9, !DIExpression(DW_OP_plus, DW_OP_stack_value), !6)
;                          ^ warning[unusable-expression]: the expression of #dbg_value in function 'f' takes more values from the stack than are on it, so a debugger cannot read the variable; push each operand first, with DW_OP_constu or DW_OP_LLVM_arg
  ret void, !dbg !6
}
;--- two places for one variable
define void @f() !dbg !5 {
  %x = alloca i32
  %y = alloca i32
    #dbg_declare(ptr %x, !9, !DIExpression(), !6)
    #dbg_declare(ptr %y, !9, !DIExpression(), !6)
;                        ^ warning[redeclared-variable]: #dbg_declare in function 'f' describes DILocalVariable 'x' (!9), which is declared at the alloca instruction 'x', so a debugger heeds only one of them; give a variable one #dbg_declare, or only #dbg_value
  ret void, !dbg !6
}
;--- a variable in a unit of line tables
!llvm.dbg.cu = !{!10}
define void @f() !dbg !11 {
  %x = alloca i32
    #dbg_declare(ptr %x, !DILocalVariable(name: "x", scope: !11, type: !2), !DIExpression(), !12)
  ret void, !dbg !12
}
!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: LineTablesOnly)
;                                                              ^ error[emission-kind]: DICompileUnit 'a.c' (!10) is LineTablesOnly, and has variables or labels; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; make it FullDebug, or leave out DILocalVariable 'x' and all others
!11 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !10)
!12 = !DILocation(line: 1, scope: !11)
;--- a function without a type in a unit of line tables
!llvm.dbg.cu = !{!10}
define void @f() !dbg !11 {
  ret void, !dbg !DILocation(line: 1, scope: !11)
}
!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: LineTablesOnly)
!11 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !10)
;< warning[missing-type]: DISubprogram 'f' (!11) is a definition without a 'type', so a debugger knows nothing of its result; give it a DISubroutineType
;--- a label whose file is a variable's description
define void @f() !dbg !5 {
    #dbg_label(!10, !6)
  ret void, !dbg !6
}
!10 = !DILabel(scope: !5, name: "l", file: !DIGlobalVariableExpression(var: !11, expr: !DIExpression()), line: 1)
;                                    ^ error[operand-kind]: 'file' of DILabel 'l' (!10) is DIGlobalVariableExpression 'g'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; expected a DIFile
!11 = distinct !DIGlobalVariable(name: "g", type: !2)
;--- an unsupported operation after a register, where the verifier stops
define void @f() !dbg !5 {
  %x = alloca i32
    #dbg_declare(ptr %x, !9, !DIExpression(DW_OP_reg1, DW_OP_call2), !6)
;                            ^ error[invalid-expression]: an expression has DW_OP_call2, which cannot be translated there; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; leave it out, or leave the variable without a value
  ret void, !dbg !6
}
;--- an empty list as an address
define void @f() !dbg !5 {
    #dbg_declare(!DIArgList(), !9, !DIExpression(), !6)
;                ^ error[record-operand]: #dbg_declare in function 'f' has an empty DIArgList as its address; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it poison for no address
  ret void, !dbg !6
}
;--- a callee that is described as a variable
declare !dbg !11 void @g()
;       ^ error[dbg-attachment]: !dbg on function 'g' is DIGlobalVariableExpression 'g' (!11); LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; expected a DISubprogram
define void @f() !dbg !10 {
  call void @g(), !dbg !DILocation(line: 1, scope: !10)
  ret void
}
!10 = distinct !DISubprogram(name: "f", file: !1, type: !4, flags: DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition, unit: !0)
!11 = !DIGlobalVariableExpression(var: !12, expr: !DIExpression())
!12 = distinct !DIGlobalVariable(name: "g", type: !2)
