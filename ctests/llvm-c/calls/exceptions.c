/* Landing pads and funclets. */
#include "support.h"

static void add_blocks(LLVMValueRef function, const char *const *names, size_t count) {
  for (size_t i = 0; i < count; i++)
    add_block(function, names[i]);
}

static void go_to(const char *block) { LLVMPositionBuilderAtEnd(builder, block_named(block)); }

static LLVMValueRef invoke(const char *normal, const char *unwind, const char *name) {
  LLVMValueRef callee = named("may_throw");
  return LLVMBuildInvoke2(builder, LLVMGlobalGetValueType(callee), callee, VALUES(int32(1)),
                          block_named(normal), block_named(unwind), name);
}

static void edit_landing_pads(void) {
  LLVMSetNormalDest(named("first"), block_named("done"));
  LLVMSetUnwindDest(named("first"), block_named("cleanup"));
  LLVMSetSuccessor(named("second"), 1, block_named("catch"));
  LLVMSetCleanup(named("caught"), 1);
  LLVMSetCleanup(named("cleaned"), 0);
  LLVMAddClause(named("cleaned"), named("type_info"));
  LLVMSetOperand(named("caught"), 0, LLVMConstNull(ptr));
  LLVMSetInstructionCallConv(named("second"), LLVMColdCallConv);
}

static void landing_pads(void) {
  LLVMValueRef personality = declare("personality", i32, NULL, 0),
               info = LLVMAddGlobal(module, ptr, "type_info");
  LLVMTypeRef pair = LLVMStructTypeInContext(context, TYPES(ptr, i32), 0);
  declare("may_throw", i32, TYPES(i32));
  add_blocks(begin_function("f", NULL, 0), LIST(const char *, "next", "done", "catch", "cleanup"));
  LLVMAddCallSiteAttribute(invoke("next", "catch", "first"), LLVMAttributeFunctionIndex,
                           attribute("cold", 0));
  go_to("next");
  invoke("done", "cleanup", "second");
  go_to("done");
  LLVMBuildRetVoid(builder);
  go_to("catch");
  LLVMValueRef caught = LLVMBuildLandingPad(builder, pair, personality, 1, "caught");
  LLVMAddClause(caught, info);
  LLVMAddClause(caught, LLVMConstNull(ptr));
  LLVMAddClause(caught, LLVMConstArray2(ptr, VALUES(info)));
  LLVMAddClause(caught, LLVMConstArray2(ptr, NULL, 0));
  LLVMBuildResume(builder, caught);
  go_to("cleanup");
  LLVMValueRef cleaned = LLVMBuildLandingPad(builder, pair, NULL, 0, "cleaned");
  LLVMSetCleanup(cleaned, 1);
  LLVMBuildResume(builder, cleaned);
  as_built_and_as_read(edit_landing_pads);
}

static void edit_funclets(void) {
  LLVMSetArgOperand(named("pad"), 1, int32(8));
  LLVMSetArgOperand(named("inner"), 0, int32(9));
  LLVMSetParentCatchSwitch(named("any"), named("last"));
  LLVMAddHandler(named("last"), block_named("catch_any"));
  LLVMSetUnwindDest(named("switch"), block_named("outermost"));
  LLVMSetUnwindDest(end_of("cleanup"), block_named("final"));
  LLVMSetSuccessor(end_of("catch_all"), 0, block_named("nested"));
}

static void funclets(void) {
  LLVMValueRef callee = declare("may_throw", i32, TYPES(i32)),
               function = begin_function("f", NULL, 0);
  LLVMSetPersonalityFn(function, declare("__CxxFrameHandler3", i32, NULL, 0));
  add_blocks(function, LIST(const char *, "dispatch", "catch", "catch_any", "nested", "cleanup",
                            "outermost", "catch_all", "final", "done"));
  invoke("done", "dispatch", "");
  go_to("dispatch");
  LLVMValueRef dispatch = LLVMBuildCatchSwitch(builder, NULL, block_named("cleanup"), 1, "switch");
  LLVMAddHandler(dispatch, block_named("catch"));
  LLVMAddHandler(dispatch, block_named("catch_any"));
  go_to("catch");
  LLVMValueRef pad =
      LLVMBuildCatchPad(builder, dispatch, VALUES(LLVMConstNull(ptr), int32(64)), "pad");
  LLVMOperandBundleRef bundle = LLVMCreateOperandBundle(TEXT("funclet"), &pad, 1);
  LLVMBuildInvokeWithOperandBundles(builder, LLVMGlobalGetValueType(callee), callee,
                                    VALUES(int32(2)), add_block(function, "handled"),
                                    block_named("nested"), &bundle, 1, "again");
  LLVMDisposeOperandBundle(bundle);
  go_to("handled");
  LLVMBuildCatchRet(builder, pad, block_named("done"));
  go_to("catch_any");
  LLVMBuildCatchRet(builder, LLVMBuildCatchPad(builder, dispatch, NULL, 0, "any"),
                    block_named("done"));
  go_to("nested");
  LLVMBuildCleanupPad(builder, pad, VALUES(int32(3)), "inner");
  LLVMBuildUnreachable(builder);
  go_to("cleanup");
  LLVMBuildCleanupRet(builder, LLVMBuildCleanupPad(builder, NULL, NULL, 0, ""),
                      block_named("outermost"));
  go_to("outermost");
  LLVMValueRef last = LLVMBuildCatchSwitch(builder, LLVMConstNull(LLVMTokenTypeInContext(context)),
                                           NULL, 0, "last");
  LLVMAddHandler(last, block_named("catch_all"));
  go_to("catch_all");
  LLVMBuildCatchRet(builder, LLVMBuildCatchPad(builder, last, NULL, 0, ""), block_named("done"));
  go_to("final");
  LLVMBuildCleanupRet(builder, LLVMBuildCleanupPad(builder, NULL, NULL, 0, ""), NULL);
  go_to("done");
  LLVMBuildRetVoid(builder);
  as_built_and_as_read(edit_funclets);
}

const struct section exception_sections[] = {
    SECTION(landing_pads),
    SECTION(funclets),
    END_OF_SECTIONS,
};
