/* Workloads about memory and threads, with the command line and the output of workloads.c.
 *
 *   extra contexts SCALE        create, use and dispose of a million contexts
 *   extra modules SCALE         likewise a million modules in one context
 *   extra one-thread SCALE      build locations in a context
 *   extra two-threads SCALE     the same on each of two threads, with a context each
 */
#define _POSIX_C_SOURCE 200809L
#include "../support/measure.h"

#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STR(s) s, strlen(s)

static double scale;

struct unit {
  LLVMContextRef context;
  LLVMDIBuilderRef debug;
  LLVMMetadataRef file;
};

static struct unit begin_unit(void) {
  struct unit u = {.context = LLVMContextCreate()};
  u.debug = LLVMCreateDIBuilder(LLVMModuleCreateWithNameInContext("extra", u.context));
  u.file = LLVMDIBuilderCreateFile(u.debug, STR("main.c"), STR("/src"));
  LLVMDIBuilderCreateCompileUnit(u.debug, LLVMDWARFSourceLanguageC11, u.file, STR("extra"), 0,
                                 STR(""), 0, STR(""), LLVMDWARFEmissionFull, 0, 0, 0, STR(""),
                                 STR(""));
  return u;
}

static void end_unit(struct unit u) {
  LLVMDIBuilderFinalize(u.debug);
  LLVMDisposeDIBuilder(u.debug);
  LLVMContextDispose(u.context);
}

static LLVMMetadataRef subprogram(struct unit u, unsigned line) {
  return LLVMDIBuilderCreateFunction(u.debug, u.file, STR("f"), STR(""), u.file, line, NULL, 0, 1,
                                     line, LLVMDIFlagZero, 0);
}

/* A function with a name of its own and an attachment, in a module that is then disposed of. */
static void use_module(LLVMContextRef context, unsigned number) {
  char name[32];
  snprintf(name, sizeof name, "f%u", number);
  LLVMModuleRef module = LLVMModuleCreateWithNameInContext(name, context);
  LLVMTypeRef i32 = LLVMInt32TypeInContext(context);
  LLVMValueRef function = LLVMAddFunction(module, name, LLVMFunctionType(i32, &i32, 1, 0));
  LLVMValueRef x = LLVMGetParam(function, 0);
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
  LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, function, "entry"));
  LLVMValueRef sum = LLVMBuildAdd(builder, x, x, name);
  LLVMBuildRet(builder, sum);
  LLVMMetadataRef text = LLVMMDStringInContext2(context, STR("note"));
  LLVMValueRef note = LLVMMetadataAsValue(context, LLVMMDNodeInContext2(context, &text, 1));
  LLVMSetMetadata(sum, LLVMGetMDKindIDInContext(context, STR("note")), note);
  LLVMAddNamedMetadataOperand(module, name, note);
  LLVMDisposeBuilder(builder);
  LLVMDisposeModule(module);
}

static void contexts(void) {
  for (unsigned i = 0; i < (unsigned)(1e6 * scale); i++) {
    LLVMContextRef context = LLVMContextCreate();
    use_module(context, i);
    LLVMContextDispose(context);
  }
}

static void modules(void) {
  LLVMContextRef context = LLVMContextCreate();
  for (unsigned i = 0; i < (unsigned)(1e6 * scale); i++)
    use_module(context, i);
  LLVMContextDispose(context);
}

static void *locations(void *unused) {
  struct unit u = begin_unit();
  for (unsigned f = 0; f < (unsigned)(2e4 * scale); f++) {
    LLVMMetadataRef scope = subprogram(u, f);
    for (unsigned i = 0; i < 300; i++)
      LLVMDIBuilderCreateDebugLocation(u.context, f + i % 30, i % 7, scope, NULL);
  }
  end_unit(u);
  return unused;
}

static void one_thread(void) { locations(NULL); }

static void two_threads(void) {
  pthread_t other;
  if (pthread_create(&other, NULL, locations, NULL))
    abort();
  locations(NULL);
  pthread_join(other, NULL);
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(void);
  } workloads[] = {{"contexts", contexts},
                   {"modules", modules},
                   {"one-thread", one_thread},
                   {"two-threads", two_threads}};
  for (size_t i = 0; argc > 2 && i < sizeof workloads / sizeof *workloads; i++) {
    if (strcmp(argv[1], workloads[i].name) != 0)
      continue;
    scale = atof(argv[2]);
    long memory_before = peak_kilobytes();
    double started = seconds();
    workloads[i].run();
    printf("%s %.4f %ld\n", argv[1], seconds() - started, peak_kilobytes() - memory_before);
    return 0;
  }
  fputs("usage: extra contexts|modules|one-thread|two-threads SCALE\n", stderr);
  return 2;
}
