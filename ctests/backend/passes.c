/* What a module and its handles are after passes. */
#include "cases.h"

#include <irmeta.h>
#include <llvm-c/BitReader.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Comdat.h>
#include <llvm-c/Linker.h>

#include <pthread.h>
#include <unistd.h>

static const char program[] = "%Pair = type { i32, i32 }\n"
                              "%0 = type { i8 }\n"
                              "%1 = type { i8 }\n"
                              "$shared = comdat any\n"
                              "@pair = global %Pair zeroinitializer\n"
                              "@shared = linkonce_odr global %1 zeroinitializer, comdat\n"
                              "@0 = internal global %0 zeroinitializer\n"
                              "@1 = internal global i32 1\n"
                              "@2 = internal global i32 2\n"
                              "@alias = alias i32, ptr @pair\n"
                              "declare void @take(ptr, ptr)\n"
                              "define internal i32 @helper(i32 %x) {\n"
                              "  ret i32 %x\n"
                              "}\n"
                              "define i32 @main(i32 %count) {\n"
                              "  call void @take(ptr @2, ptr @shared)\n"
                              "  %r = call i32 @helper(i32 %count)\n"
                              "  ret i32 %r\n"
                              "}\n"
                              "!list = !{!0}\n"
                              "!0 = !{ptr @pair}\n";

static void handles_that_last(void) {
  LLVMModuleRef module = parse(context, "m", program);
  LLVMValueRef main = LLVMGetNamedFunction(module, "main"), pair = LLVMGetFirstGlobal(module);
  LLVMValueRef shared = LLVMGetNextGlobal(pair), unnamed = LLVMGetLastGlobal(module);
  LLVMValueRef alias = LLVMGetFirstGlobalAlias(module), count = LLVMGetParam(main, 0);
  LLVMTypeRef named_type = LLVMGlobalGetValueType(pair),
              unnamed_type = LLVMGlobalGetValueType(shared);
  LLVMComdatRef comdat = LLVMGetComdat(shared);
  LLVMNamedMDNodeRef list = LLVMGetFirstNamedMetadata(module);
  LLVMValueRef node, node_afterwards;
  LLVMGetNamedMetadataOperands(module, "list", &node);
  /* Twice on one trip, and then on another. */
  for (int round = 0; round < 2; round++) {
    run_passes(module, "cgscc(inline)");
    run_passes(module, "globaldce");
    CHECK(LLVMGetOperand(LLVMGetLastInstruction(LLVMGetEntryBasicBlock(main)), 0) == count);
    CHECK(LLVMGetNamedFunction(module, "main") == main && LLVMGetFirstGlobal(module) == pair);
    CHECK(LLVMGetNextGlobal(shared) == unnamed && strcmp(LLVMGetValueName(unnamed), "") == 0);
    CHECK(LLVMGetFirstGlobalAlias(module) == alias && LLVMGetComdat(shared) == comdat);
    CHECK(LLVMGlobalGetValueType(pair) == named_type &&
          LLVMGlobalGetValueType(shared) == unnamed_type);
    CHECK(LLVMGetFirstNamedMetadata(module) == list && LLVMGetLastNamedMetadata(module) == list);
    LLVMGetNamedMetadataOperands(module, "list", &node_afterwards);
    CHECK(node_afterwards == node && !has_text(module, "irmeta"));
  }
}

static void borrowed_text_lasts(void) {
  LLVMMemoryBufferRef buffer = LLVMWriteBitcodeToMemoryBuffer(parse(context, "m", program));
  const char *bytes = LLVMGetBufferStart(buffer);
  LLVMModuleRef module;
  CHECK(!LLVMGetBitcodeModuleInContext2(context, buffer, &module));
  LLVMSetTarget(module, "x86_64-pc-linux-gnu");
  LLVMSetDataLayout(module, "e-m:e-i64:64-f80:128-n8:16:32:64-S128");
  LLVMValueRef main = LLVMGetNamedFunction(module, "main");
  const char *name = LLVMGetValueName(main);
  run_passes(module, "cgscc(inline)");
  const char *triple = LLVMGetTarget(module), *layout = LLVMGetDataLayoutStr(module);
  CHECK(LLVMCountParams(main) == 1);
  CHECK(LLVMGetTarget(module) == triple && LLVMGetDataLayoutStr(module) == layout);
  CHECK(LLVMGetValueName(main) == name && !strstr(layout, "i128") && memcmp(bytes, "BC", 2) == 0);
}

static void handles_that_go_stale(void) {
  LLVMModuleRef module = parse(context, "m", program);
  LLVMValueRef helper = LLVMGetNamedFunction(module, "helper");
  LLVMValueRef unused = LLVMGetPreviousGlobal(LLVMGetLastGlobal(module));
  LLVMBasicBlockRef block = LLVMGetEntryBasicBlock(LLVMGetNamedFunction(module, "main"));
  LLVMValueRef instruction = LLVMGetFirstInstruction(block);
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
  LLVMPositionBuilderAtEnd(builder, block);
  LLVMUseRef use = LLVMGetFirstUse(helper);
  run_passes(module, "cgscc(inline),globaldce");
  CHECK(!LLVMGetUser(use) && heard("has been deleted"));
  CHECK(!LLVMGetInstructionParent(instruction) && heard("has been deleted"));
  CHECK(!LLVMGetFirstInstruction(block) && heard("has been deleted"));
  CHECK(!LLVMTypeOf(helper) && heard("has been deleted"));
  CHECK(!LLVMTypeOf(unused) && heard("has been deleted"));
  CHECK(!LLVMBuildRetVoid(builder) && heard("has been deleted"));
}

static void handles_from_an_outline(void) {
  LLVMModuleRef module = parse(context, "m",
                               "@line = private constant [2 x i8] c\"a\\00\"\n"
                               "declare i32 @printf(ptr, ...)\n"
                               "declare void @unused()\n"
                               "define void @f() {\n"
                               "start:\n"
                               "  call i32 (ptr, ...) @printf(ptr @line)\n"
                               "  ret void\n"
                               "}\n");
  LLVMValueRef f = LLVMGetLastFunction(module), unused = LLVMGetPreviousFunction(f);
  LLVMBasicBlockRef old = LLVMGetFirstBasicBlock(f);
  run_passes(module, "strip-dead-prototypes");
  CHECK(!LLVMGetValueName(unused) && heard("has been deleted"));
  LLVMBasicBlockRef earlier = LLVMGetFirstBasicBlock(f);
  CHECK(earlier != old && LLVMGetFirstBasicBlock(f) == earlier);
  /* The call becomes one of `putchar`. */
  run_passes(module, "function(instcombine),globaldce");
  LLVMValueRef added = LLVMGetNamedFunction(module, "putchar");
  LLVMBasicBlockRef first = LLVMGetFirstBasicBlock(f);
  CHECK(added && LLVMGetFirstFunction(module) == f && LLVMGetNextFunction(f) == added);
  CHECK(strcmp(LLVMGetBasicBlockName(first), "start") == 0 && LLVMCountBasicBlocks(f) == 1);
  CHECK(LLVMGetCalledValue(LLVMGetFirstInstruction(first)) == added && LLVMCountParams(added) == 1);
  CHECK(!LLVMGetFirstInstruction(old) && heard("has been deleted"));
  CHECK(!LLVMGetFirstInstruction(earlier) && heard("has been deleted"));
}

static void a_failure_changes_nothing(void) {
  LLVMModuleRef module = parse(context, "m", described);
  LLVMValueRef f = LLVMGetFirstFunction(module);
  LLVMBasicBlockRef block = LLVMGetEntryBasicBlock(f);
  char *before = LLVMPrintModuleToString(module);
  CHECK(says(LLVMRunPasses(module, "mem2reg,nonsense", NULL, options), "nonsense"));
  CHECK(LLVMGetEntryBasicBlock(f) == block && prints(module, before));
  run_passes(module, "mem2reg");
  CHECK(says(LLVMRunPasses(module, "nonsense", NULL, options), "nonsense"));
  CHECK(!has_text(module, "alloca"));
}

static void debug_info_needs_no_version(void) {
  LLVMModuleRef module = parse(context, "m", described);
  CHECK(strstr(assembly(module), "answer") && !has_text(module, "llvm.module.flags"));
  run_passes(module, "mem2reg");
  CHECK(has_text(module, "#dbg_value(") && !has_text(module, "llvm.module.flags"));

  LLVMMetadataRef wrong = LLVMValueAsMetadata(LLVMConstInt(LLVMInt32TypeInContext(context), 2, 0));
  LLVMAddModuleFlag(module, LLVMModuleFlagBehaviorError, TEXT("Debug Info Version"), wrong);
  run_passes(module, "dce");
  CHECK(strstr(assembly(module), ".debug_info"));
  CHECK(has_text(module, "!{i32 1, !\"Debug Info Version\", i32 2}"));
}

static void building_goes_on(void) {
  LLVMModuleRef module = parse(context, "m", described);
  LLVMValueRef f = LLVMGetFirstFunction(module);
  LLVMMetadataRef subprogram = LLVMGetSubprogram(f);
  LLVMMetadataRef location = LLVMDIBuilderCreateDebugLocation(context, 9, 1, subprogram, NULL);
  run_passes(module, "mem2reg");
  CHECK(LLVMGetSubprogram(f) == subprogram);
  LLVMInstructionSetDebugLoc(LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(f)), location);
  LLVMSetValueName2(f, TEXT("renamed"));
  CHECK(strstr(assembly(module), "renamed:"));
  run_passes(module, "dce");
  LLVMModuleRef other = parse(context, "n", "@linked = global i8 1");
  LLVMSetModuleDataLayout(other, LLVMGetModuleDataLayout(module));
  CHECK(!LLVMLinkModules2(module, other));
  CHECK(strstr(assembly(module), "linked:"));
  /* Nothing of the list that finds nodes again keeps the unit alive. */
  run_passes(module, "strip,verify");
  CHECK(!has_text(module, "DICompileUnit"));
}

static void an_edit_of_a_node_is_not_lost(void) {
  LLVMModuleRef module =
      parse(context, "m", "@g = global i8 0, !note !0\n!0 = distinct !{i1 false}\n");
  size_t count;
  LLVMValueMetadataEntry *entries = LLVMGlobalCopyAllMetadata(LLVMGetFirstGlobal(module), &count);
  MDRef node = (MDRef)LLVMValueMetadataEntriesGetMetadata(entries, 0);
  run_passes(module, "globaldce");
  CHECK(MDNodeReplaceOperandWith(node, 0, MDStringGet((MDContextRef)context, TEXT("new"))));
  CHECK(has_text(module, "distinct !{!\"new\"}"));
}

static void one_function_at_a_time(void) {
  LLVMModuleRef module = parse(context, "m", described);
  LLVMValueRef f = LLVMGetFirstFunction(module);
  LLVMMetadataRef subprogram = LLVMGetSubprogram(f);
  LLVMValueRef record = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(f));
  LLVMMetadataRef variable =
      LLVMDbgVariableRecordGetVariable(LLVMGetFirstDbgRecord(LLVMGetNextInstruction(record)));
  LLVMValueRef unfinished = LLVMAddFunction(module, "unfinished", LLVMGlobalGetValueType(f));
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
  LLVMPositionBuilderAtEnd(builder, LLVMAppendBasicBlockInContext(context, unfinished, ""));
  CHECK(!LLVMRunPassesOnFunction(f, "mem2reg", NULL, options));
  CHECK(LLVMGetFirstFunction(module) == f && LLVMGetSubprogram(f) == subprogram);
  CHECK(LLVMDbgVariableRecordGetVariable(
            LLVMGetFirstDbgRecord(LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(f)))) == variable);
  CHECK(!has_text(module, "alloca"));
  CHECK(says(LLVMRunPassesOnFunction(unfinished, "dce", NULL, options), "'unfinished'"));
  LLVMBuildRet(builder, LLVMGetParam(unfinished, 0));
  CHECK(strstr(assembly(module), "unfinished:"));
}

/* With the spy, this prints the trips. */
static void trips(void) {
  LLVMModuleRef module = parse(context, "m", program);
  LLVMValueRef main = LLVMGetNamedFunction(module, "main");
  LLVMSetValueName2(LLVMGetLastGlobal(module), TEXT("named"));
  puts("- passes, verifying, another module, emission");
  run_passes(module, "cgscc(inline)");
  run_passes(module, "globaldce");
  CHECK(!LLVMVerifyModule(module, LLVMReturnStatusAction, NULL));
  CHECK(LLVMGetModuleContext(module) == context &&
        LLVMPointerSize(LLVMGetModuleDataLayout(module)) == 8);
  CHECK(has_text(parse(context, "n", program), "@helper"));
  CHECK(!strstr(assembly(module), "helper"));
  puts("- which functions and variables there are");
  CHECK(!LLVMGetNamedFunction(module, "helper") && LLVMGetLastFunction(module) == main);
  CHECK(LLVMGetFirstBasicBlock(main) && LLVMIsDeclaration(LLVMGetFirstFunction(module)));
  puts("- two looks, emission");
  CHECK(LLVMCountBasicBlocks(main) == 1 && LLVMCountParams(main) == 1);
  assembly(module);
  puts("- a change, emission");
  LLVMSetValueName2(main, TEXT("start"));
  CHECK(strstr(assembly(module), "start:"));
  puts("- passes, disposal");
  run_passes(module, "dce");
  LLVMDisposeModule(module);
}

static void *emit_alone(void *machine) {
  LLVMContextRef own = LLVMContextCreate();
  LLVMMemoryBufferRef buffer;
  CHECK(!LLVMTargetMachineEmitToMemoryBuffer(machine, parse(own, "m", program), LLVMObjectFile,
                                             NULL, &buffer));
  LLVMContextDispose(own);
  return buffer;
}

/* With the spy, neither emission can start until the other has. */
static void threads_emit_side_by_side(void) {
  LLVMTargetMachineRef machine = host_machine();
  pthread_t thread;
  void *theirs;
  alarm(120);
  CHECK(pthread_create(&thread, NULL, emit_alone, machine) == 0);
  LLVMMemoryBufferRef ours = emit_alone(machine);
  CHECK(pthread_join(thread, &theirs) == 0 && LLVMGetBufferSize(ours) == LLVMGetBufferSize(theirs));
  CHECK(memcmp(LLVMGetBufferStart(ours), LLVMGetBufferStart(theirs), LLVMGetBufferSize(ours)) == 0);
}

static void linking_keeps_the_destinations_handles(void) {
  LLVMModuleRef module = parse(context, "m", program);
  LLVMModuleRef other = parse(context, "n", "define void @take(ptr %a, ptr %b) {\n  ret void\n}\n");
  LLVMValueRef take = LLVMGetNamedFunction(module, "take"), theirs = LLVMGetFirstFunction(other);
  CHECK(!LLVMLinkModules2(module, other));
  CHECK(LLVMGetNamedFunction(module, "take") == take && !LLVMIsDeclaration(take));
  CHECK(!LLVMTypeOf(theirs) && heard("has been deleted"));
  CHECK(!LLVMGetFirstFunction(other) && heard("disposed of"));
}

const struct test_case pass_cases[] = {
    CASE(handles_that_last),
    CASE(borrowed_text_lasts),
    CASE(handles_that_go_stale),
    CASE(handles_from_an_outline),
    CASE(a_failure_changes_nothing),
    CASE(debug_info_needs_no_version),
    CASE(building_goes_on),
    CASE(an_edit_of_a_node_is_not_lost),
    CASE(one_function_at_a_time),
    CASE(trips),
    CASE(threads_emit_side_by_side),
    CASE(linking_keeps_the_destinations_handles),
    END_OF_CASES,
};
