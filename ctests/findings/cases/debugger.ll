!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !{!10})
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !DISubroutineType(types: !{null})
!5 = distinct !DISubprogram(name: "f", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!6 = !DILocation(line: 1, scope: !5)
!7 = !DIDerivedType(tag: DW_TAG_member, name: "a", baseType: !2, size: 32)
!9 = !DILocalVariable(name: "x", scope: !5, type: !10)
;--- a base class as a parameter, and a variant as a member's type
!10 = !DISubroutineType(types: !{!12, !11})
;                                     ^ warning[not-a-type]: !{!12, !11} has DIDerivedType !11 as a type, and that is a DW_TAG_inheritance, so the DWARF is invalid and a debugger shows no value; use its 'baseType', or mend its 'tag'
!11 = !DIDerivedType(tag: DW_TAG_inheritance, baseType: !2)
!12 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", elements: !{!13})
!13 = !DIDerivedType(tag: DW_TAG_member, name: "v", baseType: !DICompositeType(tag: DW_TAG_variant))
;                                                   ^ warning[not-a-type]: member 'v' (!13) has a DICompositeType as a type, and that is a DW_TAG_variant, so the DWARF is invalid and a debugger shows no value; use a struct that has it, or mend its 'tag'
;--- a specification of another kind
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", specification: !2)
;                                                             ^ warning[operand-kind]: 'specification' of DICompositeType 'S' (!10) is DIBasicType 'int' (!2), so the DWARF is invalid; expected a type with the same tag
;--- types, enumerators and members in each other's lists
!10 = !DISubroutineType(types: !{!11, !12, !13})
!11 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", elements: !{!2, !DIEnumerator(name: "A", value: 0)})
;                                                                         ^ warning[stray-element]: DICompositeType 'S' (!11) has DIBasicType 'int' (!2) as an element, so a debugger does not show it; make a member that has it as its 'baseType'
;                                                                             ^ warning[stray-element]: DICompositeType 'S' (!11) has DIEnumerator 'A' as an element, so a debugger does not show it; expected a member, a base class or a method
!12 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "E", elements: !{!7})
;                                                                           ^ warning[stray-element]: DICompositeType 'E' (!12) has member 'a' (!7) as an element, so a debugger does not show it; expected a DIEnumerator
!13 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, elements: !{!2})
;                                                                        ^ warning[stray-element]: DICompositeType !13 has DIBasicType 'int' (!2) as an element, so a debugger does not show it; expected a DISubrange
;--- a struct that has itself in an array in a union
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", elements: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "u", baseType: !12)
!12 = !DICompositeType(tag: DW_TAG_union_type, elements: !{!13})
!13 = !DIDerivedType(tag: DW_TAG_member, name: "all", baseType: !14)
!14 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !{!DISubrange(count: 2)})
;                                              ^ warning[self-containing-type]: DICompositeType 'S' (!10) contains itself, so a debugger can crash or hang on it; make the member a pointer
;--- innocent: a class that has itself as a static member and as a typedef
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "C", elements: !{!11, !12})
!11 = !DIDerivedType(tag: DW_TAG_variable, name: "only", scope: !10, baseType: !10, flags: DIFlagStaticMember)
!12 = !DIDerivedType(tag: DW_TAG_typedef, name: "Self", scope: !10, baseType: !10)
;--- one identifier for two types that differ in a member
!10 = !DISubroutineType(types: !{!11, !12})
!11 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !{!7}, identifier: "S")
!12 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !{!13}, identifier: "S")
;                                                                                         ^ warning[shared-identifier]: DICompositeType 'S' (!11) and DICompositeType 'S' (!12) differ, and both have the identifier 'S', so the optimiser and the linker take one for the other; give each type its own, or none
!13 = !DIDerivedType(tag: DW_TAG_member, name: "b", baseType: !2, size: 32)
;--- innocent: one identifier for a declaration and two equal definitions
!10 = !DISubroutineType(types: !{!11, !12, !13})
!11 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !{!7}, identifier: "S")
!12 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "S", size: 32, elements: !{!7}, identifier: "S")
!13 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", flags: DIFlagFwdDecl, identifier: "S")
;--- sizes in bytes, by the encoding, the name or the base type
!10 = !DISubroutineType(types: !{!11, !12, !13, !14})
!11 = !DIBasicType(name: "double", size: 8, encoding: DW_ATE_float)
;                                  ^ warning[size-unit]: DIBasicType 'double' (!11) has size 8, so a debugger shows wrong values; sizes and offsets are in bits, not bytes
!12 = !DIBasicType(name: "u64", size: 8, encoding: DW_ATE_unsigned)
;                               ^ warning[size-unit]: DIBasicType 'u64' (!12) has size 8, so a debugger shows wrong values; sizes and offsets are in bits, not bytes
!13 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "E", baseType: !2, size: 4)
;                                                                             ^ warning[size-unit]: DICompositeType 'E' (!13) has size 4, so a debugger shows wrong values; sizes and offsets are in bits, not bytes
!14 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !2, size: 8)
;                                                            ^ warning[size-unit]: DIDerivedType !14 has size 8, so the optimiser can lose its value; sizes and offsets are in bits, not bytes
;--- a size in bytes, by the storage
define void @f() !dbg !5 {
  %x = alloca i64
    #dbg_declare(ptr %x, !9, !DIExpression(), !6)
  ret void, !dbg !6
}
!10 = !DIBasicType(name: "long", size: 8, encoding: DW_ATE_signed)
;                                ^ warning[size-unit]: DIBasicType 'long' (!10) has size 8, so a debugger shows wrong values; sizes and offsets are in bits, not bytes
;--- innocent: types that are narrow and say so
!10 = !DISubroutineType(types: !{!11, !12, !13, !14})
!11 = !DIBasicType(name: "bool", size: 1, encoding: DW_ATE_boolean)
!12 = !DIBasicType(name: "u4", size: 4, encoding: DW_ATE_unsigned)
!13 = !DIBasicType(name: "fp8", size: 8, encoding: DW_ATE_float)
!14 = !DIBasicType(name: "()", encoding: DW_ATE_unsigned)
;--- an offset in bytes
!10 = !DICompositeType(tag: DW_TAG_union_type, name: "U", size: 64, elements: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "b", baseType: !2, size: 32, offset: 4)
;                                                                           ^ warning[size-unit]: member 'b' (!11) has offset 4 and is no bit field, so a debugger reads it at the byte before; offsets are in bits, and only DIFlagBitField allows one inside a byte
;--- a bit field past the end
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "b", baseType: !2, size: 3, offset: 30, flags: DIFlagBitField)
;                                                                          ^ warning[member-outside]: member 'b' (!11) reaches bit 33, and DICompositeType 'S' (!10) has size 32, so a debugger shows a wrong value; give both their sizes and offsets in bits, as they are stored
;--- an array of two dimensions whose size is in bytes
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, size: 24, elements: !{!11, !12})
;                                                            ^ warning[array-size]: DICompositeType !10 has size 24, and 6 elements of size 32, so a debugger reads past its end; sizes and offsets are in bits, not bytes
!11 = !DISubrange(count: 2)
!12 = !DISubrange(lowerBound: 1, upperBound: 3)
;--- innocent: arrays that are padded, packed, or behind a descriptor
!10 = !DISubroutineType(types: !{!11, !12, !13})
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, size: 128, flags: DIFlagVector, elements: !14)
!12 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, size: 8, elements: !14, bitStride: i32 2)
!13 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, size: 32, elements: !14, dataLocation: !15)
!14 = !{!DISubrange(count: 3)}
!15 = !DIExpression(DW_OP_push_object_address, DW_OP_deref)
;--- an enumerator below the least
!10 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "E", size: 8, elements: !{!11})
!11 = !DIEnumerator(name: "Low", value: -129)
;                                ^ warning[enumerator-range]: DIEnumerator 'Low' (!11) does not fit the 8 bits of DICompositeType 'E' (!10), so a debugger never shows it; give the enumeration the size that its values are stored in
;--- innocent: enumerators at both ends
!10 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "E", size: 8, elements: !{!11, !12})
!11 = !DIEnumerator(name: "Low", value: -128)
!12 = !DIEnumerator(name: "High", value: 255)
;--- a global that is smaller than its variable, and has another name
@g = global i16 0, !dbg !12
;                  ^ warning[variable-size]: DIGlobalVariable 'g' (!13) has 32 bits, and the global variable 'g' has 16, so a debugger reads past its end; give it the type that is stored, or DW_OP_deref if that is its address
!llvm.dbg.cu = !{!11}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!12})
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression())
!13 = distinct !DIGlobalVariable(name: "g", linkageName: "_Z1g", scope: !11, type: !10)
;                                           ^ warning[linkage-name]: 'linkageName' of DIGlobalVariable 'g' (!13) is '_Z1g', and its symbol is 'g', so a debugger knows it by the wrong name; give it the symbol's name, or none
;--- an external variable that is attached to nothing
!llvm.dbg.cu = !{!11}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!12})
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression())
;< warning[unattached-global]: DIGlobalVariableExpression 'g' (!12) has no value and is attached to no global, so a debugger cannot find the variable; attach it to the variable's definition as !dbg
!13 = distinct !DIGlobalVariable(name: "g", scope: !11, type: !10)
;--- innocent: a static constant that needed no storage
!llvm.dbg.cu = !{!11}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!12})
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression())
!13 = distinct !DIGlobalVariable(name: "g", scope: !11, type: !10, isLocal: true)
;--- innocent: a string literal that was folded, beside a global without a name
@0 = private global i32 0
!llvm.dbg.cu = !{!11}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!12})
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression())
!13 = distinct !DIGlobalVariable(scope: null, type: !10, isLocal: true)
;--- innocent: padding that the default layout lacks
define void @f() !dbg !5 {
  %x = alloca { i32, i64 }
    #dbg_declare(ptr %x, !9, !DIExpression(), !6)
  ret void, !dbg !6
}
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 128)
;--- innocent: a slot that holds the variable's address
define void @f() !dbg !5 {
  %x = alloca ptr
    #dbg_declare(ptr %x, !9, !DIExpression(DW_OP_deref), !6)
  ret void, !dbg !6
}
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 128)
;--- a pointer parameter that is declared at its value
define void @f(ptr %p) !dbg !5 {
    #dbg_declare(ptr %p, !DILocalVariable(name: "p", arg: 1, scope: !5, type: !10), !DIExpression(), !6)
;                ^ warning[declare-of-value]: #dbg_declare in function 'f' gives the argument 'p' of type ptr as the address of DILocalVariable 'p', so a debugger reads memory at that value; use #dbg_value, or store the value in an alloca and declare that
  ret void, !dbg !6
}
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !2, size: 64)
;--- innocent: a struct that is passed by its address
define void @f(ptr %p) !dbg !5 {
    #dbg_declare(ptr %p, !DILocalVariable(name: "p", arg: 1, scope: !5, type: !10), !DIExpression(), !6)
  ret void, !dbg !6
}
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 128)
;--- the slot of a number as wide as a pointer, as its value
define void @f() !dbg !5 {
  %x = alloca i64
    #dbg_value(ptr %x, !9, !DIExpression(), !6)
;              ^ warning[value-of-address]: #dbg_value in function 'f' gives a pointer as the value of DILocalVariable 'x' (!9), whose type is DIBasicType 'long' (!10), so a debugger shows the bits of the address; use #dbg_declare, or add DW_OP_deref to the expression
  ret void, !dbg !6
}
!10 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
;--- innocent: a pointer as the value of a struct around one
define void @f(ptr %p) !dbg !5 {
    #dbg_value(ptr %p, !9, !DIExpression(), !6)
  ret void, !dbg !6
}
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "Handle", size: 64, elements: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "raw", baseType: !12, size: 64)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
;--- a retained variable that no record describes
define void @g() !dbg !11 {
  ret void, !dbg !DILocation(line: 1, scope: !11)
}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DISubprogram(name: "g", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !{!12})
!12 = !DILocalVariable(name: "y", scope: !11, type: !10)
;< warning[lost-variable]: no record describes DILocalVariable 'y' (!12), so a debugger says that it is optimised out; add a #dbg_declare of its address
;--- innocent: a block that only declares a variable
define void @f() !dbg !5 {
  %y = alloca i32
    #dbg_declare(ptr %y, !12, !DIExpression(), !DILocation(line: 2, scope: !11))
  ret void, !dbg !6
}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DILexicalBlock(scope: !5, file: !1, line: 2)
!12 = !DILocalVariable(name: "y", scope: !11, type: !10)
;--- innocent: a helper, a kernel and a block that clang makes up
define void @__copy_helper_atomic_property_() !dbg !11 {
  ret void, !dbg !12
}
define void @__g_block_invoke_kernel() {
  ret void, !dbg !12
}
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "__block_literal_1", size: 16, elements: !{!7})
!11 = distinct !DISubprogram(name: "g", linkageName: "_Z1gv", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!12 = !DILocation(line: 1, scope: !11)
;--- innocent: a symbol that has gained an ending
define void @_Z1gv.1() !dbg !11 {
  ret void, !dbg !DILocation(line: 1, scope: !11)
}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DISubprogram(name: "g", linkageName: "_Z1gv", file: !1, type: !4, spFlags: DISPFlagDefinition, unit: !0)
;--- innocent: a unit that is only there for remarks
define void @g() !dbg !12 {
  ret void, !dbg !DILocation(line: 1, scope: !12)
}
!llvm.dbg.cu = !{!11}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: NoDebug)
!12 = distinct !DISubprogram(name: "g", file: !1, type: !DISubroutineType(types: !{}), spFlags: DISPFlagDefinition, unit: !11)
;--- parameters in the wrong order, past the last, and in a block
define void @f(i32 %a, i32 %b) !dbg !5 {
  %y = alloca i32
  store i32 %b, ptr %y, !dbg !12
    #dbg_value(i32 %a, !DILocalVariable(name: "a", arg: 3, scope: !5, type: !10), !DIExpression(), !6)
;                                                  ^ warning[parameter-number]: DILocalVariable 'a' has 'arg: 3', and function 'f' has fewer, so a backtrace shows the wrong parameters; number the parameters from 1
    #dbg_declare(ptr %y, !DILocalVariable(name: "b", arg: 1, scope: !5, type: !10), !DIExpression(), !6)
;                                                    ^ warning[parameter-number]: DILocalVariable 'b' holds a later argument than DILocalVariable 'a', and has a lower 'arg', so a backtrace shows the wrong parameters; number the parameters in their order
    #dbg_value(i32 0, !DILocalVariable(name: "c", arg: 2, scope: !11, type: !10), !DIExpression(), !12)
;                                                 ^ warning[parameter-number]: DILocalVariable 'c' is a parameter, and is in DILexicalBlock at line 2 (!11), so a backtrace shows the wrong parameters; make the subprogram its scope
  ret void, !dbg !6
}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DILexicalBlock(scope: !5, file: !1, line: 2)
!12 = !DILocation(line: 2, scope: !11)
;--- a record in a function without a subprogram
define void @f(i32 %n) {
;< warning[missing-subprogram]: function 'f' has locations in DISubprogram 'f' (!5) but no !dbg, so none of them is emitted; attach the subprogram to the function
    #dbg_value(i32 %n, !9, !DIExpression(), !6)
  ret void
}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
;--- a base class past the end, and members of a struct without a size
;< line 10: warning[member-outside]: member 'a' (!7) reaches bit 32, and DICompositeType 'B' (!12) has size 0, so a debugger shows a wrong value; give both their sizes and offsets in bits, as they are stored
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "D", size: 64, elements: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_inheritance, baseType: !12, offset: 256)
;                                                            ^ warning[member-outside]: DIDerivedType !11 reaches bit 256, and DICompositeType 'D' (!10) has size 64, so a debugger shows a wrong value; give both their sizes and offsets in bits, as they are stored
!12 = !DICompositeType(tag: DW_TAG_class_type, name: "B", elements: !{!7})
;--- the second of two arrays with one subrange is too small
!10 = !DISubroutineType(types: !{!11, !12})
!11 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, size: 96, elements: !13)
!12 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, size: 64, elements: !13)
;                                                            ^ warning[array-size]: DICompositeType !12 has size 64, and 3 elements of size 32, so a debugger reads past its end; 'count' is the number of elements
!13 = !{!DISubrange(count: 3)}
;--- two checksums for one file
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "A", file: !12, baseType: !11)
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "B", file: !13, baseType: !2)
!12 = !DIFile(filename: "b.h", directory: "/", checksumkind: CSK_MD5, checksum: "00000000000000000000000000000001")
!13 = !DIFile(filename: "b.h", directory: "/", checksumkind: CSK_MD5, checksum: "00000000000000000000000000000002")
;                                                                     ^ warning[mixed-checksums]: DIFile 'b.h' (!12) and DIFile 'b.h' (!13) differ in their checksums, so a debugger can take the source for stale; use one DIFile for each file
