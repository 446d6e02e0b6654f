// Prints the table of intrinsics, src/code/intrinsics/table.txt, from the libLLVM that it is linked
// to. table.rs, beside the table, describes the format.

#include <llvm/IR/Attributes.h>
#include <llvm/IR/ConstantRange.h>
#include <llvm/IR/DerivedTypes.h>
#include <llvm/IR/Intrinsics.h>
#include <llvm/IR/LLVMContext.h>

#include <cstdlib>
#include <iostream>
#include <map>
#include <set>
#include <string>
#include <vector>

using namespace llvm;
using Descriptor = Intrinsic::IITDescriptor;
using std::to_string;

namespace {

const std::set<std::string> covered_targets = {"llvm", "llvm.aarch64", "llvm.wasm", "llvm.x86"};

[[noreturn]] void fail(const std::string &message) {
  std::cerr << "the table cannot hold " << message << '\n';
  std::exit(1);
}

// Lines that are written once, and referred to by their number.
class SharedLines {
public:
  std::string number(const std::string &line) {
    auto [found, added] = numbers.emplace(line, numbers.size());
    if (added)
      lines += line + '\n';
    return to_string(found->second);
  }
  const std::string &text() const { return lines; }

private:
  std::map<std::string, size_t> numbers;
  std::string lines;
};

void add_word(std::string &line, const std::string &word) {
  line += line.empty() ? word : ' ' + word;
}

std::string overload_word(Descriptor::ArgKind kind) {
  switch (kind) {
  case Descriptor::AK_Any:
    return "any";
  case Descriptor::AK_AnyInteger:
    return "anyint";
  case Descriptor::AK_AnyFloat:
    return "anyfloat";
  case Descriptor::AK_AnyVector:
    return "anyvector";
  case Descriptor::AK_AnyPointer:
    return "anyptr";
  case Descriptor::AK_MatchType:
    return "same";
  }
  fail("an overloaded type of kind " + to_string(kind));
}

std::string type_word(const Descriptor &type) {
  auto numbered = [&](const std::string &word) {
    return word + to_string(type.getArgumentNumber());
  };
  switch (type.Kind) {
  case Descriptor::Void:
    return "void";
  case Descriptor::VarArg:
    return "...";
  case Descriptor::MMX:
    return "v1 i64";
  case Descriptor::AMX:
    return "amx";
  case Descriptor::AArch64Svcount:
    return "svcount";
  case Descriptor::Token:
    return "token";
  case Descriptor::Metadata:
    return "metadata";
  case Descriptor::Half:
    return "half";
  case Descriptor::BFloat:
    return "bfloat";
  case Descriptor::Float:
    return "float";
  case Descriptor::Double:
    return "double";
  case Descriptor::Quad:
    return "quad";
  case Descriptor::PPCQuad:
    return "ppcquad";
  case Descriptor::Integer:
    return "i" + to_string(type.Integer_Width);
  case Descriptor::Pointer:
    return "p" + to_string(type.Pointer_AddressSpace);
  case Descriptor::Vector:
    return (type.Vector_Width.isScalable() ? "nxv" : "v") +
           to_string(type.Vector_Width.getKnownMinValue());
  case Descriptor::Struct:
    return "struct" + to_string(type.Struct_NumElements);
  case Descriptor::Argument:
    return numbered(overload_word(type.getArgumentKind()));
  case Descriptor::VecOfAnyPtrsToElt:
    return "anyptrs" + to_string(type.getOverloadArgNumber()) + ',' +
           to_string(type.getRefArgNumber());
  case Descriptor::ExtendArgument:
    return numbered("wider");
  case Descriptor::TruncArgument:
    return numbered("narrower");
  case Descriptor::SameVecWidthArgument:
    return numbered("lanes");
  case Descriptor::VecElementArgument:
    return numbered("element");
  case Descriptor::VecOfBitcastsToInt:
    return numbered("bits");
  case Descriptor::Subdivide2Argument:
    return numbered("split") + ",2";
  case Descriptor::Subdivide4Argument:
    return numbered("split") + ",4";
  case Descriptor::OneNthEltsVecArgument:
    return "part" + to_string(type.getRefArgNumber()) + ',' + to_string(type.getVectorDivisor());
  }
  fail("a type of kind " + to_string(type.Kind));
}

std::string signature_line(Intrinsic::ID id) {
  SmallVector<Descriptor> types;
  Intrinsic::getIntrinsicInfoTableEntries(id, types);
  std::string line;
  for (const Descriptor &type : types)
    add_word(line, type_word(type));
  return line;
}

std::string attribute_word(Attribute attribute) {
  if (attribute.isStringAttribute() || attribute.isTypeAttribute())
    fail(attribute.getAsString());
  std::string name = Attribute::getNameFromAttrKind(attribute.getKindAsEnum()).str();
  if (attribute.isEnumAttribute())
    return name;
  if (attribute.isIntAttribute())
    return name + '=' + to_string(attribute.getValueAsInt());
  if (!attribute.isConstantRangeAttribute())
    fail(attribute.getAsString());
  const ConstantRange &range = attribute.getRange();
  return name + '=' + to_string(range.getLower().getSExtValue()) + ',' +
         to_string(range.getUpper().getSExtValue());
}

std::string attributes_line(LLVMContext &context, Intrinsic::ID id, SharedLines &sets) {
  // LLVM looks at the type only for the width of a range, and 64 bits lose nothing of its bounds.
  Type *wide = Type::getInt64Ty(context);
  FunctionType *type = FunctionType::get(wide, std::vector<Type *>(64, wide), false);
  AttributeList list = Intrinsic::getAttributes(context, id, type);

  std::string line;
  auto add_set = [&](const std::string &place, AttributeSet set) {
    std::string words;
    for (Attribute attribute : set)
      add_word(words, attribute_word(attribute));
    if (!words.empty())
      add_word(line, place + ':' + sets.number(words));
  };
  add_set("function", list.getFnAttrs());
  add_set("result", list.getRetAttrs());
  for (unsigned index = 0; index < type->getNumParams(); index++)
    add_set(to_string(index), list.getParamAttrs(index));
  return line.empty() ? "none" : line;
}

// What the names of all the intrinsics of this one's target start with.
std::string target_prefix(Intrinsic::ID id) {
  StringRef name = Intrinsic::getBaseName(id);
  return Intrinsic::isTargetIntrinsic(id) ? name.substr(0, name.find('.', 5)).str() : "llvm";
}

} // namespace

int main() {
  LLVMContext context;
  SharedLines signatures, sets, lists;
  std::string targets, previous;
  for (Intrinsic::ID id = 1; id < Intrinsic::num_intrinsics; id++) {
    std::string prefix = target_prefix(id);
    if (prefix != previous)
      targets += "\n# " + prefix + ' ' + to_string(id) + '\n';
    previous = prefix;
    if (!covered_targets.count(prefix))
      continue;
    targets += Intrinsic::getBaseName(id).drop_front(prefix.size() + 1).str();
    targets += Intrinsic::isOverloaded(id) ? ".* " : " ";
    targets += signatures.number(signature_line(id)) + ' ';
    targets += lists.number(attributes_line(context, id, sets)) + '\n';
  }
  std::cout << "# Generated from LLVM 22 by the target intrinsics-table of ctests/. Do not edit.\n"
            << "\n# signatures\n" + signatures.text() << "\n# attribute sets\n" + sets.text()
            << "\n# attribute lists\n" + lists.text() << targets << std::flush;
  return std::cout ? 0 : 1;
}
