#include "graph.h"

#include <irmeta.hpp>

using irmeta::Metadata;

static std::optional<irmeta::Context> context;
static irmeta::Module module;
static std::vector<Metadata> slots;

static Metadata at(Slot slot) { return slots[slot].survivor(); }

void begin_graph() {
  module = context.emplace().createModule("m");
  slots = {nullptr};
}

void end_graph() {
  module = {};
  context.reset();
}

View view(Slot slot) {
  View view;
  Metadata metadata = at(slot);
  view.identity = metadata;
  if (metadata.isA(MDNodeKind)) {
    MDStorage storage = metadata.storage();
    view.form = storage == MDUniqued    ? Form::Uniqued
                : storage == MDDistinct ? Form::Distinct
                                        : Form::Temporary;
    view.resolved = metadata.isResolved();
    view.unresolved = MDNodeGetNumUnresolved(metadata);
    for (MDRef operand : metadata.operands())
      view.operands.push_back(operand);
  } else if (metadata) {
    view.form = metadata.isA(MDStringKind) ? Form::String : Form::Global;
  }
  return view;
}

size_t slot_count() { return slots.size(); }

void add_string(const std::string &text) { slots.push_back(context->string(text)); }

void add_global() { slots.push_back(module.addVariable("g", context->intType(8)).asMetadata()); }

void add_tuple(Form form, const std::vector<Slot> &operands) {
  std::vector<Metadata> all;
  for (Slot operand : operands)
    all.push_back(at(operand));
  slots.push_back(form == Form::Uniqued    ? context->tuple(all)
                  : form == Form::Distinct ? context->distinctTuple(all)
                                           : context->temporaryTuple(all));
}

void add_clone(Slot node) { slots.push_back(at(node).clone()); }

void add_through_placeholder(Slot operand) {
  Metadata placeholder = MDPlaceholderCreate(*context, 1);
  slots.push_back(context->distinctTuple({placeholder}));
  MDPlaceholderReplaceUseWith(placeholder, at(operand));
}

void replace_operand(Slot node, size_t index, Slot operand) {
  at(node).replaceOperandWith(index, at(operand));
}

void push(Slot tuple, Slot operand) { at(tuple).push(at(operand)); }

void pop(Slot tuple) { at(tuple).pop(); }

void replace_all_uses(Slot temporary, Slot replacement) {
  at(temporary).replaceAllUsesWith(at(replacement));
}

void make_permanent(Slot temporary, Form form) {
  Metadata node = at(temporary);
  form == Form::Uniqued    ? node.replaceWithUniqued()
  : form == Form::Distinct ? node.replaceWithDistinct()
                           : node.replaceWithPermanent();
}

void delete_temporary(Slot temporary) { at(temporary).deleteTemporary(); }

void resolve_cycles(Slot node) { at(node).resolveCycles(); }

void replace_global(Slot old, Slot replacement) {
  at(old).value().replaceAllUsesWith(at(replacement).value());
}

void delete_global(Slot global) { at(global).value().erase(); }
