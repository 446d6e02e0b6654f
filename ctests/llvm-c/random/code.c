/*
 * Steps that add code, records and attachments. Every block ends in a terminator between steps,
 * because libLLVM leaks the records that trail a block when the block goes.
 */
#include "program.h"

static LLVMValueRef any_function(void) { return program.functions[below(program.function_count)]; }

static LLVMBasicBlockRef any_block(LLVMValueRef function) {
  LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function);
  for (unsigned skip = below(LLVMCountBasicBlocks(function)); skip; skip--)
    block = LLVMGetNextBasicBlock(block);
  return block;
}

static LLVMValueRef any_instruction(LLVMValueRef function) {
  LLVMValueRef instruction = LLVMGetLastInstruction(any_block(function));
  for (unsigned skip = below(5); skip && LLVMGetPreviousInstruction(instruction); skip--)
    instruction = LLVMGetPreviousInstruction(instruction);
  return instruction;
}

static const char *name_or_none(void) { return one_in(2) ? any_name() : ""; }

/* A location in the scope of a variable or a label, which is its first operand. */
static LLVMMetadataRef location_of(LLVMMetadataRef described) {
  LLVMMetadataRef scope = LLVMValueAsMetadata(LLVMGetOperand(as_value(described), 0));
  LLVMMetadataRef inlined_at = one_in(3) ? pick(LOCATIONS) : NULL;
  return LLVMDIBuilderCreateDebugLocation(program.context, small_number(), 1, scope, inlined_at);
}

static void insert_record_at_end(LLVMValueRef function, LLVMBasicBlockRef block) {
  bool is_label = one_in(4);
  LLVMMetadataRef described = pick(is_label ? LABELS : VARIABLES), at = location_of(described);
  if (is_label)
    LLVMDIBuilderInsertLabelAtEnd(program.dib, described, at, block);
  else
    (one_in(2) ? LLVMDIBuilderInsertDeclareRecordAtEnd : LLVMDIBuilderInsertDbgValueRecordAtEnd)(
        program.dib, visible_value(function, false), described, any_expression(), at, block);
}

static void insert_record(void) {
  LLVMValueRef function = any_function(), next = any_instruction(function);
  bool is_label = one_in(4);
  LLVMMetadataRef described = pick(is_label ? LABELS : VARIABLES), at = location_of(described);
  if (is_label)
    LLVMDIBuilderInsertLabelBefore(program.dib, described, at, next);
  else
    (one_in(2) ? LLVMDIBuilderInsertDeclareRecordBefore : LLVMDIBuilderInsertDbgValueRecordBefore)(
        program.dib, visible_value(function, false), described, any_expression(), at, next);
}

static void build_terminator(LLVMValueRef function) {
  LLVMBuilderRef builder = program.builder;
  if (one_in(3)) {
    LLVMBuildRetVoid(builder);
  } else if (one_in(2)) {
    LLVMBuildBr(builder, any_block(function));
  } else if (one_in(2)) {
    LLVMBuildCondBr(builder, LLVMGetUndef(LLVMInt1TypeInContext(program.context)),
                    any_block(function), any_block(function));
  } else {
    LLVMValueRef choice =
        LLVMBuildSwitch(builder, LLVMGetUndef(program.i32), any_block(function), 2);
    for (unsigned i = below(3); i; i--)
      LLVMAddCase(choice, LLVMConstInt(program.i32, i, 0), any_block(function));
  }
}

static void end_block(LLVMValueRef function, LLVMBasicBlockRef block) {
  while (one_in(3))
    insert_record_at_end(function, block);
  LLVMPositionBuilderAtEnd(program.builder, block);
  build_terminator(function);
}

static void add_block_to(LLVMValueRef function) {
  end_block(function, LLVMAppendBasicBlockInContext(program.context, function, name_or_none()));
}

static void add_block(void) { add_block_to(any_function()); }

static void replace_terminator(void) {
  LLVMValueRef function = any_function();
  LLVMBasicBlockRef block = any_block(function);
  LLVMInstructionEraseFromParent(LLVMGetBasicBlockTerminator(block));
  end_block(function, block);
}

void add_function(void) {
  if (program.function_count == MAX_FUNCTIONS)
    return;
  LLVMTypeRef type = LLVMFunctionType(LLVMVoidTypeInContext(program.context), &program.ptr, 1, 0);
  LLVMValueRef function = LLVMAddFunction(program.module, any_name(), type);
  program.functions[program.function_count++] = function;
  if (!one_in(3))
    LLVMSetSubprogram(function, new_definition());
  remember(LLVMGetParam(function, 0), function);
  add_block_to(function);
}

static void build_metadata_call(LLVMValueRef function) {
  LLVMTypeRef metadata = LLVMMetadataTypeInContext(program.context);
  LLVMTypeRef type = LLVMFunctionType(LLVMVoidTypeInContext(program.context), &metadata, 1, 0);
  LLVMValueRef callee = LLVMGetNamedFunction(program.module, "llvm.use");
  if (!callee)
    callee = LLVMAddFunction(program.module, "llvm.use", type);
  LLVMValueRef argument =
      as_value(one_in(2) ? any_operand() : LLVMValueAsMetadata(visible_value(function, false)));
  LLVMBuildCall2(program.builder, type, callee, &argument, 1, "");
}

static void add_instruction(void) {
  LLVMBuilderRef builder = program.builder;
  LLVMValueRef function = any_function(), next = any_instruction(function);
  (one_in(3) ? LLVMPositionBuilderBeforeInstrAndDbgRecords : LLVMPositionBuilderBefore)(builder,
                                                                                        next);
  if (one_in(2))
    LLVMSetCurrentDebugLocation2(builder, one_in(4) ? NULL : pick(LOCATIONS));
  do {
    unsigned choice = below(6);
    if (choice < 2)
      remember(LLVMBuildAlloca(builder, program.i32, name_or_none()), function);
    else if (choice == 2)
      remember(LLVMBuildLoad2(builder, program.ptr, visible_value(function, true), name_or_none()),
               function);
    else if (choice == 3)
      LLVMBuildStore(builder, visible_value(function, true), visible_value(function, true));
    else
      build_metadata_call(function);
  } while (one_in(3));
}

static unsigned any_kind(void) {
  return one_in(3) ? LLVMGetMDKindIDInContext(program.context, TEXT("annotation"))
                   : LLVMGetMDKindIDInContext(program.context, any_name(), 1);
}

static void attach_to_instruction(void) {
  LLVMValueRef instruction = any_instruction(any_function());
  if (one_in(4))
    LLVMInstructionSetDebugLoc(instruction, one_in(4) ? NULL : pick(LOCATIONS));
  else
    LLVMSetMetadata(instruction, any_kind(), one_in(5) ? NULL : as_value(attachable_node()));
}

static void attach_to_global(void) {
  LLVMValueRef global = visible_value(NULL, false);
  if (!LLVMIsAGlobalVariable(global))
    global = any_function();
  if (one_in(10))
    LLVMGlobalClearMetadata(global);
  else if (one_in(5))
    LLVMGlobalEraseMetadata(global, any_kind());
  else
    (one_in(2) ? LLVMGlobalAddMetadata : LLVMGlobalSetMetadata)(global, any_kind(),
                                                                attachable_node());
}

void code_step(void) {
  static void (*const steps[])(void) = {
      add_function,    add_block,       replace_terminator,    add_instruction,
      add_instruction, add_instruction, add_instruction,       insert_record,
      insert_record,   insert_record,   attach_to_instruction, attach_to_global,
  };
  steps[below(COUNT(steps))]();
}
