/* Contexts, modules, types, output and the verifier. */
#include "support.h"

#include <unistd.h>

static void ignore(LLVMDiagnosticInfoRef info, void *data) { (void)info, (void)data; }

static void contexts(void) {
  unsigned major, minor, patch;
  LLVMGetVersion(&major, &minor, &patch);
  SHOW(major);
  SHOW(minor);
  LLVMGetVersion(NULL, NULL, NULL);
  SHOW(LLVMDebugMetadataVersion());

  SHOW(LLVMContextGetDiagnosticHandler(context) == NULL);
  SHOW(LLVMContextGetDiagnosticContext(context) == NULL);
  LLVMContextSetDiagnosticHandler(context, ignore, &major);
  SHOW(LLVMContextGetDiagnosticHandler(context) == ignore);
  SHOW(LLVMContextGetDiagnosticContext(context) == &major);
  LLVMContextSetDiagnosticHandler(context, NULL, NULL);
  SHOW(LLVMContextGetDiagnosticHandler(context) == NULL);

  SHOW(LLVMGetModuleContext(module) == context);
  SHOW(LLVMGetTypeContext(i32) == context);
  SHOW(LLVMGetValueContext(int32(1)) == context);
  SHOW(LLVMGetValueContext(as_value(string("a"))) == context);

  /* A context frees the modules that are left in it. */
  LLVMContextRef other = LLVMContextCreate();
  SHOW(LLVMInt32TypeInContext(other) == i32);
  LLVMAddGlobal(LLVMModuleCreateWithNameInContext("left", other), LLVMInt8TypeInContext(other),
                "g");
  LLVMContextDispose(other);
}

static void disposing_of_null(void) {
  LLVMContextDispose(NULL);
  LLVMDisposeModule(NULL);
  LLVMDisposeBuilder(NULL);
  LLVMDisposeDIBuilder(NULL);
  LLVMDisposeMemoryBuffer(NULL);
  LLVMDisposeMessage(NULL);
  LLVMDisposeModuleFlagsMetadata(NULL);
  LLVMDisposeValueMetadataEntries(NULL);
  SHOW_MODULE();
}

static void global_context(void) {
  LLVMContextRef global = LLVMGetGlobalContext();
  LLVMModuleRef owner = LLVMModuleCreateWithName("global");
  SHOW(global == LLVMGetGlobalContext() && global != context);
  SHOW(LLVMGetModuleContext(owner) == global);
  SHOW(LLVMInt32Type() == LLVMInt32TypeInContext(global));
  LLVMTypeRef all =
      LLVMStructType(TYPES(LLVMInt1Type(), LLVMInt8Type(), LLVMInt16Type(), LLVMInt32Type(),
                           LLVMInt64Type(), LLVMFloatType(), LLVMDoubleType()),
                     1);
  LLVMValueRef function = LLVMAddFunction(owner, "f", LLVMFunctionType(LLVMVoidType(), &all, 1, 0));
  LLVMBuilderRef global_builder = LLVMCreateBuilder();
  LLVMPositionBuilderAtEnd(global_builder, LLVMAppendBasicBlock(function, "entry"));
  LLVMValueRef note = LLVMMDNode(VALUES(LLVMMDString(TEXT("note")), NULL, function));
  SHOW(LLVMGetMDKindID(TEXT("custom")));
  LLVMSetMetadata(LLVMBuildRetVoid(global_builder), LLVMGetMDKindID(TEXT("custom")), note);
  print_module("global", owner);
  LLVMDisposeBuilder(global_builder);
  LLVMDisposeModule(owner);
}

static void module_header(void) {
  SHOW_SIZED(size_t, LLVMGetModuleIdentifier(module, &length));
  SHOW_SIZED(size_t, LLVMGetSourceFileName(module, &length));
  SHOW(LLVMGetTarget(module));
  SHOW(LLVMGetDataLayoutStr(module));
  LLVMSetSourceFileName(module, TEXT("dir\\a \"b\"\xc3\xa9.c"));
  LLVMSetTarget(module, "x86_64-linux-gnu");
  LLVMSetDataLayout(module, "e-m:e-i64:64-n8:16:32:64-S128");
  LLVMSetModuleInlineAsm2(module, TEXT(".globl \"a\"\n\n\tnop"));
  SHOW_SIZED(size_t, LLVMGetSourceFileName(module, &length));
  SHOW(LLVMGetTarget(module));
  SHOW(LLVMGetDataLayoutStr(module));
  SHOW_MODULE();

  LLVMSetSourceFileName(module, NULL, 0);
  LLVMSetTarget(module, "");
  LLVMSetDataLayout(module, "");
  LLVMSetModuleInlineAsm2(module, NULL, 0);
  SHOW_MODULE();

  const char *names[] = {"", "two\nlines", "it's"};
  for (size_t i = 0; i < COUNT(names); i++) {
    LLVMModuleRef named = LLVMModuleCreateWithNameInContext(names[i], context);
    print_module("named", named);
    LLVMDisposeModule(named);
  }
}

static void types(void) {
  LLVMTypeRef function = LLVMFunctionType(i32, TYPES(ptr, f64), 1);
  LLVMTypeRef record = LLVMStructTypeInContext(context, TYPES(i8, ptr), 0);
  LLVMTypeRef all[] = {
      void_type,
      i1,
      LLVMInt16TypeInContext(context),
      LLVMInt128TypeInContext(context),
      LLVMIntTypeInContext(context, 200),
      LLVMIntTypeInContext(context, 1 << 23),
      LLVMHalfTypeInContext(context),
      f32,
      f64,
      ptr,
      LLVMPointerType(i8, 3),
      LLVMMetadataTypeInContext(context),
      LLVMArrayType(i8, 0),
      LLVMArrayType2(record, 1ULL << 40),
      LLVMVectorType(ptr, 4),
      function,
      LLVMFunctionType(void_type, NULL, 0, 0),
      LLVMFunctionType(void_type, NULL, 0, 1),
      record,
      LLVMStructTypeInContext(context, TYPES(record, i1), 1),
      LLVMStructTypeInContext(context, NULL, 0, 0),
      LLVMStructTypeInContext(context, NULL, 0, 1),
      LLVMTypeOf(LLVMBasicBlockAsValue(LLVMGetEntryBasicBlock(begin_function("f", NULL, 0)))),
  };
  for (size_t i = 0; i < COUNT(all); i++) {
    SHOW(all[i]);
    SHOW(LLVMGetTypeKind(all[i]));
  }
  SHOW(LLVMIntTypeInContext(context, 32) == i32);
  SHOW(LLVMPointerType(i8, 0) == ptr);
  SHOW(LLVMArrayType(i8, 3) == LLVMArrayType2(i8, 3));
  SHOW(LLVMGetIntTypeWidth(LLVMIntTypeInContext(context, 7)));
  SHOW(LLVMGetElementType(LLVMArrayType(f32, 2)));
  SHOW(LLVMGetElementType(LLVMVectorType(i8, 2)));
  SHOW(LLVMGetReturnType(function));
  SHOW(LLVMCountParamTypes(function));
  LLVMTypeRef parameters[2];
  LLVMGetParamTypes(function, parameters);
  SHOW(parameters[0]);
  SHOW(parameters[1]);
  SHOW(LLVMCountStructElementTypes(record));
  SHOW(LLVMStructGetTypeAtIndex(record, 1));
}

/* A module lists only the named types that it uses, in the order in which it meets them. */
static void named_structs(void) {
  const char *names[] = {"pair", "pair", "",       "needs quotes", "pair",
                         "",     "1st",  "unused", "in.body",      "in.metadata"};
  LLVMTypeRef named[COUNT(names)];
  for (size_t i = 0; i < COUNT(names); i++)
    named[i] = LLVMStructCreateNamed(context, names[i]);
  SHOW(named[0]);
  SHOW(LLVMCountStructElementTypes(named[0]));
  LLVMStructSetBody(named[0], TYPES(i32, ptr), 0);
  LLVMStructSetBody(named[2], NULL, 0, 0);
  LLVMStructSetBody(named[1], TYPES(named[2], LLVMArrayType(named[0], 2)), 1);
  LLVMStructSetBody(named[8], TYPES(i8), 0);
  LLVMStructSetBody(named[9], TYPES(i64), 0);
  SHOW(named[0]);
  SHOW(LLVMArrayType(named[0], 2));
  keep(TUPLE(string("typed"), LLVMValueAsMetadata(LLVMConstNull(named[9]))));
  begin_function("f", TYPES(named[6], named[5]));
  LLVMBuildAlloca(builder, named[8], "");
  LLVMAddGlobal(module, named[4], "a");
  LLVMAddGlobal(module, named[1], "b");
  LLVMAddGlobal(module, named[3], "c");
  SHOW_MODULE();
}

static void output(void) {
  LLVMValueRef global = LLVMAddGlobal(module, i32, "g");
  keep(TUPLE(string("a")));
  char path[] = "calls-XXXXXX", *message = NULL;
  close(mkstemp(path));
  SHOW(LLVMPrintModuleToFile(module, path, &message));
  FILE *written = fopen(path, "r");
  for (int byte; written && (byte = getc(written)) != EOF;)
    putchar(byte);
  if (written)
    fclose(written);
  remove(path);
  SHOW(message == NULL);
  SHOW(LLVMPrintModuleToFile(module, "no-such-directory/out.ll", &message));
  SHOW(message && *message);
  LLVMDisposeMessage(message);

  int saved = dup(STDERR_FILENO);
  dup2(STDOUT_FILENO, STDERR_FILENO);
  LLVMDumpModule(module);
  LLVMDumpValue(global);
  LLVMDumpValue(int32(7));
  dup2(saved, STDERR_FILENO);
  close(saved);
  putchar('\n');

  /* LLVM closes the descriptor that it printed to. */
  saved = dup(STDOUT_FILENO);
  LLVMBool failed = LLVMPrintModuleToFile(module, "-", &message);
  dup2(saved, STDOUT_FILENO);
  close(saved);
  SHOW(failed);
}

static void print_verdicts(LLVMValueRef function) {
  char *message = NULL;
  SHOW(LLVMVerifyModule(module, LLVMReturnStatusAction, &message));
  SHOW(message != NULL);
  SHOW(message && *message);
  LLVMDisposeMessage(message);
  SHOW(LLVMVerifyModule(module, LLVMReturnStatusAction, NULL));
  SHOW(LLVMVerifyFunction(function, LLVMReturnStatusAction));
}

static void verifier(void) {
  ignore_warnings();
  begin_debug_info();
  LLVMValueRef function = begin_function("f", TYPES(ptr));
  LLVMMetadataRef scope = subprogram("f"), other_scope = subprogram("g");
  LLVMSetSubprogram(function, scope);
  LLVMSetCurrentDebugLocation2(builder, location(1, scope));
  LLVMValueRef load = LLVMBuildLoad2(builder, i32, LLVMGetParam(function, 0), "");
  LLVMBuildRetVoid(builder);
  LLVMDIBuilderFinalize(dib);
  print_verdicts(function);
  SHOW(LLVMVerifyModule(module, LLVMAbortProcessAction, NULL));
  SHOW(LLVMVerifyFunction(function, LLVMPrintMessageAction));

  LLVMSetMetadata(load, kind_id("range"), as_value(TUPLE(constant(1), constant(2), constant(3))));
  print_verdicts(function);
  LLVMSetMetadata(load, kind_id("range"), NULL);
  LLVMInstructionSetDebugLoc(load, location(1, other_scope));
  print_verdicts(function);
  LLVMInstructionSetDebugLoc(load, NULL);
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorWarning, TEXT("Debug Info Version"), constant(3));
  print_verdicts(function);
}

const struct section module_sections[] = {
    SECTION(contexts), SECTION(disposing_of_null), SECTION(global_context), SECTION(module_header),
    SECTION(types),    SECTION(named_structs),     SECTION(output),         SECTION(verifier),
    END_OF_SECTIONS,
};
