;--- array element not subrange
; An array's 'elements' holds an empty tuple in place of a subrange. LLVM 22's verifier passes it,
; and llc dies of a segmentation fault while writing CodeView.
target triple = "x86_64-pc-windows-msvc"
@g = global i32 7, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90, !91}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = !DICompositeType(tag: DW_TAG_array_type, baseType: !5, size: 32, elements: !{!{}})
;                                                                     ^ error[element-kind]: 'elements' of DICompositeType !4 lists !{}; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; expected a DISubrange
;                                                                                 ^ warning[stray-element]: DICompositeType !4 has !{} as an element, so a debugger does not show it; expected a DISubrange
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
!91 = !{i32 2, !"CodeView", i32 1}
;--- import without entity
; An import has no 'entity'. LLVM 22's verifier passes it, and llc -filetype=obj dies of a
; segmentation fault.
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, imports: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !0)
;< error[missing-field]: DIImportedEntity !2 has no 'entity'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it one
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- local import in unit
; An import in a lexical block is listed in the unit's 'imports'. LLVM 22's verifier passes it, and
; llc -filetype=obj dies of a segmentation fault.
define i32 @main() !dbg !2 {
  ret i32 0, !dbg !4
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, imports: !{!5})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "main", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 3, scope: !2)
!5 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !7, entity: !6)
;                                                   ^ error[misplaced-entity]: DIImportedEntity !5 is in DILexicalBlock at line 2 (!7); LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; list it in the subprogram's 'retainedNodes'
!6 = !DINamespace(name: "n", scope: null)
!7 = distinct !DILexicalBlock(scope: !2, file: !1, line: 2)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- local without type
; A local variable has no type. LLVM 22's verifier passes it, and llc -filetype=obj dies of a
; segmentation fault.
define i32 @main() !dbg !2 {
  %x = alloca i32
    #dbg_declare(ptr %x, !5, !DIExpression(), !3)
  ret i32 0, !dbg !4
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "main", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocation(line: 2, scope: !2)
!4 = !DILocation(line: 3, scope: !2)
!5 = !DILocalVariable(name: "x", scope: !2)
;< error[missing-type]: DILocalVariable 'x' (!5) has no 'type'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it a type
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- member pointer without class
; A pointer to member has no class in 'extraData'. LLVM 22's verifier passes it, and llc
; -filetype=obj dies of a segmentation fault.
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !3, size: 64)
;< error[missing-field]: DIDerivedType !2 has no 'extraData'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it the class
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- pointer cycle codeview
; A typedef is a pointer to itself, with no struct on the cycle. LLVM 22's verifier passes it, and
; llc dies of a segmentation fault while writing CodeView. With DWARF it compiles, and gdb's ptype
; never ends.
target triple = "x86_64-pc-windows-msvc"
@g = global ptr null, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90, !91}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = !DIDerivedType(tag: DW_TAG_typedef, name: "Link", baseType: !5)
!5 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
;                                             ^ error[type-cycle]: DIDerivedType 'Link' (!4) is made from itself, with no struct on the way; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; put a struct with a name on the cycle, or end it at an opaque type (2 times)
!90 = !{i32 2, !"Debug Info Version", i32 3}
!91 = !{i32 2, !"CodeView", i32 1}
;--- static in lexical block
; A function's static variable has a lexical block as its scope. LLVM 22's verifier passes it, and
; llc -filetype=obj dies of a segmentation fault. It does so whether or not the block has code.
@g = global i32 7, !dbg !5
define i32 @main() !dbg !2 {
  ret i32 0, !dbg !4
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!5})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "main", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 3, scope: !2)
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "g", scope: !7, file: !1, type: !8, isLocal: true)
;                                          ^ error[misplaced-entity]: DIGlobalVariable 'g' (!6) is in DILexicalBlock at line 2 (!7); LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; make the subprogram its scope
!7 = distinct !DILexicalBlock(scope: !2, file: !1, line: 2)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- subprogram no file bpf
; A function definition has no 'file'. LLVM 22's verifier passes it, and llc for BPF dies of a
; segmentation fault. For x86-64, gdb puts its lines in <stdin> and a breakpoint on a.c:2 cannot be
; set.
target triple = "bpfel"
define void @f() !dbg !2 {
  ret void, !dbg !3
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "f", type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
;< error[missing-file]: DISubprogram 'f' (!2) has no 'file'; LLVM's verifier passes this, but code generation crashes or hangs as it writes BTF; give it the DIFile that its lines are in
!3 = !DILocation(line: 2, scope: !2)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- type scope cycle
; A struct is its own scope. LLVM 22's verifier passes it, and llc -filetype=obj dies of a
; segmentation fault.
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "S", scope: !2, size: 8)
;                                                                     ^ error[scope-cycle]: DICompositeType 'S' (!2) is its own scope, directly or not; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; end the chain at a file, a unit or null
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- typedef cycle
; A member's type is a typedef of a const of the same typedef. LLVM 22's verifier passes it; llc and
; clang never finish.
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !{!3})
!3 = !DIDerivedType(tag: DW_TAG_member, name: "a", baseType: !4, size: 32, offset: 0)
!4 = !DIDerivedType(tag: DW_TAG_typedef, name: "A", baseType: !5)
!5 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !4)
;                                           ^ error[type-cycle]: DIDerivedType 'A' (!4) is made from itself, with no struct on the way; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; put a struct with a name on the cycle, or end it at an opaque type
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- unnamed recursive struct
; A struct without a name points to itself, in a CodeView module. LLVM 22's verifier passes it; llc
; stops with a fatal error about a circular reference.
target triple = "x86_64-pc-windows-msvc"
@g = global ptr null, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90, !91}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = distinct !DICompositeType(tag: DW_TAG_structure_type, size: 64, elements: !{!5})
!5 = !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !6, size: 64, offset: 0)
!6 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !4, size: 64)
;                                             ^ error[type-cycle]: DICompositeType !4 has no name, and leads back to itself; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; give it a 'name' or an 'identifier'
!90 = !{i32 2, !"Debug Info Version", i32 3}
!91 = !{i32 2, !"CodeView", i32 1}
;--- variant without discriminator
; A variant has a discriminant value, and its variant part has no 'discriminator'. LLVM 22's
; verifier passes it, and llc -filetype=obj dies of a segmentation fault.
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DICompositeType(tag: DW_TAG_structure_type, name: "E", size: 32, elements: !{!3})
!3 = !DICompositeType(tag: DW_TAG_variant_part, size: 32, elements: !{!4})
!4 = !DIDerivedType(tag: DW_TAG_member, name: "A", baseType: !5, size: 32, offset: 0, extraData: i32 0)
;                                                                                     ^ error[missing-field]: member 'A' (!4) has a discriminant, and its variant part has no 'discriminator'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give the variant part the member that holds the discriminant
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- macros in dwarf 5 for mach-o
; LLVM 22's verifier passes it, and llc -filetype=obj dies of a segmentation fault.
target triple = "arm64-apple-macos"
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90, !91}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, macros: !{!2})
;                                                                                      ^ error[misplaced-field]: DICompileUnit 'a.c' (!0) has macros, in DWARF 5 for Mach-O; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; leave them out, or ask for DWARF 4
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIMacro(type: DW_MACINFO_define, name: "A", value: "1")
!90 = !{i32 2, !"Debug Info Version", i32 3}
!91 = !{i32 7, !"Dwarf Version", i32 5}
