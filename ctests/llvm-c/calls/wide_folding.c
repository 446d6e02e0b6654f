/* Folding of wide floats, undefined values, lanes and addresses. */
#include "support.h"

static void begin(void) { begin_function("f", NULL, 0); }

static void fold_binary(const LLVMOpcode *opcodes, size_t opcode_count, LLVMValueRef *values,
                        size_t count) {
  for (size_t left = 0; left < count; left++) {
    for (size_t right = 0; right < count; right++) {
      SHOW(values[left]);
      SHOW(values[right]);
      for (size_t i = 0; i < opcode_count; i++)
        print_value(LLVMBuildBinOp(builder, opcodes[i], values[left], values[right], ""));
    }
  }
}

static void fold_reals(LLVMValueRef *values, size_t count) {
  fold_binary(LIST(LLVMOpcode, LLVMFAdd, LLVMFSub, LLVMFMul, LLVMFDiv, LLVMFRem), values, count);
  for (size_t left = 0; left < count; left++) {
    SHOW(LLVMBuildFNeg(builder, values[left], ""));
    for (size_t right = 0; right < count; right++)
      for (LLVMRealPredicate p = LLVMRealPredicateFalse; p <= LLVMRealPredicateTrue; p++)
        print_value(LLVMBuildFCmp(builder, p, values[left], values[right], ""));
  }
}

static void compare_all(LLVMValueRef *values, size_t count) {
  for (size_t left = 0; left < count; left++) {
    for (size_t right = 0; right < count; right++) {
      SHOW_REFERENCE(values[left]);
      SHOW_REFERENCE(values[right]);
      for (LLVMIntPredicate p = LLVMIntEQ; p <= LLVMIntSLE; p++)
        print_value(LLVMBuildICmp(builder, p, values[left], values[right], ""));
    }
  }
}

static void fold_format(LLVMTypeRef type, unsigned width) {
  const char *texts[] = {"0", "-1", "0.1", "3", "1e30", "-inf", "nan"};
  LLVMTypeRef wide = LLVMInt128TypeInContext(context), bits = LLVMIntTypeInContext(context, width);
  LLVMValueRef values[COUNT(texts)],
      huge = LLVMConstIntOfString(wide, "-1267650600228229401496703205377", 10);
  begin();
  for (size_t i = 0; i < COUNT(texts); i++) {
    values[i] = LLVMConstRealOfString(type, texts[i]);
    SHOW(LLVMBuildFPCast(builder, values[i], f32, ""));
    SHOW(LLVMBuildFPToSI(builder, values[i], wide, ""));
    SHOW(LLVMBuildFPToUI(builder, values[i], i8, ""));
    SHOW(LLVMBuildBitCast(builder, values[i], bits, ""));
  }
  SHOW(LLVMBuildFPCast(builder, LLVMConstReal(f32, 0.1), type, ""));
  SHOW(LLVMBuildSIToFP(builder, huge, type, ""));
  SHOW(LLVMBuildUIToFP(builder, huge, type, ""));
  SHOW(LLVMBuildBitCast(builder, LLVMConstInt(bits, 1, 0), type, ""));
  fold_reals(values, COUNT(values));
}

static void folded_short_reals(void) {
  fold_format(LLVMHalfTypeInContext(context), 16);
  fold_format(LLVMBFloatTypeInContext(context), 16);
}

static void folded_wide_reals(void) {
  fold_format(LLVMX86FP80TypeInContext(context), 80);
  fold_format(LLVMFP128TypeInContext(context), 128);
}

static void folded_double_doubles(void) { fold_format(LLVMPPCFP128TypeInContext(context), 128); }

static void folded_undefined_reals(void) {
  LLVMValueRef undefined[] = {LLVMGetUndef(f32), LLVMGetPoison(f32)};
  begin();
  fold_reals(VALUES(undefined[0], undefined[1], LLVMConstReal(f32, -0.0), LLVMConstReal(f32, 2)));
  for (size_t i = 0; i < COUNT(undefined); i++) {
    SHOW(LLVMBuildFPExt(builder, undefined[i], f64, ""));
    SHOW(LLVMBuildFPToSI(builder, undefined[i], i32, ""));
    SHOW(LLVMBuildSIToFP(builder, LLVMBuildBitCast(builder, undefined[i], i32, ""), f64, ""));
  }
}

static void folded_lanes(void) {
  LLVMTypeRef type = LLVMVectorType(i32, 2);
  LLVMValueRef half = LLVMConstReal(f32, 0.5), yes = LLVMConstAllOnes(i1);
  LLVMValueRef values[] = {LLVMConstVector(VALUES(int32(7), int32(-2))),
                           LLVMConstVector(VALUES(int32(0), int32(33))),
                           LLVMConstVector(VALUES(LLVMGetUndef(i32), int32(1))),
                           LLVMConstVector(VALUES(int32(3), LLVMGetPoison(i32))),
                           LLVMConstAllOnes(type),
                           LLVMGetUndef(type)};
  LLVMValueRef conditions[] = {yes, LLVMGetUndef(i1), LLVMGetPoison(i1),
                               LLVMConstVector(VALUES(yes, LLVMConstNull(i1))),
                               LLVMConstVector(VALUES(LLVMGetUndef(i1), LLVMGetPoison(i1)))};
  begin();
  fold_binary(LIST(LLVMOpcode, LLVMAdd, LLVMMul, LLVMSDiv, LLVMURem, LLVMShl, LLVMAnd, LLVMXor),
              values, COUNT(values));
  compare_all(values, COUNT(values));
  fold_reals(VALUES(LLVMConstVector(VALUES(half, LLVMGetUndef(f32))),
                    LLVMConstVector(VALUES(half, half))));
  for (size_t i = 0; i < COUNT(values); i++) {
    SHOW(LLVMBuildSExt(builder, values[i], LLVMVectorType(i64, 2), ""));
    SHOW(LLVMBuildUIToFP(builder, values[i], LLVMVectorType(f32, 2), ""));
    SHOW(LLVMBuildBitCast(builder, values[i], LLVMVectorType(f32, 2), ""));
    SHOW(LLVMBuildBitCast(builder, values[i], LLVMVectorType(i8, 8), ""));
    SHOW(LLVMBuildBitCast(builder, values[i], i64, ""));
    SHOW(LLVMBuildExtractElement(builder, values[i], int32(1), ""));
    SHOW(LLVMBuildInsertElement(builder, values[i], int32(7), int32(1), ""));
    SHOW(LLVMBuildShuffleVector(builder, values[i], values[0],
                                LLVMConstVector(VALUES(int32(3), int32(0))), ""));
    for (size_t j = 0; j < COUNT(conditions); j++)
      SHOW(LLVMBuildSelect(builder, conditions[j], values[i], values[0], ""));
  }
}

static void folded_scalable_vectors(void) {
  LLVMTypeRef type = LLVMScalableVectorType(i32, 2);
  LLVMValueRef values[] = {LLVMConstNull(type), LLVMConstAllOnes(type), LLVMGetPoison(type)};
  begin();
  fold_binary(LIST(LLVMOpcode, LLVMAdd, LLVMMul, LLVMUDiv), values, COUNT(values));
  compare_all(values, COUNT(values));
}

static void folded_flags(void) {
  LLVMValueRef (*const binary[])(LLVMBuilderRef, LLVMValueRef, LLVMValueRef, const char *) = {
      LLVMBuildNUWAdd, LLVMBuildNUWSub, LLVMBuildNUWMul, LLVMBuildExactUDiv, LLVMBuildExactSDiv};
  LLVMValueRef values[] = {int32(-1), int32(2), int32(INT32_MIN),
                           LLVMConstPtrToInt(LLVMAddGlobal(module, i8, "g"), i32)};
  begin();
  for (size_t left = 0; left < COUNT(values); left++) {
    SHOW(LLVMBuildNSWNeg(builder, values[left], ""));
    SHOW(LLVMBuildNUWNeg(builder, values[left], ""));
    for (size_t right = 0; right < COUNT(values); right++)
      for (size_t i = 0; i < COUNT(binary); i++)
        print_value(binary[i](builder, values[left], values[right], ""));
  }
}

static void folded_address_casts(void) {
  LLVMTypeRef far = LLVMPointerTypeInContext(context, 1);
  LLVMValueRef global = LLVMAddGlobal(module, i64, "g");
  LLVMSetAlignment(global, 8);
  begin();
  LLVMValueRef number = LLVMBuildPtrToInt(builder, global, i64, ""),
               moved = LLVMBuildAddrSpaceCast(builder, global, far, "");
  SHOW_REFERENCE(LLVMBuildIntToPtr(builder, number, ptr, ""));
  SHOW_REFERENCE(LLVMBuildAddrSpaceCast(builder, moved, ptr, ""));
  SHOW(LLVMBuildAddrSpaceCast(builder, moved, LLVMPointerTypeInContext(context, 2), ""));
  SHOW(LLVMBuildAddrSpaceCast(builder, LLVMConstNull(ptr), far, ""));
  SHOW(LLVMBuildTrunc(builder, number, i32, ""));
  SHOW(LLVMBuildZExt(builder, LLVMBuildPtrToInt(builder, global, i32, ""), i64, ""));
  SHOW(LLVMBuildBitCast(builder, LLVMBuildBitCast(builder, number, f64, ""), i64, ""));
  SHOW(LLVMBuildPtrToInt(builder, LLVMBuildIntToPtr(builder, int32(8), ptr, ""), i64, ""));
  SHOW(LLVMBuildCast(builder, LLVMPtrToAddr, global, i64, ""));
  SHOW(LLVMBuildAnd(builder, number, LLVMConstInt(i64, 7, 0), ""));
  SHOW(LLVMBuildAnd(builder, number, LLVMConstInt(i64, 15, 0), ""));
  SHOW(LLVMBuildPtrDiff2(builder, i8, global, LLVMConstNull(ptr), ""));
}

static void folded_address_comparisons(void) {
  LLVMValueRef a = LLVMAddGlobal(module, i32, "a"), weak = LLVMAddGlobal(module, i32, "weak"),
               merged = LLVMAddGlobal(module, i32, "merged"),
               function = begin_function("f", NULL, 0);
  LLVMSetLinkage(weak, LLVMExternalWeakLinkage);
  LLVMSetUnnamedAddr(merged, 1);
  compare_all(VALUES(a, LLVMAddGlobal(module, i32, "b"), weak, merged, function,
                     LLVMAddGlobal(module, LLVMArrayType2(i8, 0), "empty"),
                     LLVMAddAlias2(module, i32, 0, a, "alias"), LLVMConstNull(ptr),
                     LLVMConstInBoundsGEP2(i8, a, VALUES(int32(1))),
                     LLVMConstGEP2(i8, a, VALUES(int32(2))),
                     LLVMBlockAddress(function, add_block(function, "label"))));
}

static void folded_conversions_at_odd_widths(void) {
  begin();
  const char *numbers[] = {"-1", "-0.5", "1", "1e38", "-1e47", "1e48", "1e300", "inf", "nan"};
  LLVMTypeRef wide = LLVMIntTypeInContext(context, 160), widths[] = {i1, wide};
  for (size_t i = 0; i < COUNT(numbers); i++) {
    for (size_t j = 0; j < COUNT(widths); j++) {
      SHOW(LLVMBuildFPToSI(builder, LLVMConstRealOfString(f64, numbers[i]), widths[j], ""));
      SHOW(LLVMBuildFPToUI(builder, LLVMConstRealOfString(f64, numbers[i]), widths[j], ""));
    }
  }
  /* The second lies halfway between two doubles, and the third just above that. */
  const char *integers[] = {"-1", "4000000000000200000000000000000000000000",
                            "4000000000000200000000000000000000000001"};
  for (size_t i = 0; i < COUNT(integers); i++) {
    LLVMValueRef integer = LLVMConstIntOfString(wide, integers[i], 16);
    SHOW(LLVMBuildSIToFP(builder, integer, f64, ""));
    SHOW(LLVMBuildUIToFP(builder, integer, f64, ""));
    SHOW(LLVMBuildUIToFP(builder, integer, f32, ""));
  }
}

static void folded_bits_of_a_function_address(void) {
  LLVMValueRef function = begin_function("f", NULL, 0);
  LLVMSetAlignment(function, 16);
  const char *layouts[] = {"", "Fi8", "Fi64", "Fn8"};
  for (size_t i = 0; i < COUNT(layouts); i++) {
    LLVMSetDataLayout(module, layouts[i]);
    for (int mask = 1; mask < 32; mask = 2 * mask + 1)
      SHOW(LLVMBuildAnd(builder, LLVMConstPtrToInt(function, i32), int32(mask), ""));
  }
}

const struct section wide_folding_sections[] = {
    SECTION(folded_short_reals),
    SECTION(folded_wide_reals),
    SECTION(folded_double_doubles),
    SECTION(folded_undefined_reals),
    SECTION(folded_lanes),
    SECTION(folded_scalable_vectors),
    SECTION(folded_flags),
    SECTION(folded_address_casts),
    SECTION(folded_address_comparisons),
    SECTION(folded_conversions_at_odd_widths),
    SECTION(folded_bits_of_a_function_address),
    END_OF_SECTIONS,
};
