// Compares, weighs, remaps and strips a module whose code is built and whose metadata is read.
#include <irmeta.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CHECK(condition)                                                                           \
  do {                                                                                             \
    if (!(condition)) {                                                                            \
      fprintf(stderr, "line %d: %s\n", __LINE__, #condition);                                      \
      exit(1);                                                                                     \
    }                                                                                              \
  } while (0)

// Whether the variable gets its value from a call to llvm.dbg.value, or from a record.
static bool as_call;

static void print_message(MDSeverity severity, const char *message, void *unused) {
  (void)severity, (void)unused;
  printf("refused: %s\n", message);
}

static void print_owned(char *text) {
  CHECK(text);
  fputs(text, stdout);
  MDDisposeString(text);
}

static MDModuleRef build(MDContextRef context, int offset) {
  char text[1024];
  int length = snprintf(
      text, sizeof text,
      "!kept = !{!0, !1, !2}\n"
      "!0 = distinct !DISubprogram(name: \"f\", file: !3)\n"
      "!1 = !DILocalVariable(name: \"x\", scope: !0, file: !3, type: !4)\n"
      "!2 = !DIExpression()\n"
      "!3 = !DIFile(filename: \"f.c\", directory: \"/build/a\")\n"
      "!4 = !DICompositeType(tag: DW_TAG_structure_type, name: \"Node\", elements: !{!5})\n"
      "!5 = !DIDerivedType(tag: DW_TAG_member, name: \"next\", scope: !4, file: !3, "
      "baseType: null, offset: %d)\n",
      offset);
  MDModuleRef module = MDModuleRead(context, "f.ll", text, (size_t)length);
  MDNamedRef list = MDModuleGetNamed(module, "kept");
  MDRef scope = MDNamedGetOperand(list, 0), variable = MDNamedGetOperand(list, 1);
  MDRef expression = MDNamedGetOperand(list, 2), location = DILocationGet(3, 5, scope, NULL);
  CHECK(MDNamedErase(list));

  MDTypeRef none = MDTypeGet(context, "void");
  MDValueRef function = MDModuleAddFunction(module, "f", MDTypeGet(context, "void (i32)"));
  MDValueRef block = MDFunctionAppendBlock(function, "entry");
  MDValueRef end = MDInstructionCreate(block, none, "", "ret void", NULL, 0);
  MDRef parts[] = {ValueAsMetadataGet(MDFunctionGetArgument(function, 0)), variable, expression,
                   location};
  if (as_call) {
    MDTypeRef type = MDTypeGet(context, "void (metadata, metadata, metadata)");
    MDValueRef operands[4] = {MDModuleAddFunction(module, "llvm.dbg.value", type)};
    for (int i = 0; i < 3; i++)
      operands[i + 1] = MetadataAsValueGet(context, parts[i]);
    const char *call = "call void ?(metadata ?, metadata ?, metadata ?)";
    CHECK(
        MDValueSetMetadata(MDInstructionCreate(end, none, "", call, operands, 4), "dbg", location));
  } else {
    CHECK(MDRecordCreate(end, MDRecordValue, parts, 4));
  }
  CHECK(MDValueSetMetadata(function, "dbg", scope));
  CHECK(MDValueSetMetadata(end, "note", MDTupleGet(context, NULL, 0)));
  return module;
}

static void print_diff(MDModuleRef before, MDModuleRef after) {
  MDDiffRef diff = MDModuleDiff(before, after);
  print_owned(MDDiffPrintToString(diff));
  CHECK(MDDiffDispose(diff));
}

static void compare(MDModuleRef module, MDContextRef elsewhere) {
  char *text = MDModulePrintToString(module);
  MDDiffRef diff = MDModuleDiff(module, MDModuleRead(elsewhere, "again.ll", text, strlen(text)));
  CHECK(diff && MDDiffGetCount(diff) == 0 && MDDiffDispose(diff));
  MDDisposeString(text);

  MDModuleRef other = build(elsewhere, 128);
  diff = MDModuleDiff(module, other);
  CHECK(MDModuleDispose(other));
  CHECK(MDDiffGetCount(diff) == 1 && MDDiffGetKind(diff, 0) == MDDiffChanged);
  CHECK(MDDiffGetPlaces(diff, 0) == 1);
  printf("%s | %s\n", MDDiffGetSubject(diff, 0), MDDiffGetChange(diff, 0));
  CHECK(!MDDiffGetSubject(diff, 1));
  CHECK(MDDiffDispose(diff) && !MDDiffDispose(diff) && MDDiffDispose(NULL));
  CHECK(!MDModuleDiff(module, other) && !MDModuleDiff(NULL, module));
}

static void weigh(MDModuleRef module) {
  MDStatisticsRef statistics = MDModuleGetStatistics(module);
  for (MDStatisticsTable table = MDStatisticsTotals; table <= MDStatisticsDuplicates; table++) {
    if (MDStatisticsGetRowCount(statistics, table) > 0)
      printf("%s: %llu in %llu bytes\n", MDStatisticsGetName(statistics, table, 0),
             (unsigned long long)MDStatisticsGetCount(statistics, table, 0),
             (unsigned long long)MDStatisticsGetBytes(statistics, table, 0));
  }
  CHECK(!MDStatisticsGetName(statistics, MDStatisticsDuplicates, 0));
  CHECK(!MDStatisticsGetRowCount(statistics, (MDStatisticsTable)99));
  CHECK(MDStatisticsDispose(statistics));
}

static void edit(MDModuleRef module, MDModuleRef original) {
  bool changed = false;
  size_t count = 1;
  CHECK(MDModuleAddCallLocations(module, &count) && count == 0);
  CHECK(!MDModuleRemapPaths(module, (MDPathPrefix[]){{"/build", "/x"}, {"", "/y"}}, 2, NULL));
  CHECK(!MDModuleRemapPaths(module, &(MDPathPrefix){"/build", NULL}, 1, NULL));
  CHECK(MDModuleRemapPaths(module, &(MDPathPrefix){"/build", "/src"}, 1, &changed) && changed);
  CHECK(MDModuleStripAttachments(module, "note", &changed) && changed);
  CHECK(MDModuleStripAttachments(module, "note", &changed) && !changed);
  print_diff(original, module);
  CHECK(MDModuleStripDebugInfo(module, &changed) && changed);
  CHECK(MDModuleStripDebugInfo(module, &changed) && !changed);
  print_owned(MDModulePrintToString(module));
}

int main(void) {
  MDContextRef context = MDContextCreate(), elsewhere = MDContextCreate();
  MDContextSetDiagnosticHandler(context, print_message, NULL);
  MDModuleRef module = build(context, 64);
  compare(module, elsewhere);
  weigh(module);
  edit(module, build(context, 64));
  as_call = true;
  edit(build(context, 64), build(context, 64));
  MDContextDispose(elsewhere);
  MDContextDispose(context);
  return 0;
}
