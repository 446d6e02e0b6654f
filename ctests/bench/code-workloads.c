/* Workloads on a real module, with the output of workloads.c: NAME SECONDS KILOBYTES.
 *
 *   code-workloads operands FILE.ll       read, look at every operand, dispose
 *   code-workloads read-bitcode FILE.bc   the same from bitcode
 *   code-workloads write-bitcode FILE.ll  only the writing is timed
 *   code-workloads walk FILE.ll           only the getters on its locations are timed
 *
 * With --print after the file, it prints a checksum of what it saw instead.
 */
#define _POSIX_C_SOURCE 200809L
#include "../support/measure.h"

#include <llvm-c/BitWriter.h>
#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/IRReader.h>
#include <stdio.h>
#include <string.h>

static unsigned long operand_kinds(LLVMValueRef instruction) {
  unsigned long sum = 0;
  for (int i = 0, count = LLVMGetNumOperands(instruction); i < count; i++)
    sum += LLVMGetValueKind(LLVMGetOperand(instruction, i));
  return sum;
}

static unsigned long inlined_lines(LLVMValueRef instruction) {
  unsigned long sum = 0;
  LLVMMetadataRef at = LLVMInstructionGetDebugLoc(instruction);
  for (; at; at = LLVMDILocationGetInlinedAt(at))
    sum += LLVMDILocationGetLine(at) + LLVMGetMetadataKind(LLVMDILocationGetScope(at));
  return sum;
}

static unsigned long visit(LLVMModuleRef module, unsigned long (*look)(LLVMValueRef)) {
  unsigned long sum = 0;
  for (LLVMValueRef f = LLVMGetFirstFunction(module); f; f = LLVMGetNextFunction(f))
    for (LLVMBasicBlockRef b = LLVMGetFirstBasicBlock(f); b; b = LLVMGetNextBasicBlock(b))
      for (LLVMValueRef i = LLVMGetFirstInstruction(b); i; i = LLVMGetNextInstruction(i))
        sum += look(i);
  return sum;
}

int main(int argc, char **argv) {
  if (argc < 3)
    return fputs("usage: code-workloads NAME FILE [--print]\n", stderr), 2;
  long memory_before = peak_kilobytes();
  double start = seconds();
  LLVMContextRef context = LLVMContextCreate();
  LLVMMemoryBufferRef buffer;
  LLVMModuleRef module;
  char *message;
  if (LLVMCreateMemoryBufferWithContentsOfFile(argv[2], &buffer, &message) ||
      LLVMParseIRInContext(context, buffer, &module, &message))
    return fprintf(stderr, "%s\n", message), 1;
  unsigned long checksum = visit(module, operand_kinds);
  if (strcmp(argv[1], "write-bitcode") == 0) {
    start = seconds();
    LLVMDisposeMemoryBuffer(LLVMWriteBitcodeToMemoryBuffer(module));
  } else if (strcmp(argv[1], "walk") == 0) {
    start = seconds();
    for (int pass = 0; pass < 50; pass++)
      checksum += visit(module, inlined_lines);
  } else {
    LLVMDisposeModule(module);
    LLVMContextDispose(context);
  }
  if (argc > 3)
    printf("%lu\n", checksum);
  else
    printf("%s %.4f %ld\n", argv[1], seconds() - start, peak_kilobytes() - memory_before);
  return 0;
}
