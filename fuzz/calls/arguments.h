/* Turns a fuzzer's bytes into arguments. Pointers and lengths are always sound; handles, numbers
 * and strings need not make sense. */
#ifndef FUZZ_ARGUMENTS_H
#define FUZZ_ARGUMENTS_H

#include <irmeta.h>

typedef enum {
  CONTEXTS,
  MODULES,
  METADATA,
  VALUES,
  BLOCKS,
  TYPES,
  RECORDS,
  NAMED,
  USES,
  ATTRIBUTES,
  COMDATS,
  BUNDLES,
  BUILDERS,
  DI_BUILDERS,
  NATIVE_BUILDERS,
  OTHERS,
  POOLS
} Pool;

/* Empties the pools, and starts on an input. Past its end, every byte is 0. */
void start_input(const uint8_t *input, size_t length);
bool has_input(void);

/* Adds a handle to a pool, unless it is NULL, and returns it. */
void *keep(Pool pool, void *handle);
/* A pool's handles in the order that they were added, then NULL. */
void *kept(Pool pool, size_t index);

uint8_t byte(void);
unsigned word(void);
uint64_t number(void);
double real(void);
MDKind kind(void);
void *handle(Pool pool);
/* A field that the last kind() has, as a rule. */
MDField field(void);

/* These set last_length. Each array has room for far more, in case it is an output. */
extern size_t last_length;
const char *string(void);
void *handles(Pool pool);
void *numbers(void);
void *fields(void);
void *members(void);
void *room(void);

#endif
