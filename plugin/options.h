// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The plugin's options. Each is a word, given as -fplugin-arg-cupola-WORD.
#ifndef CUPOLA_PLUGIN_OPTIONS_H
#define CUPOLA_PLUGIN_OPTIONS_H

#include <llvm/ADT/StringSet.h>

namespace cupola {

struct Options {
  // The passes and the parts of the front end that no-NAME has switched off.
  llvm::StringSet<> switched_off;
  // strict: accept only what Clang accepts.
  bool strict = false;
  // restrict: the pointer parameters of kernels do not alias.
  bool restrict_kernels = false;
  // static-names: the module is loaded by the driver API, and has no host side.
  bool static_names = false;

  bool allows(llvm::StringRef name) const { return !switched_off.contains(name); }
};

} // namespace cupola

#endif
