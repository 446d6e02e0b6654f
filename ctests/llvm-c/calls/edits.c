/* Lists of uses, and changing, moving and cloning code. */
#include "support.h"

/* A loop with a branch, a switch and a phi, whose values are used ahead of their definitions. */
static void build_loop(void) {
  LLVMValueRef global = LLVMAddGlobal(module, i32, "g"),
               function = begin_function("f", TYPES(ptr, i32));
  LLVMValueRef n = LLVMGetParam(function, 1);
  LLVMSetValueName(n, "n");
  LLVMBasicBlockRef entry = LLVMGetInsertBlock(builder), loop = add_block(function, "loop"),
                    body = add_block(function, "body"), done = add_block(function, "done"),
                    spare = add_block(function, "spare");
  LLVMValueRef start = LLVMBuildLoad2(builder, i32, global, "start");
  LLVMBuildMul(builder, n, n, "square");
  LLVMBuildBr(builder, loop);
  LLVMPositionBuilderAtEnd(builder, loop);
  LLVMValueRef i = LLVMBuildPhi(builder, i32, "i");
  LLVMBuildCondBr(builder, LLVMBuildICmp(builder, LLVMIntSLT, i, n, "more"), body, done);
  LLVMPositionBuilderAtEnd(builder, body);
  LLVMValueRef next = LLVMBuildNSWAdd(builder, i, int32(1), "next");
  LLVMSetMetadata(next, kind_id("note"), as_value(TUPLE(string("kept"))));
  LLVMBuildStore(builder, LLVMBuildXor(builder, next, n, ""), global);
  LLVMValueRef choice = LLVMBuildSwitch(builder, next, loop, 2);
  LLVMAddCase(choice, int32(5), done);
  LLVMAddCase(choice, int32(6), done);
  LLVMAddIncoming(i, (LLVMValueRef[]){start, next}, BLOCKS(entry, body));
  LLVMPositionBuilderAtEnd(builder, done);
  LLVMBuildRetVoid(builder);
  LLVMPositionBuilderAtEnd(builder, spare);
  LLVMBuildUnreachable(builder);
}

static void print_uses(const char *name) {
  printf("uses of %s:\n", name);
  EACH(LLVMUseRef, use, Use, named(name)) {
    LLVMValueRef user = LLVMGetUser(use);
    SHOW(LLVMGetUsedValue(use) == named(name));
    for (int i = 0; i < LLVMGetNumOperands(user); i++)
      if (LLVMGetOperandUse(user, (unsigned)i) == use)
        printf("operand %d of ", i);
    print_reference(user);
  }
}

static void edit_uses(void) {
  const char *names[] = {"g", "n", "i", "next", "square", "loop", "done"};
  for (size_t i = 0; i < COUNT(names); i++)
    print_uses(names[i]);
  LLVMUseRef held = LLVMGetOperandUse(named("square"), 1);
  LLVMSetOperand(named("square"), 1, named("start"));
  SHOW(LLVMGetUsedValue(held));
  LLVMSetOperand(named("next"), 1, named("n"));
  print_uses("n");
  LLVMReplaceAllUsesWith(named("n"), named("start"));
  print_uses("n");
  print_uses("start");
  LLVMInstructionEraseFromParent(named("square"));
  print_uses("start");
}

static void order_of_uses(void) {
  build_loop();
  as_built_and_as_read(edit_uses);
}

static void uses_by_constants(void) {
  LLVMValueRef global = LLVMAddGlobal(module, i32, "g"),
               other = LLVMAddGlobal(module, i32, "other");
  LLVMValueRef address = LLVMConstGEP2(i8, global, VALUES(int32(1))),
               pair = LLVMConstStructInContext(context, VALUES(global, address), 0);
  LLVMSetInitializer(LLVMAddGlobal(module, LLVMTypeOf(pair), "pair"), pair);
  LLVMSetInitializer(LLVMAddGlobal(module, ptr, "direct"), global);
  LLVMAddAlias2(module, i32, 0, global, "alias");
  print_uses("g");
  SHOW(LLVMGetUser(LLVMGetFirstUse(address)) == pair);
  LLVMSetOperand(named("direct"), 0, other);
  print_uses("other");
  LLVMReplaceAllUsesWith(global, other);
  print_uses("g");
  SHOW_MODULE();
}

static void edit_branches(void) {
  LLVMValueRef branch = end_of("loop"), choice = end_of("body");
  LLVMSetCondition(branch, LLVMConstAllOnes(i1));
  LLVMSetSuccessor(branch, 1, block_named("spare"));
  LLVMSetSuccessor(choice, 2, block_named("spare"));
  LLVMSetSwitchCaseValue(choice, 1, int32(-5));
  LLVMAddCase(choice, int32(7), block_named("done"));
  LLVMSetOperand(end_of("entry"), 0, named("done"));
  LLVMSetOperand(named("i"), 0, int32(0));
  LLVMAddIncoming(named("i"), (LLVMValueRef[]){int32(3)}, BLOCKS(block_named("spare")));
  inspect_instruction(branch);
  inspect_instruction(choice);
  LLVMReplaceAllUsesWith(named("body"), named("spare"));
}

static void edited_branches(void) {
  build_loop();
  as_built_and_as_read(edit_branches);
}

static void print_block_order(void) {
  LLVMBasicBlockRef blocks[LLVMCountBasicBlocks(named("f"))];
  LLVMGetBasicBlocks(named("f"), blocks);
  for (size_t i = 0; i < COUNT(blocks); i++)
    printf("%s ", LLVMGetBasicBlockName(blocks[i]));
  for (LLVMBasicBlockRef each = LLVMGetLastBasicBlock(named("f")); each;
       each = LLVMGetPreviousBasicBlock(each))
    printf("< %s ", LLVMGetBasicBlockName(each));
  putchar('\n');
}

static void end_unreachably(LLVMBasicBlockRef block) {
  LLVMPositionBuilderAtEnd(builder, block);
  LLVMBuildUnreachable(builder);
}

static void move_blocks(void) {
  LLVMBasicBlockRef spare = block_named("spare"), body = block_named("body");
  LLVMMoveBasicBlockBefore(block_named("done"), block_named("loop"));
  print_block_order();
  LLVMMoveBasicBlockAfter(block_named("loop"), spare);
  print_block_order();
  LLVMRemoveBasicBlockFromParent(body);
  SHOW(LLVMGetBasicBlockParent(body));
  end_unreachably(LLVMInsertBasicBlockInContext(context, spare, "body"));
  print_block_order();
  LLVMPositionBuilderAtEnd(builder, block_named("entry"));
  LLVMInsertExistingBasicBlockAfterInsertBlock(builder, body);
  print_block_order();
  LLVMRemoveBasicBlockFromParent(spare);
  LLVMAppendExistingBasicBlock(declare("other", void_type, NULL, 0), spare);
  end_unreachably(LLVMInsertBasicBlockInContext(context, block_named("done"), ""));
  SHOW(LLVMValueIsBasicBlock(named("loop")));
  SHOW(LLVMValueIsBasicBlock(named("n")));
}

static void moved_blocks(void) {
  build_loop();
  as_built_and_as_read(move_blocks);
}

static void move_instructions(void) {
  LLVMValueRef square = named("square"), copy = LLVMInstructionClone(named("next"));
  SHOW(LLVMGetInstructionParent(copy));
  SHOW(LLVMGetValueName(copy));
  SHOW(LLVMInstructionClone(named("n")));
  LLVMInstructionRemoveFromParent(square);
  LLVMPositionBuilderBefore(builder, named("next"));
  LLVMInsertIntoBuilderWithName(builder, copy, "next");
  LLVMInsertIntoBuilder(builder, square);
  LLVMSetOperand(copy, 1, int32(2));
  LLVMDeleteInstruction(LLVMInstructionClone(named("i")));
  LLVMValueRef choice = end_of("body"), second = LLVMInstructionClone(choice);
  LLVMInstructionEraseFromParent(choice);
  LLVMPositionBuilderAtEnd(builder, block_named("body"));
  LLVMInsertIntoBuilder(builder, second);
  LLVMSetValueName2(named("start"), "", 0);
  SHOW(LLVMGetBuilderContext(builder) == context);
}

static void moved_instructions(void) {
  build_loop();
  as_built_and_as_read(move_instructions);
}

/* A clone has its own globals, code and distinct nodes, and outlives the original. */
static void cloned_module(void) {
  begin_debug_info();
  build_loop();
  LLVMMetadataRef scope = subprogram("f");
  LLVMSetSubprogram(named("f"), scope);
  LLVMInstructionSetDebugLoc(named("next"), location(4, scope));
  LLVMDIBuilderInsertDbgValueRecordBefore(dib, named("i"), variable(scope, "i"), no_operations,
                                          location(3, scope), named("next"));
  keep(TUPLE(string("global"), LLVMValueAsMetadata(named("g"))));
  LLVMDIBuilderFinalize(dib);
  LLVMDisposeDIBuilder(dib);
  dib = NULL;
  LLVMModuleRef clone = LLVMCloneModule(module);
  SHOW(LLVMGetModuleContext(clone) == context);
  SHOW(LLVMGetNamedGlobal(clone, "g") == named("g"));
  SHOW(LLVMGetSubprogram(LLVMGetNamedFunction(clone, "f")) == scope);
  LLVMSetValueName(LLVMGetNamedGlobal(clone, "g"), "copy");
  SHOW_MODULE();
  LLVMClearInsertionPosition(builder);
  LLVMDisposeModule(module);
  module = clone;
  SHOW(LLVMVerifyModule(module, LLVMReturnStatusAction, NULL));
  print_clone();
}

static void discarded_names(void) {
  SHOW(LLVMContextShouldDiscardValueNames(context));
  LLVMContextSetDiscardValueNames(context, 1);
  SHOW(LLVMContextShouldDiscardValueNames(context));
  build_loop();
  SHOW_MODULE();
}

static void blocks_of_the_global_context(void) {
  LLVMModuleRef other = LLVMModuleCreateWithName("other");
  LLVMValueRef function = LLVMAddFunction(other, "f", LLVMFunctionType(LLVMVoidType(), NULL, 0, 0));
  LLVMInsertBasicBlock(LLVMAppendBasicBlock(function, "last"), "first");
  print_module("other", other);
  LLVMDisposeModule(other);
}

static void position_at_no_block(void) {
  begin_function("f", NULL, 0);
  LLVMPositionBuilderAtEnd(builder, NULL);
  SHOW(LLVMGetInsertBlock(builder));
}

const struct section edit_sections[] = {
    SECTION(order_of_uses),        SECTION(uses_by_constants),
    SECTION(edited_branches),      SECTION(moved_blocks),
    SECTION(moved_instructions),   SECTION(cloned_module),
    SECTION(discarded_names),      SECTION(blocks_of_the_global_context),
    SECTION(position_at_no_block), END_OF_SECTIONS,
};
