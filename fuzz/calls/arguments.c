#include "arguments.h"

#include <string.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))

enum { POOL_SIZE = 1024, LONGEST = 8, BUFFERS = 64, BUFFER_WORDS = 1 << 14 };

static const uint8_t *next, *end;
static void *pools[POOLS][POOL_SIZE];
static size_t sizes[POOLS];
static MDKind last_kind;
size_t last_length;

// clang-format off
static const char *const words[] = {
    "", "a", "b", "f", "x", "a \"b\"\n\\", "\xff", "0", "name", "scope", "type", "size", "elements",
    "dbg", "tbaa", "prof", "range", "llvm.loop", "noalias", "DIAssignID", "associated",
    "llvm.dbg.cu", "llvm.module.flags", "llvm.ident", "Debug Info Version", "branch_weights",
    "llvm.dbg.value", "llvm.dbg.declare", "llvm.loop.unroll.disable",
    "void", "ptr", "i1", "i128", "float", "metadata", "<2 x i8>", "{ i32, [2 x ptr] }", "i32 (ptr, ...)",
    "null", "1.5", "ret void", "br label ?", "add i32 ?, ?", "load i32, ptr ?", "store i32 ?, ptr ?",
    "call void ?(metadata ?)", "phi i32", "alloca i32", "internal",
};
// clang-format on

void start_input(const uint8_t *input, size_t length) {
  next = input;
  end = input + length;
  last_kind = (MDKind)0;
  last_length = 0;
  memset(sizes, 0, sizeof sizes);
}

bool has_input(void) { return next < end; }

void *keep(Pool pool, void *handle) {
  if (handle && sizes[pool] < POOL_SIZE)
    pools[pool][sizes[pool]++] = handle;
  return handle;
}

void *kept(Pool pool, size_t index) { return index < sizes[pool] ? pools[pool][index] : NULL; }

uint8_t byte(void) { return has_input() ? *next++ : 0; }

unsigned word(void) {
  unsigned low = byte();
  return low | (unsigned)byte() << 8;
}

uint64_t number(void) {
  uint8_t choice = byte();
  if (choice < 128)
    return choice < 64 ? choice % 8 : choice - 56;
  if (choice < 160)
    return word();
  if (choice < 168)
    return DW_OP_LLVM_fragment + choice % 8;
  if (choice < 176)
    return -(uint64_t)(choice % 8);
  return ((uint64_t)1 << choice % 64) - (choice >= 240);
}

double real(void) { return (double)(int64_t)number() / 4; }

MDKind kind(void) { return last_kind = (MDKind)(byte() % 48); }

void *handle(Pool pool) {
  uint8_t choice = byte();
  if (choice >= 248)
    return NULL;
  if (choice >= 240)
    pool = (Pool)(byte() % POOLS);
  return sizes[pool] ? pools[pool][sizes[pool] - 1 - choice % sizes[pool]] : NULL;
}

/* More are in use at once than any call takes. */
static void *buffer(void) {
  static uint64_t buffers[BUFFERS][BUFFER_WORDS];
  static size_t turn;
  return memset(buffers[turn++ % BUFFERS], 0, 64 * LONGEST);
}

void *room(void) {
  last_length = byte() % (LONGEST + 1);
  return buffer();
}

const char *string(void) {
  uint8_t choice = byte();
  if (choice == 255)
    return last_length = 0, NULL;
  char *text = buffer();
  if (choice < 240)
    strcpy(text, words[choice % COUNT(words)]);
  else
    for (size_t i = 0; i < choice - 239u; i++)
      text[i] = (char)byte();
  last_length = choice < 240 ? strlen(text) : choice - 239u;
  return text;
}

void *handles(Pool pool) {
  void **items = room();
  for (size_t i = 0; i < last_length; i++)
    items[i] = handle(pool);
  return items;
}

void *numbers(void) {
  uint64_t *items = room();
  for (size_t i = 0; i < last_length; i++)
    items[i] = number();
  return items;
}

void *members(void) {
  MDTBAAMember *items = room();
  for (size_t i = 0; i < last_length; i++) {
    items[i].node = handle(METADATA);
    items[i].offset = number();
    items[i].size = number();
  }
  return items;
}

MDField field(void) {
  const char *names[64];
  size_t count = MDKindGetFieldNames(last_kind, names, COUNT(names));
  uint8_t choice = byte();
  const char *name = count && choice < 240 ? names[choice % count] : string();
  switch (byte() % 8) {
  case 0:
    return MDFieldAbsent(name);
  case 1:
    return MDFieldSigned(name, (int64_t)number());
  case 2:
    return MDFieldString(name, string());
  case 3: {
    const MDRef *list = handles(METADATA);
    return MDFieldList(name, list, last_length);
  }
  case 4:
  case 5:
    return MDFieldUnsigned(name, number());
  default:
    return MDFieldMetadata(name, handle(METADATA));
  }
}

void *fields(void) {
  MDField *items = room();
  size_t count = last_length;
  for (size_t i = 0; i < count; i++)
    items[i] = field();
  last_length = count;
  return items;
}
