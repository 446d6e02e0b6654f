// A text that both libraries read and then work on. The two modules have to end up the same.
#ifndef PARSED_H
#define PARSED_H

#include "twins.h"

#include <memory>

struct Parsed {
  llvm::LLVMContext their_context;
  std::unique_ptr<llvm::Module> their_module;
  MDContextRef context = MDContextCreate();
  MDModuleRef module;

  explicit Parsed(const std::string &text, bool with_type_map = false);
  // Compares.
  ~Parsed();

  // The nodes in a named list.
  template <class T = llvm::MDNode> std::vector<Twin<T>> list(const char *name) {
    std::vector<Twin<T>> twins;
    MDNamedRef ours = MDModuleGetNamed(module, name);
    for (llvm::MDNode *theirs : their_module->getNamedMetadata(name)->operands())
      twins.push_back({llvm::cast<T>(theirs), MDNamedGetOperand(ours, twins.size())});
    return twins;
  }

  // Makes two results, which may be null, part of their modules.
  void keep(const llvm::Metadata *theirs, MDRef ours);
};

// A seeded number below `bound`.
uint64_t below(uint64_t bound);

inline std::string owned(char *text) {
  std::string copy = text ? text : "";
  MDDisposeString(text);
  return copy;
}

#endif
