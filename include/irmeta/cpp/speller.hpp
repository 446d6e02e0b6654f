// A part of <irmeta.hpp>: spelling metadata for code that the caller prints.
// SPDX-License-Identifier: Apache-2.0

#ifndef IRMETA_CPP_SPELLER_HPP
#define IRMETA_CPP_SPELLER_HPP

#include "core.hpp"

namespace irmeta {

/// Each method returns a copy of the text, which is empty if the call is refused.
class Speller : public detail::Object<MDSpellerRef, MDSpellerDispose> {
public:
  explicit Speller(const Module &module) : Object(module, MDSpellerCreate(module)) {}

  std::string spell(Metadata metadata) { return copy(MDSpell(ref_, metadata)); }
  std::string attachment(const Name &kind, Metadata node) {
    return copy(MDSpellAttachment(ref_, kind.c_str(), node));
  }
  std::string functionAttachment(const Name &kind, Metadata node) {
    return copy(MDSpellFunctionAttachment(ref_, kind.c_str(), node));
  }
  std::string valueRecord(const Name &value, Metadata variable, Metadata expression,
                          Metadata location) {
    return copy(MDSpellValueRecord(ref_, value.c_str(), variable, expression, location));
  }
  std::string declareRecord(const Name &address, Metadata variable, Metadata expression,
                            Metadata location) {
    return copy(MDSpellDeclareRecord(ref_, address.c_str(), variable, expression, location));
  }
  std::string declareValueRecord(const Name &value, Metadata variable, Metadata expression,
                                 Metadata location) {
    return copy(MDSpellDeclareValueRecord(ref_, value.c_str(), variable, expression, location));
  }
  std::string assignRecord(const Name &value, Metadata variable, Metadata expression, Metadata id,
                           const Name &address, Metadata addressExpression, Metadata location) {
    return copy(MDSpellAssignRecord(ref_, value.c_str(), variable, expression, id, address.c_str(),
                                    addressExpression, location));
  }
  std::string labelRecord(Metadata label, Metadata location) {
    return copy(MDSpellLabelRecord(ref_, label, location));
  }
  std::string definitions() { return copy(MDSpellDefinitions(ref_)); }

private:
  static std::string copy(const char *text) { return std::string(detail::lent(text)); }
};

} // namespace irmeta

#endif // IRMETA_CPP_SPELLER_HPP
