// Walking a module that was read, and editing its metadata.
#include "../check.h"

static const char before[] = "@g = global i32 0, !own !0\n"
                             "@a = alias i32, ptr @g\n"
                             "@i = ifunc void (), ptr @f\n\n"
                             "declare void @llvm.use(metadata)\n\n"
                             "define ptr @f(ptr %p) {\n"
                             "entry:\n"
                             "  %v = load i32, ptr %p, !own !0 ; kept\n"
                             "    #dbg_value(i32 %v, !1, !DIExpression(), !3)\n"
                             "  call void @llvm.use(metadata !0)\n"
                             "  ret ptr null\n"
                             "}\n\n"
                             "!0 = !{!\"old\"}\n"
                             "!1 = !DILocalVariable(name: \"v\", scope: !2)\n"
                             "!2 = distinct !DISubprogram(name: \"f\", scope: null)\n"
                             "!3 = !DILocation(line: 1, scope: !2)\n";

void test_reading(void) {
  MDModuleRef read = MDModuleRead(context, "read.ll", before, strlen(before));
  MDValueRef g = MDModuleGetFirstVariable(read), f = MDModuleGetGlobal(read, "f");
  CHECK_TEXT(MDValueGetName(g), "g");
  CHECK(MDValueGetKind(MDModuleGetFirstAlias(read)) == MDValueAlias);
  CHECK(MDValueGetKind(MDModuleGetFirstIFunc(read)) == MDValueIFunc);
  CHECK(MDGlobalIsDeclaration(MDModuleGetFirstFunction(read)) && !MDGlobalIsDeclaration(f));
  CHECK_TEXT(MDValueGetName(MDFunctionGetArgument(f, 0)), "p");

  MDValueRef entry = MDFunctionGetFirstBlock(f), load = MDBlockGetFirstInstruction(entry);
  MDValueRef call = MDValueGetNext(load), ret = MDValueGetNext(call);
  CHECK_TEXT(MDValueGetName(entry), "entry");
  CHECK_TEXT(MDInstructionGetOpcodeName(load), "load");
  CHECK_TEXT(MDValueGetName(MDInstructionGetCallee(call)), "llvm.use");
  CHECK(MDValueGetType(load) == type("i32") && MDValueGetNext(ret) == NULL);
  CHECK(MDInstructionGetOperands(load, NULL, 0) == 1);
  CHECK(MDValueDelete(MDInstructionCreate(ret, type("void"), "", "fence seq_cst", NULL, 0)));

  MDRef old = MDValueGetMetadata(g, "own"), operand = NULL;
  MDRecordRef record = MDValueGetFirstRecord(call);
  CHECK(MDInstructionGetMetadataOperands(call, &operand, 1) == 1 && operand == old);
  CHECK(MDRecordGetOperand(record, MDOperandValue) == ValueAsMetadataGet(load));

  MDRef variable = MDRecordGetOperand(record, MDOperandVariable);
  MDRef at = MDRecordGetOperand(record, MDOperandLocation);
  MDRef p = ValueAsMetadataGet(MDFunctionGetArgument(f, 0));
  MDRef plain = DIExpressionGet(context, NULL, 0);
  CHECK(MDNodeReplaceOperandWith(old, 0, string("new")));
  CHECK(MDNodeSetField(variable, MDFieldUnsigned("line", 9)) && MDRecordErase(record));
  CHECK(MDRecordCreate(ret, MDRecordDeclare, MD_LIST(p, variable, plain, at)));
  CHECK(MDValueClearMetadata(load) && MDValueSetMetadata(ret, "dbg", at));
  CHECK(MDInstructionSetMetadataOperand(call, 0, ValueAsMetadataGet(load)));

  char *text = MDModulePrintToString(read);
  CHECK(text && strstr(text, "entry:\n"
                             "  %v = load i32, ptr %p ; kept\n"
                             "  call void @llvm.use(metadata i32 %v)\n"
                             "    #dbg_declare(ptr %p, !1, !DIExpression(), !3)\n"
                             "  ret ptr null, !dbg !3\n"
                             "}\n\n"
                             "!0 = !{!\"new\"}\n"
                             "!1 = !DILocalVariable(name: \"v\", scope: !2, line: 9)\n"));
  MDDisposeString(text);
}
