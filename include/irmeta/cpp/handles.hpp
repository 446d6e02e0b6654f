// A part of <irmeta.hpp>: metadata, fields, types, values and records, which own nothing.
// SPDX-License-Identifier: Apache-2.0

#ifndef IRMETA_CPP_HANDLES_HPP
#define IRMETA_CPP_HANDLES_HPP

#include "../../irmeta.h"

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

namespace irmeta {

/// The items of an argument: a braced list, or any contiguous container. It owns nothing.
template <class T> class List {
public:
  List() = default;
  List(const T *data, std::size_t size) : data_(data), size_(size) {}
  List(std::initializer_list<T> items) : List(std::data(items), items.size()) {}
  template <class Container,
            class = std::enable_if_t<
                std::is_same_v<decltype(std::data(std::declval<const Container &>())), const T *>>>
  List(const Container &items) : List(std::data(items), std::size(items)) {}

  const T *begin() const { return data_; }
  const T *end() const { return data_ + size_; }
  std::size_t size() const { return size_; }

private:
  const T *data_ = nullptr;
  std::size_t size_ = 0;
};

namespace detail {

/// A C handle, which may be null. Copying it copies no metadata.
template <class Ref> class Handle {
public:
  using CHandle = Ref;
  Handle() = default;
  Handle(Ref ref) : ref_(ref) {}
  operator Ref() const { return ref_; }

protected:
  Ref ref_ = nullptr;
};

template <class T> const typename T::CHandle *handles(List<T> list) {
  static_assert(std::is_standard_layout_v<T> && sizeof(T) == sizeof(typename T::CHandle));
  return reinterpret_cast<const typename T::CHandle *>(list.begin());
}

/// All that a getter with a capacity gives.
template <class Result, class Item, class Get> std::vector<Result> all(Get get) {
  std::vector<Item> items(get(nullptr, 0));
  if (!items.empty())
    get(items.data(), items.size());
  return std::vector<Result>(items.begin(), items.end());
}

template <class Result, class Item, class Ref>
std::vector<Result> all(std::size_t (*get)(Ref, Item *, std::size_t), Ref ref) {
  return all<Result, Item>([&](Item *out, std::size_t room) { return get(ref, out, room); });
}

/// The result that a call gives through a pointer, or nothing if it returns false.
template <class Result, class Call> std::optional<Result> told(Call call) {
  Result result{};
  return call(&result) ? std::optional(result) : std::nullopt;
}

template <class Result, class Ref> std::vector<Result> chain(Ref first, Ref (*next)(Ref)) {
  std::vector<Result> items;
  for (Ref item = first; item; item = next(item))
    items.push_back(item);
  return items;
}

inline std::string_view lent(const char *text) { return text ? text : ""; }

using Owned = std::unique_ptr<char, void (*)(char *)>;

inline std::string owned(char *text) {
  Owned owner(text, MDDisposeString);
  return std::string(lent(text));
}

} // namespace detail

/// A name, a key or a piece of code, from any kind of string. One that holds a NUL is refused.
class Name {
public:
  Name(const char *text) : valid_(text != nullptr), text_(detail::lent(text)) {}
  Name(std::string_view text) : valid_(text.find('\0') == text.npos), text_(text) {}
  Name(const std::string &text) : Name(std::string_view(text)) {}
  const char *c_str() const { return valid_ ? text_.c_str() : nullptr; }

private:
  bool valid_;
  std::string text_;
};

/// The message of this thread's last refused call. It lasts until the next one.
inline std::string_view lastError() { return detail::lent(MDGetLastError()); }

class Field;
class Value;

/// A string, a wrapped value, a node, or null. Two are equal if they lead to the same survivor.
class Metadata : public detail::Handle<MDRef> {
public:
  using Handle::Handle;

  MDKind kind() const { return MDGetKind(ref_); }
  bool isA(MDKind kind) const { return MDIsA(ref_, kind); }
  Metadata survivor() const { return MDGetSurvivor(ref_); }
  /// The bytes of a string.
  std::string_view string() const {
    std::size_t length = 0;
    const char *text = MDStringGetString(ref_, &length);
    return {text, length};
  }
  /// The value in a wrapper.
  inline Value value() const;

  MDStorage storage() const { return MDNodeGetStorage(ref_); }
  bool isResolved() const { return MDNodeIsResolved(ref_); }
  std::size_t numOperands() const { return MDNodeGetNumOperands(ref_); }
  Metadata operand(std::size_t index) const { return MDNodeGetOperand(ref_, index); }
  /// A copy, so a loop over it may change the node.
  std::vector<Metadata> operands() const { return detail::all<Metadata>(MDNodeGetOperands, ref_); }
  bool replaceOperandWith(std::size_t index, Metadata operand) const {
    return MDNodeReplaceOperandWith(ref_, index, operand);
  }
  bool push(Metadata operand) const { return MDTuplePush(ref_, operand); }
  bool pop() const { return MDTuplePop(ref_); }

  Metadata clone() const { return MDNodeClone(ref_); }
  bool replaceAllUsesWith(Metadata other) const { return ReplaceAllUsesWith(ref_, other); }
  Metadata replaceWithUniqued() const { return MDNodeReplaceWithUniqued(ref_); }
  Metadata replaceWithDistinct() const { return MDNodeReplaceWithDistinct(ref_); }
  Metadata replaceWithPermanent() const { return MDNodeReplaceWithPermanent(ref_); }
  bool deleteTemporary() const { return MDNodeDeleteTemporary(ref_); }
  bool resolveCycles() const { return MDNodeResolveCycles(ref_); }

  /// Whether a field is not absent.
  bool has(const Name &field) const {
    return MDNodeGetField(ref_, field.c_str()).holds != MDHoldsNothing;
  }
  std::uint64_t getUnsigned(const Name &field) const {
    return MDNodeGetUnsigned(ref_, field.c_str());
  }
  std::int64_t getSigned(const Name &field) const { return MDNodeGetSigned(ref_, field.c_str()); }
  std::string_view getString(const Name &field) const {
    std::size_t length = 0;
    const char *text = MDNodeGetString(ref_, field.c_str(), &length);
    return {text, length};
  }
  Metadata getMetadata(const Name &field) const { return MDNodeGetMetadata(ref_, field.c_str()); }
  inline bool set(const Field &field) const;

  /// Its text, with the numbers of `module` if there is one. Empty if the call is refused.
  std::string print(MDModuleRef module = nullptr) const {
    return detail::owned(MDPrintToString(ref_, module));
  }

  friend bool operator==(Metadata a, Metadata b) {
    return a.ref_ == b.ref_ || MDGetSurvivor(a.ref_) == MDGetSurvivor(b.ref_);
  }
  friend bool operator==(Metadata a, MDRef b) { return a == Metadata(b); }
  friend bool operator==(MDRef a, Metadata b) { return Metadata(a) == b; }
  friend bool operator!=(Metadata a, Metadata b) { return !(a == b); }
  friend bool operator!=(Metadata a, MDRef b) { return !(a == b); }
  friend bool operator!=(MDRef a, Metadata b) { return !(a == b); }
};

/// A named field: `{"line", 7}`, `{"name", text}`, `{"scope", node}`, `{"elements", {a, b}}`. It
/// keeps a copy of its text or list.
class Field {
public:
  template <class Number,
            class = std::enable_if_t<std::is_integral_v<Number> || std::is_enum_v<Number>>>
  Field(Name name, Number number)
      : name_(std::move(name)),
        field_(std::is_signed_v<Number>
                   ? MDFieldSigned(nullptr, static_cast<std::int64_t>(number))
                   : MDFieldUnsigned(nullptr, static_cast<std::uint64_t>(number))) {}
  Field(Name name, std::string_view text)
      : name_(std::move(name)), field_(MDFieldBytes(nullptr, nullptr, text.size())), text_(text) {}
  Field(Name name, const char *text)
      : name_(std::move(name)), field_(MDFieldString(nullptr, text)), text_(detail::lent(text)) {}
  Field(Name name, Metadata metadata)
      : name_(std::move(name)), field_(MDFieldMetadata(nullptr, metadata)) {}
  Field(Name name, std::nullptr_t) : name_(std::move(name)), field_(MDFieldAbsent(nullptr)) {}
  Field(Name name, List<Metadata> list)
      : name_(std::move(name)), field_(MDFieldList(nullptr, nullptr, list.size())),
        list_(list.begin(), list.end()) {}
  Field(Name name, std::initializer_list<Metadata> list)
      : Field(std::move(name), List<Metadata>(list)) {}

  /// The C form, which points into this object.
  operator MDField() const {
    MDField field = field_;
    field.name = name_.c_str();
    if (field.holds == MDHoldsText)
      field.value.text = text_.data();
    if (field.holds == MDHoldsList)
      field.value.list = list_.data();
    return field;
  }

private:
  Name name_;
  MDField field_;
  std::string text_;
  std::vector<MDRef> list_;
};

/// Fields for any C function that takes an array of them: pass `data()` and `size()`.
class Fields {
public:
  Fields() = default;
  Fields(List<Field> fields) : owned_(fields.begin(), fields.end()) {
    fields_.assign(owned_.begin(), owned_.end());
  }
  Fields(std::initializer_list<Field> fields) : Fields(List<Field>(fields)) {}
  Fields(const std::vector<Field> &fields) : Fields(List<Field>(fields)) {}
  Fields(const Fields &) = delete;
  Fields &operator=(const Fields &) = delete;

  const MDField *data() const { return fields_.data(); }
  std::size_t size() const { return fields_.size(); }

private:
  std::vector<Field> owned_;
  std::vector<MDField> fields_;
};

/// The type of a value.
class Type : public detail::Handle<MDTypeRef> {
public:
  using Handle::Handle;

  inline Value constInt(std::int64_t value) const;
  inline Value constFloat(double value) const;
  inline Value constant(const Name &spelling) const;
  /// The type of a function that returns this one.
  Type function(List<Type> parameters, bool variadic = false) const {
    return MDFunctionType(ref_, detail::handles(parameters), parameters.size(), variadic);
  }
  /// Gives a struct from `Context::createStruct` its elements.
  bool setBody(List<Type> elements, bool packed = false) const {
    return MDStructTypeSetBody(ref_, detail::handles(elements), elements.size(), packed);
  }
  std::vector<Type> elements() const { return detail::all<Type>(MDTypeGetElements, ref_); }
  std::string print() const { return detail::owned(MDTypePrintToString(ref_)); }
};

/// A debug record.
class Record : public detail::Handle<MDRecordRef> {
public:
  using Handle::Handle;

  MDRecordKind kind() const { return MDRecordGetKind(ref_); }
  Metadata operand(MDRecordOperand which) const { return MDRecordGetOperand(ref_, which); }
  bool setOperand(MDRecordOperand which, Metadata operand) const {
    return MDRecordSetOperand(ref_, which, operand);
  }
  bool erase() const { return MDRecordErase(ref_); }
  bool kill(MDRecordOperand which = MDOperandValue) const { return MDRecordKill(ref_, which); }
  bool isKilled(MDRecordOperand which = MDOperandValue) const {
    return MDRecordIsKilled(ref_, which);
  }
  /// Whether it had `old`, or nothing if the call is refused.
  std::optional<bool> replaceValue(MDValueRef old, MDValueRef replacement) const {
    return detail::told<bool>(
        [&](bool *had) { return MDRecordReplaceValue(ref_, old, replacement, had); });
  }
};

/// A node that is attached to a value.
struct Attachment {
  Attachment(MDAttachment attachment) : kind(attachment.kind), node(attachment.node) {}
  std::string_view kind;
  Metadata node;
};

/// A constant, a global, an argument, a block, an instruction, or metadata used as a value.
class Value : public detail::Handle<MDValueRef> {
public:
  using Handle::Handle;

  MDValueKind kind() const { return MDValueGetKind(ref_); }
  Type type() const { return MDValueGetType(ref_); }
  std::string_view name() const { return detail::lent(MDValueGetName(ref_)); }
  bool setName(const Name &name) const { return MDValueSetName(ref_, name.c_str()); }
  Metadata asMetadata() const { return ValueAsMetadataGet(ref_); }
  bool replaceAllUsesWith(Value other) const { return MDValueReplaceAllUsesWith(ref_, other); }
  bool erase() const { return MDValueDelete(ref_); }

  bool setInitializer(Value value) const { return MDVariableSetInitializer(ref_, value); }
  Value argument(std::size_t index) const { return MDFunctionGetArgument(ref_, index); }
  Value appendBlock(const Name &name = "") const {
    return MDFunctionAppendBlock(ref_, name.c_str());
  }
  /// Makes an instruction at the end of this block, or before this instruction.
  Value addInstruction(Type type, const Name &name, const Name &text,
                       List<Value> operands = {}) const {
    return MDInstructionCreate(ref_, type, name.c_str(), text.c_str(), detail::handles(operands),
                               operands.size());
  }
  std::vector<Value> blocks() const {
    return detail::chain<Value>(MDFunctionGetFirstBlock(ref_), MDValueGetNext);
  }
  std::vector<Value> instructions() const {
    return detail::chain<Value>(MDBlockGetFirstInstruction(ref_), MDValueGetNext);
  }
  std::string_view opcode() const { return detail::lent(MDInstructionGetOpcodeName(ref_)); }
  Value callee() const { return MDInstructionGetCallee(ref_); }

  /// In LLVM's order.
  std::vector<Value> operands() const { return detail::all<Value>(MDValueGetOperands, ref_); }
  Value operand(std::size_t index) const { return MDValueGetOperand(ref_, index); }
  bool setOperand(std::size_t index, Value operand) const {
    return MDValueSetOperand(ref_, index, operand);
  }
  std::vector<MDUse> uses() const { return detail::all<MDUse>(MDValueGetUses, ref_); }
  std::vector<Value> incomingBlocks() const {
    return detail::all<Value>(MDPhiGetIncomingBlocks, ref_);
  }
  std::vector<Value> caseValues() const { return detail::all<Value>(MDSwitchGetCaseValues, ref_); }
  Type elementType() const { return MDValueGetElementType(ref_); }
  bool setInstructionType(Type type) const { return MDInstructionSetType(ref_, type); }

  Metadata metadata(const Name &kind) const { return MDValueGetMetadata(ref_, kind.c_str()); }
  bool setMetadata(const Name &kind, Metadata node) const {
    return MDValueSetMetadata(ref_, kind.c_str(), node);
  }
  std::vector<Attachment> attachments() const {
    return detail::all<Attachment>(MDValueGetAllMetadata, ref_);
  }
  Record addRecord(MDRecordKind kind, List<Metadata> operands) const {
    return MDRecordCreate(ref_, kind, detail::handles(operands), operands.size());
  }
  std::vector<Record> records() const {
    return detail::chain<Record>(MDValueGetFirstRecord(ref_), MDRecordGetNext);
  }
  /// The records that have this value, wherever they are.
  std::vector<Record> recordUsers() const {
    return detail::all<Record>(MDValueGetRecordUsers, ref_);
  }
};

inline Value Metadata::value() const { return ValueAsMetadataGetValue(ref_); }
inline bool Metadata::set(const Field &field) const { return MDNodeSetField(ref_, field); }
inline Value Type::constInt(std::int64_t value) const { return MDConstInt(ref_, value); }
inline Value Type::constFloat(double value) const { return MDConstFloat(ref_, value); }
inline Value Type::constant(const Name &spelling) const {
  return MDConstGet(ref_, spelling.c_str());
}

} // namespace irmeta

#endif // IRMETA_CPP_HANDLES_HPP
