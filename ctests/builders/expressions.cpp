// Seeded random expressions, walked and edited by both libraries.
#include "twins.h"

#include <random>

using Elements = std::vector<uint64_t>;
using llvm::DIExpression;

static std::mt19937_64 generator(1);

static uint64_t below(uint64_t bound) { return generator() % bound; }

static Elements any_operation() {
  const uint64_t numbers[] = {0, 1, 2, 3, 8, 63, 64, uint64_t(1) << 63, UINT64_MAX};
  const uint64_t plain[] = {DW_OP_plus,  DW_OP_plus,  DW_OP_mul,  DW_OP_mul,
                            DW_OP_minus, DW_OP_div,   DW_OP_shl,  DW_OP_shr,
                            DW_OP_shra,  DW_OP_deref, DW_OP_lit0, DW_OP_xor};
  switch (below(16)) {
  case 0:
    return {DW_OP_LLVM_arg, below(2)};
  case 1:
    return {DW_OP_plus_uconst, numbers[below(std::size(numbers))]};
  case 2:
    return {DW_OP_LLVM_arg, below(2), plain[below(4)]};
  case 3:
    return below(3) ? Elements{DW_OP_consts, below(3)}
                    : Elements{DW_OP_LLVM_extract_bits_zext, 8 * below(3), 8};
  default:
    return below(2) ? Elements{DW_OP_constu, numbers[below(std::size(numbers))]}
                    : Elements{plain[below(std::size(plain))]};
  }
}

static Elements any_operations(uint64_t count) {
  Elements elements;
  while (count--)
    llvm::append_range(elements, any_operation());
  return elements;
}

static Elements any_valid_expression() {
  Elements elements = any_operations(below(10));
  if (below(2))
    elements.push_back(DW_OP_stack_value);
  if (below(3) == 0)
    elements.insert(elements.end(), {DW_OP_LLVM_fragment, 8 * below(4), 64});
  return elements;
}

static std::string show(llvm::ArrayRef<uint64_t> elements) {
  std::string text;
  for (uint64_t element : elements)
    text += " " + std::to_string(element);
  return "[" + text + " ]";
}

static void compare(const std::string &call, const DIExpression *theirs, MDRef ours) {
  Elements got(ours ? DIExpressionGetElements(ours, nullptr, 0) : 0);
  if (ours)
    DIExpressionGetElements(ours, got.data(), got.size());
  std::string expected = theirs ? show(theirs->getElements()) : "nothing";
  if (expected != (ours ? show(got) : "nothing"))
    fail(call + ": LLVM has " + expected + ", irmeta " + (ours ? show(got) : "nothing"));
}

SECTION(edited_expressions) {
  for (int round = 0; round < 5000; round++) {
    Elements elements = any_valid_expression(), more = any_operations(1 + below(4));
    auto [theirs, ours] = t.expression(elements);
    std::string of = " of " + show(elements) + " with " + show(more);
    bool as_value = below(2);
    compare("fold" + of, theirs->foldConstantMath(), DIExpressionFoldConstantMath(ours));
    compare("append" + of, DIExpression::append(theirs, more),
            DIExpressionAppend(ours, more.data(), more.size()));
    compare("appendToStack" + of, DIExpression::appendToStack(theirs, more),
            DIExpressionAppendToStack(ours, more.data(), more.size()));
    compare("appendOpsToArg" + of, DIExpression::appendOpsToArg(theirs, more, 0, as_value),
            DIExpressionAppendOpsToArg(ours, more.data(), more.size(), 0, as_value));
    llvm::SmallVector<uint64_t> first(more.begin(), more.end()), adding;
    compare("prependOpcodes" + of, DIExpression::prependOpcodes(theirs, first, as_value),
            DIExpressionPrependOpcodes(ours, more.data(), more.size(), as_value));
    int64_t bytes = below(2) ? 24 : -8;
    DIExpression::appendOffset(adding, bytes);
    compare("appendOffset" + of, DIExpression::append(theirs, adding),
            DIExpressionAppendOffset(ours, bytes));
    uint64_t offset = 8 * below(3), size = 8 << below(3);
    compare("fragment" + of,
            DIExpression::createFragmentExpression(theirs, offset, size).value_or(nullptr),
            DIExpressionCreateFragment(ours, offset, size));
    auto part = theirs->getFragmentInfo();
    if (DIExpressionGetFragmentInfo(ours, &offset, &size) != part.has_value() ||
        (part && (part->OffsetInBits != offset || part->SizeInBits != size)))
      fail("getFragmentInfo" + of);
  }
}

SECTION(walked_and_validated_expressions) {
  Elements operations;
  for (uint64_t code = 0; code < 0x110; code++)
    operations.push_back(code < 0x100 ? code : DW_OP_LLVM_fragment + code - 0x100);
  for (uint64_t &operation : operations)
    if (DIExpression::ExprOperand(&operation).getNumArgs() !=
        DIExpressionGetNumArguments(operation))
      fail("the number of arguments of " + std::to_string(operation));
  for (int round = 0; round < 30000; round++) {
    Elements elements = below(2) ? any_valid_expression() : Elements{};
    for (uint64_t extra = below(4); extra--;)
      elements.insert(elements.begin() + below(elements.size() + 1),
                      below(3) ? operations[below(operations.size())] : below(2));
    auto [theirs, ours] = t.expression(elements);
    char *reason;
    if (DIExpressionIsValid(ours, &reason) != theirs->isValid() || !reason != theirs->isValid())
      fail("isValid of " + show(elements));
    MDDisposeString(reason);
  }
}
