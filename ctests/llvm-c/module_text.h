/* A module's text, in the form in which the two libraries must agree on it. */
#ifndef TESTS_MODULE_TEXT_H
#define TESTS_MODULE_TEXT_H

#include <llvm-c/Core.h>

#include <string.h>

/*
 * Only an intrinsic may take metadata, so the tests make one up. LLVM remarks on that in a
 * comment, which irmeta, having no list of intrinsics, does not print.
 */
static inline char *module_text(LLVMModuleRef module) {
  static const char remark[] = "; Unknown intrinsic\n";
  char *text = LLVMPrintModuleToString(module);
  for (char *at = text; (at = strstr(at, remark));)
    memmove(at, at + strlen(remark), strlen(at + strlen(remark)) + 1);
  return text;
}

#endif
