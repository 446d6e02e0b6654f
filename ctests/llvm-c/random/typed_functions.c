/* The module of typed code: its globals, and the control flow of its functions. */
#include "../module_text.h"
#include "typed.h"

enum { MAX_BLOCKS = 5, MAX_PARAMETERS = 6 };

void begin_typed_module(const char *text) {
  program.context = LLVMContextCreate();
  program.builder = LLVMCreateBuilderInContext(program.context);
  program.i32 = LLVMInt32TypeInContext(program.context);
  program.ptr = LLVMPointerTypeInContext(program.context, 0);
  if (text) {
    program.module = parse_module(program.context, text);
    return;
  }
  program.module = LLVMModuleCreateWithNameInContext("typed", program.context);
  LLVMAddGlobal(program.module, program.i32, "g");
  LLVMTypeRef type = data_type();
  LLVMValueRef global = LLVMAddGlobal(program.module, type, local_name());
  LLVMSetInitializer(global, constant_of(type));
  LLVMAddFunction(program.module, "declared", LLVMFunctionType(data_type(), &program.ptr, 1, 1));
}

void end_typed_module(void) {
  LLVMDisposeBuilder(program.builder);
  LLVMDisposeModule(program.module);
  LLVMContextDispose(program.context);
}

LLVMValueRef some_definition(void) {
  LLVMValueRef chosen = NULL;
  unsigned seen = 0;
  for (LLVMValueRef each = LLVMGetFirstFunction(program.module); each;
       each = LLVMGetNextFunction(each))
    if (!LLVMIsDeclaration(each) && one_in(++seen))
      chosen = each;
  return chosen;
}

LLVMBasicBlockRef some_block(LLVMValueRef function) {
  LLVMBasicBlockRef blocks[LLVMCountBasicBlocks(function)];
  LLVMGetBasicBlocks(function, blocks);
  return blocks[below(COUNT(blocks))];
}

LLVMValueRef some_place(LLVMValueRef function) {
  LLVMValueRef chosen = NULL;
  unsigned seen = 0;
  for (LLVMValueRef each = LLVMGetFirstInstruction(some_block(function)); each;
       each = LLVMGetNextInstruction(each))
    if (!LLVMIsAPHINode(each) && !LLVMIsALandingPadInst(each) && one_in(++seen))
      chosen = each;
  return chosen;
}

static void build_invoke(LLVMValueRef function, LLVMBasicBlockRef normal) {
  LLVMBuilderRef builder = program.builder;
  LLVMValueRef callee = LLVMGetFirstFunction(program.module), argument = constant_of(program.ptr);
  LLVMBasicBlockRef unwind = LLVMAppendBasicBlockInContext(program.context, function, local_name());
  change_attributes(LLVMBuildInvoke2(builder, LLVMGlobalGetValueType(callee), callee, &argument, 1,
                                     normal, unwind, local_name()));
  LLVMPositionBuilderAtEnd(builder, unwind);
  LLVMValueRef pad = LLVMBuildLandingPad(builder, program.ptr, callee, 1, local_name());
  if (one_in(2))
    LLVMAddClause(pad, LLVMGetFirstGlobal(program.module));
  LLVMSetCleanup(pad, LLVMGetNumClauses(pad) == 0 || one_in(2));
  LLVMBuildResume(builder, pad);
}

static void build_terminator(LLVMValueRef function, LLVMBasicBlockRef *targets, unsigned count) {
  LLVMBuilderRef builder = program.builder;
  LLVMValueRef end;
  switch (count ? below(7) : 0) {
  case 0:
    LLVMBuildRet(builder, constant_of(LLVMGetReturnType(LLVMGlobalGetValueType(function))));
    break;
  case 1:
    LLVMBuildBr(builder, targets[below(count)]);
    break;
  case 2:
    end = LLVMBuildSwitch(builder, LLVMGetParam(function, 1), targets[below(count)], 0);
    for (unsigned i = below(3); i; i--)
      LLVMAddCase(end, LLVMConstInt(program.i32, i, 0), targets[below(count)]);
    break;
  case 3:
    end = LLVMBuildIndirectBr(builder, LLVMGetParam(function, 0), 0);
    for (unsigned i = below(3); i; i--)
      LLVMAddDestination(end, targets[below(count)]);
    break;
  case 4:
    build_invoke(function, targets[below(count)]);
    break;
  default:
    LLVMBuildCondBr(builder, LLVMGetParam(function, 2), targets[below(count)],
                    targets[below(count)]);
  }
}

static void build_phi(LLVMValueRef function, LLVMBasicBlockRef block) {
  LLVMTypeRef type = data_type();
  LLVMPositionBuilderBefore(program.builder, LLVMGetFirstInstruction(block));
  LLVMValueRef phi = LLVMBuildPhi(program.builder, type, local_name());
  for (LLVMBasicBlockRef from = LLVMGetFirstBasicBlock(function); from;
       from = LLVMGetNextBasicBlock(from)) {
    LLVMValueRef end = LLVMGetBasicBlockTerminator(from), value = value_before(end, type);
    for (unsigned i = 0; i < LLVMGetNumSuccessors(end); i++)
      if (LLVMGetSuccessor(end, i) == block)
        LLVMAddIncoming(phi, &value, &from, 1);
  }
  change_flags(phi);
}

static void build_function(void) {
  LLVMTypeRef parameters[MAX_PARAMETERS] = {
      program.ptr, program.i32, LLVMInt1TypeInContext(program.context),
      real_type(), data_type(), data_type()};
  LLVMValueRef function = LLVMAddFunction(
      program.module, "f", LLVMFunctionType(data_type(), parameters, 3 + below(4), 0));
  change_attributes(function);
  LLVMBasicBlockRef blocks[MAX_BLOCKS];
  unsigned count = 1 + below(MAX_BLOCKS);
  for (unsigned i = 0; i < count; i++)
    blocks[i] = LLVMAppendBasicBlockInContext(program.context, function, local_name());
  for (unsigned i = 0; i < count; i++) {
    LLVMPositionBuilderAtEnd(program.builder, blocks[i]);
    build_terminator(function, blocks + 1, count - 1);
  }
  for (unsigned steps = below(30); steps; steps--) {
    if (count > 1 && one_in(12))
      build_phi(function, blocks[1 + below(count - 1)]);
    else
      build_before(some_place(function));
  }
}

void build_functions(void) {
  build_function();
  if (one_in(3))
    build_function();
}
