// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The PTX of a function that passes its arguments on in another form.
#ifndef CUPOLA_TOOLS_NVLINK_BRIDGE_CODE_H
#define CUPOLA_TOOLS_NVLINK_BRIDGE_CODE_H

#include "ptx_symbols.h"

namespace cupola {

// Declares `callee`, and defines `caller` as a call of it. Where one has an array and the other a
// scalar, that is the address of the bytes.
std::string bridge_code(const Symbol &caller, const Symbol &callee);

} // namespace cupola

#endif
