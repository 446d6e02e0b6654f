!0 = !{!"root"}
!1 = !{!"int", !0, i64 0}
!2 = !{!"pointer", !0, i64 0}
!3 = !{!"Node", !1, i64 0, !2, i64 8}
!4 = distinct !{!4, !"domain"}
!5 = distinct !{!5, !4, !"scope"}
;--- innocent: a field, an old scalar tag and a sized tag
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!3, !2, i64 8}
  store i8 0, ptr %p, !tbaa !1
  store i8 0, ptr %p, !tbaa !{!11, !10, i64 4, i64 4}
  ret void
}
!10 = !{!0, i64 4, !"int"}
!11 = !{!0, i64 8, !"Pair", !10, i64 0, i64 4, !10, i64 4, i64 4}
;--- an offset inside a field
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!3, !1, i64 2}
;                                       ^ error[invalid-tbaa]: a TBAA tag accesses tuple 'int' (!1) at offset 2 of tuple 'Node' (!3), but that is 2 into tuple 'int' (!1), not at its start
  ret void
}
;--- an offset of another field
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!3, !2, i64 0}
;                                       ^ error[invalid-tbaa]: a TBAA tag accesses tuple 'pointer' (!2) at offset 0 of tuple 'Node' (!3), but no field of that type is there
  ret void
}
;--- a struct as the access type
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!3, !3, i64 0}
;                                   ^ error[invalid-tbaa]: the TBAA tag !{!3, !3, i64 0} has tuple 'Node' (!3) as operand 1; expected a scalar type: a name, and a parent that leads to a root
  ret void
}
;--- an offset of another width
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!3, !1, i32 0}
;                                       ^ error[invalid-tbaa]: a TBAA tag accesses tuple 'int' (!1) at offset 0 of tuple 'Node' (!3), but its offset is an i32, and those of tuple 'Node' (!3) are i64
  ret void
}
;--- a constant flag of 2
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!1, !1, i64 0, i64 2}
;                                              ^ error[invalid-tbaa]: the TBAA tag !{!1, !1, i64 0, i64 2} has i64 2 as operand 3; expected 1 for constant memory, or 0
  ret void
}
;--- fields out of order
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!10, !1, i64 0}
  ret void
}
!10 = !{!"S", !1, i64 4, !1, i64 0}
;                            ^ error[invalid-tbaa]: the TBAA type in tuple 'S' (!10) has i64 0 as operand 4; expected an offset no less than the one before
;--- a struct that contains itself
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!10, !1, i64 0}
;                                        ^ error[invalid-tbaa]: a TBAA tag accesses tuple 'int' (!1) at offset 0 of tuple 'S' (!10), but tuple 'S' (!10) contains itself
  ret void
}
!10 = !{!"S", !10, i64 0, !1, i64 4}
;--- a root as an old tag
;< line 1: error[invalid-tbaa]: the TBAA tag !0 = !{!"root"} is malformed; expected a base type, an access type and an offset, or a scalar type below a root
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !0
  ret void
}
;--- a tag on an addition
define void @f(ptr %p) {
  %v = add i8 1, 2, !tbaa !{!1, !1, i64 0}
;                   ^ error[misplaced-attachment]: !tbaa on 'add' in function 'f' is out of place; it is only for load, store, call, va_arg, atomicrmw, cmpxchg
  ret void
}
;--- innocent: scopes and groups
define void @f(ptr %p) {
  %v = load i8, ptr %p, !alias.scope !{!5}, !noalias !{}, !llvm.access.group !{!10}
  call void @llvm.experimental.noalias.scope.decl(metadata !{!5})
  ret void
}
!10 = distinct !{}
;--- a scope in place of a list
;< line 6: error[invalid-alias-scope]: tuple 'scope' (!5) is an alias scope, and is used as a list of them; put it in a tuple
define void @f(ptr %p) {
  %v = load i8, ptr %p, !noalias !5
  ret void
}
;--- a domain in place of a scope
;< line 5: error[invalid-alias-scope]: !4 = !{!4, !"domain"} is used as an alias scope; expected itself or a name, then its domain, and perhaps a description
define void @f(ptr %p) {
  %v = load i8, ptr %p, !noalias !{!4}
  ret void
}
;--- a scope whose domain has no identity
define void @f(ptr %p) {
  %v = load i8, ptr %p, !noalias !{!{!"scope", !{}}}
;                                              ^ error[invalid-alias-scope]: !{} is used as the domain of an alias scope; expected itself or a name, and perhaps a description
  ret void
}
;--- two scopes declared at once
define void @f(ptr %p) {
  call void @llvm.experimental.noalias.scope.decl(metadata !{!5, !5})
;                                                          ^ error[call-operand]: function 'f' passes !{!5, !5} to 'llvm.experimental.noalias.scope.decl'; expected a list of one alias scope
  ret void
}
;--- a uniqued access group
define void @f(ptr %p) {
  %v = load i8, ptr %p, !llvm.access.group !{!{}}
;                                            ^ error[invalid-access-group]: !{!{...}} lists !{} among access groups; expected 'distinct !{}'
  ret void
}
