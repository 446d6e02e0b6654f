/* Strings and tuples: uniquing, temporaries, cycles and what happens when an operand changes. */
#include "support.h"

static void replace_operand(LLVMMetadataRef node, unsigned index, LLVMMetadataRef replacement) {
  LLVMReplaceMDNodeOperandWith(as_value(node), index, replacement);
}

static void metadata_strings(void) {
  LLVMValueRef odd = LLVMMDStringInContext(context, TEXT("\\ \" \n \0 \x7f \xff"));
  SHOW(odd);
  SHOW_SIZED(unsigned, LLVMGetMDString(odd, &length));
  SHOW_SIZED(unsigned, LLVMGetMDString(as_value(string("")), &length));
  unsigned length = 9;
  SHOW(LLVMGetMDString(int32(1), &length));
  SHOW(length);
  SHOW(LLVMGetMDString(as_value(TUPLE(string("a"))), &length));
  SHOW(LLVMMDStringInContext2(context, NULL, 0) == string(""));
  SHOW(LLVMMDStringInContext2(context, "abc", 2) == string("ab"));
  SHOW(LLVMMDStringInContext(context, TEXT("a")) == as_value(string("a")));
  SHOW(TUPLE(LLVMValueAsMetadata(odd), string(""), NULL));
}

static void tuples(void) {
  LLVMMetadataRef empty = LLVMMDNodeInContext2(context, NULL, 0);
  LLVMValueRef node = as_value(keep(TUPLE(string("a"), NULL, constant(1), empty)));
  SHOW(LLVMMDNodeInContext(context,
                           VALUES(as_value(string("a")), NULL, int32(1), as_value(empty))) == node);
  SHOW(LLVMMDNodeInContext(context, NULL, 0) == as_value(empty));
  SHOW(LLVMGetMDNodeNumOperands(node));
  SHOW(LLVMGetNumOperands(node));
  LLVMValueRef operands[4];
  LLVMGetMDNodeOperands(node, operands);
  for (unsigned i = 0; i < COUNT(operands); i++) {
    SHOW(operands[i] ? (int)LLVMGetValueKind(operands[i]) : -1);
    SHOW(operands[i] ? LLVMValueAsMetadata(operands[i]) : NULL);
    SHOW(LLVMGetOperand(node, i) == operands[i]);
  }
  LLVMGetMDNodeOperands(as_value(empty), NULL);
  SHOW(LLVMGetDINodeTag(empty));
  SHOW_MODULE();
}

static void lone_nodes(void) {
  begin_debug_info();
  SHOW(as_value(TUPLE(string("a"), NULL, constant(1), TUPLE(string("b")))));
  SHOW(as_value(constant(1)));
  SHOW(as_value(int_type));
  SHOW(as_value(unit));
  SHOW(as_value(no_operations));
}

static void resolved_collision(void) {
  LLVMMetadataRef first = keep(TUPLE(string("a"))), second = keep(TUPLE(string("b")));
  keep(TUPLE(first, second));
  replace_operand(second, 0, string("a"));
  SHOW(TUPLE(string("a")) == first);
  SHOW(TUPLE(string("b")) == second);
  replace_operand(first, 0, string("c"));
  SHOW(TUPLE(string("c")) == first);
  replace_operand(first, 0, string("c"));
  replace_operand(second, 0, NULL);
  SHOW_MODULE();
}

static void unresolved_collision(void) {
  LLVMMetadataRef forward = temporary(), target = TUPLE(string("target"));
  LLVMMetadataRef existing = keep(TUPLE(target));
  keep(TUPLE(string("outer"), existing));
  keep(TUPLE(string("outer"), keep(TUPLE(forward))));
  LLVMMetadataReplaceAllUsesWith(forward, target);
  SHOW(kept(2) == existing);

  forward = temporary();
  keep(TUPLE(forward, string("a")));
  replace_operand(keep(TUPLE(forward, string("b"))), 1, string("a"));
  LLVMMetadataReplaceAllUsesWith(forward, target);
  SHOW_MODULE();
}

static void self_reference(void) {
  LLVMMetadataRef forward = temporary(), other = temporary();
  LLVMMetadataRef loop = keep(TUPLE(forward, other));
  LLVMMetadataReplaceAllUsesWith(forward, loop);
  LLVMMetadataReplaceAllUsesWith(other, string("late"));
  replace_operand(loop, 0, string("no longer"));
  LLVMMetadataRef resolved = keep(TUPLE(string("a"), string("b")));
  replace_operand(resolved, 1, resolved);
  SHOW_MODULE();
}

/* A collision tells whether a node is resolved: only an unresolved one is merged. */
static void cycles(void) {
  begin_debug_info();
  for (int i = 0; i < 2; i++) {
    LLVMMetadataRef forward = temporary();
    LLVMMetadataReplaceAllUsesWith(forward,
                                   keep(TUPLE(string("head"), TUPLE(string("tail"), forward))));
  }
  LLVMDIBuilderFinalize(dib);
  SHOW_MODULE();
  keep(TUPLE(string("a"), kept(0)));
  replace_operand(keep(TUPLE(string("b"), kept(0))), 0, string("a"));
  SHOW_MODULE();
}

static void resolved_node_given_a_temporary(void) {
  LLVMMetadataRef forward = temporary(), node = keep(TUPLE(string("a")));
  keep(TUPLE(string("b")));
  replace_operand(node, 0, forward);
  LLVMMetadataReplaceAllUsesWith(forward, string("b"));
  SHOW_MODULE();
}

static void operands_becoming_null(void) {
  replace_operand(keep(TUPLE(string("constant"), constant(1))), 1, NULL);
  replace_operand(keep(TUPLE(string("string"), string("a"))), 1, NULL);
  LLVMMetadataRef forward = temporary();
  keep(TUPLE(string("temporary"), forward));
  LLVMMetadataReplaceAllUsesWith(forward, NULL);
  SHOW_MODULE();
}

static void order_of_replacement(void) {
  LLVMValueRef g = LLVMAddGlobal(module, i8, "g"), h = LLVMAddGlobal(module, i8, "h");
  keep(TUPLE(LLVMValueAsMetadata(g), LLVMValueAsMetadata(g)));
  keep(TUPLE(LLVMValueAsMetadata(h), LLVMValueAsMetadata(g)));
  LLVMReplaceAllUsesWith(g, h);
  SHOW_MODULE();
}

static void temporaries(void) {
  LLVMMetadataRef full = LLVMTemporaryMDNode(context, NODES(string("a"), NULL));
  SHOW(LLVMGetMetadataKind(full));
  SHOW(full == TUPLE(string("a"), NULL));
  replace_operand(full, 1, constant(2));
  SHOW(LLVMGetOperand(as_value(full), 1));
  LLVMDisposeTemporaryMDNode(full);

  LLVMMetadataRef second = temporary();
  LLVMMetadataRef replacements[] = {string("text"), constant(3), TUPLE(string("node")), second};
  for (size_t i = 0; i < COUNT(replacements); i++) {
    LLVMMetadataRef forward = temporary();
    keep(TUPLE(forward, string("user"), forward));
    LLVMMetadataReplaceAllUsesWith(forward, replacements[i]);
  }
  keep(second);
  LLVMGlobalSetMetadata(LLVMAddGlobal(module, i8, "g"), kind_id("note"), second);
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorError, TEXT("flag"), second);
  begin_function("f", NULL, 0);
  LLVMSetMetadata(call_with(second), kind_id("note"), as_value(second));
  LLVMMetadataReplaceAllUsesWith(second, TUPLE(string("at last")));
  SHOW_MODULE();
}

static void live_temporaries(void) {
  ignore_warnings();
  LLVMMetadataRef forward = LLVMTemporaryMDNode(context, NODES(string("a")));
  keep(TUPLE(forward));
  SHOW_MODULE();
  LLVMMetadataReplaceAllUsesWith(forward, NULL);
}

static void wide_tuples(void) {
  LLVMMetadataRef operands[200], forwards[COUNT(operands)];
  for (size_t i = 0; i < COUNT(operands); i++) {
    operands[i] = constant((int)i);
    forwards[i] = temporary();
  }
  keep(LLVMMDNodeInContext2(context, operands, COUNT(operands)));
  keep(LLVMMDNodeInContext2(context, forwards, COUNT(forwards)));
  for (size_t i = 0; i < COUNT(operands); i++)
    LLVMMetadataReplaceAllUsesWith(forwards[i], operands[i]);
  replace_operand(kept(1), 199, operands[199] = string("last"));
  SHOW(LLVMMDNodeInContext2(context, operands, COUNT(operands)) == kept(0));
  SHOW_MODULE();
}

const struct section node_sections[] = {
    SECTION(metadata_strings),
    SECTION(tuples),
    SECTION(lone_nodes),
    SECTION(resolved_collision),
    SECTION(unresolved_collision),
    SECTION(self_reference),
    SECTION(cycles),
    SECTION(resolved_node_given_a_temporary),
    SECTION(operands_becoming_null),
    SECTION(order_of_replacement),
    SECTION(temporaries),
    SECTION(live_temporaries),
    SECTION(wide_tuples),
    END_OF_SECTIONS,
};
