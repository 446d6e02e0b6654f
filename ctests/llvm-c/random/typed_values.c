/* Types, and constants and operands of a given type. */
#include "typed.h"

enum { MAX_CANDIDATES = 32 };

LLVMTypeRef integer_type(void) {
  return LLVMIntTypeInContext(program.context, ONE_OF(unsigned, 1, 8, 32, 32, 32, 64, 64, 128));
}

LLVMTypeRef real_type(void) {
  typedef LLVMTypeRef (*getter)(LLVMContextRef);
  return ONE_OF(getter, LLVMHalfTypeInContext, LLVMBFloatTypeInContext, LLVMFloatTypeInContext,
                LLVMFloatTypeInContext, LLVMDoubleTypeInContext, LLVMDoubleTypeInContext,
                LLVMX86FP80TypeInContext, LLVMFP128TypeInContext)(program.context);
}

LLVMTypeRef scalar_type(void) {
  return one_in(5) ? program.ptr : one_in(3) ? real_type() : integer_type();
}

LLVMTypeRef maybe_vector(LLVMTypeRef element) {
  return one_in(4) ? LLVMVectorType(element, 2) : element;
}

LLVMTypeRef data_type(void) { return maybe_vector(scalar_type()); }

static LLVMValueRef any_address(void) {
  LLVMValueRef global =
      one_in(2) ? LLVMGetFirstGlobal(program.module) : LLVMGetLastGlobal(program.module);
  LLVMValueRef index = LLVMConstInt(program.i32, below(3), 0);
  return one_in(4) ? LLVMConstGEPWithNoWrapFlags(program.i32, global, &index, 1, below(8)) : global;
}

LLVMValueRef constant_of(LLVMTypeRef type) {
  typedef LLVMValueRef (*getter)(LLVMTypeRef);
  if (one_in(6))
    return ONE_OF(getter, LLVMConstNull, LLVMConstNull, LLVMGetUndef, LLVMGetPoison)(type);
  LLVMValueRef parts[2];
  switch (LLVMGetTypeKind(type)) {
  case LLVMIntegerTypeKind:
    if (one_in(16))
      return LLVMConstPtrToInt(any_address(), type);
    return LLVMConstTruncOrBitCast(
        LLVMConstInt(LLVMInt128TypeInContext(program.context),
                     (uint64_t)ONE_OF(int64_t, 1, 2, 7, -1, -128, 1000, INT32_MIN, INT64_MAX), 1),
        type);
  case LLVMPointerTypeKind:
    return LLVMGetPointerAddressSpace(type) ? LLVMConstAddrSpaceCast(any_address(), type)
                                            : any_address();
  case LLVMVectorTypeKind:
    parts[0] = constant_of(LLVMGetElementType(type));
    parts[1] = one_in(3) ? parts[0] : constant_of(LLVMGetElementType(type));
    return LLVMConstVector(parts, 2);
  case LLVMStructTypeKind:
    for (unsigned i = 0; i < 2; i++)
      parts[i] = constant_of(LLVMStructGetTypeAtIndex(type, i));
    return LLVMConstNamedStruct(type, parts, 2);
  default:
    return LLVMConstRealOfString(
        type, ONE_OF(const char *, "1", "-0", "0.1", "-2.5", "3", "1e20", "1e-40", "inf", "nan"));
  }
}

/* Looks among the parameters, earlier in the block, and in the entry block. */
LLVMValueRef value_before(LLVMValueRef place, LLVMTypeRef type) {
  LLVMBasicBlockRef block = LLVMGetInstructionParent(place);
  LLVMValueRef function = LLVMGetBasicBlockParent(block), found[MAX_CANDIDATES];
  LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(function);
  LLVMValueRef ends[] = {place, block == entry ? NULL : LLVMGetLastInstruction(entry)};
  unsigned count = 0;
  for (LLVMValueRef each = LLVMGetFirstParam(function); each; each = LLVMGetNextParam(each))
    if (LLVMTypeOf(each) == type)
      found[count++] = each;
  for (size_t i = 0; i < COUNT(ends); i++)
    for (LLVMValueRef each = ends[i]; each && (each = LLVMGetPreviousInstruction(each));)
      if (LLVMTypeOf(each) == type && count < MAX_CANDIDATES)
        found[count++] = each;
  return count && !one_in(4) ? found[below(count)] : constant_of(type);
}

const char *local_name(void) { return ONE_OF(const char *, "", "", "", "v", "v", "v1", "a b"); }
