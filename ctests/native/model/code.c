// Globals, functions, blocks and instructions from pieces of text.
#include "../check.h"

static void text_cannot_leave_its_instruction(MDValueRef block, MDValueRef function) {
  static const char *const refused[][2] = {
      {"ret void\nret void", "one line"},
      {"ret void ret void", "a second instruction"},
      {"ret void }", "closes no bracket"},
      {"call void @f(", "not closed"},
      {"call void asm \"nop", "not closed"},
      {"ret void ; hidden", "comment"},
      {"ret void /* hidden", "comment"},
      {"ret void, !dbg !0", "metadata cannot be spelled"},
      {"call void @f(metadata !{})", "metadata cannot be spelled"},
      {"%x = add i32 1, 2", "another value"},
      {"unreachable next:", "another block"},
      {"ret i32 %0", "numbers are given"},
      {"unreachable #dbg_label()", "debug record"},
      {"unreachable,", "comma"},
      {"ret i32 ?", "1 '?' for 0"},
      {"ret i32 ?x", "runs into"},
      {"return", "opcode"},
      {"", "opcode"},
  };
  for (size_t i = 0; i < COUNT(refused); i++)
    REFUSED(MDInstructionCreate(block, type("void"), "", refused[i][0], NULL, 0), refused[i][1]);
  REFUSED(MDGlobalSetAttributes(function, "", "{ ret void }"), "body");
  REFUSED(MDGlobalSetAttributes(function, "void @g() declare", ""), "no attribute");
  REFUSED(MDGlobalSetAttributes(function, "", "!dbg !0"), "metadata cannot be spelled");
}

void test_code(void) {
  MDValueRef one = MDConstInt(type("i32"), 1), out[2];
  MDValueRef limit = MDModuleAddVariable(module, "limit", type("i32"));
  CHECK(MDGlobalIsDeclaration(limit) && MDVariableSetInitializer(limit, one));
  CHECK(MDVariableSetConstant(limit, true) && MDGlobalSetAttributes(limit, "internal", "align 4"));
  MDValueRef note = MDModuleAddFunction(module, "llvm.note", type("void (metadata)"));
  MDValueRef f = MDModuleAddFunction(module, "f", type("i32 (i32)"));
  CHECK(MDGlobalSetAttributes(f, "internal", "nounwind \"a\"=\"b\""));
  MDValueRef x = MDFunctionGetArgument(f, 0);
  CHECK(MDFunctionGetNumArguments(f) == 1 && MDValueSetName(x, "x"));
  REFUSED(MDFunctionGetArgument(f, 1), "there is no argument 1");

  MDValueRef entry = MDFunctionAppendBlock(f, "entry"), loop = MDFunctionAppendBlock(f, "loop");
  MDValueRef jump = INSTRUCTION(entry, "void", "", "br label ?", loop);
  MDValueRef phi = MDInstructionCreate(loop, type("i32"), "i", "phi i32", NULL, 0);
  MDValueRef next = INSTRUCTION(loop, "i32", "", "add nsw i32 ?, ?", phi, one);
  CHECK(MDPhiAddIncoming(phi, x, entry) && MDPhiAddIncoming(phi, next, loop));
  MDValueRef old = MetadataAsValueGet(context, string("old"));
  MDValueRef call = INSTRUCTION(loop, "void", "", "tail call void ?(metadata ?)", note, old);
  INSTRUCTION(loop, "void", "", "call void asm \"what?; !0\", \"r\"(i32 ?)", next);
  INSTRUCTION(loop, "void", "", "br label ?", loop);
  INSTRUCTION(jump, "i32", "was", "atomicrmw add ptr ?, i32 1 seq_cst", limit);
  MDValueRef spare =
      INSTRUCTION(jump, "i8", "", "load i8, ptr getelementptr (i8, ptr ?, i64 1)", limit);
  CHECK(MDValueDelete(spare));
  REFUSED(MDValueDelete(next), "is still used by");
  REFUSED(INSTRUCTION(loop, "i32", "", "freeze i32 ?", jump), "has no result");
  text_cannot_leave_its_instruction(loop, f);

  CHECK(MDModuleGetFirstFunction(module) == note && MDValueGetNext(note) == f);
  CHECK(MDModuleGetFirstVariable(module) == limit && MDModuleGetGlobal(module, "f") == f);
  CHECK(MDFunctionGetFirstBlock(f) == entry && MDBlockGetFirstInstruction(loop) == phi);
  CHECK(MDValueGetParent(phi) == loop && MDValueGetParent(loop) == f && !MDValueGetParent(f));
  CHECK(MDValueGetModule(phi) == module && MDInstructionGetCallee(call) == note);
  CHECK(MDValueGetKind(limit) == MDValueVariable && MDValueGetKind(f) == MDValueFunction);
  CHECK(MDValueGetKind(x) == MDValueArgument && MDValueGetKind(loop) == MDValueBlock);
  CHECK(MDValueGetKind(phi) == MDValueInstruction);
  CHECK(MDInstructionGetOperands(next, out, 2) == 2 && out[0] == phi && out[1] == one);
  CHECK_TEXT(MDInstructionGetOpcodeName(call), "call");
  CHECK(MDInstructionSetMetadataOperand(call, 0, TUPLE(string("new"))));
  REFUSED(MDInstructionSetMetadataOperand(call, 1, string("new")), "no metadata operand 1");

  CHECK_OWNED(MDModulePrintToString(module),
              "; ModuleID = 'm'\n"
              "source_filename = \"m\"\n\n"
              "@limit = internal constant i32 1, align 4\n\n"
              "declare void @llvm.note(metadata)\n\n"
              "define internal i32 @f(i32 %x) nounwind \"a\"=\"b\" {\n"
              "entry:\n"
              "  %was = atomicrmw add ptr @limit, i32 1 seq_cst\n"
              "  br label %loop\n\n"
              "loop:                                             ; preds = %loop, %entry\n"
              "  %i = phi i32 [ %x, %entry ], [ %0, %loop ]\n"
              "  %0 = add nsw i32 %i, 1\n"
              "  tail call void @llvm.note(metadata !0)\n"
              "  call void asm \"what?; !0\", \"r\"(i32 %0)\n"
              "  br label %loop\n"
              "}\n\n"
              "!0 = !{!\"new\"}\n");
}
