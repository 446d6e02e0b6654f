// A part of <irmeta.hpp>: contexts, modules and the debug-info builder.
// SPDX-License-Identifier: Apache-2.0

#ifndef IRMETA_CPP_CORE_HPP
#define IRMETA_CPP_CORE_HPP

#include "handles.hpp"

#include <functional>

namespace irmeta {

/// Receives a context's errors and warnings. It must not throw, or set another handler.
using DiagnosticHandler = std::function<void(MDSeverity severity, std::string_view message)>;

namespace detail {

/// What a context and its modules share, so that they can be destroyed in any order.
struct Owner {
  Owner() = default;
  Owner(const Owner &) = delete;
  Owner &operator=(const Owner &) = delete;
  ~Owner() { MDContextDispose(context); }

  static void deliver(MDSeverity severity, const char *message, void *owner) noexcept {
    static_cast<Owner *>(owner)->handler(severity, message);
  }

  MDContextRef context = MDContextCreate();
  DiagnosticHandler handler;
};

template <class Ref, bool (*dispose)(Ref)> class Object;

} // namespace detail

/// Owns a module, and keeps its context alive. It is null if reading failed, or after a move.
class Module {
public:
  Module() = default;
  Module(Module &&other) noexcept
      : owner_(std::move(other.owner_)), ref_(std::exchange(other.ref_, nullptr)) {}
  Module &operator=(Module other) noexcept {
    std::swap(owner_, other.owner_);
    std::swap(ref_, other.ref_);
    return *this;
  }
  ~Module() { MDModuleDispose(ref_); }
  operator MDModuleRef() const { return ref_; }

  std::string_view name() const { return detail::lent(MDModuleGetName(ref_)); }
  bool addNamedOperand(const Name &name, Metadata node) {
    return MDModuleAddNamedOperand(ref_, name.c_str(), node);
  }
  /// Empty if the module has no such list.
  std::vector<Metadata> namedOperands(const Name &name) const {
    MDNamedRef named = MDModuleGetNamed(ref_, name.c_str());
    return named ? detail::all<Metadata>(MDNamedGetOperands, named) : std::vector<Metadata>();
  }
  Metadata flag(const Name &key) const { return MDModuleGetFlag(ref_, key.c_str()); }
  bool setFlag(MDFlagBehavior behavior, const Name &key, Metadata value) {
    return MDModuleSetFlag(ref_, behavior, key.c_str(), value);
  }

  Value addVariable(const Name &name, Type type) {
    return MDModuleAddVariable(ref_, name.c_str(), type);
  }
  Value addFunction(const Name &name, Type type) {
    return MDModuleAddFunction(ref_, name.c_str(), type);
  }
  Value global(const Name &name) const { return MDModuleGetGlobal(ref_, name.c_str()); }
  std::vector<Value> variables() const {
    return detail::chain<Value>(MDModuleGetFirstVariable(ref_), MDValueGetNext);
  }
  std::vector<Value> functions() const {
    return detail::chain<Value>(MDModuleGetFirstFunction(ref_), MDValueGetNext);
  }

  bool setTargetVersion(unsigned version) { return MDModuleSetTargetVersion(ref_, version); }
  /// Takes what it needs of `source`, which is null afterwards unless the call is refused.
  bool link(Module &source) {
    bool linked = MDModuleLink(ref_, source);
    source.ref_ = linked ? nullptr : source.ref_;
    return linked;
  }

  /// Its text, or nothing if the call is refused.
  std::optional<std::string> print() const {
    char *text = MDModulePrintToString(ref_);
    return text ? std::optional(detail::owned(text)) : std::nullopt;
  }
  bool printToFile(const Name &path) const { return MDModulePrintToFile(ref_, path.c_str()); }
  /// Its bitcode, or nothing if the call is refused.
  std::optional<std::string> writeBitcode() const {
    size_t length = 0;
    detail::Owned bytes(MDModuleWriteBitcodeToMemory(ref_, &length), MDDisposeString);
    return bytes ? std::optional(std::string(bytes.get(), length)) : std::nullopt;
  }
  bool writeBitcodeToFile(const Name &path) const {
    return MDModuleWriteBitcodeToFile(ref_, path.c_str());
  }

private:
  friend class Context;
  template <class Ref, bool (*dispose)(Ref)> friend class detail::Object;
  Module(std::shared_ptr<detail::Owner> owner, MDModuleRef ref)
      : owner_(std::move(owner)), ref_(ref) {}

  std::shared_ptr<detail::Owner> owner_;
  MDModuleRef ref_ = nullptr;
};

namespace detail {

/// Owns something that was made from a module, and keeps its context alive. Null after a move.
template <class Ref, bool (*dispose)(Ref)> class Object {
public:
  Object(Object &&other) noexcept
      : owner_(std::move(other.owner_)), ref_(std::exchange(other.ref_, nullptr)) {}
  Object &operator=(Object &&other) noexcept {
    std::swap(owner_, other.owner_);
    std::swap(ref_, other.ref_);
    return *this;
  }
  ~Object() { dispose(ref_); }
  operator Ref() const { return ref_; }

protected:
  Object(const Module &module, Ref ref) : owner_(module.owner_), ref_(ref) {}
  Object(const Object &sibling, Ref ref) : owner_(sibling.owner_), ref_(ref) {}

  std::shared_ptr<Owner> owner_;
  Ref ref_;
};

} // namespace detail

/// Owns a context, which is freed once this object and its modules are gone. Null after a move.
class Context {
public:
  Context() = default;
  Context(Context &&) noexcept = default;
  Context &operator=(Context &&) noexcept = default;
  operator MDContextRef() const { return owner_ ? owner_->context : nullptr; }

  /// An empty handler stands for standard error. No other thread may be using the context.
  bool setDiagnosticHandler(DiagnosticHandler handler) {
    MDDiagnosticHandler deliver = handler ? detail::Owner::deliver : nullptr;
    if (owner_)
      owner_->handler = std::move(handler);
    return MDContextSetDiagnosticHandler(*this, deliver, owner_.get());
  }

  Module createModule(const Name &name) { return {owner_, MDModuleCreate(*this, name.c_str())}; }
  /// Reads text or bitcode, whichever it is.
  Module readModule(const Name &name, std::string_view text) {
    return {owner_, MDModuleRead(*this, name.c_str(), text.data(), text.size())};
  }
  Module readFile(const Name &path) { return {owner_, MDModuleReadFile(*this, path.c_str())}; }

  Metadata string(std::string_view text) { return MDStringGet(*this, text.data(), text.size()); }
  Metadata tuple(List<Metadata> operands = {}) {
    return MDTupleGet(*this, detail::handles(operands), operands.size());
  }
  Metadata distinctTuple(List<Metadata> operands = {}) {
    return MDTupleGetDistinct(*this, detail::handles(operands), operands.size());
  }
  Metadata temporaryTuple(List<Metadata> operands = {}) {
    return MDTupleGetTemporary(*this, detail::handles(operands), operands.size());
  }
  Metadata node(MDKind kind, const Fields &fields) {
    return MDNodeGet(*this, kind, fields.data(), fields.size());
  }
  Metadata distinctNode(MDKind kind, const Fields &fields) {
    return MDNodeGetDistinct(*this, kind, fields.data(), fields.size());
  }
  Metadata temporaryNode(MDKind kind, const Fields &fields) {
    return MDNodeGetTemporary(*this, kind, fields.data(), fields.size());
  }
  Metadata expression(List<std::uint64_t> elements = {}) {
    return DIExpressionGet(*this, elements.begin(), elements.size());
  }

  Metadata argList(List<Metadata> values) {
    return DIArgListGet(*this, detail::handles(values), values.size());
  }

  bool useTypeMap(bool on = true) { return MDContextUseTypeMap(*this, on); }
  bool hasTypeMap() const { return MDContextHasTypeMap(*this); }
  Metadata identifiedType(const Name &identifier) const {
    return DICompositeTypeGetByIdentifier(*this, identifier.c_str());
  }
  Metadata enterType(const Fields &fields, bool defines = true) {
    return DICompositeTypeEnter(*this, fields.data(), fields.size(), defines);
  }
  /// A type as the source spells it. Empty if the call is refused.
  std::string typeName(Metadata type, std::uint32_t language) const {
    return detail::owned(DITypePrintName(*this, type, language));
  }

  Type intType(std::uint32_t bits) { return MDIntType(*this, bits); }
  Type type(const Name &spelling) { return MDTypeGet(*this, spelling.c_str()); }
  Type createStruct(const Name &name) { return MDStructTypeCreate(*this, name.c_str()); }
  Value asValue(Metadata metadata) { return MetadataAsValueGet(*this, metadata); }

private:
  std::shared_ptr<detail::Owner> owner_ = std::make_shared<detail::Owner>();
};

/// Builds a compile unit's debug info. It belongs to its module, so a copy is the same builder.
class DIBuilder : public detail::Handle<DIBuilderRef> {
public:
  using Handle::Handle;
  DIBuilder(MDModuleRef module, const Fields &unit)
      : Handle(DIBuilderCreate(module, unit.data(), unit.size())) {}

  Metadata unit() const { return DIBuilderGetUnit(ref_); }
  Metadata createNode(MDKind kind, const Fields &fields) const {
    return DIBuilderCreateNode(ref_, kind, fields.data(), fields.size());
  }
  Metadata createGlobal(const Fields &fields, Metadata expression = {}) const {
    return DIBuilderCreateGlobal(ref_, expression, fields.data(), fields.size());
  }
  Metadata declareType(const Fields &fields) const {
    return DIBuilderDeclareType(ref_, fields.data(), fields.size());
  }
  Metadata createElement(Metadata parent, MDKind kind, const Fields &fields) const {
    return DIBuilderCreateElement(ref_, parent, kind, fields.data(), fields.size());
  }
  bool addElement(Metadata parent, Metadata element) const {
    return DIBuilderAddElement(ref_, parent, element);
  }
  bool completeType(Metadata declared, const Fields &fields = {}) const {
    return DIBuilderCompleteType(ref_, declared, fields.data(), fields.size());
  }
  bool retainType(Metadata type) const { return DIBuilderRetainType(ref_, type); }
};

/// The one uniqued `DILocation`.
inline Metadata location(std::uint32_t line, std::uint32_t column, Metadata scope,
                         Metadata inlinedAt = {}) {
  return DILocationGet(line, column, scope, inlinedAt);
}

} // namespace irmeta

#endif // IRMETA_CPP_CORE_HPP
