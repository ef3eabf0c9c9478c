// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs the jobs of a plan, or only shows them.
#ifndef CUPOLA_TOOLS_NVCC_EXECUTE_H
#define CUPOLA_TOOLS_NVCC_EXECUTE_H

#include "plan.h"

namespace cupola {

// Returns the status of the job that failed, which has said why itself, or else 0.
int execute(const Plan &plan);

} // namespace cupola

#endif
