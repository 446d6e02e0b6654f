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
  ret void
}
;--- an offset of another field
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!3, !2, i64 0}
  ret void
}
;--- a struct as the access type
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!3, !3, i64 0}
  ret void
}
;--- an offset of another width
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!3, !1, i32 0}
  ret void
}
;--- a constant flag of 2
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!1, !1, i64 0, i64 2}
  ret void
}
;--- fields out of order
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!10, !1, i64 0}
  ret void
}
!10 = !{!"S", !1, i64 4, !1, i64 0}
;--- a struct that contains itself
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !{!10, !1, i64 0}
  ret void
}
!10 = !{!"S", !10, i64 0, !1, i64 4}
;--- a root as an old tag
define void @f(ptr %p) {
  %v = load i8, ptr %p, !tbaa !0
  ret void
}
;--- a tag on an addition
define void @f(ptr %p) {
  %v = add i8 1, 2, !tbaa !{!1, !1, i64 0}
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
define void @f(ptr %p) {
  %v = load i8, ptr %p, !noalias !5
  ret void
}
;--- a domain in place of a scope
define void @f(ptr %p) {
  %v = load i8, ptr %p, !noalias !{!4}
  ret void
}
;--- a scope whose domain has no identity
define void @f(ptr %p) {
  %v = load i8, ptr %p, !noalias !{!{!"scope", !{}}}
  ret void
}
;--- two scopes declared at once
define void @f(ptr %p) {
  call void @llvm.experimental.noalias.scope.decl(metadata !{!5, !5})
  ret void
}
;--- a uniqued access group
define void @f(ptr %p) {
  %v = load i8, ptr %p, !llvm.access.group !{!{}}
  ret void
}
