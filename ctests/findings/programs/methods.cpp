// Thunks, constants and empty members. It needs no library, so any target takes it.
struct A {
  virtual int f(int);
  virtual ~A();
  int a;
};
struct B {
  virtual int g(int, ...);
  virtual B *c();
  int b;
};
struct V : virtual A {
  int f(int) override;
};
struct C : A, B {
  int g(int, ...) override { return 1; }
  C *c() override { return this; }
  using A::A;
};
struct D : V {
  D(int);
};
D::D(int) {}
int V::f(int x) { return x; }
int (A::*pm)(int) = &A::f;
C c;
int use(A *a) { return (a->*pm)(1); }
struct Big {
  int x[9];
  Big(const Big &);
  Big();
  ~Big();
};
Big mk(Big b, int &&r) {
  Big n;
  return n;
}
struct E {};
struct N {
  [[no_unique_address]] E e;
  [[no_unique_address]] E f;
  int i;
};
N n;
int emp(E, int q, E) {
  int z = q;
  return z;
}
thread_local Big tb;
inline int iv = use(0);
int tr() {
  static Big s;
  try {
    throw 1;
  } catch (int e) {
    return e;
  } catch (Big b) {
  } catch (...) {
    int k = 0;
  }
  struct PQ {
    int p, q;
  };
  auto [x, y] = PQ{1, 2};
  union {
    int u;
    float v;
  };
  u = 1;
  return x + y + u;
}
static union {
  int ga;
  char gb;
};
int ug() { return ga; }
enum class BE : bool { T = true };
BE be;
enum U64 : unsigned long long { M = ~0ull };
U64 m;
enum I128 : __int128 { H = (__int128)1 << 100 };
I128 h;
template <auto... V> struct TV {};
TV<1, &n, nullptr, &A::f, &A::a, 1.5> tv;
auto lam = [k = 1](auto... z) { return k + (z + ...); };
int ul() {
  int (*fp)(int) = [](int w) { return w; };
  return lam(1, 2) + fp(1);
}
extern "C" {
static int sc = 1;
int usc() { return sc++; }
}
namespace {
int anon;
}
int ua() {
  const int kk = 3;
  constexpr long double ld = 1;
  return anon + [] { return kk + ld; }();
}
struct St {
  static constexpr int k = 1;
  static constexpr double d = 2;
  static constexpr E e{};
  static inline int s;
};
int us() { return St::k + St::s; }
St st;

struct Wide {
  long long parts[4];
};
Wide returned(...) {
  Wide result = {};
  return result;
}
struct Folded {
  consteval virtual int only() const { return 1; }
} folded;

struct Guard {
  ~Guard();
};
void guarded() {
  {
    Guard only;
  }
}

void tasks(int n, long double wide) {
#pragma omp taskloop lastprivate(n)
  for (int i = 0; i < 4; i++)
    n = i;
#pragma omp taskloop lastprivate(wide)
  for (int i = 0; i < 4; i++)
    wide = i;
}
