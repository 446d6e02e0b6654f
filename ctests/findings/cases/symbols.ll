%T = type opaque
$group = comdat any
;--- a declaration in a comdat
@g = external global i32, comdat($group)
;< error[invalid-linkage]: global variable 'g' is in a comdat, which is only for definitions; take it out
;--- common and appending
@a = common global i32 1
;< error[invalid-linkage]: global variable 'a' is common, and does not start as zero; make it weak
@b = common constant i32 0
;< error[invalid-linkage]: global variable 'b' is common, so it cannot be constant or in a comdat; make it weak
@c = appending global i32 0
;< error[invalid-linkage]: global variable 'c' is appending, which is for arrays
;--- DLL storage
@a = dllimport global i32 0
;< error[invalid-linkage]: global variable 'a' is dllimport, but defined here; make it dllexport, or only declare it
@b = hidden dllexport global i32 0
;< error[invalid-linkage]: global variable 'b' is both dllexport and hidden; keep one
;--- innocent: linkages
@a = common global [2 x i32] zeroinitializer
@b = available_externally dllimport global i32 0
@c = extern_weak global %T
@d = linkonce_odr global i32 0, comdat($group)
;--- aliases of what is not defined
@declared = external global i32
@a = alias i32, ptr @declared
;< error[invalid-alias]: alias 'a' stands for global variable 'declared', which is not defined here; expected a definition
@b = alias i8, getelementptr (i8, ptr @declared, i64 1)
;< error[invalid-alias]: alias 'b' stands for global variable 'declared', which is not defined here; expected a definition
@c = alias i32, ptr null
;< error[invalid-alias]: alias 'c' stands for plain data; expected a global, or an address in one
;--- a cycle of aliases
@a = alias i32, ptr @b
;< error[invalid-alias]: alias 'a' leads back to itself; expected a function or a variable
@b = alias i32, ptr @a
;--- an alias of a weak alias
@g = global i32 0
@a = weak alias i32, ptr @g
@b = alias i32, ptr @a
;< error[invalid-alias]: alias 'b' stands for alias 'a', which the linker may replace; name its target instead
;--- innocent: a chain of aliases
@g = weak global i32 0
@a = alias i32, ptr @g
@b = alias i32, ptr @a
;--- resolvers
@a = ifunc void (), ptr @declared
;< error[invalid-alias]: ifunc 'a' is resolved by the function 'declared'; expected a function that is defined here and returns a pointer
@b = ifunc void (), ptr @number
;< error[invalid-alias]: ifunc 'b' is resolved by the function 'number'; expected a function that is defined here and returns a pointer
declare ptr @declared()
define i32 @number() {
  ret i32 0
}
;--- LLVM's own lists
@llvm.global_ctors = global [0 x { i32, ptr, ptr }] zeroinitializer
;< error[reserved-global]: global variable 'llvm.global_ctors' is one of LLVM's lists; give it appending linkage
@llvm.global_dtors = appending global [0 x { i32, ptr }] zeroinitializer
;< error[reserved-global]: global variable 'llvm.global_dtors' has the wrong type; expected an array of { i32, ptr, ptr }
@llvm.used = appending global [1 x ptr] [ptr @0]
;< error[reserved-global]: global variable 'llvm.used' has the wrong content; expected an array of one or more globals that have names
@0 = global i32 0
;--- a global of a scalable type
@g = external global <vscale x 4 x i32>
;< error[unsized-type]: global variable 'g' holds <vscale x 4 x i32>, whose size depends on vscale; expected a fixed size
;--- types without a size
define void @f(ptr %p) {
  %q = getelementptr %T, ptr %p
; ^ error[unsized-type]: the getelementptr '%q' in function 'f' indexes %T, which has no size; give each struct in it a body
  %r = getelementptr { <vscale x 1 x i8> }, ptr %p
; ^ error[unsized-type]: the getelementptr '%r' in function 'f' indexes { <vscale x 1 x i8> }, whose offsets depend on vscale; load it whole
  ret void
}
;--- atomics on the wrong types
define void @f(ptr %p) {
  %a = load atomic i1, ptr %p seq_cst, align 1
; ^ error[invalid-atomic]: the load '%a' in function 'f' is atomic on i1; expected a size of 8 bits or a greater power of two, so widen it
  %b = load atomic { i32 }, ptr %p seq_cst, align 4
; ^ error[invalid-atomic]: the load '%b' in function 'f' is atomic on { i32 }; expected a number, a pointer or a vector of them
  store atomic i24 0, ptr %p seq_cst, align 4
; ^ error[invalid-atomic]: the store in block '%0' of function 'f' is atomic on i24; expected a size of 8 bits or a greater power of two, so widen it
  %c = cmpxchg ptr %p, float 0.0, float 1.0 seq_cst seq_cst
; ^ error[invalid-atomic]: the cmpxchg '%c' in function 'f' is atomic on float; expected an integer or a pointer, so cast it to one
  ret void
}
;--- innocent: atomics
define void @f(ptr %p) {
  %a = load atomic <2 x i32>, ptr %p acquire, align 8
  store atomic double 0.0, ptr %p release, align 8
  %b = cmpxchg ptr %p, ptr null, ptr %p monotonic seq_cst
  %c = atomicrmw fadd ptr %p, <2 x half> zeroinitializer acq_rel
  ret void
}
