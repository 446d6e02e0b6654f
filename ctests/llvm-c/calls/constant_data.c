/* Constants from text, bits and bytes, and constant expressions. */
#include "support.h"

/* Keeps the constant as an initialiser, so that it is inspected, printed and read back. */
static void hold(LLVMValueRef value) {
  LLVMSetInitializer(LLVMAddGlobal(module, LLVMTypeOf(value), ""), value);
}

static void integers_from_text(void) {
  LLVMTypeRef wide = LLVMIntTypeInContext(context, 200);
  hold(LLVMConstIntOfString(i32, "-42", 10));
  hold(LLVMConstIntOfString(i32, "+777", 8));
  hold(LLVMConstIntOfString(i8, "10000001", 2));
  hold(LLVMConstIntOfString(i64, "fFfFfFfFfFfFfFf0", 16));
  hold(LLVMConstIntOfString(i64, "zz", 36));
  hold(LLVMConstIntOfString(wide, "-123456789012345678901234567890123456789", 10));
  hold(LLVMConstIntOfStringAndSize(i32, "12345", 3, 10));
  as_built_and_as_read(NULL);
}

static void reals_of_every_width(void) {
  const char *texts[] = {"0",
                         "-0.0",
                         "0.1",
                         "1e10",
                         "-2.5E-3",
                         "0x1.8p3",
                         "65520",
                         "1e-45",
                         "1e400",
                         "1e-4940",
                         "3.14159265358979323846264338327950288",
                         "inf",
                         "-inf",
                         "nan"};
  LLVMTypeRef types[] = {LLVMHalfTypeInContext(context),
                         LLVMBFloatTypeInContext(context),
                         f32,
                         f64,
                         LLVMX86FP80TypeInContext(context),
                         LLVMFP128TypeInContext(context),
                         LLVMPPCFP128TypeInContext(context)};
  for (size_t t = 0; t < COUNT(types); t++) {
    for (size_t i = 0; i < COUNT(texts); i++)
      hold(LLVMConstRealOfString(types[t], texts[i]));
    hold(LLVMConstRealOfStringAndSize(types[t], "1.2599", 4));
    hold(LLVMConstReal(types[t], 0.1));
  }
  hold(LLVMConstRealOfString(LLVMVectorType(f32, 2), "1.5"));
  as_built_and_as_read(NULL);
}

/* The last bits of the wide types do not fit in a double, and a NaN keeps its payload. */
static void reals_from_bits(void) {
  const struct {
    LLVMTypeRef type;
    uint64_t bits[2];
  } reals[] = {
      {LLVMHalfTypeInContext(context), {0x7d01}},
      {LLVMBFloatTypeInContext(context), {0x3f81}},
      {f32, {1}},
      {f32, {0x7fa00001}},
      {f64, {0xfff0000000000001}},
      {LLVMX86FP80TypeInContext(context), {0x8000000000000001, 0x3fff}},
      {LLVMX86FP80TypeInContext(context), {0xffffffffffffffff, 0x7ffe}},
      {LLVMFP128TypeInContext(context), {1, 0x3fff000000000000}},
      {LLVMFP128TypeInContext(context), {1, 0}},
      {LLVMPPCFP128TypeInContext(context), {0x3ff0000000000000, 0x3c00000000000000}},
  };
  for (size_t i = 0; i < COUNT(reals); i++)
    hold(LLVMConstFPFromBits(reals[i].type, reals[i].bits));
  as_built_and_as_read(NULL);
}

static void data_and_vectors(void) {
  static const char bytes[] = "\1\2\3\4\5\6\7\x40\0\0\x80\x3f\0\0\0\xc0", zeros[8];
  LLVMTypeRef types[] = {i8,
                         LLVMInt16TypeInContext(context),
                         i32,
                         i64,
                         LLVMHalfTypeInContext(context),
                         LLVMBFloatTypeInContext(context),
                         f32,
                         f64};
  for (size_t i = 0; i < COUNT(types); i++) {
    hold(LLVMConstDataArray(types[i], TEXT(bytes)));
    hold(LLVMConstDataArray(types[i], zeros, sizeof zeros));
  }
  SHOW(LLVMConstDataArray(i32, bytes, 4) == LLVMConstArray2(i32, VALUES(int32(0x04030201))));
  LLVMValueRef global = LLVMAddGlobal(module, i8, "g"), yes = LLVMConstAllOnes(i1);
  LLVMValueRef lanes[] = {int32(0), int32(7), LLVMGetUndef(i32), LLVMGetPoison(i32),
                          LLVMConstPtrToInt(global, i32)};
  for (size_t i = 0; i < COUNT(lanes); i++)
    for (size_t j = 0; j < COUNT(lanes); j++)
      hold(LLVMConstVector(VALUES(lanes[i], lanes[j])));
  hold(LLVMConstVector(VALUES(yes, yes)));
  hold(LLVMConstVector(VALUES(global, LLVMConstNull(ptr))));
  hold(LLVMConstStringInContext2(context, TEXT("a\0b"), 0));
  hold(LLVMConstStructInContext(context, VALUES(yes, global), 1));
  inspect_constant(LLVMConstString(TEXT("global"), 1));
  inspect_constant(LLVMConstStruct(VALUES(LLVMConstInt(LLVMInt8Type(), 1, 0)), 1));
  as_built_and_as_read(NULL);
}

static void integer_expressions(void) {
  LLVMValueRef (*const unary[])(LLVMValueRef) = {LLVMConstNeg, LLVMConstNSWNeg, LLVMConstNUWNeg,
                                                 LLVMConstNot};
  LLVMValueRef (*const binary[])(LLVMValueRef, LLVMValueRef) = {
      LLVMConstAdd,    LLVMConstNSWAdd, LLVMConstNUWAdd, LLVMConstSub,
      LLVMConstNSWSub, LLVMConstNUWSub, LLVMConstXor};
  LLVMValueRef operands[] = {int32(0), int32(INT32_MIN), LLVMGetUndef(i32),
                             LLVMConstPtrToInt(LLVMAddGlobal(module, i8, "g"), i32)};
  for (size_t i = 0; i < COUNT(operands); i++) {
    for (size_t op = 0; op < COUNT(unary); op++)
      hold(unary[op](operands[i]));
    for (size_t op = 0; op < COUNT(binary); op++)
      for (size_t j = 0; j < COUNT(operands); j++)
        hold(binary[op](operands[i], operands[j]));
    hold(LLVMConstTrunc(operands[i], i8));
    hold(LLVMConstTruncOrBitCast(operands[i], i1));
    hold(LLVMConstTruncOrBitCast(operands[i], f32));
    hold(LLVMConstBitCast(operands[i], LLVMVectorType(i8, 4)));
  }
  hold(LLVMAlignOf(f64));
  as_built_and_as_read(NULL);
}

static void address_expressions(void) {
  LLVMTypeRef array = LLVMArrayType2(i32, 4), far = LLVMPointerTypeInContext(context, 1);
  LLVMValueRef global = LLVMAddGlobal(module, array, "g");
  LLVMValueRef bases[] = {global, LLVMConstNull(ptr), LLVMGetUndef(ptr), LLVMGetPoison(ptr),
                          LLVMConstGEP2(i8, global, VALUES(int32(1)))};
  for (size_t i = 0; i < COUNT(bases); i++) {
    hold(LLVMConstInBoundsGEP2(array, bases[i], VALUES(int32(0), int32(0))));
    hold(LLVMConstInBoundsGEP2(array, bases[i], VALUES(int32(0), int32(5))));
    hold(LLVMConstGEP2(i32, bases[i], VALUES(LLVMConstVector(VALUES(int32(0), int32(1))))));
    hold(LLVMConstAddrSpaceCast(bases[i], far));
    hold(LLVMConstPtrToInt(bases[i], i64));
  }
  for (LLVMGEPNoWrapFlags flags = 0; flags < 8; flags++)
    hold(LLVMConstGEPWithNoWrapFlags(i8, global, VALUES(int32(2)), flags));
  hold(LLVMConstantPtrAuth(global, int32(2), LLVMConstNull(i64), LLVMConstNull(ptr)));
  hold(LLVMConstantPtrAuth(global, int32(0), LLVMConstInt(i64, 1234, 0), LLVMConstNull(ptr)));
  hold(LLVMConstantPtrAuth(bases[4], int32(1), LLVMConstNull(i64), global));
  as_built_and_as_read(NULL);
}

static void vector_expressions(void) {
  LLVMTypeRef type = LLVMVectorType(i32, 2);
  LLVMValueRef address = LLVMConstPtrToInt(LLVMAddGlobal(module, i8, "g"), i32);
  LLVMValueRef vectors[] = {LLVMConstVector(VALUES(int32(4), int32(5))), LLVMConstNull(type),
                            LLVMGetUndef(type), LLVMGetPoison(type)};
  LLVMValueRef indices[] = {int32(1), int32(2), LLVMGetUndef(i32), address};
  LLVMValueRef masks[] = {LLVMConstNull(type), LLVMGetPoison(type),
                          LLVMConstVector(VALUES(int32(3), LLVMGetPoison(i32), int32(0)))};
  for (size_t v = 0; v < COUNT(vectors); v++) {
    for (size_t i = 0; i < COUNT(indices); i++) {
      hold(LLVMConstExtractElement(vectors[v], indices[i]));
      hold(LLVMConstInsertElement(vectors[v], int32(9), indices[i]));
    }
    for (size_t i = 0; i < COUNT(masks); i++)
      hold(LLVMConstShuffleVector(vectors[v], vectors[0], masks[i]));
  }
  as_built_and_as_read(NULL);
}

const struct section constant_data_sections[] = {
    SECTION(integers_from_text),  SECTION(reals_of_every_width),
    SECTION(reals_from_bits),     SECTION(data_and_vectors),
    SECTION(integer_expressions), SECTION(address_expressions),
    SECTION(vector_expressions),  END_OF_SECTIONS,
};
