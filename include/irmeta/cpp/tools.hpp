// A part of <irmeta.hpp>: checking, comparing, weighing and editing whole modules.
// SPDX-License-Identifier: Apache-2.0

#ifndef IRMETA_CPP_TOOLS_HPP
#define IRMETA_CPP_TOOLS_HPP

#include "core.hpp"

namespace irmeta {

namespace detail {

template <class Item, class Get> std::vector<Item> each(std::size_t count, Get get) {
  std::vector<Item> items;
  for (std::size_t index = 0; index < count; index++)
    items.push_back(get(index));
  return items;
}

} // namespace detail

/// Its views, like those of the other results below, last as long as the object that gave it.
struct Finding {
  std::string_view rule, message, file;
  MDSeverity severity;
  std::uint32_t line, column;
  std::size_t occurrences;
  bool failsVerifier;
};

/// What is wrong with a module, or with one of its functions.
class Findings : public detail::Object<MDFindingsRef, MDFindingsDispose> {
public:
  explicit Findings(const Module &module) : Object(module, MDModuleCheck(module)) {}
  Findings(const Module &module, unsigned version)
      : Object(module, MDModuleCheckForVersion(module, version)) {}
  Findings(const Module &module, Value function) : Object(module, MDFunctionCheck(function)) {}

  std::size_t errorCount() const { return MDFindingsGetErrorCount(ref_); }
  std::vector<Finding> all() const {
    return detail::each<Finding>(MDFindingsGetCount(ref_), [&](std::size_t i) {
      return Finding{detail::lent(MDFindingsGetRule(ref_, i)),
                     detail::lent(MDFindingsGetMessage(ref_, i)),
                     detail::lent(MDFindingsGetFile(ref_, i)),
                     MDFindingsGetSeverity(ref_, i),
                     MDFindingsGetLine(ref_, i),
                     MDFindingsGetColumn(ref_, i),
                     MDFindingsGetOccurrences(ref_, i),
                     MDFindingsFailsVerifier(ref_, i)};
    });
  }
  std::string print() const { return detail::owned(MDFindingsPrintToString(ref_)); }
};

struct Difference {
  MDDiffKind kind;
  /// The last three are empty unless a field has changed.
  std::string_view subject, change, field, oldValue, newValue;
  std::size_t places;
};

/// The differences between the metadata of two modules.
class Diff : public detail::Object<MDDiffRef, MDDiffDispose> {
public:
  /// `options` are from `MDDiffOption`, and `ignored` are kinds of attachment.
  Diff(const Module &before, const Module &after, std::uint32_t options = 0,
       List<const char *> ignored = {})
      : Object(before,
               MDModuleDiffWithOptions(before, after, options, ignored.begin(), ignored.size())) {}

  std::vector<Difference> all() const {
    return detail::each<Difference>(MDDiffGetCount(ref_), [&](std::size_t i) {
      auto text = [&](const char *(*get)(MDDiffRef, std::size_t)) {
        return detail::lent(get(ref_, i));
      };
      return Difference{MDDiffGetKind(ref_, i),  text(MDDiffGetSubject),  text(MDDiffGetChange),
                        text(MDDiffGetField),    text(MDDiffGetOldValue), text(MDDiffGetNewValue),
                        MDDiffGetPlaces(ref_, i)};
    });
  }
  std::string print() const { return detail::owned(MDDiffPrintToString(ref_)); }
  std::string printSummary() const { return detail::owned(MDDiffPrintSummaryToString(ref_)); }
};

struct Tally {
  std::string_view name;
  std::uint64_t count, bytes;
  /// Only copies have any.
  std::vector<std::string_view> files;
};

/// Counts and sizes of the metadata of a module, or of several.
class Statistics : public detail::Object<MDStatisticsRef, MDStatisticsDispose> {
public:
  explicit Statistics(const Module &module) : Object(module, MDModuleGetStatistics(module)) {}

  /// It ends the views that have been given.
  bool add(const Statistics &more) { return MDStatisticsAdd(ref_, more); }
  std::vector<Tally> rows(MDStatisticsTable table) const {
    return detail::each<Tally>(MDStatisticsGetRowCount(ref_, table), [&](std::size_t i) {
      auto file = [&](std::size_t j) { return detail::lent(MDStatisticsGetFile(ref_, i, j)); };
      std::size_t files = table == MDStatisticsCopies ? MDStatisticsGetFileCount(ref_, i) : 0;
      return Tally{detail::lent(MDStatisticsGetName(ref_, table, i)),
                   MDStatisticsGetCount(ref_, table, i), MDStatisticsGetBytes(ref_, table, i),
                   detail::each<std::string_view>(files, file)};
    });
  }
};

/// Which instructions lack a line, and which variables a value.
class Coverage : public detail::Object<MDCoverageRef, MDCoverageDispose> {
public:
  explicit Coverage(const Module &module) : Object(module, MDModuleGetCoverage(module)) {}

  Coverage losses(const Coverage &after) const { return {*this, MDCoverageGetLosses(ref_, after)}; }
  std::vector<MDFunctionCoverage> functions() const {
    return detail::all<MDFunctionCoverage>(MDCoverageGetFunctions, ref_);
  }
  std::vector<MDGap> gaps(std::size_t function) const {
    return detail::all<MDGap, MDGap>(
        [&](MDGap *out, std::size_t room) { return MDCoverageGetGaps(ref_, function, out, room); });
  }
  std::string print() const { return detail::owned(MDCoveragePrintToString(ref_)); }

private:
  Coverage(const Coverage &sibling, MDCoverageRef ref) : Object(sibling, ref) {}
};

inline std::vector<Metadata> findNodes(MDModuleRef module, MDKind kind) {
  return detail::all<Metadata, MDRef>(
      [&](MDRef *out, std::size_t room) { return MDModuleFindNodes(module, kind, out, room); });
}

/// Empty if the call is refused.
inline std::string printJSON(MDModuleRef module) {
  return detail::owned(MDModulePrintJSONToString(module));
}

// Each edit returns whether it changed anything, or how much; or nothing if it is refused.

inline std::optional<std::size_t> removeDuplicates(MDModuleRef module) {
  return detail::told<std::size_t>(
      [&](std::size_t *count) { return MDModuleRemoveDuplicates(module, count); });
}
inline std::optional<std::size_t> addCallLocations(MDModuleRef module) {
  return detail::told<std::size_t>(
      [&](std::size_t *count) { return MDModuleAddCallLocations(module, count); });
}
inline std::optional<bool> stripDebugInfo(MDModuleRef module) {
  return detail::told<bool>([&](bool *any) { return MDModuleStripDebugInfo(module, any); });
}
inline std::optional<bool> stripToLineTables(MDModuleRef module) {
  return detail::told<bool>([&](bool *any) { return MDModuleStripToLineTables(module, any); });
}
inline std::optional<bool> stripAttachments(MDModuleRef module, const Name &kind) {
  return detail::told<bool>(
      [&](bool *any) { return MDModuleStripAttachments(module, kind.c_str(), any); });
}
inline std::optional<bool> remapPaths(MDModuleRef module, List<MDPathPrefix> prefixes) {
  return detail::told<bool>([&](bool *any) {
    return MDModuleRemapPaths(module, prefixes.begin(), prefixes.size(), any);
  });
}

} // namespace irmeta

#endif // IRMETA_CPP_TOOLS_HPP
