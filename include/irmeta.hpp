// irmeta for C++17: owning contexts and modules, string views, initialiser lists and range-for.
// SPDX-License-Identifier: Apache-2.0
//
// Each method is one call of <irmeta.h>, whose comments are the manual. Every class converts to its
// C handle, so the rest of the C API takes these objects as they are.
//
// A refusal never throws, so programs behave alike with exceptions on and off. As in C, the call
// returns a null handle, nothing or false, and reports to the context's handler.

#ifndef IRMETA_HPP
#define IRMETA_HPP

#include "irmeta/cpp/core.hpp"
#include "irmeta/cpp/expressions.hpp"
#include "irmeta/cpp/hints.hpp"
#include "irmeta/cpp/operations.hpp"
#include "irmeta/cpp/speller.hpp"
#include "irmeta/cpp/tools.hpp"

#endif // IRMETA_HPP
