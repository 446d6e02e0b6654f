/* Everyday C, from which an optimising clang makes flags, attributes and intrinsics of its time. */
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define APART __attribute__((noinline))

struct Summary {
  long total, least, most;
  char label[24];
};

static _Thread_local unsigned seed = 7;

APART unsigned next(void) {
  static int calls;
  return seed = seed * 1103515245u + 12345u + (unsigned)calls++;
}

static int order(const void *left, const void *right) {
  int a = *(const int *)left, b = *(const int *)right;
  return (a > b) - (a < b);
}

APART struct Summary summarise(const int *values, unsigned count) {
  struct Summary summary = {0, values[0], values[0], "values"};
  for (unsigned i = 0; i < count; i++) {
    summary.total += values[i];
    summary.least = values[i] < summary.least ? values[i] : summary.least;
    summary.most = values[i] > summary.most ? values[i] : summary.most;
  }
  return summary;
}

APART void brighten(unsigned char *pixels, size_t count) {
  for (size_t i = 0; i < count; i++)
    pixels[i] = pixels[i] > 200 ? 255 : (unsigned char)(pixels[i] + 55);
}

APART double mean(int count, ...) {
  va_list arguments;
  va_start(arguments, count);
  double total = 0;
  for (int i = 0; i < count; i++)
    total += va_arg(arguments, double);
  va_end(arguments);
  return total / count;
}

APART unsigned digest(unsigned rounds) {
  enum { Step = 3 };
  unsigned result = 0;
  for (unsigned round = 1; round <= rounds; round++) {
    unsigned char pixels[round * 40];
    for (size_t i = 0; i < sizeof pixels; i++)
      pixels[i] = (unsigned char)(next() >> 16);
    brighten(pixels, sizeof pixels);
    for (size_t i = 0; i < sizeof pixels; i += Step)
      result = (result << 8 | pixels[i]) ^ (result >> 24);
  }
  return result;
}

int main(int argc, char **argv) {
  int values[100];
  for (int i = 0; i < 100; i++)
    values[i] = (int)(next() % 2000) - 1000;
  qsort(values, 100, sizeof *values, order);
  struct Summary summary = summarise(values, 100);
  printf("%s: %ld from %ld to %ld, middle %d\n", summary.label, summary.total, summary.least,
         summary.most, values[50]);
  double whole, angle = mean(3, 0.1, 0.25, (double)argc);
  double part = modf(ldexp(angle, 4 + argc), &whole);
  printf("%.6f %.6f %.1f %.6f\n", tan(angle), atan2(angle, 2), whole, part);
  printf("%08x %d\n", digest(5), strlen(argv[0]) > 0);
}
