/* Every class that has a function LLVMIsA##Class which takes NULL: all but TerminatorInst. */
#ifndef TESTS_VALUE_CLASSES_H
#define TESTS_VALUE_CLASSES_H

// clang-format off
#define VALUE_CLASSES(X) \
  X(AddrSpaceCastInst) X(AllocaInst) X(Argument) X(AtomicCmpXchgInst) X(AtomicRMWInst) \
  X(BasicBlock) X(BinaryOperator) X(BitCastInst) X(BlockAddress) X(BranchInst) X(CallBrInst) \
  X(CallInst) X(CastInst) X(CatchPadInst) X(CatchReturnInst) X(CatchSwitchInst) \
  X(CleanupPadInst) X(CleanupReturnInst) X(CmpInst) X(Constant) X(ConstantAggregateZero) \
  X(ConstantArray) X(ConstantDataArray) X(ConstantDataSequential) X(ConstantDataVector) \
  X(ConstantExpr) X(ConstantFP) X(ConstantInt) X(ConstantPointerNull) X(ConstantPtrAuth) \
  X(ConstantStruct) X(ConstantTokenNone) X(ConstantVector) X(DbgDeclareInst) X(DbgInfoIntrinsic) \
  X(DbgLabelInst) X(DbgVariableIntrinsic) X(ExtractElementInst) X(ExtractValueInst) X(FCmpInst) \
  X(FPExtInst) X(FPToSIInst) X(FPToUIInst) X(FPTruncInst) X(FenceInst) X(FreezeInst) \
  X(FuncletPadInst) X(Function) X(GetElementPtrInst) X(GlobalAlias) X(GlobalIFunc) \
  X(GlobalObject) X(GlobalValue) X(GlobalVariable) X(ICmpInst) X(IndirectBrInst) X(InlineAsm) \
  X(InsertElementInst) X(InsertValueInst) X(Instruction) X(IntToPtrInst) X(IntrinsicInst) \
  X(InvokeInst) X(LandingPadInst) X(LoadInst) X(MDNode) X(MDString) X(MemCpyInst) \
  X(MemIntrinsic) X(MemMoveInst) X(MemSetInst) X(PHINode) X(PoisonValue) X(PtrToIntInst) \
  X(ResumeInst) X(ReturnInst) X(SExtInst) X(SIToFPInst) X(SelectInst) X(ShuffleVectorInst) \
  X(StoreInst) X(SwitchInst) X(TruncInst) X(UIToFPInst) X(UnaryInstruction) \
  X(UnaryOperator) X(UndefValue) X(UnreachableInst) X(User) X(VAArgInst) X(ValueAsMetadata) \
  X(ZExtInst)
// clang-format on

#endif
