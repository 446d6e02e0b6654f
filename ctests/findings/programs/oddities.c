/* Valid C whose debug info looks like a mistake. It needs no C library, so any target takes it. */
#include <stdarg.h>

enum __attribute__((mode(QI))) Q { QA = 100 };
enum __attribute__((packed)) P { PA = -3, PB = 100 };
enum Big { BG = 1ULL << 63 };
enum Q q;
enum P p;
enum Big big;
typedef _Bool b8 __attribute__((ext_vector_type(13)));
b8 bv;
typedef float f3 __attribute__((ext_vector_type(3)));
f3 v3;
unsigned _BitInt(3) b3;
_BitInt(129) b129;
_BitInt(2) b2[5];
_Float16 h;
__int128 w;
long double ld[3];
double _Complex z;
_Atomic struct {
  char c[3];
} at3[2];
struct __attribute__((packed)) K {
  char a;
  int b : 7;
  long long c : 41;
  int : 0;
  int flex[];
};
struct K k = {1, 2, 3, {1, 2}};
struct E {
} e, es[4];
int tent[];
static const long double LD = 1.5;
static const struct {
  int a, b;
} CS = {1, 2};
const char *const names[] = {"a"};
__thread int tls;
int renamed __asm__("other") = 1;
int fn(void) __asm__("fn_other");
int fn(void) {
  {
    int unused;
  }
  {
    int u[2];
    {
    }
  }
  for (int i;;)
    break;
  static int s;
  {
    static int t;
    typedef int T;
    struct L {
      T x;
    } l = {t};
    enum { LA } le = LA;
    s += l.x + le;
  }
  return LD + CS.a + s;
}
int kr(a, b)
char a;
float b;
{
  return a + b;
}
int vla(int n, int m, int a[n][m], struct E e, ...) {
  int b[n][m];
  typedef int R[m];
  R r;
  va_list ap;
  va_start(ap, e);
  if (0) {
    int dead = 1;
    n += dead;
  }
  switch (n) {
    int skipped;
  case 1:
    skipped = 2;
    return skipped;
  }
  goto out;
  {
    int never = 3;
    n = never;
  }
out:
  return b[0][0] + r[0] + va_arg(ap, int);
}
struct Bg {
  long a[9];
};
struct Bg ret(struct Bg x, int y) {
  struct Bg r = x;
  r.a[0] = y;
  return r;
}
struct S2 {
  int a, b;
};
struct S2 two(struct S2 s, double _Complex c) { return s; }
static inline __attribute__((always_inline)) int ai(int x, int *p) {
  int y = x;
  {
    int z;
  }
  return y + *p;
}
int useai(int n) {
  return ai(n, &n) + ({
           int t = n;
           t;
         });
}
__attribute__((nodebug)) int nd(int x) { return ai(x, &x); }
static void cl(int *p) {}
void cleanup(void (*f)(void)) {
  int x __attribute__((cleanup(cl))) = 1;
  f();
  void *t = &&l;
  goto *t;
l:;
}
#ifdef __linux__
__attribute__((target_clones("avx2", "default"))) int mv(int x) { return x; }
#endif
__attribute__((naked)) void nk(int a) { __asm__("ret"); }
__attribute__((overloadable)) int ov(int x) { return x; }
void omp(int n, int *a) {
  int s = 0;
#pragma omp parallel for reduction(+ : s)
  for (int i = 0; i < n; i++)
    s += a[i];
}
#line 10 "gram.y"
int lined(int x) { return x; }
