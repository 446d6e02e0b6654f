/* What the programs of this suite share. */
#ifndef SUPPORT_H
#define SUPPORT_H

#define _GNU_SOURCE

#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/TargetMachine.h>
#include <llvm-c/Transforms/PassBuilder.h>

#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEXT(literal) literal, sizeof(literal) - 1
#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define CHECK(condition)                                                                           \
  ((condition) ? (void)0                                                                           \
               : (fprintf(stderr, "%s:%d: %s fails\n", __FILE__, __LINE__, #condition), exit(1)))

static inline LLVMModuleRef parse(LLVMContextRef context, const char *name, const char *text) {
  LLVMMemoryBufferRef buffer = LLVMCreateMemoryBufferWithMemoryRangeCopy(text, strlen(text), name);
  LLVMModuleRef module;
  char *message;
  if (LLVMParseIRInContext2(context, buffer, &module, &message)) {
    fprintf(stderr, "%s\n", message);
    exit(3);
  }
  LLVMDisposeMemoryBuffer(buffer);
  return module;
}

static inline bool prints(LLVMModuleRef module, const char *expected) {
  char *text = LLVMPrintModuleToString(module);
  bool is_same = strcmp(text, expected) == 0;
  LLVMDisposeMessage(text);
  return is_same;
}

static inline LLVMTargetMachineRef machine_for(const char *triple) {
  LLVMTargetRef target;
  CHECK(!LLVMGetTargetFromTriple(triple, &target, NULL));
  return LLVMCreateTargetMachine(target, triple, "", "", LLVMCodeGenLevelNone, LLVMRelocPIC,
                                 LLVMCodeModelDefault);
}

static inline void initialise_host(void) {
  CHECK(!LLVMInitializeNativeTarget() && !LLVMInitializeNativeAsmPrinter());
  CHECK(!LLVMInitializeNativeAsmParser());
}

static inline LLVMTargetMachineRef host_machine(void) {
  char *triple = LLVMGetDefaultTargetTriple();
  LLVMTargetMachineRef machine = machine_for(triple);
  LLVMDisposeMessage(triple);
  return machine;
}

#endif
