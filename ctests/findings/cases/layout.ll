!kept = !{!10}
!0 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!1 = !DIDerivedType(tag: DW_TAG_member, name: "a", baseType: !0, size: 32)
!2 = !DIDerivedType(tag: DW_TAG_member, name: "b", baseType: !0, size: 32)
;--- a size in bytes, behind a typedef
!10 = !DIDerivedType(tag: DW_TAG_member, name: "m", baseType: !11, size: 4)
;                                                                  ^ warning[member-size]: member 'm' (!10) has size 4, and its type DIBasicType 'int' (!0) has size 32; sizes and offsets are in bits, not bytes
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", baseType: !0)
;--- a narrow member that is no bit field
!10 = !DIDerivedType(tag: DW_TAG_member, name: "m", baseType: !0, size: 3)
;                                                                 ^ warning[member-size]: member 'm' (!10) has size 3, and its type DIBasicType 'int' (!0) has size 32; expected the same, or DIFlagBitField
;--- two members at one offset
;< line 4: warning[member-overlap]: in DICompositeType 'S' (!10), member 'b' (!2) starts at bit 0, inside member 'a' (!1), which has offset 0 and size 32
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 64, elements: !{!1, !2})
;--- members out of order that overlap in part
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "S", size: 64, elements: !{!11, !1})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "c", baseType: !0, size: 32, offset: 16)
;                                                                           ^ warning[member-overlap]: in DICompositeType 'S' (!10), member 'c' (!11) starts at bit 16, inside member 'a' (!1), which has offset 0 and size 32
;--- innocent: a union
!10 = !DICompositeType(tag: DW_TAG_union_type, name: "U", size: 32, elements: !{!1, !2})
;--- innocent: a variant part
!10 = !DICompositeType(tag: DW_TAG_variant_part, size: 32, elements: !{!1, !2})
;--- innocent: a member listed twice
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !{!1, !1})
;--- innocent: bit fields, static members and members of size 0
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !{!1, !11, !12, !13})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "bits", baseType: !0, size: 3, flags: DIFlagBitField)
!12 = !DIDerivedType(tag: DW_TAG_member, name: "all", baseType: !0, size: 32, flags: DIFlagStaticMember)
!13 = !DIDerivedType(tag: DW_TAG_member, name: "none", baseType: !0)
;--- innocent: a member of an empty class
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !{!11, !1})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "e", baseType: !12, size: 8)
!12 = !DICompositeType(tag: DW_TAG_structure_type, name: "Empty", size: 8, elements: !{})
;--- innocent: a member in the tail padding of a C++ class
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 64, elements: !{!11, !12})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "padded", baseType: !13, size: 64)
!12 = !DIDerivedType(tag: DW_TAG_member, name: "tail", baseType: !0, size: 32, offset: 32)
!13 = !DICompositeType(tag: DW_TAG_class_type, size: 64, flags: DIFlagTypePassByValue, elements: !{!1})
;--- innocent: an atomic that is wider than its type
!10 = !DIDerivedType(tag: DW_TAG_member, name: "m", baseType: !11, size: 64)
!11 = !DIDerivedType(tag: DW_TAG_atomic_type, baseType: !0)
;--- innocent: Objective-C's instance variables
!10 = !DICompositeType(tag: DW_TAG_structure_type, runtimeLang: DW_LANG_ObjC, elements: !{!1, !2})
