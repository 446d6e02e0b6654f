/* Instructions other than branches. */
#include "support.h"

static void describe_instructions(void) {
  for (LLVMValueRef each = LLVMGetFirstInstruction(LLVMGetInsertBlock(builder)); each;
       each = LLVMGetNextInstruction(each)) {
    printf("opcode %d, type ", LLVMGetInstructionOpcode(each));
    print_type(LLVMTypeOf(each));
    print_value(each);
    for (int i = 0; i < LLVMGetNumOperands(each); i++)
      SHOW(LLVMGetOperand(each, (unsigned)i));
  }
  SHOW_MODULE();
}

typedef LLVMValueRef build_binary(LLVMBuilderRef, LLVMValueRef, LLVMValueRef, const char *);

static void integer_arithmetic_on(LLVMTypeRef type) {
  static build_binary *const operations[] = {
      LLVMBuildAdd,  LLVMBuildNSWAdd, LLVMBuildSub,  LLVMBuildNSWSub, LLVMBuildMul, LLVMBuildNSWMul,
      LLVMBuildUDiv, LLVMBuildSDiv,   LLVMBuildURem, LLVMBuildSRem,   LLVMBuildShl, LLVMBuildLShr,
      LLVMBuildAShr, LLVMBuildAnd,    LLVMBuildOr,   LLVMBuildXor,
  };
  LLVMValueRef x = LLVMGetParam(begin_function("f", TYPES(type)), 0);
  for (size_t i = 0; i < COUNT(operations); i++)
    operations[i](builder, operations[i](builder, x, LLVMConstNull(type), ""), x, "r");
  LLVMBuildBinOp(builder, LLVMAShr, LLVMConstAllOnes(type), x, "");
  LLVMBuildNeg(builder, x, "");
  LLVMBuildNot(builder, x, "");
  LLVMBuildSelect(builder, LLVMBuildIsNull(builder, x, ""), x, LLVMGetUndef(type), "");
  LLVMBuildIsNotNull(builder, x, "");
  for (LLVMIntPredicate predicate = LLVMIntEQ; predicate <= LLVMIntSLE; predicate++)
    LLVMBuildICmp(builder, predicate, x, x, "");
  describe_instructions();
}

static void integer_arithmetic(void) { integer_arithmetic_on(i32); }

static void vector_arithmetic(void) { integer_arithmetic_on(LLVMVectorType(i8, 4)); }

/* The default accuracy goes to some of these instructions, and not to others. */
static void real_arithmetic(void) {
  static build_binary *const operations[] = {LLVMBuildFAdd, LLVMBuildFSub, LLVMBuildFMul,
                                             LLVMBuildFDiv, LLVMBuildFRem};
  LLVMValueRef x = LLVMGetParam(begin_function("f", TYPES(f32)), 0);
  LLVMTypeRef type = LLVMFunctionType(f32, NULL, 0, 0);
  LLVMValueRef callee = LLVMAddFunction(module, "callee", type);
  for (LLVMRealPredicate predicate = LLVMRealPredicateFalse; predicate <= LLVMRealPredicateTrue;
       predicate++)
    LLVMBuildFCmp(builder, predicate, x, x, "");
  SHOW(LLVMBuilderGetDefaultFPMathTag(builder));
  LLVMMetadataRef tags[] = {TUPLE(LLVMValueAsMetadata(LLVMConstReal(f32, 2.5))), NULL};
  for (size_t t = 0; t < COUNT(tags); t++) {
    LLVMBuilderSetDefaultFPMathTag(builder, tags[t]);
    SHOW(LLVMBuilderGetDefaultFPMathTag(builder));
    for (size_t i = 0; i < COUNT(operations); i++)
      operations[i](builder, x, LLVMConstReal(f32, 0.1), "");
    LLVMBuildBinOp(builder, LLVMFMul, x, x, "");
    LLVMBuildFNeg(builder, x, "");
    LLVMBuildSelect(builder, LLVMBuildFCmp(builder, LLVMRealOLT, x, x, ""), x, x, "");
    LLVMBuildFPTrunc(builder, LLVMBuildFPExt(builder, x, f64, ""), f32, "");
    LLVMBuildCast(builder, LLVMFPExt, x, f64, "");
    LLVMBuildSIToFP(builder, LLVMBuildFPToSI(builder, x, i32, ""), f32, "");
    LLVMBuildCall2(builder, type, callee, NULL, 0, "");
    LLVMAddIncoming(LLVMBuildPhi(builder, f32, ""), &x,
                    (LLVMBasicBlockRef[]){LLVMGetInsertBlock(builder)}, 1);
  }
  describe_instructions();
}

static void casts(void) {
  LLVMValueRef function = begin_function("f", TYPES(i32, f32, ptr));
  LLVMValueRef n = LLVMGetParam(function, 0), x = LLVMGetParam(function, 1),
               p = LLVMGetParam(function, 2);
  LLVMBuildTrunc(builder, n, i1, "");
  LLVMBuildZExt(builder, n, i64, "");
  LLVMBuildSExt(builder, n, i64, "");
  LLVMBuildFPToUI(builder, x, i8, "");
  LLVMBuildUIToFP(builder, n, f64, "");
  LLVMBuildFPTrunc(builder, x, LLVMHalfTypeInContext(context), "");
  LLVMBuildPtrToInt(builder, p, i64, "");
  LLVMBuildIntToPtr(builder, n, ptr, "");
  LLVMBuildBitCast(builder, n, LLVMVectorType(i8, 4), "");
  LLVMBuildSExtOrBitCast(builder, n, i64, "");
  LLVMBuildSExtOrBitCast(builder, n, f32, "");
  LLVMBuildTruncOrBitCast(builder, n, i8, "");
  LLVMBuildTruncOrBitCast(builder, x, i32, "");
  LLVMBuildIntCast2(builder, n, i8, 1, "");
  LLVMBuildIntCast2(builder, n, i64, 1, "");
  LLVMBuildIntCast2(builder, n, i64, 0, "");
  LLVMBuildCast(builder, LLVMAddrSpaceCast, p, LLVMPointerTypeInContext(context, 2), "");
  LLVMBuildCast(builder, LLVMPtrToAddr, p, i64, "");
  LLVMBuildIsNull(builder, p, "");

  SHOW(LLVMBuildBitCast(builder, p, ptr, "same") == p);
  SHOW(LLVMBuildZExt(builder, n, i32, "same") == n);
  SHOW(LLVMBuildFPExt(builder, x, f32, "same") == x);
  SHOW(LLVMBuildIntCast2(builder, n, i32, 1, "same") == n);
  describe_instructions();
}

static void memory(void) {
  LLVMTypeRef record = LLVMStructTypeInContext(context, TYPES(i8, LLVMArrayType(i32, 3)), 0);
  LLVMValueRef function = begin_function("f", TYPES(i64, LLVMPointerTypeInContext(context, 3)));
  LLVMValueRef n = LLVMGetParam(function, 0), slot = LLVMBuildAlloca(builder, record, "slot");
  LLVMBuildArrayAlloca(builder, i8, n, "");
  LLVMBuildArrayAlloca(builder, i8, int32(1), "");
  LLVMBuildArrayAlloca(builder, i8, LLVMConstInt(i64, 1, 0), "");
  LLVMBuildGEP2(builder, record, slot, VALUES(n, int32(1), n), "");
  LLVMBuildGEP2(builder, record, slot, NULL, 0, "");
  LLVMBuildInBoundsGEP2(builder, i8, LLVMGetParam(function, 1), VALUES(int32(0)), "");
  LLVMBuildStructGEP2(builder, record, slot, 1, "");
  LLVMValueRef load = LLVMBuildLoad2(builder, record, slot, "");
  LLVMBuildExtractValue(builder, LLVMBuildExtractValue(builder, load, 1, ""), 2, "");
  LLVMValueRef built = LLVMBuildInsertValue(builder, LLVMGetPoison(record),
                                            LLVMBuildExtractValue(builder, load, 0, ""), 0, "");
  LLVMValueRef store = LLVMBuildStore(builder, built, slot);
  LLVMSetVolatile(load, 1);
  LLVMSetVolatile(store, 1);
  LLVMSetAlignment(slot, 64);
  LLVMSetAlignment(load, 1);
  LLVMSetAlignment(store, 2);
  SHOW(load);
  LLVMSetVolatile(load, 0);
  SHOW(LLVMGetAlignment(slot));
  SHOW(LLVMGetAlignment(load));
  SHOW(LLVMGetAlignment(store));
  describe_instructions();
}

static void default_alignments(void) {
  const char *layouts[] = {
      "",
      "e-m:e-p270:32:32-p271:32:32-p272:64:64-i64:64-i128:128-f80:128-n8:16:32:64-S128",
      "e-m:e-p:32:32-i128:128-f64:32:64-f80:32-n8:16:32-S128",
      "e-m:e-i8:8:32-i16:16:32-i64:64-i128:128-n32:64-S128-Fn32",
      "E-m:e-p:32:32-Fi8-i64:64-v128:64:128-a:0:32-n32-S64",
      "e-p:16:8-i8:8-i16:8-i32:8-i64:8-f16:8-f32:8-f64:8-n8-a:8",
      "e-p:64:64-p3(local):32:32:64-i24:64-v16:16-v24:32-v96:128-a:16:128",
  };
  LLVMTypeRef all[] = {
      i1,
      i8,
      LLVMInt16TypeInContext(context),
      LLVMIntTypeInContext(context, 24),
      LLVMIntTypeInContext(context, 33),
      i32,
      i64,
      LLVMInt128TypeInContext(context),
      LLVMIntTypeInContext(context, 200),
      LLVMHalfTypeInContext(context),
      f32,
      f64,
      ptr,
      LLVMPointerTypeInContext(context, 3),
      LLVMPointerTypeInContext(context, 270),
      LLVMArrayType(i8, 32),
      LLVMArrayType(i64, 0),
      LLVMVectorType(i1, 3),
      LLVMVectorType(i8, 3),
      LLVMVectorType(f32, 3),
      LLVMVectorType(i32, 4),
      LLVMVectorType(ptr, 2),
      LLVMVectorType(f64, 8),
      LLVMStructTypeInContext(context, NULL, 0, 0),
      LLVMStructTypeInContext(context, TYPES(i8), 0),
      LLVMStructTypeInContext(context, TYPES(i8, f64), 0),
      LLVMStructTypeInContext(context, TYPES(i8, i64), 1),
  };
  for (size_t l = 0; l < COUNT(layouts); l++) {
    LLVMSetDataLayout(module, layouts[l]);
    LLVMValueRef function = begin_function("f", NULL, 0);
    for (size_t i = 0; i < COUNT(all); i++) {
      LLVMValueRef slot = LLVMBuildAlloca(builder, all[i], "");
      LLVMBuildStore(builder, LLVMBuildLoad2(builder, all[i], slot, ""), slot);
    }
    SHOW_MODULE();
    LLVMClearInsertionPosition(builder);
    LLVMDeleteFunction(function);
  }
}

static void default_address_spaces(void) {
  LLVMSetDataLayout(module, "e-p5:32:32-A5-G1-P2");
  LLVMValueRef global = LLVMAddGlobal(module, i32, "g"), function = begin_function("f", NULL, 0);
  LLVMBuildStore(builder, global, LLVMBuildAlloca(builder, ptr, ""));
  LLVMBuildGlobalString(builder, "text", "text");
  LLVMBuildCall2(builder, LLVMGlobalGetValueType(function), function, NULL, 0, "");
  LLVMBuildCall2(builder, LLVMGlobalGetValueType(function), LLVMConstNull(ptr), NULL, 0, "");
  SHOW(LLVMTypeOf(function));
  SHOW_MODULE();
}

static void calls(void) {
  LLVMTypeRef plain = LLVMFunctionType(i32, TYPES(i32), 0),
              variadic = LLVMFunctionType(i32, TYPES(ptr), 1),
              empty = LLVMFunctionType(void_type, NULL, 0, 0);
  LLVMValueRef callee = LLVMAddFunction(module, "callee", plain),
               print = LLVMAddFunction(module, "printf", variadic);
  LLVMValueRef target = LLVMGetParam(begin_function("f", TYPES(ptr)), 0);
  LLVMValueRef result = LLVMBuildCall2(builder, plain, callee, VALUES(int32(1)), "result");
  SHOW(LLVMGetCalledValue(result) == callee);
  SHOW(LLVMGetCalledValue(LLVMBuildCall2(builder, empty, target, NULL, 0, "")));
  LLVMBuildCall2(builder, variadic, print, VALUES(target, result, LLVMConstReal(f64, 1.5)), "");
  LLVMBuildCall2(builder, empty, callee, NULL, 0, "");
  for (int bits = 0; bits < 16; bits++) {
    LLVMValueRef code = LLVMGetInlineAsm(
        plain, TEXT("mov $0, $1\n\t\"x\""), TEXT("=r,r,~{cc}"), bits & 1, bits >> 1 & 1,
        bits & 4 ? LLVMInlineAsmDialectIntel : LLVMInlineAsmDialectATT, bits >> 3);
    LLVMBuildCall2(builder, plain, code, &result, 1, "");
  }
  SHOW(LLVMGetInlineAsm(empty, NULL, 0, NULL, 0, 1, 0, LLVMInlineAsmDialectATT, 0) ==
       LLVMGetInlineAsm(empty, TEXT(""), TEXT(""), 1, 0, LLVMInlineAsmDialectATT, 0));
  describe_instructions();
}

const struct section instruction_sections[] = {
    SECTION(integer_arithmetic),
    SECTION(vector_arithmetic),
    SECTION(real_arithmetic),
    SECTION(casts),
    SECTION(memory),
    SECTION(default_alignments),
    SECTION(default_address_spaces),
    SECTION(calls),
    END_OF_SECTIONS,
};
