// Runs seeded random operations, and prints the whole graph after each.
// Usage: operations FIRST-SEED LAST-SEED
#include "graph.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <random>
#include <set>

namespace {

std::mt19937 generator;
std::vector<View> views;
std::vector<Slot> born_uniqued;

size_t below(size_t limit) { return generator() % limit; }

Slot any() { return below(views.size()); }

// A slot with one of the forms, or 0.
Slot any_of(std::initializer_list<Form> forms) {
  std::vector<Slot> fitting;
  for (Slot slot = 0; slot < views.size(); slot++)
    if (std::count(forms.begin(), forms.end(), views[slot].form))
      fitting.push_back(slot);
  return fitting.empty() ? 0 : fitting[below(fitting.size())];
}

Slot first_slot(const void *identity) {
  auto same = [&](const View &view) { return view.identity == identity; };
  return std::find_if(views.begin(), views.end(), same) - views.begin();
}

// Whether `from` reaches a slot that fits, through unresolved nodes.
template <class Fits> bool reaches(Slot from, Fits fits) {
  std::set<Slot> seen;
  for (std::vector<Slot> pending{first_slot(views[from].identity)}; !pending.empty();) {
    Slot slot = pending.back();
    pending.pop_back();
    if (fits(views[slot]))
      return true;
    if (!views[slot].resolved && seen.insert(slot).second)
      for (const void *operand : views[slot].operands)
        pending.push_back(first_slot(operand));
  }
  return false;
}

// Few operands from few choices, so that nodes often become equal.
std::vector<Slot> operands() {
  std::vector<Slot> all(below(3));
  for (Slot &operand : all)
    operand = below(2) ? any_of({Form::Temporary, Form::Global}) : any();
  return all;
}

void add_uniqued() {
  born_uniqued.push_back(slot_count());
  add_tuple(Form::Uniqued, operands());
}

// LLVM leaves no room to grow in a node that was made uniqued, even if it has turned distinct.
bool is_resizable(Slot tuple) {
  auto same = [&](Slot slot) { return views[slot].identity == views[tuple].identity; };
  return std::none_of(born_uniqued.begin(), born_uniqued.end(), same);
}

void replace_temporary(Slot temporary) {
  const View &old = views[temporary];
  Slot replacement = any();
  // LLVM goes on using a replacement that has merged and been freed on the way.
  auto changes = [&](const View &view) { return view.identity == old.identity; };
  const View &next = views[replacement];
  bool may_merge = next.form == Form::Uniqued && reaches(replacement, changes) &&
                   std::count_if(views.begin(), views.end(), [&](const View &view) {
                     return view.form == Form::Uniqued && view.identity != next.identity &&
                            view.operands.size() == next.operands.size();
                   });
  if (!changes(next) && !may_merge)
    replace_all_uses(temporary, replacement);
}

void end_temporary(Slot temporary) {
  const View &old = views[temporary];
  bool holds_itself = std::count(old.operands.begin(), old.operands.end(), old.identity);
  switch (below(8)) {
  case 0:
    return make_permanent(temporary, holds_itself ? Form::Distinct : Form::Uniqued);
  case 1:
    return make_permanent(temporary, Form::Distinct);
  case 2:
    return make_permanent(temporary, Form::Null);
  case 3:
    return delete_temporary(temporary);
  default:
    return replace_temporary(temporary);
  }
}

void change_global(Slot global) {
  Slot other = any_of({Form::Global});
  if (views[other].identity != views[global].identity)
    replace_global(global, other);
  else if (below(3) == 0)
    delete_global(global);
}

void step(size_t choice) {
  Slot node = any_of({Form::Uniqued, Form::Distinct, Form::Temporary});
  Slot temporary = any_of({Form::Temporary}), list = any_of({Form::Distinct, Form::Temporary});
  Slot global = any_of({Form::Global}), operand = any();
  size_t width = views[node].operands.size();
  auto is_temporary = [](const View &view) { return view.form == Form::Temporary; };
  if (choice < 8)
    add_uniqued();
  else if (choice < 11)
    add_tuple(choice == 8 ? Form::Distinct : Form::Temporary, operands());
  else if (choice == 11)
    below(2) ? add_global() : add_through_placeholder(operand);
  else if (choice == 12 && node)
    add_clone(node);
  else if (choice < 16 && width)
    replace_operand(node, below(width), operand);
  else if (choice == 16 && list && is_resizable(list))
    below(2) || views[list].operands.empty() ? push(list, operand) : pop(list);
  else if (choice == 17 && node && !reaches(node, is_temporary))
    resolve_cycles(node);
  else if (choice == 18 && global)
    change_global(global);
  else if (temporary)
    end_temporary(temporary);
}

void look() {
  views.clear();
  for (Slot slot = 0; slot < slot_count(); slot++)
    views.push_back(view(slot));
}

void print() {
  for (Slot slot = 1; slot < views.size(); slot++) {
    const View &view = views[slot];
    if (first_slot(view.identity) != slot) {
      std::printf(" %zu=%zu", slot, first_slot(view.identity));
      continue;
    }
    std::printf(" %zu:%c%s%zu(", slot, "-sgudt"[static_cast<int>(view.form)],
                view.resolved ? "" : "?", view.unresolved);
    for (const void *operand : view.operands)
      std::printf(" %zu", first_slot(operand));
    std::printf(")");
  }
  std::printf("\n");
}

} // namespace

int main(int argc, char **argv) {
  if (argc != 3)
    return 2;
  for (int seed = std::atoi(argv[1]); seed <= std::atoi(argv[2]); seed++) {
    generator.seed(seed);
    born_uniqued.clear();
    begin_graph();
    add_string("s");
    add_global();
    add_global();
    look();
    for (int count = 0; count < 50; count++) {
      size_t choice = below(23);
      step(choice);
      look();
      std::printf("%d.%d [%zu]", seed, count, choice);
      print();
    }
    end_graph();
  }
}
