// A module that is built twice, by libLLVM and by irmeta. The two have to print the same.
#ifndef TWINS_H
#define TWINS_H

#include <llvm/IR/Constants.h>
#include <llvm/IR/DIBuilder.h>
#include <llvm/IR/Module.h>

#include <irmeta.h>

#include <initializer_list>
#include <string>
#include <type_traits>
#include <vector>

using llvm::DINode;
using llvm::DISubprogram;

template <class T> struct Twin {
  T *theirs;
  MDRef ours;
  operator T *() const { return theirs; }
};

struct Field : MDField {
  Field(const char *name, const char *text) : MDField(MDFieldString(name, text)) {}
  Field(const char *name, MDRef metadata) : MDField(MDFieldMetadata(name, metadata)) {}
  template <class T> Field(const char *name, Twin<T> twin) : Field(name, twin.ours) {}
  template <class T, class = std::enable_if_t<std::is_integral_v<T> || std::is_enum_v<T>>>
  Field(const char *name, T number)
      : MDField(std::is_signed_v<T> ? MDFieldSigned(name, number) : MDFieldUnsigned(name, number)) {
  }
};

using Fields = std::initializer_list<Field>;

struct Item {
  llvm::Metadata *theirs = nullptr;
  MDRef ours = nullptr;
  Item(std::nullptr_t) {}
  template <class T> Item(Twin<T> twin) : theirs(twin.theirs), ours(twin.ours) {}
};

void fail(const std::string &message);
void compare_lines(const std::string &their_text, const std::string &our_text);

struct Twins {
  llvm::LLVMContext their_context;
  llvm::Module their_module{"twins", their_context};
  llvm::DIBuilder dib{their_module};
  MDContextRef context = MDContextCreate();
  MDModuleRef module = MDModuleCreate(context, "twins");
  DIBuilderRef builder = nullptr;
  Twin<llvm::DIFile> file{};
  Twin<llvm::DICompileUnit> unit{};
  Twin<llvm::DIBasicType> integer{};
  Twin<llvm::DISubroutineType> signature{};

  Twins();
  // Finalises LLVM's side, and compares.
  ~Twins();

  // Makes the unit, and the nodes above.
  void begin();

  // Makes both nodes part of their modules.
  template <class T> Twin<T> keep(T *theirs, MDRef ours) {
    their_module.getOrInsertNamedMetadata("kept")->addOperand(theirs);
    MDModuleAddNamedOperand(module, "kept", ours);
    return {theirs, ours};
  }

  template <class T> Twin<T> same(T *theirs, MDKind kind, Fields fields) {
    return keep(theirs, DIBuilderCreateNode(builder, kind, fields.begin(), fields.size()));
  }

  template <class T> Twin<T> element(T *theirs, Item parent, MDKind kind, Fields fields) {
    return {theirs,
            DIBuilderCreateElement(builder, parent.ours, kind, fields.begin(), fields.size())};
  }

  Twin<llvm::MDTuple> list(std::initializer_list<Item> items);
  Twin<llvm::ConstantAsMetadata> constant(unsigned bits, int64_t value);
  Twin<llvm::DIExpression> expression(const std::vector<uint64_t> &elements);
  Twin<llvm::DINamespace> space();
  Twin<DISubprogram> function();
  Twin<llvm::DILocalVariable> variable(Twin<DISubprogram> scope);
  Twin<llvm::DICompositeType> declared(unsigned tag, const char *name);
};

// Registers a function that is given new twins.
struct Section {
  Section(const char *name, void (*build)(Twins &));
};

#define SECTION(name)                                                                              \
  static void name(Twins &);                                                                       \
  static const Section name##_section(#name, name);                                                \
  static void name([[maybe_unused]] Twins &t)

inline llvm::DINodeArray nodes(Twin<llvm::MDTuple> list) { return list.theirs; }

#endif
