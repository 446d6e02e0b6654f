/* What the instruction builder returns when its operands are constant integers. */
#include "support.h"

enum { SAMPLE_COUNT = 11 };

static const unsigned widths[] = {1, 8, 64, 128, 200};

/* The numbers at which arithmetic of this width wraps, overflows or is undefined. */
static void fill_samples(unsigned width, LLVMValueRef samples[SAMPLE_COUNT]) {
  uint64_t lowest[4] = {0}, highest[4] = {0};
  lowest[(width - 1) / 64] = 1ULL << (width - 1) % 64;
  for (unsigned bit = 0; bit + 1 < width; bit++)
    highest[bit / 64] |= 1ULL << bit % 64;
  const uint64_t *words[SAMPLE_COUNT] = {
      (uint64_t[4]){0},
      (uint64_t[4]){1},
      (uint64_t[4]){3},
      (uint64_t[4]){width - 1},
      (uint64_t[4]){width},
      (uint64_t[4]){UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX},
      (uint64_t[4]){UINT64_MAX - 6, UINT64_MAX, UINT64_MAX, UINT64_MAX},
      (uint64_t[4]){0x9e3779b97f4a7c15, 0x3c6ef372fe94f82b, 0xdaa66d2c7ddf7441, 0x57},
      (uint64_t[4]){2, 1},
      lowest,
      highest,
  };
  for (int i = 0; i < SAMPLE_COUNT; i++)
    samples[i] =
        LLVMConstIntOfArbitraryPrecision(LLVMIntTypeInContext(context, width), 4, words[i]);
}

static void print_operand(LLVMValueRef value, const char *after) {
  char *text = LLVMPrintValueToString(value);
  printf("%s%s", text, after);
  LLVMDisposeMessage(text);
}

typedef LLVMValueRef build_binary(LLVMBuilderRef, LLVMValueRef, LLVMValueRef, const char *);

static void fold_pair(LLVMValueRef left, LLVMValueRef right) {
  static const struct {
    const char *name;
    build_binary *build;
  } operations[] = {
      {"add", LLVMBuildAdd},        {"add nsw", LLVMBuildNSWAdd}, {"sub", LLVMBuildSub},
      {"sub nsw", LLVMBuildNSWSub}, {"mul", LLVMBuildMul},        {"mul nsw", LLVMBuildNSWMul},
      {"udiv", LLVMBuildUDiv},      {"sdiv", LLVMBuildSDiv},      {"urem", LLVMBuildURem},
      {"srem", LLVMBuildSRem},      {"shl", LLVMBuildShl},        {"lshr", LLVMBuildLShr},
      {"ashr", LLVMBuildAShr},      {"and", LLVMBuildAnd},        {"or", LLVMBuildOr},
      {"xor", LLVMBuildXor},
  };
  for (size_t i = 0; i < COUNT(operations); i++) {
    printf("%s ", operations[i].name);
    print_operand(left, ", ");
    print_operand(right, " = ");
    print_value(operations[i].build(builder, left, right, "unused"));
  }
  printf("icmp:");
  for (LLVMIntPredicate predicate = LLVMIntEQ; predicate <= LLVMIntSLE; predicate++)
    print_operand(LLVMBuildICmp(builder, predicate, left, right, ""), "; ");
  putchar('\n');
}

static void folded_arithmetic(void) {
  begin_function("f", NULL, 0);
  for (size_t w = 0; w < COUNT(widths); w++) {
    LLVMValueRef samples[SAMPLE_COUNT];
    fill_samples(widths[w], samples);
    for (int left = 0; left < SAMPLE_COUNT; left++) {
      SHOW(LLVMBuildNeg(builder, samples[left], ""));
      SHOW(LLVMBuildNot(builder, samples[left], ""));
      SHOW(LLVMBuildIsNull(builder, samples[left], ""));
      SHOW(LLVMBuildIsNotNull(builder, samples[left], ""));
      SHOW(LLVMBuildBinOp(builder, LLVMMul, samples[left], samples[left], ""));
      for (int right = 0; right < SAMPLE_COUNT; right++)
        fold_pair(samples[left], samples[right]);
    }
  }
  SHOW_MODULE();
}

static void fold_cast(LLVMValueRef value, unsigned from, unsigned to) {
  LLVMTypeRef type = LLVMIntTypeInContext(context, to);
  SHOW(LLVMBuildIntCast2(builder, value, type, 0, ""));
  SHOW(LLVMBuildIntCast2(builder, value, type, 1, ""));
  if (to <= from) {
    SHOW(LLVMBuildTrunc(builder, value, type, ""));
    SHOW(LLVMBuildTruncOrBitCast(builder, value, type, ""));
  }
  if (to >= from) {
    SHOW(LLVMBuildZExt(builder, value, type, ""));
    SHOW(LLVMBuildCast(builder, LLVMSExt, value, type, ""));
    SHOW(LLVMBuildSExtOrBitCast(builder, value, type, ""));
  }
}

static void folded_casts(void) {
  begin_function("f", NULL, 0);
  for (size_t from = 0; from < COUNT(widths); from++) {
    LLVMValueRef samples[SAMPLE_COUNT];
    fill_samples(widths[from], samples);
    for (int i = 0; i < SAMPLE_COUNT; i++) {
      SHOW(samples[i]);
      for (size_t to = 0; to < COUNT(widths); to++)
        fold_cast(samples[i], widths[from], widths[to]);
    }
  }
  SHOW_MODULE();
}

/* Folding can give poison, so poison has to fold too. */
static void folded_poison(void) {
  begin_function("f", NULL, 0);
  LLVMValueRef poison = LLVMBuildUDiv(builder, int32(1), int32(0), "");
  fold_pair(poison, int32(0));
  fold_pair(int32(5), poison);
  fold_pair(poison, poison);
  fold_cast(poison, 32, 8);
  fold_cast(poison, 32, 64);
  SHOW_MODULE();
}

/* Addresses of globals and chosen constants serve as initialisers too. */
static void folded_addresses(void) {
  LLVMTypeRef record = LLVMStructTypeInContext(context, TYPES(i32, i64), 0);
  LLVMValueRef global = LLVMAddGlobal(module, record, "g");
  begin_function("f", NULL, 0);
  SHOW(LLVMBuildStructGEP2(builder, record, global, 0, ""));
  SHOW(LLVMBuildStructGEP2(builder, record, global, 1, ""));
  SHOW(LLVMBuildGEP2(builder, record, global, VALUES(int32(1)), ""));
  SHOW(LLVMBuildInBoundsGEP2(builder, record, global, VALUES(int32(0), int32(1)), ""));
  SHOW(LLVMBuildBitCast(builder, global, ptr, ""));
  SHOW(LLVMBuildPtrToInt(builder, global, i64, ""));
  SHOW(LLVMBuildPtrToInt(builder, LLVMConstNull(ptr), i64, ""));
  SHOW(LLVMBuildIntToPtr(builder, int32(8), ptr, ""));
  SHOW(LLVMBuildSelect(builder, LLVMConstNull(i1), int32(1), int32(2), ""));
  SHOW_MODULE();
}

const struct section folding_sections[] = {
    SECTION(folded_arithmetic), SECTION(folded_casts), SECTION(folded_poison),
    SECTION(folded_addresses),  END_OF_SECTIONS,
};
