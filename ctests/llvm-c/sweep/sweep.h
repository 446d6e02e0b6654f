/* The table of functions, and the fixture that supplies their arguments. */
#ifndef SWEEP_H
#define SWEEP_H

#define _XOPEN_SOURCE 700

/* The global-context functions are deprecated, and are under test like the rest. */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#include <llvm-c/Analysis.h>
#include <llvm-c/BitReader.h>
#include <llvm-c/BitWriter.h>
#include <llvm-c/Comdat.h>
#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Linker.h>
#include <llvm-c/Support.h>
#include <llvm-c/Transforms/PassBuilder.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define TEXT(literal) literal, sizeof(literal) - 1
#define COUNT(array) (sizeof(array) / sizeof(array)[0])

enum { MAX_ARGUMENTS = 20, MAX_WRONG_KINDS = 4, MAX_ROLES = 288 };

/* Which bits of the result count, and what a refused call leaves in them. */
enum result { NOTHING, ZERO16, ZERO32, ZERO64, FAILURE };

/*
 * A valid call. `arguments` has a word for each argument:
 *
 *   8          this number, which is never spoiled
 *   file       the fixture's role of that name, which may not be NULL
 *   file?      likewise, but NULL has to be accepted in silence
 *   file~      likewise, but NULL is not tried: libLLVM takes it only by accident
 *   file[]     an array of one such element; also file?[] and file~[]
 *   file/a/b   the roles a and b are of the wrong kind here, instead of the usual one
 *   file/      no handle of this type is of the wrong kind here
 *
 * A first word `global:` builds the fixture in the global context. With `back_end:` it has the
 * roles of back_end_rows.c too, which load libLLVM.
 */
struct row {
  const char *name;
  void (*function)(void);
  enum result result;
  const char *arguments;
};

#define ROW(function, result, arguments) {#function, (void (*)(void))function, result, arguments}
#define END_OF_ROWS {NULL, NULL, NOTHING, NULL}

extern const struct row debug_info_rows[], metadata_rows[], code_rows[], constant_rows[],
    symbol_rows[], instruction_rows[], back_end_rows[];

enum category {
  /* Handles that belong to a context. */
  CONTEXT,
  MODULE,
  BUILDER,
  DIBUILDER,
  TYPE,
  VALUE,
  BLOCK,
  METADATA,
  NAMED_METADATA,
  RECORD,
  USE,
  ATTRIBUTE,
  COMDAT,
  PROVIDER,
  /* Handles that belong to the caller. */
  BUFFER,
  BUNDLE,
  PASS_MANAGER,
  FLAG_ENTRIES,
  ATTACHMENT_ENTRIES,
  LAYOUT,
  TARGET,
  MACHINE,
  MACHINE_OPTIONS,
  PASS_OPTIONS,
  ERROR,
  /* No valid one exists outside a handler. */
  DIAGNOSTIC,
  /* Memory of the caller's, which can be told to be wrong only if it is NULL. */
  MEMORY,
  NUMBER,
  CATEGORY_COUNT
};

struct role {
  const char *name;
  enum category category;
  uint64_t value;
  /* A role of the same category that does not fit where this one is due, or NULL. */
  const char *wrong_kind;
  /* For a number, the nearest one that is out of range. */
  uint64_t out_of_range;
};

struct fixture {
  LLVMContextRef context;
  LLVMModuleRef module;
  struct role roles[MAX_ROLES];
  size_t role_count;
  /* For each category, a handle that was disposed of while the context lives on, or 0. */
  uint64_t disposed[CATEGORY_COUNT];
};

/* Whether fixtures that are built from now on have the back end. */
extern bool with_back_end;

void build_fixture(struct fixture *fixture, LLVMContextRef context);
const struct role *find_role(const struct fixture *fixture, const char *name);

/* For the parts of build_fixture, which work on the fixture that is being built. */
void *add(enum category category, const char *name, const char *wrong_kind, const void *handle);
void add_number(const char *name, uint64_t valid, uint64_t out_of_range);
void *get(const char *name);
void *doomed(enum category category, void *handle);
void add_back_end(LLVMContextRef context);
void add_specimens(LLVMContextRef context, LLVMModuleRef module);

/* One call of a row's function, with at most one argument changed. */
struct trial {
  const struct row *row;
  enum change {
    UNCHANGED,
    ALLOWED_NULL,
    NULL_ARGUMENT,
    NULL_ARRAY,
    DISPOSED,
    STALE,
    FOREIGN,
    WRONG_TYPE,
    OUT_OF_RANGE,
    ALL_ONES,
    WRONG_KIND
  } change;
  size_t position;
  /* For WRONG_KIND, which of the wrong roles. */
  size_t variant;
};

/* Whether the trial makes sense for that argument. */
bool applies(const struct trial *trial);

/* Performs the trial in this process, which it leaves unfit for another. NULL if it passed. */
const char *perform(const struct trial *trial);

/* Names the changed argument and the change. */
void describe(const struct trial *trial, FILE *out);

#endif
