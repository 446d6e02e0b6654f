/* Targets, machines, passes and the other functions that libLLVM answers on both sides. */
#include "support.h"

static const char program[] = "@0 = private constant [3 x i8] c\"hi\\00\"\n"
                              "declare i32 @puts(ptr)\n"
                              "define internal i32 @twice(i32 %x) {\n"
                              "  %slot = alloca i32, align 4\n"
                              "  store i32 %x, ptr %slot, align 4\n"
                              "  %y = load i32, ptr %slot, align 4\n"
                              "  %sum = add i32 %y, %y\n"
                              "  ret i32 %sum\n"
                              "}\n"
                              "define i32 @main() {\n"
                              "  %n = call i32 @puts(ptr @0)\n"
                              "  %r = call i32 @twice(i32 %n)\n"
                              "  ret i32 %r\n"
                              "}\n";

static void initialise(void) {
  LLVMInitializeAllTargetInfos();
  LLVMInitializeAllTargets();
  LLVMInitializeAllTargetMCs();
  LLVMInitializeAllAsmPrinters();
  LLVMInitializeAllAsmParsers();
  LLVMInitializeAllDisassemblers();
}

static LLVMTargetRef target_for(const char *triple) {
  LLVMTargetRef target;
  initialise();
  SHOW(LLVMGetTargetFromTriple(triple, &target, NULL));
  return target;
}

static LLVMTargetMachineRef machine_for(const char *triple) {
  return LLVMCreateTargetMachine(target_for(triple), triple, "", "", LLVMCodeGenLevelDefault,
                                 LLVMRelocDefault, LLVMCodeModelDefault);
}

/* Prints assembly, or a digest of an object. Emission changes a module, so this takes a clone. */
static void show_emitted(LLVMTargetMachineRef machine, LLVMCodeGenFileType type) {
  LLVMModuleRef clone = LLVMCloneModule(module);
  LLVMMemoryBufferRef buffer;
  SHOW(LLVMTargetMachineEmitToMemoryBuffer(machine, clone, type, NULL, &buffer));
  const char *bytes = LLVMGetBufferStart(buffer);
  unsigned digest = 0;
  for (size_t i = 0; i < LLVMGetBufferSize(buffer); i++)
    digest = 31 * digest + (unsigned char)bytes[i];
  if (type == LLVMAssemblyFile)
    fwrite(bytes, 1, LLVMGetBufferSize(buffer), stdout);
  SHOW(digest);
  SHOW(LLVMGetDataLayoutStr(clone));
  LLVMDisposeMemoryBuffer(buffer);
  LLVMDisposeModule(clone);
}

static void all_targets(void) {
  initialise();
  for (LLVMTargetRef target = LLVMGetFirstTarget(); target; target = LLVMGetNextTarget(target))
    printf("%s (%s): %d %d %d %d\n", LLVMGetTargetName(target), LLVMGetTargetDescription(target),
           LLVMTargetHasJIT(target), LLVMTargetHasTargetMachine(target),
           LLVMTargetHasAsmBackend(target),
           LLVMGetTargetFromName(LLVMGetTargetName(target)) == target);
  SHOW(LLVMGetTargetFromName("none") == NULL);
  LLVMTargetRef target;
  char *message;
  SHOW(LLVMGetTargetFromTriple("none-such", &target, &message));
  LLVMDisposeMessage(message);
  print_message(LLVMGetDefaultTargetTriple());
  print_message(LLVMNormalizeTargetTriple("x86_64-linux"));
  print_message(LLVMGetHostCPUName());
  print_message(LLVMGetHostCPUFeatures());
}

static void layouts_of_machines(void) {
  static const char *const triples[] = {
      "aarch64-apple-macosx",
      "amdgcn-amd-amdhsa",
      "armv7-linux-gnueabihf",
      "avr",
      "bpfeb",
      "hexagon",
      "i686-pc-windows-msvc",
      "lanai",
      "loongarch64",
      "m68k",
      "mips64el",
      "msp430",
      "nvptx64",
      "powerpc64-ibm-aix",
      "riscv32",
      "s390x-ibm-zos",
      "sparcv9",
      "spirv64",
      "ve",
      "wasm32",
      "xcore",
  };
  LLVMTypeRef record = LLVMStructTypeInContext(context, TYPES(i8, i64, ptr, f64), false);
  for (size_t i = 0; i < COUNT(triples); i++) {
    LLVMTargetMachineRef machine = machine_for(triples[i]);
    LLVMTargetDataRef layout = LLVMCreateTargetDataLayout(machine);
    char *text = LLVMCopyStringRepOfTargetData(layout);
    LLVMSetDataLayout(module, text);
    print_message(text);
    SHOW(LLVMABISizeOfType(layout, record));
    LLVMDisposeTargetData(layout);
    LLVMDisposeTargetMachine(machine);
  }
}

static void emission(void) {
  static const char *const triples[] = {"x86_64-pc-linux-gnu", "arm64-apple-macosx13.0.0",
                                        "x86_64-pc-windows-msvc", "wasm32-unknown-unknown"};
  read_module(program);
  for (size_t i = 0; i < COUNT(triples); i++) {
    LLVMTargetMachineRef machine = machine_for(triples[i]);
    LLVMSetTarget(module, triples[i]);
    show_emitted(machine, LLVMObjectFile);
    LLVMSetTargetMachineAsmVerbosity(machine, true);
    show_emitted(machine, LLVMAssemblyFile);
    LLVMDisposeTargetMachine(machine);
  }
}

static void machine_options(void) {
  const char *triple = "aarch64-unknown-linux-gnu";
  read_module(program);
  LLVMTargetMachineOptionsRef options = LLVMCreateTargetMachineOptions();
  LLVMTargetMachineOptionsSetCPU(options, "cortex-a72");
  LLVMTargetMachineOptionsSetFeatures(options, "+lse");
  LLVMTargetMachineOptionsSetABI(options, "aapcs");
  LLVMTargetMachineOptionsSetCodeGenOptLevel(options, LLVMCodeGenLevelNone);
  LLVMTargetMachineOptionsSetRelocMode(options, LLVMRelocStatic);
  LLVMTargetMachineOptionsSetCodeModel(options, LLVMCodeModelLarge);
  LLVMTargetMachineRef machine =
      LLVMCreateTargetMachineWithOptions(target_for(triple), triple, options);
  LLVMDisposeTargetMachineOptions(options);
  SHOW(LLVMGetTargetMachineTarget(machine) == target_for(triple));
  print_message(LLVMGetTargetMachineTriple(machine));
  print_message(LLVMGetTargetMachineCPU(machine));
  print_message(LLVMGetTargetMachineFeatureString(machine));
  show_emitted(machine, LLVMAssemblyFile);
  LLVMSetTargetMachineGlobalISel(machine, false);
  LLVMSetTargetMachineGlobalISelAbort(machine, LLVMGlobalISelAbortDisable);
  LLVMSetTargetMachineFastISel(machine, true);
  LLVMSetTargetMachineMachineOutliner(machine, false);
  LLVMPassManagerRef manager = LLVMCreatePassManager();
  LLVMAddAnalysisPasses(machine, manager);
  LLVMDisposePassManager(manager);
  char *message;
  SHOW(LLVMTargetMachineEmitToFile(machine, module, "/no/such/folder/a.o", LLVMObjectFile,
                                   &message));
  LLVMDisposeMessage(message);
  LLVMBool failed = LLVMTargetMachineEmitToFile(machine, module, "-", LLVMAssemblyFile, NULL);
  SHOW(failed);
  LLVMDisposeTargetMachine(machine);
}

static void passes_and_their_options(void) {
  read_module(program);
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMPassBuilderOptionsSetVerifyEach(options, true);
  LLVMPassBuilderOptionsSetDebugLogging(options, false);
  LLVMPassBuilderOptionsSetAAPipeline(options, "basic-aa");
  LLVMPassBuilderOptionsSetLoopInterleaving(options, false);
  LLVMPassBuilderOptionsSetLoopVectorization(options, false);
  LLVMPassBuilderOptionsSetSLPVectorization(options, true);
  LLVMPassBuilderOptionsSetLoopUnrolling(options, false);
  LLVMPassBuilderOptionsSetForgetAllSCEVInLoopUnroll(options, true);
  LLVMPassBuilderOptionsSetLicmMssaOptCap(options, 10);
  LLVMPassBuilderOptionsSetLicmMssaNoAccForPromotionCap(options, 10);
  LLVMPassBuilderOptionsSetCallGraphProfile(options, false);
  LLVMPassBuilderOptionsSetMergeFunctions(options, true);
  LLVMCantFail(LLVMRunPassesOnFunction(named("twice"), "mem2reg", NULL, options));
  SHOW_MODULE();
  LLVMErrorRef error = LLVMRunPasses(module, "no-such-pass", NULL, options);
  SHOW(LLVMGetErrorTypeId(error) == LLVMGetStringErrorTypeId());
  char *message = LLVMGetErrorMessage(error);
  puts(message);
  LLVMDisposeErrorMessage(message);
  LLVMPassBuilderOptionsSetInlinerThreshold(options, 1000);
  LLVMCantFail(LLVMRunPasses(module, "default<O2>", NULL, options));
  LLVMDisposePassBuilderOptions(options);
  SHOW_MODULE();
}

static void linking(void) {
  read_module(program);
  LLVMModuleRef other = LLVMModuleCreateWithNameInContext("other", context);
  LLVMSetInitializer(LLVMAddGlobal(other, i32, "twice"), int32(2));
  SHOW(LLVMLinkModules2(module, other));
  SHOW_MODULE();
}

static void give_up(const char *reason) { puts(reason); }

static void errors_and_symbols(void) {
  static int variable;
  LLVMConsumeError(LLVMCreateStringError("unseen"));
  LLVMConsumeError(LLVMErrorSuccess);
  LLVMInstallFatalErrorHandler(give_up);
  LLVMResetFatalErrorHandler();
  LLVMEnablePrettyStackTrace();
  LLVMParseCommandLineOptions(2, (const char *[]){"calls", "-x86-asm-syntax=intel"}, NULL);
  read_module(program);
  LLVMTargetMachineRef machine = machine_for("x86_64-pc-linux-gnu");
  show_emitted(machine, LLVMAssemblyFile);
  LLVMDisposeTargetMachine(machine);
  LLVMAddSymbol("added", &variable);
  SHOW(LLVMSearchForAddressOfSymbol("added") == &variable);
  SHOW(LLVMLoadLibraryPermanently("/no/such/library.so"));
  SHOW(LLVMLoadLibraryPermanently(NULL));
  SHOW(LLVMSearchForAddressOfSymbol("puts") != NULL);
}

const struct section target_sections[] = {
    SECTION(all_targets),
    SECTION(layouts_of_machines),
    SECTION(emission),
    SECTION(machine_options),
    SECTION(passes_and_their_options),
    SECTION(linking),
    SECTION(errors_and_symbols),
    END_OF_SECTIONS,
};
