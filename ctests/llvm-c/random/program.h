/*
 * One random program of valid calls.
 *
 * libLLVM frees a node that it merges into another, so no metadata handle is kept from one step
 * to the next. Nodes live in pools, which are operands of distinct tuples and so follow every
 * replacement. Only temporaries and distinct nodes, which are never merged, are held directly.
 */
#ifndef RANDOM_PROGRAM_H
#define RANDOM_PROGRAM_H

#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

#include "../dwarf.h"

#define COUNT(array) (sizeof(array) / sizeof(array)[0])

/* Expands to a pointer and a length. */
#define TEXT(literal) literal, sizeof(literal) - 1

enum pool {
  TUPLES,
  FILES,
  TYPES,
  MEMBERS,
  SIGNATURES,
  SPACES,
  LOCAL_SCOPES,
  VARIABLES,
  LABELS,
  LOCATIONS,
  IMPORTS,
  OTHERS,
  /* Composite types on a line of their own, which therefore never equal another. */
  DEFINITIONS,
  POOL_COUNT
};

enum { POOL_SIZE = 12, MAX_TEMPORARIES = 6, MAX_FUNCTIONS = 3, MAX_VALUES = 40 };

struct temporaries {
  LLVMMetadataRef nodes[MAX_TEMPORARIES];
  unsigned count;
};

/* A global, an argument or an instruction. All are pointers, so any can replace any other. */
struct value {
  LLVMValueRef handle;
  /* NULL for a global. */
  LLVMValueRef function;
  /* Whether code may use it, which forbids deleting it. Uses by metadata do not count. */
  bool used;
};

extern struct program {
  uint64_t random_state;
  /* How many different names and numbers there are. The fewer, the more nodes collide. */
  unsigned variety;
  unsigned serial;

  LLVMContextRef context;
  LLVMModuleRef module;
  LLVMBuilderRef builder;
  LLVMDIBuilderRef dib;
  LLVMTypeRef i32, ptr;
  LLVMMetadataRef unit, macro_file;

  struct {
    LLVMValueRef holder;
    unsigned count;
  } pools[POOL_COUNT];
  struct temporaries forward_tuples, forward_types;

  LLVMValueRef functions[MAX_FUNCTIONS];
  unsigned function_count;
  struct value values[MAX_VALUES];
  unsigned value_count;
} program;

/* program.c */
unsigned below(unsigned limit);
bool one_in(unsigned chances);
unsigned small_number(void);
const char *any_name(void);
LLVMValueRef as_value(LLVMMetadataRef metadata);
LLVMMetadataRef small_constant(void);
LLVMMetadataRef put(enum pool pool, LLVMMetadataRef node);
/* NULL if the pool is empty. A tuple may have turned into a string, a constant or NULL. */
LLVMMetadataRef pick(enum pool pool);
LLVMMetadataRef take_temporary(struct temporaries *from);
void begin_program(uint64_t seed);
void end_program(void);

/* tuples.c */
LLVMMetadataRef any_operand(void);
/* A tuple that is still one as a value, and that no replacement can turn into anything else. */
LLVMMetadataRef attachable_node(void);
void tuple_step(void);
void replace_forward_tuple(void);

/* debug_types.c */
LLVMMetadataRef any_scope(void);
void type_step(void);
void replace_forward_type(void);

/* debug_scopes.c */
void begin_debug_info(void);
LLVMMetadataRef new_definition(void);
LLVMMetadataRef any_expression(void);
void scope_step(void);

/* code.c and values.c */
void add_function(void);
void code_step(void);
void remember(LLVMValueRef value, LLVMValueRef function);
/* A value that the function's code may name. For NULL, a constant. */
LLVMValueRef visible_value(LLVMValueRef function, bool as_operand);
void value_step(void);

#endif
