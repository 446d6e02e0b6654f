// Modules, named metadata and flags.
#include "../check.h"

static void named_metadata_is_a_list_of_nodes(void) {
  MDRef a = TUPLE(string("a")), b = TUPLE(string("b")), out[2];
  CHECK(MDModuleGetNamed(module, "list") == NULL && MDModuleGetFirstNamed(module) == NULL);
  MDNamedRef list = MDModuleGetOrInsertNamed(module, "list");
  CHECK(MDNamedAddOperand(list, a) && MDModuleAddNamedOperand(module, "list", a));
  CHECK(MDNamedSetOperand(list, 1, b) && MDNamedGetOperand(list, 1) == b);
  CHECK(MDNamedGetOperands(list, out, 2) == 2 && out[0] == a && out[1] == b);
  REFUSED(MDNamedSetOperand(list, 2, b), "there is no operand 2");
  REFUSED(MDModuleAddNamedOperand(module, "never", string("s")), "expected an MDNode");

  MDNamedRef second = MDModuleGetOrInsertNamed(module, "second");
  CHECK(MDModuleGetFirstNamed(module) == list && MDNamedGetNext(list) == second);
  CHECK_TEXT(MDNamedGetName(second), "second");
  CHECK(MDNamedClearOperands(list) && MDNamedGetNumOperands(list) == 0);
  CHECK(MDNamedErase(list) && MDNamedErase(second) && MDModuleGetFirstNamed(module) == NULL);
  REFUSED(MDNamedGetName(list), "has been deleted");
}

static void flags_have_eight_behaviors(void) {
  static const MDFlagBehavior behaviors[] = {MDFlagError,    MDFlagWarning, MDFlagRequire,
                                             MDFlagOverride, MDFlagAppend,  MDFlagAppendUnique,
                                             MDFlagMax,      MDFlagMin};
  MDModuleRef other = MDModuleCreate(context, "other");
  MDModuleFlag flags[8];
  for (int i = 0; i < 8; i++)
    CHECK(MDModuleAddFlag(other, behaviors[i], "key", integer(32, i)));
  CHECK(MDModuleGetFlags(other, flags, 8) == 8 && MDModuleGetFlag(other, "key") == integer(32, 0));
  for (int i = 0; i < 8; i++) {
    MDRef node = MDNamedGetOperand(MDModuleGetNamed(other, "llvm.module.flags"), i);
    CHECK(node == TUPLE(integer(32, i + 1), string("key"), integer(32, i)));
    CHECK(flags[i].behavior == behaviors[i] && flags[i].value == integer(32, i));
    CHECK_TEXT(flags[i].key, "key");
  }
  REFUSED(MDModuleAddFlag(other, (MDFlagBehavior)9, "key", string("")), "9 is no value of");
  CHECK(MDModuleDispose(other) && MDModuleDispose(NULL));
  REFUSED(MDModuleDispose(other), "disposed of");
}

void test_modules(void) {
  named_metadata_is_a_list_of_nodes();
  flags_have_eight_behaviors();
  CHECK(MDModuleSetFlag(module, MDFlagError, "Dwarf Version", integer(32, 4)));
  CHECK(MDModuleSetFlag(module, MDFlagMax, "Dwarf Version", integer(32, 5)));
  CHECK_TEXT(MDModuleGetDataLayout(module), "");
  CHECK(MDModuleSetSourceFilename(module, "a\".c") && MDModuleSetDataLayout(module, "e"));
  CHECK(MDModuleSetTargetTriple(module, "x86_64") && MDModuleGetContext(module) == context);
  CHECK_TEXT(MDModuleGetName(module), "m");
  CHECK_TEXT(MDModuleGetSourceFilename(module), "a\".c");
  CHECK_TEXT(MDModuleGetTargetTriple(module), "x86_64");
  CHECK_OWNED(MDModulePrintToString(module), "; ModuleID = 'm'\n"
                                             "source_filename = \"a\\22.c\"\n"
                                             "target datalayout = \"e\"\n"
                                             "target triple = \"x86_64\"\n\n"
                                             "!llvm.module.flags = !{!0}\n\n"
                                             "!0 = !{i32 7, !\"Dwarf Version\", i32 5}\n");
}
