// Seeded random expressions, walked and edited by both libraries.
#include "parsed.h"

using Elements = std::vector<uint64_t>;
using llvm::DIExpression;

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

SECTION(converted_expressions) {
  const Elements starts[] = {{},
                             {DW_OP_LLVM_arg, 0},
                             {DW_OP_plus_uconst, 8, DW_OP_constu, 3, DW_OP_minus, DW_OP_deref},
                             {DW_OP_constu, 3, DW_OP_swap, DW_OP_xderef}};
  for (int round = 0; round < 5000; round++) {
    Elements elements = starts[below(std::size(starts))];
    llvm::append_range(elements, any_valid_expression());
    auto [theirs, ours] = t.expression(elements);
    std::string of = " of " + show(elements);
    compare("undef" + of, DIExpression::convertToUndefExpression(theirs),
            DIExpressionConvertToUndef(ours));
    compare("variadic" + of, DIExpression::convertToVariadicExpression(theirs),
            DIExpressionConvertToVariadic(ours));
    compare("nonVariadic" + of,
            DIExpression::convertToNonVariadicExpression(theirs).value_or(nullptr),
            DIExpressionConvertToNonVariadic(ours));
    uint64_t old = below(3), other = (old + 1 + below(2)) % 3;
    compare("replaceArg" + of, DIExpression::replaceArg(theirs, old, other),
            DIExpressionReplaceArg(ours, old, other));
    bool sign = below(2);
    compare("appendExt" + of, DIExpression::appendExt(theirs, 8, 32, sign),
            DIExpressionAppendExt(ours, 8, 32, sign));

    // LLVM reads past the end of an expression that ends in a constant.
    if (elements.size() < 2 || elements[elements.size() - 2] != DW_OP_constu) {
      int64_t their_bytes = 0, our_bytes = 0;
      llvm::SmallVector<uint64_t> rest;
      bool has_offset = theirs->extractLeadingOffset(their_bytes, rest);
      compare("leadingOffset" + of, has_offset ? DIExpression::get(t.their_context, rest) : nullptr,
              DIExpressionExtractLeadingOffset(ours, &our_bytes));
      if (has_offset && their_bytes != our_bytes)
        fail("the leading offset" + of);
    }

    // What LLVM returns for the rest is the start of the expression, unless there is none.
    unsigned their_class = 99;
    uint64_t our_class = 99;
    DIExpression::extractAddressClass(theirs, their_class);
    MDRef rest = DIExpressionExtractAddressClass(ours, &our_class);
    if (their_class != our_class ||
        (rest && DIExpressionPrependOpcodes(rest, starts[3].data(), 4, false) != ours))
      fail("the address class" + of);

    Elements near = elements;
    if (below(2))
      near.insert(near.begin(), {DW_OP_LLVM_arg, 0});
    auto second = t.expression(near);
    if (below(2))
      second = {DIExpression::append(second.theirs, {DW_OP_deref}),
                DIExpressionAppend(second.ours, &starts[2].back(), 1)};
    // LLVM would load twice in a fragment of a value.
    for (int indirect = 0; indirect < (theirs->isImplicit() && theirs->isFragment() ? 1 : 4);
         indirect++)
      if (DIExpression::isEqualExpression(theirs, indirect & 1, second, indirect & 2) !=
          DIExpressionIsEqual(ours, indirect & 1, second.ours, indirect & 2))
        fail("isEqual" + of);
  }
}

SECTION(conversions_of_constants) {
  for (int round = 0; round < 500; round++) {
    Elements elements;
    for (uint64_t count = below(4); count--;)
      elements.insert(elements.end(),
                      {DW_OP_LLVM_convert, uint64_t(8) << below(5),
                       below(2) ? uint64_t(DW_ATE_signed) : uint64_t(DW_ATE_unsigned)});
    llvm::append_range(elements, any_valid_expression());
    auto [theirs, ours] = t.expression(elements);
    auto number = t.constant(32, int32_t(below(UINT32_MAX)));
    auto [rest, folded] =
        theirs->constantFold(llvm::cast<llvm::ConstantInt>(number.theirs->getValue()));
    MDValueRef result = nullptr;
    compare("constantFold of " + show(elements), rest,
            DIExpressionConstantFold(ours, ValueAsMetadataGetValue(number.ours), &result));
    std::string expected;
    llvm::raw_string_ostream(expected) << *folded;
    compare_lines(expected, owned(MDValuePrintToString(result)));
  }
}
