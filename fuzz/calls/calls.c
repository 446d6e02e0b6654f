/* Runs one input: sets up a module that was read and one that is being built, makes the calls
 * that the input spells, then checks, writes and disposes of everything. With FUZZ_TRACE set, it
 * names each call on standard error. */
#include "arguments.h"

#include <irmeta/llvm-c/Analysis.h>
#include <irmeta/llvm-c/Comdat.h>
#include <irmeta/llvm-c/Core.h>
#include <irmeta/llvm-c/DebugInfo.h>
#include <irmeta/llvm-c/IRReader.h>
#include <irmeta/llvm-c/Linker.h>
#include <stdio.h>
#include <stdlib.h>

static const char file[] =
    "@v = global i32 0, !mine !{ptr @g}\n"
    "define i32 @g(i32 %a) !dbg !2 {\n"
    "  %b = add i32 %a, 1, !dbg !4\n"
    "  #dbg_value(i32 %b, !3, !DIExpression(), !4)\n"
    "  ret i32 %b\n"
    "}\n"
    "!llvm.dbg.cu = !{!0}\n"
    "!llvm.module.flags = !{!5}\n"
    "!0 = distinct !DICompileUnit(language: DW_LANG_C11, file: !1)\n"
    "!1 = !DIFile(filename: \"a.c\", directory: \"\")\n"
    "!2 = distinct !DISubprogram(name: \"g\", spFlags: DISPFlagDefinition, unit: !0)\n"
    "!3 = !DILocalVariable(name: \"b\", scope: !2)\n"
    "!4 = !DILocation(line: 1, scope: !2)\n"
    "!5 = !{i32 2, !\"Debug Info Version\", i32 3}\n";

static void ignore(MDSeverity severity, const char *message, void *data) {
  (void)severity, (void)message, (void)data;
}

static bool is_tracing;

static void trace(const char *function) {
  if (is_tracing)
    fprintf(stderr, "%s\n", function);
}

static void read_module(MDContextRef context) {
  void *module = keep(MODULES, MDModuleRead(context, "read", file, sizeof file - 1));
  LLVMValueRef function = keep(VALUES, LLVMGetNamedFunction(module, "g"));
  LLVMBasicBlockRef block = keep(BLOCKS, LLVMGetFirstBasicBlock(function));
  LLVMValueRef add = keep(VALUES, LLVMGetFirstInstruction(block));
  void *record = keep(RECORDS, LLVMGetFirstDbgRecord(keep(VALUES, LLVMGetNextInstruction(add))));
  keep(VALUES, LLVMGetNamedGlobal(module, "v"));
  keep(NAMED, LLVMGetFirstNamedMetadata(module));
  keep(METADATA, LLVMDIScopeGetFile(keep(METADATA, LLVMGetSubprogram(function))));
  keep(METADATA, LLVMInstructionGetDebugLoc(add));
  keep(METADATA, LLVMDbgVariableRecordGetVariable(record));
  keep(METADATA, LLVMDbgVariableRecordGetExpression(record));
}

static void build_module(LLVMContextRef context) {
  void *module = keep(MODULES, LLVMModuleCreateWithNameInContext("built", context));
  keep(TYPES, LLVMVoidTypeInContext(context));
  keep(TYPES, LLVMPointerTypeInContext(context, 0));
  LLVMTypeRef i32 = keep(TYPES, LLVMInt32TypeInContext(context));
  LLVMTypeRef type = keep(TYPES, LLVMFunctionType(i32, &i32, 1, 0));
  LLVMValueRef function = keep(VALUES, LLVMAddFunction(module, "f", type));
  LLVMBuilderRef builder = keep(BUILDERS, LLVMCreateBuilderInContext(context));
  LLVMBasicBlockRef block = keep(BLOCKS, LLVMAppendBasicBlockInContext(context, function, ""));
  LLVMPositionBuilderAtEnd(builder, block);
  keep(VALUES, LLVMBuildAlloca(builder, i32, "slot"));
  keep(VALUES, LLVMGetParam(function, 0));
  keep(METADATA, LLVMValueAsMetadata(keep(VALUES, LLVMConstInt(i32, 1, 0))));
  keep(METADATA, LLVMTemporaryMDNode(context, NULL, 0));
  keep(DI_BUILDERS, LLVMCreateDIBuilder(module));
}

static void one_call(void) {
  char *message = NULL;
#include "one-call.inc"
  MDDisposeString(message);
}

void make_calls(const uint8_t *input, size_t length, void (*on_sound)(const char *text)) {
  is_tracing = getenv("FUZZ_TRACE") != NULL;
  start_input(input, length);
  void *context = keep(CONTEXTS, MDContextCreate());
  if (!is_tracing)
    MDContextSetDiagnosticHandler(context, ignore, NULL);
  read_module(context);
  build_module(context);

  while (has_input())
    one_call();

  MDContextRef reader = MDContextCreate();
  for (size_t i = 0; kept(MODULES, i); i++) {
    MDFindingsRef findings = MDModuleCheck(kept(MODULES, i));
    char *text = MDModulePrintToString(kept(MODULES, i));
    if (text && MDFindingsGetErrorCount(findings) == 0)
      on_sound(text);
    MDDisposeString(text);
    size_t size;
    char *bitcode = MDModuleWriteBitcodeToMemory(kept(MODULES, i), &size);
    if (bitcode && !MDModuleRead(reader, "written.bc", bitcode, size))
      abort();
    MDDisposeString(bitcode);
  }
  MDContextDispose(reader);
  for (size_t i = 0; kept(BUNDLES, i); i++)
    LLVMDisposeOperandBundle(kept(BUNDLES, i));
  for (size_t i = 0; kept(CONTEXTS, i); i++)
    MDContextDispose(kept(CONTEXTS, i));
}
