/* What would crash libLLVM, end its process or make a wrong program, and here is a message. */
#include "cases.h"

#include <llvm-c/BitWriter.h>
#include <llvm-c/Linker.h>

static LLVMBuilderRef begin_main(LLVMModuleRef module) {
  LLVMTypeRef type = LLVMFunctionType(LLVMVoidTypeInContext(context), NULL, 0, false);
  LLVMBuilderRef builder = LLVMCreateBuilderInContext(context);
  LLVMPositionBuilderAtEnd(
      builder, LLVMAppendBasicBlockInContext(context, LLVMAddFunction(module, "main", type), ""));
  return builder;
}

static void a_block_without_an_end(void) {
  LLVMModuleRef module = parse(context, "m", "");
  LLVMBuilderRef builder = begin_main(module);
  CHECK(emission_says(host_machine(), module, "terminator"));
  CHECK(says(LLVMRunPasses(module, "default<O2>", NULL, options), "'main'"));
  LLVMBuildRetVoid(builder);
  CHECK(strstr(assembly(module), "main:"));
}

static void a_call_with_an_argument_too_many(void) {
  LLVMModuleRef module = parse(context, "m", "declare void @join()"),
                other = parse(context, "n", "");
  LLVMBuilderRef builder = begin_main(module);
  LLVMValueRef join = LLVMGetFirstFunction(module),
               one = LLVMConstInt(LLVMInt64TypeInContext(context), 1, 0);
  LLVMBuildCall2(builder, LLVMGlobalGetValueType(join), join, &one, 1, "");
  CHECK(heard("cannot take 1 argument"));
  LLVMBuildRetVoid(builder);
  CHECK(emission_says(host_machine(), module, "cannot take 1 argument"));
  /* The mark goes along with the code. */
  CHECK(!LLVMLinkModules2(other, module));
  CHECK(says(LLVMRunPasses(other, "dce", NULL, options), "cannot take 1 argument"));
}

static void a_location_of_another_function(void) {
  LLVMModuleRef module = parse(context, "m", described);
  LLVMMetadataRef scope = LLVMGetSubprogram(LLVMGetFirstFunction(module));
  LLVMMetadataRef file = LLVMDIScopeGetFile(scope);
  LLVMBuilderRef builder = begin_main(module);
  LLVMDIBuilderRef debug = LLVMCreateDIBuilder(module);
  LLVMDIBuilderCreateCompileUnit(debug, LLVMDWARFSourceLanguageC, file, TEXT(""), false, TEXT(""),
                                 0, TEXT(""), LLVMDWARFEmissionFull, 0, false, false, TEXT(""),
                                 TEXT(""));
  LLVMSetSubprogram(
      LLVMGetLastFunction(module),
      LLVMDIBuilderCreateFunction(debug, file, TEXT("main"), TEXT(""), file, 1,
                                  LLVMDIBuilderCreateSubroutineType(debug, file, NULL, 0, 0), false,
                                  true, 1, 0, false));
  LLVMSetCurrentDebugLocation2(builder,
                               LLVMDIBuilderCreateDebugLocation(context, 1, 1, scope, NULL));
  LLVMBuildRetVoid(builder);
  CHECK(heard("warning: LLVMBuildRetVoid: a location in"));
  LLVMDIBuilderFinalize(debug);
  CHECK(emission_says(host_machine(), module, "foreign-location"));
}

/* `scope` is that of the variable's type. */
static LLVMModuleRef with_type_in(const char *scope) {
  char text[2048];
  snprintf(text, sizeof text,
           "define void @f() !dbg !3 {\n"
           "  %%x = alloca i32\n"
           "    #dbg_declare(ptr %%x, !6, !DIExpression(), !5)\n"
           "  store i32 1, ptr %%x, !dbg !5\n"
           "  ret void, !dbg !DILocation(line: 3, scope: !3)\n"
           "}\n"
           "!llvm.dbg.cu = !{!0}\n"
           "!llvm.module.flags = !{!2}\n"
           "!0 = distinct !DICompileUnit(language: DW_LANG_C, file: !1, emissionKind: FullDebug)\n"
           "!1 = !DIFile(filename: \"a.c\", directory: \"\")\n"
           "!2 = !{i32 2, !\"Debug Info Version\", i32 3}\n"
           "!3 = distinct !DISubprogram(name: \"f\", file: !1, unit: !0, retainedNodes: !{!8},\n"
           "  type: !DISubroutineType(types: !{null}), spFlags: DISPFlagDefinition)\n"
           "!4 = distinct !DILexicalBlock(scope: !3, file: !1)\n"
           "!5 = !DILocation(line: 2, scope: !4)\n"
           "!6 = !DILocalVariable(name: \"x\", scope: !4, type: !7)\n"
           "!7 = !DICompositeType(tag: DW_TAG_structure_type, name: \"S\", scope: %s)\n"
           "!8 = !DILocalVariable(name: \"y\", scope: !3, type: !7)\n",
           scope);
  return parse(context, "m", text);
}

static void debug_info_that_only_code_generation_minds(void) {
  LLVMModuleRef module = with_type_in("!7");
  CHECK(!LLVMVerifyModule(module, LLVMReturnStatusAction, NULL) && heard("[scope-cycle]"));
  CHECK(emission_says(host_machine(), module, "LLVM's verifier passes this"));
  run_passes(module, "dce");
  CHECK(emission_says(host_machine(), module, "[scope-cycle]"));
  LLVMStripModuleDebugInfo(module);
  CHECK(strstr(assembly(module), "f:"));
}

static void a_block_that_passes_take_from_a_type(void) {
  LLVMModuleRef module = with_type_in("!4");
  CHECK(strstr(assembly(module), "f:"));
  run_passes(module, "mem2reg");
  CHECK(emission_says(host_machine(), module, "[misplaced-entity]"));
}

static void a_builder_that_was_not_finalised(void) {
  LLVMModuleRef module = parse(context, "m", described);
  LLVMMetadataRef scope = LLVMGetSubprogram(LLVMGetFirstFunction(module));
  LLVMMetadataRef file = LLVMDIScopeGetFile(scope);
  LLVMDIBuilderRef debug = LLVMCreateDIBuilder(module);
  LLVMMetadataRef type = LLVMDIBuilderCreateBasicType(debug, TEXT("int"), 32, 5, 0);
  LLVMDIBuilderCreateAutoVariable(debug, scope, TEXT("a"), file, 1, type, true, 0, 0);
  LLVMDIBuilderFinalizeSubprogram(debug, scope);
  LLVMDisposeMessage(LLVMPrintModuleToString(module));
  CHECK(!heard("not finalised"));
  LLVMDIBuilderCreateAutoVariable(debug, scope, TEXT("b"), file, 1, type, true, 0, 0);
  CHECK(!LLVMVerifyModule(module, LLVMReturnStatusAction, NULL) && heard("lack 1 of"));
  LLVMDIBuilderCreateEnumerationType(debug, file, TEXT("E"), file, 1, 32, 0, NULL, 0, type);
  LLVMDisposeDIBuilder(debug);
  LLVMDisposeMemoryBuffer(LLVMWriteBitcodeToMemoryBuffer(module));
  CHECK(heard("warning: LLVMWriteBitcodeToMemoryBuffer: a DIBuilder was not finalised"));
}

static void slips_that_leave_the_program_whole(void) {
  LLVMModuleRef module = parse(context, "m", "declare void @lock()");
  LLVMBuilderRef builder = begin_main(module);
  LLVMValueRef lock = LLVMGetFirstFunction(module);
  LLVMBuildCall2(builder, LLVMGlobalGetValueType(lock), lock, NULL, 0, "call");
  CHECK(heard("warning: LLVMBuildCall2"));
  LLVMValueRef slot = LLVMBuildAlloca(builder, LLVMIntTypeInContext(context, 24), "");
  LLVMSetAlignment(slot, 3);
  CHECK(heard("warning: LLVMSetAlignment") && LLVMGetAlignment(slot) == 4);
  CHECK(!LLVMGetElementType(LLVMTypeOf(lock)) && heard("got ptr"));
  LLVMBuildRetVoid(builder);
  CHECK(strstr(assembly(module), "lock"));
}

static void a_fault_that_only_llvm_finds(void) {
  LLVMModuleRef module = parse(context, "m", described);
  LLVMModuleRef other = parse(context, "n",
                              "declare void @llvm.prefetch.p0(ptr, i32, i32, i32)\n"
                              "define void @g(ptr %p) {\n"
                              "  call void @llvm.prefetch.p0(ptr %p, i32 9, i32 9, i32 9)\n"
                              "  ret void\n"
                              "}\n");
  CHECK(emission_says(host_machine(), other, "llvm.prefetch"));
  /* LLVM's reader verifies a module that has debug info, and would end the process. */
  CHECK(!LLVMLinkModules2(module, other));
  CHECK(emission_says(host_machine(), module, "LLVM "));
}

static void metadata_among_variable_arguments(void) {
  LLVMModuleRef module = parse(context, "m",
                               "declare void @f(...)\n"
                               "define void @g() {\n"
                               "  call void (...) @f(metadata !\"a\")\n"
                               "  ret void\n"
                               "}\n");
  CHECK(says(LLVMRunPasses(module, "dce", NULL, options), "m:3:3: error: in function 'g'"));
  CHECK(emission_says(host_machine(), module, "variable arguments"));
}

static char reason[256];

static void remember(const char *given) { snprintf(reason, sizeof reason, "%s", given); }

static void a_fatal_error(void) {
  LLVMInitializeAllTargets();
  LLVMModuleRef module = parse(context, "m",
                               "declare i32 @llvm.wasm.memory.size.i32(i32)\n"
                               "define i32 @f() {\n"
                               "  %r = call i32 @llvm.wasm.memory.size.i32(i32 0)\n"
                               "  ret i32 %r\n"
                               "}\n");
  LLVMTargetMachineRef machine = machine_for("x86_64-pc-linux-gnu");
  CHECK(emission_says(machine, module, "LLVM gave up: Cannot select"));
  LLVMInstallFatalErrorHandler(remember);
  CHECK(emission_says(machine, module, "LLVM gave up") && strstr(reason, "Cannot select"));
  /* The machine and the module still serve. */
  LLVMMemoryBufferRef buffer;
  CHECK(!LLVMTargetMachineEmitToMemoryBuffer(machine, parse(context, "n", described),
                                             LLVMObjectFile, NULL, &buffer));
  CHECK(!LLVMTargetMachineEmitToMemoryBuffer(machine_for("wasm32"), module, LLVMObjectFile, NULL,
                                             &buffer));
  /* What passes made was only in LLVM. */
  run_passes(module, "dce");
  CHECK(emission_says(machine, module, "LLVM gave up"));
  CHECK(emission_says(machine, module, "the module that passes made is lost"));
}

static void diagnostics_of_llvm(void) {
  LLVMModuleRef module = parse(context, "m",
                               "define void @f() \"warn-stack-size\"=\"1\" {\n"
                               "  %big = alloca [999 x i8], align 1\n"
                               "  store volatile i8 0, ptr %big, align 1\n"
                               "  ret void\n"
                               "}\n");
  CHECK(strstr(assembly(module), "f:") && heard("stack frame size") && remark_count > 0);
  module = parse(context, "n", "module asm \"no such \\1B[31m instruction\"");
  CHECK(emission_says(host_machine(), module, "no such \\1B[31m instruction"));
  CHECK(heard("error: "));
}

static void a_triple_of_another_target(void) {
  LLVMInitializeAllTargets();
  CHECK(
      !LLVMCreateTargetMachine(LLVMGetTargetFromName("x86-64"), "aarch64-linux", "", "", 0, 0, 0));
}

static void types_without_a_size(void) {
  LLVMTargetDataRef layout = LLVMGetModuleDataLayout(parse(context, "m", ""));
  LLVMTypeRef i64 = LLVMInt64TypeInContext(context), huge = LLVMArrayType2(i64, 1ull << 62);
  CHECK(!LLVMABISizeOfType(layout, LLVMStructCreateNamed(context, "T")) &&
        heard("known size, got %T"));
  CHECK(!LLVMABISizeOfType(layout, LLVMScalableVectorType(i64, 2)) && heard("only at run time"));
  CHECK(!LLVMSizeOfTypeInBits(layout, huge) && heard("more bits"));
  LLVMDisposeTargetData(layout);
  CHECK(heard("belongs to its module"));
  LLVMTypeRef deep = i64;
  for (int i = 0; i < 100000; i++) {
    LLVMTypeRef inner = deep;
    LLVMStructSetBody(deep = LLVMStructCreateNamed(context, ""), &inner, 1, false);
  }
  CHECK(LLVMABISizeOfType(layout, deep) == 8);
}

const struct test_case failure_cases[] = {
    CASE(a_block_without_an_end),
    CASE(a_call_with_an_argument_too_many),
    CASE(a_location_of_another_function),
    CASE(debug_info_that_only_code_generation_minds),
    CASE(a_block_that_passes_take_from_a_type),
    CASE(a_builder_that_was_not_finalised),
    CASE(slips_that_leave_the_program_whole),
    CASE(a_fault_that_only_llvm_finds),
    CASE(metadata_among_variable_arguments),
    CASE(a_fatal_error),
    CASE(diagnostics_of_llvm),
    CASE(a_triple_of_another_target),
    CASE(types_without_a_size),
    END_OF_CASES,
};
