; The nodes of Fortran, Ada and Pascal, which neither clang nor rustc makes, and macros.
target triple = "x86_64-unknown-linux-gnu"

@common = global [8 x i8] zeroinitializer, !dbg !10
@count = global i32 0, !dbg !14

declare void @use(ptr)

define void @solve(ptr %grid, i32 %n) !dbg !20 {
  %length = alloca i32
  %text = alloca [8 x i8]
  %row = alloca [4 x i32]
  %either = alloca [2 x i32]
    #dbg_declare(ptr %grid, !24, !DIExpression(), !60)
    #dbg_value(i32 %n, !25, !DIExpression(), !60)
    #dbg_declare(ptr %length, !26, !DIExpression(), !60)
    #dbg_declare(ptr %text, !27, !DIExpression(), !60)
  store i32 %n, ptr %length, !dbg !60
  call void @use(ptr %text), !dbg !60
    #dbg_declare(ptr %row, !28, !DIExpression(), !61)
    #dbg_declare(ptr %either, !29, !DIExpression(), !61)
  call void @use(ptr %row), !dbg !61
  call void @use(ptr %either), !dbg !61
  ret void, !dbg !60
}

define internal void @inner() !dbg !62 {
  ret void, !dbg !65
}

!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!90, !91}

!0 = distinct !DICompileUnit(language: DW_LANG_Fortran95, file: !1, emissionKind: FullDebug, retainedTypes: !4, globals: !3, macros: !5, nameTableKind: None)
!1 = !DIFile(filename: "rare.f90", directory: "/src")
!2 = !DIBasicType(name: "integer", size: 32, encoding: DW_ATE_signed)
!3 = !{!10, !14}
!4 = !{!50, !51, !52, !53}
!5 = !{!6}
!6 = !DIMacroFile(file: !1, nodes: !7)
!7 = !{!8}
!8 = !DIMacro(type: DW_MACINFO_define, line: 1, name: "N", value: "4")
!10 = !DIGlobalVariableExpression(var: !11, expr: !DIExpression(DW_OP_plus_uconst, 4))
!11 = distinct !DIGlobalVariable(name: "second", scope: !12, file: !1, line: 3, type: !2)
!12 = !DICommonBlock(scope: !20, declaration: null, name: "common", file: !1, line: 3)
!14 = !DIGlobalVariableExpression(var: !15, expr: !DIExpression())
!15 = distinct !DIGlobalVariable(name: "count", scope: !16, file: !1, line: 2, type: !2)
!16 = !DIModule(scope: !0, name: "totals", file: !1, line: 1)
!17 = !DIImportedEntity(tag: DW_TAG_imported_module, scope: !20, entity: !16, file: !1, line: 6, elements: !18)
!18 = !{!19}
!19 = !DIImportedEntity(tag: DW_TAG_imported_declaration, name: "total", scope: !20, entity: !15, file: !1, line: 6)
!20 = distinct !DISubprogram(name: "solve", scope: !0, file: !1, line: 5, type: !21, spFlags: DISPFlagDefinition, unit: !0, retainedNodes: !23)
!21 = !DISubroutineType(types: !22)
!22 = !{null, !30, !2}
!23 = !{!17, !24, !25}
!24 = !DILocalVariable(name: "grid", arg: 1, scope: !20, file: !1, line: 5, type: !30)
!25 = !DILocalVariable(name: "n", arg: 2, scope: !20, file: !1, line: 5, type: !2)
!26 = !DILocalVariable(name: "length", scope: !20, file: !1, line: 7, type: !2)
!27 = !DILocalVariable(name: "text", scope: !20, file: !1, line: 8, type: !33)
!28 = !DILocalVariable(name: "row", scope: !63, file: !1, line: 10, type: !34)
!29 = !DILocalVariable(name: "either", scope: !63, file: !1, line: 11, type: !40)
!30 = !DICompositeType(tag: DW_TAG_array_type, baseType: !2, elements: !31, dataLocation: !DIExpression(DW_OP_push_object_address, DW_OP_deref), rank: !DIExpression(DW_OP_constu, 2))
!31 = !{!32}
!32 = !DIGenericSubrange(count: !25, lowerBound: !DIExpression(DW_OP_consts, 1), stride: !DIExpression(DW_OP_consts, 4))
!33 = !DIStringType(name: "character(*)", stringLength: !26)
!34 = !DICompositeType(tag: DW_TAG_array_type, scope: !20, baseType: !2, elements: !35)
!35 = !{!36}
!36 = !DISubrange(lowerBound: 1, upperBound: !26)
!40 = !DICompositeType(tag: DW_TAG_structure_type, name: "either", scope: !20, file: !1, line: 9, size: 64, elements: !41)
!41 = !{!42, !43}
!42 = !DIDerivedType(tag: DW_TAG_member, name: "which", scope: !40, baseType: !50, size: 32)
!43 = !DICompositeType(tag: DW_TAG_variant_part, scope: !40, elements: !44, discriminator: !42)
!44 = !{!45}
!45 = !DIDerivedType(tag: DW_TAG_member, scope: !43, baseType: !46, extraData: i32 1)
!46 = !DICompositeType(tag: DW_TAG_variant, elements: !47)
!47 = !{!48}
!48 = !DIDerivedType(tag: DW_TAG_member, name: "amount", scope: !46, baseType: !52, size: 32, offset: 32)
!50 = !DISubrangeType(name: "digit", scope: !16, size: 32, baseType: !2, lowerBound: i64 0, upperBound: i64 9)
!51 = !DIDerivedType(tag: DW_TAG_set_type, name: "digits", baseType: !50, size: 16)
!52 = !DIFixedPointType(name: "money", size: 32, encoding: DW_ATE_signed_fixed, kind: Rational, numerator: 1, denominator: 100)
!53 = !DICompositeType(tag: DW_TAG_namelist, name: "inputs", scope: !20, elements: !54)
!54 = !{!15}
!60 = !DILocation(line: 6, scope: !20)
!61 = !DILocation(line: 12, scope: !63)
!62 = distinct !DISubprogram(name: "inner", scope: !20, file: !1, line: 14, type: !64, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition, unit: !0)
!63 = distinct !DILexicalBlock(scope: !20, file: !1, line: 9)
!64 = !DISubroutineType(types: !66)
!65 = !DILocation(line: 15, scope: !62)
!66 = !{null}
!90 = !{i32 2, !"Debug Info Version", i32 3}
!91 = !{i32 7, !"Dwarf Version", i32 5}
