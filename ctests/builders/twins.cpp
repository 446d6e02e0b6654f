#include "twins.h"

#include <llvm/Support/raw_ostream.h>

#include <cstdio>
#include <sstream>

static const char *current_section;
static int failures;

static auto &sections() {
  static std::vector<std::pair<const char *, void (*)(Twins &)>> all;
  return all;
}

Section::Section(const char *name, void (*build)(Twins &)) { sections().emplace_back(name, build); }

void fail(const std::string &message) {
  if (++failures <= 20)
    std::printf("%s: %s\n", current_section, message.c_str());
}

void compare_lines(const std::string &their_text, const std::string &our_text) {
  std::istringstream theirs(their_text), ours(our_text);
  while (theirs || ours) {
    std::string expected, got;
    std::getline(theirs, expected);
    std::getline(ours, got);
    if (expected != got)
      fail("\n  LLVM:   " + expected.substr(0, 300) + "\n  irmeta: " + got.substr(0, 300));
  }
}

Twins::Twins() {
  auto on_report = [](MDSeverity, const char *message, void *) { fail(message); };
  MDContextSetDiagnosticHandler(context, on_report, nullptr);
}

Twins::~Twins() {
  if (builder) {
    dib.finalize();
    their_module.addModuleFlag(llvm::Module::Warning, "Debug Info Version", 3);
  }
  std::string text;
  llvm::raw_string_ostream(text) << their_module;
  char *printed = MDModulePrintToString(module);
  compare_lines(text, printed ? printed : "");
  MDDisposeString(printed);
  MDContextDispose(context);
}

void Twins::begin() {
  const Field name[] = {{"filename", "a.c"}, {"directory", "/src"}};
  file = {dib.createFile("a.c", "/src"), MDNodeGet(context, DIFileKind, name, 2)};
  const Field fields[] = {{"language", DW_LANG_C11}, {"file", file}};
  builder = DIBuilderCreate(module, fields, 2);
  unit = {dib.createCompileUnit(DW_LANG_C11, file, "", false, "", 0), DIBuilderGetUnit(builder)};
  integer = same(dib.createBasicType("int", 32, DW_ATE_signed), DIBasicTypeKind,
                 {{"name", "int"}, {"size", 32}, {"encoding", DW_ATE_signed}});
  signature = same(dib.createSubroutineType(dib.getOrCreateTypeArray({nullptr, integer})),
                   DISubroutineTypeKind, {{"types", list({nullptr, integer})}});
}

Twin<llvm::MDTuple> Twins::list(std::initializer_list<Item> items) {
  std::vector<llvm::Metadata *> theirs;
  std::vector<MDRef> ours;
  for (Item item : items) {
    theirs.push_back(item.theirs);
    ours.push_back(item.ours);
  }
  return {dib.getOrCreateArray(theirs).get(), MDTupleGet(context, ours.data(), ours.size())};
}

Twin<llvm::ConstantAsMetadata> Twins::constant(unsigned bits, int64_t value) {
  auto *theirs = llvm::ConstantInt::getSigned(llvm::IntegerType::get(their_context, bits), value);
  return {llvm::ConstantAsMetadata::get(theirs),
          ValueAsMetadataGet(MDConstInt(MDIntType(context, bits), value))};
}

Twin<llvm::DIExpression> Twins::expression(const std::vector<uint64_t> &elements) {
  return {dib.createExpression(elements),
          DIExpressionGet(context, elements.data(), elements.size())};
}

Twin<llvm::DINamespace> Twins::space() {
  return same(dib.createNameSpace(unit, "space", false), DINamespaceKind,
              {{"scope", unit}, {"name", "space"}});
}

Twin<DISubprogram> Twins::function() {
  return same(dib.createFunction(unit, "f", "", file, 9, signature, 9, DINode::FlagZero,
                                 DISubprogram::SPFlagDefinition),
              DISubprogramKind,
              {{"scope", unit},
               {"name", "f"},
               {"line", 9},
               {"type", signature},
               {"spFlags", DISPFlagDefinition}});
}

Twin<llvm::DILocalVariable> Twins::variable(Twin<DISubprogram> scope) {
  return same(dib.createAutoVariable(scope, "n", file, 10, integer, true), DILocalVariableKind,
              {{"scope", scope}, {"name", "n"}, {"line", 10}, {"type", integer}});
}

Twin<llvm::DICompositeType> Twins::declared(unsigned tag, const char *name) {
  llvm::TempDICompositeType theirs(
      dib.createReplaceableCompositeType(tag, name, unit, file, 5, 0, 64, 0, DINode::FlagZero));
  const Field fields[] = {{"tag", tag}, {"name", name}, {"scope", unit}, {"line", 5}};
  MDRef ours = DIBuilderDeclareType(builder, fields, 4);
  const Field size{"size", 64};
  DIBuilderCompleteType(builder, ours, &size, 1);
  auto *distinct = llvm::MDNode::replaceWithDistinct(std::move(theirs));
  dib.replaceArrays(distinct, nodes(list({})));
  return keep(distinct, ours);
}

int main() {
  for (auto [name, build] : sections()) {
    current_section = name;
    Twins twins;
    build(twins);
  }
  std::printf("%zu sections, %d differences\n", sections().size(), failures);
  return failures != 0;
}
