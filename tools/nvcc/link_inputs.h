// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Finds the files of a link that hold device code, and what each still needs.
#ifndef CUPOLA_TOOLS_NVCC_LINK_INPUTS_H
#define CUPOLA_TOOLS_NVCC_LINK_INPUTS_H

#include "translate/request.h"

namespace cupola {

// The objects, and the archives that -L and -l name, each once: all that can hold unlinked code.
Strings static_inputs(const Request &request, const Strings &objects);

struct LinkNeeds {
  Strings unlinked;        // the files for a device link, if there must be one
  bool for_clang = false;  // some hold code in the format of Clang's newer driver, which it links
  bool for_libomp = false; // some call LLVM's runtime for OpenMP
};

// Reads the files, but for the objects of the request's own sources, which are yet to be made.
LinkNeeds needs_of(const Request &request, const Strings &objects);

} // namespace cupola

#endif
