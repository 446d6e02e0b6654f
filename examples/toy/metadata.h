// All that the compiler asks of irmeta. A `const char *` result is text to print as it is.
#ifndef METADATA_H
#define METADATA_H

#include "lexer.h"

#include <irmeta.h>

// `llvm_version` is the release that has to read the output, or 0 for LLVM 22.
void begin_metadata(const char *path, const char *directory, unsigned llvm_version);
// Prints the definitions that close the file.
void end_metadata(void);

// Types. A struct can be pointed to long before its fields are known.
MDRef integer_type(void);
MDRef declare_struct(struct token name);
MDRef pointer_to(MDRef type);
// Returns the field's alias tag.
MDRef add_field(MDRef structure, struct token name, MDRef type, unsigned index);
void complete_struct(MDRef structure, struct token name, unsigned field_count);

// Scopes. `types` has the result first, and then the parameters.
const char *enter_function(struct token name, const MDRef *types, size_t count);
void enter_block(struct token brace);
void leave_scope(void);

// The record that ties a variable to its stack slot. `argument` counts from 1, and is 0 for a
// local.
const char *declare_variable(struct token name, MDRef type, unsigned argument, const char *slot);

// Attachments.
const char *located(struct token where);
const char *accessing(MDRef tag);
const char *looping(struct token start, struct token end);

#endif
