/* C whose debug info looks odd and is right. */
#include <stdarg.h>

typedef float lanes __attribute__((vector_size(12)));
struct none {};
struct three {
  char bytes[3];
};
struct __attribute__((packed)) odd {
  char tag;
  unsigned low : 3, : 0, high : 9;
  _Atomic struct three atomic;
  struct none nothing;
  union {
    int i;
    long double x;
  };
  _BitInt(17) narrow;
  _Complex double z;
  lanes v;
  enum __attribute__((packed)) { ONE } small;
  int rest[];
};

struct odd odd;
_Thread_local int counter;
static const int folded = 3;
static struct {
  int a, b;
} split;
__attribute__((nodebug)) int hidden;
extern void opaque;

static inline __attribute__((always_inline)) int twice(int x) { return x + x; }
static int helper(int x) { return x * counter; }
__attribute__((nodebug)) int undescribed(int x) { return twice(x) + helper(x); }

int sum(int n, ...) {
  static int hidden;
  int row[n];
  va_list list;
  va_start(list, n);
#pragma clang loop unroll_count(2) vectorize(assume_safety) interleave_count(2) distribute(enable)
  for (int i = 0; i < n; i++)
    row[i] = i * folded;
#pragma omp parallel for simd
  for (int i = 0; i < n; i++)
    row[i] += split.a++ + split.b--;
  if (__builtin_expect(n > 9, 0))
    goto done;
  hidden += va_arg(list, int);
done:
  va_end(list);
  return row[n / 2] + hidden + (&opaque != 0);
}
