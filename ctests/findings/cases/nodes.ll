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
!kept = !{!10}
;--- a file as the scope of a location
!10 = !DILocation(line: 3, scope: !2)
;                          ^ error[operand-kind]: 'scope' of DILocation at line 3 (!10) is DIFile 'a.c' (!2); expected a DILocalScope (a subprogram or a lexical block)
;--- a string as a type
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", baseType: !"int")
;                                                    ^ error[operand-kind]: 'baseType' of DIDerivedType 'T' (!10) is the string 'int'; expected a DIType
;--- a node written inside another has its own position
!10 = !{!DIDerivedType(tag: DW_TAG_pointer_type, baseType: !2)}
;                                                ^ error[operand-kind]: 'baseType' of a DIDerivedType is DIFile 'a.c' (!2); expected a DIType
;--- a field that LLVM does not verify
!10 = distinct !DILexicalBlock(scope: !5, file: !3)
;                                         ^ warning[operand-kind]: 'file' of DILexicalBlock !10 is DIBasicType 'int' (!3); expected a DIFile
;--- every fault of a node is reported
!10 = !DISubprogram(name: "h", scope: !7, line: 4, type: !3, unit: !0, spFlags: 0)
;                              ^ error[operand-kind]: 'scope' of DISubprogram 'h' (!10) is DILocation at line 1 (!7); expected a DIScope
;                                         ^ error[missing-field]: DISubprogram 'h' (!10) has a 'line' but no 'file'
;                                                  ^ error[operand-kind]: 'type' of DISubprogram 'h' (!10) is DIBasicType 'int' (!3); expected a DISubroutineType
;                                                            ^ error[misplaced-field]: DISubprogram 'h' (!10) has 'unit', which is only for a definition
;--- a tag of another kind
!10 = !DICompositeType(tag: DW_TAG_pointer_type, name: "P")
;                      ^ error[invalid-tag]: DICompositeType 'P' (!10) has tag DW_TAG_pointer_type; expected one of DW_TAG_array_type, DW_TAG_structure_type, DW_TAG_union_type, DW_TAG_enumeration_type, DW_TAG_class_type, DW_TAG_variant_part, DW_TAG_variant, DW_TAG_namelist
;--- a variable among types is a static member
!10 = !DIDerivedType(tag: DW_TAG_variable, name: "s", baseType: !3)
;                    ^ error[invalid-tag]: DIDerivedType 's' (!10) has tag DW_TAG_variable but no DIFlagStaticMember
;--- a generic node without a tag
!10 = !GenericDINode(tag: 0)
;                    ^ error[invalid-tag]: GenericDINode !10 has tag 0
;--- a macro that starts a file
!10 = !DIMacro(type: DW_MACINFO_start_file, name: "M")
;              ^ error[invalid-tag]: DIMacro 'M' (!10) has the wrong 'type'; expected DW_MACINFO_define or DW_MACINFO_undef
;--- a module without a name
!10 = !DIModule(scope: null, name: "")
;                            ^ error[missing-field]: DIModule !10 has no 'name'; every module needs one
;--- a null among elements
;< line 7: error[element-kind]: 'elements' of DICompositeType 'S' (!10) lists null; expected a node
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", elements: !{null})
;--- a file in a signature
!10 = !DISubroutineType(types: !{null, !3, !2})
;                                          ^ error[element-kind]: 'types' of DISubroutineType !10 lists DIFile 'a.c' (!2); expected a DIType, or null for void
;--- a type as a template parameter
!10 = !DISubprogram(name: "t", templateParams: !{!3}, spFlags: 0)
;                                                ^ error[element-kind]: 'templateParams' of DISubprogram 't' (!10) lists DIBasicType 'int' (!3); expected a DITemplateParameter
;--- a vector without its length
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, flags: DIFlagVector)
;< error[element-kind]: DICompositeType !10 is a vector; expected one subrange in 'elements'
;--- an array of nothing
!10 = !DICompositeType(tag: DW_TAG_array_type, size: 64)
;< error[missing-field]: DICompositeType !10 has no 'baseType'; an array needs one
;--- a rank on a struct
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", rank: 2)
;                                                             ^ error[misplaced-field]: DICompositeType 'S' (!10) has 'rank', which is only for an array
;--- an address space on a typedef
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", baseType: !3, dwarfAddressSpace: 0)
;                                                                  ^ error[misplaced-field]: DIDerivedType 'T' (!10) has 'dwarfAddressSpace', which is only for a pointer or a reference
;--- a type as a member's extra data
!10 = !DIDerivedType(tag: DW_TAG_member, name: "m", baseType: !3, extraData: !3)
;                                                                 ^ error[operand-kind]: 'extraData' of member 'm' (!10) is DIBasicType 'int' (!3); expected a constant, a tuple of one constant, a string or a DIObjCProperty
;--- a set of floats
!10 = !DIDerivedType(tag: DW_TAG_set_type, baseType: !11)
;                                          ^ error[operand-kind]: 'baseType' of DIDerivedType !10 is DIBasicType 'float' (!11); expected an enumeration, a subrange, or an integer, character or boolean type
!11 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
;--- a count and an upper bound
!10 = !DISubrange(count: 2, upperBound: 3)
;                           ^ error[misplaced-field]: DISubrange !10 has 'upperBound', which is only for a subrange without a 'count'
;--- a count below -1
!10 = !DISubrange(count: i64 -2)
;                 ^ error[invalid-value]: 'count' of DISubrange !10 is -2; expected at least 0, or -1 for an unknown length
;--- a generic subrange without a stride
!10 = !DIGenericSubrange(count: 2, lowerBound: 0)
;< error[missing-field]: DIGenericSubrange !10 has no 'stride'; a generic subrange needs one
;--- a binary fixed-point type with a numerator
!10 = !DIFixedPointType(name: "q", encoding: DW_ATE_signed_fixed, kind: Binary, numerator: 3)
;                                                                               ^ error[misplaced-field]: DIFixedPointType 'q' (!10) has 'numerator', which is only for the kind Rational
;--- both kinds of reference
!10 = !DISubroutineType(flags: DIFlagLValueReference | DIFlagRValueReference, types: null)
;                       ^ error[invalid-flags]: DISubroutineType !10 has both DIFlagLValueReference and DIFlagRValueReference; expected at most one
;--- a declaration that describes its calls
!10 = !DISubprogram(name: "d", flags: DIFlagAllCallsDescribed, spFlags: 0)
;                              ^ error[invalid-flags]: DISubprogram 'd' (!10) has DIFlagAllCallsDescribed, which is only for a definition
;--- a short checksum
!10 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "00ff")
;                                                                    ^ error[invalid-value]: the checksum of DIFile 'b.c' (!10) is '00ff'; expected 32 hexadecimal digits for CSK_MD5
;--- a column without a line
!10 = distinct !DILexicalBlock(scope: !5, column: 3)
;                                         ^ error[missing-field]: DILexicalBlock !10 has a 'column' but no 'line'
;--- a definition without a unit
!10 = distinct !DISubprogram(name: "h", type: !4, spFlags: DISPFlagDefinition)
;< error[missing-field]: DISubprogram 'h' (!10) has no 'unit'; a definition needs one
;--- a global without a type
!10 = distinct !DIGlobalVariable(name: "v")
;< error[missing-field]: DIGlobalVariable 'v' (!10) has no 'type'; a definition needs one
;--- a variable of a function type
!10 = !DILocalVariable(name: "v", scope: !5, type: !4)
;                                            ^ error[operand-kind]: 'type' of DILocalVariable 'v' (!10) is DISubroutineType !4; expected a type of data, such as a pointer to it
;--- an operation that is cut short
!10 = !{!DIExpression(DW_OP_plus_uconst)}
;< error[invalid-expression]: in an expression of tuple !10, DW_OP_plus_uconst takes 1 argument(s) and has 0
;--- a block in a declaration
!10 = distinct !DILexicalBlock(scope: !11)
;                              ^ error[scope-is-declaration]: a DILexicalBlock has DISubprogram 'd' (!11) as its scope, which is a declaration; expected a subprogram with DISPFlagDefinition
!11 = !DISubprogram(name: "d", spFlags: 0)
;--- another function's variable is retained
!10 = distinct !DISubprogram(name: "h", type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!9})
;                                                                                                         ^ error[foreign-retained-node]: DISubprogram 'h' (!10) retains DILocalVariable 'x' (!9), which belongs to DISubprogram 'f' (!5); expected only its own
;--- a unit that is not listed
!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
;< error[unlisted-unit]: DICompileUnit 'a.c' (!10) is not listed in !llvm.dbg.cu
;--- a fragment of a global past its end
!10 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression(DW_OP_LLVM_fragment, 16, 32))
;                                           ^ error[invalid-fragment]: the fragment of 32 bits at bit 16 reaches past the end of DIGlobalVariable 'v' (!11), which has 32 bits; expected a proper part of it
!11 = distinct !DIGlobalVariable(name: "v", type: !3)
;--- innocent: what nothing reaches
!10 = !{}
!11 = !DILocation(line: 3, scope: !2)
;--- innocent: an extern without a type
!10 = distinct !DIGlobalVariable(name: "v", isDefinition: false)
;--- a definition without a type
!10 = distinct !DISubprogram(name: "h", spFlags: DISPFlagDefinition, unit: !0)
;< warning[missing-type]: DISubprogram 'h' (!10) is a definition without a 'type', so a debugger knows nothing of its result; give it a DISubroutineType
;--- a variable without a type
!10 = !DILocalVariable(name: "v", scope: !5)
;< warning[missing-type]: DILocalVariable 'v' (!10) has no 'type', so a debugger cannot show its value; give it one
;--- a basic type without an encoding
!10 = !DIBasicType(name: "long", size: 64)
;< warning[missing-encoding]: DIBasicType 'long' (!10) has no 'encoding', so a debugger cannot show its values; expected one such as DW_ATE_signed
;--- innocent: an unspecified type
!10 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
;--- a subrange type whose size is computed
!10 = !DISubrangeType(name: "R", size: !DIExpression(DW_OP_constu, 8))
;                                ^ error[operand-kind]: 'size' of DISubrangeType 'R' (!10) is a DIExpression; expected an integer
;--- an invalid expression in a field
!10 = !DISubrange(lowerBound: 0, count: !DIExpression(DW_OP_stack_value, DW_OP_deref))
;                                ^ error[invalid-expression]: in an expression of DISubrange !10, DW_OP_stack_value can be followed only by DW_OP_LLVM_fragment
