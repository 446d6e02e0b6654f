/* The part of the fixture that has one of each special constant, symbol and instruction. */
#include "sweep.h"

static void add_constants(LLVMContextRef context) {
  LLVMTypeRef i32 = get("i32");
  LLVMValueRef zero = get("constant"), global = get("global");
  unsigned one = 1;
  add(TYPE, "far_ptr", "f32", LLVMPointerTypeInContext(context, 1));
  add(TYPE, "vector_type", "i32", LLVMVectorType(i32, 1));
  add(TYPE, "target_type", "i32", LLVMTargetExtTypeInContext(context, "target", &i32, 1, &one, 1));
  add(VALUE, "byte", "real", LLVMConstNull(get("i8")));
  add(VALUE, "real_constant", "constant", LLVMConstReal(get("f32"), 1));
  add(VALUE, "string_constant", "constant", LLVMConstStringInContext2(context, TEXT("a"), 1));
  add(VALUE, "mask", "constant", LLVMConstVector(&zero, 1));
  add(VALUE, "expression_constant", "constant", LLVMConstPtrToInt(global, i32));
  add(VALUE, "signed_pointer", "global",
      LLVMConstantPtrAuth(global, zero, get("wide_constant"), global));
  add(VALUE, "block_address", "global", LLVMBlockAddress(get("function"), get("target")));
  add(VALUE, "block_value", "constant", LLVMBasicBlockAsValue(get("target")));
  add(VALUE, "assembly", "constant", LLVMConstInlineAsm(get("nullary"), "", "!i", 1, 0));
}

static void add_attributes(LLVMContextRef context) {
  unsigned plain = LLVMGetEnumAttributeKindForName(TEXT("noundef")),
           typed = LLVMGetEnumAttributeKindForName(TEXT("byval")),
           past_the_last = LLVMGetLastEnumAttributeKind() + 1;
  add_number("enum_kind", plain, past_the_last);
  add_number("type_kind", typed, plain);
  add_number("range_kind", LLVMGetEnumAttributeKindForName(TEXT("range")), plain);
  LLVMAttributeRef attribute =
      add(ATTRIBUTE, "attribute", "string_attribute", LLVMCreateEnumAttribute(context, plain, 0));
  add(ATTRIBUTE, "type_attribute", "attribute",
      LLVMCreateTypeAttribute(context, typed, get("i32")));
  add(ATTRIBUTE, "string_attribute", "attribute",
      LLVMCreateStringAttribute(context, TEXT("text"), TEXT("value")));
  LLVMAddAttributeAtIndex(get("function"), 1, attribute);
  LLVMAddCallSiteAttribute(get("call"), 1, attribute);
}

static LLVMBuilderRef define(LLVMContextRef context, LLVMValueRef function) {
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
  LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, function, ""));
  LLVMPositionBuilderBefore(builder, LLVMBuildUnreachable(builder));
  return builder;
}

static void add_symbols(LLVMContextRef context, LLVMModuleRef module) {
  enum { NO_INTRINSIC = 1000000 };
  LLVMValueRef function = get("function");
  LLVMValueRef resolver =
      LLVMAddFunction(module, "resolver", LLVMFunctionType(get("ptr"), NULL, 0, 0));
  LLVMDisposeBuilder(define(context, resolver));
  add(BUILDER, "aggregate_builder", NULL,
      define(context,
             LLVMAddFunction(module, "pair", LLVMFunctionType(get("struct"), NULL, 0, 0))));
  add(VALUE, "alias", "global", LLVMAddAlias2(module, get("unary"), 0, function, "alias"));
  add(VALUE, "ifunc", "global",
      LLVMAddGlobalIFunc(module, TEXT("ifunc"), get("unary"), 0, resolver));
  LLVMSetComdat(function, add(COMDAT, "comdat", NULL, LLVMGetOrInsertComdat(module, "comdat")));
  LLVMSetPersonalityFn(function, resolver);
  LLVMSetPrefixData(function, get("constant"));
  LLVMSetPrologueData(function, get("constant"));
  add_number("intrinsic", LLVMLookupIntrinsicID(TEXT("llvm.trap")), NO_INTRINSIC);
  add_number("overloaded_intrinsic", LLVMLookupIntrinsicID(TEXT("llvm.ctpop")), NO_INTRINSIC);
  add(PROVIDER, "provider", NULL,
      LLVMCreateModuleProviderForExistingModule(
          LLVMModuleCreateWithNameInContext("provided", context)));
  add(PASS_MANAGER, "module_passes", "function_passes", LLVMCreatePassManager());
  add(PASS_MANAGER, "function_passes", "module_passes",
      LLVMCreateFunctionPassManagerForModule(module));
}

/* A plain load is of the wrong kind for each of these. */
static LLVMValueRef specimen(const char *name, LLVMValueRef instruction) {
  return add(VALUE, name, "instruction", instruction);
}

static void add_operations(LLVMBuilderRef builder) {
  const LLVMAtomicOrdering order = LLVMAtomicOrderingAcquire;
  LLVMValueRef x = get("int"), pointer = get("pointer");
  add(USE, "use", NULL, LLVMGetOperandUse(get("instruction"), 0));
  specimen("loose_value", LLVMBuildFreeze(builder, get("constant"), ""));
  LLVMPositionBuilderBefore(builder, get("switch"));
  LLVMValueRef vector =
      specimen("vector", LLVMBuildLoad2(builder, get("vector_type"), pointer, ""));
  specimen("shuffle", LLVMBuildShuffleVector(builder, vector, vector, get("mask"), ""));
  specimen("sum", LLVMBuildAdd(builder, x, x, ""));
  specimen("quotient", LLVMBuildUDiv(builder, x, x, ""));
  specimen("union", LLVMBuildOr(builder, x, x, ""));
  specimen("extension", LLVMBuildZExt(builder, x, get("i64"), ""));
  specimen("negation", LLVMBuildFNeg(builder, get("real"), ""));
  specimen("gep", LLVMBuildGEP2(builder, get("i8"), pointer, &x, 1, ""));
  specimen("extraction", LLVMBuildExtractValue(builder, get("aggregate"), 0, ""));
  specimen("update", LLVMBuildAtomicRMW(builder, LLVMAtomicRMWBinOpAdd, pointer, x, order, 0));
  specimen("exchange", LLVMBuildAtomicCmpXchg(builder, pointer, x, x, order, order, 0));
}

static LLVMBasicBlockRef begin_block(LLVMBuilderRef builder) {
  LLVMBasicBlockRef block = LLVMAppendBasicBlockInContext(get("context"), get("function"), "");
  LLVMPositionBuilderAtEnd(builder, block);
  return block;
}

/* No path from the entry leads to these blocks. */
static void add_control_flow(LLVMBuilderRef builder) {
  LLVMValueRef x = get("int"), global = get("global");
  LLVMOperandBundleRef bundle =
      add(BUNDLE, "bundle", NULL, LLVMCreateOperandBundle(TEXT("tag"), &x, 1));

  LLVMBasicBlockRef end = begin_block(builder);
  LLVMBuildUnreachable(builder);
  LLVMBasicBlockRef landing = begin_block(builder);
  LLVMAddClause(specimen("landing_pad", LLVMBuildLandingPad(builder, get("i32"), NULL, 1, "")),
                global);
  LLVMBuildUnreachable(builder);
  begin_block(builder);
  LLVMValueRef dispatch =
      specimen("catch_switch", LLVMBuildCatchSwitch(builder, NULL, NULL, 1, ""));
  LLVMAddHandler(dispatch, begin_block(builder));
  specimen("catch_pad", LLVMBuildCatchPad(builder, dispatch, &x, 1, ""));
  LLVMBuildUnreachable(builder);
  begin_block(builder);
  specimen("cleanup_pad", LLVMBuildCleanupPad(builder, NULL, NULL, 0, ""));
  LLVMBuildUnreachable(builder);
  begin_block(builder);
  specimen("invoke", LLVMBuildInvokeWithOperandBundles(builder, get("unary"), global, &x, 1, end,
                                                       landing, &bundle, 1, ""));
  begin_block(builder);
  specimen("callbr", LLVMBuildCallBr(builder, get("nullary"), get("assembly"), end, &end, 1, NULL,
                                     0, NULL, 0, ""));
  begin_block(builder);
  specimen("branch", LLVMBuildCondBr(builder, get("bool"), end, end));
  begin_block(builder);
  specimen("indirect_branch", LLVMBuildIndirectBr(builder, global, 1));
  begin_block(builder);
  LLVMAddCase(specimen("cased_switch", LLVMBuildSwitch(builder, x, end, 1)), get("constant"), end);
}

void add_specimens(LLVMContextRef context, LLVMModuleRef module) {
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
  add_constants(context);
  add_attributes(context);
  add_symbols(context, module);
  add_operations(builder);
  add_control_flow(builder);
  LLVMDisposeBuilder(builder);
}
