/* Uses of LLVM-C whose cost has to be in line with their size.
 *
 *   growth NAME SIZE  prints NAME SECONDS KILOBYTES, as the workloads do
 *   growth            lists the names
 */
#define _DEFAULT_SOURCE
#include "../support/measure.h"

#include <llvm-c/Analysis.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Comdat.h>
#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Linker.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEXT(literal) literal, sizeof(literal) - 1
#define EACH(i) for (unsigned i = 0; i < size; i++)

static LLVMContextRef context;
static LLVMModuleRef module;
static LLVMBuilderRef builder;
static LLVMTypeRef i64;
static LLVMValueRef function, x, *values;
static unsigned size;

static LLVMBasicBlockRef new_block(void) {
  return LLVMAppendBasicBlockInContext(context, function, "");
}

static void begin_module(void) {
  module = LLVMModuleCreateWithNameInContext("growth", context);
  function = LLVMAddFunction(module, "f", LLVMFunctionType(i64, &i64, 1, 0));
  x = LLVMGetParam(function, 0);
  LLVMPositionBuilderAtEnd(builder, new_block());
}

static void name_node(LLVMMetadataRef *operands, size_t count) {
  LLVMMetadataRef node = LLVMMDNodeInContext2(context, operands, count);
  LLVMAddNamedMetadataOperand(module, "nodes", LLVMMetadataAsValue(context, node));
}

static void verify(void) {
  if (LLVMVerifyModule(module, LLVMPrintMessageAction, NULL))
    abort();
}

/* Does with the module all that can be done with a whole one, but print it. */
static void use_whole(void) {
  verify();
  LLVMDisposeMemoryBuffer(LLVMWriteBitcodeToMemoryBuffer(module));
  if (LLVMLinkModules2(LLVMModuleCreateWithNameInContext("", context), LLVMCloneModule(module)))
    abort();
  LLVMStripModuleDebugInfo(module);
  LLVMDisposeModule(module);
}

/* Reads a function with so many indirect calls, and returns its first instruction. */
static LLVMValueRef read_calls(void) {
  char *text = malloc(64 + 64 * (size_t)size), *end = text, *message;
  end += sprintf(end, "define void @f(ptr %%p) {\n");
  EACH(i) end += sprintf(end, "  %%c%u = load ptr, ptr %%p\n  call void %%c%u()\n", i, i);
  end += sprintf(end, "  ret void\n}\n");
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(text, end - text, "f.ll");
  if (LLVMParseIRInContext(context, buffer, &module, &message))
    abort();
  free(text);
  return LLVMGetFirstInstruction(LLVMGetFirstBasicBlock(LLVMGetFirstFunction(module)));
}

static void callees(void) {
  for (LLVMValueRef i = read_calls(); i; i = LLVMGetNextInstruction(i))
    if (LLVMGetInstructionOpcode(i) == LLVMCall && !LLVMGetCalledValue(i))
      abort();
}

/* Renames each value of a function that was read, and erases each call. */
static void edited_text(void) {
  for (LLVMValueRef load = read_calls(); LLVMIsALoadInst(load);) {
    LLVMSetValueName2(load, TEXT("same"));
    LLVMInstructionEraseFromParent(LLVMGetNextInstruction(load));
    load = LLVMGetNextInstruction(load);
  }
  LLVMDisposeMessage(LLVMPrintModuleToString(module));
}

/* Many nodes that wrap one large array of globals. */
static void wrapped_array(void) {
  EACH(i) values[i] = LLVMAddGlobal(module, i64, "g");
  LLVMMetadataRef array = LLVMValueAsMetadata(LLVMConstArray2(LLVMTypeOf(*values), values, size));
  EACH(i) name_node((LLVMMetadataRef[]){array, LLVMValueAsMetadata(LLVMConstInt(i64, i, 0))}, 2);
  LLVMBuildRet(builder, x);
  use_whole();
}

/* Many instructions and globals that use such an array. */
static void shared_array(void) {
  EACH(i) values[i] = LLVMAddGlobal(module, i64, "g");
  LLVMValueRef array = LLVMConstArray2(LLVMTypeOf(*values), values, size);
  EACH(i) LLVMSetInitializer(LLVMAddGlobal(module, LLVMTypeOf(array), "copy"), array);
  EACH(i) LLVMBuildFreeze(builder, array, "");
  LLVMBuildRet(builder, x);
  use_whole();
}

/* A constant that holds the one below it twice. SIZE is the number of levels. */
static void doubled_constant(void) {
  LLVMValueRef global = LLVMAddGlobal(module, i64, "g");
  LLVMValueRef sum = LLVMBuildPtrToInt(builder, global, i64, "");
  EACH(i) sum = LLVMBuildAdd(builder, sum, sum, "");
  LLVMBuildRet(builder, sum);
  name_node((LLVMMetadataRef[]){LLVMValueAsMetadata(sum)}, 1);
  LLVMReplaceAllUsesWith(global, LLVMAddGlobal(module, i64, "h"));
  LLVMDeleteGlobal(global);
  use_whole();
}

/* Replaces each incoming value of one phi, which joins the cases of one switch. */
static void wide_phi(void) {
  LLVMBasicBlockRef join = new_block();
  LLVMValueRef choice = LLVMBuildSwitch(builder, x, join, 0);
  LLVMBasicBlockRef entry = LLVMGetInsertBlock(builder);
  LLVMPositionBuilderAtEnd(builder, join);
  LLVMValueRef phi = LLVMBuildPhi(builder, i64, "");
  LLVMBuildRet(builder, phi);
  LLVMAddIncoming(phi, &x, &entry, 1);
  EACH(i) {
    LLVMBasicBlockRef from = new_block();
    LLVMAddCase(choice, LLVMConstInt(i64, i, 0), from);
    LLVMPositionBuilderAtEnd(builder, from);
    values[i] = LLVMBuildAdd(builder, x, x, "");
    LLVMBuildBr(builder, join);
    LLVMAddIncoming(phi, &values[i], &from, 1);
  }
  EACH(i) {
    LLVMReplaceAllUsesWith(values[i], x);
    LLVMInstructionEraseFromParent(values[i]);
    if (LLVMGetSuccessor(choice, i + 1) != LLVMGetIncomingBlock(phi, i + 1))
      abort();
  }
  LLVMDisposeMessage(LLVMPrintModuleToString(module));
  use_whole();
}

/* Walks the uses of a value that has many, and then takes each away. */
static void many_uses(void) {
  EACH(i) values[i] = LLVMBuildAdd(builder, x, x, "sum");
  for (LLVMUseRef use = LLVMGetFirstUse(x); use; use = LLVMGetNextUse(use))
    if (!LLVMGetUser(use))
      abort();
  EACH(i) LLVMSetOperand(values[i], 0, LLVMConstInt(i64, i, 0));
  EACH(i) LLVMInstructionEraseFromParent(values[i]);
}

/* Adds to each list of a module and of a function, and looks each item up or deletes it. */
static void long_lists(void) {
  char name[32];
  EACH(i) {
    size_t length = (size_t)snprintf(name, sizeof name, "n%u", i);
    values[i] = LLVMAddFunction(module, name, LLVMGlobalGetValueType(function));
    LLVMGetOrInsertComdat(module, name);
    LLVMGetOrInsertNamedMetadata(module, name, length);
    LLVMStructCreateNamed(context, "same");
    LLVMAppendModuleInlineAsm(module, name, length);
    LLVMMoveBasicBlockAfter(new_block(), LLVMGetEntryBasicBlock(function));
    LLVMGetMDKindIDInContext(context, name, (unsigned)length);
  }
  EACH(i) LLVMDeleteFunction(values[i]);
  EACH(i) LLVMDeleteBasicBlock(LLVMGetLastBasicBlock(function));
}

/* Links many small modules into one. */
static void many_links(void) {
  LLVMModuleRef whole = LLVMModuleCreateWithNameInContext("whole", context);
  EACH(i) {
    char name[32];
    LLVMSetValueName2(function, name, (size_t)snprintf(name, sizeof name, "f%u", i));
    LLVMBuildRet(builder, x);
    name_node((LLVMMetadataRef[]){LLVMValueAsMetadata(function)}, 1);
    if (LLVMLinkModules2(whole, module))
      abort();
    begin_module();
  }
}

/* A JIT that keeps one module in a hundred. */
static void few_survivors(void) {
  EACH(i) {
    begin_module();
    for (int k = 0; k < 20; k++)
      LLVMGetOperandUse(LLVMBuildAdd(builder, x, x, "sum"), 0);
    LLVMBuildRet(builder, x);
    if (i % 100)
      LLVMDisposeModule(module);
  }
}

/* A frontend that keeps one instruction in a hundred. */
static void few_instructions(void) {
  EACH(i) {
    for (int k = 0; k < 20; k++) {
      LLVMValueRef sum = LLVMBuildAdd(builder, x, x, "");
      if (k || i % 5)
        LLVMInstructionEraseFromParent(sum);
    }
  }
}

int main(int argc, char **argv) {
  static const struct {
    const char *name;
    void (*run)(void);
  } cases[] = {{"callees", callees},
               {"edited-text", edited_text},
               {"wrapped-array", wrapped_array},
               {"shared-array", shared_array},
               {"doubled-constant", doubled_constant},
               {"wide-phi", wide_phi},
               {"many-uses", many_uses},
               {"long-lists", long_lists},
               {"many-links", many_links},
               {"few-survivors", few_survivors},
               {"few-instructions", few_instructions}};
  for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
    if (argc != 3)
      puts(cases[i].name);
    if (argc != 3 || strcmp(argv[1], cases[i].name) != 0)
      continue;
    context = LLVMContextCreate();
    builder = LLVMCreateBuilderInContext(context);
    i64 = LLVMInt64TypeInContext(context);
    begin_module();
    size = (unsigned)atoi(argv[2]);
    values = calloc(size, sizeof *values);
    long memory_before = peak_kilobytes();
    double started = seconds();
    cases[i].run();
    printf("%s %.4f %ld\n", argv[1], seconds() - started, peak_kilobytes() - memory_before);
    return 0;
  }
  return argc == 1 ? 0 : 2;
}
