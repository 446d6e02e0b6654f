/* Prints whether the library asks for huge pages when it is given many strings. */
#include "check.h"

#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

static bool has_asked;

/* Takes the place of the C library's function. */
int madvise(void *start, size_t length, int advice) {
  has_asked |= advice == MADV_HUGEPAGE;
  return (int)syscall(SYS_madvise, start, length, advice);
}

int main(void) {
  MDContextRef context = MDContextCreate();
  for (unsigned i = 0; i < 400000; i++)
    CHECK(MDStringGet(context, (const char *)&i, sizeof i));
  puts(has_asked ? "huge" : "plain");
}
