/* Blocks, branches, the builder's position, and edits to code. */
#include "support.h"

static LLVMValueRef branch(LLVMBasicBlockRef from, LLVMBasicBlockRef to) {
  LLVMPositionBuilderAtEnd(builder, from);
  return LLVMBuildBr(builder, to);
}

static void control_flow(void) {
  LLVMValueRef function = LLVMAddFunction(module, "f", LLVMFunctionType(i32, TYPES(i32, i1), 0));
  LLVMBasicBlockRef entry = add_block(function, ""), left = add_block(function, "left"),
                    right = add_block(function, ""),
                    join =
                        add_block(function, "a_label_that_reaches_past_the_column_of_the_comment"),
                    dead = add_block(function, "dead");
  LLVMPositionBuilderAtEnd(builder, entry);
  LLVMValueRef choice = LLVMBuildSwitch(builder, LLVMGetParam(function, 0), join, 1);
  SHOW(choice);
  LLVMAddCase(choice, int32(1), left);
  LLVMAddCase(choice, int32(-2), right);
  LLVMAddCase(choice, int32(3), left);
  LLVMPositionBuilderAtEnd(builder, left);
  LLVMValueRef test = LLVMBuildCondBr(builder, LLVMGetParam(function, 1), right, join);
  branch(right, join);
  LLVMPositionBuilderAtEnd(builder, join);
  LLVMValueRef phi = LLVMBuildPhi(builder, i32, "");
  SHOW(phi);
  LLVMAddIncoming(phi, (LLVMValueRef[]){int32(1), LLVMGetParam(function, 0)},
                  (LLVMBasicBlockRef[]){entry, left}, 2);
  LLVMAddIncoming(phi, NULL, NULL, 0);
  LLVMAddIncoming(phi, &phi, &right, 1);
  LLVMBuildRet(builder, phi);
  LLVMPositionBuilderAtEnd(builder, dead);
  LLVMBuildUnreachable(builder);
  add_block(function, "empty");
  SHOW_MODULE();

  SHOW(LLVMCountBasicBlocks(function));
  for (LLVMBasicBlockRef each = LLVMGetFirstBasicBlock(function); each;
       each = LLVMGetNextBasicBlock(each)) {
    SHOW(LLVMBasicBlockAsValue(each));
    SHOW(LLVMGetBasicBlockParent(each) == function);
    SHOW(LLVMGetBasicBlockTerminator(each));
    for (LLVMValueRef at = LLVMGetLastInstruction(each); at; at = LLVMGetPreviousInstruction(at)) {
      SHOW(LLVMGetInstructionOpcode(at));
      SHOW(LLVMGetInstructionParent(at) == each);
    }
  }
  LLVMValueRef users[] = {choice, test, phi};
  for (size_t u = 0; u < COUNT(users); u++)
    for (int i = 0; i < LLVMGetNumOperands(users[u]); i++)
      SHOW(LLVMGetValueName(LLVMGetOperand(users[u], (unsigned)i)));
}

/* The comment lists the uses of a block, newest first. */
static void predecessors(void) {
  LLVMValueRef function = begin_function("f", TYPES(i1));
  LLVMBasicBlockRef a = add_block(function, "a"), b = add_block(function, "b"),
                    c = add_block(function, "c"), d = add_block(function, "d"),
                    target = add_block(function, "target"), other = add_block(function, "other");
  LLVMBuildCondBr(builder, LLVMGetParam(function, 0), target, target);
  branch(c, target);
  LLVMValueRef from_a = branch(a, target);
  branch(d, other);
  branch(b, target);
  branch(other, other);
  SHOW_MODULE();
  LLVMInstructionEraseFromParent(from_a);
  SHOW_MODULE();
  branch(a, target);
  LLVMReplaceAllUsesWith(LLVMBasicBlockAsValue(target), LLVMBasicBlockAsValue(other));
  SHOW_MODULE();
  LLVMDeleteBasicBlock(c);
  LLVMDeleteBasicBlock(target);
  branch(add_block(function, "back"), LLVMGetEntryBasicBlock(function));
  SHOW_MODULE();
}

/* A switch that outgrows its room makes its uses anew, so they move to the front. */
static void growing_switch(void) {
  LLVMValueRef function = begin_function("f", TYPES(i32));
  LLVMBasicBlockRef target = add_block(function, "target");
  LLVMValueRef choice = LLVMBuildSwitch(builder, LLVMGetParam(function, 0), target, 0);
  for (int i = 0; i < 5; i++) {
    branch(add_block(function, "from"), target);
    LLVMAddCase(choice, int32(i), target);
    SHOW(LLVMBasicBlockAsValue(target));
  }
}

/* A block gets its unique name, and so do its instructions, on entering a function. */
static void detached_blocks(void) {
  LLVMValueRef function = begin_function("f", TYPES(i32)), x = LLVMGetParam(function, 0);
  LLVMBasicBlockRef late = LLVMCreateBasicBlockInContext(context, "entry");
  LLVMBuildAdd(builder, x, x, "sum");
  LLVMBuildBr(builder, late);
  SHOW(late);
  SHOW(LLVMGetBasicBlockParent(late));
  LLVMPositionBuilderAtEnd(builder, late);
  SHOW(LLVMGetValueName(LLVMBuildAdd(builder, x, x, "sum")));
  SHOW(LLVMGetValueName(LLVMBuildAdd(builder, x, x, "sum")));
  LLVMBuildRetVoid(builder);
  LLVMAppendExistingBasicBlock(function, late);
  SHOW_MODULE();
}

static void positions(void) {
  SHOW(LLVMGetInsertBlock(builder));
  LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(begin_function("f", NULL, 0));
  SHOW(LLVMGetFirstInstruction(entry));
  LLVMValueRef last = LLVMBuildAlloca(builder, i8, "");
  SHOW(LLVMGetBasicBlockTerminator(entry));
  LLVMPositionBuilderBefore(builder, last);
  LLVMValueRef first = LLVMBuildAlloca(builder, i1, "");
  LLVMBuildAlloca(builder, i32, "");
  LLVMPositionBuilder(builder, entry, first);
  LLVMBuildAlloca(builder, i64, "");
  LLVMPositionBuilder(builder, entry, NULL);
  LLVMBuildRetVoid(builder);
  SHOW(LLVMGetInsertBlock(builder));
  LLVMClearInsertionPosition(builder);
  SHOW(LLVMGetInsertBlock(builder));
  SHOW_MODULE();
}

static void two_terminators(void) {
  LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(begin_function("f", NULL, 0));
  LLVMBuildRetVoid(builder);
  LLVMBuildUnreachable(builder);
  SHOW(LLVMGetBasicBlockTerminator(entry));
  LLVMBuildAlloca(builder, i8, "");
  SHOW(LLVMGetBasicBlockTerminator(entry));
  SHOW_MODULE();
}

static void loose_instructions(void) {
  LLVMValueRef loose = LLVMBuildRetVoid(builder);
  LLVMSetMetadata(loose, kind_id("note"), as_value(TUPLE(string("a"))));
  SHOW(LLVMGetInstructionParent(loose));
  SHOW(LLVMValueAsMetadata(LLVMGetMetadata(loose, kind_id("note"))));
  LLVMDeleteInstruction(loose);

  LLVMValueRef x = LLVMGetParam(begin_function("f", TYPES(i32)), 0);
  LLVMValueRef removed = LLVMBuildAdd(builder, x, x, "sum");
  LLVMInstructionRemoveFromParent(removed);
  SHOW(LLVMGetInstructionParent(removed));
  SHOW(LLVMGetValueName(removed));
  LLVMBuildMul(builder, x, x, "sum");
  SHOW_MODULE();
  LLVMDeleteInstruction(removed);
}

/* Replacement reaches operands, initialisers and the insides of constants. */
static void replacing_values(void) {
  LLVMValueRef old = LLVMAddGlobal(module, i32, "old"), new = LLVMAddGlobal(module, i32, "new");
  LLVMValueRef offset = LLVMConstGEP2(i8, old, VALUES(int32(1)));
  LLVMValueRef table = LLVMConstArray(ptr, VALUES(old, offset, new));
  LLVMSetInitializer(LLVMAddGlobal(module, LLVMTypeOf(table), "table"), table);
  LLVMSetInitializer(LLVMAddGlobal(module, ptr, "direct"), old);
  keep(TUPLE(LLVMValueAsMetadata(offset), LLVMValueAsMetadata(table)));
  LLVMValueRef x = LLVMGetParam(begin_function("f", TYPES(i32)), 0);
  LLVMValueRef load = LLVMBuildLoad2(builder, i32, old, "");
  LLVMBuildStore(builder, LLVMBuildAdd(builder, load, x, ""), offset);
  LLVMReplaceAllUsesWith(old, new);
  LLVMDeleteGlobal(old);
  LLVMReplaceAllUsesWith(x, int32(2));
  SHOW_MODULE();
  LLVMReplaceAllUsesWith(load, x);
  LLVMInstructionEraseFromParent(load);
  SHOW_MODULE();
}

const struct section block_sections[] = {
    SECTION(control_flow),       SECTION(predecessors),     SECTION(growing_switch),
    SECTION(detached_blocks),    SECTION(positions),        SECTION(two_terminators),
    SECTION(loose_instructions), SECTION(replacing_values), END_OF_SECTIONS,
};
