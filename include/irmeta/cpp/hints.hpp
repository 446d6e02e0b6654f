// A part of <irmeta.hpp>: optimisation hints.
// SPDX-License-Identifier: Apache-2.0

#ifndef IRMETA_CPP_HINTS_HPP
#define IRMETA_CPP_HINTS_HPP

#include "core.hpp"

namespace irmeta {

/// Makes the nodes of LLVM's `MDBuilder`. It owns nothing.
class Hints {
public:
  using Members = List<MDTBAAMember>;

  explicit Hints(MDContextRef context) : context_(context) {}

  Metadata tbaaRoot(const Name &name) const { return MDCreateTBAARoot(context_, name.c_str()); }
  Metadata tbaaScalar(const Name &name, Metadata parent) const {
    return MDCreateTBAAScalarTypeNode(name.c_str(), parent);
  }
  Metadata tbaaStruct(const Name &name, Members members) const {
    return MDCreateTBAAStructTypeNode(context_, name.c_str(), members.begin(), members.size());
  }
  Metadata tbaaTag(Metadata base, Metadata access, std::uint64_t offset,
                   bool isImmutable = false) const {
    return MDCreateTBAAStructTagNode(base, access, offset, isImmutable);
  }
  Metadata tbaaSizedType(const Name &name, Metadata parent, std::uint64_t size,
                         Members members = {}) const {
    return MDCreateTBAATypeNode(name.c_str(), parent, size, members.begin(), members.size());
  }
  Metadata tbaaSizedTag(Metadata base, Metadata access, std::uint64_t offset, std::uint64_t size,
                        bool isImmutable = false) const {
    return MDCreateTBAAAccessTag(base, access, offset, size, isImmutable);
  }
  Metadata tbaaCopy(Members members) const {
    return MDCreateTBAAStructNode(context_, members.begin(), members.size());
  }

  Metadata aliasDomain(const Name &name) const {
    return MDCreateAliasScopeDomain(context_, name.c_str());
  }
  Metadata anonymousAliasDomain(const Name &name = "") const {
    return MDCreateAnonymousAliasScopeDomain(context_, name.c_str());
  }
  Metadata aliasScope(const Name &name, Metadata domain) const {
    return MDCreateAliasScope(name.c_str(), domain);
  }
  Metadata anonymousAliasScope(const Name &name, Metadata domain) const {
    return MDCreateAnonymousAliasScope(name.c_str(), domain);
  }
  Metadata aliasScopeList(List<Metadata> scopes) const {
    return MDCreateAliasScopeList(context_, detail::handles(scopes), scopes.size());
  }

  Metadata accessGroup() const { return MDCreateAccessGroup(context_); }
  Metadata loopHint(MDLoopHint hint, std::uint32_t value = 0) const {
    return MDCreateLoopHint(context_, hint, value);
  }
  Metadata parallelAccesses(List<Metadata> groups) const {
    return MDCreateParallelAccesses(context_, detail::handles(groups), groups.size());
  }
  Metadata loopID(List<Metadata> properties) const {
    return MDCreateLoopID(context_, detail::handles(properties), properties.size());
  }

  Metadata range(Value low, Value high) const { return MDCreateRange(low, high); }
  Metadata branchWeights(List<std::uint32_t> weights, bool isExpected = false) const {
    return MDCreateBranchWeights(context_, weights.begin(), weights.size(), isExpected);
  }
  Metadata likelyBranchWeights(bool outcome = true) const {
    return MDCreateLikelyBranchWeights(context_, outcome);
  }
  Metadata entryCount(std::uint64_t entries, bool isSynthetic = false,
                      List<std::uint64_t> imports = {}) const {
    return MDCreateFunctionEntryCount(context_, entries, isSynthetic, imports.begin(),
                                      imports.size());
  }
  Metadata fpMath(float accuracy) const { return MDCreateFPMath(context_, accuracy); }
  Metadata callees(List<Value> functions) const {
    return MDCreateCallees(context_, detail::handles(functions), functions.size());
  }

private:
  MDContextRef context_;
};

} // namespace irmeta

#endif // IRMETA_CPP_HINTS_HPP
