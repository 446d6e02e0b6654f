declare void @g()
declare i32 @p(...)
;--- no personality
define void @f() {
;< error[exception-handling]: function 'f' handles exceptions and has no personality; give it its runtime's (2 times)
  invoke void @g() to label %done unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
done:
  ret void
}
;--- a personality on a declaration
declare void @f() personality ptr @p
;< error[exception-handling]: function 'f' has a personality but no body; leave it out
;--- unwinding to a plain block
define void @f() personality ptr @p {
  invoke void @g() to label %done unwind label %done
; ^ error[exception-handling]: the invoke in block '%0' of function 'f' unwinds to block '%done'; start that with a landingpad or a catchswitch or a cleanuppad
done:
  ret void
}
;--- a branch to a landing pad
define void @f() personality ptr @p {
  br label %pad
; ^ error[exception-handling]: the br in block '%0' of function 'f' leads to block '%pad', whose landingpad is only reached by unwinding
pad:
  %e = landingpad i8 cleanup
  ret void
}
;--- landing pads out of place
define void @f() personality ptr @p {
  %first = landingpad i8 cleanup
; ^ error[exception-handling]: the landingpad '%first' in function 'f' is in the first block; move it to a block that is unwound to
  ret void
late:
  call void @g()
  %second = landingpad i8 cleanup
; ^ error[exception-handling]: the landingpad '%second' in function 'f' does not start block '%late'; only phis may come before it
  ret void
}
;--- malformed landing pads
define void @f() personality ptr @p {
  ret void
a:
  %bare = landingpad { ptr, i32 }
; ^ error[exception-handling]: the landingpad '%bare' in function 'f' catches nothing; add a clause, or make it a cleanup
  resume ptr null
; ^ error[exception-handling]: the resume in block '%a' of function 'f' has an exception of type ptr; expected { ptr, i32 }, as the function's first landingpad has
b:
  %number = landingpad { ptr, i32 } catch i32 1
; ^ error[exception-handling]: the landingpad '%number' in function 'f' has a clause of type i32; expected a pointer to catch, or an array of them
  ret void
}
;--- innocent: funclets
define void @f() personality ptr @p {
  invoke void @g() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler] unwind label %cleanup
handler:
  %catch = catchpad within %switch [ptr null]
  call void @g() [ "funclet"(token %catch) ]
  catchret from %catch to label %done
cleanup:
  %clean = cleanuppad within none []
  cleanupret from %clean unwind to caller
done:
  ret void
}
;--- a handler that is no catchpad
define void @f() personality ptr @p {
  invoke void @g() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %done] unwind to caller
; ^ error[exception-handling]: the catchswitch '%switch' in function 'f' has block '%done' as a handler; start that with a catchpad
done:
  ret void
}
;--- returning from the wrong kind of pad
define void @f() personality ptr @p {
  invoke void @g() to label %done unwind label %cleanup
cleanup:
  %clean = cleanuppad within none []
  call void @g() [ "funclet"(token none) ]
; ^ error[exception-handling]: the call in block '%cleanup' of function 'f' names a constant of type token as its pad; expected a catchpad or a cleanuppad
  catchret from %clean to label %done
; ^ error[exception-handling]: the catchret in block '%cleanup' of function 'f' names the cleanuppad instruction 'clean' as its pad; expected a catchpad
done:
  ret void
}
;--- a catchpad outside a catchswitch
define void @f() personality ptr @p {
  invoke void @g() to label %done unwind label %cleanup
cleanup:
  %clean = cleanuppad within none []
  br label %handler
; ^ error[exception-handling]: the br in block '%cleanup' of function 'f' leads to block '%handler', whose catchpad is only reached as a handler of its own catchswitch
handler:
  %catch = catchpad within %clean []
; ^ error[exception-handling]: the catchpad '%catch' in function 'f' names the cleanuppad instruction 'clean' as its pad; expected a catchswitch
  unreachable
done:
  ret void
}
