// Gives each handle of each function in <irmeta.h> a bad value in turn. The call has to be refused
// under its own name, and to change nothing. NULL has to be either refused or harmless.
#include <irmeta.h>

#include <algorithm>
#include <cstdio>
#include <cstring>
#include <functional>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

namespace {

enum class Sort { None, Context, Module, Metadata, Value, Type, Record, Named, Other };

template <class T, class = void> constexpr bool is_complete = false;
template <class T> constexpr bool is_complete<T, std::void_t<decltype(sizeof(T))>> = true;

template <class T> constexpr Sort sort_of() {
  using Pointee = std::remove_pointer_t<T>;
  if constexpr (std::is_pointer_v<T> && std::is_class_v<Pointee>)
    return std::is_same_v<T, MDContextRef>  ? Sort::Context
           : std::is_same_v<T, MDModuleRef> ? Sort::Module
           : std::is_same_v<T, MDRef>       ? Sort::Metadata
           : std::is_same_v<T, MDValueRef>  ? Sort::Value
           : std::is_same_v<T, MDTypeRef>   ? Sort::Type
           : std::is_same_v<T, MDRecordRef> ? Sort::Record
           : std::is_same_v<T, MDNamedRef>  ? Sort::Named
           : is_complete<Pointee>           ? Sort::None
                                            : Sort::Other;
  else
    return Sort::None;
}

// A handle of each sort, all within one module but for the type.
struct Handles {
  explicit Handles(MDContextRef context) : context(context) {
    module = MDModuleCreate(context, "m");
    type = MDIntType(context, 32);
    node = MDTupleGetTemporary(context, nullptr, 0);
    named = MDModuleGetOrInsertNamed(module, "named");
    MDNamedAddOperand(named, node);
    MDValueRef function = MDModuleAddFunction(module, "f", MDTypeGet(context, "void ()"));
    value = MDInstructionCreate(MDFunctionAppendBlock(function, ""), type, "", "freeze i32 1",
                                nullptr, 0);
    MDRef operands[] = {node, node};
    record = MDRecordCreate(value, MDRecordLabel, operands, 2);
  }

  void *of(Sort sort) const {
    void *all[] = {nullptr, context, module, node, value, type, record, named, nullptr};
    return all[static_cast<int>(sort)];
  }

  MDContextRef context;
  MDModuleRef module;
  MDRef node;
  MDValueRef value;
  MDTypeRef type;
  MDRecordRef record;
  MDNamedRef named;
};

enum class Fault { Null, Unaligned, RealPointer, WrongSort, DeadContext, Deleted };

void *bad_handle(Fault fault, Sort sort, const Handles &good) {
  static long long real;
  if (fault == Fault::Null)
    return nullptr;
  if (fault == Fault::Unaligned)
    return reinterpret_cast<void *>(reinterpret_cast<uintptr_t>(good.of(sort)) + 1);
  if (fault == Fault::RealPointer)
    return &real;
  if (fault == Fault::WrongSort)
    return good.of(sort == Sort::Type ? Sort::Metadata : Sort::Type);
  // Contexts and types end only with a context.
  if (fault == Fault::DeadContext || sort == Sort::Context || sort == Sort::Type) {
    Handles dead(MDContextCreate());
    MDContextDispose(dead.context);
    return dead.of(sort == Sort::Other ? Sort::Module : sort);
  }
  Handles deleted(good.context);
  MDModuleDispose(deleted.module);
  MDNodeDeleteTemporary(deleted.node);
  return deleted.of(sort == Sort::Other ? Sort::Module : sort);
}

template <class T> T argument(void *handle) {
  if constexpr (sort_of<T>() != Sort::None)
    return static_cast<T>(handle);
  else if constexpr (std::is_same_v<T, const char *>)
    return "name";
  else if constexpr (std::is_enum_v<T>)
    return static_cast<T>(1);
  else
    return T{};
}

std::string printed(MDModuleRef module) {
  char *text = MDModulePrintToString(module);
  std::string copy = text ? text : "";
  MDDisposeString(text);
  return copy;
}

using Call = std::function<void(void *const *handles)>;
int trials, failures;

void trial(const std::string &name, const std::vector<Sort> &sorts, size_t position, Fault fault,
           const Call &call) {
  Handles good(MDContextCreate());
  MDNodeReplaceWithDistinct(good.node);
  int reports = 0;
  auto count = [](MDSeverity, const char *, void *data) { ++*static_cast<int *>(data); };
  MDContextSetDiagnosticHandler(good.context, count, &reports);
  std::vector<void *> handles;
  for (Sort sort : sorts)
    handles.push_back(good.of(sort));
  handles[position] = bad_handle(fault, sorts[position], good);

  std::string before = printed(good.module);
  MDClearLastError();
  call(handles.data());
  std::string error = MDGetLastError() ? MDGetLastError() : "";
  bool may_succeed = fault == Fault::Null || (fault == Fault::Deleted && name == "MDGetSurvivor");
  bool passed = error.empty()
                    ? may_succeed
                    : error.rfind(name + ": ", 0) == 0 && reports <= 1 &&
                          error.find("has a bug") == error.npos && printed(good.module) == before;
  if (!passed || before.empty()) {
    std::printf("%s, argument %zu, fault %d: '%s'\n", name.c_str(), position,
                static_cast<int>(fault), error.c_str());
    failures++;
  }
  trials++;
  MDContextDispose(good.context);
}

void sweep(const std::string &name, const std::vector<Sort> &sorts, const Call &call) {
  // A field only carries its handle to the call that checks it.
  if (name == "MDFieldMetadata")
    return;
  for (size_t position = 0; position < sorts.size(); position++)
    for (int fault = 0; sorts[position] != Sort::None && fault <= int(Fault::Deleted); fault++)
      trial(name, sorts, position, static_cast<Fault>(fault), call);
}

template <class Result, class... Parameters, size_t... Index>
Call caller(Result (*function)(Parameters...), std::index_sequence<Index...>) {
  return [function]([[maybe_unused]] void *const *handles) {
    function(argument<Parameters>(handles[Index])...);
  };
}

template <class Result, class... Parameters>
void sweep(const char *name, Result (*function)(Parameters...)) {
  sweep(name, {sort_of<Parameters>()...},
        caller(function, std::index_sequence_for<Parameters...>()));
}

} // namespace

int main() {
  // A call that has no live context has no handler either, and reports there.
  if (!std::freopen("/dev/null", "w", stderr))
    return 1;
#define SWEEP(function) sweep(#function, function);
#include "functions.inc"
  std::printf("%d trials, %d failed\n", trials, failures);
  return trials < 1000 || failures > 0;
}
