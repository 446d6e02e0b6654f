;--- array count against size
; An array of 128 bits has 40 elements of 32. LLVM 22 compiles it, and gdb prints what lies behind
; it.
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !2, emissionKind: FullDebug, retainedTypes: !{!4})
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "a.rs", directory: "/src")
!3 = !DIBasicType(name: "i32", size: 32, encoding: DW_ATE_signed)
!4 = !DICompositeType(tag: DW_TAG_array_type, baseType: !3, size: 128, elements: !{!DISubrange(count: 40)})
;                                                           ^ warning[array-size]: DICompositeType !4 has size 128, and 40 elements of size 32, so a debugger reads past its end; 'count' is the number of elements
;--- call indirect without location
; A call through a pointer has no location, in a function with debug info. LLVM 22's verifier passes
; it; opt -O2 resolves and inlines the call, then aborts with a broken module.
@sink = global i32 0
define internal void @leaf() !dbg !2 {
  store volatile i32 1, ptr @sink, !dbg !3
  ret void, !dbg !3
}
define void @top() !dbg !4 {
  %slot = alloca ptr
  store ptr @leaf, ptr %slot
  %callee = load ptr, ptr %slot
  call void %callee()
; ^ warning[indirect-call-location]: function 'top' calls through a pointer without a !dbg location, so the module breaks if the optimiser finds the callee; give every call a location, at line 0 if need be
  ret void, !dbg !5
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "leaf", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocation(line: 2, scope: !2)
!4 = distinct !DISubprogram(name: "top", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!5 = !DILocation(line: 9, scope: !4)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- checksums mixed
; Under DWARF 5, one file has an MD5 checksum and another has none. LLVM 22 verifies and compiles
; it. The line table loses every checksum, and the assembler warns on llc's text.
define i32 @main() !dbg !2 {
  ret i32 0, !dbg !3
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90, !91}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src", checksumkind: CSK_MD5, checksum: "00112233445566778899aabbccddeeff")
!2 = distinct !DISubprogram(name: "main", file: !4, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocation(line: 2, scope: !2)
!4 = !DIFile(filename: "b.h", directory: "/src")
;< warning[mixed-checksums]: DIFile 'a.c' (!1) has an MD5 checksum, and DIFile 'b.h' (!4) has none, so the line table loses them all; give one to every file or to none
!90 = !{i32 2, !"Debug Info Version", i32 3}
!91 = !{i32 7, !"Dwarf Version", i32 5}
;--- declaration not static member
; A global's 'declaration' is a pointer type, not a static member. LLVM 22 verifies and compiles it.
; llvm-dwarfdump --verify fails.
@g = global i32 7, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4, declaration: !5)
;                                                                         ^ warning[not-a-static-member]: 'declaration' of DIGlobalVariable 'g' (!3) is DIDerivedType 'g' (!5), which is no static member, so a debugger cannot find the variable; expected a member with DIFlagStaticMember, or no 'declaration'
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!5 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "g", scope: !6, baseType: !4, size: 64)
!6 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 8)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- declare of integer
; A #dbg_declare is given an i32 value, not an address. LLVM 22 verifies and compiles it. gdb cannot
; access memory at address 0x7.
define void @f(i32 %n) !dbg !2 {
    #dbg_declare(i32 %n, !5, !DIExpression(), !3)
;                ^ warning[declare-of-value]: #dbg_declare in function 'f' gives the argument 'n' of type i32 as the address of DILocalVariable 'n' (!5), so a debugger reads memory at that value; use #dbg_value, or store the value in an alloca and declare that
  ret void, !dbg !4
}
define i32 @main() {
  call void @f(i32 7)
  ret i32 0
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocation(line: 2, scope: !2)
!4 = !DILocation(line: 3, scope: !2)
!5 = !DILocalVariable(name: "n", arg: 1, scope: !2, type: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- definition marked forward
; A struct has members and DIFlagFwdDecl. LLVM 22 verifies and compiles it. gdb prints <incomplete
; type>.
@g = global [2 x i32] [i32 1, i32 2], !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = !DICompositeType(tag: DW_TAG_structure_type, name: "Pair", size: 64, flags: DIFlagFwdDecl, elements: !{!5, !6})
;                                                                         ^ warning[defined-forward]: DICompositeType 'Pair' (!4) has members and DIFlagFwdDecl, so a debugger shows it as incomplete; take the flag off a definition
!5 = !DIDerivedType(tag: DW_TAG_member, name: "a", baseType: !7, size: 32, offset: 0)
!6 = !DIDerivedType(tag: DW_TAG_member, name: "b", baseType: !7, size: 32, offset: 32)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- deref size too large
; DW_OP_deref_size reads 16 bytes, more than an address. LLVM 22 verifies and compiles it. gdb
; cannot read the variable.
define i32 @main() !dbg !2 {
  %x = alloca [2 x double]
  store double 1.5, ptr %x, !dbg !3
    #dbg_value(ptr %x, !5, !DIExpression(DW_OP_deref_size, 16, DW_OP_stack_value), !3)
;                          ^ warning[unusable-expression]: the expression of #dbg_value in function 'main' reads 16 bytes with DW_OP_deref_size, and an address has 8, so a debugger cannot read the variable; end it in DW_OP_deref, which leaves the reading to the debugger
  store volatile double 1.5, ptr %x, !dbg !3
  ret i32 0, !dbg !4
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "main", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocation(line: 2, scope: !2)
!4 = !DILocation(line: 3, scope: !2)
!5 = !DILocalVariable(name: "x", scope: !2, type: !6)
!6 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- discriminant twice
; Two variants have one discriminant. LLVM 22 compiles it, and gdb finds no active variant for the
; value that was meant.
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !2, emissionKind: FullDebug, retainedTypes: !{!4})
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "a.rs", directory: "/src")
!3 = !DIBasicType(name: "i32", size: 32, encoding: DW_ATE_signed)
!4 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 64, elements: !{!5})
!5 = !DICompositeType(tag: DW_TAG_variant_part, size: 64, discriminator: !6, elements: !{!7, !8})
!6 = !DIDerivedType(tag: DW_TAG_member, baseType: !3, size: 32)
!7 = !DIDerivedType(tag: DW_TAG_member, name: "A", baseType: !3, size: 32, offset: 32, extraData: i32 0)
!8 = !DIDerivedType(tag: DW_TAG_member, name: "B", baseType: !3, size: 32, offset: 32, extraData: i32 0)
;                                                                                      ^ warning[duplicate-discriminant]: member 'A' (!7) and member 'B' (!8) both have the discriminant i32 0, so a debugger shows the wrong variant or none; give each variant its own
;--- enumerator truncated
; An enumeration has 32 bits; its base type and an enumerator need 64. LLVM 22 verifies and compiles
; it. gdb prints 5 for Far.
@g = global i64 4294967301, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "E", baseType: !5, size: 32, elements: !{!6})
!5 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!6 = !DIEnumerator(name: "Far", value: 4294967301)
;                               ^ warning[enumerator-range]: DIEnumerator 'Far' (!6) does not fit the 32 bits of DICompositeType 'E' (!4), so a debugger never shows it; give the enumeration the size that its values are stored in
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- first parameter is local
; Parameters are numbered from 0, so the first of two is a local. LLVM 22 verifies and compiles it.
; gdb's backtrace shows f (b=2).
define void @f(i32 %a, i32 %b) !dbg !2 {
  %x = alloca i32
  %y = alloca i32
  store i32 %a, ptr %x
  store i32 %b, ptr %y
    #dbg_declare(ptr %x, !5, !DIExpression(), !3)
    #dbg_declare(ptr %y, !6, !DIExpression(), !3)
  ret void, !dbg !4
}
define i32 @main() {
  call void @f(i32 1, i32 2)
  ret i32 0
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !DISubroutineType(types: !{null, !7, !7}), spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocation(line: 2, scope: !2)
!4 = !DILocation(line: 3, scope: !2)
!5 = !DILocalVariable(name: "a", arg: 0, scope: !2, type: !7)
;                                ^ warning[parameter-number]: DILocalVariable 'a' (!5) holds an argument of function 'f' and has no 'arg', and no variable has 'arg: 2', so a backtrace shows the wrong parameters; number the parameters from 1
!6 = !DILocalVariable(name: "b", arg: 1, scope: !2, type: !7)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- global not attached mangled
; A variable is described with no constant value and is attached to no global. Its symbol has
; another name. LLVM 22 verifies and compiles it. gdb cannot print g.
@pkg.g = global i32 7
;< warning[unattached-global]: global variable 'pkg.g' has no !dbg, so a debugger cannot find it; attach DIGlobalVariableExpression 'g' (!2), which describes it
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- global not in unit
; A global has !dbg, and its expression is in no unit's 'globals'. LLVM 22 verifies and compiles it.
; The variable is left out, and gdb says that g has an unknown type.
@g = global i32 7, !dbg !2
;                  ^ warning[unlisted-global]: DIGlobalVariableExpression 'g' (!2) is in no unit's 'globals', so it is left out and a debugger knows no type for it; list it there, which finalising a DIBuilder does
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- identifier shared
; Two different structs have one 'identifier'. LLVM 22's verifier passes it, and llc alone is right.
; After opt, g has the other type and gdb shows no fields.
@g = global i32 7, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, retainedTypes: !{!4}, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !6)
!4 = !DICompositeType(tag: DW_TAG_structure_type, name: "Empty", identifier: "T")
!6 = !DICompositeType(tag: DW_TAG_structure_type, name: "Box", size: 32, elements: !{!7}, identifier: "T")
;                                                                                         ^ warning[shared-identifier]: DICompositeType 'Empty' (!4) and DICompositeType 'Box' (!6) differ, and both have the identifier 'T', so the optimiser and the linker take one for the other; give each type its own, or none
!7 = !DIDerivedType(tag: DW_TAG_member, name: "a", baseType: !8, size: 32, offset: 0)
!8 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- linkage name of no symbol
; A subprogram's 'linkageName' is not its function's symbol. LLVM 22 verifies and compiles it. gdb
; knows the function as old(), and says that f has no debug info.
define void @_Z1fv() !dbg !2 {
  ret void, !dbg !3
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0, linkageName: "_Z3oldv")
;                                                                                                                                         ^ warning[linkage-name]: 'linkageName' of DISubprogram 'f' (!2) is '_Z3oldv', and its symbol is '_Z1fv', so a debugger knows it by the wrong name; give it the symbol's name, or none
!3 = !DILocation(line: 2, scope: !2)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- member outside struct
; A member lies past the end of its struct. LLVM 22 compiles it, and gdb prints a wrong value.
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !2, emissionKind: FullDebug, retainedTypes: !{!4})
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "a.rs", directory: "/src")
!3 = !DIBasicType(name: "i32", size: 32, encoding: DW_ATE_signed)
!4 = !DICompositeType(tag: DW_TAG_structure_type, name: "P", size: 64, elements: !{!5})
!5 = !DIDerivedType(tag: DW_TAG_member, name: "b", baseType: !3, size: 32, offset: 320)
;                                                                          ^ warning[member-outside]: member 'b' (!5) reaches bit 352, and DICompositeType 'P' (!4) has size 64, so a debugger shows a wrong value; give both their sizes and offsets in bits, as they are stored
;--- member used as type
; A pointer's base type is a struct's member, not a type. LLVM 22 verifies and compiles it. llvm-
; dwarfdump --verify fails, and gdb shows an unknown type.
@g = global ptr null, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !6, size: 64)
;                                             ^ warning[not-a-type]: DIDerivedType !4 has member 'a' (!6) as a type, and that is a DW_TAG_member, so the DWARF is invalid and a debugger shows no value; use its 'baseType', or mend its 'tag'
!5 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !{!6})
!6 = !DIDerivedType(tag: DW_TAG_member, name: "a", baseType: !7, size: 32, offset: 0, scope: !5)
!7 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- msvc without codeview
; An MSVC target has debug info and no "CodeView" module flag. LLVM 22 verifies and compiles it. The
; object has DWARF, and no CodeView record of the variable.
target triple = "x86_64-pc-windows-msvc"
@g = global i32 7, !dbg !2
!llvm.dbg.cu = !{!0}
;< warning[debug-format]: the target is 'x86_64-pc-windows-msvc', and the module asks for no format, so it gets DWARF, which Microsoft's debuggers do not read; add !{i32 2, !"CodeView", i32 1} to !llvm.module.flags, or "Dwarf Version" if DWARF is meant
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- no emission kind
; A unit leaves out 'emissionKind', which then is NoDebug. LLVM 22 verifies and compiles it. No
; debug info is written, and gdb has no symbol table.
define i32 @main() !dbg !2 {
  ret i32 0, !dbg !4
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)
;< warning[emission-kind]: DICompileUnit 'a.c' (!0) has types or variables, and its 'emissionKind' is NoDebug, so its debug info is not written; give it 'emissionKind: FullDebug'
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "main", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!4 = !DILocation(line: 3, scope: !2)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- phi only scope
; A variable's lexical block has no instruction but a phi. LLVM 22 verifies and compiles it. The
; variable is dropped, and gdb says 'No locals'.
define i32 @main() !dbg !2 {
  br label %next, !dbg !3
next:
  %x = phi i32 [ 7, %0 ], !dbg !8
    #dbg_value(i32 %x, !5, !DIExpression(), !8)
;                      ^ warning[lost-variable]: DILocalVariable 'x' (!5) is in DILexicalBlock at line 2 (!7), and no instruction that makes code is, so the variable is dropped; give the instructions of that scope locations in it
  ret i32 0, !dbg !4
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "main", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocation(line: 2, scope: !2)
!4 = !DILocation(line: 3, scope: !2)
!5 = !DILocalVariable(name: "x", scope: !7, type: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = distinct !DILexicalBlock(scope: !2, file: !1, line: 2)
!8 = !DILocation(line: 2, scope: !7)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- pointer size in bytes
; A pointer's size is given in bytes (8), not bits. LLVM 22 verifies and compiles it. CodeView gets
; the 32-bit pointer type 0x474 in place of 0x674. DWARF is not affected.
target triple = "x86_64-pc-windows-msvc"
@g = global ptr null, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90, !91}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 8)
;                                                           ^ warning[size-unit]: DIDerivedType !4 has size 8, so CodeView has it as a pointer of 32 bits; sizes and offsets are in bits, not bytes
!5 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
!91 = !{i32 2, !"CodeView", i32 1}
;--- size in bytes
; An int's size is given in bytes (4), not bits. LLVM 22 verifies and compiles it. gdb prints 112
; 'p' for 70000.
@g = global i32 70000, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = !DIBasicType(name: "int", size: 4, encoding: DW_ATE_signed)
;                              ^ warning[size-unit]: DIBasicType 'int' (!4) has size 4, so a debugger shows wrong values; sizes and offsets are in bits, not bytes
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- struct contains itself
; A struct has a member of its own type, by value. LLVM 22 verifies and compiles it. gdb crashes on
; 'print g'.
@g = global i32 7, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 32, elements: !{!5})
!5 = !DIDerivedType(tag: DW_TAG_member, name: "a", baseType: !4, size: 32, offset: 0)
;                                                  ^ warning[self-containing-type]: DICompositeType 'S' (!4) contains itself, so a debugger can crash or hang on it; make the member a pointer
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- value is address
; A #dbg_value gives a struct parameter's address as its value; #dbg_declare was meant. LLVM 22
; verifies and compiles it. gdb shows the halves of the address in place of {1, 2}.
@v = global [2 x i32] [i32 1, i32 2]
@sink = global ptr null
define void @f(ptr %p) !dbg !2 {
    #dbg_value(ptr %p, !5, !DIExpression(), !3)
;              ^ warning[value-of-address]: #dbg_value in function 'f' gives a pointer as the value of DILocalVariable 'p' (!5), whose type is DICompositeType 'Pair' (!6), so a debugger shows the bits of the address; use #dbg_declare, or add DW_OP_deref to the expression
  store volatile ptr %p, ptr @sink, !dbg !3
  ret void, !dbg !4
}
define i32 @main() {
  call void @f(ptr @v)
  ret i32 0
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "f", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocation(line: 2, scope: !2)
!4 = !DILocation(line: 3, scope: !2)
!5 = !DILocalVariable(name: "p", arg: 1, scope: !2, type: !6)
!6 = !DICompositeType(tag: DW_TAG_structure_type, name: "Pair", size: 64, elements: !{!7, !8})
!7 = !DIDerivedType(tag: DW_TAG_member, name: "a", baseType: !9, size: 32, offset: 0)
!8 = !DIDerivedType(tag: DW_TAG_member, name: "b", baseType: !9, size: 32, offset: 32)
!9 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- variable larger than slot
; A variable's type has 256 bits, and its alloca has 32. LLVM 22 verifies and compiles it. gdb
; prints a 72-digit number for 7.
define i32 @main() !dbg !2 {
  %x = alloca i32
  %y = alloca i32
    #dbg_declare(ptr %y, !5, !DIExpression(), !3)
;                ^ warning[variable-size]: DILocalVariable 'y' (!5) has 256 bits, and the alloca instruction 'y' has 32, so a debugger reads past its end; give it the type that is stored, or DW_OP_deref if that is its address
  store i32 1, ptr %x, !dbg !3
  store i32 7, ptr %y, !dbg !3
  ret i32 0, !dbg !4
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "main", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocation(line: 2, scope: !2)
!4 = !DILocation(line: 3, scope: !2)
!5 = !DILocalVariable(name: "y", scope: !2, type: !6)
!6 = !DIBasicType(name: "int", size: 256, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- variable scope without code
; A variable's lexical block is the scope of no instruction, in unoptimised code. LLVM 22 verifies
; and compiles it. The variable is dropped, and gdb says 'No locals'.
define i32 @main() !dbg !2 {
  %x = alloca i32
    #dbg_declare(ptr %x, !5, !DIExpression(), !DILocation(line: 2, scope: !7))
;                        ^ warning[lost-variable]: DILocalVariable 'x' (!5) is in DILexicalBlock at line 2 (!7), and no instruction that makes code is, so the variable is dropped; give the instructions of that scope locations in it
  store i32 7, ptr %x, !dbg !3
  ret i32 0, !dbg !4
}
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = distinct !DISubprogram(name: "main", file: !1, line: 1, type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition, unit: !0)
!3 = !DILocation(line: 2, scope: !2)
!4 = !DILocation(line: 3, scope: !2)
!5 = !DILocalVariable(name: "x", scope: !7, type: !6)
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!7 = distinct !DILexicalBlock(scope: !2, file: !1, line: 2)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- void parameter in middle
; A signature has null, for void, before its last parameter. LLVM 22 verifies and compiles it. gdb
; shows void (*)(int, ...).
@g = global ptr null, !dbg !2
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!2})
!1 = !DIFile(filename: "a.c", directory: "/src")
!2 = !DIGlobalVariableExpression(var: !3, expr: !DIExpression())
!3 = distinct !DIGlobalVariable(name: "g", scope: !0, file: !1, type: !4)
!4 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)
!5 = !DISubroutineType(types: !{null, null, !6})
;                                     ^ warning[void-parameter]: parameter 1 of DISubroutineType !5 is null and is not the last, so a debugger takes it for '...'; give it a type, or leave it out if it has no value
!6 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!90 = !{i32 2, !"Debug Info Version", i32 3}
;--- codeview without windows
; LLVM 22 verifies and compiles it, and writes no debug info at all.
target triple = "x86_64-unknown-linux-gnu"
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90, !91}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug)
!1 = !DIFile(filename: "a.c", directory: "/src")
!90 = !{i32 2, !"Debug Info Version", i32 3}
!91 = !{i32 2, !"CodeView", i32 1}
;                           ^ warning[debug-format]: the module asks for CodeView, and 'x86_64-unknown-linux-gnu' is not Windows, so its debug info is not written; take the flag away, or add "Dwarf Version"
