%T = type opaque
;--- attributes on the wrong types
declare void @a(i32 nonnull)
;< error[invalid-attribute]: function 'a' has 'nonnull' on parameter 0, which is i32; that is for a pointer
declare zeroext ptr @b()
;< error[invalid-attribute]: function 'b' has 'zeroext' on its result, which is ptr; that is for an integer
declare void @c(ptr byval(%T))
;< error[invalid-attribute]: function 'c' has 'byval' on parameter 0 for %T, which has no size; give it a body
declare range(i8 0, 2) i32 @d()
;< error[invalid-attribute]: function 'd' has 'range' on its result for i8; expected i32
define void @f() {
  call noundef void @a(i32 0)
; ^ error[invalid-attribute]: the call in block '%0' of function 'f' has 'noundef' on its result, which is void; that is for a value
  call void @a(i32 align 4 0)
; ^ error[invalid-attribute]: the call in block '%0' of function 'f' has 'align' on argument 0, which is i32; that is for a pointer
  ret void
}
;--- attributes that contradict each other
declare void @a() noinline alwaysinline
;< error[invalid-attribute]: function 'a' has 'alwaysinline' together with 'noinline'; keep one
declare void @b() optnone
;< error[invalid-attribute]: function 'b' has 'optnone'; add 'noinline' too
declare void @c(i8 zeroext signext)
;< error[invalid-attribute]: function 'c' has 'signext' on parameter 0 together with 'zeroext'; keep one
declare void @d(ptr readonly writeonly)
;< error[invalid-attribute]: function 'd' has 'readonly' on parameter 0 together with 'writeonly'; keep one
declare void @e(ptr nest, ptr nest)
;< error[invalid-attribute]: function 'e' has 'nest' on parameter 1, and on an earlier one; expected it once
;--- attributes that do not suit their function
declare i32 @a(ptr sret(i32))
;< error[invalid-attribute]: function 'a' has 'sret' on parameter 0; make it return void
declare void @b(i8, i8, ptr sret(i32))
;< error[invalid-attribute]: function 'b' has 'sret' on parameter 2; expected it on the first or the second
declare i32 @c(ptr returned)
;< error[invalid-attribute]: function 'c' has 'returned' on parameter 0, but returns i32; expected one type
declare void @d(i32 immarg)
;< error[invalid-attribute]: function 'd' has 'immarg' on parameter 0, but that is for intrinsics
declare void @e() builtin
;< error[invalid-attribute]: function 'e' has 'builtin', but that is for a call
declare ptr @f(i64) allocsize(1)
;< error[invalid-attribute]: function 'f' has 'allocsize' for parameter 1; expected an integer one, counted from 0
declare void @g() "frame-pointer"="yes"
;< error[invalid-attribute]: function 'g' has 'yes' as its "frame-pointer"; expected one of all, non-leaf, non-leaf-no-reserve, reserved, none
;--- innocent: old attributes, and those that LLVM replaces on an intrinsic
declare void @a(i8* nocapture readonly) readonly argmemonly
declare i32 @llvm.ctpop.i32(i32 nonnull) noinline alwaysinline
;--- a variadic function that is fastcc
declare fastcc void @f(...)
;< error[invalid-call]: function 'f' is variadic, which fastcc cannot be; use ccc
;--- innocent: a call with another type and convention than its callee
define void @f(i32 %x) {
  call fastcc i64 @f()
  ret void
}
;--- an intrinsic with a body
define void @llvm.mine() {
;< error[intrinsic-use]: function 'llvm.mine' has a body, but names that start with 'llvm.' are LLVM's own; rename it
  ret void
}
;--- the address of an intrinsic
declare void @llvm.trap()
@table = global [1 x ptr] [ptr @llvm.trap]
;< error[intrinsic-use]: global variable 'table' takes the address of 'llvm.trap', which has none; wrap it in a function
define ptr @f() {
  ret ptr @llvm.trap
; ^ error[intrinsic-use]: the ret in block '%0' of function 'f' takes the address of 'llvm.trap', which has none; wrap it in a function
}
;--- an intrinsic of the wrong type
declare i32 @llvm.ctpop.i32(i64)
;< error[intrinsic-use]: function 'llvm.ctpop.i32' is declared as i32 (i64); LLVM 22's 'llvm.ctpop' cannot have that type
define void @f() {
  call i32 @llvm.ctpop.i32(i64 1)
  ret void
}
;--- an intrinsic that is called with another type
declare i32 @llvm.ctpop.i32(i32)
define void @f() {
  call i64 @llvm.ctpop.i32(i64 1)
; ^ error[intrinsic-use]: the call '%1' in function 'f' calls 'llvm.ctpop.i32' as i64 (i64); expected its own type, i32 (i32)
  ret void
}
;--- innocent: old intrinsics, and a wrong one that is never called
declare void @llvm.memcpy.p0i8.p0i8.i64(i8*, i8*, i64, i32, i1)
declare void @llvm.memset.p0i8.i64(i8*, i8, i64, i1)
declare void @llvm.lifetime.start.p0i8(i64, i8*)
declare i32 @llvm.ctlz.i32(i32)
declare i32 @llvm.ctpop.i32(i64)
define void @f(i8* %p) {
  call void @llvm.memcpy.p0i8.p0i8.i64(i8* %p, i8* %p, i64 1, i32 1, i1 false)
  call void @llvm.memset.p0i8.i64(i8* %p, i8 0, i64 1, i1 false)
  call void @llvm.lifetime.start.p0i8(i64 1, i8* %p)
  call i32 @llvm.ctlz.i32(i32 1)
  ret void
}
;--- arguments that an intrinsic cannot take
declare i32 @llvm.ctlz.i32(i32, i1)
declare void @llvm.lifetime.start.p0(ptr)
define void @f(i1 %c, ptr %p) {
  %n = call i32 @llvm.ctlz.i32(i32 1, i1 %c)
; ^ error[intrinsic-use]: the call '%n' in function 'f' passes the argument 'c' as argument 1 of 'llvm.ctlz.i32'; expected a constant number
  call void @llvm.lifetime.start.p0(ptr %p)
; ^ error[intrinsic-use]: the call in block '%0' of function 'f' passes the argument 'p' as argument 0 of 'llvm.lifetime.start.p0'; expected an alloca itself
  ret void
}
;--- an invoke of an intrinsic
declare void @llvm.trap()
define void @f() personality ptr null {
  invoke void @llvm.trap() to label %done unwind label %pad
; ^ error[intrinsic-use]: the invoke in block '%0' of function 'f' calls 'llvm.trap', which cannot unwind; use call
pad:
  landingpad i8 cleanup
  ret void
done:
  ret void
}
;--- tail calls that cannot be guaranteed
define i32 @late(i32 %x) {
  %y = musttail call i32 @late(i32 %x)
; ^ error[invalid-musttail]: the call '%y' in function 'late' is musttail, but its result is not returned at once; expected a ret of it next
  ret i32 %x
}
define i32 @other_type() {
  %y = musttail call i32 @late(i32 0)
; ^ error[invalid-musttail]: the call '%y' in function 'other_type' is musttail, but its type is i32 (i32); expected its caller's, i32 ()
  ret i32 %y
}
define fastcc i32 @other_convention(i32 %x) {
  %y = musttail call i32 @late(i32 %x)
; ^ error[invalid-musttail]: the call '%y' in function 'other_convention' is musttail, but its calling convention is not its caller's; expected the same
  ret i32 %y
}
define i32 @other_passing(i32 inreg %x) {
  %y = musttail call i32 @late(i32 %x)
; ^ error[invalid-musttail]: the call '%y' in function 'other_passing' is musttail, but argument 0 differs in 'inreg' from its caller's; expected the same
  ret i32 %y
}
;--- innocent: tailcc may change the parameters
define tailcc i32 @f(i32 %x, ptr %next) {
  %y = musttail call tailcc i32 %next()
  ret i32 %y
}
;--- tokens outside intrinsics
declare token @make()
;< error[token-use]: function 'make' takes or returns a token, which is only for intrinsics
define void @f(ptr %callee) {
entry:
  call void %callee(token none)
; ^ error[token-use]: the call in block '%entry' of function 'f' passes a token, which is only for intrinsics
  br label %next
next:
  %t = phi token [ none, %entry ]
; ^ error[token-use]: the phi '%t' in function 'f' chooses between tokens; use a token only where its one source is known
  ret void
}
;--- inline assembly that does not match its call
define void @f(ptr %p) {
  call void asm "", "=*m"(ptr %p)
; ^ error[invalid-call]: the call in block '%0' of function 'f' has no elementtype on argument 0, for '=*m'; add one with the type that it points to
  call void asm "", "r"(ptr elementtype(i8) %p)
; ^ error[invalid-call]: the call in block '%0' of function 'f' has an elementtype on argument 0, for 'r'; that is only for a constraint with '*'
  callbr void asm "", ""() to label %a [label %a]
; ^ error[invalid-call]: the callbr in block '%0' of function 'f' has 0 label constraints and 1 indirect target; expected a '!i' for each indirect target of a callbr
a:
  ret void
}
;--- malformed bundles
define void @f() {
  call void @f() [ "deopt"(), "deopt"() ]
; ^ error[invalid-call]: the call in block '%0' of function 'f' has two 'deopt' bundles; expected one
  call void @f() [ "kcfi"() ]
; ^ error[invalid-call]: the call in block '%0' of function 'f' has 0 inputs in its 'kcfi' bundle; expected 1
  ret void
}
