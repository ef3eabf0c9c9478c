// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The changes to Clang's PTX that no flag of Clang's brings about.
#ifndef CUPOLA_TOOLS_NVCC_FINISH_PTX_H
#define CUPOLA_TOOLS_NVCC_FINISH_PTX_H

#include "common/architecture.h"

#include <string_view>

namespace cupola {

// Repairs miscompiles and the names in relocatable code, and names a family as the target.
// `with_source` puts each line of source ahead of its instructions, as a comment.
std::string finish_ptx(std::string_view text, const Architecture &architecture, bool with_source);

} // namespace cupola

#endif
