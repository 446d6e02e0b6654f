// Kinds, attachments and debug records.
#include "../check.h"

static void attachments_sort_by_kind(MDValueRef f, MDValueRef instruction, MDRef location) {
  const char *kinds[48];
  MDAttachment all[4];
  MDRef a = TUPLE(string("a")), b = TUPLE(string("b"));
  CHECK(!MDValueGetMetadata(instruction, "own") && MDValueSetMetadata(instruction, "own", NULL));
  CHECK(MDContextGetAttachmentKinds(context, kinds, 48) == 47);
  CHECK_TEXT(kinds[46], "implicit.ref");
  CHECK(MDValueSetMetadata(instruction, "own", a) && MDValueSetMetadata(instruction, "tbaa", b));
  CHECK(MDValueSetMetadata(instruction, "dbg", location));
  CHECK(MDContextGetAttachmentKindID(context, "own") == 47);
  REFUSED(MDContextGetAttachmentKindID(context, "") != UINT32_MAX, "needs a name");
  CHECK(MDValueGetAllMetadata(instruction, all, 4) == 3 && all[0].node == location);
  CHECK_TEXT(all[1].kind, "tbaa");
  CHECK(MDValueSetMetadata(instruction, "tbaa", NULL) && !MDValueGetMetadata(instruction, "tbaa"));
  REFUSED(MDValueSetMetadata(instruction, "dbg", a), "expected a DILocation");
  REFUSED(MDValueSetMetadata(MDFunctionGetArgument(f, 0), "own", a), "argument 'holder'");
  REFUSED(MDGlobalAddMetadata(instruction, "type", a), "expected a function or a global");

  CHECK(MDGlobalAddMetadata(f, "type", a) && MDGlobalAddMetadata(f, "type", b));
  CHECK(MDValueGetAllMetadata(f, all, 4) == 2 && MDValueGetMetadata(f, "type") == a);
  CHECK(MDValueClearMetadata(f) && MDValueGetAllMetadata(f, NULL, 0) == 0);
}

void test_attachments(void) {
  MDValueRef f = MDModuleAddFunction(module, "f", type("void (ptr)"));
  MDValueRef block = MDFunctionAppendBlock(f, "");
  MDRef scope = subprogram("f"), at = DILocationGet(1, 2, scope, NULL);
  MDRef p = ValueAsMetadataGet(MDFunctionGetArgument(f, 0));
  MDRef variable = NODE(DILocalVariableKind, MDFieldMetadata("scope", scope));
  MDRef label = NODE(DILabelKind, MDFieldMetadata("scope", scope), MDFieldString("name", "l"));
  MDRef plain = DIExpressionGet(context, NULL, 0), id = DIAssignIDGetDistinct(context);

  MDRecordRef first = MDRecordCreate(block, MDRecordValue, MD_LIST(p, variable, plain, at));
  CHECK(MDRecordGetPlace(first) == block);
  MDValueRef ret = MDInstructionCreate(block, type("void"), "", "ret void", NULL, 0);
  CHECK(MDRecordGetPlace(first) == ret && MDValueGetFirstRecord(block) == NULL);
  MDRecordCreate(ret, MDRecordDeclare, MD_LIST(p, variable, plain, at));
  MDRecordRef assign =
      MDRecordCreate(ret, MDRecordAssign, MD_LIST(p, variable, plain, id, p, plain, at));
  MDRecordCreate(ret, MDRecordLabel, MD_LIST(label, at));
  MDRecordCreate(ret, MDRecordDeclareValue, MD_LIST(p, variable, plain, at));
  MDRecordKind expected = MDRecordValue;
  for (MDRecordRef record = MDValueGetFirstRecord(ret); record; record = MDRecordGetNext(record))
    CHECK(MDRecordGetKind(record) == expected++);
  CHECK(expected == MDRecordDeclareValue + 1);

  CHECK(MDRecordGetOperand(assign, MDOperandAssignID) == id);
  CHECK(MDRecordGetOperand(assign, MDOperandLabel) == NULL);
  CHECK(MDRecordSetOperand(assign, MDOperandValue, integer(8, 1)));
  REFUSED(MDRecordSetOperand(assign, MDOperandVariable, label), "expected a DILocalVariable");
  REFUSED(MDRecordCreate(ret, MDRecordLabel, MD_LIST(label)), "has 2 operands");
  REFUSED(MDRecordCreate(ret, MDRecordLabel, MD_LIST(label, NULL)), "'operands[1]'");
  CHECK(MDRecordErase(first));
  REFUSED(MDRecordGetKind(first), "has been deleted");

  char *text = MDModulePrintToString(module);
  CHECK(text && strstr(text, "define void @f(ptr %0) {\n"
                             "    #dbg_declare(ptr %0, !0, !DIExpression(), !2)\n"
                             "    #dbg_assign(i8 1, !0, !DIExpression(), !3, ptr %0, "
                             "!DIExpression(), !2)\n"
                             "    #dbg_label(!4, !2)\n"
                             "    #dbg_declare_value(ptr %0, !0, !DIExpression(), !2)\n"
                             "  ret void\n"));
  MDDisposeString(text);
  attachments_sort_by_kind(f, ret, at);
}
