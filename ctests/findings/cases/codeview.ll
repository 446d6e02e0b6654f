target triple = "x86_64-pc-windows-msvc"
@g = global [64 x i8] zeroinitializer, !dbg !5
!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!3, !4}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!5})
!1 = !DIFile(filename: "a.c", directory: "/")
!2 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{i32 2, !"CodeView", i32 1}
!5 = !DIGlobalVariableExpression(var: !6, expr: !DIExpression())
!6 = distinct !DIGlobalVariable(name: "g", scope: !0, type: !10)
!7 = !DISubroutineType(types: !{null})
;--- a signature that takes itself
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!11 = !DISubroutineType(types: !{null, !10})
;                                      ^ error[type-cycle]: DIDerivedType !10 is made from itself, with no struct on the way; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; put a struct with a name on the cycle, or end it at an opaque type
;--- an array of itself
!10 = !DICompositeType(tag: DW_TAG_array_type, baseType: !10, elements: !{!DISubrange(count: 1)})
;                                              ^ error[type-cycle]: DICompositeType !10 is made from itself, with no struct on the way; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; put a struct with a name on the cycle, or end it at an opaque type
;--- a struct without a name that points to itself through a union
!10 = !DICompositeType(tag: DW_TAG_structure_type, size: 64, elements: !{!13})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !12, size: 64)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
;                                              ^ error[type-cycle]: DICompositeType !10 has no name, and leads back to itself; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; give it a 'name' or an 'identifier'
!13 = !DIDerivedType(tag: DW_TAG_member, name: "u", baseType: !14, size: 64)
!14 = !DICompositeType(tag: DW_TAG_union_type, size: 64, elements: !{!11})
;--- innocent: an identifier serves as a name
!10 = !DICompositeType(tag: DW_TAG_structure_type, size: 64, elements: !{!11}, identifier: "S")
!11 = !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !12, size: 64)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
;--- innocent: a union without a name that points to itself
!10 = !DICompositeType(tag: DW_TAG_union_type, size: 64, elements: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_member, name: "next", baseType: !12, size: 64)
!12 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !10, size: 64)
;--- a struct that is its own anonymous member
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 64, elements: !{!11})
;                                                                       ^ error[self-containing-type]: DICompositeType 'S' (!10) contains itself; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; make the member a pointer
!11 = !DIDerivedType(tag: DW_TAG_member, baseType: !10, size: 64)
;--- a member without a name or a type
!10 = !DICompositeType(tag: DW_TAG_structure_type, name: "S", size: 64, elements: !{!11})
!11 = !DIDerivedType(tag: DW_TAG_member, baseType: null, size: 64)
;                                        ^ error[missing-type]: member !11 has no 'baseType'; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; give it a type
;--- a struct that is its own scope
!10 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "S", scope: !10)
;                                                                      ^ error[scope-cycle]: DICompositeType 'S' (!10) is its own scope, directly or not; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; end the chain at a file, a unit or null
;--- a variable of type void
!10 = !DIDerivedType(tag: DW_TAG_typedef, name: "Void", baseType: null)
;                                                       ^ error[missing-type]: DIDerivedType 'Void' (!10) has no 'baseType'; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; a value's type cannot be void, so give it one
;--- a pointer to a member of no type
!10 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: null, size: 32, extraData: !2)
;                                                    ^ error[missing-type]: DIDerivedType !10 has no 'baseType'; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; give it a type
;--- a method without a name
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "C", size: 8, elements: !{!11})
!11 = !DISubprogram(scope: !10, type: !7, spFlags: 0)
;< error[missing-field]: DISubprogram !11 has no 'name'; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; give it one
;--- a method without a type
!10 = !DICompositeType(tag: DW_TAG_class_type, name: "C", size: 8, elements: !{!11})
!11 = !DISubprogram(name: "m", scope: !10, spFlags: 0)
;< error[missing-type]: DISubprogram 'm' (!11) has no 'type'; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; give it a DISubroutineType
;--- a function without a file
define void @f() !dbg !11 {
  ret void, !dbg !DILocation(line: 1, scope: !11)
}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DISubprogram(name: "f", type: !7, spFlags: DISPFlagDefinition, unit: !0)
;< error[missing-file]: DISubprogram 'f' (!11) has no 'file'; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; give it the DIFile that its lines are in
;--- a function and a variable without types
define void @f(ptr %p) !dbg !11 {
    #dbg_declare(ptr %p, !DILocalVariable(name: "x", scope: !11), !DIExpression(), !12)
;                        ^ warning[missing-type]: DILocalVariable 'x' has no 'type', so a debugger cannot show its value; give it one
  ret void, !dbg !12
}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DISubprogram(name: "f", file: !1, spFlags: DISPFlagDefinition, unit: !0)
;< warning[missing-type]: DISubprogram 'f' (!11) is a definition without a 'type', so a debugger knows nothing of its result; give it a DISubroutineType
!12 = !DILocation(line: 1, scope: !11)
;--- a pointer without a size
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !2)
;< warning[size-unit]: DIDerivedType !10 has no 'size', so CodeView has it as a pointer of 32 bits; give it 'size: 64'
;--- innocent: a narrow pointer, and a type in a lexical block
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 32)
!11 = !DIDerivedType(tag: DW_TAG_typedef, name: "T", scope: !12, baseType: !2)
!12 = distinct !DILexicalBlock(scope: !13, file: !1)
!13 = distinct !DISubprogram(name: "f", type: !7, spFlags: DISPFlagDefinition, unit: !0)
;--- both formats
!llvm.module.flags = !{!11}
!10 = !DIDerivedType(tag: DW_TAG_ptr_to_member_type, baseType: !2, size: 32)
;< error[missing-field]: DIDerivedType !10 has no 'extraData'; LLVM's verifier passes this, but code generation crashes or hangs as it writes DWARF; give it the class
!11 = !{i32 7, !"Dwarf Version", i32 4}
;--- a constant of type void
!llvm.dbg.cu = !{!11}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!12})
!12 = !DIGlobalVariableExpression(var: !13, expr: !DIExpression(DW_OP_constu, 1, DW_OP_stack_value))
!13 = distinct !DIGlobalVariable(name: "k", scope: !11, type: !DIDerivedType(tag: DW_TAG_const_type, baseType: null))
;                                                                                                    ^ error[missing-type]: a DIDerivedType has no 'baseType'; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; a value's type cannot be void, so give it one
;--- a variable without an expression
!llvm.dbg.cu = !{!11}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1, emissionKind: FullDebug, globals: !{!12})
!12 = !DIGlobalVariableExpression(var: !13, expr: null)
;                                           ^ error[missing-field]: DIGlobalVariableExpression 'k' (!12) has no 'expr'; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; give it one
!13 = distinct !DIGlobalVariable(name: "k", scope: !11, type: !2, isLocal: true)
;--- no type for a variable outside the frame
define void @f(i64 %n) !dbg !11 {
  %x = alloca ptr, i64 %n
    #dbg_declare(ptr %x, !12, !DIExpression(), !13)
  br label %next, !dbg !13
next:
  call void @f(i64 %n), !dbg !13
  store ptr %x, ptr %x, !dbg !13
  ret void, !dbg !13
}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DISubprogram(name: "f", file: !1, type: !7, spFlags: DISPFlagDefinition, unit: !0)
!12 = !DILocalVariable(name: "x", scope: !11)
;< error[missing-type]: DILocalVariable 'x' (!12) has no 'type'; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; give it a type
!13 = !DILocation(line: 1, scope: !11)
;--- no type for a variable whose address is in the frame
define void @f(i64 %n) !dbg !11 {
  %x = alloca ptr
    #dbg_declare(ptr %x, !12, !DIExpression(DW_OP_deref), !13)
  br label %next, !dbg !13
next:
  call void @f(i64 %n), !dbg !13
  store ptr %x, ptr %x, !dbg !13
  ret void, !dbg !13
}
!10 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !2)
!11 = distinct !DISubprogram(name: "f", file: !1, type: !7, spFlags: DISPFlagDefinition, unit: !0)
!12 = !DILocalVariable(name: "x", scope: !11)
;< error[missing-type]: DILocalVariable 'x' (!12) has no 'type'; LLVM's verifier passes this, but code generation crashes or hangs as it writes CodeView; give it a type
!13 = !DILocation(line: 1, scope: !11)
