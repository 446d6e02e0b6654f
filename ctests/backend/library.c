/* Which libLLVM is loaded, when, and what happens without one. No target is initialised here. */
#include "cases.h"

#include <llvm-c/Linker.h>
#include <llvm-c/Support.h>

#include <dlfcn.h>

/* Files with this in their names are not there for the drop-in. */
static const char *hidden;

void *dlopen(const char *path, int flags) {
  void *(*real)(const char *, int) = dlsym(RTLD_NEXT, "dlopen");
  return real(hidden && path && strstr(path, hidden) ? "/nowhere" : path, flags);
}

static bool is_mapped(const char *name) {
  FILE *maps = fopen("/proc/self/maps", "r");
  bool found = false;
  for (char line[1024]; fgets(line, sizeof line, maps);)
    found |= strstr(line, name) != NULL;
  fclose(maps);
  return found;
}

/* Whether asking for the host's target fails with this text in the message. */
static bool target_says(const char *text) {
  LLVMTargetRef target;
  char *message = NULL;
  CHECK(LLVMGetTargetFromTriple("x86_64-pc-linux-gnu", &target, &message) && !target);
  return says(LLVMCreateStringError(message), text);
}

static void loads_on_first_need(void) {
  unsetenv("IRMETA_LIBLLVM");
  CHECK(!LLVMInitializeNativeTarget() && !LLVMInitializeNativeAsmPrinter());
  CHECK(!LLVMInitializeNativeAsmParser() && !LLVMInitializeNativeDisassembler());
  LLVMEnablePrettyStackTrace();
  LLVMParseCommandLineOptions(1, (const char *[]){"cases"}, "");
  LLVMModuleRef module = parse(context, "m", described);
  CHECK(!LLVMLinkModules2(module, parse(context, "n", "@g = global i8 0")));
  CHECK(LLVMABISizeOfType(LLVMCreateTargetData("p:16:16"), LLVMPointerTypeInContext(context, 0)) ==
        2);
  CHECK(!is_mapped("libLLVM"));
  CHECK(LLVMGetFirstTarget() && is_mapped("libLLVM.so.22"));
  /* Its names stay its own. */
  CHECK(!dlsym(RTLD_DEFAULT, "LLVMCreateBinary"));
}

static void one_part_initialises_a_back_end(void) {
  CHECK(target_says("call LLVMInitializeNativeTarget"));
  LLVMInitializeRISCVTargetInfo();
  LLVMInitializeDirectXTarget();
  CHECK(target_says("'x86_64-pc-linux-gnu'"));
  LLVMMemoryBufferRef buffer;
  LLVMModuleRef module = parse(context, "m", "module asm \"nop\"");
  CHECK(!LLVMTargetMachineEmitToMemoryBuffer(machine_for("riscv64"), module, LLVMObjectFile, NULL,
                                             &buffer));
}

static void without_a_library(void) {
  setenv("IRMETA_LIBLLVM", "/nowhere/libLLVM.so", true);
  LLVMInitializeAllTargets();
  CHECK(target_says("'/nowhere/libLLVM.so', which IRMETA_LIBLLVM names") &&
        target_says("Install LLVM 16 or later"));
  CHECK(says(LLVMRunPasses(parse(context, "m", ""), "dce", NULL, options), "/nowhere/libLLVM.so"));
  CHECK(strstr(LLVMGetDefaultTargetTriple(), "-linux") && strcmp(LLVMGetHostCPUName(), "") == 0);
  setenv("IRMETA_LIBLLVM", "libirmeta-llvm-c.so.0", true);
  CHECK(target_says("it is irmeta"));
  setenv("IRMETA_LIBLLVM", "libLLVM-14.so.1", true);
  CHECK(target_says("no libLLVM from 16 on"));
  unsetenv("IRMETA_LIBLLVM");
  CHECK(LLVMGetTargetFromName("x86-64"));
}

static void the_search(void) {
  unsetenv("IRMETA_LIBLLVM");
  LLVMInitializeAllTargets();
  hidden = "LLVM";
  CHECK(target_says("Tried libLLVM.so.N.1, ") && target_says("Install LLVM 16 or later"));
  hidden = "22";
  CHECK(LLVMGetFirstTarget() && is_mapped("libLLVM") && !is_mapped("libLLVM.so.22"));
}

/* For LLVM 16. */
static void functions_that_a_release_lacks(void) {
  initialise_host();
  LLVMModuleRef module = parse(context, "m", described);
  const char *lack = "LLVM 16, which lacks LLVMRunPassesOnFunction";
  CHECK(says(LLVMRunPassesOnFunction(LLVMGetFirstFunction(module), "dce", NULL, options), lack) &&
        heard(lack));
  LLVMSetTargetMachineFastISel(host_machine(), true);
  CHECK(!LLVMCreateTargetMachineWithOptions(LLVMGetFirstTarget(), "",
                                            LLVMCreateTargetMachineOptions()));
}

const struct test_case library_cases[] = {
    CASE(loads_on_first_need), CASE(one_part_initialises_a_back_end), CASE(without_a_library),
    CASE(the_search),          CASE(functions_that_a_release_lacks),  END_OF_CASES,
};
