// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Tells whether PTX was compiled with our headers, by the line that __cupola/base/marker.h leaves.
//
// Clang searches the system's folders before those of --cuda-path. With a toolkit's headers there,
// it reads none of ours, and this program is the only part of Cupola that can say so.
#ifndef CUPOLA_TOOLS_HEADER_MARKER_H
#define CUPOLA_TOOLS_HEADER_MARKER_H

#include "common/program.h"

namespace cupola {

// Warns if Clang's driver is the caller, read CUDA headers, and left no marker.
void warn_of_other_headers(std::string_view text, const Strings &command_line);

} // namespace cupola

#endif
