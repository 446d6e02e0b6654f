!llvm.dbg.cu = !{!0}
!llvm.module.flags = !{!1}
!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !2, emissionKind: FullDebug)
!1 = !{i32 2, !"Debug Info Version", i32 3}
!2 = !DIFile(filename: "a.c", directory: "/")
!3 = !DIBasicType(name: "int", size: 32, encoding: DW_ATE_signed)
!4 = !DISubroutineType(types: !{null})
!5 = distinct !DISubprogram(name: "f", file: !2, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!6 = distinct !DISubprogram(name: "g", file: !2, type: !4, spFlags: DISPFlagDefinition, unit: !0)
!7 = !DILocation(line: 1, scope: !5)
!8 = !DILocation(line: 2, scope: !6)
!9 = !DILocalVariable(name: "x", scope: !5, type: !3)
;--- a type as the variable
define void @f(i32 %a) !dbg !5 {
  #dbg_value(i32 %a, !3, !DIExpression(), !7)
;                    ^ error[record-operand]: the variable of #dbg_value in function 'f' is DIBasicType 'int' (!3); expected a DILocalVariable
  ret void
}
;--- a type as the variable of a call
define void @f(i32 %a) !dbg !5 {
  call void @llvm.dbg.value(metadata i32 %a, metadata !3, metadata !DIExpression()), !dbg !7
;                                                     ^ error[record-operand]: the variable of llvm.dbg.value in function 'f' is DIBasicType 'int' (!3); expected a DILocalVariable
  ret void
}
;--- a call without a location
define void @f(ptr %a) !dbg !5 {
  call void @llvm.dbg.declare(metadata ptr %a, metadata !9, metadata !DIExpression())
; ^ error[record-operand]: the location of llvm.dbg.declare in function 'f' is missing; expected a DILocation
  ret void
}
;--- a float as an address
define void @f(float %a) !dbg !5 {
  #dbg_declare(float %a, !9, !DIExpression(), !7)
;              ^ error[record-operand]: the value of #dbg_declare in function 'f' is the argument 'a' of type float; expected an address: a pointer or an integer
  ret void
}
;--- a variable of another subprogram than its location
define void @g(i32 %a) !dbg !6 {
  #dbg_value(i32 %a, !9, !DIExpression(), !8)
;                                         ^ error[record-scope]: #dbg_value in function 'g' describes DILocalVariable 'x' (!9) of DISubprogram 'f' (!5), but its location is in DISubprogram 'g' (!6); expected the same subprogram
  ret void
}
;--- a label of another subprogram than its location
define void @g() !dbg !6 {
  #dbg_label(!DILabel(scope: !5, name: "out", file: !2, line: 9), !8)
;                                                                 ^ error[record-scope]: #dbg_label in function 'g' describes DILabel 'out' of DISubprogram 'f' (!5), but its location is in DISubprogram 'g' (!6); expected the same subprogram
  ret void
}
;--- a record in another function, which LLVM lets pass
define void @g(i32 %a) !dbg !6 {
  #dbg_value(i32 %a, !9, !DIExpression(), !7)
;                    ^ warning[lost-variable]: DILocalVariable 'x' (!9) is in DISubprogram 'f' (!5), and no instruction that makes code is, so the variable is dropped; give the instructions of that scope locations in it
;                                         ^ warning[foreign-location]: a location in function 'g' leads to DISubprogram 'f' (!5); expected the function's own DISubprogram 'g' (!6), directly or through 'inlinedAt'
  ret void
}
;--- a record before a phi
define void @f() !dbg !5 {
  br label %1
1:
  #dbg_value(i32 0, !9, !DIExpression(), !7)
; ^ error[record-place]: #dbg_value in function 'f' comes before a phi; expected it after the block's last phi
  %a = phi i32 [ 0, %0 ]
  ret void
}
;--- a call for a record before a phi
define void @f() !dbg !5 {
  br label %1
1:
  call void @llvm.dbg.value(metadata i32 0, metadata !9, metadata !DIExpression()), !dbg !7
; ^ error[record-place]: llvm.dbg.value in function 'f' comes before a phi; expected it after the block's last phi
  %a = phi i32 [ 0, %0 ]
  ret void
}
;--- two variables for one argument
define void @f(i32 %a) !dbg !5 {
  #dbg_value(i32 %a, !10, !DIExpression(), !7)
  #dbg_value(i32 %a, !11, !DIExpression(), !7)
;                    ^ error[duplicate-argument]: argument 1 of function 'f' is described by both DILocalVariable 'a' (!10) and DILocalVariable 'b' (!11); expected one variable for each 'arg'
  ret void
}
!10 = !DILocalVariable(name: "a", arg: 1, scope: !5, type: !3)
!11 = !DILocalVariable(name: "b", arg: 1, scope: !5, type: !3)
;--- a fragment that is the whole variable
define void @f(i32 %a) !dbg !5 {
  #dbg_value(i32 %a, !9, !DIExpression(DW_OP_LLVM_fragment, 0, 32), !7)
;                        ^ error[invalid-fragment]: the fragment of 32 bits at bit 0 covers all of DILocalVariable 'x' (!9), which has 32 bits; expected a proper part of it
  ret void
}
;--- an entry value of a plain argument
define void @f(ptr swiftasync %a, ptr %b) !dbg !5 {
  #dbg_value(ptr %b, !9, !DIExpression(DW_OP_LLVM_entry_value, 1), !7)
;                        ^ error[entry-value]: #dbg_value in function 'f' takes the entry value of the argument 'b' of type ptr; before code generation, that is only for a swiftasync argument
  ret void
}
;--- innocent: an entry value of a swiftasync argument, or of nothing
define void @f(ptr %a, ptr swiftasync %b) !dbg !5 {
  #dbg_value(ptr %b, !9, !DIExpression(DW_OP_LLVM_entry_value, 1), !7)
  #dbg_value(ptr poison, !9, !DIExpression(DW_OP_LLVM_entry_value, 1), !7)
  ret void, !dbg !7
}
;--- an assignment id on a load
define void @f(ptr %a) !dbg !5 {
  %b = load i8, ptr %a, !DIAssignID !10
;                       ^ error[assignment-id]: !DIAssignID on 'load' in function 'f' is out of place; it is only for alloca, store and calls of intrinsics
  ret void
}
!10 = distinct !DIAssignID()
;--- an assignment across functions
define void @g(ptr %a) !dbg !6 {
  store i32 0, ptr %a, !DIAssignID !10
  ret void
}
define void @f(ptr %a) !dbg !5 {
  #dbg_assign(i32 0, !9, !DIExpression(), !10, ptr %a, !DIExpression(), !7)
;                                         ^ error[assignment-id]: DIAssignID !10 links function 'f' with function 'g'; expected its instructions and records in one function
  ret void
}
!10 = distinct !DIAssignID()
;--- innocent: the old calls that LLVM upgrades
declare void @llvm.dbg.value(metadata, i64, metadata, metadata)
declare void @llvm.dbg.addr(metadata, metadata, metadata)
define void @f(ptr %a, i32 %n) !dbg !5 {
  call void @llvm.dbg.value(metadata i32 %n, i64 0, metadata !9, metadata !DIExpression()), !dbg !7
  call void @llvm.dbg.value(metadata ptr %a, i64 8, metadata !3, metadata !DIExpression()), !dbg !7
  call void @llvm.dbg.addr(metadata ptr %a, metadata !9, metadata !DIExpression()), !dbg !7
  ret void, !dbg !7
}
;--- innocent: values that are gone, and lists of them
define void @f(i32 %a) !dbg !5 {
  #dbg_value(!{}, !9, !DIExpression(), !7)
  #dbg_value(!DIArgList(i32 %a, i32 1), !9, !DIExpression(DW_OP_LLVM_arg, 0, DW_OP_LLVM_arg, 1, DW_OP_plus), !7)
  ret void
}
;--- an operation that LLVM does not support
define void @f(i32 %a) !dbg !5 {
  #dbg_value(i32 %a, !9, !DIExpression(DW_OP_nop), !7)
;                        ^ error[invalid-expression]: in a DIExpression, DW_OP_nop is not among the operations that LLVM supports (reached from function 'f')
  ret void
}
