/*
 * Parsing a module, then walking and editing it. irmeta keeps code as the file had it, so the
 * input is spelled as LLVM prints it.
 */
#include "support.h"

#include <unistd.h>

static const char source[] =
    "; ModuleID = 'input'\n"
    "source_filename = \"a.c\"\n"
    "target datalayout = \"e-i64:64\"\n"
    "target triple = \"x86_64-unknown-linux-gnu\"\n"
    "\n"
    "@g = global i32 1, align 4, !dbg !20\n"
    "@\"a b\" = external global ptr\n"
    "\n"
    "define i32 @f(i32 %x, ptr %0) !dbg !30 {\n"
    "entry:\n"
    "  %slot = alloca i32, align 4, !DIAssignID !50\n"
    "    #dbg_assign(i32 %x, !31, !DIExpression(), !50, ptr %slot, !DIExpression(), !40)\n"
    "    #dbg_declare(ptr %0, !32, !DIExpression(DW_OP_deref), !40)\n"
    "  %1 = load i32, ptr @g, align 4, !dbg !40, !range !60, !custom !61\n"
    "    #dbg_value(!DIArgList(i32 %x, i32 %1), !31, !DIExpression(DW_OP_LLVM_arg, 0, "
    "DW_OP_LLVM_arg, 1, DW_OP_plus, DW_OP_stack_value), !40)\n"
    "  switch i32 %1, label %done [\n"
    "    i32 0, label %done\n"
    "  ], !dbg !41\n"
    "\n"
    "done:                                             ; preds = %entry, %entry\n"
    "    #dbg_label(!33, !41)\n"
    "  %result = tail call i32 @callee(i32 %1), !dbg !41\n"
    "  ret i32 %result\n"
    "}\n"
    "\n"
    "declare !custom !61 i32 @callee(i32)\n"
    "\n"
    "!llvm.dbg.cu = !{!10}\n"
    "!llvm.module.flags = !{!1}\n"
    "!kept = !{!61, !62, !63}\n"
    "\n"
    "!1 = !{i32 2, !\"Debug Info Version\", i32 3}\n"
    "!10 = distinct !DICompileUnit(language: DW_LANG_C11, file: !11, emissionKind: FullDebug, "
    "globals: !{!20})\n"
    "!11 = !DIFile(filename: \"a.c\", directory: \"/src\")\n"
    "!12 = !DIBasicType(name: \"int\", size: 32, encoding: 5)\n"
    "!20 = !DIGlobalVariableExpression(var: !21, expr: !DIExpression())\n"
    "!21 = distinct !DIGlobalVariable(name: \"g\", scope: !10, file: !11, line: 1, type: !12)\n"
    "!30 = distinct !DISubprogram(name: \"f\", file: !11, line: 2, type: !DISubroutineType(types: "
    "!{!12}), isLocal: true, isDefinition: true, isOptimized: true, flags: 256, unit: !10)\n"
    "!31 = !DILocalVariable(name: \"x\", arg: 1, scope: !30, type: !12)\n"
    "!32 = !DILocalVariable(name: \"y\", scope: !30, type: !12)\n"
    "!33 = !DILabel(scope: !30, name: \"done\", file: !11, line: 4)\n"
    "!40 = !DILocation(line: 3, column: 1, scope: !30)\n"
    "!41 = !DILocation(line: 4, column: 2, scope: !30)\n"
    "!50 = distinct !DIAssignID()\n"
    "!60 = !{i32 0, i32 10}\n"
    "!61 = !{!\"note\", ptr @g, null}\n"
    "!62 = distinct !{!62, !63}\n"
    "!63 = !{!\"note\", ptr @g, null}\n"
    "!64 = !{!\"unreachable\"}\n";

/* Puts the parsed module in the place of the section's own. */
static void parse_source(void) {
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRange(TEXT(source), "input", 1);
  char *message = NULL;
  LLVMDisposeModule(module);
  if (LLVMParseIRInContext2(context, buffer, &module, &message)) {
    fprintf(stderr, "%s\n", message);
    exit(1);
  }
  LLVMDisposeMemoryBuffer(buffer);
}

static void describe_instruction(LLVMValueRef instruction) {
  SHOW(LLVMGetValueName(instruction));
  SHOW(LLVMGetInstructionOpcode(instruction));
  SHOW(LLVMIsAAllocaInst(instruction) != NULL);
  SHOW(LLVMGetDebugLocLine(instruction));
  if (LLVMGetInstructionOpcode(instruction) == LLVMCall)
    SHOW(LLVMGetValueName(LLVMGetCalledValue(instruction)));
  size_t count;
  LLVMValueMetadataEntry *entries =
      LLVMInstructionGetAllMetadataOtherThanDebugLoc(instruction, &count);
  print_attachments(entries, count);
  for (LLVMDbgRecordRef each = LLVMGetFirstDbgRecord(instruction); each;
       each = LLVMGetNextDbgRecord(each)) {
    SHOW(each);
    SHOW(LLVMDbgRecordGetKind(each));
    if (LLVMDbgRecordGetKind(each) != LLVMDbgRecordLabel)
      SHOW(LLVMGetValueName(LLVMDbgVariableRecordGetValue(each, 0)));
  }
}

static void walking_parsed_code(void) {
  parse_source();
  SHOW_SIZED(size_t, LLVMGetModuleIdentifier(module, &length));
  SHOW_SIZED(size_t, LLVMGetSourceFileName(module, &length));
  SHOW(LLVMGetTarget(module));
  SHOW(LLVMGetDataLayoutStr(module));
  SHOW(LLVMGetModuleDebugMetadataVersion(module));
  for (LLVMValueRef each = LLVMGetFirstGlobal(module); each; each = LLVMGetNextGlobal(each)) {
    SHOW(LLVMGetValueName(each));
    SHOW(LLVMIsDeclaration(each));
    SHOW(LLVMGetDebugLocLine(each));
  }
  for (LLVMValueRef function = LLVMGetFirstFunction(module); function;
       function = LLVMGetNextFunction(function)) {
    SHOW(LLVMGetValueName(function));
    SHOW(LLVMIsDeclaration(function));
    SHOW(LLVMCountParams(function));
    SHOW(LLVMGetValueName(LLVMGetParam(function, 0)));
    SHOW(LLVMGetSubprogram(function));
    for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(function); block;
         block = LLVMGetNextBasicBlock(block)) {
      SHOW(block);
      SHOW(LLVMGetBasicBlockTerminator(block) == LLVMGetLastInstruction(block));
      for (LLVMValueRef each = LLVMGetFirstInstruction(block); each;
           each = LLVMGetNextInstruction(each))
        describe_instruction(each);
    }
  }
  SHOW(kept(0) ==
       TUPLE(string("note"), LLVMValueAsMetadata(LLVMGetNamedGlobal(module, "g")), NULL));
  SHOW_MODULE();
}

static void editing_parsed_metadata(void) {
  parse_source();
  LLVMValueRef function = LLVMGetNamedFunction(module, "f");
  LLVMBasicBlockRef entry = LLVMGetEntryBasicBlock(function);
  LLVMValueRef slot = LLVMGetFirstInstruction(entry), load = LLVMGetNextInstruction(slot);
  LLVMMetadataRef scope = LLVMGetSubprogram(function);
  LLVMSetMetadata(load, kind_id("range"), NULL);
  LLVMSetMetadata(LLVMGetLastInstruction(entry), kind_id("added"), as_value(TUPLE(string("new"))));
  LLVMInstructionSetDebugLoc(slot, location(9, scope));
  LLVMReplaceMDNodeOperandWith(as_value(kept(0)), 2, constant(5));
  LLVMGlobalClearMetadata(LLVMGetNamedFunction(module, "callee"));
  LLVMGlobalSetMetadata(LLVMGetNamedGlobal(module, "a b"), kind_id("added"), kept(1));
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorError, TEXT("added"), constant(1));
  dib = LLVMCreateDIBuilder(module);
  LLVMMetadataRef added =
      LLVMDIBuilderCreateAutoVariable(dib, scope, TEXT("z"), NULL, 0, NULL, 0, LLVMDIFlagZero, 0);
  LLVMDIBuilderInsertDbgValueRecordBefore(dib, load, added,
                                          LLVMDIBuilderCreateExpression(dib, NULL, 0),
                                          location(9, scope), LLVMGetLastInstruction(entry));
  SHOW_MODULE();
  SHOW(LLVMStripModuleDebugInfo(module));
  SHOW_MODULE();
}

static void adding_to_parsed_code(void) {
  parse_source();
  LLVMValueRef global = LLVMAddGlobal(module, i64, "g");
  begin_function("f", NULL, 0);
  SHOW(global);
  LLVMValueRef loaded = LLVMBuildLoad2(builder, i32, LLVMGetNamedGlobal(module, "g"), "");
  LLVMBuildCall2(builder, LLVMFunctionType(i32, &i32, 1, 0), LLVMGetNamedFunction(module, "callee"),
                 &loaded, 1, "");
  LLVMBuildRetVoid(builder);
  print_clone();
  LLVMDeleteGlobal(global);
  SHOW_MODULE();
}

/* LLVMParseIRInContext takes the buffer, even when it fails. */
static void parse_and_print(LLVMMemoryBufferRef buffer) {
  LLVMModuleRef parsed = module;
  char *message = NULL;
  SHOW(LLVMParseIRInContext(context, buffer, &parsed, &message));
  SHOW(message && *message);
  SHOW(parsed == NULL);
  if (parsed) {
    SHOW(LLVMGetNamedMetadataNumOperands(parsed, "list"));
    LLVMDisposeModule(parsed);
  }
  LLVMDisposeMessage(message);
}

static void buffers(void) {
  char text[] = "!list = !{!0, !0}\n!0 = !{}\n", path[] = "calls-XXXXXX", *message = NULL;
  int descriptor = mkstemp(path), saved = dup(STDIN_FILENO);
  SHOW(write(descriptor, TEXT(text)));
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(TEXT(text), "copy");
  text[0] = '?';
  parse_and_print(buffer);

  SHOW(LLVMCreateMemoryBufferWithContentsOfFile(path, &buffer, &message));
  parse_and_print(buffer);
  lseek(descriptor, 0, SEEK_SET);
  dup2(descriptor, STDIN_FILENO);
  SHOW(LLVMCreateMemoryBufferWithSTDIN(&buffer, &message));
  parse_and_print(buffer);
  dup2(saved, STDIN_FILENO);
  close(saved);
  close(descriptor);

  remove(path);
  SHOW(LLVMCreateMemoryBufferWithContentsOfFile(path, &buffer, &message));
  SHOW(message && *message);
  LLVMDisposeMessage(message);
}

static void malformed_input(void) {
  const char *texts[] = {
      "",
      "!0 = !{",
      "!list = !{!7}",
      "!0 = !{}\n!0 = !{}",
      "!0 = !DIFile(filename: \"a\")",
      "!0 = !DISubprogram(variables: !{})",
      "!0 = !DILocation(line: 1, column: 65536, scope: !0)",
  };
  for (size_t i = 0; i < COUNT(texts); i++) {
    SHOW(texts[i]);
    parse_and_print(LLVMCreateMemoryBufferWithMemoryRangeCopy(texts[i], strlen(texts[i]), "bad"));
  }
}

const struct section reading_sections[] = {
    SECTION(walking_parsed_code),   SECTION(editing_parsed_metadata),
    SECTION(adding_to_parsed_code), SECTION(buffers),
    SECTION(malformed_input),       END_OF_SECTIONS,
};
