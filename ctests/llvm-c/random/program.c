/* The state of a program: its random numbers, its module and its pools. */
#include "program.h"

#include <stdio.h>

struct program program;

/* SplitMix64. */
unsigned below(unsigned limit) {
  uint64_t bits = program.random_state += 0x9e3779b97f4a7c15;
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return (unsigned)((bits ^ bits >> 31) % limit);
}

bool one_in(unsigned chances) { return below(chances) == 0; }

unsigned small_number(void) { return below(program.variety); }

/* Every name is one byte long. */
const char *any_name(void) {
  static const char *const names[] = {"a", "b", "\\", "1"};
  return names[small_number() % COUNT(names)];
}

LLVMValueRef as_value(LLVMMetadataRef metadata) {
  return LLVMMetadataAsValue(program.context, metadata);
}

LLVMMetadataRef small_constant(void) {
  return LLVMValueAsMetadata(LLVMConstInt(program.i32, small_number(), 0));
}

/* Operand 0 of a holder is the holder itself, which is what makes it distinct. */
static LLVMValueRef new_holder(void) {
  LLVMMetadataRef operands[1 + POOL_SIZE] = {LLVMTemporaryMDNode(program.context, NULL, 0)};
  LLVMMetadataRef holder = LLVMMDNodeInContext2(program.context, operands, COUNT(operands));
  LLVMMetadataReplaceAllUsesWith(operands[0], holder);
  LLVMAddNamedMetadataOperand(program.module, "pools", as_value(holder));
  return as_value(holder);
}

LLVMMetadataRef put(enum pool pool, LLVMMetadataRef node) {
  unsigned *count = &program.pools[pool].count;
  unsigned index = *count < POOL_SIZE ? (*count)++ : below(POOL_SIZE);
  LLVMReplaceMDNodeOperandWith(program.pools[pool].holder, 1 + index, node);
  return node;
}

LLVMMetadataRef pick(enum pool pool) {
  if (program.pools[pool].count == 0)
    return NULL;
  LLVMValueRef value =
      LLVMGetOperand(program.pools[pool].holder, 1 + below(program.pools[pool].count));
  return value ? LLVMValueAsMetadata(value) : NULL;
}

LLVMMetadataRef take_temporary(struct temporaries *from) {
  unsigned index = below(from->count);
  LLVMMetadataRef taken = from->nodes[index];
  from->nodes[index] = from->nodes[--from->count];
  return taken;
}

/* A step takes any location, that of another function too, and only irmeta warns of that. */
static void print_unless_foreign(LLVMDiagnosticInfoRef info, void *unused) {
  (void)unused;
  char *message = LLVMGetDiagInfoDescription(info);
  if (!strstr(message, "which has another subprogram"))
    fprintf(stderr, "%s\n", message);
  LLVMDisposeMessage(message);
}

void begin_program(uint64_t seed) {
  program = (struct program){.random_state = seed};
  program.variety = 1 + below(4);
  program.context = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(program.context, print_unless_foreign, NULL);
  program.module = LLVMModuleCreateWithNameInContext("random", program.context);
  program.builder = LLVMCreateBuilderInContext(program.context);
  program.i32 = LLVMInt32TypeInContext(program.context);
  program.ptr = LLVMPointerTypeInContext(program.context, 0);
  for (int pool = 0; pool < POOL_COUNT; pool++)
    program.pools[pool].holder = new_holder();
  begin_debug_info();
  add_function();
}

void end_program(void) {
  LLVMDisposeDIBuilder(program.dib);
  LLVMDisposeBuilder(program.builder);
  LLVMDisposeModule(program.module);
  LLVMContextDispose(program.context);
}
