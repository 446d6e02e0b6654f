// What the tests of <irmeta.hpp> share.
#ifndef CPP_CHECK_H
#define CPP_CHECK_H

#include <irmeta.hpp>

#include <cstdio>

using namespace irmeta;
using namespace std::literals;

static int failures;

#define CHECK(...)                                                                                 \
  if (!(__VA_ARGS__))                                                                              \
  std::fprintf(stderr, "line %d: failed: %s\n", __LINE__, #__VA_ARGS__), failures++

#endif
