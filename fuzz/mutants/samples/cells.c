#define SPARE 1
typedef unsigned long word;
typedef float quad __attribute__((vector_size(16)));
enum mode { OFF, ON = 5 };
union raw {
  int i;
  float f;
};
struct cell {
  struct cell *next;
  const word key;
  word low : 3;
  enum mode m;
  union raw r;
  struct {
    _Atomic int users __attribute__((btf_decl_tag("shared")));
  };
};
struct cell table[2][3];
quad lanes;
int (*hook)(int, ...);
static const word limit = 9;
void note(const char *restrict text);

static inline int add(int v, int w) {
  const word two = 2;
  return v * two + w;
}

int walk(struct cell *c, int n) {
  static volatile int calls;
#ifdef __bpf__
  char scratch[4];
#else
  char scratch[n];
#endif
  enum mode m = ON;
again: {
  int k = add(n, calls);
  scratch[0] = k;
  calls += hook(k, scratch, m);
}
  if ((c = c->next))
    goto again;
  note(scratch);
  return limit;
}
