// A part of <irmeta.hpp>: mapping, copying, combining and merging metadata.
// SPDX-License-Identifier: Apache-2.0

#ifndef IRMETA_CPP_OPERATIONS_HPP
#define IRMETA_CPP_OPERATIONS_HPP

#include "core.hpp"

namespace irmeta {

/// Pairs of a piece and its replacement, which may be null.
class Replacements {
public:
  using Pair = std::pair<Metadata, Metadata>;

  Replacements() = default;
  Replacements(std::initializer_list<Pair> pairs) {
    for (const Pair &pair : pairs)
      add(pair.first, pair.second);
  }
  void add(Metadata old, Metadata replacement) {
    replaced_.push_back(old);
    replacements_.push_back(replacement);
  }

  Metadata map(Metadata metadata, MDDistinctNodes distinct = MDDistinctCopied) const {
    return MDMapMetadata(metadata, replaced_.data(), replacements_.data(), replaced_.size(),
                         distinct);
  }
  Metadata copyInto(MDContextRef context, Metadata metadata) const {
    return MDCopyMetadata(context, metadata, replaced_.data(), replacements_.data(),
                          replaced_.size());
  }

private:
  std::vector<MDRef> replaced_, replacements_;
};

inline Metadata combine(MDCombination how, Metadata first, Metadata second) {
  return MDNodeCombine(how, first, second);
}

inline Metadata mergedLocation(Metadata first, Metadata second) {
  return DILocationGetMerged(first, second);
}

/// The three numbers in a discriminator.
struct Discriminator {
  std::uint32_t base = 0, duplicationFactor = 0, copy = 0;

  static Discriminator decode(std::uint32_t bits) {
    Discriminator parts;
    DILocationDecodeDiscriminator(bits, &parts.base, &parts.duplicationFactor, &parts.copy);
    return parts;
  }
  /// Nothing if they do not fit.
  std::optional<std::uint32_t> encode() const {
    return detail::told<std::uint32_t>([&](std::uint32_t *bits) {
      return DILocationEncodeDiscriminator(base, duplicationFactor, copy, bits);
    });
  }
};

inline std::uint32_t discriminator(Metadata location) {
  return DILocationGetDiscriminator(location);
}
inline Metadata withDiscriminator(Metadata location, std::uint32_t bits) {
  return DILocationCloneWithDiscriminator(location, bits);
}

/// The records that have a `DIAssignID`.
inline std::vector<Record> assignmentRecords(Metadata id) {
  return detail::all<Record>(DIAssignIDGetRecords, MDRef(id));
}

/// The names of a constant or of flags in a field, and the other way round.
inline std::string printNumber(MDKind kind, const Name &field, std::uint32_t number) {
  return detail::owned(MDKindPrintNumber(kind, field.c_str(), number));
}
inline std::uint32_t parseNumber(MDKind kind, const Name &field, const Name &text) {
  return MDKindParseNumber(kind, field.c_str(), text.c_str());
}

} // namespace irmeta

#endif // IRMETA_CPP_OPERATIONS_HPP
