#include "graph.h"

#include <llvm/IR/LLVMContext.h>
#include <llvm/IR/Metadata.h>
#include <llvm/IR/Module.h>
#include <llvm/IR/TrackingMDRef.h>

#include <deque>

using namespace llvm;

// The count is protected.
struct OpenNode : MDNode {
  using MDNode::getNumUnresolved;
};

static LLVMContext *context;
static Module *module;
static std::deque<TrackingMDRef> slots;

static MDNode *node_at(Slot slot) { return cast<MDNode>(slots[slot].get()); }

static GlobalVariable *global_at(Slot slot) {
  return mdconst::extract<GlobalVariable>(slots[slot].get());
}

void begin_graph() {
  context = new LLVMContext;
  module = new Module("m", *context);
  slots.emplace_back();
}

// LLVM cannot free a context that still has temporaries, so this leaves it be.
void end_graph() { slots.clear(); }

View view(Slot slot) {
  View view;
  Metadata *metadata = slots[slot].get();
  view.identity = metadata;
  if (auto *node = dyn_cast_or_null<MDNode>(metadata)) {
    view.form = node->isUniqued()    ? Form::Uniqued
                : node->isDistinct() ? Form::Distinct
                                     : Form::Temporary;
    view.resolved = node->isResolved();
    view.unresolved = (node->*&OpenNode::getNumUnresolved)();
    for (const MDOperand &operand : node->operands())
      view.operands.push_back(operand.get());
  } else if (metadata) {
    view.form = isa<MDString>(metadata) ? Form::String : Form::Global;
  }
  return view;
}

size_t slot_count() { return slots.size(); }

void add_string(const std::string &text) { slots.emplace_back(MDString::get(*context, text)); }

void add_global() {
  slots.emplace_back(ValueAsMetadata::get(new GlobalVariable(
      *module, Type::getInt8Ty(*context), false, GlobalValue::ExternalLinkage, nullptr, "g")));
}

void add_tuple(Form form, const std::vector<Slot> &operands) {
  std::vector<Metadata *> all;
  for (Slot operand : operands)
    all.push_back(slots[operand].get());
  slots.emplace_back(form == Form::Uniqued    ? MDTuple::get(*context, all)
                     : form == Form::Distinct ? MDTuple::getDistinct(*context, all)
                                              : MDTuple::getTemporary(*context, all).release());
}

void add_clone(Slot node) { slots.emplace_back(node_at(node)->clone().release()); }

void add_through_placeholder(Slot operand) {
  DistinctMDOperandPlaceholder placeholder(1);
  slots.emplace_back(MDTuple::getDistinct(*context, {&placeholder}));
  placeholder.replaceUseWith(slots[operand].get());
}

void replace_operand(Slot node, size_t index, Slot operand) {
  node_at(node)->replaceOperandWith(index, slots[operand].get());
}

void push(Slot tuple, Slot operand) {
  cast<MDTuple>(node_at(tuple))->push_back(slots[operand].get());
}

void pop(Slot tuple) { cast<MDTuple>(node_at(tuple))->pop_back(); }

void replace_all_uses(Slot temporary, Slot replacement) {
  TempMDNode(node_at(temporary))->replaceAllUsesWith(slots[replacement].get());
}

void make_permanent(Slot temporary, Form form) {
  TempMDNode node(node_at(temporary));
  form == Form::Uniqued    ? MDNode::replaceWithUniqued(std::move(node))
  : form == Form::Distinct ? MDNode::replaceWithDistinct(std::move(node))
                           : MDNode::replaceWithPermanent(std::move(node));
}

void delete_temporary(Slot temporary) { MDNode::deleteTemporary(node_at(temporary)); }

void resolve_cycles(Slot node) { node_at(node)->resolveCycles(); }

void replace_global(Slot old, Slot replacement) {
  global_at(old)->replaceAllUsesWith(global_at(replacement));
}

void delete_global(Slot global) { global_at(global)->eraseFromParent(); }
