// Checks for a program of one file, whose context reports to `count_report`.
#ifndef CHECKS_H
#define CHECKS_H

#include <irmeta.h>

#include <string.h>

// The condition holds, and nothing has been reported.
#define CHECK(condition) check(condition, NULL, #condition, __LINE__)
// The call fails, and reports once with these words.
#define REFUSED(call, words) check(!(call), words, #call, __LINE__)

static int reports, failures;

static void count_report(MDSeverity severity, const char *message, void *unused) {
  (void)severity, (void)message, (void)unused;
  reports++;
}

static void check(bool holds, const char *words, const char *code, int line) {
  if (!holds || reports != (words != NULL) || (words && !strstr(MDGetLastError(), words))) {
    printf("line %d: %s\n  %s\n", line, code, reports ? MDGetLastError() : "nothing was reported");
    failures++;
  }
  reports = 0;
}

#endif
