// <irmeta.hpp>. It is built with exceptions and without, and has to behave alike.
#include "cpp_check.h"

#include <array>

static_assert(!std::is_copy_constructible_v<Context> && !std::is_copy_constructible_v<Module>);
static_assert(std::is_trivially_copyable_v<Metadata>);

static void tuples_take_lists_and_give_ranges() {
  Context context;
  Metadata text = context.string("a\0b"sv), ten = context.intType(32).constInt(10).asMetadata();
  CHECK(text.string() == "a\0b"sv && text.kind() == MDStringKind);
  CHECK(ten.value().kind() == MDValueInteger && ten.print() == "i32 10");
  Metadata tuple = context.tuple({text, nullptr, ten});
  std::vector<Metadata> seen;
  for (Metadata operand : tuple.operands())
    seen.push_back(operand);
  CHECK(seen.size() == 3 && !seen[1] && seen[1] == nullptr && context.tuple(seen) == tuple);
  CHECK(context.tuple(std::array{text}) == context.tuple({text}));
  CHECK(context.tuple({}).numOperands() == 0 && context.tuple({nullptr}).numOperands() == 1);

  Metadata later = context.temporaryTuple(), waiting = context.tuple({later, nullptr, ten});
  CHECK(!waiting.isResolved() && waiting != tuple && later.replaceAllUsesWith(text));
  CHECK(waiting == tuple && MDRef(waiting) != MDRef(tuple) && waiting.resolveCycles());
  CHECK(MDRef(waiting.survivor()) == MDRef(tuple) && MDNodeGetOperand(tuple, 0) == text);

  Metadata list = context.distinctTuple({text});
  CHECK(list.push(ten) && list.replaceOperandWith(0, list) && list.pop());
  CHECK(list.operand(0) == list && list.storage() == MDDistinct);
  CHECK(tuple.clone().replaceWithUniqued() == tuple &&
        tuple.clone().replaceWithDistinct() != tuple);
  CHECK(tuple.clone().replaceWithPermanent() == tuple && tuple.clone().deleteTemporary());
}

static void fields_take_any_value() {
  Context context;
  Metadata type =
      context.node(DIBasicTypeKind, {{"name", "int"}, {"size", 32}, {"encoding", DW_ATE_signed}});
  CHECK(type.isA(DITypeKind) && type.getString("name") == "int" && type.getUnsigned("size") == 32);

  std::vector<Field> fields = {{"tag", DW_TAG_array_type},
                               {"name"s, "long enough to be"s + " owned"}};
  fields.push_back({"elements", {context.node(DISubrangeKind, {{"lowerBound", -1}})}});
  fields.push_back({"baseType", type});
  fields.push_back({"size", 0});
  fields.push_back({"scope", nullptr});
  fields.push_back({"flags", DIFlagVector | DIFlagPublic});
  Metadata array = context.distinctNode(DICompositeTypeKind, fields);
  CHECK(array.getString("name") == "long enough to be owned" && array.has("size") &&
        !array.has("offset"));
  CHECK(array.getMetadata("elements").operand(0).getSigned("lowerBound") == -1);
  CHECK(array.set({"elements", {}}) && array.getMetadata("elements") == context.tuple());
  CHECK(array.set({"elements", std::vector{type, type}}) && array.set({"file", MDRef()}));
  CHECK(array.getMetadata("elements") == context.tuple({type, type}));
  CHECK(context.temporaryNode(DINamespaceKind, {{"exportSymbols", true}})
            .getUnsigned("exportSymbols"));

  Fields same{{"name", "int"sv}, {"size", 32u}, {"encoding", "DW_ATE_signed"}};
  CHECK(MDNodeGetIfExists(context, DIBasicTypeKind, same.data(), same.size()) == type);
}

static void operands_uses_and_types_are_read_and_set() {
  Context context;
  Module module = context.createModule("m");
  Type i32 = context.intType(32), none = context.type("void"), pair = context.createStruct("pair");
  CHECK(pair.setBody({i32, i32}) && pair.elements().size() == 2);
  Value f = module.addFunction("f", none.function({i32})), x = f.argument(0);
  Value entry = f.appendBlock("entry"), done = f.appendBlock("done");
  Value slot = entry.addInstruction(context.type("ptr"), "", "alloca i8");
  CHECK(slot.setInstructionType(pair) && slot.elementType().print() == "%pair");
  Value choice = entry.addInstruction(none, "", "switch i32 ?, label ? [ i32 7, label ? ]",
                                      {i32.constInt(1), done, done});
  CHECK(choice.setOperand(0, x) && choice.operand(0) == x && choice.operands().size() == 3);
  CHECK(choice.caseValues().at(0) == i32.constInt(7) && x.uses().at(0).user == choice);
  Value phi = done.addInstruction(i32, "", "phi i32 [ 0, ? ], [ 0, ? ]", {entry, entry});
  CHECK(phi.incomingBlocks().at(1) == entry);
}

static void code_is_built_printed_read_and_walked() {
  Context context;
  Module module = context.createModule("m");
  Type i32 = context.intType(32), none = context.type("void");
  CHECK(module.addVariable("g", context.type("float"))
            .setInitializer(context.type("float").constFloat(1)));
  Value f = module.addFunction("f", i32.function({i32})), block = f.appendBlock();
  Value call = block.addInstruction(i32, "r", "call i32 ?(i32 ?)", {f, i32.constant("7")});
  Value spare = block.addInstruction(i32, "", "freeze i32 0");
  block.addInstruction(none, "", "ret i32 ?", {spare});
  CHECK(spare.replaceAllUsesWith(call) && spare.erase() && f.argument(0).setName("x"));
  CHECK(call.type().print() == "i32" && context.asValue(nullptr).kind() == MDValueMetadata);

  Metadata scope = context.distinctNode(DISubprogramKind, {{"name", "f"}});
  Metadata at = location(3, 4, scope),
           variable = context.node(DILocalVariableKind, {{"scope", scope}});
  CHECK(call.setMetadata("dbg", at) && module.addNamedOperand("list", at));
  CHECK(call.addRecord(MDRecordValue, {f.argument(0).asMetadata(), variable,
                                       context.expression({DW_OP_deref}), at}));
  CHECK(module.setFlag(MDFlagError, "key", context.string("value")) &&
        module.printToFile("cpp.ll"));

  CHECK(module.writeBitcodeToFile("cpp.bc") &&
        context.readModule("m", module.writeBitcode().value_or("refused")).print() ==
            module.print());

  Module read = context.readModule("read", module.print().value_or("refused"));
  std::string walked;
  for (Value function : read.functions())
    for (Value each : function.blocks())
      for (Value instruction : each.instructions()) {
        walked += instruction.opcode();
        for (auto [kind, node] : instruction.attachments())
          walked += " !" + std::string(kind) + std::to_string(node.getUnsigned("line"));
        for (Record record : instruction.records()) {
          walked += " " + record.operand(MDOperandExpression).print() + " ";
          CHECK(record.setOperand(MDOperandValue, context.tuple()) &&
                record.kind() == MDRecordValue);
          CHECK(record.erase() && instruction.callee() == function && instruction.metadata("dbg"));
        }
      }
  CHECK(walked == "call !dbg3 !DIExpression(DW_OP_deref) ret");
  CHECK(read.name() == "read" && read.variables().at(0).name() == "g" && read.global("f"));
  CHECK(read.namedOperands("list").size() == 1 && read.namedOperands("none").empty());
  CHECK(context.readFile("cpp.ll").flag("key").string() == "value");
}

static void a_builder_takes_fields_too() {
  Context context;
  Module module = context.createModule("m");
  Metadata file = context.node(DIFileKind, {{"filename", "a.c"}});
  DIBuilder builder(module, {{"file", file}, {"language", DW_LANG_C99}});
  Metadata node = builder.declareType({{"tag", DW_TAG_structure_type}, {"name", "Node"}});
  Metadata pointer =
      builder.createNode(DIDerivedTypeKind, {{"tag", DW_TAG_pointer_type}, {"baseType", node}});
  CHECK(builder.createElement(node, DIDerivedTypeKind,
                              {{"tag", DW_TAG_member}, {"baseType", pointer}}));
  CHECK(builder.addElement(node, builder.createNode(DISubprogramKind, {{"name", "method"}})));
  CHECK(builder.completeType(node) && builder.retainType(node));
  Metadata global = builder.createGlobal({{"name", "head"}, {"type", pointer}});
  CHECK(module.print() && node.getMetadata("elements").numOperands() == 2);
  CHECK(builder.unit().getMetadata("globals") == context.tuple({global}));
}

static void refusals_reach_the_handler() {
  Context context;
  std::vector<std::string> messages;
  context.setDiagnosticHandler(
      [&](MDSeverity, std::string_view text) { messages.emplace_back(text); });
  Module module = context.createModule("m");
  CHECK(!context.node(DIFileKind, {{"colour", 1}}) && messages.back() == lastError());
  CHECK(context.string("s").operands().empty() && context.tuple().string().empty());
  CHECK(!module.addNamedOperand("cut\0short"sv, context.tuple()) &&
        !context.readModule("r", "!0 ="));
  CHECK(module.addNamedOperand("n", context.temporaryTuple()) && !module.print());
  CHECK(messages.size() == 6);
}

static void a_module_keeps_its_context_alive() {
  Module module;
  MDContextRef handle;
  {
    Context first, second = std::move(first);
    handle = second;
    module = second.createModule("m");
    CHECK(!first);
  }
  CHECK(MDModuleGetContext(module) == handle);
  module = Module();
  CHECK(!MDStringGet(handle, "", 0) && lastError().find("disposed") != std::string_view::npos);
}

int main() {
  tuples_take_lists_and_give_ranges();
  fields_take_any_value();
  code_is_built_printed_read_and_walked();
  operands_uses_and_types_are_read_and_set();
  a_builder_takes_fields_too();
  CHECK(lastError().empty());
  refusals_reach_the_handler();
  a_module_keeps_its_context_alive();
  return failures != 0;
}
