; ModuleID = 'tree.36962c5e1e49622b-cgu.0'
source_filename = "tree.36962c5e1e49622b-cgu.0"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

; tree::sum
; Function Attrs: nofree nosync nounwind nonlazybind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable
define noundef i32 @_ZN4tree3sum17h57aca5f3038bb7b3E(ptr noalias noundef readonly align 8 captures(none) dereferenceable(16) %tree) unnamed_addr #0 !dbg !7 {
start:
  br label %tailrecurse

tailrecurse:                                      ; preds = %bb2, %start
  %accumulator.tr = phi i32 [ 0, %start ], [ %_0.i, %bb2 ]
  %tree.tr = phi ptr [ %tree, %start ], [ %right, %bb2 ]
    #dbg_value(ptr %tree.tr, !32, !DIExpression(), !38)
  %0 = load ptr, ptr %tree.tr, align 8, !dbg !39, !noundef !23
  %.not = icmp eq ptr %0, null, !dbg !39
  %1 = getelementptr inbounds nuw i8, ptr %tree.tr, i64 8, !dbg !38
  br i1 %.not, label %bb3, label %bb2, !dbg !40

bb2:                                              ; preds = %tailrecurse
    #dbg_value(ptr %0, !35, !DIExpression(), !41)
  %right = load ptr, ptr %1, align 8, !dbg !42, !nonnull !23, !align !43, !noundef !23
    #dbg_value(ptr %right, !37, !DIExpression(), !41)
; call tree::sum
  %_5 = tail call noundef i32 @_ZN4tree3sum17h57aca5f3038bb7b3E(ptr noalias noundef readonly align 8 captures(address, read_provenance) dereferenceable(16) %0), !dbg !44
    #dbg_value(i32 %_5, !45, !DIExpression(), !55)
    #dbg_value(i32 poison, !54, !DIExpression(), !55)
  %_0.i = add i32 %accumulator.tr, %_5, !dbg !57
  br label %tailrecurse, !dbg !58

bb3:                                              ; preds = %tailrecurse
  %2 = load i32, ptr %1, align 8, !dbg !59, !noundef !23
  %accumulator.ret.tr = add i32 %accumulator.tr, %2
  ret i32 %accumulator.ret.tr, !dbg !60
}

attributes #0 = { nofree nosync nounwind nonlazybind memory(read, inaccessiblemem: none, target_mem0: none, target_mem1: none) uwtable "probe-stack"="inline-asm" "target-cpu"="x86-64" }

!llvm.module.flags = !{!0, !1, !2, !3}
!llvm.ident = !{!4}
!llvm.dbg.cu = !{!5}

!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 2, !"RtLibUseGOT", i32 1}
!2 = !{i32 7, !"Dwarf Version", i32 4}
!3 = !{i32 2, !"Debug Info Version", i32 3}
!4 = !{!"rustc version 1.95.0 (59807616e 2026-04-14)"}
!5 = distinct !DICompileUnit(language: DW_LANG_Rust, file: !6, producer: "clang LLVM (rustc version 1.95.0 (59807616e 2026-04-14))", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, splitDebugInlining: false, nameTableKind: None)
!6 = !DIFile(filename: "tree.rs/@/tree.36962c5e1e49622b-cgu.0", directory: "/build/project")
!7 = distinct !DISubprogram(name: "sum", linkageName: "_ZN4tree3sum17h57aca5f3038bb7b3E", scope: !9, file: !8, line: 8, type: !10, scopeLine: 8, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !31)
!8 = !DIFile(filename: "tree.rs", directory: "/build/project", checksumkind: CSK_MD5, checksum: "dae44d7be8334d32359cee10f615cfd1")
!9 = !DINamespace(name: "tree", scope: null)
!10 = !DISubroutineType(types: !11)
!11 = !{!12, !13}
!12 = !DIBasicType(name: "u32", size: 32, encoding: DW_ATE_unsigned)
!13 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "&tree::Tree", baseType: !14, size: 64, align: 64, dwarfAddressSpace: 0)
!14 = !DICompositeType(tag: DW_TAG_structure_type, name: "Tree", scope: !9, file: !15, size: 128, align: 64, flags: DIFlagPublic, elements: !16, templateParams: !23, identifier: "1cb89b3b00a6f3bd112e98866ebc1a94")
!15 = !DIFile(filename: "<unknown>", directory: "")
!16 = !{!17}
!17 = !DICompositeType(tag: DW_TAG_variant_part, scope: !14, file: !15, size: 128, align: 64, elements: !18, templateParams: !23, identifier: "109e4cf851fcf87cbab60cfee7e5fa8a", discriminator: !29)
!18 = !{!19, !24}
!19 = !DIDerivedType(tag: DW_TAG_member, name: "Leaf", scope: !17, file: !15, baseType: !20, size: 128, align: 64, extraData: i64 0)
!20 = !DICompositeType(tag: DW_TAG_structure_type, name: "Leaf", scope: !14, file: !15, size: 128, align: 64, flags: DIFlagPublic, elements: !21, templateParams: !23, identifier: "e35bd10d29da2107e472d9f2341a3071")
!21 = !{!22}
!22 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !20, file: !15, baseType: !12, size: 32, align: 32, offset: 64, flags: DIFlagPublic)
!23 = !{}
!24 = !DIDerivedType(tag: DW_TAG_member, name: "Pair", scope: !17, file: !15, baseType: !25, size: 128, align: 64)
!25 = !DICompositeType(tag: DW_TAG_structure_type, name: "Pair", scope: !14, file: !15, size: 128, align: 64, flags: DIFlagPublic, elements: !26, templateParams: !23, identifier: "7430226bcff245771a8cd2959c65dd36")
!26 = !{!27, !28}
!27 = !DIDerivedType(tag: DW_TAG_member, name: "__0", scope: !25, file: !15, baseType: !13, size: 64, align: 64, flags: DIFlagPublic)
!28 = !DIDerivedType(tag: DW_TAG_member, name: "__1", scope: !25, file: !15, baseType: !13, size: 64, align: 64, offset: 64, flags: DIFlagPublic)
!29 = !DIDerivedType(tag: DW_TAG_member, scope: !14, file: !15, baseType: !30, size: 64, align: 64, flags: DIFlagArtificial)
!30 = !DIBasicType(name: "u64", size: 64, encoding: DW_ATE_unsigned)
!31 = !{!32, !33, !35, !37}
!32 = !DILocalVariable(name: "tree", arg: 1, scope: !7, file: !8, line: 8, type: !13)
!33 = !DILocalVariable(name: "value", scope: !34, file: !8, line: 10, type: !12, align: 32)
!34 = distinct !DILexicalBlock(scope: !7, file: !8, line: 10, column: 9)
!35 = !DILocalVariable(name: "left", scope: !36, file: !8, line: 11, type: !13, align: 64)
!36 = distinct !DILexicalBlock(scope: !7, file: !8, line: 11, column: 9)
!37 = !DILocalVariable(name: "right", scope: !36, file: !8, line: 11, type: !13, align: 64)
!38 = !DILocation(line: 0, scope: !7)
!39 = !DILocation(line: 9, column: 11, scope: !7)
!40 = !DILocation(line: 9, column: 5, scope: !7)
!41 = !DILocation(line: 0, scope: !36)
!42 = !DILocation(line: 11, column: 26, scope: !7)
!43 = !{i64 8}
!44 = !DILocation(line: 11, column: 36, scope: !36)
!45 = !DILocalVariable(name: "self", arg: 1, scope: !46, file: !47, line: 2456, type: !12)
!46 = distinct !DISubprogram(name: "wrapping_add", linkageName: "_RNvMs6_NtCsgEmfK2I1SDS_4core3numm12wrapping_add", scope: !48, file: !47, line: 2456, type: !51, scopeLine: 2456, flags: DIFlagPrototyped, spFlags: DISPFlagLocalToUnit | DISPFlagDefinition | DISPFlagOptimized, unit: !5, templateParams: !23, retainedNodes: !53)
!47 = !DIFile(filename: "library/core/src/num/uint_macros.rs", directory: "/rustc/59807616e1fa2540724bfbac14d7976d7e4a3860", checksumkind: CSK_MD5, checksum: "de2f29a3485fc28d710ba6c3062e6efa")
!48 = !DINamespace(name: "{impl#8}", scope: !49)
!49 = !DINamespace(name: "num", scope: !50)
!50 = !DINamespace(name: "core", scope: null)
!51 = !DISubroutineType(types: !52)
!52 = !{!12, !12, !12}
!53 = !{!45, !54}
!54 = !DILocalVariable(name: "rhs", arg: 2, scope: !46, file: !47, line: 2456, type: !12)
!55 = !DILocation(line: 0, scope: !46, inlinedAt: !56)
!56 = distinct !DILocation(line: 11, column: 46, scope: !36)
!57 = !DILocation(line: 2457, column: 13, scope: !46, inlinedAt: !56)
!58 = !DILocation(line: 11, column: 59, scope: !36)
!59 = !DILocation(line: 10, column: 20, scope: !7)
!60 = !DILocation(line: 13, column: 2, scope: !7)
