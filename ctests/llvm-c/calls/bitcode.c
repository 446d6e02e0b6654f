/* Writing bitcode to each kind of place, and who owns a buffer after each way of reading it. */
#include "support.h"

#include <fcntl.h>
#include <unistd.h>

static void build_answer(void) {
  LLVMSetInitializer(LLVMAddGlobal(module, i32, "answer"), int32(42));
  keep(TUPLE(string("note"), constant(7)));
}

static void show_and_dispose(LLVMModuleRef *read) {
  print_module("read", *read);
  LLVMDisposeModule(*read);
}

static LLVMMemoryBufferRef written(void) { return LLVMWriteBitcodeToMemoryBuffer(module); }

static void parsing_leaves_the_buffer(void) {
  build_answer();
  LLVMMemoryBufferRef buffer = written();
  LLVMModuleRef read[5];
  char *message = NULL;
  print_bytes(LLVMGetBufferStart(buffer), 4);
  SHOW(LLVMParseBitcodeInContext(context, buffer, &read[0], &message));
  SHOW(LLVMParseBitcodeInContext2(context, buffer, &read[1]));
  SHOW(LLVMParseBitcode(buffer, &read[2], &message));
  SHOW(LLVMParseBitcode2(buffer, &read[3]));
  SHOW(LLVMParseIRInContext2(context, buffer, &read[4], &message));
  SHOW(message == NULL);
  LLVMDisposeMemoryBuffer(buffer);
  for (size_t i = 0; i < COUNT(read); i++) {
    SHOW(LLVMGetModuleContext(read[i]) == LLVMGetGlobalContext());
    show_and_dispose(&read[i]);
  }
}

/* LLVM reads metadata and code only when they are needed, so a variable is what is compared. */
static void a_module_takes_the_buffer_over(void) {
  build_answer();
  LLVMMemoryBufferRef buffer = written();
  const char *start = LLVMGetBufferStart(buffer);
  LLVMModuleRef read[4];
  char *message = NULL;
  SHOW(LLVMGetBitcodeModuleInContext(context, buffer, &read[0], &message));
  print_bytes(start, 4);
  SHOW(LLVMGetBitcodeModuleInContext2(context, written(), &read[1]));
  SHOW(LLVMGetBitcodeModule(written(), &read[2], &message));
  SHOW(LLVMGetBitcodeModule2(written(), &read[3]));
  for (size_t i = 0; i < COUNT(read); i++) {
    SHOW(LLVMGetNamedGlobal(read[i], "answer"));
    LLVMDisposeModule(read[i]);
  }
}

static void show_severity(LLVMDiagnosticInfoRef info, void *unused) {
  (void)unused;
  SHOW(LLVMGetDiagInfoSeverity(info));
}

static void a_failure_leaves_the_buffer(void) {
  build_answer();
  LLVMMemoryBufferRef whole = written();
  LLVMMemoryBufferRef wrong[] = {
      LLVMCreateMemoryBufferWithMemoryRangeCopy(LLVMGetBufferStart(whole), 96, "cut off"),
      LLVMCreateMemoryBufferWithMemoryRangeCopy(TEXT("!0 = !{}"), "text"),
      LLVMCreateMemoryBufferWithMemoryRangeCopy("", 0, "empty"),
  };
  LLVMDisposeMemoryBuffer(whole);
  LLVMContextSetDiagnosticHandler(context, show_severity, NULL);
  for (size_t i = 0; i < COUNT(wrong); i++) {
    LLVMModuleRef read[] = {module, module, module, module};
    char *messages[2] = {NULL};
    SHOW(LLVMParseBitcodeInContext(context, wrong[i], &read[0], &messages[0]));
    SHOW(LLVMGetBitcodeModuleInContext(context, wrong[i], &read[1], &messages[1]));
    SHOW(LLVMParseBitcodeInContext2(context, wrong[i], &read[2]));
    SHOW(LLVMGetBitcodeModuleInContext2(context, wrong[i], &read[3]));
    SHOW(!read[0] && !read[1] && !read[2] && !read[3]);
    for (size_t j = 0; j < COUNT(messages); j++) {
      SHOW(messages[j] && *messages[j]);
      LLVMDisposeMessage(messages[j]);
    }
    SHOW(LLVMGetBufferSize(wrong[i]));
    LLVMDisposeMemoryBuffer(wrong[i]);
  }
}

/* Says whether the file holds the module's bitcode, and empties it. */
static bool holds_module(const char *path) {
  LLVMMemoryBufferRef expected = written(), found;
  char *message = NULL;
  if (LLVMCreateMemoryBufferWithContentsOfFile(path, &found, &message))
    return false;
  size_t size = LLVMGetBufferSize(expected);
  bool same = LLVMGetBufferSize(found) == size &&
              memcmp(LLVMGetBufferStart(found), LLVMGetBufferStart(expected), size) == 0;
  LLVMDisposeMemoryBuffer(expected);
  LLVMDisposeMemoryBuffer(found);
  return same && truncate(path, 0) == 0;
}

static bool is_open(int descriptor) { return fcntl(descriptor, F_GETFD) != -1; }

static void writing_to_files(void) {
  build_answer();
  char path[] = "calls-XXXXXX";
  int descriptor = mkstemp(path);
  SHOW(LLVMWriteBitcodeToFD(module, descriptor, 0, 0));
  SHOW(holds_module(path) && is_open(descriptor));
  lseek(descriptor, 0, SEEK_SET);
  SHOW(LLVMWriteBitcodeToFD(module, descriptor, 1, 1));
  SHOW(holds_module(path) && !is_open(descriptor));
  descriptor = open(path, O_WRONLY);
  SHOW(LLVMWriteBitcodeToFileHandle(module, descriptor));
  SHOW(holds_module(path) && !is_open(descriptor));
  SHOW(LLVMWriteBitcodeToFile(module, path));
  SHOW(holds_module(path));
  remove(path);
  SHOW(LLVMWriteBitcodeToFile(module, "no/such/folder"));
}

const struct section bitcode_sections[] = {
    SECTION(parsing_leaves_the_buffer),
    SECTION(a_module_takes_the_buffer_over),
    SECTION(a_failure_leaves_the_buffer),
    SECTION(writing_to_files),
    END_OF_SECTIONS,
};
