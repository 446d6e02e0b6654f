/* Ways between a module and its text or its bitcode. */
#ifndef TESTS_MODULE_TEXT_H
#define TESTS_MODULE_TEXT_H

#include <llvm-c/BitWriter.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* Takes the buffer. Ends the program if it is refused. */
static inline LLVMModuleRef parse_buffer(LLVMContextRef context, LLVMMemoryBufferRef buffer) {
  LLVMModuleRef parsed;
  char *message = NULL;
  if (LLVMParseIRInContext(context, buffer, &parsed, &message)) {
    fprintf(stderr, "%s\n", message);
    exit(1);
  }
  return parsed;
}

static inline LLVMModuleRef parse_module(LLVMContextRef context, const char *text) {
  return parse_buffer(context,
                      LLVMCreateMemoryBufferWithMemoryRangeCopy(text, strlen(text), "input"));
}

static inline void remove_comments(char *text, const char *beginning) {
  char *to = text;
  for (const char *from = text; *from;) {
    if (*from == ';' && strncmp(from, beginning, strlen(beginning)) == 0) {
      from += strcspn(from, "\n");
      while (to > text && to[-1] == ' ')
        to--;
    } else {
      *to++ = *from++;
    }
  }
  *to = '\0';
}

/*
 * irmeta prints a parsed module with the file's own spelling and order, and a clone from its
 * structure. The order of a clone's uses, which shows in the lists of predecessors, is left open.
 */
static inline char *text_of_clone(LLVMModuleRef module) {
  LLVMModuleRef clone = LLVMCloneModule(module);
  char *text = LLVMPrintModuleToString(clone);
  LLVMDisposeModule(clone);
  remove_comments(text, "; preds = ");
  remove_comments(text, "; No predecessors!");
  return text;
}

/* What a fresh context makes of the module's bitcode. */
static inline char *text_through_bitcode(LLVMModuleRef module) {
  LLVMContextRef context = LLVMContextCreate();
  char *text =
      LLVMPrintModuleToString(parse_buffer(context, LLVMWriteBitcodeToMemoryBuffer(module)));
  LLVMContextDispose(context);
  return text;
}

#endif
