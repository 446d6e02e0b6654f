/*
 * Calls every LLVM-C function of the drop-in in valid ways and prints the results. The output
 * must not depend on which library the program is linked to.
 *
 *   calls              run every section
 *   calls SECTION...   run these
 *   calls --list       write the names of the sections
 */
#include "support.h"

extern const struct section module_sections[], constant_sections[], folding_sections[],
    global_sections[], instruction_sections[], block_sections[], node_sections[], value_sections[],
    attachment_sections[], debug_type_sections[], debug_scope_sections[], record_sections[],
    reading_sections[], type_sections[], attribute_sections[], symbol_sections[], atomic_sections[],
    exception_sections[], operation_sections[], call_site_sections[], edit_sections[],
    intrinsic_sections[], constant_data_sections[], wide_folding_sections[], class_sections[],
    manager_sections[], verdict_sections[], spelling_sections[], bitcode_sections[],
    layout_sections[], target_sections[];

static const struct section *const groups[] = {
    module_sections,      constant_sections,   folding_sections,       global_sections,
    instruction_sections, block_sections,      node_sections,          value_sections,
    attachment_sections,  debug_type_sections, debug_scope_sections,   record_sections,
    reading_sections,     type_sections,       attribute_sections,     symbol_sections,
    atomic_sections,      exception_sections,  operation_sections,     call_site_sections,
    edit_sections,        intrinsic_sections,  constant_data_sections, wide_folding_sections,
    class_sections,       manager_sections,    verdict_sections,       spelling_sections,
    bitcode_sections,     layout_sections,     target_sections,
};

static void list(const struct section *section) { puts(section->name); }

static void run(const struct section *section) {
  printf("=== %s\n", section->name);
  begin_section();
  section->run();
  end_section();
}

/* Visits the section of that name, or all for NULL, and says whether there was one. */
static bool visit(const char *name, void (*action)(const struct section *)) {
  bool found = false;
  for (size_t i = 0; i < COUNT(groups); i++) {
    for (const struct section *section = groups[i]; section->name; section++) {
      if (!name || strcmp(name, section->name) == 0) {
        action(section);
        found = true;
      }
    }
  }
  return found;
}

/* Nothing may call the library after LLVMShutdown. */
static int finish(int status) {
  LLVMShutdown();
  return status;
}

int main(int argc, char **argv) {
  /* The library writes to the same descriptor, and a crash should lose no line. */
  setvbuf(stdout, NULL, _IOLBF, 0);
  if (argc == 1)
    return finish(!visit(NULL, run));
  if (strcmp(argv[1], "--list") == 0)
    return !visit(NULL, list);
  for (int i = 1; i < argc; i++) {
    if (!visit(argv[i], run)) {
      fprintf(stderr, "calls: no section is named %s; try --list\n", argv[i]);
      return 2;
    }
  }
  return finish(0);
}
