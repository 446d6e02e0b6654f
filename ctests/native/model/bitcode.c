// Writing bitcode and reading it back.
#include "../check.h"

#include <stdio.h>

static const char source[] = "source_filename = \"a.c\"\n\n"
                             "@g = global i32 7, !own !0\n\n"
                             "!0 = !{!\"note\"}\n";

static void check_is_source(MDModuleRef read) {
  char *text = MDModulePrintToString(read);
  CHECK(text && strstr(text, source));
  MDDisposeString(text);
}

void test_bitcode(void) {
  MDModuleRef original = MDModuleRead(context, "a.ll", source, strlen(source));
  size_t length = 0;
  char *bytes = MDModuleWriteBitcodeToMemory(original, &length);
  CHECK(bytes && memcmp(bytes, "BC\xc0\xde", 4) == 0);
  check_is_source(MDModuleRead(context, "a.bc", bytes, length));
  REFUSED(MDModuleRead(context, "a.bc", bytes, length / 2), "the file is cut off");
  MDDisposeString(bytes);
  REFUSED(MDModuleWriteBitcodeToMemory(original, NULL), "argument 'length'");

  // Two runs of this test may share a folder.
  char path[64];
  snprintf(path, sizeof path, "bitcode-%p.bc", (void *)&length);
  CHECK(MDModuleSetTargetVersion(original, 16) && MDModuleWriteBitcodeToFile(original, path));
  CHECK(MDModuleSetTargetVersion(original, 15));
  REFUSED(MDModuleWriteBitcodeToFile(original, path), "for LLVM 16 and later");
  CHECK(MDFunctionAppendBlock(MDModuleAddFunction(module, "f", type("void ()")), "entry"));
  REFUSED(MDModuleWriteBitcodeToFile(module, path), "terminator");
  check_is_source(MDModuleReadFile(context, path));
  CHECK(remove(path) == 0);
}
