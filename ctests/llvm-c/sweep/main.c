/*
 * Calls every LLVM-C function validly, and then with each argument spoiled in each way. A spoiled
 * call has to be reported once, by the function's name, return NULL, 0 or failure, and change
 * nothing. If it would have changed the module, verifying has to fail from then on. Each call runs
 * in a process of its own.
 *
 *   sweep                 every function; shows the failures
 *   sweep FUNCTION...     these functions; shows every call, with its report
 *   sweep --valid         the valid calls only, which libLLVM survives too
 */
#include "sweep.h"

#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TRIAL_SECONDS = 20 };

static bool verbose, valid_only;
static unsigned trial_count, failure_count;

_Noreturn static void run_in_child(const struct trial *trial, FILE *output) {
  setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
  alarm(TRIAL_SECONDS);
  if (!freopen("/dev/null", "r", stdin) || dup2(fileno(output), STDOUT_FILENO) < 0)
    _exit(2);
  const char *problem = perform(trial);
  if (problem)
    puts(problem);
  fflush(stdout);
  _exit(problem != NULL);
}

static void run(const struct trial *trial) {
  FILE *output = tmpfile();
  fflush(stdout);
  pid_t child = output ? fork() : -1;
  if (child == 0)
    run_in_child(trial, output);
  int status;
  if (child < 0 || waitpid(child, &status, 0) < 0) {
    perror("sweep");
    exit(2);
  }
  trial_count++;
  failure_count += status != 0;
  if (status != 0 || verbose) {
    fputs(status ? "FAILED " : "ok     ", stdout);
    describe(trial, stdout);
    putchar('\n');
    rewind(output);
    for (char line[4096]; fgets(line, sizeof line, output);)
      printf("         %s", line);
    if (WIFSIGNALED(status))
      printf("         %s\n", strsignal(WTERMSIG(status)));
  }
  fclose(output);
}

static void sweep(const struct row *row) {
  enum change last = valid_only ? ALLOWED_NULL : WRONG_KIND;
  for (size_t position = 0; position < MAX_ARGUMENTS; position++) {
    for (enum change change = UNCHANGED; change <= last; change++) {
      for (size_t variant = 0; variant < (change == WRONG_KIND ? MAX_WRONG_KINDS : 1); variant++) {
        struct trial trial = {row, change, position, variant};
        if (applies(&trial))
          run(&trial);
      }
    }
  }
}

/* Sweeps the function of that name, or all for NULL, and says whether there was one. */
static bool sweep_named(const char *name) {
  const struct row *const tables[] = {debug_info_rows, metadata_rows, code_rows,
                                      constant_rows,   symbol_rows,   instruction_rows,
                                      back_end_rows};
  bool found = false;
  for (size_t i = 0; i < COUNT(tables); i++) {
    for (const struct row *row = tables[i]; row->name; row++) {
      if (!name || strcmp(name, row->name) == 0) {
        sweep(row);
        found = true;
      }
    }
  }
  return found;
}

int main(int argc, char **argv) {
  valid_only = argc == 2 && strcmp(argv[1], "--valid") == 0;
  verbose = argc > 1 && !valid_only;
  if (!verbose)
    sweep_named(NULL);
  for (int i = 1; verbose && i < argc; i++) {
    if (!sweep_named(argv[i])) {
      fprintf(stderr, "sweep: the table has no function named %s\n", argv[i]);
      return 2;
    }
  }
  printf("%u calls, %u failed\n", trial_count, failure_count);
  return failure_count != 0;
}
