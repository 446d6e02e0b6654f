/* Atomic instructions, their orderings and their scopes. */
#include "support.h"

#define ORDERING(name) LLVMAtomicOrdering##name

static const LLVMAtomicOrdering orderings[] = {ORDERING(Monotonic), ORDERING(Acquire),
                                               ORDERING(Release), ORDERING(AcquireRelease),
                                               ORDERING(SequentiallyConsistent)};

static void sync_scopes(void) {
  SHOW(LLVMGetSyncScopeID(context, TEXT("singlethread")));
  SHOW(LLVMGetSyncScopeID(context, TEXT("")));
  SHOW(LLVMGetSyncScopeID(context, TEXT("wave")));
  SHOW(LLVMGetSyncScopeID(context, TEXT("a \"b\"")));
  SHOW(LLVMGetSyncScopeID(context, "wavefront", 4));
  begin_function("f", NULL, 0);
  for (unsigned scope = 0; scope < 4; scope++)
    LLVMBuildFenceSyncScope(builder, orderings[1 + scope], scope, "");
  LLVMBuildFence(builder, ORDERING(Acquire), 0, "");
  LLVMBuildFence(builder, ORDERING(Release), 1, "");
  LLVMBuildRetVoid(builder);
  as_built_and_as_read(NULL);
}

static void atomic_updates(void) {
  LLVMValueRef p = LLVMGetParam(begin_function("f", TYPES(ptr)), 0);
  for (LLVMAtomicRMWBinOp op = LLVMAtomicRMWBinOpXchg; op <= LLVMAtomicRMWBinOpFMinimum; op++) {
    bool real = (op >= LLVMAtomicRMWBinOpFAdd && op <= LLVMAtomicRMWBinOpFMin) ||
                op >= LLVMAtomicRMWBinOpFMaximum;
    LLVMBuildAtomicRMW(builder, op, p, real ? LLVMConstReal(f64, 1) : int32(1),
                       orderings[op % COUNT(orderings)], op % 2);
  }
  LLVMTypeRef types[] = {i8, i64, LLVMInt128TypeInContext(context), ptr};
  unsigned scope = LLVMGetSyncScopeID(context, TEXT("wave"));
  for (size_t i = 0; i < COUNT(types); i++) {
    LLVMValueRef zero = LLVMConstNull(types[i]);
    LLVMBuildAtomicRMWSyncScope(builder, LLVMAtomicRMWBinOpXchg, p, zero, orderings[i], scope);
    LLVMBuildAtomicCmpXchgSyncScope(builder, p, zero, zero, orderings[i], ORDERING(Acquire), scope);
    LLVMBuildAtomicCmpXchg(builder, p, zero, zero, orderings[i + 1], ORDERING(Monotonic), i % 2);
  }
  LLVMBuildRetVoid(builder);
  as_built_and_as_read(NULL);
}

static void edit_atomics(void) {
  LLVMValueRef load = named("load"), store = LLVMGetNextInstruction(load),
               fence = LLVMGetNextInstruction(store), update = named("update"),
               exchange = named("exchange");
  LLVMSetOrdering(load, ORDERING(NotAtomic));
  LLVMSetOrdering(store, ORDERING(Release));
  LLVMSetOrdering(fence, ORDERING(AcquireRelease));
  LLVMSetOrdering(update, ORDERING(SequentiallyConsistent));
  LLVMSetAtomicRMWBinOp(update, LLVMAtomicRMWBinOpUMax);
  LLVMSetCmpXchgSuccessOrdering(exchange, ORDERING(Release));
  LLVMSetCmpXchgFailureOrdering(exchange, ORDERING(SequentiallyConsistent));
  LLVMSetWeak(exchange, 1);
  LLVMValueRef accesses[] = {load, store, update, exchange};
  for (size_t i = 0; i < COUNT(accesses); i++) {
    LLVMSetVolatile(accesses[i], 1);
    LLVMSetAlignment(accesses[i], 16);
    LLVMSetAtomicSingleThread(accesses[i], 1);
    SHOW(LLVMIsAtomicSingleThread(accesses[i]));
    inspect_instruction(accesses[i]);
  }
  LLVMSetAtomicSyncScopeID(fence, LLVMGetSyncScopeID(context, TEXT("device")));
  LLVMSetAtomicSingleThread(update, 0);
}

static void edited_atomics(void) {
  LLVMValueRef p = LLVMGetParam(begin_function("f", TYPES(ptr)), 0), x = unknown(i32, "load");
  LLVMSetOrdering(x, ORDERING(Unordered));
  LLVMBuildStore(builder, x, p);
  LLVMBuildFence(builder, ORDERING(Acquire), 0, "");
  LLVMSetValueName(LLVMBuildAtomicRMW(builder, LLVMAtomicRMWBinOpAdd, p, x, orderings[0], 0),
                   "update");
  LLVMSetValueName(LLVMBuildAtomicCmpXchg(builder, p, x, int32(2), orderings[0], orderings[0], 0),
                   "exchange");
  LLVMBuildRetVoid(builder);
  as_built_and_as_read(edit_atomics);
}

const struct section atomic_sections[] = {
    SECTION(sync_scopes),
    SECTION(atomic_updates),
    SECTION(edited_atomics),
    END_OF_SECTIONS,
};
