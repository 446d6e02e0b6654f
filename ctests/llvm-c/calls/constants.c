/* Constants: how they print, and which spellings are one constant. */
#include "support.h"

#include <math.h>

static void describe(LLVMValueRef value) {
  printf("kind %d, %d operands: ", LLVMGetValueKind(value), LLVMGetNumOperands(value));
  print_value(value);
}

static void integers(void) {
  const unsigned widths[] = {1, 7, 8, 32, 64, 65, 128, 200};
  for (size_t i = 0; i < COUNT(widths); i++) {
    LLVMTypeRef type = LLVMIntTypeInContext(context, widths[i]);
    uint64_t mask = widths[i] < 64 ? (1ULL << widths[i]) - 1 : UINT64_MAX;
    SHOW(LLVMConstInt(type, mask, 0));
    SHOW(LLVMConstInt(type, UINT64_MAX, 1));
    SHOW(LLVMConstNull(type));
    SHOW(LLVMConstAllOnes(type));
    SHOW(LLVMConstIntOfArbitraryPrecision(type, 1, (uint64_t[]){0x8000000000000085}));
    SHOW(LLVMConstIntOfArbitraryPrecision(type, 4, (uint64_t[]){1, UINT64_MAX, 3, 0x80}));
    SHOW(LLVMConstIntGetSExtValue(LLVMConstAllOnes(type)));
    SHOW(LLVMConstIntGetZExtValue(LLVMConstInt(type, mask, 0)));
  }
  SHOW(LLVMConstInt(i8, 0x1ff, 0));
  SHOW(LLVMConstInt(i32, (unsigned long long)-2, 0));
  SHOW(int32(0) == LLVMConstNull(i32));
  SHOW(int32(-1) == LLVMConstAllOnes(i32));
}

static void reals(void) {
  const double numbers[] = {
      0.0,      -0.0,      1.0,       -2.5,        0.1,          1.0 / 3,
      100.125,  1e6,       1234567.0, 123456789.0, 1e10,         1e22,
      1e100,    1e-5,      6e-8,      2.98e-8,     1e-40,        5e-324,
      2049.0,   2051.0,    65504.0,   65520.0,     3.4028235e38, 1.7976931348623157e308,
      INFINITY, -INFINITY, NAN};
  LLVMTypeRef kinds[] = {LLVMHalfTypeInContext(context), f32, f64};
  for (size_t k = 0; k < COUNT(kinds); k++) {
    for (size_t i = 0; i < COUNT(numbers); i++) {
      printf("%g: ", numbers[i]);
      describe(LLVMConstReal(kinds[k], numbers[i]));
    }
    SHOW(LLVMConstAllOnes(kinds[k]));
    SHOW(LLVMConstNull(kinds[k]) == LLVMConstReal(kinds[k], 0.0));
    SHOW(LLVMConstNull(kinds[k]) == LLVMConstReal(kinds[k], -0.0));
  }
}

/* Whether a number prints in decimal depends on how LLVM cuts its digits before it rounds. */
static void decimal_reals(void) {
  char text[32];
  for (int exponent = -324; exponent <= 308; exponent += abs(exponent) < 25 ? 1 : 7)
    for (int digits = 1; digits < 1000000; digits += 1 + digits / 5) {
      snprintf(text, sizeof text, "%de%d", digits, exponent);
      print_value(LLVMConstReal(f64, strtod(text, NULL)));
    }
}

static void strings(void) {
  describe(LLVMConstStringInContext(context, TEXT("plain"), 0));
  describe(LLVMConstStringInContext2(context, TEXT("\"\\\n\0\x7f\xc3\xa9"), 1));
  describe(LLVMConstStringInContext2(context, TEXT(""), 0));
  describe(LLVMConstStringInContext2(context, NULL, 0, 1));
  describe(LLVMConstStringInContext2(context, TEXT("\0\0"), 1));
  LLVMValueRef letter = LLVMConstInt(i8, 'a', 0);
  SHOW(LLVMConstArray(i8, VALUES(letter, letter)) ==
       LLVMConstStringInContext2(context, TEXT("aa"), 1));
  describe(LLVMConstArray(i8, VALUES(letter, LLVMGetUndef(i8))));
}

static void aggregates(void) {
  LLVMValueRef global = LLVMAddGlobal(module, i32, "g");
  LLVMValueRef elements[][2] = {
      {int32(1), int32(-2)},
      {int32(0), int32(0)},
      {LLVMGetUndef(i32), LLVMGetUndef(i32)},
      {LLVMGetPoison(i32), LLVMGetPoison(i32)},
      {LLVMGetPoison(i32), LLVMGetUndef(i32)},
      {LLVMConstAllOnes(i1), LLVMConstNull(i1)},
      {LLVMConstReal(f32, 0.5), LLVMConstReal(f32, 0.1)},
      {LLVMConstReal(f64, -0.0), LLVMConstReal(f64, 0.0)},
      {global, LLVMConstPointerNull(ptr)},
      {LLVMConstNull(ptr), LLVMConstPointerNull(ptr)},
  };
  for (size_t i = 0; i < COUNT(elements); i++) {
    LLVMTypeRef type = LLVMTypeOf(elements[i][0]), named = LLVMStructCreateNamed(context, "pair");
    LLVMStructSetBody(named, TYPES(type, type), i % 2);
    LLVMValueRef array = LLVMConstArray2(type, elements[i], 2);
    describe(array);
    describe(LLVMConstArray(LLVMTypeOf(array), VALUES(array, array)));
    describe(LLVMConstStructInContext(context, elements[i], 2, 0));
    describe(LLVMConstStructInContext(context, VALUES(array, elements[i][1]), 1));
    describe(LLVMConstNamedStruct(named, elements[i], 2));
  }
  describe(LLVMConstArray(i32, NULL, 0));
  describe(LLVMConstStructInContext(context, NULL, 0, 0));
  SHOW(LLVMGetOperand(LLVMConstStructInContext(context, elements[0], 2, 0), 1));

  LLVMTypeRef vector = LLVMVectorType(i32, 4);
  describe(LLVMConstNull(vector));
  describe(LLVMConstAllOnes(vector));
  describe(LLVMGetUndef(vector));
  describe(LLVMGetPoison(LLVMArrayType(ptr, 2)));
  describe(LLVMConstPointerNull(LLVMPointerTypeInContext(context, 1)));
}

static void constant_expressions(void) {
  LLVMTypeRef array = LLVMArrayType(i32, 4), far = LLVMPointerTypeInContext(context, 1);
  LLVMValueRef global = LLVMAddGlobal(module, array, "g");
  describe(LLVMConstGEP2(array, global, VALUES(int32(0), int32(2))));
  describe(LLVMConstGEP2(array, global, VALUES(int32(0), int32(0))));
  describe(LLVMConstGEP2(array, global, NULL, 0));
  describe(LLVMConstGEP2(i8, LLVMConstGEP2(i8, global, VALUES(int32(1))), VALUES(int32(-1))));
  describe(LLVMConstGEP2(i8, LLVMGetPoison(ptr), VALUES(int32(1))));
  describe(LLVMConstIntToPtr(int32(4096), ptr));
  describe(LLVMConstIntToPtr(int32(0), far));
  describe(LLVMConstIntToPtr(LLVMGetUndef(i64), ptr));
  describe(LLVMConstPointerCast(global, ptr));
  describe(LLVMConstPointerCast(global, far));
  describe(LLVMConstPointerCast(global, i64));
  describe(LLVMConstPointerCast(LLVMConstNull(ptr), i32));
  describe(LLVMConstPointerCast(LLVMConstNull(ptr), far));
  describe(LLVMSizeOf(array));
  describe(LLVMSizeOf(i8));
  SHOW(LLVMSizeOf(array) == LLVMSizeOf(array));
}

const struct section constant_sections[] = {
    SECTION(integers), SECTION(reals),      SECTION(decimal_reals),
    SECTION(strings),  SECTION(aggregates), SECTION(constant_expressions),
    END_OF_SECTIONS,
};
