// The operations on metadata that irmeta and LLVM both have. Metadata is known by its slot, which
// follows it through replacements and merges. Slot 0 is null.
#ifndef GRAPH_H
#define GRAPH_H

#include <string>
#include <vector>

using Slot = size_t;

enum class Form { Null, String, Global, Uniqued, Distinct, Temporary };

// What can be seen of the metadata in a slot. Two slots hold the same if their identities are
// equal.
struct View {
  Form form = Form::Null;
  const void *identity = nullptr;
  bool resolved = true;
  size_t unresolved = 0;
  std::vector<const void *> operands;
};

void begin_graph();
void end_graph();
View view(Slot slot);
size_t slot_count();

// Each of these fills the next slot.
void add_string(const std::string &text);
void add_global();
void add_tuple(Form form, const std::vector<Slot> &operands);
void add_clone(Slot node);
// A distinct node whose one operand is a placeholder, and then `operand` through it.
void add_through_placeholder(Slot operand);

void replace_operand(Slot node, size_t index, Slot operand);
void push(Slot tuple, Slot operand);
void pop(Slot tuple);
void replace_all_uses(Slot temporary, Slot replacement);
// With `Form::Null`, whichever form suits.
void make_permanent(Slot temporary, Form form);
void delete_temporary(Slot temporary);
void resolve_cycles(Slot node);
void replace_global(Slot old, Slot replacement);
void delete_global(Slot global);

#endif
