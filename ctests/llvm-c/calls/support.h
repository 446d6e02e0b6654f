/* The state that every section starts from, and ways to print results without addresses. */
#ifndef CALLS_SUPPORT_H
#define CALLS_SUPPORT_H

#define _XOPEN_SOURCE 700

/* The global-context functions are deprecated, and are under test like the rest. */
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"

#include <llvm-c/Analysis.h>
#include <llvm-c/Core.h>
#include <llvm-c/DebugInfo.h>
#include <llvm-c/IRReader.h>

#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "../dwarf.h"

#define COUNT(array) (sizeof(array) / sizeof(array)[0])

/* Each of these expands to two arguments: a pointer and a length. */
#define TEXT(literal) literal, sizeof(literal) - 1
#define LIST(type, ...) (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}) / sizeof(type)
#define NODES(...) LIST(LLVMMetadataRef, __VA_ARGS__)
#define VALUES(...) LIST(LLVMValueRef, __VA_ARGS__)
#define TYPES(...) LIST(LLVMTypeRef, __VA_ARGS__)

#define TUPLE(...) LLVMMDNodeInContext2(context, NODES(__VA_ARGS__))

/* Prints an expression and its result. Metadata is printed with all that it reaches. */
#define SHOW(expression)                                                                           \
  (printf("%s = ", #expression), _Generic((expression),                                            \
       LLVMTypeRef: print_type,                                                                    \
       LLVMValueRef: print_value,                                                                  \
       LLVMBasicBlockRef: print_block,                                                             \
       LLVMMetadataRef: print_metadata,                                                            \
       LLVMDbgRecordRef: print_record,                                                             \
       const char *: print_string,                                                                 \
       default: print_number)(expression))

/* Prints the result of a call that stores a length in a variable named `length`. */
#define SHOW_SIZED(type, call)                                                                     \
  do {                                                                                             \
    type length = 0;                                                                               \
    const char *bytes = (call);                                                                    \
    printf("%s = ", #call);                                                                        \
    print_bytes(bytes, length);                                                                    \
  } while (0)

#define SHOW_MODULE() print_module(__func__, module)

struct section {
  const char *name;
  void (*run)(void);
};

#define SECTION(function) {#function, function}
#define END_OF_SECTIONS {NULL, NULL}

/* Fresh for each section. */
extern LLVMContextRef context;
extern LLVMModuleRef module;
extern LLVMBuilderRef builder;
extern LLVMTypeRef void_type, i1, i8, i32, i64, f32, f64, ptr;

/* Set by begin_debug_info. */
extern LLVMDIBuilderRef dib;
extern LLVMMetadataRef file, unit, int_type, signature, no_operations;

void begin_section(void);
void end_section(void);
void begin_debug_info(void);

/* Swallows warnings, which only irmeta gives, and prints errors. */
void ignore_warnings(void);

LLVMValueRef int32(int number);
LLVMMetadataRef string(const char *text);
LLVMMetadataRef constant(int number);
LLVMMetadataRef temporary(void);
LLVMValueRef as_value(LLVMMetadataRef metadata);
unsigned kind_id(const char *name);

/* Lists a node in the named metadata `kept`, which follows it through replacements. */
LLVMMetadataRef keep(LLVMMetadataRef node);
LLVMMetadataRef kept(unsigned index);

/* Adds `void name(parameters)` with an entry block, and moves the builder there. */
LLVMValueRef begin_function(const char *name, LLVMTypeRef *parameters, unsigned count);
LLVMBasicBlockRef add_block(LLVMValueRef function, const char *name);

/* Builds a call that takes the metadata as its argument. */
LLVMValueRef call_with(LLVMMetadataRef metadata);

LLVMMetadataRef subprogram(const char *name);
LLVMMetadataRef variable(LLVMMetadataRef scope, const char *name);
LLVMMetadataRef location(unsigned line, LLVMMetadataRef scope);

void print_number(long long number);
void print_string(const char *text);
void print_bytes(const char *bytes, size_t length);
void print_type(LLVMTypeRef type);
void print_value(LLVMValueRef value);
void print_block(LLVMBasicBlockRef block);
void print_metadata(LLVMMetadataRef metadata);
void print_record(LLVMDbgRecordRef record);
void print_module(const char *title, LLVMModuleRef printed);

/* Prints and frees what LLVMGlobalCopyAllMetadata and its like return. */
void print_attachments(LLVMValueMetadataEntry *entries, size_t count);

#endif
