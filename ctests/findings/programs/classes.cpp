// C++ whose debug info looks odd and is right.
#include <coroutine>

struct Empty {};
struct AlsoEmpty : Empty {
  [[no_unique_address]] Empty inner;
};
struct alignas(8) WideEmpty {};
class Padded {
  long wide = 0;
  char narrow = 0;
};
struct Derived : Padded {
  char more = 0;
};
struct Base {
  virtual ~Base() {}
  static constexpr int limit = 4;
  int value = 0;
};
struct Shared : virtual Base {
  [[no_unique_address]] AlsoEmpty empty;
  [[no_unique_address]] WideEmpty wide;
  [[no_unique_address]] Derived derived;
  char in_padding = 0;
  int Base::*field = &Base::value;
  void (Shared::*method)() = nullptr;
  decltype(nullptr) null;
  const int &reference = value;
};
struct Tagged {
  virtual int tag() { return 1; }
};
struct Both : Shared, Tagged {
  int tag() override { return 2; }
};
Both *both = new Both;

struct Task {
  struct promise_type {
    Task get_return_object() { return {}; }
    std::suspend_never initial_suspend() { return {}; }
    std::suspend_never final_suspend() noexcept { return {}; }
    void return_void() {}
    void unhandled_exception() {}
  };
};

template <class... Types> int count(Types...) { return sizeof...(Types); }
int risky(int);

Task run(Both copy, bool flag, int n, int) {
  union {
    int whole;
    char part;
  };
  int row[2] = {n, n};
  auto [first, second] = row;
  whole = [&, empty = Empty()] { return count(first, second, empty); }();
  co_await std::suspend_always();
  try {
    risky(part + flag + copy.tag());
  } catch (int) {
  }
}
