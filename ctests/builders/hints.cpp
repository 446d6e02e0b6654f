// Optimisation hints.
#include "twins.h"

#include <llvm/IR/MDBuilder.h>

SECTION(tbaa) {
  llvm::MDBuilder hints(t.their_context);
  for (int twice = 0; twice < 2; twice++)
    t.keep(hints.createAnonymousTBAARoot(), MDCreateTBAARoot(t.context, nullptr));
  auto root = t.keep(hints.createTBAARoot("root"), MDCreateTBAARoot(t.context, "root"));
  auto byte = t.keep(hints.createTBAAScalarTypeNode("char", root),
                     MDCreateTBAAScalarTypeNode("char", root.ours));
  auto word = t.keep(hints.createTBAAScalarTypeNode("int", byte),
                     MDCreateTBAAScalarTypeNode("int", byte.ours));
  const MDTBAAMember inner_members[] = {{byte.ours, 0, 0}, {word.ours, 4, 0}};
  auto inner = t.keep(hints.createTBAAStructTypeNode("Inner", {{byte, 0}, {word, 4}}),
                      MDCreateTBAAStructTypeNode(t.context, "Inner", inner_members, 2));
  const MDTBAAMember outer_members[] = {{word.ours, 0, 0}, {inner.ours, 8, 0}};
  auto outer = t.keep(hints.createTBAAStructTypeNode("Outer", {{word, 0}, {inner, 8}}),
                      MDCreateTBAAStructTypeNode(t.context, "Outer", outer_members, 2));
  t.keep(hints.createTBAAStructTagNode(outer, word, 12, true),
         MDCreateTBAAStructTagNode(outer.ours, word.ours, 12, true));
  auto tag = t.keep(hints.createTBAAStructTagNode(word, word, 0),
                    MDCreateTBAAStructTagNode(word.ours, word.ours, 0, false));
  const MDTBAAMember parts[] = {{tag.ours, 0, 4}, {tag.ours, 8, 4}};
  t.keep(hints.createTBAAStructNode({{0, 4, tag}, {8, 4, tag}}),
         MDCreateTBAAStructNode(t.context, parts, 2));
}

SECTION(sized_tbaa) {
  llvm::MDBuilder hints(t.their_context);
  auto root = t.keep(hints.createTBAARoot("root"), MDCreateTBAARoot(t.context, "root"));
  auto word = t.keep(hints.createTBAATypeNode(root, 4, hints.createString("int")),
                     MDCreateTBAATypeNode("int", root.ours, 4, nullptr, 0));
  const MDTBAAMember members[] = {{word.ours, 0, 4}, {word.ours, 8, 4}};
  auto pair = t.keep(
      hints.createTBAATypeNode(root, 12, hints.createString("Pair"), {{0, 4, word}, {8, 4, word}}),
      MDCreateTBAATypeNode("Pair", root.ours, 12, members, 2));
  t.keep(hints.createTBAAAccessTag(pair, word, 8, 4, true),
         MDCreateTBAAAccessTag(pair.ours, word.ours, 8, 4, true));
  t.keep(hints.createTBAAAccessTag(pair, pair, 0, 12),
         MDCreateTBAAAccessTag(pair.ours, pair.ours, 0, 12, false));
}

SECTION(alias_scopes) {
  llvm::MDBuilder hints(t.their_context);
  const Twin<llvm::MDNode> domains[] = {
      {hints.createAliasScopeDomain("d"), MDCreateAliasScopeDomain(t.context, "d")},
      {hints.createAnonymousAliasScopeDomain(),
       MDCreateAnonymousAliasScopeDomain(t.context, nullptr)},
      {hints.createAnonymousAliasScopeDomain("d"),
       MDCreateAnonymousAliasScopeDomain(t.context, "d")},
  };
  for (auto domain : domains) {
    const MDRef scopes[] = {MDCreateAliasScope("s", domain.ours),
                            MDCreateAnonymousAliasScope(nullptr, domain.ours),
                            MDCreateAnonymousAliasScope("s", domain.ours)};
    t.keep(llvm::MDNode::get(t.their_context, {hints.createAliasScope("s", domain),
                                               hints.createAnonymousAliasScope(domain),
                                               hints.createAnonymousAliasScope(domain, "s")}),
           MDCreateAliasScopeList(t.context, scopes, 3));
  }
}

SECTION(profiles) {
  llvm::MDBuilder hints(t.their_context);
  const uint32_t weights[] = {1, UINT32_MAX, 0};
  t.keep(hints.createBranchWeights(weights), MDCreateBranchWeights(t.context, weights, 3, false));
  t.keep(hints.createBranchWeights(1, UINT32_MAX, true),
         MDCreateBranchWeights(t.context, weights, 2, true));
  t.keep(hints.createLikelyBranchWeights(), MDCreateLikelyBranchWeights(t.context, true));
  t.keep(hints.createUnlikelyBranchWeights(), MDCreateLikelyBranchWeights(t.context, false));
  const uint64_t imports[] = {uint64_t(1) << 63, 5, 9, 5};
  llvm::DenseSet<uint64_t> set(std::begin(imports), std::end(imports));
  t.keep(hints.createFunctionEntryCount(100, false, &set),
         MDCreateFunctionEntryCount(t.context, 100, false, imports, 4));
  t.keep(hints.createFunctionEntryCount(UINT64_MAX, true, nullptr),
         MDCreateFunctionEntryCount(t.context, UINT64_MAX, true, nullptr, 0));
}

SECTION(facts_about_values) {
  llvm::MDBuilder hints(t.their_context);
  for (float accuracy : {2.5f, 0.1f})
    t.keep(hints.createFPMath(accuracy), MDCreateFPMath(t.context, accuracy));
  MDValueRef low = MDConstInt(MDIntType(t.context, 8), 250),
             high = MDConstInt(MDIntType(t.context, 8), 3);
  t.keep(hints.createRange(llvm::APInt(8, 250), llvm::APInt(8, 3)), MDCreateRange(low, high));
  if (hints.createFPMath(0) || MDCreateFPMath(t.context, 0) ||
      hints.createRange(llvm::APInt(8, 3), llvm::APInt(8, 3)) || MDCreateRange(high, high))
    fail("a hint that says nothing is not null");

  auto *type = llvm::FunctionType::get(llvm::Type::getVoidTy(t.their_context), false);
  auto *callee = llvm::Function::Create(type, llvm::Function::ExternalLinkage, "f", t.their_module);
  MDValueRef ours = MDModuleAddFunction(
      t.module, "f", MDFunctionType(MDTypeGet(t.context, "void"), nullptr, 0, false));
  t.keep(hints.createCallees({callee}), MDCreateCallees(t.context, &ours, 1));
}
