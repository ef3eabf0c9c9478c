// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs jobs at once, as far as their files allow.
#ifndef CUPOLA_TOOLS_NVCC_PARALLEL_H
#define CUPOLA_TOOLS_NVCC_PARALLEL_H

#include "plan.h"

namespace cupola {

// Calls `run_job` in a process of its own for each job, and `finished` here for each that succeeds,
// with the milliseconds that it took. A job's messages come out together. After a failure no more
// start, and its status is returned.
int run_in_parallel(const std::vector<Job> &jobs, unsigned at_once,
                    const std::function<int(const Job &)> &run_job,
                    const std::function<void(const Job &, double)> &finished);

} // namespace cupola

#endif
