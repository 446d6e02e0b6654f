/* Asks every getter that applies about each part of a module. */
#include "support.h"

static unsigned count_uses(LLVMValueRef value) {
  unsigned count = 0;
  EACH(LLVMUseRef, use, Use, value)
  count++;
  return count;
}

static void inspect_operands(LLVMValueRef user) {
  for (int i = 0; i < LLVMGetNumOperands(user); i++)
    SHOW_REFERENCE(LLVMGetOperand(user, (unsigned)i));
}

static void inspect_attributes(LLVMValueRef value, unsigned parameters) {
  bool is_function = LLVMIsAFunction(value);
  for (LLVMAttributeIndex index = LLVMAttributeFunctionIndex; index != parameters + 1; index++) {
    unsigned count =
        (is_function ? LLVMGetAttributeCountAtIndex : LLVMGetCallSiteAttributeCount)(value, index);
    LLVMAttributeRef attributes[count + 1];
    (is_function ? LLVMGetAttributesAtIndex : LLVMGetCallSiteAttributes)(value, index, attributes);
    for (unsigned i = 0; i < count; i++) {
      printf("attribute at %d: ", (int)index);
      print_attribute(attributes[i]);
    }
  }
}

static void inspect_assembly(LLVMValueRef assembly) {
  SHOW_SIZED(size_t, LLVMGetInlineAsmAsmString(assembly, &length));
  SHOW_SIZED(size_t, LLVMGetInlineAsmConstraintString(assembly, &length));
  SHOW(LLVMGetInlineAsmDialect(assembly));
  SHOW(LLVMGetInlineAsmFunctionType(assembly));
  SHOW(LLVMGetInlineAsmHasSideEffects(assembly));
  SHOW(LLVMGetInlineAsmNeedsAlignedStack(assembly));
  SHOW(LLVMGetInlineAsmCanUnwind(assembly));
}

static void inspect_call(LLVMValueRef call) {
  SHOW(LLVMGetNumArgOperands(call));
  SHOW(LLVMGetInstructionCallConv(call));
  SHOW(LLVMGetCalledFunctionType(call));
  SHOW_REFERENCE(LLVMGetCalledValue(call));
  if (LLVMIsAInlineAsm(LLVMGetCalledValue(call)))
    inspect_assembly(LLVMGetCalledValue(call));
  inspect_attributes(call, LLVMGetNumArgOperands(call));
  for (unsigned i = 0; i < LLVMGetNumOperandBundles(call); i++) {
    LLVMOperandBundleRef bundle = LLVMGetOperandBundleAtIndex(call, i);
    SHOW_SIZED(size_t, LLVMGetOperandBundleTag(bundle, &length));
    for (unsigned j = 0; j < LLVMGetNumOperandBundleArgs(bundle); j++)
      SHOW_REFERENCE(LLVMGetOperandBundleArgAtIndex(bundle, j));
    LLVMDisposeOperandBundle(bundle);
  }
}

static void inspect_address(LLVMValueRef address) {
  SHOW(LLVMGetGEPSourceElementType(address));
  SHOW(LLVMGetNumIndices(address));
  SHOW(LLVMIsInBounds(address));
  SHOW(LLVMGEPGetNoWrapFlags(address));
}

static void inspect_access(LLVMValueRef access) {
  SHOW(LLVMGetAlignment(access));
  SHOW(LLVMGetVolatile(access));
  if (LLVMIsAAtomicCmpXchgInst(access)) {
    SHOW(LLVMGetWeak(access));
    SHOW(LLVMGetCmpXchgSuccessOrdering(access));
    SHOW(LLVMGetCmpXchgFailureOrdering(access));
  } else {
    SHOW(LLVMGetOrdering(access));
  }
  if (LLVMIsAAtomicRMWInst(access))
    SHOW(LLVMGetAtomicRMWBinOp(access));
}

static void inspect_handlers(LLVMValueRef dispatch) {
  LLVMBasicBlockRef handlers[LLVMGetNumHandlers(dispatch) + 1];
  LLVMGetHandlers(dispatch, handlers);
  for (unsigned i = 0; i < LLVMGetNumHandlers(dispatch); i++)
    SHOW(handlers[i]);
}

static void inspect_terminator(LLVMValueRef end) {
  for (unsigned i = 0; i < LLVMGetNumSuccessors(end); i++)
    SHOW(LLVMGetSuccessor(end, i));
  if (LLVMIsABranchInst(end) && LLVMIsConditional(end))
    SHOW(LLVMGetCondition(end));
  if (LLVMIsASwitchInst(end)) {
    SHOW(LLVMGetSwitchDefaultDest(end));
    for (unsigned i = 1; i < LLVMGetNumSuccessors(end); i++)
      SHOW(LLVMGetSwitchCaseValue(end, i));
  }
  if (LLVMIsAInvokeInst(end))
    SHOW(LLVMGetNormalDest(end));
  if (LLVMIsAInvokeInst(end) || LLVMIsACleanupReturnInst(end) || LLVMIsACatchSwitchInst(end))
    SHOW(LLVMGetUnwindDest(end));
  if (LLVMIsACatchSwitchInst(end))
    inspect_handlers(end);
  if (LLVMIsACallBrInst(end)) {
    SHOW(LLVMGetCallBrDefaultDest(end));
    for (unsigned i = 0; i < LLVMGetCallBrNumIndirectDests(end); i++)
      SHOW(LLVMGetCallBrIndirectDest(end, i));
  }
}

static void inspect_by_opcode(LLVMValueRef it) {
  switch (LLVMGetInstructionOpcode(it)) {
  case LLVMAdd:
  case LLVMSub:
  case LLVMMul:
  case LLVMShl:
  case LLVMTrunc:
    SHOW(LLVMGetNUW(it));
    SHOW(LLVMGetNSW(it));
    break;
  case LLVMUDiv:
  case LLVMSDiv:
  case LLVMLShr:
  case LLVMAShr:
    SHOW(LLVMGetExact(it));
    break;
  case LLVMZExt:
  case LLVMUIToFP:
    SHOW(LLVMGetNNeg(it));
    break;
  case LLVMOr:
    SHOW(LLVMGetIsDisjoint(it));
    break;
  case LLVMICmp:
    SHOW(LLVMGetICmpPredicate(it));
    SHOW(LLVMGetICmpSameSign(it));
    break;
  case LLVMFCmp:
    SHOW(LLVMGetFCmpPredicate(it));
    break;
  case LLVMAlloca:
    SHOW(LLVMGetAllocatedType(it));
    SHOW(LLVMGetAlignment(it));
    break;
  case LLVMGetElementPtr:
    inspect_address(it);
    break;
  case LLVMLoad:
  case LLVMStore:
  case LLVMAtomicRMW:
  case LLVMAtomicCmpXchg:
    inspect_access(it);
    break;
  case LLVMFence:
    SHOW(LLVMGetOrdering(it));
    break;
  case LLVMCall:
    SHOW(LLVMIsTailCall(it));
    SHOW(LLVMGetTailCallKind(it));
    inspect_call(it);
    break;
  case LLVMInvoke:
  case LLVMCallBr:
    inspect_call(it);
    break;
  case LLVMPHI:
    for (unsigned i = 0; i < LLVMCountIncoming(it); i++) {
      SHOW_REFERENCE(LLVMGetIncomingValue(it, i));
      SHOW(LLVMGetIncomingBlock(it, i));
    }
    break;
  case LLVMExtractValue:
  case LLVMInsertValue:
    for (unsigned i = 0; i < LLVMGetNumIndices(it); i++)
      SHOW(LLVMGetIndices(it)[i]);
    break;
  case LLVMShuffleVector:
    for (unsigned i = 0; i < LLVMGetNumMaskElements(it); i++)
      SHOW(LLVMGetMaskValue(it, i));
    break;
  case LLVMLandingPad:
    SHOW(LLVMIsCleanup(it));
    for (unsigned i = 0; i < LLVMGetNumClauses(it); i++)
      SHOW_REFERENCE(LLVMGetClause(it, i));
    break;
  case LLVMCatchPad:
  case LLVMCleanupPad:
    if (LLVMIsACatchPadInst(it))
      SHOW(LLVMGetParentCatchSwitch(it));
    for (unsigned i = 0; i < LLVMGetNumArgOperands(it); i++)
      SHOW_REFERENCE(LLVMGetArgOperand(it, i));
    break;
  default:
    break;
  }
}

void inspect_instruction(LLVMValueRef instruction) {
  SHOW(instruction);
  SHOW(LLVMGetInstructionOpcode(instruction));
  SHOW(LLVMTypeOf(instruction));
  SHOW(count_uses(instruction));
  inspect_operands(instruction);
  inspect_by_opcode(instruction);
  if (LLVMIsATerminatorInst(instruction))
    inspect_terminator(instruction);
  if (LLVMCanValueUseFastMathFlags(instruction))
    SHOW(LLVMGetFastMathFlags(instruction));
  if (LLVMIsAtomic(instruction)) {
    SHOW(LLVMIsAtomicSingleThread(instruction));
    SHOW(LLVMGetAtomicSyncScopeID(instruction));
  }
}

void inspect_constant(LLVMValueRef value) {
  SHOW_REFERENCE(value);
  SHOW(LLVMGetValueKind(value));
  if (LLVMIsAGlobalValue(value))
    return;
  SHOW(LLVMIsNull(value));
  inspect_operands(value);
  if (LLVMIsAConstantExpr(value)) {
    SHOW(LLVMGetConstOpcode(value));
    if (LLVMGetConstOpcode(value) == LLVMGetElementPtr)
      inspect_address(value);
  } else if (LLVMIsAConstantFP(value)) {
    LLVMBool loses;
    double nearest = LLVMConstRealGetDouble(value, &loses);
    printf("as a double: %a, loses information: %d\n", nearest, loses);
  } else if (LLVMIsAConstantDataSequential(value)) {
    SHOW_SIZED(size_t, LLVMGetRawDataValues(value, &length));
    SHOW(LLVMGetElementAsConstant(value, 0));
    if (LLVMIsConstantString(value))
      SHOW_SIZED(size_t, LLVMGetAsString(value, &length));
  } else if (LLVMIsABlockAddress(value)) {
    SHOW_REFERENCE(LLVMGetBlockAddressFunction(value));
    SHOW(LLVMGetBlockAddressBasicBlock(value));
  } else if (LLVMIsAConstantPtrAuth(value)) {
    SHOW_REFERENCE(LLVMGetConstantPtrAuthPointer(value));
    SHOW(LLVMGetConstantPtrAuthKey(value));
    SHOW(LLVMGetConstantPtrAuthDiscriminator(value));
    SHOW_REFERENCE(LLVMGetConstantPtrAuthAddrDiscriminator(value));
  }
  LLVMTypeKind kind = LLVMGetTypeKind(LLVMTypeOf(value));
  if (kind == LLVMArrayTypeKind || kind == LLVMStructTypeKind || kind == LLVMVectorTypeKind)
    for (unsigned i = 0; i < 4; i++)
      SHOW_REFERENCE(LLVMGetAggregateElement(value, i));
}

static void inspect_symbol(LLVMValueRef global) {
  SHOW(LLVMGetValueName(global));
  SHOW(LLVMTypeOf(global));
  SHOW(LLVMGlobalGetValueType(global));
  SHOW(LLVMIsDeclaration(global));
  SHOW(LLVMGetLinkage(global));
  SHOW(LLVMGetVisibility(global));
  SHOW(LLVMGetDLLStorageClass(global));
  SHOW(LLVMGetUnnamedAddress(global));
  SHOW(LLVMHasUnnamedAddr(global));
  if (LLVMIsAGlobalVariable(global) || LLVMIsAFunction(global)) {
    const char *section = LLVMGetSection(global);
    SHOW(section ? section : (const char *)"");
    SHOW(LLVMGetAlignment(global));
    if (LLVMGetComdat(global))
      SHOW(LLVMGetComdatSelectionKind(LLVMGetComdat(global)));
  }
}

static void inspect_variable(LLVMValueRef global) {
  inspect_symbol(global);
  SHOW(LLVMIsGlobalConstant(global));
  SHOW(LLVMIsThreadLocal(global));
  SHOW(LLVMGetThreadLocalMode(global));
  SHOW(LLVMIsExternallyInitialized(global));
  if (LLVMGetInitializer(global))
    inspect_constant(LLVMGetInitializer(global));
}

static void inspect_function(LLVMValueRef function) {
  inspect_symbol(function);
  SHOW(LLVMGetFunctionCallConv(function));
  SHOW(LLVMGetIntrinsicID(function));
  SHOW(LLVMGetGC(function));
  if (LLVMHasPersonalityFn(function))
    SHOW_REFERENCE(LLVMGetPersonalityFn(function));
  if (LLVMHasPrefixData(function))
    SHOW_REFERENCE(LLVMGetPrefixData(function));
  if (LLVMHasPrologueData(function))
    SHOW_REFERENCE(LLVMGetPrologueData(function));
  inspect_attributes(function, LLVMCountParams(function));
  EACH(LLVMValueRef, parameter, Param, function) {
    SHOW(LLVMTypeOf(parameter));
    SHOW(count_uses(parameter));
  }
  EACH(LLVMBasicBlockRef, block, BasicBlock, function) {
    SHOW(LLVMGetBasicBlockName(block));
    SHOW(count_uses(LLVMBasicBlockAsValue(block)));
    EACH(LLVMValueRef, instruction, Instruction, block)
    inspect_instruction(instruction);
  }
}

void inspect_module(void) {
  EACH(LLVMValueRef, global, Global, module)
  inspect_variable(global);
  EACH(LLVMValueRef, alias, GlobalAlias, module) {
    inspect_symbol(alias);
    inspect_constant(LLVMAliasGetAliasee(alias));
  }
  EACH(LLVMValueRef, ifunc, GlobalIFunc, module) {
    inspect_symbol(ifunc);
    SHOW_REFERENCE(LLVMGetGlobalIFuncResolver(ifunc));
  }
  EACH(LLVMValueRef, function, Function, module)
  inspect_function(function);
  SHOW(LLVMVerifyModule(module, LLVMReturnStatusAction, NULL));
}
