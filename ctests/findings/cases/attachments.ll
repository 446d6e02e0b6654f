;--- nonnull on a store
define void @f(ptr %p) {
  store i8 0, ptr %p, !nonnull !{}
  ret void
}
;--- nonnull on an integer
define void @f(ptr %p) {
  %v = load i8, ptr %p, !nonnull !{}
  ret void
}
;--- nonnull with an operand
define void @f(ptr %p) {
  %v = load ptr, ptr %p, !nonnull !{i32 1}
  ret void
}
;--- an alignment that is no power of 2
define void @f(ptr %p) {
  %v = load ptr, ptr %p, !align !{i64 3}
  ret void
}
;--- a narrow count of bytes
define void @f(ptr %p) {
  %v = load ptr, ptr %p, !dereferenceable !{i32 8}
  ret void
}
;--- an accuracy on an integer
define void @f(ptr %p) {
  %v = add i8 1, 2, !fpmath !{float 1.0}
  ret void
}
;--- a negative accuracy
define void @f(ptr %p) {
  %v = fadd float 1.0, 2.0, !fpmath !{float -1.0}
  ret void
}
;--- captures of an integer
define void @f(ptr %p) {
  store i8 0, ptr %p, !captures !{!"address"}
  ret void
}
;--- an unknown capture
define void @f(ptr %p) {
  store ptr %p, ptr %p, !captures !{!"all"}
  ret void
}
;--- a number as an annotation
define void @f(ptr %p) {
  store i8 0, ptr %p, !annotation !{i32 1}
  ret void
}
;--- half a relaxation tag
define void @f(ptr %p) {
  store i8 0, ptr %p, !mmra !{!{!"as"}}
  ret void
}
;--- a callee type that is not generalized
define void @f(ptr %p) {
  call void %p(), !callee_type !{!{i64 0, !"_ZTSFvE"}}
  ret void
}
;--- an allocation token without its flag
define void @f(ptr %p) {
  call void %p(), !alloc_token !{!"int"}
  ret void
}
;--- innocent: well-formed attachments
define void @f(ptr %p) {
  %v = load ptr, ptr %p, !nonnull !{}, !align !{i64 8}, !dereferenceable !{i64 8}
  store ptr %p, ptr %p, !captures !{!"address"}, !annotation !{!"a", !{!"b"}}, !mmra !{!"as", !"local"}
  ret void
}
;--- half an interval
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 1}
  ret void
}
;--- a range of another type
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i32 1, i32 2}
  ret void
}
;--- an empty interval
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 1, i8 1}
  ret void
}
;--- intervals that touch
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 1, i8 3, i8 3, i8 5}
  ret void
}
;--- intervals out of order
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 5, i8 6, i8 1, i8 2}
  ret void
}
;--- a last interval that wraps into the first
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 1, i8 3, i8 5, i8 6, i8 8, i8 2}
  ret void
}
;--- wide intervals that overlap
define void @f(ptr %p) {
  %v = load i128, ptr %p, !range !0
  ret void
}
!0 = !{i128 0, i128 36893488147419103232, i128 18446744073709551616, i128 -1}
;--- innocent: a range that wraps, on a vector
define void @f(ptr %p) {
  %v = load <2 x i8>, ptr %p, !range !{i8 -3, i8 -2, i8 5, i8 -100}
  ret void
}
;--- address spaces of another type
define void @f(ptr %p) {
  %v = load i8, ptr %p, !noalias.addrspace !{i8 1, i8 2}
  ret void
}
;--- a narrow absolute symbol
@v = external global i8, !absolute_symbol !{i32 0, i32 8}
;--- innocent: an absolute symbol that is anywhere
target datalayout = "p:32:32"
@v = external global i8, !absolute_symbol !{i32 -1, i32 -1}
;--- a global associated with itself
@v = global i8 0, !associated !{ptr @v}
;--- a wide type id
declare !kcfi_type !{i64 1} void @f()
;--- a profile on a declaration
declare !prof !{!"function_entry_count", i64 1} void @f()
;--- weights on a function
define void @f() !prof !{!"branch_weights", i32 1} { ret void }
;--- too few weights
define void @f(ptr %p) {
  br i1 true, label %a, label %a, !prof !0
a:
  ret void
}
!0 = !{!"branch_weights", i32 1}
;--- a string as a weight
define void @f(ptr %p) {
  br i1 true, label %a, label %a, !prof !0
a:
  ret void
}
!0 = !{!"branch_weights", i32 1, !"2"}
;--- innocent: expected weights on a switch
define void @f(ptr %p) {
  switch i8 0, label %a [ i8 1, label %a
    i8 2, label %a ], !prof !0
a:
  ret void
}
!0 = !{!"branch_weights", !"expected", i32 1, i32 2, i32 3}
;--- weights on a store
define void @f(ptr %p) {
  store i8 0, ptr %p, !prof !{!"branch_weights", i32 1}
  ret void
}
;--- call targets on a load
define void @f(ptr %p) {
  %v = load i8, ptr %p, !prof !{!"VP", i32 0, i64 1, i64 2, i64 1}
  ret void
}
;--- an allocation without its type
define void @f(ptr %p) {
  call void %p(), !memprof !{!{!{i64 1}, i64 2}}
  ret void
}
;--- an empty call stack
define void @f(ptr %p) {
  call void %p(), !callsite !{}
  ret void
}
;--- a function that takes metadata
declare void @f(metadata)
;--- an unknown rounding mode
define void @f(ptr %p) {
  %v = call half @llvm.fptrunc.round.f16.f32(float 1.0, metadata !"round.up")
  ret void
}
;--- a loop id that starts with a hint
define void @f(ptr %p) {
  br label %a, !llvm.loop !0
a:
  ret void
}
!0 = distinct !{!{!"llvm.loop.unroll.disable"}}
;--- misspelt hints, also in a follow-up
define void @f(ptr %p) {
  br label %a, !llvm.loop !0
a:
  ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.unrol.disable"}
!2 = !{!"llvm.loop.vectorize.followup_all", !{!"llvm.unroll.count", i32 2}}
;--- innocent: another tool's hint
define void @f(ptr %p) {
  br label %a, !llvm.loop !0
a:
  ret void
}
!0 = distinct !{!0, !{!"julia.simdloop"}, !{!"llvm.loop.mustprogress"}}
;--- a wide trip count
define void @f(ptr %p) {
  br label %a, !llvm.loop !0
a:
  ret void
}
!0 = distinct !{!0, !{!"llvm.loop.estimated_trip_count", i64 9}}
