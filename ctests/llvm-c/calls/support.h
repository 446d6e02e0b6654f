/* The state that every section starts from, and ways to print results without addresses. */
#ifndef CALLS_SUPPORT_H
#define CALLS_SUPPORT_H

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

#include "../dwarf.h"

#define COUNT(array) (sizeof(array) / sizeof(array)[0])

/* Each of these expands to two arguments: a pointer and a length. */
#define TEXT(literal) literal, sizeof(literal) - 1
#define LIST(type, ...) (type[]){__VA_ARGS__}, sizeof((type[]){__VA_ARGS__}) / sizeof(type)
#define NODES(...) LIST(LLVMMetadataRef, __VA_ARGS__)
#define VALUES(...) LIST(LLVMValueRef, __VA_ARGS__)
#define TYPES(...) LIST(LLVMTypeRef, __VA_ARGS__)
#define BLOCKS(...) LIST(LLVMBasicBlockRef, __VA_ARGS__)

/* Loops over a list that has the functions LLVMGetFirst##Kind and LLVMGetNext##Kind. */
#define EACH(type, each, Kind, parent)                                                             \
  for (type each = LLVMGetFirst##Kind(parent); each; each = LLVMGetNext##Kind(each))

#define TUPLE(...) LLVMMDNodeInContext2(context, NODES(__VA_ARGS__))

/* Prints an expression and its result. Metadata is printed with all that it reaches. */
#define SHOW(expression)                                                                           \
  (printf("%s = ", #expression), _Generic((expression),                                            \
       LLVMTypeRef: print_type,                                                                    \
       LLVMValueRef: print_value,                                                                  \
       LLVMBasicBlockRef: print_block,                                                             \
       LLVMMetadataRef: print_metadata,                                                            \
       LLVMDbgRecordRef: print_record,                                                             \
       LLVMAttributeRef: print_attribute,                                                          \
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

/* Like SHOW, but gives only the name of a global or a block. */
#define SHOW_REFERENCE(value) (printf("%s = ", #value), print_reference(value))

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

LLVMValueRef declare(const char *name, LLVMTypeRef result, LLVMTypeRef *parameters, unsigned count);
LLVMValueRef call_to(LLVMValueRef function, LLVMValueRef *arguments, unsigned count,
                     const char *name);

/* Loads a value that is no constant from the first parameter of the builder's function. */
LLVMValueRef unknown(LLVMTypeRef type, const char *name);

/* Any global, argument, block or instruction of the module. Ends the program if there is none. */
LLVMValueRef named(const char *name);
LLVMBasicBlockRef block_named(const char *name);
LLVMValueRef end_of(const char *block);

unsigned attribute_kind(const char *name);
LLVMAttributeRef attribute(const char *name, uint64_t value);

/* Puts the parsed text in the place of the section's module. */
void read_module(const char *text);

/* Prints the answer of every getter about every part of the module. */
void inspect_module(void);
void inspect_instruction(LLVMValueRef instruction);
void inspect_constant(LLVMValueRef value);

/*
 * Inspects the module as it was built, and edits it. Then does both again in a fresh context, on
 * the module that is read from its text. So `edit`, which may be NULL, finds its values by name.
 */
void as_built_and_as_read(void (*edit)(void));

/* Builds a call that takes the metadata as its argument. */
LLVMValueRef call_with(LLVMMetadataRef metadata);

LLVMMetadataRef subprogram(const char *name);
LLVMMetadataRef variable(LLVMMetadataRef scope, const char *name);
LLVMMetadataRef location(unsigned line, LLVMMetadataRef scope);

void print_number(long long number);
void print_string(const char *text);
/* Prints and frees what a function returns as `char *`. */
void print_message(char *message);
void print_bytes(const char *bytes, size_t length);
void print_type(LLVMTypeRef type);
void print_value(LLVMValueRef value);
void print_block(LLVMBasicBlockRef block);
void print_metadata(LLVMMetadataRef metadata);
void print_record(LLVMDbgRecordRef record);
void print_reference(LLVMValueRef value);
void print_attribute(LLVMAttributeRef attribute);
void print_clone(void);
void print_module(const char *title, LLVMModuleRef printed);

/* Prints and frees what LLVMGlobalCopyAllMetadata and its like return. */
void print_attachments(LLVMValueMetadataEntry *entries, size_t count);

#endif
