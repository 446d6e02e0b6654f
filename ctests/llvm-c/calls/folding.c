/* What the instruction builder returns when its operands are constants. */
#include "support.h"

#include <math.h>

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

static void folded_undef(void) {
  begin_function("f", NULL, 0);
  LLVMValueRef undef = LLVMGetUndef(i32),
               others[] = {undef, int32(0), int32(1), int32(-1), int32(6), int32(7)};
  for (size_t i = 0; i < COUNT(others); i++) {
    fold_pair(undef, others[i]);
    fold_pair(others[i], undef);
  }
  fold_cast(undef, 32, 8);
  fold_cast(undef, 32, 64);
  SHOW_MODULE();
}

static void folded_vectors(void) {
  begin_function("f", NULL, 0);
  LLVMTypeRef type = LLVMVectorType(i8, 4);
  LLVMValueRef ones = LLVMConstAllOnes(type);
  LLVMValueRef samples[] = {LLVMConstNull(type), ones, LLVMBuildNeg(builder, ones, ""),
                            LLVMGetPoison(type)};
  for (size_t left = 0; left < COUNT(samples); left++) {
    SHOW(LLVMBuildZExt(builder, samples[left], LLVMVectorType(i32, 4), ""));
    for (size_t right = 0; right < COUNT(samples); right++)
      fold_pair(samples[left], samples[right]);
  }
  SHOW_MODULE();
}

static void fold_real(LLVMValueRef value) {
  LLVMTypeRef whole[] = {i1, i8, i32, i64};
  SHOW(LLVMBuildFNeg(builder, value, ""));
  for (size_t i = 0; i < COUNT(whole); i++) {
    SHOW(LLVMBuildFPToSI(builder, value, whole[i], ""));
    SHOW(LLVMBuildFPToUI(builder, value, whole[i], ""));
  }
  SHOW(LLVMBuildFPExt(builder, value, f64, ""));
  SHOW(LLVMBuildFPTrunc(builder, value, LLVMHalfTypeInContext(context), ""));
}

static void folded_reals(void) {
  static build_binary *const operations[] = {LLVMBuildFAdd, LLVMBuildFSub, LLVMBuildFMul,
                                             LLVMBuildFDiv, LLVMBuildFRem};
  const double numbers[] = {0.0,    -0.0,  0.1,   -0.9,   -1.0,  3.0,      127.5,
                            -128.5, 256.0, 1e-40, 0x1p63, 1e300, INFINITY, NAN};
  const uint64_t whole[] = {0, 1, 2049, 16777217, 0x20000020000001, 1ULL << 63, UINT64_MAX};
  LLVMTypeRef kinds[] = {LLVMHalfTypeInContext(context), f32, f64};
  begin_function("f", NULL, 0);
  for (size_t k = 0; k < COUNT(kinds); k++) {
    for (size_t i = 0; i < COUNT(whole); i++) {
      SHOW(LLVMBuildSIToFP(builder, LLVMConstInt(i64, whole[i], 0), kinds[k], ""));
      SHOW(LLVMBuildUIToFP(builder, LLVMConstInt(i64, whole[i], 0), kinds[k], ""));
    }
    for (size_t i = 0; i < COUNT(numbers); i++) {
      LLVMValueRef left = LLVMConstReal(kinds[k], numbers[i]);
      fold_real(left);
      for (size_t j = 0; j < COUNT(numbers); j++) {
        LLVMValueRef right = LLVMConstReal(kinds[k], numbers[j]);
        printf("%g, %g: ", numbers[i], numbers[j]);
        for (size_t o = 0; o < COUNT(operations); o++)
          print_operand(operations[o](builder, left, right, ""), "; ");
        for (LLVMRealPredicate p = LLVMRealPredicateFalse; p <= LLVMRealPredicateTrue; p++)
          putchar('0' + (int)LLVMConstIntGetZExtValue(LLVMBuildFCmp(builder, p, left, right, "")));
        putchar('\n');
      }
    }
  }
  SHOW(LLVMBuildBitCast(builder, LLVMConstReal(f32, -2.5), i32, ""));
  SHOW(LLVMBuildBitCast(builder, LLVMConstReal(f64, 0.1), i64, ""));
  SHOW(LLVMBuildBitCast(builder, int32(0x3fc00000), f32, ""));
  SHOW(LLVMBuildBitCast(builder, LLVMConstInt(i64, 1, 0), f64, ""));
  SHOW_MODULE();
}

/* What a frontend does with the size of a type and the address of a global. */
static void folded_symbols(void) {
  LLVMValueRef size = LLVMSizeOf(f64), global = LLVMAddGlobal(module, i8, "g");
  begin_function("f", NULL, 0);
  for (long long number = -1; number <= 2; number++) {
    LLVMValueRef other = LLVMConstInt(i64, (unsigned long long)number, 1);
    for (LLVMOpcode opcode = LLVMAdd; opcode <= LLVMXor; opcode++) {
      if (opcode == LLVMFAdd || opcode == LLVMFSub || opcode == LLVMFMul || opcode == LLVMFDiv ||
          opcode == LLVMFRem)
        continue;
      SHOW(LLVMBuildBinOp(builder, opcode, size, other, ""));
      SHOW(LLVMBuildBinOp(builder, opcode, other, size, ""));
    }
    SHOW(LLVMBuildNSWAdd(builder, size, other, ""));
    SHOW(
        LLVMBuildAdd(builder, LLVMBuildAdd(builder, size, LLVMConstInt(i64, 1, 0), ""), other, ""));
    SHOW(LLVMBuildXor(builder, other, LLVMBuildNot(builder, size, ""), ""));
  }
  SHOW(LLVMBuildTrunc(builder, size, i32, ""));
  SHOW(LLVMBuildZExt(builder, size, LLVMInt128TypeInContext(context), ""));
  SHOW(LLVMBuildIsNull(builder, global, ""));
  SHOW(LLVMBuildIsNotNull(builder, global, ""));
  SHOW(LLVMBuildIsNull(builder, LLVMConstNull(ptr), ""));
  SHOW_MODULE();
}

static void folded_aggregates(void) {
  LLVMValueRef text = LLVMConstStringInContext2(context, TEXT("a\\\n"), 0);
  LLVMTypeRef record = LLVMStructTypeInContext(context, TYPES(i32, LLVMTypeOf(text)), 0);
  LLVMValueRef bases[] = {LLVMGetUndef(record), LLVMGetPoison(record), LLVMConstNull(record)};
  begin_function("f", NULL, 0);
  for (size_t i = 0; i < COUNT(bases); i++) {
    LLVMValueRef half = LLVMBuildInsertValue(builder, bases[i], text, 1, "");
    SHOW(LLVMBuildExtractValue(builder, bases[i], 1, ""));
    SHOW(LLVMBuildExtractValue(builder, half, 0, ""));
    SHOW(LLVMBuildInsertValue(builder, half, int32(4), 0, ""));
  }
  SHOW(LLVMBuildExtractValue(builder, text, 2, ""));
  SHOW(LLVMBuildInsertValue(builder, text, LLVMConstInt(i8, 'z', 0), 3, ""));
  SHOW_MODULE();
}

const struct section folding_sections[] = {
    SECTION(folded_arithmetic), SECTION(folded_casts),
    SECTION(folded_poison),     SECTION(folded_addresses),
    SECTION(folded_undef),      SECTION(folded_vectors),
    SECTION(folded_reals),      SECTION(folded_symbols),
    SECTION(folded_aggregates), END_OF_SECTIONS,
};
