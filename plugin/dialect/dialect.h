// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What nvcc accepts and Clang does not: a file to a difference.
#ifndef CUPOLA_PLUGIN_DIALECT_H
#define CUPOLA_PLUGIN_DIALECT_H

#include "consumers.h"

namespace cupola {

// Sets up every leniency, before the first token is read.
void accept_dialect(clang::CompilerInstance &compiler, Consumers &consumers);

} // namespace cupola

#endif
