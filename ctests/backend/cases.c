/*
 * What the back end does that libLLVM does not, or cannot be asked about.
 *
 *   cases NAME     runs one case; any diagnostic that it does not expect fails it
 */
#include "cases.h"

LLVMContextRef context;
LLVMPassBuilderOptionsRef options;
int remark_count;

const char described[] =
    "define i32 @f(i32 %x) !dbg !2 {\n"
    "  %slot = alloca i32, align 4\n"
    "    #dbg_declare(ptr %slot, !4, !DIExpression(), !6)\n"
    "  store i32 %x, ptr %slot, align 4, !dbg !6\n"
    "  %y = load i32, ptr %slot, align 4, !dbg !6\n"
    "  ret i32 %y, !dbg !6\n"
    "}\n"
    "!llvm.dbg.cu = !{!0}\n"
    "!0 = distinct !DICompileUnit(language: DW_LANG_C99, file: !1, emissionKind: FullDebug)\n"
    "!1 = !DIFile(filename: \"a.c\", directory: \"\")\n"
    "!2 = distinct !DISubprogram(name: \"f\", file: !1, type: !3, spFlags: DISPFlagDefinition, "
    "unit: !0)\n"
    "!3 = !DISubroutineType(types: !{})\n"
    "!4 = !DILocalVariable(name: \"answer\", scope: !2, type: !5)\n"
    "!5 = !DICompositeType(tag: DW_TAG_structure_type, name: \"List\", size: 64, elements: !{!7})\n"
    "!6 = !DILocation(line: 7, scope: !2)\n"
    "!7 = !DIDerivedType(tag: DW_TAG_member, name: \"next\", scope: !5, baseType: !8, size: 64)\n"
    "!8 = !DIDerivedType(tag: DW_TAG_pointer_type, baseType: !5, size: 64)\n";

static char told[1 << 14];

static void hear(LLVMDiagnosticInfoRef info, void *unused) {
  static const char *const severities[] = {"error", "warning", "remark", "note"};
  (void)unused;
  if (LLVMGetDiagInfoSeverity(info) == LLVMDSRemark) {
    remark_count++;
    return;
  }
  char *message = LLVMGetDiagInfoDescription(info);
  size_t length = strlen(told);
  snprintf(told + length, sizeof told - length, "%s: %s\n",
           severities[LLVMGetDiagInfoSeverity(info)], message);
  LLVMDisposeMessage(message);
}

static bool contains(const char *message, const char *text) {
  bool is_there = strstr(message, text);
  if (!is_there)
    fprintf(stderr, "expected \"%s\" in: %s\n", text, message);
  return is_there;
}

bool heard(const char *text) {
  bool is_there = contains(told, text);
  told[0] = '\0';
  return is_there;
}

bool says(LLVMErrorRef error, const char *text) {
  char *message = LLVMGetErrorMessage(error);
  bool is_there = contains(message, text);
  LLVMDisposeErrorMessage(message);
  return is_there;
}

bool has_text(LLVMModuleRef module, const char *text) {
  char *printed = LLVMPrintModuleToString(module);
  bool is_there = strstr(printed, text);
  LLVMDisposeMessage(printed);
  return is_there;
}

void run_passes(LLVMModuleRef module, const char *pipeline) {
  LLVMErrorRef error = LLVMRunPasses(module, pipeline, NULL, options);
  CHECK(!error || says(error, "success"));
}

const char *assembly(LLVMModuleRef module) {
  static LLVMMemoryBufferRef buffer;
  LLVMDisposeMemoryBuffer(buffer);
  LLVMTargetMachineRef machine = host_machine();
  CHECK(!LLVMTargetMachineEmitToMemoryBuffer(machine, module, LLVMAssemblyFile, NULL, &buffer) ||
        heard("success"));
  LLVMDisposeTargetMachine(machine);
  return LLVMGetBufferStart(buffer);
}

bool emission_says(LLVMTargetMachineRef machine, LLVMModuleRef module, const char *text) {
  char path[] = "/tmp/irmeta-kept-XXXXXX", kept[8] = "", *message;
  FILE *file = fdopen(mkstemp(path), "w");
  CHECK(file && fputs("kept", file) >= 0 && fclose(file) == 0);
  CHECK(LLVMTargetMachineEmitToFile(machine, module, path, LLVMObjectFile, &message));
  CHECK((file = fopen(path, "r")) && fgets(kept, sizeof kept, file) && strcmp(kept, "kept") == 0);
  CHECK(fclose(file) == 0 && remove(path) == 0);
  bool is_there = contains(message, text);
  LLVMDisposeMessage(message);
  return is_there;
}

int main(int argc, char **argv) {
  const struct test_case *const groups[] = {pass_cases, failure_cases, library_cases};
  CHECK(argc == 2);
  context = LLVMContextCreate();
  options = LLVMCreatePassBuilderOptions();
  LLVMContextSetDiagnosticHandler(context, hear, NULL);
  for (size_t i = 0; i < COUNT(groups); i++) {
    for (const struct test_case *it = groups[i]; it->name; it++) {
      if (strcmp(argv[1], it->name) == 0) {
        if (groups[i] != library_cases)
          initialise_host();
        it->run();
        LLVMContextDispose(context);
        fputs(told, stderr);
        return told[0] != '\0';
      }
    }
  }
  fprintf(stderr, "cases: none is named %s\n", argv[1]);
  return 2;
}
