/* Edits of code, whether it was built or read. */
#include "typed.h"

static bool is_used(LLVMValueRef value) { return LLVMGetFirstUse(value) != NULL; }

static bool has_result(LLVMValueRef instruction) {
  return LLVMGetTypeKind(LLVMTypeOf(instruction)) != LLVMVoidTypeKind;
}

static LLVMValueRef function_of(LLVMValueRef instruction) {
  return LLVMGetBasicBlockParent(LLVMGetInstructionParent(instruction));
}

/* Now and then it comes from a place that may not dominate. */
static LLVMValueRef replacement(LLVMValueRef user, LLVMTypeRef type) {
  return value_before(one_in(4) ? some_place(function_of(user)) : user, type);
}

static void set_operand(LLVMValueRef user) {
  int count = LLVMIsACallInst(user) ? (int)LLVMGetNumArgOperands(user) : LLVMGetNumOperands(user);
  if (count == 0)
    return;
  unsigned index = LLVMIsATerminatorInst(user) ? 0 : below((unsigned)count);
  LLVMValueRef old = LLVMGetOperand(user, index);
  if (!LLVMValueIsBasicBlock(old))
    LLVMSetOperand(user, index, replacement(user, LLVMTypeOf(old)));
}

static void replace_uses(LLVMValueRef old) {
  if (!has_result(old))
    return;
  LLVMValueRef new = replacement(old, LLVMTypeOf(old));
  if (new != old)
    LLVMReplaceAllUsesWith(old, new);
}

static void erase(LLVMValueRef instruction) {
  if (LLVMIsATerminatorInst(instruction))
    return;
  if (is_used(instruction))
    LLVMReplaceAllUsesWith(instruction, constant_of(LLVMTypeOf(instruction)));
  LLVMInstructionEraseFromParent(instruction);
}

static void rename_something(LLVMValueRef instruction) {
  LLVMValueRef function = function_of(instruction);
  LLVMValueRef value =
      ONE_OF(LLVMValueRef, function, LLVMGetLastGlobal(program.module), LLVMGetLastParam(function),
             LLVMBasicBlockAsValue(some_block(function)), instruction, instruction);
  if (has_result(value))
    LLVMSetValueName(value, local_name());
}

static void move(LLVMValueRef instruction) {
  if (LLVMIsATerminatorInst(instruction))
    return;
  LLVMValueRef function = function_of(instruction);
  LLVMInstructionRemoveFromParent(instruction);
  LLVMPositionBuilderBefore(program.builder, some_place(function));
  LLVMInsertIntoBuilderWithName(program.builder, instruction,
                                has_result(instruction) ? local_name() : "");
}

/* The copy of a terminator takes its place. */
static void clone(LLVMValueRef original) {
  LLVMValueRef copy = LLVMInstructionClone(original);
  LLVMPositionBuilderBefore(program.builder, original);
  LLVMInsertIntoBuilder(program.builder, copy);
  if (LLVMIsATerminatorInst(original))
    LLVMInstructionEraseFromParent(original);
}

static void move_block(LLVMValueRef instruction) {
  LLVMValueRef function = function_of(instruction);
  LLVMBasicBlockRef block = LLVMGetInstructionParent(instruction), other = some_block(function);
  if (block != other && block != LLVMGetEntryBasicBlock(function))
    LLVMMoveBasicBlockAfter(block, other);
}

/* Leads an edge through a new block. The phis of its target still name the old predecessor. */
static void split_edge(LLVMValueRef instruction) {
  LLVMValueRef end = LLVMGetBasicBlockTerminator(LLVMGetInstructionParent(instruction));
  if (LLVMGetNumSuccessors(end) == 0)
    return;
  unsigned index = LLVMIsAInvokeInst(end) ? 0 : below(LLVMGetNumSuccessors(end));
  LLVMBasicBlockRef target = LLVMGetSuccessor(end, index);
  LLVMBasicBlockRef between = LLVMInsertBasicBlockInContext(program.context, target, local_name());
  LLVMSetSuccessor(end, index, between);
  LLVMPositionBuilderAtEnd(program.builder, between);
  LLVMBuildBr(program.builder, target);
}

static void edit_attributes(LLVMValueRef instruction) {
  bool plain_call = LLVMIsACallInst(instruction) && !LLVMIsAIntrinsicInst(instruction);
  change_attributes(plain_call ? instruction : function_of(instruction));
}

void edit_step(void) {
  typedef void (*edit)(LLVMValueRef);
  LLVMValueRef instruction = some_place(some_definition());
  ONE_OF(edit, set_operand, set_operand, replace_uses, erase, rename_something, move, clone,
         move_block, split_edge, edit_attributes, change_flags, build_before,
         build_before)(instruction);
}
