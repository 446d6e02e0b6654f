// Two attachments made one, and the names of flags.
#include "parsed.h"

#include <llvm/IR/ConstantRange.h>

#include <bitset>

using llvm::MDNode;

// Every pair of the nodes in `!in`, and null.
static void combine_all(const std::string &text, MDCombination how,
                        MDNode *(*theirs)(MDNode *, MDNode *)) {
  Parsed p(text);
  auto nodes = p.list("in");
  nodes.push_back({nullptr, nullptr});
  for (auto a : nodes)
    for (auto b : nodes)
      p.keep(theirs(a, b), MDNodeCombine(how, a.ours, b.ours));
}

SECTION(combined_lists) {
  const char *text = R"(
    !in = !{!0, !1, !2, !3, !4, !5, !6, !7}
    !0 = !{}
    !1 = !{!10, !11}
    !2 = !{!11, !12, !11}
    !3 = !{!13, !10}
    !4 = !{!13}
    !5 = !{!14, !12, !13}
    !6 = distinct !{!6, !10}
    !7 = !{!6, !10, !14}
    !10 = distinct !{!10, !20}
    !11 = distinct !{!11, !20, !"b"}
    !12 = !{!"c", !21}
    !13 = !{!"d", !21}
    !14 = distinct !{!14}
    !20 = distinct !{!20}
    !21 = !{!"domain"})";
  combine_all(text, MDCombineConcatenate, MDNode::concatenate);
  combine_all(text, MDCombineIntersect, MDNode::intersect);
  combine_all(text, MDCombineAliasScope, MDNode::getMostGenericAliasScope);
  combine_all(
      "!in = !{!0, !1, !2}\n!0 = !{float 2.5}\n!1 = !{float 1.0}\n!2 = distinct !{float 1.0}",
      MDCombineFPMath, MDNode::getMostGenericFPMath);
}

// Random structs of scalars and of earlier structs, with a tag for every way into each.
static std::string any_access_tags(bool sized) {
  struct Type {
    uint64_t size;
    std::vector<std::pair<size_t, uint64_t>> accesses;
  };
  std::vector<Type> types(2);
  auto number = [](uint64_t n) { return ", i64 " + std::to_string(n); };
  auto node = [](size_t n) { return "!" + std::to_string(n); };
  std::string text = "!0 = !{!\"root\"}\n!1 = !{!\"other root\"}\n", tags, list;
  for (size_t id = 2; id < 12; id++) {
    std::string name = "!\"t" + std::to_string(id) + "\"", members;
    size_t parent = id == 2 || id > 6 ? 2 * (id > 6) : id == 6 ? 1 : 2 + below(id - 2);
    Type type{id > 6 ? 0u : 4u, {}};
    if (id <= 6 || sized)
      type.accesses.push_back({id, 0});
    for (uint64_t count = id > 6 ? 2 + below(2) : 0; count--;) {
      size_t member = 2 + below(id - 2);
      members +=
          ", " + node(member) + number(type.size) + (sized ? number(types[member].size) : "");
      for (auto [access, offset] : types[member].accesses)
        type.accesses.push_back({access, type.size + offset});
      type.size += types[member].size;
    }
    text += node(id) + " = !{" +
            (sized ? node(parent) + number(type.size) + ", " + name + members
                   : name + (id > 6 ? members : ", " + node(parent) + number(0))) +
            "}\n";
    for (auto [access, offset] : type.accesses) {
      if (access != id && below(type.accesses.size()) > 3)
        continue;
      std::string tag = node(100 + list.size());
      list += (list.empty() ? "" : ", ") + tag;
      tags += tag + " = !{" + node(id) + ", " + node(access) + number(offset) +
              (sized ? number(4) : "") + "}\n";
    }
    types.push_back(type);
  }
  return "!in = !{" + list + "}\n" + text + tags;
}

SECTION(combined_access_tags) {
  for (int round = 0; round < 20; round++)
    combine_all(any_access_tags(round % 2), MDCombineTBAA, MDNode::getMostGenericTBAA);
}

using Bytes = std::bitset<256>;

// The one valid `!range` for a set that is neither empty nor full.
static std::vector<int> limits_of(const Bytes &set) {
  std::vector<int> limits;
  auto has = [&](int value) { return set[uint8_t(value)]; };
  for (int low = -128; low < 128; low++)
    if (has(low) && !has(low - 1)) {
      int high = low;
      while (has(high))
        high++;
      limits.insert(limits.end(), {low, int8_t(high)});
    }
  return limits;
}

SECTION(combined_ranges) {
  auto range = [&](const Bytes &set) {
    std::vector<llvm::Metadata *> theirs;
    std::vector<MDRef> ours;
    for (int limit : limits_of(set)) {
      theirs.push_back(t.constant(8, limit).theirs);
      ours.push_back(t.constant(8, limit).ours);
    }
    if (ours.empty())
      return Twin<MDNode>{};
    return Twin<MDNode>{MDNode::get(t.their_context, theirs),
                        MDTupleGet(t.context, ours.data(), ours.size())};
  };
  int agreements = 0, rounds = 3000;
  for (int round = 0; round < rounds; round++) {
    Bytes sets[2];
    for (Bytes &set : sets)
      for (uint64_t count = 1 + below(3); count--;)
        for (uint64_t value = 16 * below(16), length = 16 * (1 + below(5)); length--; value++)
          set[value % 256] = true;
    auto a = range(sets[0]), b = range(sets[1]), both = range(sets[0] | sets[1]);
    if (MDNodeCombine(MDCombineRange, a.ours, b.ours) != both.ours)
      fail("the union of " + sets[0].to_string() + " and " + sets[1].to_string());
    agreements += MDNode::getMostGenericRange(a, b) == both.theirs;
  }
  // LLVM leaves intervals that overlap if one that wraps round reaches several others.
  if (agreements < rounds * 9 / 10)
    fail("LLVM has the same range only " + std::to_string(agreements) + " times");
}

template <class Node, class Flags>
static void name_flags(MDKind kind, const char *field, uint32_t bits) {
  llvm::SmallVector<Flags> parts;
  uint32_t rest = Node::splitFlags(Flags(bits), parts);
  std::string expected;
  for (Flags part : parts) {
    std::string name = Node::getFlagString(part).str();
    expected += (expected.empty() ? "" : " | ") + name;
    if (MDKindParseNumber(kind, field, name.c_str()) != Node::getFlag(name))
      fail("the number of " + name);
  }
  if (rest)
    expected += (expected.empty() ? "" : " | ") + std::to_string(rest);
  compare_lines(bits ? expected : Node::getFlagString(Flags(0)).str(),
                owned(MDKindPrintNumber(kind, field, bits)));
  if (bits && MDKindParseNumber(kind, field, expected.c_str()) != bits)
    fail("the number of " + expected);
}

SECTION(names_of_flags) {
  for (int round = 0; round < 1000; round++) {
    name_flags<DINode, DINode::DIFlags>(DIDerivedTypeKind, "flags",
                                        round ? below(1u << 31) & below(1u << 31) : 0);
    name_flags<DISubprogram, DISubprogram::DISPFlags>(DISubprogramKind, "spFlags", below(1 << 12));
  }
}
