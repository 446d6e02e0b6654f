// Merged locations, and discriminators.
#include "parsed.h"

using llvm::DILocation;

// Three subprograms with random blocks, some in other files, and locations inlined into each other.
static std::string any_locations() {
  auto node = [](size_t n) { return "!" + std::to_string(n); };
  auto few = [](uint64_t bound) { return std::to_string(below(bound)); };
  std::string text, list;
  for (size_t id = 0; id < 3; id++)
    text += node(id) + " = !DIFile(filename: \"" + std::to_string(id) + ".c\", directory: \"\")\n" +
            node(3 + id) +
            " = distinct !DISubprogram(name: \"f\", spFlags: 0, file: " + node(below(2)) +
            ", line: " + few(3) + ")\n";
  for (size_t id = 6; id < 18; id++) {
    std::string place = "(scope: " + node(3 + below(id - 3)) + ", file: " + node(below(3));
    text += node(id) +
            (below(3) ? " = distinct !DILexicalBlock" + place + ", line: " + few(3) +
                            ", column: " + few(2)
                      : " = !DILexicalBlockFile" + place + ", discriminator: " + few(2)) +
            ")\n";
  }
  for (size_t id = 18; id < 48; id++) {
    text += node(id) + " = !DILocation(line: " + few(3) + ", column: " + few(2) +
            ", scope: " + node(3 + below(15)) + (below(4) ? "" : ", isImplicitCode: true") +
            (below(2) ? "" : ", atomGroup: " + few(4) + ", atomRank: " + few(3)) +
            (id > 20 && below(4) ? ", inlinedAt: " + node(18 + below((id - 18) / 3)) : "") + ")\n";
    list += (list.empty() ? "" : ", ") + node(id);
  }
  return "!in = !{" + list + "}\n" + text;
}

SECTION(merged_locations) {
  for (int round = 0; round < 30; round++) {
    Parsed p(any_locations());
    auto locations = p.list<DILocation>("in");
    locations.push_back({nullptr, nullptr});
    for (auto a : locations)
      for (auto b : locations)
        p.keep(DILocation::getMergedLocation(a, b), DILocationGetMerged(a.ours, b.ours));
  }
}

SECTION(discriminators) {
  const uint32_t numbers[] = {0, 1, 2, 31, 32, 33, 127, 128, 1023, 4095, 4096, UINT32_MAX};
  for (uint32_t base : numbers)
    for (uint32_t factor : numbers)
      for (uint32_t copy : numbers) {
        uint32_t bits = 0;
        bool fits = DILocationEncodeDiscriminator(base, factor, copy, &bits);
        if (DILocation::encodeDiscriminator(base, factor, copy) !=
            (fits ? std::optional(bits) : std::nullopt))
          fail("encoding " + std::to_string(base) + ", " + std::to_string(factor) + ", " +
               std::to_string(copy));
      }
  for (int round = 0; round < 10000; round++) {
    uint32_t bits = below(UINT32_MAX);
    std::array<uint32_t, 3> theirs, ours;
    DILocation::decodeDiscriminator(bits, theirs[0], theirs[1], theirs[2]);
    DILocationDecodeDiscriminator(bits, &ours[0], &ours[1], &ours[2]);
    if (theirs != ours)
      fail("decoding " + std::to_string(bits));
  }
  Parsed p(any_locations());
  for (auto [theirs, ours] : p.list<DILocation>("in")) {
    if (theirs->getDiscriminator() != DILocationGetDiscriminator(ours))
      fail("getDiscriminator");
    p.keep(theirs->cloneWithDiscriminator(6)->cloneWithDiscriminator(10),
           DILocationCloneWithDiscriminator(DILocationCloneWithDiscriminator(ours, 6), 10));
  }
}
