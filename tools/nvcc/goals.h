// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Lists the jobs by which a request reaches its goal.
#ifndef CUPOLA_TOOLS_NVCC_GOALS_H
#define CUPOLA_TOOLS_NVCC_GOALS_H

#include "plan.h"

namespace cupola {

// Fails on an input that is missing, of no known kind, or in the way of the output.
void check_files(const Request &request);

void add_jobs(Plan &plan);

} // namespace cupola

#endif
