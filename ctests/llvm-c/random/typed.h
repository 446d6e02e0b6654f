/*
 * The second half of a program: code of many types, without metadata.
 *
 * Every step finds its values by walking the module, so it serves code that was built and code
 * that was read. New code is sound. An edit keeps the types right, but may break dominance or
 * leave a phi behind its predecessors, which the verifier then has to notice.
 */
#ifndef RANDOM_TYPED_H
#define RANDOM_TYPED_H

#include "program.h"

#define ONE_OF(type, ...) ((type[]){__VA_ARGS__})[below(COUNT(((type[]){__VA_ARGS__})))]

/* typed_values.c */
LLVMTypeRef integer_type(void);
LLVMTypeRef real_type(void);
LLVMTypeRef scalar_type(void);
/* The type itself, or a vector of two. */
LLVMTypeRef maybe_vector(LLVMTypeRef element);
LLVMTypeRef data_type(void);
LLVMValueRef constant_of(LLVMTypeRef type);
/* A value that is available at the instruction. */
LLVMValueRef value_before(LLVMValueRef place, LLVMTypeRef type);
const char *local_name(void);

/* typed_functions.c */
/* Starts from the text, or from a few globals for NULL. */
void begin_typed_module(const char *text);
void end_typed_module(void);
void build_functions(void);
LLVMValueRef some_definition(void);
LLVMBasicBlockRef some_block(LLVMValueRef function);
/* Any instruction but a phi or a landing pad, so that another may go before it. */
LLVMValueRef some_place(LLVMValueRef function);

/* typed_instructions.c */
void build_before(LLVMValueRef place);
void change_flags(LLVMValueRef instruction);
/* For a function or a call. */
void change_attributes(LLVMValueRef value);

/* typed_edits.c */
void edit_step(void);

#endif
