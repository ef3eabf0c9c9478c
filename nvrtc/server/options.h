// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What NVRTC's options ask for.
#ifndef CUPOLA_NVRTC_OPTIONS_H
#define CUPOLA_NVRTC_OPTIONS_H

#include "nvcc/translate/request.h"

namespace cupola::rtc {

struct Options {
  // What nvcc would make of them. It has no macros: those must not reach the built-in declarations.
  Request request;
  Architecture architecture;
  bool wants_cubin = false;

  Strings macro_lines; // of #define and #undef
  Strings first_includes;
  bool default_device = false;
  bool searches_beside_source = true;
};

// Throws for one that NVRTC does not have, or that Cupola cannot honour.
Options read_options(const Strings &words);

} // namespace cupola::rtc

#endif
