/*
 * Runs seeded random programs of valid LLVM-C calls.
 *
 *   random FIRST COUNT    write "seed checksum" for each seed, summing what the program printed
 *   random --text SEED    write the modules themselves
 *
 * A seed means one program only to one compiler, since C leaves open the order in which the
 * arguments of a call draw their numbers.
 */
#include "../module_text.h"
#include "typed.h"

#include <llvm-c/Analysis.h>

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

static bool show_text;
static uint64_t checksum;

/* Sums with FNV-1a, and frees the text. */
static void record(const char *stage, char *text) {
  for (const char *at = text; *at; at++)
    checksum = (checksum ^ (unsigned char)*at) * 0x100000001b3;
  if (show_text)
    printf("; %s\n%s\n", stage, text);
  LLVMDisposeMessage(text);
}

static void print_module(const char *stage) {
  record(stage, LLVMPrintModuleToString(program.module));
}

/* A sound module shows that it is by going through bitcode. */
static void print_verdict(void) {
  bool broken = LLVMVerifyModule(program.module, LLVMReturnStatusAction, NULL);
  record("verdict", broken ? LLVMCreateMessage("broken") : text_through_bitcode(program.module));
}

/* Each program has its own mix, so that some dig deep into one kind of step. */
static void take_steps(unsigned count) {
  static void (*const kinds[])(void) = {tuple_step, type_step, scope_step, code_step, value_step};
  void (*mix[4])(void);
  for (size_t i = 0; i < COUNT(mix); i++)
    mix[i] = kinds[below(COUNT(kinds))];
  while (count--)
    (one_in(4) ? kinds[below(COUNT(kinds))] : mix[below(COUNT(mix))])();
}

static void replace_temporaries(void) {
  while (program.forward_tuples.count)
    replace_forward_tuple();
  while (program.forward_types.count)
    replace_forward_type();
}

static void run_metadata_program(uint64_t seed) {
  begin_program(seed);
  take_steps(10 + below(150));
  replace_temporaries();
  take_steps(below(60));
  replace_temporaries();
  LLVMDIBuilderFinalize(program.dib);
  print_module("finalised");

  /* These steps show which nodes finalising has resolved. */
  for (unsigned count = below(40); count; count--)
    one_in(3) ? value_step() : tuple_step();
  replace_temporaries();
  if (one_in(8))
    LLVMStripModuleDebugInfo(program.module);
  print_module("edited");
  end_program();
}

static void edit_code(unsigned count) {
  while (count--)
    edit_step();
  print_verdict();
}

/* Builds and edits code, then reads its text into a fresh context and edits that. */
static void run_code_program(void) {
  begin_typed_module(NULL);
  build_functions();
  print_module("built");
  edit_code(below(8));
  char *text = LLVMPrintModuleToString(program.module);
  end_typed_module();

  begin_typed_module(text);
  record("built and edited", text);
  edit_code(below(24));
  record("read and edited", text_of_clone(program.module));
  end_typed_module();
}

static void run(uint64_t seed) {
  checksum = 0xcbf29ce484222325;
  run_metadata_program(seed);
  run_code_program();
}

static bool parse(const char *text, uint64_t *number) {
  char *end;
  *number = strtoull(text, &end, 10);
  return *text >= '0' && *text <= '9' && !*end;
}

int main(int argc, char **argv) {
  uint64_t first, count;
  setvbuf(stdout, NULL, _IOLBF, 0);
  if (argc == 3 && strcmp(argv[1], "--text") == 0 && parse(argv[2], &first)) {
    show_text = true;
    run(first);
  } else if (argc == 3 && parse(argv[1], &first) && parse(argv[2], &count)) {
    for (uint64_t seed = first; seed - first < count; seed++) {
      run(seed);
      printf("%" PRIu64 " %016" PRIx64 "\n", seed, checksum);
    }
  } else {
    fputs("usage: random FIRST COUNT | random --text SEED\n", stderr);
    return 2;
  }
  return 0;
}
