namespace geo {
struct Base {
  virtual int area() const;
  static const int sides = 4;
  static int made;
  friend struct Other;
};
template <class T, int N> struct Box : Base {
  typedef T Item;
  Item v[N];
  int area() const override { return N; }
};
template <template <class, int> class B, class... Rest> struct Pack : virtual Base {};
enum class Unit : char { mm, cm };
template <class T> T zero = T();
} // namespace geo
using namespace geo;
using geo::Unit;
namespace g = geo;
int Base::made;
int Base::*field;
int (Base::*method)() const;
decltype(nullptr) nothing;
Pack<Box, int, char> *pack;

int use(Base &b, Unit u) {
  struct Local {
    int z;
  } l{2};
  g::Box<long, 2> x;
  auto twice = [&](int n) { return n * l.z; };
  {
    using geo::Base;
    int more = twice(b.area());
    zero<int> += more;
  }
  return x.area() + Base::sides;
}
