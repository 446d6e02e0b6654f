// Mapping through a table, copying to another context, and the map of types.
#include "parsed.h"

#include <llvm/Transforms/Utils/ValueMapper.h>

// Random tuples, with cycles through uniqued and through distinct ones.
static std::string any_graph() {
  std::string text, list;
  for (int id = 0; id < 10; id++) {
    std::string node = "!" + std::to_string(id);
    text += node + (below(4) ? " = !{" : " = distinct !{") + "i32 " + std::to_string(id);
    for (uint64_t count = below(3); count--;)
      text += below(5) ? ", !" + std::to_string(below(10)) : ", null";
    text += "}\n";
    list += (id ? ", " : "") + node;
  }
  return "!in = !{" + list + "}\n" + text;
}

SECTION(mapped_graphs) {
  for (int round = 0; round < 1000; round++) {
    Parsed p(any_graph());
    auto nodes = p.list("in");
    llvm::ValueToValueMapTy table;
    std::vector<MDRef> replaced, replacements;
    for (auto old : nodes)
      if (below(5) == 0) {
        auto replacement = below(4) ? p.list("in")[below(10)] : old;
        table.MD()[old.theirs].reset(replacement.theirs);
        replaced.push_back(old.ours);
        replacements.push_back(replacement.ours);
      }
    bool changes = round % 2;
    p.keep(llvm::MapMetadata(nodes[0].theirs, table,
                             changes ? llvm::RF_ReuseAndMutateDistinctMDs : llvm::RF_None),
           MDMapMetadata(nodes[0].ours, replaced.data(), replacements.data(), replaced.size(),
                         changes ? MDDistinctChanged : MDDistinctCopied));
  }
}

// LLVM cannot do this, so the copy has to print as LLVM prints the original.
static void copy_out(const std::string &text) {
  Parsed p(text);
  MDContextRef other = MDContextCreate();
  MDModuleRef original = MDModuleRead(other, "original", text.data(), text.size());
  MDRef replaced = nullptr, replacement = nullptr;
  if (MDValueRef global = MDModuleGetGlobal(original, "g")) {
    replaced = ValueAsMetadataGet(global);
    replacement = ValueAsMetadataGet(MDModuleGetGlobal(p.module, "g"));
  }
  MDRef root = MDNamedGetOperand(MDModuleGetNamed(original, "in"), 0);
  MDRef copy = MDCopyMetadata(p.context, root, &replaced, &replacement, replaced != nullptr);
  MDContextDispose(other);
  p.keep(p.list("in")[0].theirs, copy);
  p.their_module->getNamedMetadata("in")->eraseFromParent();
  MDNamedErase(MDModuleGetNamed(p.module, "in"));
}

SECTION(copied_graphs) {
  for (int round = 0; round < 200; round++)
    copy_out(any_graph());
  copy_out(R"(
    @g = global i32 0
    !in = !{!0}
    !0 = !{!1, !2, !3, !6, !7, !DIExpression(DW_OP_deref), ptr @g, !"a\00b", <2 x half> <half 1.0, half poison>, i128 -1}
    !1 = distinct !DICompileUnit(language: DW_LANG_C, file: !DIFile(filename: "a.c", directory: "", source: ""), dwoId: 18446744073709551615)
    !2 = !DIEnumerator(name: "big", value: -1234567890123456789012345678901234567890)
    !3 = !DICompositeType(tag: DW_TAG_class_type, identifier: "id", size: 64, elements: !{!4, !5})
    !4 = !DIDerivedType(tag: DW_TAG_member, name: "a", scope: !3, baseType: !3, dwarfAddressSpace: 4294967295)
    !5 = !DIDerivedType(tag: DW_TAG_member, name: "b", scope: !3, baseType: null, dwarfAddressSpace: 0)
    !6 = !GenericDINode(tag: DW_TAG_label, header: "h", operands: {!0, null, !8})
    !7 = !DISubrange(count: 3, lowerBound: -5)
    !8 = distinct !DIAssignID())");
}

SECTION(types_by_identifier) {
  const char *text = R"(
    !in = !{!0, !1, !2, !3, !4, !5}
    !0 = !DICompositeType(tag: DW_TAG_class_type, name: "A", flags: DIFlagFwdDecl, identifier: "a")
    !1 = !DICompositeType(tag: DW_TAG_class_type, name: "A", size: 8, elements: !6, identifier: "a")
    !2 = distinct !DICompositeType(tag: DW_TAG_class_type, name: "A", size: 16, identifier: "a")
    !3 = !DICompositeType(tag: DW_TAG_union_type, name: "A", identifier: "a")
    !4 = !DICompositeType(tag: DW_TAG_class_type, name: "B")
    !5 = !DICompositeType(tag: DW_TAG_class_type, name: "C", flags: DIFlagFwdDecl, identifier: "c")
    !6 = !{!DIDerivedType(tag: DW_TAG_member, name: "m", scope: !2, baseType: !5)})";
  for (bool on : {false, true}) {
    Parsed p(text, on);
    if (MDContextHasTypeMap(p.context) != p.their_context.isODRUniquingDebugTypes())
      fail("isODRUniquingDebugTypes");
    for (int round = 0; round < 60; round++) {
      std::string name(1, char('a' + below(8)));
      auto &id = *llvm::MDString::get(p.their_context, name);
      p.keep(llvm::DICompositeType::getODRTypeIfExists(p.their_context, id),
             DICompositeTypeGetByIdentifier(p.context, name.c_str()));
      unsigned tag = below(5) ? DW_TAG_class_type : DW_TAG_union_type, line = round;
      auto flags = below(2) ? DINode::FlagFwdDecl : DINode::FlagZero;
      const Field fields[] = {
          {"identifier", name.c_str()}, {"tag", tag}, {"line", line}, {"flags", unsigned(flags)}};
      bool defines = below(2);
      auto enter =
          defines ? llvm::DICompositeType::buildODRType : llvm::DICompositeType::getODRType;
      p.keep(enter(p.their_context, id, tag, nullptr, nullptr, line, nullptr, nullptr, nullptr, 0,
                   nullptr, nullptr, 0, flags, nullptr, 0, {}, nullptr, nullptr, nullptr, nullptr,
                   nullptr, nullptr, nullptr, nullptr, nullptr),
             DICompositeTypeEnter(p.context, fields, 4, defines));
    }
  }
}
