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
;--- a string as a type
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", baseType: !"int")
;--- a node written inside another has its own position
!10 = !{!DIDerivedType(tag: DW_TAG_pointer_type, baseType: !2)}
;--- a field that LLVM does not verify
!10 = distinct !DILexicalBlock(scope: !5, file: !3)
;--- every fault of a node is reported
!10 = !DISubprogram(name: "h", scope: !7, line: 4, type: !3, unit: !0)
;--- a tag of another kind
!10 = !DICompositeType(tag: DW_TAG_pointer_type, name: "P")
;--- a variable among types is a static member
!10 = !DIDerivedType(tag: DW_TAG_variable, name: "s", baseType: !3)
;--- a generic node without a tag
!10 = !GenericDINode(tag: 0)
;--- a macro that starts a file
!10 = !DIMacro(type: DW_MACINFO_start_file, name: "M")
;--- a module without a name
!10 = !DIModule(scope: null, name: "")
;--- a null among elements
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", elements: !{null})
;--- a file in a signature
!10 = !DISubroutineType(types: !{null, !3, !2})
;--- a type as a template parameter
!10 = !DISubprogram(name: "t", templateParams: !{!3})
;--- a vector without its length
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, flags: DIFlagVector)
;--- an array of nothing
!10 = !DICompositeType(tag: DW_TAG_array_type, size: 64)
;--- a rank on a struct
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", rank: 2)
;--- an address space on a typedef
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", baseType: !3, dwarfAddressSpace: 0)
;--- a type as a member's extra data
!10 = !DIDerivedType(tag: DW_TAG_member, name: "m", baseType: !3, extraData: !3)
;--- a set of floats
!10 = !DIDerivedType(tag: DW_TAG_set_type, baseType: !11)
!11 = !DIBasicType(name: "float", size: 32, encoding: DW_ATE_float)
;--- a count and an upper bound
!10 = !DISubrange(count: 2, upperBound: 3)
;--- a count below -1
!10 = !DISubrange(count: i64 -2)
;--- a generic subrange without a stride
!10 = !DIGenericSubrange(count: 2, lowerBound: 0)
;--- a binary fixed-point type with a numerator
!10 = !DIFixedPointType(name: "q", encoding: DW_ATE_signed_fixed, kind: Binary, numerator: 3)
;--- both kinds of reference
!10 = !DISubroutineType(flags: DIFlagLValueReference | DIFlagRValueReference, types: null)
;--- a declaration that describes its calls
!10 = !DISubprogram(name: "d", flags: DIFlagAllCallsDescribed)
;--- a short checksum
!10 = !DIFile(filename: "b.c", directory: "", checksumkind: CSK_MD5, checksum: "00ff")
;--- a column without a line
!10 = distinct !DILexicalBlock(scope: !5, column: 3)
;--- a definition without a unit
!10 = distinct !DISubprogram(name: "h", type: !4, spFlags: DISPFlagDefinition)
;--- a global without a type
!10 = distinct !DIGlobalVariable(name: "v")
;--- a variable of a function type
!10 = !DILocalVariable(name: "v", scope: !5, type: !4)
;--- an operation that is cut short
!10 = !{!DIExpression(DW_OP_plus_uconst)}
;--- a block in a declaration
!10 = distinct !DILexicalBlock(scope: !11)
!11 = !DISubprogram(name: "d")
;--- another function's variable is retained
!10 = distinct !DISubprogram(name: "h", type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!9})
;--- a unit that is not listed
!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2)
;--- a fragment of a global past its end
!10 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression(DW_OP_LLVM_fragment, 16, 32))
!11 = distinct !DIGlobalVariable(name: "v", type: !3)
;--- innocent: what nothing reaches
!10 = !{}
!11 = !DILocation(line: 3, scope: !2)
;--- innocent: an extern without a type
!10 = distinct !DIGlobalVariable(name: "v", isDefinition: false)
;--- a definition without a type
!10 = distinct !DISubprogram(name: "h", spFlags: DISPFlagDefinition, unit: !0)
;--- a variable without a type
!10 = !DILocalVariable(name: "v", scope: !5)
;--- a basic type without an encoding
!10 = !DIBasicType(name: "long", size: 64)
;--- innocent: an unspecified type
!10 = !DIBasicType(tag: DW_TAG_unspecified_type, name: "decltype(nullptr)")
