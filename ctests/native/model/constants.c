// Types and constants.
#include "../check.h"

#define CHECK_CONSTANT(value, text)                                                                \
  CHECK_OWNED(MDPrintToString(ValueAsMetadataGet(value), NULL), text)

static void types_are_known_by_their_spelling(void) {
  MDTypeRef i32 = MDIntType(context, 32);
  CHECK(type("i32") == i32);
  CHECK(MDFunctionType(i32, ITEMS(MDTypeRef, type("ptr")), true) == type("i32(ptr,...)"));
  CHECK_OWNED(MDTypePrintToString(type("{i8,[2 x double]}")), "{ i8, [2 x double] }");
  REFUSED(MDIntType(context, 0), "1 to 8388608 bits");
  REFUSED(type("i32 i32"), "MDTypeGet");
  REFUSED(MDFunctionType(i32, ITEMS(MDTypeRef, NULL), false), "argument 'parameters[0]'");
}

static void integers_have_any_width(void) {
  MDValueRef ones = MDConstInt(type("i8"), 255);
  CHECK(ones == MDConstInt(type("i8"), -1) && MDValueGetKind(ones) == MDValueInteger);
  CHECK(MDConstIntGetSExtValue(ones) == -1 && MDConstIntGetZExtValue(ones) == 255);
  CHECK(MDValueGetType(ones) == type("i8") && MDValueGetContext(ones) == context);
  REFUSED(MDConstInt(type("i8"), 256), "256 does not fit in i8");
  REFUSED(MDConstInt(type("i8"), -129), "does not fit");
  REFUSED(MDConstInt(type("ptr"), 0), "expected an integer type");
  CHECK_CONSTANT(MDConstInt(type("i1"), 1), "i1 true");
  CHECK_CONSTANT(MDConstInt(type("i128"), -2), "i128 -2");

  MDValueRef wide = MDConstIntOfWords(type("i100"), ITEMS(uint64_t, 1, 1));
  uint64_t words[2];
  CHECK_CONSTANT(wide, "i100 18446744073709551617");
  CHECK(MDConstIntGetWords(wide, words, 2) == 2 && words[0] == 1 && words[1] == 1);
  CHECK(wide == MDConstGet(type("i100"), "18446744073709551617"));
  REFUSED(MDConstIntGetZExtValue(wide), "more than 64 bits");
  REFUSED(MDConstIntGetSExtValue(wide), "more than 64 bits");
}

static void other_constants_print_as_in_llvm(void) {
  CHECK_CONSTANT(MDConstFloat(type("double"), 2.5), "double 2.500000e+00");
  CHECK_CONSTANT(MDConstFloat(type("float"), 0.1), "float 0x3FB99999A0000000");
  CHECK(MDConstFloatGetValue(MDConstFloat(type("half"), 1.5)) == 1.5);
  CHECK_CONSTANT(MDConstNull(type("ptr")), "ptr null");
  CHECK_CONSTANT(MDConstNull(type("[2 x i8]")), "[2 x i8] zeroinitializer");
  CHECK_CONSTANT(MDConstUndef(type("i32")), "i32 undef");
  CHECK_CONSTANT(MDConstPoison(type("i32")), "i32 poison");
  MDValueRef pair = MDConstGet(type("[2 x i32]"), "[i32 1, i32 2]");
  CHECK_CONSTANT(pair, "[2 x i32] [i32 1, i32 2]");
  CHECK(MDValueGetKind(pair) == MDValueOtherConstant);
  CHECK(MDValueGetKind(MDConstFloat(type("float"), 1)) == MDValueFloat);
  CHECK(MDValueGetKind(MDConstNull(type("ptr"))) == MDValueNull);
  CHECK(MDValueGetKind(MDConstUndef(type("ptr"))) == MDValueUndef);
  CHECK(MDValueGetKind(MDConstPoison(type("ptr"))) == MDValuePoison);
  REFUSED(MDConstUndef(type("void")), "a type that data can have");
  REFUSED(MDConstGet(type("i32"), "1, !dbg !0"), "MDConstGet");
  CHECK_CONSTANT(MDConstGet(type("[1 x i32]"), "[i32 ; a\n 1] ; b"), "[1 x i32] [i32 1]");
  REFUSED(MDConstGet(type("[1 x i32]"), "[i32 !0]"), "MDConstGet");
}

void test_constants(void) {
  types_are_known_by_their_spelling();
  integers_have_any_width();
  other_constants_print_as_in_llvm();
}
