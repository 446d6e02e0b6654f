namespace geometry {
template <typename T, int N> struct Vector {
  T items[N];
  T dot(const Vector &other) const {
    T result = 0;
    for (int i = 0; i < N; ++i)
      result += items[i] * other.items[i];
    return result;
  }
};

struct Shape {
  enum class Fill : char { None, Solid } fill;
  unsigned visible : 1;
  virtual double area() const;
};

struct Box : Shape {
  Vector<double, 2> size;
  double area() const override;
};

double Shape::area() const { return 0; }
double Box::area() const { return size.dot(size); }
} // namespace geometry

using geometry::Shape;
void observe(long *);

double weigh(Shape *const *__restrict shapes, long count) {
  static long calls;
  long seen = ++calls;
  observe(&seen);
  double total = 0;
#pragma clang loop unroll(disable)
  for (long i = 0; i < count; ++i)
    if (__builtin_expect(shapes[i]->visible, 1))
      total += shapes[i]->area();
  return total;
}
