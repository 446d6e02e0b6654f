!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!5 = distinct !DISubprogram(name: "f", file: !1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!6 = distinct !DILexicalBlock(scope: !5, file: !1, line: 2)
;--- an import of a file
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, imports: !{!10})
!10 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0, entity: !1)
;                                                               ^ error[operand-kind]: 'entity' of DIImportedEntity !10 is DIFile 'a.c' (!1); LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; expected a namespace, a module, a subprogram, a type, a variable or another import
;--- an import among its own elements
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, imports: !11)
!10 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !0, entity: !2, elements: !11)
!11 = !{!10}
;       ^ error[list-cycle]: DIImportedEntity !10 is among its own elements, directly or not; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; take it out of that list
;--- a type among an import's elements
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, imports: !{!10})
!10 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !0, entity: !2, elements: !{!2})
;                                                                                ^ error[element-kind]: 'elements' of DIImportedEntity !10 lists DIBasicType 'int' (!2); LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; expected a DIImportedEntity
;--- innocent: a static variable in a function
@g = internal global i32 0, !dbg !7
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!7})
!10 = distinct !DIGlobalVariable(name: "g", scope: !5, type: !2)
!7 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression())
;--- a global with an argument
@g = global i32 0, !dbg !11
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!11})
!10 = distinct !DIGlobalVariable(name: "g", scope: !0, type: !2)
!11 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression(DW_OP_LLVM_arg, 0))
;                                           ^ error[invalid-expression]: an expression has DW_OP_LLVM_arg 0, and there is no such value in a DIArgList; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a list with all its values, or leave the operation out
;--- a macro file that includes itself
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, macros: !11)
!10 = !DIMacroFile(file: !1, nodes: !11)
;                            ^ error[list-cycle]: DIMacroFile !10 is among its own elements, directly or not; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; take it out of that list
!11 = !{!10}
;--- a version of DWARF that there is not
!llvm.module.flags = !{!10}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !{!2})
!10 = !{i32 7, !"Dwarf Version", i32 7}
;                                ^ warning[debug-format]: "Dwarf Version" is 7, so no debugger reads the result; expected 2, 3, 4 or 5
;--- an empty list of macros
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !{!2}, macros: !{})
;                                                                                                            ^ error[misplaced-field]: DICompileUnit 'a.c' (!0) has an empty list as its 'macros'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; leave the field out
;--- innocent: the same in a unit that has nothing else
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, macros: !{})
;--- the entry value of a global
@g = global i32 0, !dbg !11
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!11})
!10 = distinct !DIGlobalVariable(name: "g", scope: !0, type: !2)
!11 = !DIGlobalVariableExpression(var: !10, expr: !DIExpression(DW_OP_LLVM_entry_value, 1))
;                                           ^ error[invalid-expression]: an expression has DW_OP_LLVM_entry_value, which cannot be translated there; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; leave it out, or leave the variable without a value
;--- macros in a unit that has only directives
!llvm.module.flags = !{!11}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: DebugDirectivesOnly, macros: !{!10})
;                                                                                                ^ error[misplaced-field]: DICompileUnit 'a.c' (!0) has macros, and is DebugDirectivesOnly; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; leave them out
!10 = !DIMacro(type: DW_MACINFO_define, name: "A", value: "1")
!11 = !{i32 7, !"Dwarf Version", i32 5}
