/*
 * One module, built by turns through LLVM-C and the native API. A handle crosses by a cast, and a
 * context has one diagnostic handler for both.
 */
#define IRMETA_NO_DWARF_CONSTANTS
#include <irmeta.h>
#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEXT(literal) literal, sizeof(literal) - 1
#define CHECK(condition) ((condition) ? (void)0 : fail(#condition, __LINE__))

static void fail(const char *condition, int line) {
  fprintf(stderr, "mixed.c:%d: %s\n", line, condition);
  exit(1);
}

static void print_native(MDSeverity severity, const char *message, void *unused) {
  (void)unused;
  printf("native handler, %s: %s\n", severity == MDSeverityError ? "error" : "warning", message);
}

static void print_llvm(LLVMDiagnosticInfoRef info, void *seen) {
  char *message = LLVMGetDiagInfoDescription(info);
  bool is_error = LLVMGetDiagInfoSeverity(info) == LLVMDSError;
  printf("LLVM-C handler, %s: %s\n", is_error ? "error" : "warning", message);
  LLVMDisposeMessage(message);
  *(LLVMDiagnosticInfoRef *)seen = info;
}

static void equal_content_is_one_handle(LLVMContextRef context) {
  MDContextRef native = (MDContextRef)context;
  LLVMTypeRef i32 = LLVMInt32TypeInContext(context);
  MDRef text = MDStringGet(native, TEXT("a"));
  CHECK((LLVMTypeRef)MDIntType(native, 32) == i32);
  CHECK((LLVMTypeRef)MDTypeGet(native, "[2 x i32]") == LLVMArrayType2(i32, 2));
  CHECK((LLVMValueRef)MDConstInt((MDTypeRef)i32, 7) == LLVMConstInt(i32, 7, 0));
  CHECK((LLVMMetadataRef)text == LLVMMDStringInContext2(context, TEXT("a")));
  CHECK((LLVMMetadataRef)MDTupleGet(native, &text, 1) ==
        LLVMMDNodeInContext2(context, (LLVMMetadataRef[]){(LLVMMetadataRef)text}, 1));
}

static void build_by_turns(LLVMContextRef context, LLVMModuleRef module) {
  MDContextRef native = (MDContextRef)context;
  LLVMTypeRef i32 = LLVMInt32TypeInContext(context);
  MDValueRef function =
      MDModuleAddFunction((MDModuleRef)module, "f", (MDTypeRef)LLVMFunctionType(i32, &i32, 1, 0));
  MDValueRef block = MDFunctionAppendBlock(function, "entry");
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
  LLVMPositionBuilderAtEnd(builder, (LLVMBasicBlockRef)block);
  LLVMValueRef x = LLVMGetParam((LLVMValueRef)function, 0);
  MDValueRef sum = (MDValueRef)LLVMBuildAdd(builder, x, x, "sum");

  /* The native API takes instructions and nodes that LLVM-C has no function for. */
  MDValueRef frozen = MDInstructionCreate(block, (MDTypeRef)i32, "frozen", "freeze i32 ?", &sum, 1);
  LLVMMetadataRef distinct = (LLVMMetadataRef)MDTupleGetDistinct(native, NULL, 0);
  LLVMSetMetadata((LLVMValueRef)frozen, LLVMGetMDKindIDInContext(context, TEXT("note")),
                  LLVMMetadataAsValue(context, distinct));
  CHECK(MDValueGetMetadata(frozen, "note") == (MDRef)distinct);
  CHECK(LLVMGetInstructionOpcode((LLVMValueRef)frozen) == LLVMFreeze);
  CHECK(LLVMGetOperand((LLVMValueRef)frozen, 0) == (LLVMValueRef)sum);
  LLVMBuildRet(builder, (LLVMValueRef)frozen);
  LLVMDisposeBuilder(builder);

  MDRef forward = MDTupleGetTemporary(native, NULL, 0);
  CHECK(MDModuleAddNamedOperand((MDModuleRef)module, "list", forward));
  LLVMDisposeMessage(LLVMPrintModuleToString(module));
  LLVMMetadataReplaceAllUsesWith((LLVMMetadataRef)forward, distinct);
  CHECK(MDNodeGetStorage(forward) == MDNodeGetStorage((MDRef)distinct));
}

static void print_both_ways(LLVMModuleRef module) {
  char *ours = MDModulePrintToString((MDModuleRef)module),
       *theirs = LLVMPrintModuleToString(module);
  CHECK(strcmp(ours, theirs) == 0);
  CHECK(!LLVMVerifyModule(module, LLVMReturnStatusAction, NULL));
  fputs(ours, stdout);
  MDDisposeString(ours);
  LLVMDisposeMessage(theirs);
}

int main(void) {
  LLVMContextRef context = (LLVMContextRef)MDContextCreate();
  LLVMModuleRef module = LLVMModuleCreateWithNameInContext("mixed", context);
  LLVMDiagnosticInfoRef seen = NULL;
  LLVMContextSetDiagnosticHandler(context, print_llvm, &seen);
  equal_content_is_one_handle(context);
  build_by_turns(context, module);
  print_both_ways(module);

  CHECK(!MDNodeGetOperand(MDTupleGet((MDContextRef)context, NULL, 0), 0));
  CHECK(!LLVMGetDiagInfoDescription(seen));
  puts(MDGetLastError());

  CHECK(MDContextSetDiagnosticHandler((MDContextRef)context, print_native, NULL));
  CHECK(!LLVMContextGetDiagnosticHandler(context));
  size_t count;
  LLVMModuleFlagEntry *flags = LLVMCopyModuleFlagsMetadata(module, &count);
  CHECK(MDModuleDispose((MDModuleRef)module));
  CHECK(!LLVMGetFirstFunction(module));
  LLVMContextDispose(context);

  /* As in LLVM, a list may be freed after its context. */
  MDClearLastError();
  LLVMDisposeModuleFlagsMetadata(flags);
  CHECK(!MDGetLastError());
  return 0;
}
