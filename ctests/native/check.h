// What the parts of the model's test share. Each part gets a new context and module.
#ifndef CHECK_H
#define CHECK_H

#include <irmeta.h>
#include <string.h>

extern MDContextRef context;
extern MDModuleRef module;

#define COUNT(array) (sizeof(array) / sizeof *(array))

// An array of the arguments, and their count.
#define ITEMS(type, ...) (type[]){__VA_ARGS__}, COUNT(((type[]){__VA_ARGS__}))
#define TUPLE(...) MDTupleGet(context, MD_LIST(__VA_ARGS__))
#define DISTINCT(...) MDTupleGetDistinct(context, MD_LIST(__VA_ARGS__))
#define TEMPORARY(...) MDTupleGetTemporary(context, MD_LIST(__VA_ARGS__))
#define NODE(kind, ...) MDNodeGet(context, kind, MD_FIELDS(__VA_ARGS__))
#define DISTINCT_NODE(kind, ...) MDNodeGetDistinct(context, kind, MD_FIELDS(__VA_ARGS__))
#define INSTRUCTION(place, result, name, text, ...)                                                \
  MDInstructionCreate(place, type(result), name, text, ITEMS(MDValueRef, __VA_ARGS__))

// The condition holds, and nothing has been reported.
#define CHECK(condition) check(condition, #condition, __FILE__, __LINE__)
#define CHECK_TEXT(actual, expected) check_text(actual, expected, __FILE__, __LINE__)
// Likewise for text that the caller has to free.
#define CHECK_OWNED(actual, expected) check_owned(actual, expected, __FILE__, __LINE__)
// The call returns NULL, 0 or false, and reports once, with these words in its message.
#define REFUSED(call, words) check_refused(!(call), words, #call, __FILE__, __LINE__)

void check(bool holds, const char *condition, const char *file, int line);
void check_text(const char *actual, const char *expected, const char *file, int line);
void check_owned(char *actual, const char *expected, const char *file, int line);
void check_refused(bool refused, const char *words, const char *call, const char *file, int line);

MDRef string(const char *text);
MDTypeRef type(const char *spelling);
MDRef integer(unsigned bits, int64_t value);
// A subprogram definition.
MDRef subprogram(const char *name);

#endif
