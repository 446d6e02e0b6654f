/*
 * Steps on plain tuples: making them, changing operands, and replacing temporaries.
 *
 * While libLLVM replaces a node, a cascade of merges can free the replacement, which it then goes
 * on using. That takes a cycle of nodes that can all be merged, so every cycle made here passes
 * through an anchor: a tuple whose first operand is a number that no other has.
 */
#include "program.h"

enum { FIRST_ANCHOR = 1000, WIDE = 70, MAX_VISITED = 256 };

static bool is_tuple(LLVMMetadataRef metadata) {
  return metadata && LLVMGetMetadataKind(metadata) == LLVMMDTupleMetadataKind;
}

static bool is_anchor(LLVMMetadataRef tuple) {
  LLVMValueRef node = as_value(tuple);
  LLVMValueRef first = LLVMGetMDNodeNumOperands(node) ? LLVMGetOperand(node, 0) : NULL;
  return LLVMIsAConstantInt(first) && LLVMConstIntGetZExtValue(first) >= FIRST_ANCHOR;
}

static LLVMMetadataRef anchor(LLVMMetadataRef operand) {
  LLVMMetadataRef operands[] = {
      LLVMValueAsMetadata(LLVMConstInt(program.i32, FIRST_ANCHOR + program.serial++, 0)), operand};
  return LLVMMDNodeInContext2(program.context, operands, COUNT(operands));
}

/*
 * Whether a path may lead to the target without passing an anchor. A direct reference becomes a
 * self-reference when the target is replaced, which is harmless, so it counts only if asked for.
 */
static bool reaches(LLVMMetadataRef start, LLVMMetadataRef target, bool count_direct) {
  LLVMMetadataRef visited[MAX_VISITED] = {start};
  for (unsigned next = 0, count = 1; next < count; next++) {
    if (!is_tuple(visited[next]) || is_anchor(visited[next]))
      continue;
    LLVMValueRef node = as_value(visited[next]);
    for (unsigned i = 0; i < LLVMGetMDNodeNumOperands(node); i++) {
      LLVMValueRef value = LLVMGetOperand(node, i);
      LLVMMetadataRef operand = value ? LLVMValueAsMetadata(value) : NULL;
      if (operand == target && next == 0 && !count_direct)
        continue;
      if (operand == target || count == MAX_VISITED)
        return true;
      unsigned seen = 0;
      while (seen < count && visited[seen] != operand)
        seen++;
      if (seen == count)
        visited[count++] = operand;
    }
  }
  return false;
}

LLVMMetadataRef any_operand(void) {
  struct temporaries *forward = &program.forward_tuples;
  switch (below(12)) {
  case 0:
    return NULL;
  case 1:
  case 2:
    return LLVMMDStringInContext2(program.context, any_name(), 1);
  case 3:
    return small_constant();
  case 4:
  case 5:
    return LLVMValueAsMetadata(visible_value(NULL, false));
  case 6:
  case 7:
  case 8:
    return forward->count ? forward->nodes[below(forward->count)] : NULL;
  default:
    return pick(one_in(12) ? TYPES : TUPLES);
  }
}

LLVMMetadataRef attachable_node(void) {
  return LLVMMDNodeInContext2(program.context, (LLVMMetadataRef[]){any_operand(), any_operand()},
                              2);
}

/* Wide tuples are mostly padding, so that they collide too. */
static void add_tuple(void) {
  LLVMMetadataRef operands[WIDE] = {0};
  unsigned count = one_in(12) ? WIDE : one_in(8) ? below(4) : 1 + below(2);
  for (unsigned i = 0; i < count; i++)
    if (count != WIDE || i == 1 || i == WIDE - 1)
      operands[i] = any_operand();
  put(TUPLES, LLVMMDNodeInContext2(program.context, operands, count));
}

/* Copies a tuple but for one operand, which sets up a collision. */
static void add_near_copy(void) {
  LLVMMetadataRef original = pick(TUPLES), operands[WIDE];
  if (!is_tuple(original) || is_anchor(original))
    return;
  LLVMValueRef values[WIDE];
  unsigned count = LLVMGetMDNodeNumOperands(as_value(original));
  LLVMGetMDNodeOperands(as_value(original), values);
  for (unsigned i = 0; i < count; i++)
    operands[i] = values[i] ? LLVMValueAsMetadata(values[i]) : NULL;
  if (count)
    operands[count - 1] = any_operand();
  put(TUPLES, LLVMMDNodeInContext2(program.context, operands, count));
}

static void add_forward_tuple(void) {
  struct temporaries *forward = &program.forward_tuples;
  if (forward->count < MAX_TEMPORARIES)
    forward->nodes[forward->count++] = LLVMTemporaryMDNode(program.context, NULL, 0);
}

void replace_forward_tuple(void) {
  if (program.forward_tuples.count == 0)
    return;
  LLVMMetadataRef forward = take_temporary(&program.forward_tuples);
  LLVMMetadataRef replacement = one_in(2) ? pick(TUPLES) : any_operand();
  if (replacement == forward || reaches(replacement, forward, false))
    replacement = put(TUPLES, anchor(replacement));
  LLVMMetadataReplaceAllUsesWith(forward, replacement);
}

static void replace_operand(void) {
  LLVMMetadataRef node = pick(TUPLES);
  if (!is_tuple(node) || LLVMGetMDNodeNumOperands(as_value(node)) == 0)
    return;
  unsigned last = LLVMGetMDNodeNumOperands(as_value(node)) - 1;
  unsigned index = is_anchor(node) || one_in(2) ? last : below(last + 1);
  LLVMMetadataRef replacement = one_in(10) ? node : any_operand();
  if (replacement != node && !is_anchor(node) && reaches(replacement, node, true))
    replacement = anchor(replacement);
  LLVMReplaceMDNodeOperandWith(as_value(node), index, replacement);
}

static void add_named_operand(void) {
  LLVMAddNamedMetadataOperand(program.module, any_name(), as_value(attachable_node()));
}

static void add_module_flag(void) {
  LLVMAddModuleFlag(program.module, (LLVMModuleFlagBehavior)below(6), any_name(), 1,
                    attachable_node());
}

void tuple_step(void) {
  static void (*const steps[])(void) = {
      add_tuple,       add_tuple,       add_tuple,         add_tuple,         add_near_copy,
      add_near_copy,   add_near_copy,   add_forward_tuple, add_forward_tuple, replace_forward_tuple,
      replace_operand, replace_operand, replace_operand,   add_named_operand, add_module_flag,
  };
  steps[below(COUNT(steps))]();
}
