/* What the programs of this suite share. */
#ifndef CHECK_H
#define CHECK_H

#define _GNU_SOURCE

#include <irmeta.h>
#include <llvm-c/Core.h>

#include <stdlib.h>
#include <string.h>

#define TEXT(literal) literal, sizeof(literal) - 1
#define COUNT(array) (sizeof(array) / sizeof(array)[0])
#define CHECK(condition)                                                                           \
  ((condition) ? (void)0                                                                           \
               : (fprintf(stderr, "%s:%d: %s fails\n", __FILE__, __LINE__, #condition), abort()))

#endif
