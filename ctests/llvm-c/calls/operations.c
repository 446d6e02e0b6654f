/* Flags, casts, vectors, addresses, and the builders that make several instructions. */
#include "support.h"

static void toggle_flags(void) {
  EACH(LLVMValueRef, it, Instruction, block_named("entry")) {
    LLVMOpcode opcode = LLVMGetInstructionOpcode(it);
    if (opcode == LLVMAdd || opcode == LLVMSub || opcode == LLVMMul || opcode == LLVMShl ||
        opcode == LLVMTrunc) {
      LLVMSetNUW(it, !LLVMGetNUW(it));
      LLVMSetNSW(it, !LLVMGetNSW(it));
    } else if (opcode == LLVMUDiv || opcode == LLVMSDiv || opcode == LLVMLShr ||
               opcode == LLVMAShr) {
      LLVMSetExact(it, !LLVMGetExact(it));
    } else if (opcode == LLVMZExt || opcode == LLVMUIToFP) {
      LLVMSetNNeg(it, !LLVMGetNNeg(it));
    } else if (opcode == LLVMOr) {
      LLVMSetIsDisjoint(it, !LLVMGetIsDisjoint(it));
    } else if (opcode == LLVMICmp) {
      LLVMSetICmpSameSign(it, !LLVMGetICmpSameSign(it));
    } else if (opcode == LLVMGetElementPtr) {
      LLVMSetIsInBounds(it, !LLVMIsInBounds(it));
      SHOW(it);
      LLVMGEPSetNoWrapFlags(it, LLVMGEPGetNoWrapFlags(it) ^ LLVMGEPFlagNUW);
    } else if (LLVMCanValueUseFastMathFlags(it)) {
      /* This adds to the flags that the instruction has. */
      LLVMSetFastMathFlags(it, LLVMFastMathNoNaNs | LLVMFastMathAllowContract);
    }
  }
}

static void integer_flags(void) {
  LLVMValueRef (*const binary[])(LLVMBuilderRef, LLVMValueRef, LLVMValueRef, const char *) = {
      LLVMBuildNUWAdd,    LLVMBuildNUWSub, LLVMBuildNUWMul, LLVMBuildNSWAdd, LLVMBuildExactUDiv,
      LLVMBuildExactSDiv, LLVMBuildShl,    LLVMBuildLShr,   LLVMBuildAShr,   LLVMBuildOr};
  begin_function("f", TYPES(ptr));
  LLVMValueRef x = unknown(i32, "x");
  for (int round = 0; round < 2; round++) {
    toggle_flags();
    for (size_t i = 0; i < COUNT(binary); i++)
      binary[i](builder, x, int32(3), "");
    LLVMBuildNSWNeg(builder, x, "");
    LLVMBuildNUWNeg(builder, x, "");
    LLVMBuildTrunc(builder, x, i8, "");
    LLVMBuildZExt(builder, x, i64, "");
    LLVMBuildUIToFP(builder, x, f32, "");
    LLVMBuildICmp(builder, LLVMIntULT, x, x, "");
  }
  LLVMBuildRetVoid(builder);
  as_built_and_as_read(toggle_flags);
}

static void fast_math_flags(void) {
  LLVMValueRef callee = declare("g", f32, NULL, 0);
  begin_function("f", TYPES(ptr));
  LLVMValueRef x = unknown(f32, "x"), flag = unknown(i1, "flag"),
               lanes = unknown(LLVMVectorType(f64, 2), "lanes");
  for (unsigned bit = 1; bit <= LLVMFastMathAll; bit <<= 1) {
    LLVMSetFastMathFlags(LLVMBuildFAdd(builder, x, x, ""), bit);
    LLVMSetFastMathFlags(LLVMBuildFDiv(builder, lanes, lanes, ""), LLVMFastMathAll ^ bit);
  }
  LLVMValueRef others[] = {LLVMBuildFNeg(builder, x, ""),
                           LLVMBuildFCmp(builder, LLVMRealUNO, x, x, ""),
                           LLVMBuildSelect(builder, flag, x, x, ""),
                           LLVMBuildFPExt(builder, x, f64, ""),
                           LLVMBuildFPTrunc(builder, x, LLVMHalfTypeInContext(context), ""),
                           call_to(callee, NULL, 0, "")};
  for (size_t i = 0; i < COUNT(others); i++)
    LLVMSetFastMathFlags(others[i], LLVMFastMathAll);
  LLVMBuildSelect(builder, flag, flag, flag, "");
  LLVMBasicBlockRef entry = LLVMGetInsertBlock(builder), next = add_block(named("f"), "next");
  LLVMBuildBr(builder, next);
  LLVMPositionBuilderAtEnd(builder, next);
  LLVMValueRef phi = LLVMBuildPhi(builder, f32, "");
  LLVMAddIncoming(phi, &x, &entry, 1);
  LLVMSetFastMathFlags(phi, LLVMFastMathNoSignedZeros);
  LLVMBuildRetVoid(builder);
  as_built_and_as_read(toggle_flags);
}

static void address_flags(void) {
  LLVMTypeRef array = LLVMArrayType2(LLVMStructTypeInContext(context, TYPES(i8, i64), 0), 4);
  LLVMValueRef p = LLVMGetParam(begin_function("f", TYPES(ptr)), 0), x = unknown(i64, "x");
  for (LLVMGEPNoWrapFlags flags = 0; flags < 8; flags++)
    LLVMBuildGEPWithNoWrapFlags(builder, array, p, VALUES(int32(0), x, int32(1)), "", flags);
  LLVMBuildGEP2(builder, i8, p, NULL, 0, "");
  LLVMBuildGEP2(builder, i8, p, VALUES(unknown(LLVMVectorType(i64, 2), "")), "");
  LLVMBuildGEP2(builder, i8, unknown(LLVMVectorType(ptr, 2), ""), VALUES(x), "");
  LLVMBuildRetVoid(builder);
  as_built_and_as_read(toggle_flags);
}

static void cast_between(LLVMTypeRef *types, size_t count) {
  for (size_t from = 0; from < count; from++) {
    LLVMValueRef value = unknown(types[from], "");
    for (size_t to = 0; to < count; to++)
      for (int is_signed = 0; is_signed < 2; is_signed++)
        LLVMBuildCast(builder, LLVMGetCastOpcode(value, is_signed, types[to], is_signed), value,
                      types[to], "");
  }
}

static void all_casts(void) {
  LLVMTypeRef far = LLVMPointerTypeInContext(context, 1);
  LLVMValueRef p = LLVMGetParam(begin_function("f", TYPES(ptr)), 0), x = unknown(i32, "x"),
               real = unknown(f32, "real");
  cast_between(TYPES(i1, i32, i64, LLVMBFloatTypeInContext(context), f32,
                     LLVMX86FP80TypeInContext(context)));
  cast_between(TYPES(i32, ptr, far));
  cast_between(TYPES(LLVMVectorType(i8, 2), LLVMVectorType(i32, 2), LLVMVectorType(f64, 2)));
  cast_between(TYPES(LLVMVectorType(i8, 8), LLVMVectorType(f32, 2), i64));
  LLVMBuildCast(builder, LLVMPtrToAddr, p, i64, "address");
  LLVMBuildAddrSpaceCast(builder, p, far, "far");
  LLVMBuildZExtOrBitCast(builder, x, i64, "");
  LLVMBuildZExtOrBitCast(builder, x, f32, "");
  LLVMBuildPointerCast(builder, p, i64, "");
  LLVMBuildPointerCast(builder, p, far, "");
  SHOW(LLVMBuildPointerCast(builder, p, ptr, "") == p);
  LLVMBuildFPCast(builder, real, f64, "");
  LLVMBuildFPCast(builder, real, LLVMHalfTypeInContext(context), "");
  SHOW(LLVMBuildFPCast(builder, real, f32, "") == real);
  LLVMBuildIntCast(builder, x, i64, "");
  LLVMBuildIntCast(builder, x, i8, "");
  LLVMBuildRetVoid(builder);
  as_built_and_as_read(NULL);
}

static void vector_instructions(void) {
  LLVMTypeRef scalable = LLVMScalableVectorType(i32, 4);
  begin_function("f", TYPES(ptr));
  LLVMValueRef x = unknown(i32, "x"), v = unknown(LLVMVectorType(i32, 2), "v"),
               wide = unknown(scalable, "wide");
  SHOW(LLVMGetUndefMaskElem());
  LLVMBuildExtractElement(builder, v, x, "lane");
  LLVMBuildExtractElement(builder, wide, LLVMConstInt(i64, 9, 0), "");
  LLVMValueRef w = LLVMBuildInsertElement(builder, v, x, LLVMConstInt(i8, 1, 0), "w");
  LLVMBuildShuffleVector(
      builder, v, w,
      LLVMConstVector(VALUES(int32(3), LLVMGetPoison(i32), int32(0), LLVMGetUndef(i32))), "mixed");
  LLVMValueRef long_lanes = LLVMConstVector(VALUES(LLVMConstInt(i64, 3, 0), LLVMGetUndef(i64)));
  LLVMBuildShuffleVector(builder, v, w, long_lanes, "long_lanes");
  LLVMBuildShuffleVector(builder, v, w,
                         LLVMConstVector(VALUES(LLVMConstInt(i8, 2, 0), LLVMGetUndef(i8))),
                         "short_lanes");
  LLVMBuildShuffleVector(builder, v, w, LLVMConstNull(LLVMVectorType(i64, 3)), "");
  SHOW(LLVMConstShuffleVector(LLVMConstVector(VALUES(int32(5), int32(6))),
                              LLVMConstVector(VALUES(int32(7), int32(8))), long_lanes));
  LLVMBuildShuffleVector(builder, v, w, LLVMConstNull(LLVMVectorType(i32, 3)), "");
  LLVMBuildShuffleVector(builder, v, w, LLVMConstVector(VALUES(int32(1), int32(1))), "");
  LLVMBuildShuffleVector(builder, v, w, LLVMGetUndef(LLVMVectorType(i32, 1)), "");
  LLVMBuildShuffleVector(builder, wide, LLVMGetPoison(scalable), LLVMConstNull(scalable), "");
  LLVMBuildSelect(builder, LLVMBuildICmp(builder, LLVMIntSGT, wide, wide, ""), wide,
                  LLVMConstAllOnes(scalable), "");
  LLVMBuildRetVoid(builder);
  as_built_and_as_read(NULL);
}

static void build_memory_calls(void) {
  LLVMValueRef p = LLVMGetParam(named("f"), 0), x = named("x"), size = named("size");
  LLVMPositionBuilderBefore(builder, end_of("entry"));
  LLVMValueRef one = LLVMBuildMalloc(builder, f64, "one");
  LLVMValueRef many = LLVMBuildArrayMalloc(builder, i32, x, "many");
  LLVMBuildArrayMalloc(builder, i8, size, "");
  LLVMBuildArrayMalloc(builder, i8, int32(1), "");
  LLVMBuildArrayMalloc(builder, i8, int32(6), "");
  LLVMBuildMemSet(builder, one, LLVMConstNull(i8), size, 8);
  LLVMBuildMemSet(builder, one, LLVMConstAllOnes(i8), x, 0);
  LLVMBuildMemCpy(builder, one, 8, many, 4, size);
  LLVMBuildMemCpy(builder, named("far"), 0, p, 1, x);
  LLVMBuildMemMove(builder, p, 0, many, 2, size);
  LLVMBuildPtrDiff2(builder, i32, one, many, "distance");
  LLVMBuildFree(builder, one);
}

static void memory_builders(void) {
  LLVMAddGlobalInAddressSpace(module, i8, "far", 1);
  begin_function("f", TYPES(ptr));
  unknown(i32, "x");
  unknown(i64, "size");
  LLVMBuildRetVoid(builder);
  build_memory_calls();
  as_built_and_as_read(build_memory_calls);
}

static void other_instructions(void) {
  LLVMTypeRef pair = LLVMStructTypeInContext(context, TYPES(i32, f64), 0);
  LLVMValueRef function = declare("f", pair, TYPES(ptr));
  LLVMPositionBuilderAtEnd(builder, add_block(function, "entry"));
  LLVMValueRef next = LLVMBuildVAArg(builder, LLVMGetParam(function, 0), f64, "next");
  LLVMValueRef frozen = LLVMBuildFreeze(builder, LLVMGetPoison(i32), "frozen");
  LLVMValueRef result = LLVMBuildAggregateRet(builder, VALUES(frozen, next));
  LLVMPositionBuilderBefore(builder, result);
  LLVMBuildExtractValue(builder, LLVMGetOperand(result, 0), 1, "");
  LLVMPositionBuilderAtEnd(builder, add_block(function, "constant"));
  LLVMBuildAggregateRet(builder, VALUES(int32(1), LLVMConstReal(f64, 2)));
  as_built_and_as_read(NULL);
}

const struct section operation_sections[] = {
    SECTION(integer_flags),       SECTION(fast_math_flags),
    SECTION(address_flags),       SECTION(all_casts),
    SECTION(vector_instructions), SECTION(memory_builders),
    SECTION(other_instructions),  END_OF_SECTIONS,
};
