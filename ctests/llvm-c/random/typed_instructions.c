/* Instructions with their flags and attributes. Constant operands make the builder fold. */
#include "typed.h"

#define ORDERING(name) LLVMAtomicOrdering##name

static LLVMValueRef place;
static LLVMBuilderRef builder;

static LLVMValueRef operand(LLVMTypeRef type) { return value_before(place, type); }

static LLVMAtomicOrdering any_ordering(void) {
  return ONE_OF(LLVMAtomicOrdering, ORDERING(Monotonic), ORDERING(Acquire), ORDERING(Release),
                ORDERING(AcquireRelease), ORDERING(SequentiallyConsistent));
}

static unsigned any_sync_scope(void) {
  const char *name = ONE_OF(const char *, "", "singlethread", "wave", "device");
  return LLVMGetSyncScopeID(program.context, name, strlen(name));
}

static LLVMValueRef arithmetic(void) {
  bool real = one_in(3);
  LLVMTypeRef type = maybe_vector(real ? real_type() : integer_type());
  LLVMOpcode opcode =
      real ? ONE_OF(LLVMOpcode, LLVMFAdd, LLVMFSub, LLVMFMul, LLVMFDiv, LLVMFRem)
           : ONE_OF(LLVMOpcode, LLVMAdd, LLVMSub, LLVMMul, LLVMUDiv, LLVMSDiv, LLVMURem, LLVMSRem,
                    LLVMShl, LLVMLShr, LLVMAShr, LLVMAnd, LLVMOr, LLVMXor);
  if (one_in(8))
    return (real ? LLVMBuildFNeg : LLVMBuildNSWNeg)(builder, operand(type), local_name());
  return LLVMBuildBinOp(builder, opcode, operand(type), operand(type), local_name());
}

static LLVMValueRef comparison(void) {
  if (one_in(3)) {
    LLVMTypeRef type = maybe_vector(real_type());
    return LLVMBuildFCmp(builder, below(16), operand(type), operand(type), local_name());
  }
  LLVMTypeRef type = maybe_vector(one_in(4) ? program.ptr : integer_type());
  return LLVMBuildICmp(builder, LLVMIntEQ + below(10), operand(type), operand(type), local_name());
}

static LLVMValueRef cast(void) {
  LLVMTypeRef from = scalar_type(), to = scalar_type();
  if (from == program.ptr)
    to = one_in(3) ? LLVMPointerTypeInContext(program.context, 1) : integer_type();
  else if (to == program.ptr)
    from = integer_type();
  if (one_in(4)) {
    from = LLVMVectorType(from, 2);
    to = LLVMVectorType(to, 2);
  }
  LLVMValueRef value = operand(from);
  return LLVMBuildCast(builder, LLVMGetCastOpcode(value, one_in(2), to, one_in(2)), value, to,
                       local_name());
}

static LLVMValueRef choice(void) {
  LLVMTypeRef type = data_type();
  if (one_in(3))
    return LLVMBuildFreeze(builder, operand(type), local_name());
  return LLVMBuildSelect(builder, operand(LLVMInt1TypeInContext(program.context)), operand(type),
                         operand(type), local_name());
}

static LLVMValueRef lanes(void) {
  LLVMTypeRef element = scalar_type(), type = LLVMVectorType(element, 2);
  LLVMValueRef index = one_in(3) ? operand(program.i32) : LLVMConstInt(program.i32, below(2), 0);
  if (one_in(3))
    return LLVMBuildExtractElement(builder, operand(type), index, local_name());
  if (one_in(2))
    return LLVMBuildInsertElement(builder, operand(type), operand(element), index, local_name());
  LLVMValueRef mask[2];
  for (size_t i = 0; i < COUNT(mask); i++)
    mask[i] = one_in(5) ? LLVMGetPoison(program.i32) : LLVMConstInt(program.i32, below(4), 0);
  return LLVMBuildShuffleVector(builder, operand(type), operand(type), LLVMConstVector(mask, 2),
                                local_name());
}

static LLVMValueRef members(void) {
  LLVMTypeRef parts[] = {program.i32,
                         one_in(2) ? LLVMInt1TypeInContext(program.context) : program.ptr};
  LLVMValueRef whole = operand(LLVMStructTypeInContext(program.context, parts, 2, 0));
  unsigned index = below(2);
  return one_in(2)
             ? LLVMBuildExtractValue(builder, whole, index, local_name())
             : LLVMBuildInsertValue(builder, whole, operand(parts[index]), index, local_name());
}

static LLVMValueRef memory(void) {
  LLVMValueRef address = operand(program.ptr), index = operand(integer_type());
  switch (below(6)) {
  case 0:
    return LLVMBuildArrayAlloca(builder, data_type(), index, local_name());
  case 1:
    return LLVMBuildStore(builder, operand(data_type()), address);
  case 2:
    return LLVMBuildGEPWithNoWrapFlags(builder, data_type(), address, &index, 1, local_name(),
                                       below(8));
  case 3:
    return LLVMBuildVAArg(builder, address, data_type(), local_name());
  default:
    return LLVMBuildLoad2(builder, data_type(), address, local_name());
  }
}

static LLVMValueRef atomic(void) {
  LLVMValueRef address = operand(program.ptr), value = operand(program.i32);
  if (one_in(4))
    return LLVMBuildFenceSyncScope(builder, ORDERING(Acquire) + below(4), any_sync_scope(), "");
  if (one_in(2))
    return LLVMBuildAtomicRMWSyncScope(builder, below(LLVMAtomicRMWBinOpFAdd), address, value,
                                       any_ordering(), any_sync_scope());
  return LLVMBuildAtomicCmpXchgSyncScope(builder, address, value, operand(program.i32),
                                         any_ordering(), ORDERING(Acquire), any_sync_scope());
}

static LLVMValueRef call(void) {
  LLVMValueRef callee = LLVMGetFirstFunction(program.module),
               arguments[] = {operand(program.ptr), operand(data_type())};
  LLVMOperandBundleRef bundle = LLVMCreateOperandBundle(TEXT("tag"), arguments, below(3));
  LLVMValueRef built = LLVMBuildCallWithOperandBundles(
      builder, LLVMGlobalGetValueType(callee), one_in(4) ? operand(program.ptr) : callee, arguments,
      1 + below(2), &bundle, one_in(3), local_name());
  LLVMDisposeOperandBundle(bundle);
  change_attributes(built);
  return built;
}

static LLVMValueRef intrinsic(void) {
  bool real = one_in(2);
  const char *name = real ? ONE_OF(const char *, "llvm.copysign", "llvm.maxnum")
                          : ONE_OF(const char *, "llvm.smax", "llvm.uadd.with.overflow");
  LLVMTypeRef type = maybe_vector(real ? real_type() : integer_type());
  LLVMValueRef callee = LLVMGetIntrinsicDeclaration(
      program.module, LLVMLookupIntrinsicID(name, strlen(name)), &type, 1);
  LLVMValueRef arguments[] = {operand(type), operand(type)};
  return LLVMBuildCall2(builder, LLVMGlobalGetValueType(callee), callee, arguments, 2,
                        local_name());
}

void build_before(LLVMValueRef next) {
  typedef LLVMValueRef (*step)(void);
  place = next;
  builder = program.builder;
  LLVMPositionBuilderBefore(builder, place);
  LLVMValueRef result = ONE_OF(step, arithmetic, arithmetic, arithmetic, comparison, cast, cast,
                               choice, lanes, members, memory, memory, atomic, call, intrinsic)();
  /* A folded result shows only where it is used. */
  if (LLVMIsAConstant(result))
    LLVMBuildFreeze(builder, result, "");
  else if (LLVMIsAInstruction(result) && one_in(2))
    change_flags(result);
}

void change_flags(LLVMValueRef it) {
  if (LLVMCanValueUseFastMathFlags(it))
    LLVMSetFastMathFlags(it, one_in(4) ? LLVMFastMathAll : below(128) & below(128));
  if (LLVMIsAtomic(it))
    LLVMSetAtomicSyncScopeID(it, any_sync_scope());
  switch (LLVMGetInstructionOpcode(it)) {
  case LLVMAdd:
  case LLVMSub:
  case LLVMMul:
  case LLVMShl:
  case LLVMTrunc:
    (one_in(2) ? LLVMSetNUW : LLVMSetNSW)(it, !one_in(4));
    break;
  case LLVMUDiv:
  case LLVMSDiv:
  case LLVMLShr:
  case LLVMAShr:
    LLVMSetExact(it, !LLVMGetExact(it));
    break;
  case LLVMZExt:
  case LLVMUIToFP:
    LLVMSetNNeg(it, !LLVMGetNNeg(it));
    break;
  case LLVMOr:
    LLVMSetIsDisjoint(it, !LLVMGetIsDisjoint(it));
    break;
  case LLVMICmp:
    LLVMSetICmpSameSign(it, !LLVMGetICmpSameSign(it));
    break;
  case LLVMGetElementPtr:
    LLVMGEPSetNoWrapFlags(it, below(8));
    break;
  case LLVMAtomicCmpXchg:
    LLVMSetWeak(it, one_in(2));
    LLVMSetCmpXchgSuccessOrdering(it, any_ordering());
    break;
  case LLVMLoad:
  case LLVMStore:
  case LLVMAtomicRMW:
    LLVMSetVolatile(it, one_in(2));
    LLVMSetAlignment(it, 1U << below(6));
    break;
  case LLVMCall:
    LLVMSetTailCallKind(it, ONE_OF(LLVMTailCallKind, LLVMTailCallKindNone, LLVMTailCallKindTail,
                                   LLVMTailCallKindNoTail));
    break;
  default:
    break;
  }
}

/* Every function and call that gets here has a pointer as its first parameter. */
void change_attributes(LLVMValueRef value) {
  static const struct {
    const char *name;
    LLVMAttributeIndex index;
    bool has_value;
  } kinds[] = {{"cold", ~0U, false},  {"nounwind", ~0U, false},    {"alignstack", ~0U, true},
               {"memory", ~0U, true}, {"noundef", 0, false},       {"nonnull", 1, false},
               {"align", 1, true},    {"dereferenceable", 1, true}};
  bool is_function = LLVMIsAFunction(value);
  while (!one_in(3)) {
    unsigned row = below(COUNT(kinds)),
             kind = LLVMGetEnumAttributeKindForName(kinds[row].name, strlen(kinds[row].name));
    if (one_in(4)) {
      (is_function ? LLVMRemoveEnumAttributeAtIndex
                   : LLVMRemoveCallSiteEnumAttribute)(value, kinds[row].index, kind);
      continue;
    }
    LLVMAttributeRef added =
        one_in(4)
            ? LLVMCreateStringAttribute(program.context, one_in(2) ? "a" : "b", 1, "xy", below(3))
            : LLVMCreateEnumAttribute(program.context, kind,
                                      kinds[row].has_value ? 1U << below(6) : 0);
    (is_function ? LLVMAddAttributeAtIndex : LLVMAddCallSiteAttribute)(value, kinds[row].index,
                                                                       added);
  }
  if (one_in(4))
    (is_function ? LLVMSetFunctionCallConv : LLVMSetInstructionCallConv)(
        value, ONE_OF(unsigned, LLVMCCallConv, LLVMFastCallConv, LLVMWin64CallConv, 200));
}
