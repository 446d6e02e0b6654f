/* The ids, names, signatures and attributes of intrinsics. */
#include "support.h"

static unsigned id_of(const char *name) { return LLVMLookupIntrinsicID(name, strlen(name)); }

/* Ids follow the order of names within a target. Declares each that takes no types. */
static void declare_range(const char *first, const char *last) {
  SHOW(id_of(first));
  SHOW(id_of(last));
  for (unsigned id = id_of(first); id && id <= id_of(last); id++) {
    if (LLVMIntrinsicIsOverloaded(id)) {
      printf("%u is overloaded\n", id);
      continue;
    }
    size_t length;
    const char *name = LLVMIntrinsicGetName(id, &length);
    LLVMValueRef function = LLVMGetIntrinsicDeclaration(module, id, NULL, 0);
    printf("%.*s: %u %u %d\n", (int)length, name, LLVMLookupIntrinsicID(name, length),
           LLVMGetIntrinsicID(function),
           LLVMIntrinsicGetType(context, id, NULL, 0) == LLVMGlobalGetValueType(function));
  }
  SHOW_MODULE();
}

static void common_intrinsics(void) { declare_range("llvm.abs", "llvm.xray.typedevent"); }

static void aarch64_intrinsics(void) { declare_range("llvm.aarch64.addg", "llvm.aarch64.udiv"); }

static void webassembly_intrinsics(void) {
  declare_range("llvm.wasm.alltrue", "llvm.wasm.trunc.unsigned");
}

static void x86_intrinsics(void) { declare_range("llvm.x86.aadd32", "llvm.x86.xtest"); }

static void overload(const char *name, LLVMTypeRef *types, size_t count) {
  unsigned id = id_of(name);
  size_t length;
  char *full = LLVMIntrinsicCopyOverloadedName2(module, id, types, count, &length);
  print_bytes(full, length);
  SHOW(id);
  SHOW(id_of(full));
  LLVMDisposeMessage(full);
  full = LLVMIntrinsicCopyOverloadedName(id, types, count, &length);
  print_bytes(full, length);
  SHOW(LLVMIntrinsicGetType(context, id, types, count));
  LLVMValueRef function = LLVMGetIntrinsicDeclaration(module, id, types, count);
  SHOW(function == LLVMGetNamedFunction(module, full));
  SHOW(function == LLVMGetIntrinsicDeclaration(module, id, types, count));
  LLVMDisposeMessage(full);
}

static void overloaded_intrinsics(void) {
  LLVMTypeRef far = LLVMPointerTypeInContext(context, 1), lanes = LLVMVectorType(i32, 4),
              reals = LLVMVectorType(f32, 4), scalable = LLVMScalableVectorType(i64, 2);
  const char *on_integers[] = {
      "llvm.abs",    "llvm.ctpop",      "llvm.ctlz",     "llvm.bswap",
      "llvm.fshl",   "llvm.smax",       "llvm.uadd.sat", "llvm.smul.with.overflow",
      "llvm.expect", "llvm.is.constant"};
  const char *on_reals[] = {"llvm.sqrt",       "llvm.fma",    "llvm.copysign",
                            "llvm.is.fpclass", "llvm.sincos", "llvm.experimental.constrained.fadd"};
  const char *on_pointers[] = {"llvm.lifetime.start", "llvm.va_start", "llvm.va_copy",
                               "llvm.stacksave",      "llvm.prefetch", "llvm.threadlocal.address"};
  for (size_t i = 0; i < COUNT(on_integers); i++) {
    overload(on_integers[i], TYPES(i64));
    overload(on_integers[i], TYPES(lanes));
  }
  for (size_t i = 0; i < COUNT(on_reals); i++) {
    overload(on_reals[i], TYPES(f64));
    overload(on_reals[i], TYPES(reals));
  }
  for (size_t i = 0; i < COUNT(on_pointers); i++)
    overload(on_pointers[i], TYPES(ptr));
  overload("llvm.memcpy", TYPES(ptr, far, i64));
  overload("llvm.memcpy.inline", TYPES(ptr, ptr, i32));
  overload("llvm.objectsize", TYPES(i64, ptr));
  overload("llvm.powi", TYPES(f32, i32));
  overload("llvm.frexp", TYPES(f64, i32));
  overload("llvm.fptosi.sat", TYPES(lanes, reals));
  overload("llvm.masked.load", TYPES(reals, ptr));
  overload("llvm.masked.gather", TYPES(lanes, LLVMVectorType(ptr, 4)));
  overload("llvm.vector.reduce.add", TYPES(scalable));
  overload("llvm.vector.interleave2", TYPES(lanes));
  overload("llvm.vp.add", TYPES(scalable));
  overload("llvm.aarch64.neon.smull", TYPES(lanes));
  overload("llvm.aarch64.neon.addhn", TYPES(lanes));
  overload("llvm.aarch64.sve.sdot", TYPES(scalable));
  overload("llvm.wasm.memory.grow", TYPES(i32));
  as_built_and_as_read(NULL);
}

static void mangled_types(void) {
  LLVMTypeRef record = LLVMStructCreateNamed(context, "a.b");
  LLVMStructSetBody(record, TYPES(i8), 0);
  LLVMTypeRef types[] = {LLVMHalfTypeInContext(context),
                         LLVMBFloatTypeInContext(context),
                         LLVMX86FP80TypeInContext(context),
                         LLVMFP128TypeInContext(context),
                         LLVMPPCFP128TypeInContext(context),
                         record,
                         LLVMArrayType2(record, 3),
                         LLVMStructTypeInContext(context, TYPES(i1, ptr), 0),
                         LLVMTargetExtTypeInContext(context, "t", TYPES(f32), LIST(unsigned, 4))};
  for (size_t i = 0; i < COUNT(types); i++)
    overload("llvm.is.constant", &types[i], 1);
  SHOW_MODULE();
}

static void intrinsics_by_name(void) {
  const char *names[] = {"",
                         "llvm.",
                         "trap",
                         "llvm.tra",
                         "llvm.trap",
                         "llvm.trap.i32",
                         "llvm.memcpy.p0",
                         "llvm.memcpyx",
                         "llvm.memcpy.inline.p0.p0.i8"};
  for (size_t i = 0; i < COUNT(names); i++)
    SHOW(id_of(names[i]));
  SHOW(LLVMGetIntrinsicID(declare("llvm.trap", void_type, NULL, 0)));
  SHOW(LLVMGetIntrinsicID(declare("llvm.ctpop.i32", i32, TYPES(i32))));
  SHOW(LLVMGetIntrinsicID(declare("llvm.made.up", i32, NULL, 0)));
  SHOW(LLVMGetIntrinsicID(int32(0)));
  LLVMValueRef renamed = declare("plain", void_type, NULL, 0);
  LLVMSetValueName2(renamed, TEXT("llvm.debugtrap"));
  SHOW(LLVMGetIntrinsicID(renamed));
  SHOW_MODULE();
}

const struct section intrinsic_sections[] = {
    SECTION(common_intrinsics),      SECTION(aarch64_intrinsics),
    SECTION(webassembly_intrinsics), SECTION(x86_intrinsics),
    SECTION(overloaded_intrinsics),  SECTION(mangled_types),
    SECTION(intrinsics_by_name),     END_OF_SECTIONS,
};
