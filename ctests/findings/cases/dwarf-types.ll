!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !{!10})
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !DIDerivedType(tag: DW_TAG_typedef, name: "Void", baseType: null)
;--- namespaces and modules in each other
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", scope: !11)
!11 = !DINamespace(name: "n", scope: !12)
!12 = !DIModule(name: "m", scope: !11)
;                          ^ error[scope-cycle]: DINamespace 'n' (!11) is its own scope, directly or not; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; end the chain at a file, a unit or null
;--- a declaration in its own definition
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", scope: !11)
!11 = distinct !DISubprogram(name: "f", type: !13, spFlags: DISPFlagDefinition, unit: !0, declaration: !12)
!12 = !DISubprogram(name: "f", scope: !11, type: !13, spFlags: 0)
;                              ^ error[scope-cycle]: DISubprogram 'f' (!11) is its own scope, directly or not; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; end the chain at a file, a unit or null
!13 = !DISubroutineType(types: !{null})
;--- a member that is its own scope, which is not looked at
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !{!11})
!11 = distinct !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !11, baseType: !2, size: 32)
;                                                            ^ warning[scope-cycle]: member 'a' (!11) is its own scope, directly or not, so any tool that follows it hangs; end the chain at a file, a unit or null
;--- a static member that is its own scope
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", elements: !{!11})
!11 = distinct !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !11, baseType: !2, flags: DIFlagStaticMember)
;                                                            ^ error[scope-cycle]: member 'a' (!11) is its own scope, directly or not; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; end the chain at a file, a unit or null
;--- an enumeration that is its own base type
!10 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "E", baseType: !11, size: 32)
;                                                               ^ error[type-cycle]: DIDerivedType 'A' (!11) is made from itself, with no struct on the way; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; put a struct with a name on the cycle, or end it at an opaque type
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "A", baseType: !10)
;--- a pointer to itself
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "Link", baseType: !11)
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
;                                              ^ warning[type-cycle]: DIDerivedType 'Link' (!10) is made from itself, with no struct on the way, so a debugger can crash or hang on it; put a struct with a name on the cycle, or end it at an opaque type
;--- a signature that returns itself
!10 = !DISubroutineType(types: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
;                                              ^ warning[type-cycle]: DISubroutineType !10 is made from itself, with no struct on the way, so a debugger can crash or hang on it; put a struct with a name on the cycle, or end it at an opaque type
;--- innocent: a cycle that a struct breaks, with or without a name
!10 = !DICompositeType(tag: DW_TAG_structure_type, size: 64, elements: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !10, baseType: !12, size: 64)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
;--- an atomic void, which DWARF 4 leaves out
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!11 = !DIDerivedType(tag: DW_TAG_atomic_type, baseType: null)
;                                             ^ error[missing-type]: DIDerivedType !11 has no 'baseType'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a type
;--- innocent: an atomic void in DWARF 5
!llvm.module.flags = !{!12}
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!11 = !DIDerivedType(tag: DW_TAG_atomic_type, baseType: null)
!12 = !{i32 7, !"Dwarf Version", i32 5}
;--- an enumeration of void
;< line 7: error[missing-type]: DIDerivedType 'Void' (!4) has no 'baseType'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; a value's type cannot be void, so give it one
!10 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "E", baseType: !4, size: 32)
;--- nobody as a friend
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "C", elements: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_friend, baseType: null)
;                                        ^ error[missing-type]: DIDerivedType !11 has no 'baseType'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a type
;--- a static member without a type
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "C", elements: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !10, baseType: null, flags: DIFlagStaticMember)
;                                                               ^ error[missing-type]: member 'a' (!11) has no 'baseType'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a type
;--- a constant member of type void
;< line 7: error[missing-type]: DIDerivedType 'Void' (!4) has no 'baseType'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; a value's type cannot be void, so give it one
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "C", elements: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !10, baseType: !4, flags: DIFlagStaticMember, extraData: i32 1)
;--- a discriminator without a type
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "E", size: 32, elements: !{!11})
!11 = !DICompositeType(tag: DW_TAG_variant_part, size: 32, elements: !{!12}, discriminator: !13)
!12 = !DIDerivedType(tag: DW_TAG_member, name: "A", baseType: !2, size: 32, extraData: i32 0)
!13 = !DIDerivedType(tag: DW_TAG_member, baseType: null, size: 32)
;                                        ^ error[missing-type]: member !13 has no 'baseType'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a type
;--- innocent: one variant, and no discriminator
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "E", size: 32, elements: !{!11})
!11 = !DICompositeType(tag: DW_TAG_variant_part, size: 32, elements: !{!12})
!12 = !DIDerivedType(tag: DW_TAG_member, name: "A", baseType: !2, size: 32)
;--- a variant part inside itself
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "E", size: 32, elements: !{!11})
;                                                                                   ^ error[list-cycle]: DICompositeType !11 is among its own elements, directly or not; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; take it out of that list
!11 = !DICompositeType(tag: DW_TAG_variant_part, size: 32, elements: !{!11})
;--- a template's constant without a type
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "C", templateParams: !{!11})
!11 = !DITemplateValueParameter(name: "N", value: i32 1)
;< error[missing-type]: DITemplateValueParameter 'N' (!11) has no 'type'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a type
;--- a template's address without a type
@g = global i32 0
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "C", templateParams: !{!11})
!11 = !DITemplateValueParameter(name: "N", value: ptr @g)
;< error[missing-type]: DITemplateValueParameter 'N' (!11) has no 'type'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a type
;--- a parameter pack inside itself
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "C", templateParams: !12)
!11 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, value: !12)
;                                                                        ^ error[list-cycle]: DITemplateValueParameter !11 is among its own elements, directly or not; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; take it out of that list
!12 = !{!11}
;--- null in a parameter pack
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "C", templateParams: !{!11})
!11 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_parameter_pack, value: !{null})
;                                                                        ^ error[element-kind]: 'value' of DITemplateValueParameter !11 lists null; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; expected a template parameter
;--- a template that is not given by its name
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "C", templateParams: !{!11})
!11 = !DITemplateValueParameter(tag: DW_TAG_GNU_template_template_param, value: !2)
;                                                                        ^ error[operand-kind]: 'value' of DITemplateValueParameter !11 is DIBasicType 'int' (!2); LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; expected an MDString
;--- an annotation that is no pair
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", baseType: !2, annotations: !{!"tag"})
;                                                                  ^ error[operand-kind]: 'annotations' of DIDerivedType 'T' (!10) is !{!"tag"}; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; expected a list of pairs, each a string and a string or an integer
;--- innocent: annotations
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", baseType: !2, annotations: !{!{!"a", !"b"}, !{!"c", i32 1}})
;--- a type in a common block
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", scope: !11, baseType: !2)
;                                                    ^ error[misplaced-entity]: DIDerivedType 'T' (!10) is in DICommonBlock 'c' (!11), which is only for variables; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it the block's own scope
!11 = !DICommonBlock(scope: null, declaration: null, name: "c")
;--- a kept type in a lexical block
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", scope: !11, baseType: !2)
;                                                    ^ error[misplaced-entity]: DIDerivedType 'T' (!10) is in DILexicalBlock !11; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; make the subprogram its scope
!11 = distinct !DILexicalBlock(scope: !12, file: !1)
!12 = distinct !DISubprogram(name: "f", type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
;--- a module whose file is a type
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", scope: !11, baseType: !2)
!11 = !DIModule(scope: null, name: "m", file: !10)
;                                       ^ error[operand-kind]: 'file' of DIModule 'm' (!11) is DIDerivedType 'T' (!10); LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; expected a DIFile
;--- a module whose scope is a tuple
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", scope: !11, baseType: !2)
!11 = !DIModule(scope: !{}, name: "m")
;               ^ error[operand-kind]: 'scope' of DIModule 'm' (!11) is !{}; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; expected a DIScope
;--- a bound that cannot be computed
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, elements: !{!11})
!11 = !DISubrange(count: !DIExpression(DW_OP_LLVM_arg, 0))
;< error[invalid-expression]: an expression has DW_OP_LLVM_arg 0, and there is no such value in a DIArgList; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a list with all its values, or leave the operation out
;--- a string whose length is a type
!10 = !DIStringType(name: "s", stringLengthExpression: !2)
;                              ^ error[operand-kind]: 'stringLengthExpression' of DIStringType 's' (!10) is DIBasicType 'int' (!2); LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; expected a DIExpression
;--- innocent: a global as the length of an array
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, elements: !{!DISubrange(count: !11)})
!11 = distinct !DIGlobalVariable(name: "n", type: !2)
;--- a variable as the length of a vector
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, flags: DIFlagVector, elements: !{!DISubrange(count: !11)})
;                                                                                 ^ error[element-kind]: DICompositeType !10 is a vector whose count is a variable; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give a number, or an 'upperBound'
!11 = !DILocalVariable(name: "n", scope: !12, file: !1, type: !2)
!12 = distinct !DISubprogram(name: "f", type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
;--- innocent: a variable as the upper bound of a vector
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, flags: DIFlagVector, elements: !{!DISubrange(upperBound: !11)})
!11 = !DILocalVariable(name: "n", scope: !12, file: !1, type: !2)
!12 = distinct !DISubprogram(name: "f", type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
