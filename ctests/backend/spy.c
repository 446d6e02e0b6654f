/*
 * Stands between the drop-in and libLLVM, which it is linked to, and prints each trip that a module
 * makes. With SPY_MEETS=N, no emission starts until N are under way.
 */
#define _GNU_SOURCE
#include <llvm-c/BitReader.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/TargetMachine.h>

#include <dlfcn.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>

#define REAL(function) ((__typeof__(function) *)dlsym(RTLD_NEXT, #function))

static pthread_barrier_t meeting;

__attribute__((constructor)) static void start(void) {
  const char *count = getenv("SPY_MEETS");
  pthread_barrier_init(&meeting, NULL, count ? (unsigned)atoi(count) : 1);
}

LLVMBool LLVMParseBitcodeInContext2(LLVMContextRef context, LLVMMemoryBufferRef buffer,
                                    LLVMModuleRef *module) {
  puts("there");
  return REAL(LLVMParseBitcodeInContext2)(context, buffer, module);
}

LLVMMemoryBufferRef LLVMWriteBitcodeToMemoryBuffer(LLVMModuleRef module) {
  puts("back");
  return REAL(LLVMWriteBitcodeToMemoryBuffer)(module);
}

LLVMBool LLVMTargetMachineEmitToMemoryBuffer(LLVMTargetMachineRef machine, LLVMModuleRef module,
                                             LLVMCodeGenFileType type, char **message,
                                             LLVMMemoryBufferRef *buffer) {
  pthread_barrier_wait(&meeting);
  return REAL(LLVMTargetMachineEmitToMemoryBuffer)(machine, module, type, message, buffer);
}
