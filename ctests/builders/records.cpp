// Debug records and assignment tracking.
#include "twins.h"

#include <llvm/IR/IRBuilder.h>

SECTION(records) {
  t.begin();
  llvm::IRBuilder<> code(t.their_context);
  auto *type = llvm::FunctionType::get(code.getVoidTy(), {code.getPtrTy()}, false);
  auto *function =
      llvm::Function::Create(type, llvm::Function::ExternalLinkage, "f", t.their_module);
  code.SetInsertPoint(llvm::BasicBlock::Create(t.their_context, "entry", function));
  llvm::Value *address = function->getArg(0), *seven = code.getInt32(7);
  auto *store = code.CreateStore(seven, address);
  auto *end = code.CreateRetVoid();

  MDTypeRef nothing = MDTypeGet(t.context, "void"), pointer = MDTypeGet(t.context, "ptr");
  MDValueRef our_function =
      MDModuleAddFunction(t.module, "f", MDFunctionType(nothing, &pointer, 1, false));
  MDValueRef block = MDFunctionAppendBlock(our_function, "entry");
  MDValueRef stored[] = {MDConstInt(MDIntType(t.context, 32), 7),
                         MDFunctionGetArgument(our_function, 0)};
  MDValueRef our_store =
      MDInstructionCreate(block, nothing, "", "store i32 ?, ptr ?, align 4", stored, 2);
  MDValueRef our_end = MDInstructionCreate(block, nothing, "", "ret void", nullptr, 0);

  auto scope = t.function();
  auto variable = t.variable(scope);
  auto label = t.same(t.dib.createLabel(scope, "l", t.file, 11, 0, false, {}, true), DILabelKind,
                      {{"scope", scope}, {"name", "l"}, {"line", 11}});
  auto plain = t.expression({}), half = t.expression({DW_OP_LLVM_fragment, 0, 16});
  auto *location = llvm::DILocation::get(t.their_context, 12, 3, scope.theirs);
  MDRef our_location = DILocationGet(12, 3, scope.ours, nullptr);

  const MDRef operands[] = {ValueAsMetadataGet(stored[1]), variable.ours, plain.ours, our_location};
  t.dib.insertDeclare(address, variable, plain, location, store->getIterator());
  MDRecordCreate(our_store, MDRecordDeclare, operands, 4);
  t.dib.insertDeclareValue(address, variable, plain, location, store->getIterator());
  MDRecordCreate(our_store, MDRecordDeclareValue, operands, 4);
  t.dib.insertDbgValueIntrinsic(address, variable, plain, location, end->getIterator());
  MDRecordCreate(our_end, MDRecordValue, operands, 4);
  const MDRef at_label[] = {label.ours, our_location};
  t.dib.insertLabel(label, location, end->getIterator());
  MDRecordCreate(our_end, MDRecordLabel, at_label, 2);

  store->setMetadata(llvm::LLVMContext::MD_DIAssignID,
                     llvm::DIAssignID::getDistinct(t.their_context));
  t.their_module.addModuleFlag(llvm::Module::Max, "debug-info-assignment-tracking", code.getTrue());
  for (auto part : {plain, half}) {
    t.dib.insertDbgAssign(store, seven, variable, part, address, plain, location);
    MDRecordCreateAssignment(our_store, variable.ours, stored[0], part.ours, stored[1], plain.ours,
                             our_location);
  }
}
