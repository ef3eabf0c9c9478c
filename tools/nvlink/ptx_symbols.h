// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The symbols that a module's PTX declares. They refer to its text.
#ifndef CUPOLA_TOOLS_NVLINK_PTX_SYMBOLS_H
#define CUPOLA_TOOLS_NVLINK_PTX_SYMBOLS_H

#include "modules.h"

#include <map>
#include <set>

namespace cupola {

// As in `.param .align 4 .b8 name[8]`. A scalar has no alignment and no length.
struct Parameter {
  bool is_result = false;
  std::string_view type, alignment, length;

  bool is_array() const { return !length.empty(); }
};

struct Symbol {
  std::string_view name;
  std::set<std::string_view> directives; // such as .visible and .func
  std::set<std::string_view> uses;       // other symbols of its module
  std::vector<Parameter> parameters;
  bool is_defined = false;

  bool has(std::string_view directive) const { return directives.count(directive) != 0; }
  bool is_function() const { return has(".func") || has(".entry") || has(".alias"); }
  bool is_public() const {
    return has(".visible") || has(".weak") || has(".common") || has(".extern");
  }
  // Whether this function takes some argument as its bytes, and the other one as an address.
  bool copies_more_than(const Symbol &other) const;
};

using Symbols = std::map<std::string_view, Symbol>;

Symbols read_symbols(std::string_view ptx);

// Of Clang's PTX, the newest that serves the architecture, or else the first.
const Entry *ptx_for(const Module &module, unsigned architecture);

} // namespace cupola

#endif
