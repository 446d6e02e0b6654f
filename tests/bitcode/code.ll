; Each record of code and of globals that LLVM 16 to 23 share, with each of its optional parts.
source_filename = "code.c"
target triple = "wasm32-unknown-unknown"

module asm "first"
module asm "second"

%List = type { i32, ptr }
%Packed = type <{ i8, %List }>
%Hidden = type opaque
%0 = type { i1 }

$group = comdat largest
$small = comdat any

@small = linkonce_odr constant i8 -128, comdat, align 1
@0 = private unnamed_addr constant [4 x i8] c"abc\00"
@"odd name\FF" = internal global [3 x i8] c"\00\80\FF", section "data", partition "part", align 4096
@wide = hidden global { i64, i65, i128 } { i64 -9223372036854775808, i65 -1, i128 18446744073709551616 }
@floats = protected global { half, bfloat, float, double } { half 0xH3C00, bfloat 0xRFF80, float 5.000000e-01, double 0x7FF8000000000001 }
@long = global { x86_fp80, fp128, ppc_fp128 } { x86_fp80 0xK3FFBCCCCCCCCCCCCCCCD, fp128 0xL00000000000000013FFF000000000000, ppc_fp128 0xM3FF00000000000003C90000000000000 }
@data = weak global { [2 x i16], <2 x float>, [1 x i64] } { [2 x i16] [i16 -1, i16 2], <2 x float> <float 1.000000e+00, float 2.000000e+00>, [1 x i64] [i64 -2] }
@cycle = dso_local global %List { i32 1, ptr getelementptr inbounds (%Packed, ptr @packed, i32 0, i32 1) }, comdat($group)
@packed = thread_local(initialexec) local_unnamed_addr global %Packed <{ i8 undef, %List poison }>
@far = addrspace(3) externally_initialized global %0 zeroinitializer, no_sanitize_address #3
@hidden = external dllimport global %Hidden
@common = common global i32 0
@folded = global [2 x i32] [i32 sub (i32 ptrtoint (ptr @small to i32), i32 ptrtoint (ptr @wide to i32)), i32 add nuw (i32 ptrtoint (ptr dso_local_equivalent @flow to i32), i32 4)]
@addresses = appending global [4 x ptr] [ptr blockaddress(@flow, %far), ptr no_cfi @flow, ptr addrspacecast (ptr addrspace(3) @far to ptr), ptr inttoptr (i32 8 to ptr)]

@other = weak_odr hidden unnamed_addr alias i8, getelementptr (i8, ptr @wide, i32 1)

@chosen = internal ifunc void (), ptr @resolver

declare extern_weak i32 @personality(...)

declare coldcc zeroext i8 @attributes(ptr byval(%List) align 8, ptr noalias nocapture readonly dereferenceable_or_null(16), i32 signext) #0

declare void @variadic(i32, ...) gc "shadow-stack"

define internal ptr @resolver() #1 section "text" align 16 prefix i32 1 prologue i8 2 !own !0 {
  ret ptr null
}

define i32 @integers(i32 %a, i32 %0) {
  %b = add nuw nsw i32 %a, %0
  %2 = sdiv exact i32 %b, -7
  %3 = shl nsw i32 %2, 2
  %4 = xor i32 %3, %a
  %c = icmp sle i32 %4, 0
  %d = select i1 %c, i32 %a, i32 %4, !own !1
  %e = sext i32 %d to i64
  %f = freeze i64 %e
  %g = trunc i64 %f to i32
  ret i32 %g
}

define <2 x float> @vectors(<2 x float> %v, <vscale x 4 x i1> %mask, float %x) {
  %a = fneg nnan float %x
  %b = fmul fast float %a, %x
  %c = fcmp ninf nsz ult float %b, 0.000000e+00
  %d = select arcp contract i1 %c, float %a, float %b
  %e = insertelement <2 x float> %v, float %d, i8 1
  %f = shufflevector <2 x float> %e, <2 x float> %v, <3 x i32> <i32 3, i32 0, i32 1>
  %g = extractelement <3 x float> %f, i64 2
  %h = insertvalue { i8, [2 x float] } poison, float %g, 1, 0
  %i = extractvalue { i8, [2 x float] } %h, 1
  %j = fptoui <2 x float> %e to <2 x i8>
  %k = and <vscale x 4 x i1> %mask, zeroinitializer
  ret <2 x float> %e
}

define void @memory(ptr %p, i16 %n, target("own", i8, 3) %t) {
  %a = alloca %List, align 8
  %b = alloca inalloca i8, i16 %n, align 4294967296
  %c = alloca swifterror ptr, align 4
  %d = alloca i8, align 1, addrspace(5)
  %e = getelementptr inbounds %List, ptr %a, i16 %n, i32 1
  %f = getelementptr i8, ptr %p, <2 x i32> <i32 0, i32 1>
  %g = load volatile i32, ptr %e, align 2
  store i32 %g, ptr %p, align 4
  %h = load atomic i32, ptr %p syncscope("singlethread") acquire, align 4
  store atomic volatile i32 %h, ptr %p syncscope("own") release, align 4
  %i = cmpxchg weak volatile ptr %p, i32 %g, i32 %h acq_rel monotonic, align 8
  %j = atomicrmw umax ptr %p, i32 1 seq_cst, align 4
  fence syncscope("own") acq_rel
  %k = va_arg ptr %p, double
  ret void
}

define i32 @flow(i32 %x, ptr %p) {
entry:
  br label %later

earlier:
  %used = add i32 %defined, %defined
  switch i32 %used, label %far [
    i32 -1, label %later
    i32 7, label %0
  ]

later:
  %defined = phi i32 [ %x, %entry ], [ %used, %earlier ]
  %done = icmp eq i32 %defined, 0
  br i1 %done, label %0, label %earlier

0:
  indirectbr ptr %p, [label %far]

far:
  callbr void asm sideeffect "jump", "!i"()
          to label %1 [label %end]

1:
  unreachable

end:
  ret i32 %x
}

define float @calls(ptr %p) {
  %a = tail call coldcc zeroext i8 @attributes(ptr byval(%List) align 8 %p, ptr nonnull %p, i32 signext 1) #2
  notail call void (i32, ...) @variadic(i32 1, i8 %a, ptr @0) [ "deopt"(i8 %a), "own"() ]
  %b = call i32 asm alignstack inteldialect "op $0", "=r,r"(i8 %a)
  %c = call nnan afn float %p()
  %d = musttail call float @calls(ptr %p)
  ret float %d
}

define void @landing() personality ptr @personality {
  invoke fastcc void @landing()
          to label %1 unwind label %2

1:
  ret void

2:
  %3 = landingpad { ptr, i32 }
          cleanup
          catch ptr @small
          filter [1 x ptr] [ptr @wide]
  resume { ptr, i32 } %3
}

define void @funclets() personality ptr @personality {
entry:
  invoke void @landing()
          to label %done unwind label %dispatch

dispatch:
  %switch = catchswitch within none [label %handler] unwind label %cleanup

handler:
  %catch = catchpad within %switch [ptr @small, i32 0]
  catchret from %catch to label %done

cleanup:
  %pad = cleanuppad within none []
  call void @landing() [ "funclet"(token %pad) ]
  cleanupret from %pad unwind to caller

done:
  ret void
}

attributes #0 = { nounwind allockind("alloc,zeroed") allocsize(2) memory(argmem: read) uwtable(sync) }
attributes #1 = { noinline alignstack=16 vscale_range(1,4) "flag" "key"="value" }
attributes #2 = { cold }
attributes #3 = { "data-section"="own" }

!own = !{!0, !2}
!empty = !{}

!0 = distinct !{!0, !1}
!1 = !{!"text\00", !"", null, i64 -1, ptr @small, !2}
!2 = !{!1}
