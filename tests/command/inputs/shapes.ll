; ModuleID = 'shapes.cpp'
source_filename = "shapes.cpp"
target datalayout = "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128"
target triple = "x86_64-unknown-linux-gnu"

@_ZZ5weighPKPN8geometry5ShapeElE5calls = internal unnamed_addr global i64 0, align 8, !dbg !0
@_ZTVN8geometry5ShapeE = dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTIN8geometry5ShapeE, ptr @_ZNK8geometry5Shape4areaEv] }, align 8, !dbg !37
@_ZTIN8geometry5ShapeE = dso_local constant { ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv117__class_type_infoE, i64 2), ptr @_ZTSN8geometry5ShapeE }, align 8
@_ZTVN10__cxxabiv117__class_type_infoE = external global [0 x ptr]
@_ZTSN8geometry5ShapeE = dso_local constant [18 x i8] c"N8geometry5ShapeE\00", align 1
@_ZTVN8geometry3BoxE = dso_local unnamed_addr constant { [3 x ptr] } { [3 x ptr] [ptr null, ptr @_ZTIN8geometry3BoxE, ptr @_ZNK8geometry3Box4areaEv] }, align 8, !dbg !41
@_ZTIN8geometry3BoxE = dso_local constant { ptr, ptr, ptr } { ptr getelementptr inbounds (ptr, ptr @_ZTVN10__cxxabiv120__si_class_type_infoE, i64 2), ptr @_ZTSN8geometry3BoxE, ptr @_ZTIN8geometry5ShapeE }, align 8
@_ZTVN10__cxxabiv120__si_class_type_infoE = external global [0 x ptr]
@_ZTSN8geometry3BoxE = dso_local constant [16 x i8] c"N8geometry3BoxE\00", align 1

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable
define dso_local noundef double @_ZNK8geometry5Shape4areaEv(ptr nonnull readnone align 8 captures(none) %0) unnamed_addr #0 align 2 !dbg !89 {
    #dbg_value(ptr poison, !91, !DIExpression(), !93)
  ret double 0.000000e+00, !dbg !94
}

; Function Attrs: mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable
define dso_local noundef double @_ZNK8geometry3Box4areaEv(ptr noundef nonnull readonly align 8 captures(none) dereferenceable(32) %0) unnamed_addr #1 align 2 !dbg !95 {
    #dbg_value(ptr %0, !97, !DIExpression(), !99)
  %2 = getelementptr inbounds nuw i8, ptr %0, i64 16, !dbg !100
    #dbg_value(ptr %2, !101, !DIExpression(), !109)
    #dbg_value(ptr %2, !104, !DIExpression(), !109)
    #dbg_value(double 0.000000e+00, !105, !DIExpression(), !109)
    #dbg_value(i32 0, !106, !DIExpression(), !111)
    #dbg_value(i64 0, !106, !DIExpression(), !111)
    #dbg_value(double 0.000000e+00, !105, !DIExpression(), !109)
  %3 = load double, ptr %2, align 8, !dbg !112, !tbaa !114
  %4 = tail call double @llvm.fmuladd.f64(double %3, double %3, double 0.000000e+00), !dbg !116
    #dbg_value(double %4, !105, !DIExpression(), !109)
    #dbg_value(i64 1, !106, !DIExpression(), !111)
  %5 = getelementptr inbounds nuw i8, ptr %0, i64 24, !dbg !112
  %6 = load double, ptr %5, align 8, !dbg !112, !tbaa !114
  %7 = tail call noundef double @llvm.fmuladd.f64(double %6, double %6, double %4), !dbg !117
    #dbg_value(double %7, !105, !DIExpression(), !109)
    #dbg_value(i64 2, !106, !DIExpression(), !111)
  ret double %7, !dbg !118
}

; Function Attrs: mustprogress uwtable
define dso_local noundef double @_Z5weighPKPN8geometry5ShapeEl(ptr noalias noundef readonly captures(none) %0, i64 noundef %1) local_unnamed_addr #2 !dbg !2 {
  %3 = alloca i64, align 8, !DIAssignID !119
    #dbg_assign(i1 poison, !73, !DIExpression(), !119, ptr %3, !DIExpression(), !120)
    #dbg_value(ptr %0, !71, !DIExpression(), !120)
    #dbg_value(i64 %1, !72, !DIExpression(), !120)
  call void @llvm.lifetime.start.p0(ptr nonnull %3) #6, !dbg !121
  %4 = load i64, ptr @_ZZ5weighPKPN8geometry5ShapeElE5calls, align 8, !dbg !122, !tbaa !123
  %5 = add nsw i64 %4, 1, !dbg !125
  store i64 %5, ptr @_ZZ5weighPKPN8geometry5ShapeElE5calls, align 8, !dbg !126, !tbaa !123
  store i64 %5, ptr %3, align 8, !dbg !127, !tbaa !123, !DIAssignID !128
    #dbg_assign(i64 %5, !73, !DIExpression(), !128, ptr %3, !DIExpression(), !120)
  call void @_Z7observePl(ptr noundef nonnull %3), !dbg !129
    #dbg_value(double 0.000000e+00, !74, !DIExpression(), !120)
    #dbg_value(i64 0, !75, !DIExpression(), !130)
  %6 = icmp sgt i64 %1, 0, !dbg !131
  br i1 %6, label %9, label %7, !dbg !133

7:                                                ; preds = %23, %2
  %8 = phi double [ 0.000000e+00, %2 ], [ %24, %23 ], !dbg !120
  call void @llvm.lifetime.end.p0(ptr nonnull %3) #6, !dbg !134
  ret double %8, !dbg !135

9:                                                ; preds = %2, %23
  %10 = phi i64 [ %25, %23 ], [ 0, %2 ]
  %11 = phi double [ %24, %23 ], [ 0.000000e+00, %2 ]
    #dbg_value(i64 %10, !75, !DIExpression(), !130)
    #dbg_value(double %11, !74, !DIExpression(), !120)
  %12 = getelementptr inbounds nuw ptr, ptr %0, i64 %10, !dbg !136
  %13 = load ptr, ptr %12, align 8, !dbg !136, !tbaa !138
  %14 = getelementptr inbounds nuw i8, ptr %13, i64 9, !dbg !141
  %15 = load i8, ptr %14, align 1, !dbg !141
  %16 = and i8 %15, 1, !dbg !141
  %17 = icmp eq i8 %16, 0, !dbg !142
  br i1 %17, label %23, label %18, !dbg !143, !prof !144

18:                                               ; preds = %9
  %19 = load ptr, ptr %13, align 8, !dbg !145, !tbaa !146
  %20 = load ptr, ptr %19, align 8, !dbg !145
  %21 = call noundef double %20(ptr noundef nonnull align 8 dereferenceable(10) %13), !dbg !145
  %22 = fadd double %11, %21, !dbg !148
    #dbg_value(double %22, !74, !DIExpression(), !120)
  br label %23, !dbg !149

23:                                               ; preds = %9, %18
  %24 = phi double [ %22, %18 ], [ %11, %9 ], !dbg !120
    #dbg_value(double %24, !74, !DIExpression(), !120)
  %25 = add nuw nsw i64 %10, 1, !dbg !150
    #dbg_value(i64 %25, !75, !DIExpression(), !130)
  %26 = icmp eq i64 %25, %1, !dbg !151
  br i1 %26, label %7, label %9, !dbg !152, !llvm.loop !153
}

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.start.p0(ptr captures(none)) #3

declare !dbg !158 void @_Z7observePl(ptr noundef) local_unnamed_addr #4

; Function Attrs: mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite)
declare void @llvm.lifetime.end.p0(ptr captures(none)) #3

; Function Attrs: mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none)
declare double @llvm.fmuladd.f64(double, double, double) #5

attributes #0 = { mustprogress nofree norecurse nosync nounwind willreturn memory(none) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #1 = { mustprogress nofree norecurse nosync nounwind willreturn memory(argmem: read) uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #2 = { mustprogress uwtable "min-legal-vector-width"="0" "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #3 = { mustprogress nocallback nofree nosync nounwind willreturn memory(argmem: readwrite) }
attributes #4 = { "no-trapping-math"="true" "stack-protector-buffer-size"="8" "target-cpu"="x86-64" "target-features"="+cmov,+cx8,+fxsr,+mmx,+sse,+sse2,+x87" "tune-cpu"="generic" }
attributes #5 = { mustprogress nocallback nocreateundeforpoison nofree nosync nounwind speculatable willreturn memory(none) }
attributes #6 = { nounwind }

!llvm.dbg.cu = !{!34}
!llvm.module.flags = !{!77, !78, !79, !80, !81, !82, !83}
!llvm.ident = !{!84}
!llvm.errno.tbaa = !{!85}

!0 = !DIGlobalVariableExpression(var: !1, expr: !DIExpression())
!1 = distinct !DIGlobalVariable(name: "calls", scope: !2, file: !3, line: 31, type: !33, isLocal: true, isDefinition: true)
!2 = distinct !DISubprogram(name: "weigh", linkageName: "_Z5weighPKPN8geometry5ShapeEl", scope: !3, file: !3, line: 30, type: !4, scopeLine: 30, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !34, retainedNodes: !70, keyInstructions: true)
!3 = !DIFile(filename: "shapes.cpp", directory: "/build/project", checksumkind: CSK_MD5, checksum: "784b7e3e7dc5cc4365e1f15c4540257f")
!4 = !DISubroutineType(types: !5)
!5 = !{!6, !7, !33}
!6 = !DIBasicType(name: "double", size: 64, encoding: DW_ATE_float)
!7 = !DIDerivedType(tag: DW_TAG_restrict_type, baseType: !8)
!8 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !9, size: 64)
!9 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !10)
!10 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !11, size: 64)
!11 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Shape", scope: !12, file: !3, line: 12, size: 128, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !13, vtableHolder: !11)
!12 = !DINamespace(name: "geometry", scope: null)
!13 = !{!14, !20, !26, !28}
!14 = !DIDerivedType(tag: DW_TAG_member, name: "_vptr$Shape", scope: !3, file: !3, baseType: !15, size: 64, flags: DIFlagArtificial)
!15 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !16, size: 64)
!16 = !DIDerivedType(tag: DW_TAG_pointer_type, name: "__vtbl_ptr_type", baseType: !17, size: 64)
!17 = !DISubroutineType(types: !18)
!18 = !{!19}
!19 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!20 = !DIDerivedType(tag: DW_TAG_member, name: "fill", scope: !11, file: !3, line: 13, baseType: !21, size: 8, offset: 64)
!21 = !DICompositeType(tag: DW_TAG_enumeration_type, name: "Fill", scope: !11, file: !3, line: 13, baseType: !22, size: 8, flags: DIFlagEnumClass, elements: !23, identifier: "_ZTSN8geometry5Shape4FillE")
!22 = !DIBasicType(name: "char", size: 8, encoding: DW_ATE_signed_char)
!23 = !{!24, !25}
!24 = !DIEnumerator(name: "None", value: 0)
!25 = !DIEnumerator(name: "Solid", value: 1)
!26 = !DIDerivedType(tag: DW_TAG_member, name: "visible", scope: !11, file: !3, line: 14, baseType: !27, size: 1, offset: 72, flags: DIFlagBitField, extraData: i64 72)
!27 = !DIBasicType(name: "unsigned int", size: 32, encoding: DW_ATE_unsigned)
!28 = !DISubprogram(name: "area", linkageName: "_ZNK8geometry5Shape4areaEv", scope: !11, file: !3, line: 15, type: !29, scopeLine: 15, containingType: !11, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!29 = !DISubroutineType(types: !30)
!30 = !{!6, !31}
!31 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !32, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!32 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !11)
!33 = !DIBasicType(name: "long", size: 64, encoding: DW_ATE_signed)
!34 = distinct !DICompileUnit(language: DW_LANG_C_plus_plus_14, file: !3, producer: "Debian clang version 22.1.8 (1~deb12u1)", isOptimized: true, runtimeVersion: 0, emissionKind: FullDebug, enums: !35, globals: !36, imports: !68, splitDebugInlining: false, nameTableKind: None)
!35 = !{!21}
!36 = !{!0, !37, !41}
!37 = !DIGlobalVariableExpression(var: !38, expr: !DIExpression())
!38 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTVN8geometry5ShapeE", scope: !34, file: !3, type: !39, isLocal: false, isDefinition: true, declaration: !40, align: 64)
!39 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: null, size: 64)
!40 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !11, file: !3, baseType: !39, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!41 = !DIGlobalVariableExpression(var: !42, expr: !DIExpression())
!42 = distinct !DIGlobalVariable(name: "_vtable$", linkageName: "_ZTVN8geometry3BoxE", scope: !34, file: !3, type: !39, isLocal: false, isDefinition: true, declaration: !43, align: 64)
!43 = !DIDerivedType(tag: DW_TAG_variable, name: "_vtable$", scope: !44, file: !3, baseType: !39, flags: DIFlagPrivate | DIFlagArtificial | DIFlagStaticMember)
!44 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Box", scope: !12, file: !3, line: 18, size: 256, flags: DIFlagTypePassByReference | DIFlagNonTrivial, elements: !45, vtableHolder: !11)
!45 = !{!46, !47, !63}
!46 = !DIDerivedType(tag: DW_TAG_inheritance, scope: !44, baseType: !11, extraData: i32 0)
!47 = !DIDerivedType(tag: DW_TAG_member, name: "size", scope: !44, file: !3, line: 19, baseType: !48, size: 128, offset: 128)
!48 = distinct !DICompositeType(tag: DW_TAG_structure_type, name: "Vector<double, 2>", scope: !12, file: !3, line: 2, size: 128, flags: DIFlagTypePassByValue, elements: !49, templateParams: !60, identifier: "_ZTSN8geometry6VectorIdLi2EEE")
!49 = !{!50, !54}
!50 = !DIDerivedType(tag: DW_TAG_member, name: "items", scope: !48, file: !3, line: 3, baseType: !51, size: 128)
!51 = !DICompositeType(tag: DW_TAG_array_type, baseType: !6, size: 128, elements: !52)
!52 = !{!53}
!53 = !DISubrange(count: 2)
!54 = !DISubprogram(name: "dot", linkageName: "_ZNK8geometry6VectorIdLi2EE3dotERKS1_", scope: !48, file: !3, line: 4, type: !55, scopeLine: 4, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!55 = !DISubroutineType(types: !56)
!56 = !{!6, !57, !59}
!57 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !58, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!58 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !48)
!59 = !DIDerivedType(tag: DW_TAG_reference_type, baseType: !58, size: 64)
!60 = !{!61, !62}
!61 = !DITemplateTypeParameter(name: "T", type: !6)
!62 = !DITemplateValueParameter(name: "N", type: !19, value: i32 2)
!63 = !DISubprogram(name: "area", linkageName: "_ZNK8geometry3Box4areaEv", scope: !44, file: !3, line: 20, type: !64, scopeLine: 20, containingType: !44, virtualIndex: 0, flags: DIFlagPrototyped, spFlags: DISPFlagVirtual | DISPFlagOptimized)
!64 = !DISubroutineType(types: !65)
!65 = !{!6, !66}
!66 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !67, size: 64, flags: DIFlagArtificial | DIFlagObjectPointer)
!67 = !DIDerivedType(tag: DW_TAG_const_type, baseType: !44)
!68 = !{!69}
!69 = !DIImportedEntity(tag: DW_TAG_imported_declaration, scope: !34, entity: !11, file: !3, line: 27)
!70 = !{!71, !72, !73, !74, !75}
!71 = !DILocalVariable(name: "shapes", arg: 1, scope: !2, file: !3, line: 30, type: !7)
!72 = !DILocalVariable(name: "count", arg: 2, scope: !2, file: !3, line: 30, type: !33)
!73 = !DILocalVariable(name: "seen", scope: !2, file: !3, line: 32, type: !33)
!74 = !DILocalVariable(name: "total", scope: !2, file: !3, line: 34, type: !6)
!75 = !DILocalVariable(name: "i", scope: !76, file: !3, line: 36, type: !33)
!76 = distinct !DILexicalBlock(scope: !2, file: !3, line: 36, column: 3)
!77 = !{i32 7, !"Dwarf Version", i32 5}
!78 = !{i32 2, !"Debug Info Version", i32 3}
!79 = !{i32 1, !"wchar_size", i32 4}
!80 = !{i32 8, !"PIC Level", i32 2}
!81 = !{i32 7, !"PIE Level", i32 2}
!82 = !{i32 7, !"uwtable", i32 2}
!83 = !{i32 7, !"debug-info-assignment-tracking", i1 true}
!84 = !{!"Debian clang version 22.1.8 (1~deb12u1)"}
!85 = !{!86, !86, i64 0}
!86 = !{!"int", !87, i64 0}
!87 = !{!"omnipotent char", !88, i64 0}
!88 = !{!"Simple C++ TBAA"}
!89 = distinct !DISubprogram(name: "area", linkageName: "_ZNK8geometry5Shape4areaEv", scope: !11, file: !3, line: 23, type: !29, scopeLine: 23, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !34, declaration: !28, retainedNodes: !90, keyInstructions: true)
!90 = !{!91}
!91 = !DILocalVariable(name: "this", arg: 1, scope: !89, type: !92, flags: DIFlagArtificial | DIFlagObjectPointer)
!92 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !32, size: 64)
!93 = !DILocation(line: 0, scope: !89)
!94 = !DILocation(line: 23, column: 30, scope: !89, atomGroup: 1, atomRank: 1)
!95 = distinct !DISubprogram(name: "area", linkageName: "_ZNK8geometry3Box4areaEv", scope: !44, file: !3, line: 24, type: !64, scopeLine: 24, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !34, declaration: !63, retainedNodes: !96, keyInstructions: true)
!96 = !{!97}
!97 = !DILocalVariable(name: "this", arg: 1, scope: !95, type: !98, flags: DIFlagArtificial | DIFlagObjectPointer)
!98 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !67, size: 64)
!99 = !DILocation(line: 0, scope: !95)
!100 = !DILocation(line: 24, column: 35, scope: !95)
!101 = !DILocalVariable(name: "this", arg: 1, scope: !102, type: !108, flags: DIFlagArtificial | DIFlagObjectPointer)
!102 = distinct !DISubprogram(name: "dot", linkageName: "_ZNK8geometry6VectorIdLi2EE3dotERKS1_", scope: !48, file: !3, line: 4, type: !55, scopeLine: 4, flags: DIFlagPrototyped | DIFlagAllCallsDescribed, spFlags: DISPFlagDefinition | DISPFlagOptimized, unit: !34, declaration: !54, retainedNodes: !103, keyInstructions: true)
!103 = !{!101, !104, !105, !106}
!104 = !DILocalVariable(name: "other", arg: 2, scope: !102, file: !3, line: 4, type: !59)
!105 = !DILocalVariable(name: "result", scope: !102, file: !3, line: 5, type: !6)
!106 = !DILocalVariable(name: "i", scope: !107, file: !3, line: 6, type: !19)
!107 = distinct !DILexicalBlock(scope: !102, file: !3, line: 6, column: 5)
!108 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !58, size: 64)
!109 = !DILocation(line: 0, scope: !102, inlinedAt: !110)
!110 = distinct !DILocation(line: 24, column: 40, scope: !95)
!111 = !DILocation(line: 0, scope: !107, inlinedAt: !110)
!112 = !DILocation(line: 7, column: 17, scope: !113, inlinedAt: !110)
!113 = distinct !DILexicalBlock(scope: !107, file: !3, line: 6, column: 5)
!114 = !{!115, !115, i64 0}
!115 = !{!"double", !87, i64 0}
!116 = !DILocation(line: 7, column: 14, scope: !113, inlinedAt: !110, atomGroup: 5, atomRank: 2)
!117 = !DILocation(line: 7, column: 14, scope: !113, inlinedAt: !110, atomGroup: 15, atomRank: 2)
!118 = !DILocation(line: 24, column: 28, scope: !95, atomGroup: 1, atomRank: 1)
!119 = distinct !DIAssignID()
!120 = !DILocation(line: 0, scope: !2)
!121 = !DILocation(line: 32, column: 3, scope: !2)
!122 = !DILocation(line: 32, column: 15, scope: !2)
!123 = !{!124, !124, i64 0}
!124 = !{!"long", !87, i64 0}
!125 = !DILocation(line: 32, column: 15, scope: !2, atomGroup: 1, atomRank: 2)
!126 = !DILocation(line: 32, column: 15, scope: !2, atomGroup: 2, atomRank: 1)
!127 = !DILocation(line: 32, column: 8, scope: !2, atomGroup: 1, atomRank: 1)
!128 = distinct !DIAssignID()
!129 = !DILocation(line: 33, column: 3, scope: !2)
!130 = !DILocation(line: 0, scope: !76)
!131 = !DILocation(line: 36, column: 22, scope: !132, atomGroup: 19, atomRank: 1)
!132 = distinct !DILexicalBlock(scope: !76, file: !3, line: 36, column: 3)
!133 = !DILocation(line: 36, column: 3, scope: !76, atomGroup: 20, atomRank: 1)
!134 = !DILocation(line: 40, column: 1, scope: !2)
!135 = !DILocation(line: 39, column: 3, scope: !2, atomGroup: 12, atomRank: 1)
!136 = !DILocation(line: 37, column: 26, scope: !137)
!137 = distinct !DILexicalBlock(scope: !132, file: !3, line: 37, column: 9)
!138 = !{!139, !139, i64 0}
!139 = !{!"p1 _ZTSN8geometry5ShapeE", !140, i64 0}
!140 = !{!"any pointer", !87, i64 0}
!141 = !DILocation(line: 37, column: 37, scope: !137)
!142 = !DILocation(line: 37, column: 9, scope: !137, atomGroup: 7, atomRank: 2)
!143 = !DILocation(line: 37, column: 9, scope: !137, atomGroup: 7, atomRank: 1)
!144 = !{!"branch_weights", !"expected", i32 1, i32 2000}
!145 = !DILocation(line: 38, column: 27, scope: !137)
!146 = !{!147, !147, i64 0}
!147 = !{!"vtable pointer", !88, i64 0}
!148 = !DILocation(line: 38, column: 13, scope: !137, atomGroup: 8, atomRank: 2)
!149 = !DILocation(line: 38, column: 7, scope: !137)
!150 = !DILocation(line: 36, column: 31, scope: !132, atomGroup: 9, atomRank: 2)
!151 = !DILocation(line: 36, column: 22, scope: !132, atomGroup: 5, atomRank: 1)
!152 = !DILocation(line: 36, column: 3, scope: !76, atomGroup: 6, atomRank: 1)
!153 = distinct !{!153, !154, !155, !156, !157}
!154 = !DILocation(line: 36, column: 3, scope: !76)
!155 = !DILocation(line: 38, column: 32, scope: !76)
!156 = !{!"llvm.loop.mustprogress"}
!157 = !{!"llvm.loop.unroll.disable"}
!158 = !DISubprogram(name: "observe", linkageName: "_Z7observePl", scope: !3, file: !3, line: 28, type: !159, flags: DIFlagPrototyped, spFlags: DISPFlagOptimized)
!159 = !DISubroutineType(types: !160)
!160 = !{null, !161}
!161 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !33, size: 64)
