/* Text that the library has lent comes back in, whole and in part. This runs under valgrind. */
#include "check.h"

#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>

/* Gives a thing its own text, which has to stay where it is, and then the tail of that. */
#define GIVE_BACK(set, get, thing, first, skipped)                                                 \
  do {                                                                                             \
    set(thing, first);                                                                             \
    const char *lent = get(thing);                                                                 \
    set(thing, lent);                                                                              \
    CHECK(strcmp(lent, first) == 0);                                                               \
    set(thing, lent + skipped);                                                                    \
    CHECK(strcmp(get(thing), &first[skipped]) == 0);                                               \
  } while (0)

static const char program[] =
    "define i32 @f(i32 %argument) section \"text\" gc \"shadow-stack\" {\n"
    "  %twice = add i32 %argument, %argument\n"
    "  ret i32 %twice\n"
    "}\n";

int main(void) {
  MDContextRef context = MDContextCreate();
  MDModuleRef native = MDModuleRead(context, "m", TEXT(program));
  LLVMModuleRef module = (LLVMModuleRef)native;
  LLVMValueRef f = LLVMGetFirstFunction(module);

  GIVE_BACK(MDModuleSetSourceFilename, MDModuleGetSourceFilename, native, "src/a.c", 4);
  GIVE_BACK(MDModuleSetDataLayout, MDModuleGetDataLayout, native, "e-m:e", 2);
  GIVE_BACK(MDModuleSetTargetTriple, MDModuleGetTargetTriple, native, "xx86_64-pc-linux", 1);
  GIVE_BACK(MDValueSetName, MDValueGetName, (MDValueRef)f, "prefix_g", 7);
  GIVE_BACK(LLVMSetDataLayout, LLVMGetDataLayoutStr, module, "e-m:e", 2);
  GIVE_BACK(LLVMSetTarget, LLVMGetTarget, module, "xx86_64-pc-linux", 1);
  GIVE_BACK(LLVMSetValueName, LLVMGetValueName, f, "prefix_h", 7);
  GIVE_BACK(LLVMSetSection, LLVMGetSection, f, ".text.hot", 5);
  GIVE_BACK(LLVMSetGC, LLVMGetGC, f, "my-shadow-stack", 3);

  size_t length;
  LLVMSetModuleInlineAsm2(module, TEXT("nop"));
  const char *assembly = LLVMGetModuleInlineAsm(module, &length);
  LLVMAppendModuleInlineAsm(module, assembly, length);
  CHECK(strcmp(LLVMGetModuleInlineAsm(module, &length), "nop\nnop\n") == 0);

  /* An edit of something else leaves them alone, and so does the way through LLVM's passes. */
  const char *section = LLVMGetSection(f), *collector = LLVMGetGC(f);
  LLVMValueRef sum = LLVMGetFirstInstruction(LLVMGetEntryBasicBlock(f));
  const char *argument = LLVMGetValueName(LLVMGetParam(f, 0)), *twice = LLVMGetValueName(sum);
  LLVMSetAlignment(f, 16);
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  CHECK(!LLVMRunPasses(module, "dce", NULL, options));
  LLVMDisposePassBuilderOptions(options);
  LLVMValueRef global = LLVMAddGlobal(module, LLVMTypeOf(f), argument);
  LLVMSetSection(global, section);
  CHECK(strcmp(LLVMGetValueName(global), "argument") == 0 && strcmp(twice, "twice") == 0);
  CHECK(strcmp(LLVMGetSection(global), ".hot") == 0 && strcmp(collector, "shadow-stack") == 0);

  CHECK(MDGetLastErrorKind() == MDErrorNone && MDContextDispose(context));
}
