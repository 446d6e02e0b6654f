/* Steps that add, rename, replace and delete the values that metadata refers to. */
#include "program.h"

void remember(LLVMValueRef value, LLVMValueRef function) {
  if (program.value_count < MAX_VALUES - MAX_FUNCTIONS || LLVMIsAArgument(value))
    program.values[program.value_count++] = (struct value){value, function, false};
}

/* There is always at least one argument. */
static struct value *any_value(void) { return &program.values[below(program.value_count)]; }

LLVMValueRef visible_value(LLVMValueRef function, bool as_operand) {
  for (int tries = 0; tries < 4; tries++) {
    struct value *value = any_value();
    if (!value->function || value->function == function) {
      value->used |= as_operand;
      return value->handle;
    }
  }
  return LLVMConstNull(program.ptr);
}

static void add_global(void) {
  remember(LLVMAddGlobal(program.module, program.i32, any_name()), NULL);
}

static void rename_value(void) {
  struct value *value = any_value();
  LLVMSetValueName2(value->handle, any_name(), !one_in(3));
}

/* Only metadata may be led to a local of another function. */
static void replace_value(void) {
  struct value *old = any_value(), *new = any_value();
  if (old == new) {
    LLVMReplaceAllUsesWith(old->handle,
                           one_in(2) ? LLVMConstNull(program.ptr) : LLVMGetPoison(program.ptr));
  } else if (!old->used || !new->function || new->function == old->function) {
    LLVMReplaceAllUsesWith(old->handle, new->handle);
    new->used |= old->used;
  } else {
    return;
  }
  old->used = false;
}

static void delete_value(void) {
  struct value *value = any_value();
  if (value->used || LLVMIsAArgument(value->handle))
    return;
  if (!value->function) {
    LLVMDeleteGlobal(value->handle);
  } else if (one_in(4)) {
    LLVMInstructionRemoveFromParent(value->handle);
    LLVMDeleteInstruction(value->handle);
  } else {
    LLVMInstructionEraseFromParent(value->handle);
  }
  *value = program.values[--program.value_count];
}

static void delete_function(void) {
  if (program.function_count < 2 || !one_in(3))
    return;
  unsigned index = below(program.function_count);
  LLVMValueRef function = program.functions[index];
  program.functions[index] = program.functions[--program.function_count];
  for (unsigned i = program.value_count; i-- > 0;)
    if (program.values[i].function == function)
      program.values[i] = program.values[--program.value_count];
  LLVMClearInsertionPosition(program.builder);
  LLVMDeleteFunction(function);
}

void value_step(void) {
  static void (*const steps[])(void) = {
      add_global,    add_global,    add_global,   rename_value, replace_value,
      replace_value, replace_value, delete_value, delete_value, delete_function,
  };
  steps[below(COUNT(steps))]();
}
