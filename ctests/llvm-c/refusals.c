/* Mistakes that depend on earlier calls, and limits. Each is reported once and changes nothing. */
#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REFUSED(call) (before(), (void)(call), after(#call))
#define CHECK(condition) ((condition) ? (void)0 : (fputs(#condition "\n", stderr), exit(1)))

static LLVMContextRef context;
static LLVMModuleRef module;
static LLVMBuilderRef builder;
static LLVMTypeRef i32;
static char *text_before;
static int reports;

static void print_report(LLVMDiagnosticInfoRef info, void *unused) {
  (void)unused;
  char *message = LLVMGetDiagInfoDescription(info);
  puts(message);
  LLVMDisposeMessage(message);
  reports++;
}

/* Prints the function that the report names, and how severe it is. */
static void print_summary(LLVMDiagnosticInfoRef info, void *unused) {
  (void)unused;
  char *message = LLVMGetDiagInfoDescription(info);
  printf("%.*s: %s\n", (int)strcspn(message, ":"), message,
         LLVMGetDiagInfoSeverity(info) == LLVMDSError ? "an error" : "a warning");
  LLVMDisposeMessage(message);
  reports++;
}

static void before(void) {
  text_before = LLVMPrintModuleToString(module);
  reports = 0;
}

static void after(const char *call) {
  char *text = LLVMPrintModuleToString(module);
  if (reports != 1 || strcmp(text, text_before) != 0) {
    fprintf(stderr, "%s: %d report(s), and the module is:\n%s", call, reports, text);
    exit(1);
  }
  LLVMDisposeMessage(text);
  LLVMDisposeMessage(text_before);
}

static LLVMValueRef begin_function(const char *name) {
  LLVMValueRef function = LLVMAddFunction(module, name, LLVMFunctionType(i32, &i32, 1, 0));
  LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, function, "entry"));
  return LLVMGetParam(function, 0);
}

/* Code that was read is held to the same rules as code that was built. */
static void code_that_was_read(void) {
  LLVMValueRef function = LLVMGetNamedFunction(module, "read");
  LLVMValueRef load = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function));
  REFUSED(LLVMGetOperand(load, 1));
  CHECK(!LLVMVerifyModule(module, LLVMReturnStatusAction, NULL));
  REFUSED(LLVMInstructionEraseFromParent(load));
  REFUSED(LLVMReplaceAllUsesWith(load, LLVMGetParam(function, 0)));
}

/* In a module of its own, since earlier refusals have marked the other. */
static void slips_and_marks(void) {
  LLVMModuleRef marked = module;
  module = LLVMModuleCreateWithNameInContext("fresh", context);
  LLVMTypeRef action = LLVMFunctionType(LLVMVoidTypeInContext(context), NULL, 0, 0);
  LLVMValueRef callee = LLVMAddFunction(module, "callee", action), x = begin_function("caller");
  LLVMValueRef call = LLVMBuildCall2(builder, action, callee, NULL, 0, "named");
  CHECK(call && LLVMGetInstructionParent(call) && !*LLVMGetValueName(call));
  LLVMPositionBuilderBefore(builder, LLVMBuildRet(builder, x));
  CHECK(!LLVMVerifyModule(module, LLVMReturnStatusAction, NULL));

  REFUSED(LLVMBuildCall2(builder, action, callee, &x, 1, ""));
  REFUSED(LLVMBuildFNeg(builder, x, ""));
  char *message;
  CHECK(LLVMVerifyModule(module, LLVMReturnStatusAction, &message));
  CHECK(strstr(message, "LLVMBuildCall2"));
  LLVMDisposeMessage(message);

  // Without its initial value a variable would silently be a declaration.
  module = LLVMModuleCreateWithNameInContext("fresh", context);
  LLVMSetInitializer(LLVMAddGlobal(module, i32, "g"), LLVMConstInt(action, 1, 0));
  CHECK(LLVMVerifyModule(module, LLVMReturnStatusAction, NULL));
  module = marked;
}

static void parts_that_have_gone(void) {
  LLVMValueRef x = begin_function("sixth"), sum = LLVMBuildAdd(builder, x, x, "");
  LLVMUseRef use = LLVMGetOperandUse(sum, 0);
  LLVMOperandBundleRef bundle = LLVMCreateOperandBundle("tag", 3, &sum, 1);
  LLVMInstructionEraseFromParent(sum);
  REFUSED(LLVMGetUser(use));
  LLVMValueRef function = LLVMGetParamParent(x);
  REFUSED(LLVMBuildCallWithOperandBundles(builder, LLVMGlobalGetValueType(function), function, &x,
                                          1, &bundle, 1, ""));
  LLVMDisposeOperandBundle(bundle);
}

static void values_from_elsewhere(void) {
  LLVMValueRef theirs = begin_function("first"), ours = begin_function("second");
  LLVMBasicBlockRef block = LLVMGetInsertBlock(builder);
  REFUSED(LLVMBuildAdd(builder, ours, theirs, ""));
  LLVMValueRef phi = LLVMBuildPhi(builder, i32, "");
  REFUSED(
      LLVMAddIncoming(phi, (LLVMValueRef[]){ours, theirs}, (LLVMBasicBlockRef[]){block, block}, 2));
  LLVMModuleRef other = LLVMModuleCreateWithNameInContext("other", context);
  LLVMValueRef global = LLVMAddGlobal(other, i32, "far");
  REFUSED(LLVMBuildLoad2(builder, i32, global, ""));
  REFUSED(LLVMBuildRet(builder, LLVMBuildPtrToInt(builder, global, i32, "")));
}

static void positions_that_have_gone(void) {
  LLVMValueRef x = begin_function("third"), sum = LLVMBuildAdd(builder, x, x, "");
  LLVMPositionBuilderBefore(builder, sum);
  LLVMInstructionEraseFromParent(sum);
  REFUSED(LLVMBuildNeg(builder, x, ""));
  LLVMDeleteBasicBlock(LLVMGetInsertBlock(builder));
  REFUSED(LLVMBuildNeg(builder, x, ""));
  REFUSED(LLVMGetInsertBlock(builder));
}

static void types_and_layouts(void) {
  const char *layouts[] = {"e-", "i64:24", "i64:64:32", "i8:16", "p:0:8", "p:32:32:32:64", "m:q"};
  for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++)
    REFUSED(LLVMSetDataLayout(module, layouts[i]));
  LLVMTypeRef open = LLVMStructCreateNamed(context, "open"), array = LLVMArrayType2(open, 1);
  LLVMValueRef x = begin_function("fourth"), slot = LLVMBuildAlloca(builder, i32, "");
  REFUSED(LLVMBuildAlloca(builder, LLVMStructTypeInContext(context, &array, 1, 1), ""));
  REFUSED(LLVMStructSetBody(open, &array, 1, 0));
  LLVMStructSetBody(open, &i32, 1, 0);
  REFUSED(LLVMBuildGEP2(builder, open, slot, (LLVMValueRef[]){x, x}, 2, ""));
  REFUSED(LLVMBuildAdd(builder, x, LLVMConstInt(LLVMInt64TypeInContext(context), 1, 0), ""));
  LLVMTypeRef action = LLVMFunctionType(LLVMVoidTypeInContext(context), NULL, 0, 0);
  REFUSED(LLVMValueAsMetadata(LLVMGetPoison(action)));
}

/* Where a constant would nest too deep, the builder makes an instruction instead. */
static void deep_constants(void) {
  LLVMValueRef one = LLVMConstInt(i32, 1, 0), address = LLVMAddGlobal(module, i32, "base"), last;
  begin_function("fifth");
  do {
    last = address;
    address = LLVMBuildGEP2(builder, i32, last, &one, 1, "");
  } while (LLVMIsAConstant(address));
  printf("an instruction: %d\n", LLVMIsAGetElementPtrInst(address) != NULL);
  REFUSED(LLVMConstGEP2(i32, last, &one, 1));
}

static unsigned kind_of(const char *name) {
  return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

static void attributes_without_a_spelling(void) {
  static const struct {
    const char *name;
    uint64_t value;
  } wrong[] = {{"uwtable", 0},     {"align", 3},      {"alignstack", 512},    {"captures", 0x100},
               {"captures", 0x20}, {"memory", 4096},  {"dereferenceable", 0}, {"nofpclass", 0},
               {"sret", 0},        {"initializes", 0}};
  for (size_t i = 0; i < sizeof wrong / sizeof *wrong; i++)
    REFUSED(LLVMCreateEnumAttribute(context, kind_of(wrong[i].name), wrong[i].value));
  const uint64_t one = 1;
  REFUSED(LLVMCreateConstantRangeAttribute(context, kind_of("range"), 8, &one, &one));
  LLVMAttributeRef plain = LLVMCreateEnumAttribute(context, kind_of("noundef"), 0);
  CHECK(LLVMCreateEnumAttribute(context, kind_of("noundef"), 1) == plain);
  LLVMValueRef function = LLVMGetParamParent(begin_function("seventh"));
  REFUSED(LLVMAddAttributeAtIndex(function, 2, plain));
  REFUSED(LLVMAddAttributeAtIndex(function, -2U, plain));
  CHECK(LLVMGetAttributeCountAtIndex(function, -2U) == 0);
}

static void clashes_of_globals(void) {
  LLVMAddFunction(module, "llvm.trap", LLVMFunctionType(i32, NULL, 0, 0));
  REFUSED(LLVMGetIntrinsicDeclaration(module, LLVMLookupIntrinsicID("llvm.trap", 9), NULL, 0));

  LLVMModuleRef other = LLVMModuleCreateWithNameInContext("other", context);
  LLVMTypeRef type = LLVMFunctionType(i32, NULL, 0, 0);
  LLVMValueRef ifunc =
      LLVMAddGlobalIFunc(other, "i", 1, type, 0, LLVMAddFunction(other, "r", type));
  LLVMValueRef user = LLVMAddGlobal(other, LLVMTypeOf(ifunc), "user");
  LLVMSetInitializer(user, ifunc);
  REFUSED(LLVMRemoveGlobalIFunc(ifunc));
  LLVMDeleteGlobal(user);
  LLVMRemoveGlobalIFunc(ifunc);
  REFUSED(LLVMRemoveGlobalIFunc(ifunc));
  LLVMDisposeModule(other);
  CHECK(LLVMIsPoison(LLVMGetGlobalIFuncResolver(ifunc)));
}

/* Unknown syntax can be walked, and the parts that are known can be asked about. */
static void syntax_of_other_releases(void) {
  const char text[] = "define void @f(i8* %p) {\n  %x = load novel i8, i8* %p\n  ret void\n}\n";
  LLVMModuleRef other;
  CHECK(!LLVMParseIRInContext(
      context, LLVMCreateMemoryBufferWithMemoryRange(text, strlen(text), "in", 0), &other, NULL));
  LLVMValueRef function = LLVMGetFirstFunction(other), p = LLVMGetParam(function, 0);
  LLVMValueRef load = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(function));
  CHECK(LLVMTypeOf(p) == LLVMPointerTypeInContext(context, 0));
  CHECK(LLVMIsALoadInst(load) && LLVMGetUser(LLVMGetFirstUse(p)) == load);
  REFUSED(LLVMGetNumOperands(load));
  REFUSED(LLVMGetAlignment(load));
  REFUSED(LLVMGetOrdering(load));
  REFUSED(LLVMSetVolatile(load, 1));
}

int main(void) {
  const char text[] = "define i32 @read(ptr %p) {\n  %x = load i32, ptr %p\n  ret i32 %x\n}\n";
  context = LLVMContextCreate();
  builder = LLVMCreateBuilderInContext(context);
  i32 = LLVMInt32TypeInContext(context);
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRange(text, strlen(text), "in", 0);
  if (LLVMParseIRInContext(context, buffer, &module, NULL))
    return 1;
  LLVMContextSetDiagnosticHandler(context, print_summary, NULL);
  code_that_was_read();
  slips_and_marks();
  parts_that_have_gone();
  syntax_of_other_releases();
  LLVMContextSetDiagnosticHandler(context, print_report, NULL);
  values_from_elsewhere();
  positions_that_have_gone();
  types_and_layouts();
  deep_constants();
  attributes_without_a_spelling();
  clashes_of_globals();
  LLVMContextSetDiagnosticHandler(LLVMGetGlobalContext(), print_report, NULL);
  REFUSED(LLVMContextDispose(LLVMGetGlobalContext()));
  LLVMContextDispose(context);
  return 0;
}
