; ModuleID = 'list.c'
source_filename = "list.c"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

%struct.Node = type { i32, ptr, i32 }

@total = dso_local global i32 0, align 4, !dbg !0

; Function Attrs: noinline nounwind optnone uwtable
define dso_local i32 @sum(ptr noundef %0) #0 !dbg !20 {
  %2 = alloca ptr, align 8
  %3 = alloca i32, align 4
  store ptr %0, ptr %2, align 8
    #dbg_declare(ptr %2, !32, !DIExpression(), !33)
    #dbg_declare(ptr %3, !34, !DIExpression(), !35)
  store i32 0, ptr %3, align 4, !dbg !35
  br label %4, !dbg !36

4:                                                ; preds = %13, %1
  %5 = load ptr, ptr %2, align 8, !dbg !37
  %6 = icmp ne ptr %5, null, !dbg !40
  br i1 %6, label %7, label %17, !dbg !40

7:                                                ; preds = %4
  %8 = load ptr, ptr %2, align 8, !dbg !41
  %9 = getelementptr inbounds nuw %struct.Node, ptr %8, i32 0, i32 0, !dbg !42
  %10 = load i32, ptr %9, align 8, !dbg !42
  %11 = load i32, ptr %3, align 4, !dbg !43
  %12 = add nsw i32 %11, %10, !dbg !43
  store i32 %12, ptr %3, align 4, !dbg !43
  br label %13, !dbg !44

13:                                               ; preds = %7
  %14 = load ptr, ptr %2, align 8, !dbg !45
  %15 = getelementptr inbounds nuw %struct.Node, ptr %14, i32 0, i32 1, !dbg !46
  %16 = load ptr, ptr %15, align 8, !dbg !46
  store ptr %16, ptr %2, align 8, !dbg !47
  br label %4, !dbg !48, !llvm.loop !49

17:                                               ; preds = %4
  %18 = load i32, ptr %3, align 4, !dbg !52
  store i32 %18, ptr @total, align 4, !dbg !53
  ret i32 %18, !dbg !54
}

attributes #0 = { noinline nounwind optnone uwtable "frame-pointer"="all" "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }

!llvm.dbg.cu = !{!2}
!llvm.module.flags = !{!12, !13, !14, !15, !16, !17, !18}
!llvm.ident = !{!19}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "total", scope: !2, file: !3, line: 9, type: !11, isLocal: false, isDefinition: true)
!2 = distinct !DICompileUnit(language: DW_LANG_C11, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: false, runtimeVersion: 0, emissionKind: FullDebug, enums: !4, globals: !10, splitDebugInlining: false, nameTableKind: None)
!3 = !DIFile(filename: "list.c", directory: "/build/project", checksumkind: CSK_MD5, checksum: "31473cbb4d829c346386ac48c6f4350d")
!4 = !{!5}
!5 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Color", file: !3, line: 1, baseType: !6, size: 32, elements: !7)
!6 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!7 = !{!8, !9}
!8 = !DIEnumerator(name: "RED", value: 0)
!9 = !DIEnumerator(name: "GREEN", value: 1)
!10 = !{!0}
!11 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!12 = !{i32 7, !"Dwarf Version", i32 5}
!13 = !{i32 2, !"Debug Info Version", i32 3}
!14 = !{i32 1, !"wchar_size", i32 4}
!15 = !{i32 8, !"PIC Level", i32 2}
!16 = !{i32 7, !"PIE Level", i32 2}
!17 = !{i32 7, !"uwtable", i32 2}
!18 = !{i32 7, !"frame-pointer", i32 2}
!19 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!20 = distinct !DISubprogram(name: "sum", scope: !3, file: !3, line: 11, type: !21, scopeLine: 11, flags: DIFlagPrototyped, spFlags: DISPFlagDefinition, unit: !2, retainedNodes: !31)
!21 = !DISubroutineType(types: !22)
!22 = !{!11, !23}
!23 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !24, size: 64)
!24 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !25)
!25 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Node", file: !3, line: 3, size: 192, elements: !26)
!26 = !{!27, !28, !30}
!27 = !DIDerivedType(tag: DW_TAG_member, name: "value", scope: !25, file: !3, line: 4, baseType: !11, size: 32)
!28 = !DIDerivedType(tag: DW_TAG_member, name: "next", scope: !25, file: !3, line: 5, baseType: !29, size: 64, offset: 64)
!29 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !25, size: 64)
!30 = !DIDerivedType(tag: DW_TAG_member, name: "color", scope: !25, file: !3, line: 6, baseType: !5, size: 32, offset: 128)
!31 = !{}
!32 = !DILocalVariable(name: "node", arg: 1, scope: !20, file: !3, line: 11, type: !23)
!33 = !DILocation(line: 11, column: 28, scope: !20)
!34 = !DILocalVariable(name: "result", scope: !20, file: !3, line: 12, type: !11)
!35 = !DILocation(line: 12, column: 7, scope: !20)
!36 = !DILocation(line: 13, column: 3, scope: !20)
!37 = !DILocation(line: 13, column: 10, scope: !38)
!38 = distinct !DILexicalBlock(scope: !39, file: !3, line: 13, column: 3)
!39 = distinct !DILexicalBlock(scope: !20, file: !3, line: 13, column: 3)
!40 = !DILocation(line: 13, column: 3, scope: !39)
!41 = !DILocation(line: 14, column: 15, scope: !38)
!42 = !DILocation(line: 14, column: 21, scope: !38)
!43 = !DILocation(line: 14, column: 12, scope: !38)
!44 = !DILocation(line: 14, column: 5, scope: !38)
!45 = !DILocation(line: 13, column: 23, scope: !38)
!46 = !DILocation(line: 13, column: 29, scope: !38)
!47 = !DILocation(line: 13, column: 21, scope: !38)
!48 = !DILocation(line: 13, column: 3, scope: !38)
!49 = distinct !{!49, !40, !50, !51}
!50 = !DILocation(line: 14, column: 21, scope: !39)
!51 = !{!"llvm.loop.mustprogress"}
!52 = !DILocation(line: 15, column: 18, scope: !20)
!53 = !DILocation(line: 15, column: 16, scope: !20)
!54 = !DILocation(line: 15, column: 3, scope: !20)
