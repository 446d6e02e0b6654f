/* Sizes, alignments and offsets under many data layouts. */
#include "support.h"

static const char *const layouts[] = {
    "",
    "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
    "e-m:e-p:32:32-i128:128-f64:32:64-f80:32-n8:16:32-S128",
    "E-m:e-i1:8:16-i8:8:16-i64:64-f128:64-v128:64-a:8:16-n32:64",
    "e-P1-p:16:8-i8:8-i16:8-i32:8-i64:8-f32:8-f64:8-n8:16-a:8",
    "e-p:64:64-p1:160:256:256:32-i24:64-v96:128-v24:32-a:64:128",
    "e-p:20:32-p1:8:8-f16:32",
};

static void show_type(LLVMTargetDataRef layout, LLVMTypeRef type) {
  print_type(type);
  printf("  %llu bits, %llu stored, %llu apart; aligned to %u, %u, %u\n",
         LLVMSizeOfTypeInBits(layout, type), LLVMStoreSizeOfType(layout, type),
         LLVMABISizeOfType(layout, type), LLVMABIAlignmentOfType(layout, type),
         LLVMCallFrameAlignmentOfType(layout, type), LLVMPreferredAlignmentOfType(layout, type));
  unsigned count =
      LLVMGetTypeKind(type) == LLVMStructTypeKind ? LLVMCountStructElementTypes(type) : 0;
  for (unsigned i = 0; i < count; i++) {
    unsigned long long offset = LLVMOffsetOfElement(layout, type, i);
    printf("  at %llu: %u, then %u\n", offset, LLVMElementAtOffset(layout, type, offset),
           LLVMElementAtOffset(layout, type, offset + 1));
  }
}

static void sizes_of_types(void) {
  LLVMTypeRef i17 = LLVMIntTypeInContext(context, 17), f80 = LLVMX86FP80TypeInContext(context);
  LLVMTypeRef far = LLVMPointerTypeInContext(context, 1), none = LLVMArrayType2(i64, 0);
  LLVMTypeRef packed = LLVMStructTypeInContext(context, TYPES(i8, i64, i17), true);
  LLVMTypeRef inner = LLVMStructCreateNamed(context, "inner");
  LLVMStructSetBody(inner, TYPES(i8, f64, i8), false);
  LLVMTypeRef types[] = {
      i1,
      i8,
      i17,
      i64,
      LLVMIntTypeInContext(context, 200),
      LLVMHalfTypeInContext(context),
      f64,
      f80,
      LLVMFP128TypeInContext(context),
      LLVMX86AMXTypeInContext(context),
      ptr,
      far,
      LLVMVectorType(i1, 9),
      LLVMVectorType(i8, 3),
      LLVMVectorType(f32, 3),
      LLVMVectorType(far, 2),
      LLVMArrayType2(i17, 3),
      LLVMArrayType2(f80, 2),
      LLVMArrayType2(inner, 3),
      packed,
      inner,
      LLVMStructTypeInContext(context, NULL, 0, false),
      LLVMStructTypeInContext(context, TYPES(i8), false),
      LLVMStructTypeInContext(context, TYPES(i1, packed, none, none, inner, far, f80), false),
      LLVMStructTypeInContext(context, TYPES(i8, inner), true),
      LLVMTargetExtTypeInContext(context, "spirv.Event", NULL, 0, NULL, 0),
  };
  for (size_t i = 0; i < COUNT(layouts); i++) {
    LLVMTargetDataRef layout = LLVMCreateTargetData(layouts[i]);
    print_message(LLVMCopyStringRepOfTargetData(layout));
    SHOW(LLVMByteOrder(layout));
    SHOW(LLVMPointerSize(layout));
    SHOW(LLVMPointerSizeForAS(layout, 1));
    SHOW(LLVMIntPtrTypeInContext(context, layout));
    SHOW(LLVMIntPtrTypeForASInContext(context, layout, 1));
    SHOW(LLVMIntPtrType(layout));
    SHOW(LLVMIntPtrTypeForAS(layout, 7));
    for (size_t j = 0; j < COUNT(types); j++)
      show_type(layout, types[j]);
    LLVMDisposeTargetData(layout);
  }
}

static void alignments_of_variables(void) {
  read_module("@small = global i64 0\n"
              "@large = global [17 x i8] zeroinitializer\n"
              "@declared = external global [17 x i8]\n"
              "@less = global i64 0, align 1\n"
              "@more = global i64 0, align 32\n"
              "@placed = global i64 0, section \"s\", align 1\n");
  EACH(LLVMValueRef, variable, Global, module)
  SHOW(LLVMPreferredAlignmentOfGlobal(LLVMGetModuleDataLayout(module), variable));
}

static void layout_of_a_module(void) {
  LLVMTargetDataRef own = LLVMGetModuleDataLayout(module),
                    other = LLVMCreateTargetData("E-p:16:16");
  SHOW(LLVMPointerSize(own));
  LLVMSetModuleDataLayout(module, other);
  LLVMDisposeTargetData(other);
  SHOW(LLVMPointerSize(own));
  SHOW(LLVMGetDataLayoutStr(module));
  /* Nothing makes its first argument, so no call is valid. */
  void (*volatile uncallable)(LLVMTargetLibraryInfoRef, LLVMPassManagerRef) =
      LLVMAddTargetLibraryInfo;
  SHOW(uncallable != NULL);
}

const struct section layout_sections[] = {
    SECTION(sizes_of_types),
    SECTION(alignments_of_variables),
    SECTION(layout_of_a_module),
    END_OF_SECTIONS,
};
