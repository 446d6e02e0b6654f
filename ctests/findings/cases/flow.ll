declare i32 @get()
declare i32 @personality(...)
;--- a block that runs on into the next
define i32 @f(i32 %x) {
entry:
;< error[missing-terminator]: block '%entry' of function 'f' ends in 'add', and does not run on into the next block; end it with a terminator such as br, ret or unreachable
  %y = add i32 %x, 1
done:
  %z = phi i32 [ %y, %entry ]
  ret i32 %z
}
;--- an empty block
define void @f() {
  br label %1
1:
;< error[missing-terminator]: block '%1' of function 'f' is empty; end it with a terminator such as br, ret or unreachable, or delete it
}
;--- innocent: code after a terminator starts a block of its own in a file
define void @f() {
  ret void
  ret void
}
;--- returns of the wrong types
define i32 @f() {
  ret void
; ^ error[return-type]: the ret in block '%0' of function 'f' returns void; expected i32, as the function's type says
}
define void @g() {
  ret i32 0
; ^ error[return-type]: the ret in block '%0' of function 'g' returns i32; expected void, as the function's type says
}
define i64 @h() {
  ret i32 0
; ^ error[return-type]: the ret in block '%0' of function 'h' returns i32; expected i64, as the function's type says
}
;--- a loop at the first block
define void @f() {
top:
  br label %top
; ^ error[branch-to-entry]: the br in block '%top' of function 'f' branches to '%top', the function's first block; start the function with a block that only branches to it
}
;--- the address of the first block
@address = global ptr blockaddress(@f, %top)
define void @f() {
top:
;< error[branch-to-entry]: block '%top' of function 'f' is the first, so its address cannot be used; start the function with a block that only branches to it
  ret void
}
;--- a phi after other code
define i32 @f() {
entry:
  br label %next
next:
  %x = call i32 @get()
  %y = phi i32 [ 0, %entry ]
; ^ error[misplaced-phi]: the phi '%y' in function 'f' comes after 'call'; move it to the start of block '%next'
  ret i32 %y
}
;--- phis that do not match the branches
define void @f(i1 %c) {
entry:
  br i1 %c, label %then, label %done
then:
  br label %done
done:
  %lacking = phi i32 [ 1, %then ]
; ^ error[phi-entries]: the phi '%lacking' in function 'f' has no value for block '%entry', which branches to '%done'; add an entry for it
  %stray = phi i32 [ 0, %entry ], [ 1, %then ], [ 2, %done ]
; ^ error[phi-entries]: the phi '%stray' in function 'f' has a value for block '%done', which does not branch to '%done'; name the block that the branch is in, or leave the entry out
  %twice = phi i32 [ 0, %entry ], [ 1, %then ], [ 1, %then ]
; ^ error[phi-entries]: the phi '%twice' in function 'f' names block '%then' 2 times, and that has 1 edge to '%done'; expected an entry for each edge
  ret void
}
;--- two edges from one block
define void @f(i32 %x) {
entry:
  switch i32 %x, label %done [ i32 1, label %done ]
done:
  %once = phi i32 [ 0, %entry ]
; ^ error[phi-entries]: the phi '%once' in function 'f' names block '%entry' 1 time, and that has 2 edges to '%done'; expected an entry for each edge
  %differing = phi i32 [ 0, %entry ], [ 1, %entry ]
; ^ error[phi-entries]: the phi '%differing' in function 'f' has two different values for block '%entry'; expected one
  ret void
}
;--- innocent: an entry for each edge, and a phi that uses itself
define void @f(i32 %x) {
entry:
  switch i32 %x, label %loop [ i32 1, label %loop ]
loop:
  %n = phi i32 [ 0, %entry ], [ %n, %loop ], [ 0, %entry ]
  br label %loop
}
;--- a value from one arm of a branch
define i32 @f(i1 %c) {
entry:
  br i1 %c, label %then, label %done
then:
  %x = call i32 @get()
  br label %done
done:
  %y = phi i32 [ %x, %entry ], [ %x, %then ]
; ^ error[undominated-use]: the phi '%y' in function 'f' uses '%x' for block '%entry', but that can be reached without passing block '%then', which computes it; compute it earlier, or pass it through a phi or an alloca
  ret i32 %x
; ^ error[undominated-use]: the ret in block '%done' of function 'f' uses '%x', but that can be reached without passing block '%then', which computes it; compute it earlier, or pass it through a phi or an alloca
}
;--- uses ahead of their definitions
define void @f() {
  %1 = add i32 %2, 1
; ^ error[undominated-use]: the add '%1' in function 'f' uses '%2' before it is computed; put that first
  %2 = add i32 %2, 1
; ^ error[undominated-use]: the add '%2' in function 'f' uses its own result, which only a phi can
  ret void
}
;--- a loop with two ways in
define void @f(i1 %c) {
  br i1 %c, label %a, label %b
a:
  %x = call i32 @get()
  br label %b
b:
  %y = add i32 %x, 1
; ^ error[undominated-use]: the add '%y' in function 'f' uses '%x', but that can be reached without passing block '%a', which computes it; compute it earlier, or pass it through a phi or an alloca
  br label %a
}
;--- a value from code that cannot be reached
define i32 @f() {
  br label %done
dead:
  %x = call i32 @get()
  br label %done
done:
  ret i32 %x
; ^ error[undominated-use]: the ret in block '%done' of function 'f' uses '%x', but that can be reached without passing block '%dead', which computes it; compute it earlier, or pass it through a phi or an alloca
}
;--- innocent: code that cannot be reached may use anything
define i32 @f() {
entry:
  br label %done
dead:
  %x = add i32 %x, %y
  br label %done
done:
  %y = phi i32 [ 0, %entry ], [ %y, %dead ]
  ret i32 %y
}
;--- innocent: a definition further down that is passed first
define i32 @f() {
  br label %first
second:
  ret i32 %x
first:
  %x = call i32 @get()
  br label %second
}
;--- the result of an invoke that may have unwound
define i32 @f() personality ptr @personality {
entry:
  %x = invoke i32 @get() to label %done unwind label %pad
pad:
  landingpad i8 cleanup
  br label %done
done:
  ret i32 %x
; ^ error[undominated-use]: the ret in block '%done' of function 'f' uses '%x', but that can be reached without the invoke in block '%entry' having returned; give the invoke a block of its own to return to
}
;--- innocent: the result of an invoke on its normal edge, and in a loop after it
define i32 @f() personality ptr @personality {
entry:
  %x = invoke i32 @get() to label %join unwind label %pad
pad:
  landingpad i8 cleanup
  br label %join
join:
  %y = phi i32 [ %x, %entry ], [ 0, %pad ]
  %z = invoke i32 @get() to label %loop unwind label %last
loop:
  %sum = add i32 %y, %z
  br label %loop
last:
  landingpad i8 cleanup
  ret i32 0
}
;--- a case twice
define void @f(i8 %x) {
  switch i8 %x, label %1 [ i8 -1, label %1  i8 255, label %1 ]
; ^ error[duplicate-case]: the switch in block '%0' of function 'f' has case -1 twice; expected each number once
1:
  ret void
}
;--- unknown syntax: a new terminator leaves the paths unjudged
define i32 @f() {
entry:
  leap label %next
; ^ warning[unknown-syntax]: this is in syntax that irmeta does not know (expected an instruction, found 'leap'), so it passes through unchecked
next:
  %x = phi i32 [ 0, %entry ]
  ret i32 %x
}
;--- mistakes that LLVM's reader refuses hide the other findings about their function's code
define i64 @f(i32 %x) {
  %y = add i64 %x, 1
;              ^ error[unreadable-code]: '%x' is given the type i64 here, and has the type i32 elsewhere
  ret void
}
define i32 @g() {
  ret i32 %missing
;         ^ error[unreadable-code]: the function does not define '%missing'
}
