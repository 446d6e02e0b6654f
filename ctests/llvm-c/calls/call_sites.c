/* Calling conventions, tail calls, operand bundles, inline assembly and computed jumps. */
#include "support.h"

static void calling_conventions(void) {
  begin_function("caller", NULL, 0);
  for (unsigned number = 0; number <= 130; number++) {
    unsigned convention = number < 130 ? number : 1023;
    LLVMValueRef function = declare("f", void_type, NULL, 0), call = call_to(function, NULL, 0, "");
    LLVMSetFunctionCallConv(function, convention);
    LLVMSetInstructionCallConv(call, convention);
    SHOW(LLVMGetFunctionCallConv(function));
    SHOW(LLVMGetInstructionCallConv(call));
  }
  SHOW_MODULE();
}

static void parsed_conventions(void) {
  read_module("declare fastcc void @a()\ndeclare cc 10 void @b()\ndeclare cc500 void @c()\n"
              "declare ccc void @d()\ndeclare swifttailcc void @e()\ndeclare win64cc void @f()\n"
              "declare aarch64_vector_pcs void @g()\ndeclare riscv_vls_cc(128) void @h()\n");
  inspect_module();
  print_clone();
}

static void edit_tail_calls(void) {
  LLVMSetTailCall(named("none"), 1);
  LLVMSetTailCall(named("tail"), 0);
  LLVMSetTailCall(named("must"), 1);
  LLVMSetTailCallKind(named("never"), LLVMTailCallKindNone);
}

static void tail_calls(void) {
  LLVMValueRef function = declare("f", i32, NULL, 0);
  LLVMPositionBuilderAtEnd(builder, add_block(function, "entry"));
  call_to(function, NULL, 0, "none");
  LLVMSetTailCallKind(call_to(function, NULL, 0, "tail"), LLVMTailCallKindTail);
  LLVMSetTailCallKind(call_to(function, NULL, 0, "never"), LLVMTailCallKindNoTail);
  LLVMSetTailCallKind(call_to(function, NULL, 0, "must"), LLVMTailCallKindMustTail);
  LLVMBuildRet(builder, named("must"));
  as_built_and_as_read(edit_tail_calls);
}

/* A bundle that is taken from a call is a copy, which outlives the call. */
static void edit_bundles(void) {
  LLVMValueRef call = named("bundled"), callee = LLVMGetCalledValue(call);
  LLVMSetOperand(call, 3, int32(8));
  LLVMOperandBundleRef copy = LLVMGetOperandBundleAtIndex(call, 0);
  LLVMInstructionEraseFromParent(call);
  LLVMPositionBuilderBefore(builder, end_of("entry"));
  LLVMBuildCallWithOperandBundles(builder, LLVMGlobalGetValueType(callee), callee, VALUES(int32(0)),
                                  &copy, 1, "copied");
  LLVMDisposeOperandBundle(copy);
}

static void operand_bundles(void) {
  LLVMTypeRef type = LLVMFunctionType(i32, TYPES(i32), 1);
  LLVMValueRef callee = LLVMAddFunction(module, "callee", type),
               p = LLVMGetParam(begin_function("f", TYPES(ptr)), 0);
  LLVMOperandBundleRef bundles[] = {LLVMCreateOperandBundle(TEXT("deopt"), VALUES(p, int32(7))),
                                    LLVMCreateOperandBundle(TEXT("a \"b\""), NULL, 0),
                                    LLVMCreateOperandBundle("tagged", 3, VALUES(callee))};
  LLVMValueRef call = LLVMBuildCallWithOperandBundles(builder, type, callee, VALUES(int32(1), p),
                                                      bundles, COUNT(bundles), "bundled");
  LLVMAddCallSiteAttribute(call, LLVMAttributeFunctionIndex, attribute("cold", 0));
  LLVMAddCallSiteAttribute(call, 2, attribute("nonnull", 0));
  LLVMBuildCallWithOperandBundles(builder, type, callee, VALUES(int32(2)), NULL, 0, "");
  for (size_t i = 0; i < COUNT(bundles); i++) {
    SHOW_SIZED(size_t, LLVMGetOperandBundleTag(bundles[i], &length));
    SHOW(LLVMGetNumOperandBundleArgs(bundles[i]));
    LLVMDisposeOperandBundle(bundles[i]);
  }
  LLVMBuildRetVoid(builder);
  as_built_and_as_read(edit_bundles);
}

static void inline_assembly(void) {
  LLVMTypeRef type = LLVMFunctionType(i32, TYPES(i32), 0);
  LLVMValueRef function = begin_function("f", NULL, 0);
  for (int bit = 1; bit <= 8; bit <<= 1)
    LLVMBuildCall2(builder, type,
                   LLVMGetInlineAsm(type, TEXT("mov $0, $1\n\t"), TEXT("=r,r"), bit == 1, bit == 2,
                                    bit == 4 ? LLVMInlineAsmDialectIntel : LLVMInlineAsmDialectATT,
                                    bit == 8),
                   VALUES(int32(bit)), "");
  LLVMBuildCall2(builder, type, LLVMConstInlineAsm(type, "", "=r,0,~{memory}", 1, 1),
                 VALUES(int32(0)), "");
  LLVMOperandBundleRef bundle = LLVMCreateOperandBundle(TEXT("note"), VALUES(int32(5)));
  LLVMBasicBlockRef ends[] = {add_block(function, "next"), add_block(function, "left"),
                              add_block(function, "right")};
  LLVMBuildCallBr(builder, type, LLVMConstInlineAsm(type, "jmp ${2:l}", "=r,r,!i,!i", 1, 0),
                  ends[0], ends + 1, 2, VALUES(int32(1)), &bundle, 1, "jumped");
  LLVMDisposeOperandBundle(bundle);
  for (size_t i = 0; i < COUNT(ends); i++) {
    LLVMPositionBuilderAtEnd(builder, ends[i]);
    LLVMBuildRetVoid(builder);
  }
  as_built_and_as_read(NULL);
}

static void edit_computed_jumps(void) {
  LLVMAddDestination(end_of("entry"), block_named("left"));
  LLVMSetSuccessor(end_of("entry"), 1, block_named("left"));
  SHOW(LLVMBlockAddress(named("f"), block_named("left")) ==
       LLVMGetAggregateElement(LLVMGetInitializer(named("table")), 0));
  LLVMSetValueName2(named("left"), TEXT("renamed"));
}

static void computed_jumps(void) {
  LLVMValueRef function = begin_function("f", TYPES(ptr));
  LLVMValueRef jump = LLVMBuildIndirectBr(builder, LLVMGetParam(function, 0), 1), addresses[2];
  for (size_t i = 0; i < COUNT(addresses); i++) {
    LLVMBasicBlockRef block = add_block(function, i ? "" : "left");
    addresses[i] = LLVMBlockAddress(function, block);
    LLVMAddDestination(jump, block);
    LLVMPositionBuilderAtEnd(builder, block);
    LLVMBuildRetVoid(builder);
  }
  LLVMSetInitializer(LLVMAddGlobal(module, LLVMArrayType2(ptr, 2), "table"),
                     LLVMConstArray2(ptr, addresses, 2));
  inspect_constant(addresses[0]);
  as_built_and_as_read(edit_computed_jumps);
}

/* One that outgrows its room makes its uses anew, and so gets ahead of other users. */
static void uses_of_instructions_that_grow(void) {
  LLVMValueRef function = begin_function("f", TYPES(ptr, i32)), x = LLVMGetParam(function, 1);
  LLVMBasicBlockRef entry = LLVMGetInsertBlock(builder), cases = add_block(function, "cases"),
                    targets = add_block(function, "targets"),
                    handlers = add_block(function, "handlers");
  LLVMValueRef phi = LLVMBuildPhi(builder, i32, "phi");
  LLVMValueRef choice = LLVMBuildSwitch(builder, x, cases, 1),
               jump = LLVMBuildIndirectBr(builder, LLVMGetParam(function, 0), 2),
               dispatch = LLVMBuildCatchSwitch(builder, NULL, NULL, 2, "dispatch");
  for (int i = 0; i < 9; i++) {
    LLVMPositionBuilderAtEnd(builder, add_block(function, "other"));
    LLVMBuildFreeze(builder, x, "user");
    LLVMBuildCondBr(builder, LLVMGetPoison(i1), cases, i % 2 ? targets : handlers);
    LLVMAddIncoming(phi, &x, &entry, 1);
    LLVMAddCase(choice, int32(i), cases);
    LLVMAddDestination(jump, targets);
    LLVMAddHandler(dispatch, handlers);
  }
  for (LLVMUseRef use = LLVMGetFirstUse(x); use; use = LLVMGetNextUse(use))
    SHOW(LLVMGetValueName(LLVMGetUser(use)));
  SHOW_MODULE();
}

const struct section call_site_sections[] = {
    SECTION(calling_conventions),
    SECTION(parsed_conventions),
    SECTION(tail_calls),
    SECTION(operand_bundles),
    SECTION(inline_assembly),
    SECTION(computed_jumps),
    SECTION(uses_of_instructions_that_grow),
    END_OF_SECTIONS,
};
