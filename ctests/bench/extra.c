/* More workloads for both libraries, with the command line and the output of workloads.c.
 *
 *   extra walk SCALE [--print]  read a graph back through the getters; building is not timed
 *   extra read-bitcode FILE.bc  read, look at every operand, and dispose
 *   extra write-bitcode FILE.ll only the writing is timed
 *   extra contexts SCALE        create, use and dispose of a million contexts
 *   extra modules SCALE         likewise a million modules in one context
 *   extra one-thread SCALE      build locations in a context
 *   extra two-threads SCALE     the same on each of two threads, with a context each
 */
#define _POSIX_C_SOURCE 200809L
#include <llvm-c/BitWriter.h>
#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/IRReader.h>
#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define STR(s) s, strlen(s)
enum { DW_ATE_signed = 0x05 };

static const char *path;
static double scale, started;
static uint64_t checksum;

static double seconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static long peak_kilobytes(void) {
  char line[128];
  long kilobytes = 0;
  FILE *status = fopen("/proc/self/status", "r");
  while (status && fgets(line, sizeof line, status))
    sscanf(line, "VmHWM: %ld", &kilobytes);
  if (status)
    fclose(status);
  return kilobytes;
}

struct unit {
  LLVMContextRef context;
  LLVMDIBuilderRef debug;
  LLVMMetadataRef file, int_type;
};

static struct unit begin_unit(void) {
  struct unit u = {.context = LLVMContextCreate()};
  u.debug = LLVMCreateDIBuilder(LLVMModuleCreateWithNameInContext("extra", u.context));
  u.file = LLVMDIBuilderCreateFile(u.debug, STR("main.c"), STR("/src"));
  LLVMDIBuilderCreateCompileUnit(u.debug, LLVMDWARFSourceLanguageC11, u.file, STR("extra"), 0,
                                 STR(""), 0, STR(""), LLVMDWARFEmissionFull, 0, 0, 0, STR(""),
                                 STR(""));
  u.int_type =
      LLVMDIBuilderCreateBasicType(u.debug, STR("long"), 64, DW_ATE_signed, LLVMDIFlagZero);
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

/* Follows chains of inlined locations and reads types, twenty times over. */
static void walk(void) {
  enum { DEPTH = 4, PASSES = 20 };
  unsigned count = (unsigned)(1e5 * scale);
  struct unit u = begin_unit();
  LLVMMetadataRef(*roots)[2] = malloc(count * sizeof *roots);
  if (!roots)
    abort();
  for (unsigned i = 0; i < count; i++) {
    LLVMMetadataRef scope = subprogram(u, i), location = NULL;
    for (unsigned d = 0; d < DEPTH; d++)
      location = LLVMDIBuilderCreateDebugLocation(u.context, i + d, d, scope, location);
    roots[i][0] = location;
    roots[i][1] = LLVMDIBuilderCreateMemberType(u.debug, u.file, STR("member"), u.file, i, 64, 0,
                                                64 * (i % 8), LLVMDIFlagZero, u.int_type);
  }
  started = seconds();
  for (unsigned pass = 0; pass < PASSES; pass++)
    for (unsigned i = 0; i < count; i++) {
      for (LLVMMetadataRef at = roots[i][0]; at; at = LLVMDILocationGetInlinedAt(at))
        checksum += LLVMDILocationGetLine(at) + LLVMDILocationGetColumn(at) +
                    LLVMDISubprogramGetLine(LLVMDILocationGetScope(at));
      size_t length;
      LLVMMetadataRef type = roots[i][1];
      checksum += (unsigned char)*LLVMDITypeGetName(type, &length) + LLVMGetMetadataKind(type) +
                  LLVMDITypeGetSizeInBits(type) + LLVMDITypeGetOffsetInBits(type);
    }
  /* Disposal is not timed either. */
  started -= seconds();
  free(roots);
  end_unit(u);
  started += seconds();
}

/* Looks at every operand too, so that a library cannot put any of the reading off. */
static LLVMModuleRef read_file(LLVMContextRef context) {
  LLVMMemoryBufferRef buffer;
  LLVMModuleRef module;
  char *message;
  if (LLVMCreateMemoryBufferWithContentsOfFile(path, &buffer, &message) ||
      LLVMParseIRInContext(context, buffer, &module, &message)) {
    fprintf(stderr, "%s\n", message);
    exit(1);
  }
  for (LLVMValueRef f = LLVMGetFirstFunction(module); f; f = LLVMGetNextFunction(f))
    for (LLVMBasicBlockRef b = LLVMGetFirstBasicBlock(f); b; b = LLVMGetNextBasicBlock(b))
      for (LLVMValueRef i = LLVMGetFirstInstruction(b); i; i = LLVMGetNextInstruction(i))
        for (int index = 0, count = LLVMGetNumOperands(i); index < count; index++)
          checksum += LLVMGetValueKind(LLVMGetOperand(i, (unsigned)index));
  return module;
}

static void read_bitcode(void) {
  LLVMContextRef context = LLVMContextCreate();
  LLVMDisposeModule(read_file(context));
  LLVMContextDispose(context);
}

static void write_bitcode(void) {
  LLVMModuleRef module = read_file(LLVMContextCreate());
  started = seconds();
  LLVMMemoryBufferRef buffer = LLVMWriteBitcodeToMemoryBuffer(module);
  if (!buffer)
    exit(1);
  LLVMDisposeMemoryBuffer(buffer);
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
  } workloads[] = {{"walk", walk},
                   {"read-bitcode", read_bitcode},
                   {"write-bitcode", write_bitcode},
                   {"contexts", contexts},
                   {"modules", modules},
                   {"one-thread", one_thread},
                   {"two-threads", two_threads}};
  for (size_t i = 0; argc > 2 && i < sizeof workloads / sizeof *workloads; i++) {
    if (strcmp(argv[1], workloads[i].name) != 0)
      continue;
    path = argv[2];
    scale = atof(argv[2]);
    long memory_before = peak_kilobytes();
    started = seconds();
    workloads[i].run();
    if (argc > 3)
      printf("%llu\n", (unsigned long long)checksum);
    else
      printf("%s %.4f %ld\n", argv[1], seconds() - started, peak_kilobytes() - memory_before);
    return 0;
  }
  fputs("usage: extra walk|contexts|modules|one-thread|two-threads SCALE [--print]\n"
        "       extra read-bitcode|write-bitcode FILE\n",
        stderr);
  return 2;
}
