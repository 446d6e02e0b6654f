/* What the cases of one program share: a context that records what it is told. */
#ifndef CASES_H
#define CASES_H

#include "support.h"

#include <llvm-c/DebugInfo.h>

struct test_case {
  const char *name;
  void (*run)(void);
};

#define CASE(function) {#function, function}
#define END_OF_CASES {NULL, NULL}

extern const struct test_case pass_cases[], failure_cases[], library_cases[];

extern LLVMContextRef context;
extern LLVMPassBuilderOptionsRef options;

/* LLVM makes some on every emission, so they are only counted. */
extern int remark_count;

/* A function `f` with debug info and a local `answer`, and no "Debug Info Version". */
extern const char described[];

/* Whether the handler has been told something with this text in it. Forgets all that it was told.
 */
bool heard(const char *text);

void run_passes(LLVMModuleRef module, const char *pipeline);

/* The module's assembly, which lasts until the next call. */
const char *assembly(LLVMModuleRef module);

/* Whether emission fails with this text in its message. */
bool emission_says(LLVMTargetMachineRef machine, LLVMModuleRef module, const char *text);

/* Whether there is an error with this text in it, which is consumed. */
bool says(LLVMErrorRef error, const char *text);

bool has_text(LLVMModuleRef module, const char *text);

#endif
