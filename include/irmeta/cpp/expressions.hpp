// A part of <irmeta.hpp>: reading and editing expressions.
// SPDX-License-Identifier: Apache-2.0

#ifndef IRMETA_CPP_EXPRESSIONS_HPP
#define IRMETA_CPP_EXPRESSIONS_HPP

#include "core.hpp"

namespace irmeta {

using Operations = List<std::uint64_t>;

/// A `DIExpression`. No method changes it: each returns another, which is null if there is none.
class Expression : public Metadata {
public:
  using Metadata::Metadata;
  Expression(Metadata metadata) : Metadata(metadata) {}

  /// A part of a variable, in bits.
  struct Fragment {
    std::uint64_t offset, size;
  };

  std::vector<std::uint64_t> elements() const {
    return detail::all<std::uint64_t>(DIExpressionGetElements, ref_);
  }
  bool isValid() const { return DIExpressionIsValid(ref_, nullptr); }
  /// Why LLVM would reject it, or nothing.
  std::optional<std::string> fault() const {
    char *reason = nullptr;
    DIExpressionIsValid(ref_, &reason);
    return reason ? std::optional(detail::owned(reason)) : std::nullopt;
  }
  bool isEqual(Expression other, bool indirect = false, bool otherIndirect = false) const {
    return DIExpressionIsEqual(ref_, indirect, other, otherIndirect);
  }
  std::optional<Fragment> fragmentInfo() const {
    return detail::told<Fragment>([&](Fragment *part) {
      return DIExpressionGetFragmentInfo(ref_, &part->offset, &part->size);
    });
  }

  Expression append(Operations operations) const {
    return DIExpressionAppend(ref_, operations.begin(), operations.size());
  }
  Expression appendOffset(std::int64_t bytes) const {
    return DIExpressionAppendOffset(ref_, bytes);
  }
  Expression appendToStack(Operations operations) const {
    return DIExpressionAppendToStack(ref_, operations.begin(), operations.size());
  }
  Expression appendOpsToArg(Operations operations, std::uint64_t argument,
                            bool stackValue = false) const {
    return DIExpressionAppendOpsToArg(ref_, operations.begin(), operations.size(), argument,
                                      stackValue);
  }
  Expression appendExt(std::uint32_t from, std::uint32_t to, bool isSigned) const {
    return DIExpressionAppendExt(ref_, from, to, isSigned);
  }
  Expression prependOpcodes(Operations operations, bool stackValue = false) const {
    return DIExpressionPrependOpcodes(ref_, operations.begin(), operations.size(), stackValue);
  }
  Expression replaceArg(std::uint64_t old, std::uint64_t replacement) const {
    return DIExpressionReplaceArg(ref_, old, replacement);
  }
  Expression foldConstantMath() const { return DIExpressionFoldConstantMath(ref_); }
  Expression createFragment(std::uint64_t offset, std::uint64_t size) const {
    return DIExpressionCreateFragment(ref_, offset, size);
  }
  Expression convertToUndef() const { return DIExpressionConvertToUndef(ref_); }
  Expression convertToVariadic() const { return DIExpressionConvertToVariadic(ref_); }
  Expression convertToNonVariadic() const { return DIExpressionConvertToNonVariadic(ref_); }

  /// These three return what is left of the expression, and what was taken from it.
  std::pair<Expression, std::int64_t> extractLeadingOffset() const {
    std::int64_t bytes = 0;
    Expression rest = DIExpressionExtractLeadingOffset(ref_, &bytes);
    return {rest, bytes};
  }
  std::pair<Expression, std::uint64_t> extractAddressClass() const {
    std::uint64_t addressClass = 0;
    Expression rest = DIExpressionExtractAddressClass(ref_, &addressClass);
    return {rest, addressClass};
  }
  std::pair<Expression, Value> constantFold(Value constant) const {
    MDValueRef result = nullptr;
    Expression rest = DIExpressionConstantFold(ref_, constant, &result);
    return {rest, result};
  }
};

} // namespace irmeta

#endif // IRMETA_CPP_EXPRESSIONS_HPP
