/* Slips that only code which is built in memory can have, since no reader takes their text.
 *
 *   built             prints each verdict, which has to be LLVM's
 *   built --messages  prints the findings too, and adds what only irmeta refuses
 */
#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <stdio.h>
#include <string.h>

static LLVMContextRef context;
static LLVMModuleRef module;
static LLVMBuilderRef builder;
static LLVMTypeRef i32, ptr, procedure;
static LLVMValueRef function, x, p;

static LLVMValueRef declare(const char *name) { return LLVMAddFunction(module, name, procedure); }

static void mark(LLVMAttributeIndex index, const char *name) {
  unsigned kind = LLVMGetEnumAttributeKindForName(name, strlen(name));
  LLVMAddAttributeAtIndex(function, index, LLVMCreateEnumAttribute(context, kind, 0));
}

static LLVMValueRef load(void) { return LLVMBuildLoad2(builder, i32, p, ""); }

static void nothing(void) {}

static void code_after_a_terminator(void) { LLVMBuildUnreachable(builder); }

static void operand_of_another_type(void) { LLVMSetOperand(LLVMBuildAdd(builder, x, x, ""), 1, p); }

static void operand_of_another_function(void) {
  LLVMValueRef other = LLVMAddFunction(module, "g", LLVMGlobalGetValueType(function));
  LLVMBuildAdd(builder, x, x, "twice");
  LLVMReplaceAllUsesWith(x, LLVMGetParam(other, 0));
}

static void block_that_was_never_inserted(void) {
  LLVMBuildBr(builder, LLVMCreateBasicBlockInContext(context, "later"));
  LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, function, ""));
}

static void struct_without_a_body(void) {
  LLVMTypeRef node = LLVMStructCreateNamed(context, "Node");
  LLVMValueRef one = LLVMConstInt(i32, 1, 0);
  LLVMBuildGEP2(builder, LLVMArrayType2(node, 2), p, &one, 1, "next");
}

static void load_that_releases(void) { LLVMSetOrdering(load(), LLVMAtomicOrderingRelease); }

static void scope_without_an_ordering(void) {
  LLVMValueRef access = load();
  LLVMSetOrdering(access, LLVMAtomicOrderingAcquire);
  LLVMSetAtomicSingleThread(access, 1);
  LLVMSetOrdering(access, LLVMAtomicOrderingNotAtomic);
}

static void monotonic_fence(void) { LLVMBuildFence(builder, LLVMAtomicOrderingMonotonic, 0, ""); }

static void internal_declaration(void) { LLVMSetLinkage(declare("g"), LLVMInternalLinkage); }

static void private_variable_without_a_value(void) {
  LLVMSetLinkage(LLVMAddGlobal(module, i32, "g"), LLVMPrivateLinkage);
}

static void common_function(void) { LLVMSetLinkage(function, LLVMCommonLinkage); }

static void function_attribute_at_index_0(void) { mark(0, "nounwind"); }

static void old_attribute_on_a_function(void) { mark(LLVMAttributeFunctionIndex, "readonly"); }

static void call_intrinsic(const char *name, LLVMValueRef *arguments, unsigned count) {
  LLVMTypeRef types[2];
  for (unsigned i = 0; i < count; i++)
    types[i] = LLVMTypeOf(arguments[i]);
  LLVMTypeRef type = LLVMFunctionType(i32, types, count, 0);
  LLVMBuildCall2(builder, type, LLVMAddFunction(module, name, type), arguments, count, "");
}

static void intrinsic_as_it_should_be(void) { call_intrinsic("llvm.ctpop.i32", &x, 1); }

static void intrinsic_without_its_suffix(void) { call_intrinsic("llvm.ctpop", &x, 1); }

static void intrinsic_of_an_old_release(void) { call_intrinsic("llvm.ctlz.i32", &x, 1); }

static void refused_call(void) { LLVMBuildCall2(builder, procedure, declare("g"), &x, 1, ""); }

static void judge(const char *name, void (*slip)(void), int with_messages) {
  module = LLVMModuleCreateWithNameInContext(name, context);
  LLVMTypeRef parameters[] = {i32, ptr};
  function = LLVMAddFunction(module, "f", LLVMFunctionType(i32, parameters, 2, 0));
  x = LLVMGetParam(function, 0), p = LLVMGetParam(function, 1);
  LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, function, ""));
  slip();
  LLVMBuildRet(builder, LLVMConstNull(i32));

  char *message = NULL;
  LLVMBool broken = LLVMVerifyModule(module, LLVMReturnStatusAction, &message);
  printf("%s: module %d, function %d\n%s", name, broken,
         LLVMVerifyFunction(function, LLVMReturnStatusAction), with_messages ? message : "");
  LLVMDisposeMessage(message);
}

static void ignore(LLVMDiagnosticInfoRef report, void *data) { (void)report, (void)data; }

#define JUDGE(slip) judge(#slip, slip, with_messages)

int main(int argc, char **argv) {
  int with_messages = argc == 2 && strcmp(argv[1], "--messages") == 0;
  context = LLVMContextCreate();
  builder = LLVMCreateBuilderInContext(context);
  i32 = LLVMInt32TypeInContext(context);
  ptr = LLVMPointerTypeInContext(context, 0);
  procedure = LLVMFunctionType(LLVMVoidTypeInContext(context), NULL, 0, 0);
  JUDGE(nothing);
  JUDGE(code_after_a_terminator);
  JUDGE(operand_of_another_type);
  JUDGE(operand_of_another_function);
  JUDGE(block_that_was_never_inserted);
  JUDGE(struct_without_a_body);
  JUDGE(load_that_releases);
  JUDGE(scope_without_an_ordering);
  JUDGE(monotonic_fence);
  JUDGE(internal_declaration);
  JUDGE(private_variable_without_a_value);
  JUDGE(common_function);
  JUDGE(function_attribute_at_index_0);
  JUDGE(old_attribute_on_a_function);
  JUDGE(intrinsic_as_it_should_be);
  JUDGE(intrinsic_without_its_suffix);
  JUDGE(intrinsic_of_an_old_release);
  if (with_messages) {
    LLVMContextSetDiagnosticHandler(context, ignore, NULL);
    JUDGE(refused_call);
  }
  LLVMDisposeBuilder(builder);
  LLVMContextDispose(context);
  return 0;
}
