;--- nonnull on a store
define void @f(ptr %p) {
  store i8 0, ptr %p, !nonnull !{}
;                     ^ error[misplaced-attachment]: !nonnull on 'store' in function 'f' is out of place; it is only for load
  ret void
}
;--- nonnull on an integer
define void @f(ptr %p) {
  %v = load i8, ptr %p, !nonnull !{}
;                       ^ error[misplaced-attachment]: !nonnull on 'load' in function 'f' is out of place; it is only for a result that is a pointer
  ret void
}
;--- nonnull with an operand
define void @f(ptr %p) {
  %v = load ptr, ptr %p, !nonnull !{i32 1}
;                        ^ error[malformed-attachment]: !nonnull on 'load' in function 'f' is !{i32 1}; expected an empty tuple
  ret void
}
;--- an alignment that is no power of 2
define void @f(ptr %p) {
  %v = load ptr, ptr %p, !align !{i64 3}
;                        ^ error[malformed-attachment]: !align on 'load' in function 'f' is !{i64 3}; expected one i64 that is a power of 2, up to 2^32
  ret void
}
;--- a narrow count of bytes
define void @f(ptr %p) {
  %v = load ptr, ptr %p, !dereferenceable !{i32 8}
;                        ^ error[malformed-attachment]: !dereferenceable on 'load' in function 'f' is !{i32 8}; expected one i64
  ret void
}
;--- an accuracy on an integer
define void @f(ptr %p) {
  %v = add i8 1, 2, !fpmath !{float 1.0}
;                   ^ error[misplaced-attachment]: !fpmath on 'add' in function 'f' is out of place; it is only for a floating-point result
  ret void
}
;--- a negative accuracy
define void @f(ptr %p) {
  %v = fadd float 1.0, 2.0, !fpmath !{float -1.0}
;                           ^ error[malformed-attachment]: !fpmath on 'fadd' in function 'f' is !{float -1.0}; expected one float that is finite and above 0
  ret void
}
;--- captures of an integer
define void @f(ptr %p) {
  store i8 0, ptr %p, !captures !{!"address"}
;                     ^ error[misplaced-attachment]: !captures on 'store' in function 'f' is out of place; it is only for storing a pointer
  ret void
}
;--- an unknown capture
define void @f(ptr %p) {
  store ptr %p, ptr %p, !captures !{!"all"}
;                                   ^ error[malformed-attachment]: !captures on 'store' in function 'f' lists the string 'all'; expected 'address', 'address_is_null', 'provenance' or 'read_provenance'
  ret void
}
;--- a number as an annotation
define void @f(ptr %p) {
  store i8 0, ptr %p, !annotation !{i32 1}
;                                   ^ error[malformed-attachment]: !annotation on 'store' in function 'f' lists i32 1; expected a string or a tuple of strings
  ret void
}
;--- half a relaxation tag
define void @f(ptr %p) {
  store i8 0, ptr %p, !mmra !{!{!"as"}}
;                             ^ error[malformed-attachment]: !mmra on 'store' in function 'f' lists tuple 'as'; expected a pair of strings
  ret void
}
;--- a callee type that is not generalized
define void @f(ptr %p) {
  call void %p(), !callee_type !{!{i64 0, !"_ZTSFvE"}}
;                                ^ error[malformed-attachment]: !callee_type on 'call' in function 'f' lists tuple '_ZTSFvE'; expected a type name that ends in '.generalized', after a 0 up to LLVM 22 and alone from LLVM 23
  ret void
}
;--- an allocation token without its flag
define void @f(ptr %p) {
  call void %p(), !alloc_token !{!"int"}
;                 ^ error[malformed-attachment]: !alloc_token on 'call' in function 'f' is !{!"int"}; expected a string and an integer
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
;                       ^ error[invalid-range]: !range on 'load' in function 'f' is !{i8 1}, which has 1 operand; expected pairs of limits
  ret void
}
;--- a range of another type
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i32 1, i32 2}
;                       ^ error[invalid-range]: !range on 'load' in function 'f' is !{i32 1, i32 2}, which has limits of type i32; expected the result's type, i8
  ret void
}
;--- an empty interval
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 1, i8 1}
;                                ^ error[invalid-range]: !range on 'load' in function 'f' is !{i8 1, i8 1}, which has an interval from i8 1 that has equal limits; the upper limit is not part of the interval
  ret void
}
;--- intervals that touch
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 1, i8 3, i8 3, i8 5}
;                                            ^ error[invalid-range]: !range on 'load' in function 'f' is !{i8 1, i8 3, i8 3, i8 5}, which has an interval from i8 3 that touches another; expected the two as one interval
  ret void
}
;--- intervals out of order
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 5, i8 6, i8 1, i8 2}
;                                            ^ error[invalid-range]: !range on 'load' in function 'f' is !{i8 5, i8 6, i8 1, i8 2}, which has an interval from i8 1 that is out of order; expected lower limits that rise, read as signed
  ret void
}
;--- a last interval that wraps into the first
define void @f(ptr %p) {
  %v = load i8, ptr %p, !range !{i8 1, i8 3, i8 5, i8 6, i8 8, i8 2}
;                                                        ^ error[invalid-range]: !range on 'load' in function 'f' is !{i8 1, i8 3, i8 5, i8 6, i8 8, i8 2}, which has an interval from i8 8 that overlaps another; expected them to be apart
  ret void
}
;--- wide intervals that overlap
define void @f(ptr %p) {
  %v = load i128, ptr %p, !range !0
  ret void
}
!0 = !{i128 0, i128 36893488147419103232, i128 18446744073709551616, i128 -1}
;                                         ^ error[invalid-range]: !range on 'load' in function 'f' is !0 = !{i128 0, a constant of type i128, a constant of type i128, i128 -1}, which has an interval from a constant of type i128 that overlaps another; expected them to be apart
;--- innocent: a range that wraps, on a vector
define void @f(ptr %p) {
  %v = load <2 x i8>, ptr %p, !range !{i8 -3, i8 -2, i8 5, i8 -100}
  ret void
}
;--- address spaces of another type
define void @f(ptr %p) {
  %v = load i8, ptr %p, !noalias.addrspace !{i8 1, i8 2}
;                       ^ error[invalid-range]: !noalias.addrspace on 'load' in function 'f' is !{i8 1, i8 2}, which has limits of type i8; expected i32
  ret void
}
;--- a narrow absolute symbol
@v = external global i8, !absolute_symbol !{i32 0, i32 8}
;                        ^ error[invalid-range]: !absolute_symbol on global variable 'v' is !{i32 0, i32 8}, which has limits of type i32; expected an integer as wide as a pointer
;--- innocent: an absolute symbol that is anywhere
target datalayout = "p:32:32"
@v = external global i8, !absolute_symbol !{i32 -1, i32 -1}
;--- a global associated with itself
@v = global i8 0, !associated !{ptr @v}
;                 ^ error[malformed-attachment]: !associated on global variable 'v' is !{the global variable 'v'}; expected one pointer to another global
;--- a wide type id
declare !kcfi_type !{i64 1} void @f()
;       ^ error[malformed-attachment]: !kcfi_type on function 'f' is !{i64 1}; expected one i32
;--- a profile on a declaration
declare !prof !{!"function_entry_count", i64 1} void @f()
;       ^ error[misplaced-attachment]: !prof on function 'f' is out of place; it is only for a definition
;--- weights on a function
define void @f() !prof !{!"branch_weights", i32 1} { ret void }
;                ^ error[invalid-profile]: !prof on function 'f' is !{!"branch_weights", i32 1}; expected 'function_entry_count', 'synthetic_function_entry_count' or 'unknown' first
;--- too few weights
define void @f(ptr %p) {
  br i1 true, label %a, label %a, !prof !0
;                                 ^ error[invalid-profile]: !prof on 'br' in function 'f' has 1 weight in tuple 'branch_weights' (!0); expected 2, one for each way that it can go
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
;                                ^ error[invalid-profile]: tuple 'branch_weights' (!0) has the string '2' as a branch weight; expected an integer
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
;                     ^ error[misplaced-attachment]: !prof on 'store' in function 'f' is out of place; it is only for an instruction that branches, selects or calls
  ret void
}
;--- call targets on a load
define void @f(ptr %p) {
  %v = load i8, ptr %p, !prof !{!"VP", i32 0, i64 1, i64 2, i64 1}
;                       ^ error[misplaced-attachment]: !prof on 'load' in function 'f' is out of place; it is only for calls, as it counts call targets or sizes
  ret void
}
;--- an allocation without its type
define void @f(ptr %p) {
  call void %p(), !memprof !{!{!{i64 1}, i64 2}}
;                                        ^ error[invalid-profile]: !{!{...}, i64 2} has i64 2 as its type of allocation; expected a string such as 'cold'
  ret void
}
;--- an empty call stack
define void @f(ptr %p) {
  call void %p(), !callsite !{}
;                           ^ error[invalid-profile]: !{} is an empty call stack; expected a frame
  ret void
}
;--- a function that takes metadata
declare void @f(metadata)
;< error[call-operand]: function 'f' has a parameter of type metadata, which is only for intrinsics
;--- an unknown rounding mode
define void @f(ptr %p) {
  %v = call half @llvm.fptrunc.round.f16.f32(float 1.0, metadata !"round.up")
;                                                                ^ error[call-operand]: function 'f' passes the string 'round.up' to 'llvm.fptrunc.round.f16.f32'; expected one of round.tonearest, round.tonearestaway, round.downward, round.upward, round.towardzero
  ret void
}
;--- a loop id that starts with a hint
define void @f(ptr %p) {
  br label %a, !llvm.loop !0
a:
  ret void
}
!0 = distinct !{!{!"llvm.loop.unroll.disable"}}
;               ^ warning[loop-id]: !llvm.loop on 'br' in function 'f' is tuple !0, which does not start with itself, so LLVM ignores its hints
;--- misspelt hints, also in a follow-up
define void @f(ptr %p) {
  br label %a, !llvm.loop !0
a:
  ret void
}
!0 = distinct !{!0, !1, !2}
!1 = !{!"llvm.loop.unrol.disable"}
;      ^ warning[unknown-loop-hint]: LLVM 22 has no loop hint 'llvm.loop.unrol.disable', and ignores it; did you mean 'llvm.loop.unroll.disable'?
!2 = !{!"llvm.loop.vectorize.followup_all", !{!"llvm.unroll.count", i32 2}}
;                                             ^ warning[unknown-loop-hint]: LLVM 22 has no loop hint 'llvm.unroll.count', and ignores it; did you mean 'llvm.loop.unroll.count'?
;--- no hint is corrected into its opposite
define void @f(ptr %p) {
  br label %a, !llvm.loop !0
a:
  ret void
}
!0 = distinct !{!0, !1, !2, !3}
!1 = !{!"llvm.loop.vectorize.disable"}
;      ^ warning[unknown-loop-hint]: LLVM 22 has no loop hint 'llvm.loop.vectorize.disable', and ignores it; it may come from a newer LLVM
!2 = !{!"llvm.loop.licm_versioning.enable"}
;      ^ warning[unknown-loop-hint]: LLVM 22 has no loop hint 'llvm.loop.licm_versioning.enable', and ignores it; it may come from a newer LLVM
!3 = !{!"llvm.loop.vectorize.body"}
;      ^ warning[unknown-loop-hint]: LLVM 22 has no loop hint 'llvm.loop.vectorize.body', and ignores it; it needs LLVM 23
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
;                   ^ error[invalid-trip-count]: !{!"llvm.loop.estimated_trip_count", i64 9} is malformed; expected the name and one integer of at most 32 bits
