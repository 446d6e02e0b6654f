// Operands, uses and types of code that was read, named structs, and what a refusal leaves behind.
#include "../check.h"

static const char program[] = "%pair = type { i32, i32 }\n"
                              "declare ptr @malloc(i64)\n"
                              "define i32 @f(i32 %n, ptr %out) {\n"
                              "entry:\n"
                              "  %slot = alloca i32\n"
                              "  %p = call ptr @malloc(i64 24) ; the size\n"
                              "  %second = getelementptr %pair, ptr %p, i32 0, i32 1\n"
                              "  store ptr %second, ptr %out\n"
                              "  switch i32 %n, label %done [ i32 7, label %seven ]\n"
                              "seven:\n"
                              "  br label %done\n"
                              "done:\n"
                              "  %r = phi i32 [ 0, %entry ], [ %n, %seven ]\n"
                              "  ret i32 %r\n"
                              "}\n";

static size_t count_findings(MDModuleRef checked) {
  MDFindingsRef findings = MDModuleCheck(checked);
  size_t count = MDFindingsGetCount(findings);
  MDFindingsDispose(findings);
  return count;
}

static void structs_have_names_and_bodies(void) {
  MDTypeRef node = MDStructTypeCreate(context, "node"), parts[2];
  CHECK(MDStructTypeSetBody(node, ITEMS(MDTypeRef, type("i64"), type("ptr")), false));
  REFUSED(MDStructTypeSetBody(node, NULL, 0, false), "without a body");
  CHECK(type("%node") == node && MDTypeGetElements(node, parts, 2) == 2 && parts[1] == type("ptr"));
  CHECK_OWNED(MDTypePrintToString(MDStructTypeCreate(context, "node")), "%node.0");
  CHECK(MDModuleAddVariable(module, "head", node) != NULL);
  CHECK_OWNED(MDModulePrintToString(module), "; ModuleID = 'm'\n"
                                             "source_filename = \"m\"\n\n"
                                             "%node = type { i64, ptr }\n\n"
                                             "@head = external global %node\n");
}

void test_operands(void) {
  structs_have_names_and_bodies();
  MDModuleRef file = MDModuleRead(context, "in.ll", program, strlen(program));
  MDValueRef f = MDModuleGetGlobal(file, "f"), allocate = MDModuleGetGlobal(file, "malloc"), out[3];
  MDValueRef entry = MDFunctionGetFirstBlock(f), seven = MDValueGetNext(entry);
  MDUse uses[2];
  CHECK(MDValueGetUses(allocate, uses, 2) == 1 && uses[0].index == 1);
  MDValueRef call = uses[0].user, second = MDValueGetNext(call), store = MDValueGetNext(second);
  CHECK(MDValueGetOperands(call, out, 3) == 2 && out[1] == allocate);
  CHECK(MDValueGetOperand(call, 0) == MDConstInt(type("i64"), 24));
  CHECK(MDInstructionGetOperands(call, out, 3) == 2 && out[0] == allocate);
  CHECK(MDValueGetUses(MDFunctionGetArgument(f, 1), uses, 2) == 1 && uses[0].user == store);
  CHECK(MDValueGetElementType(second) == type("%pair"));
  CHECK(MDValueGetElementType(call) == type("ptr (i64)"));
  CHECK(MDSwitchGetCaseValues(MDValueGetNext(store), out, 3) == 1 &&
        out[0] == MDConstInt(type("i32"), 7));
  MDValueRef phi = MDBlockGetFirstInstruction(MDValueGetNext(seven));
  CHECK(MDPhiGetIncomingBlocks(phi, out, 3) == 2 && out[0] == entry && out[1] == seven);

  MDValueRef slot = MDBlockGetFirstInstruction(entry);
  CHECK(MDValueSetOperand(call, 0, MDConstInt(type("i64"), 32)));
  CHECK(MDInstructionSetType(slot, type("float")));
  CHECK_OWNED(MDValuePrintToString(call), "  %p = call ptr @malloc(i64 32)");
  CHECK_OWNED(MDValuePrintToString(slot), "  %slot = alloca float, align 4");

  // A refused question leaves the module good, and a refused change does not.
  REFUSED(MDValueGetOperand(call, 2), "there is no operand 2");
  CHECK(count_findings(file) == 0);
  REFUSED(MDInstructionSetType(second, type("i8")), "index 1");
  CHECK(count_findings(file) == 1);
}
