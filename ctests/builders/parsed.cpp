#include "parsed.h"

#include <llvm/AsmParser/Parser.h>
#include <llvm/Support/CommandLine.h>
#include <llvm/Support/SourceMgr.h>

#include <random>

uint64_t below(uint64_t bound) {
  static std::mt19937_64 generator(1);
  return generator() % bound;
}

static std::unique_ptr<llvm::Module> parse(const std::string &text, llvm::LLVMContext &context) {
  static const char *const options[] = {"against-llvm", "-disable-auto-upgrade-debug-info"};
  [[maybe_unused]] static const bool once = llvm::cl::ParseCommandLineOptions(2, options);
  llvm::SMDiagnostic error;
  auto module = llvm::parseAssemblyString(text, error, context);
  if (!module) {
    error.print("against-llvm", llvm::errs());
    std::exit(1);
  }
  return module;
}

// Our text keeps the layout of its file, so LLVM lays both out.
static std::string settled(const std::string &text) {
  llvm::LLVMContext context;
  std::string result;
  llvm::raw_string_ostream(result) << *parse(text, context);
  return result;
}

Parsed::Parsed(const std::string &text, bool with_type_map) {
  auto on_report = [](MDSeverity, const char *message, void *) { fail(message); };
  MDContextSetDiagnosticHandler(context, on_report, nullptr);
  if (with_type_map)
    their_context.enableDebugTypeODRUniquing();
  MDContextUseTypeMap(context, with_type_map);
  their_module = parse(text, their_context);
  module = MDModuleRead(context, "<string>", text.data(), text.size());
}

Parsed::~Parsed() {
  std::string text;
  llvm::raw_string_ostream(text) << *their_module;
  compare_lines(settled(text), settled(owned(MDModulePrintToString(module))));
  MDContextDispose(context);
}

void Parsed::keep(const llvm::Metadata *theirs, MDRef ours) {
  auto *held = llvm::MDNode::get(their_context, {const_cast<llvm::Metadata *>(theirs)});
  their_module->getOrInsertNamedMetadata("kept")->addOperand(held);
  MDModuleAddNamedOperand(module, "kept", MDTupleGet(context, &ours, 1));
}
