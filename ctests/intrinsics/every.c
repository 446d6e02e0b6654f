/*
 * Prints what LLVM-C says of every intrinsic that irmeta knows: its id, its name, and its
 * declaration. Of the overloaded ones it declares a sample, with every way to derive a type.
 */
#include <llvm-c/Core.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

static unsigned lookup(const char *name) { return LLVMLookupIntrinsicID(name, strlen(name)); }

static void require(bool holds, const char *name, const char *what) {
  if (holds)
    return;
  fprintf(stderr, "%s: %s\n", name, what);
  exit(1);
}

static void print_and_dispose(LLVMModuleRef module) {
  char *text = LLVMPrintModuleToString(module);
  fputs(text, stdout);
  LLVMDisposeMessage(text);
  LLVMDisposeModule(module);
}

static LLVMValueRef declare(LLVMModuleRef module, unsigned id, LLVMTypeRef *types, size_t count) {
  LLVMValueRef function = LLVMGetIntrinsicDeclaration(module, id, types, count);
  size_t length;
  const char *name = LLVMGetValueName2(function, &length);
  LLVMTypeRef type = LLVMIntrinsicGetType(LLVMGetModuleContext(module), id, types, count);
  require(LLVMGetIntrinsicID(function) == id, name, "the declaration has another id");
  require(LLVMLookupIntrinsicID(name, length) == id, name, "the name has another id");
  require(LLVMGlobalGetValueType(function) == type, name, "the declaration has another type");
  require(LLVMGetIntrinsicDeclaration(module, id, types, count) == function, name,
          "it was declared twice");
  return function;
}

/* A target's ids count up from that of its first name to that of its last. */
static void print_target(LLVMContextRef context, const char *first, const char *last) {
  LLVMModuleRef module = LLVMModuleCreateWithNameInContext(first, context);
  require(lookup(first) && lookup(last), first, "the target's bounds are not intrinsics");
  for (unsigned id = lookup(first), end = lookup(last); id <= end; id++) {
    size_t length;
    bool overloaded = LLVMIntrinsicIsOverloaded(id);
    /* LLVMIntrinsicGetName is only for those that are not overloaded. */
    char *copy = overloaded ? LLVMIntrinsicCopyOverloadedName2(module, id, NULL, 0, &length) : NULL;
    const char *name = overloaded ? copy : LLVMIntrinsicGetName(id, &length);
    require(strlen(name) == length, name, "the length is wrong");
    require(lookup(name) == id, name, "the name has another id");
    printf("%u %s%s\n", id, name, overloaded ? " (overloaded)" : "");
    if (!overloaded)
      declare(module, id, NULL, 0);
    free(copy);
  }
  print_and_dispose(module);
}

static void print_overloaded(LLVMContextRef context) {
  LLVMTypeRef i1 = LLVMInt1TypeInContext(context), i8 = LLVMInt8TypeInContext(context);
  LLVMTypeRef i32 = LLVMInt32TypeInContext(context), i64 = LLVMInt64TypeInContext(context);
  LLVMTypeRef i128 = LLVMInt128TypeInContext(context);
  LLVMTypeRef f32 = LLVMFloatTypeInContext(context), f64 = LLVMDoubleTypeInContext(context);
  LLVMTypeRef p0 = LLVMPointerTypeInContext(context, 0), p3 = LLVMPointerTypeInContext(context, 3);
  LLVMTypeRef v4i32 = LLVMVectorType(i32, 4), v4f32 = LLVMVectorType(f32, 4);
  LLVMTypeRef nxv4i32 = LLVMScalableVectorType(i32, 4), nxv4f32 = LLVMScalableVectorType(f32, 4);
  LLVMTypeRef fields[] = {i32, LLVMArrayType2(p3, 2)};
  unsigned numbers[] = {3, 7};
  LLVMTypeRef unnamed[] = {LLVMStructCreateNamed(context, ""), LLVMStructCreateNamed(context, "")};
  LLVMTypeRef named = LLVMStructCreateNamed(context, "a pair");
  LLVMStructSetBody(unnamed[0], fields, 1, false);
  LLVMStructSetBody(unnamed[1], fields, 2, false);
  LLVMStructSetBody(named, fields, 2, false);

  struct {
    const char *name;
    LLVMTypeRef types[4];
  } samples[] = {
      {"llvm.memcpy", {p0, p3, i64}},
      {"llvm.memcpy.inline", {p0, p0, i32}},
      {"llvm.memmove", {p0, p0, i64}},
      {"llvm.memset", {p3, i32}},
      {"llvm.lifetime.start", {p0}},
      {"llvm.va_start", {p0}},
      {"llvm.stacksave", {p3}},
      {"llvm.threadlocal.address", {p0}},
      {"llvm.objectsize", {i64, p0}},
      {"llvm.expect", {i1}},
      {"llvm.ctlz", {LLVMIntTypeInContext(context, 37)}},
      {"llvm.fshl", {v4i32}},
      {"llvm.sadd.with.overflow", {i32}},
      {"llvm.umul.with.overflow", {nxv4i32}},
      {"llvm.scmp", {i8, i32}},
      {"llvm.scmp", {LLVMIntTypeInContext(context, 2), i32}},
      {"llvm.ucmp", {i128, i64}},
      {"llvm.ucmp", {v4i32, v4i32}},
      {"llvm.sqrt", {LLVMHalfTypeInContext(context)}},
      {"llvm.sqrt", {LLVMBFloatTypeInContext(context)}},
      {"llvm.sqrt", {LLVMX86FP80TypeInContext(context)}},
      {"llvm.sqrt", {LLVMFP128TypeInContext(context)}},
      {"llvm.sqrt", {LLVMPPCFP128TypeInContext(context)}},
      {"llvm.powi", {f64, i32}},
      {"llvm.frexp", {v4f32, v4i32}},
      {"llvm.fptosi.sat", {i8, f32}},
      {"llvm.is.fpclass", {v4f32}},
      {"llvm.experimental.constrained.fadd", {f64}},
      {"llvm.experimental.deoptimize", {LLVMVoidTypeInContext(context)}},
      {"llvm.experimental.gc.statepoint", {p0}},
      {"llvm.masked.load", {v4f32, p0}},
      {"llvm.masked.gather", {v4i32, LLVMVectorType(p3, 4)}},
      {"llvm.masked.scatter", {nxv4f32, LLVMScalableVectorType(p0, 4)}},
      {"llvm.vector.reduce.fadd", {v4f32}},
      {"llvm.vector.interleave2", {nxv4i32}},
      {"llvm.vector.deinterleave3", {LLVMVectorType(i8, 12)}},
      {"llvm.is.constant", {LLVMStructTypeInContext(context, fields, 2, false)}},
      {"llvm.is.constant", {named}},
      {"llvm.is.constant", {unnamed[0]}},
      {"llvm.is.constant", {unnamed[1]}},
      {"llvm.is.constant", {LLVMTargetExtTypeInContext(context, "made.up", fields, 2, numbers, 2)}},
      {"llvm.aarch64.neon.addhn", {v4i32}},
      {"llvm.aarch64.neon.smull", {v4i32}},
      {"llvm.aarch64.neon.ld2", {v4f32, p0}},
      {"llvm.aarch64.sve.sdot", {nxv4i32}},
      {"llvm.aarch64.sve.fmlalb", {nxv4f32}},
      {"llvm.aarch64.sve.tbl", {nxv4f32}},
      {"llvm.wasm.memory.grow", {i32}},
      {"llvm.wasm.trunc.saturate.signed", {i64, f64}},
  };

  LLVMModuleRef module = LLVMModuleCreateWithNameInContext("overloaded", context);
  for (size_t i = 0; i < COUNT(samples); i++) {
    size_t count = 0, length;
    while (samples[i].types[count])
      count++;
    unsigned id = lookup(samples[i].name);
    require(id && LLVMIntrinsicIsOverloaded(id), samples[i].name, "it is not overloaded");
    declare(module, id, samples[i].types, count);
    char *name = LLVMIntrinsicCopyOverloadedName2(module, id, samples[i].types, count, &length);
    printf("%s %zu\n", name, length);
    free(name);
  }
  print_and_dispose(module);
}

static void print_lookups(void) {
  static const char *const names[] = {
      "llvm.",           "llvm.x86",          "llvm.x86.",        "llvm.x86.none",
      "llvm.trap.i32",   "llvm.tra",          "llvm.sin.",        "llvm.sinh.f32",
      "llvm.sin.any.th", "llvm.sinus",        "llvm..sin",        "llvm.memcpy.",
      "llvm.memcpy.in",  "llvm.memcpy.inlay", "llvm.memcpy.p0i8", "llvm.memcpy.element.p0",
  };
  for (size_t i = 0; i < COUNT(names); i++)
    printf("%s is %u\n", names[i], lookup(names[i]));
  printf("the start of a longer string is %u\n", LLVMLookupIntrinsicID("llvm.trapeze", 9));
}

int main(void) {
  LLVMContextRef context = LLVMContextCreate();
  print_target(context, "llvm.abs", "llvm.xray.typedevent");
  print_target(context, "llvm.aarch64.addg", "llvm.aarch64.udiv");
  print_target(context, "llvm.wasm.alltrue", "llvm.wasm.trunc.unsigned");
  print_target(context, "llvm.x86.aadd32", "llvm.x86.xtest");
  print_overloaded(context);
  print_lookups();
  LLVMContextDispose(context);
  return 0;
}
