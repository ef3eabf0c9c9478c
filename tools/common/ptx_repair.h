// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Rewrites the PTX that LLVM means one way, and that ptxas and the driver take another.
#ifndef CUPOLA_TOOLS_PTX_REPAIR_H
#define CUPOLA_TOOLS_PTX_REPAIR_H

#include "ptx_code.h"

namespace cupola {

// The variable of __cupola/base/marker.h.
constexpr std::string_view header_marker = "_ZL16__cupola_headers";

// It also drops the marker. Every line keeps its number. Text that has neither that nor a fault
// comes back as it is, and so does text that has been repaired or is not PTX.
std::string repair_ptx(std::string_view text);

// The repairs, a file to each. They add their edits in the order of the text.
void keep_float_bits(const PtxFunction &function, std::vector<PtxEdit> &edits);
void keep_short_signs(const PtxFunction &function, std::vector<PtxEdit> &edits);
void narrow_byte_parameters(const PtxFunction &function, std::vector<PtxEdit> &edits);
void yield_in_spin_loops(const PtxFunction &function, std::vector<PtxEdit> &edits);

} // namespace cupola

#endif
