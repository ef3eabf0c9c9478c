// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The jobs that nvcc does itself. Each is a command all the same, "nvcc --step NAME ...", so that
// what -dryrun prints is the whole build.
#ifndef CUPOLA_TOOLS_NVCC_STEPS_H
#define CUPOLA_TOOLS_NVCC_STEPS_H

#include "plan.h"

namespace cupola {

// Makes of Clang's PTX what nvcc's would be: see finish_ptx.h.
Job finish_ptx_job(const Plan &plan, const Architecture &architecture, const std::string &input,
                   const std::string &output);

// Clang names an object's relocatable code after the source's name as given, so two compiles of
// "kernels.cu" could not be linked together. This copies the object with `id` in that name.
Job name_module_job(const Plan &plan, const std::string &id, const std::string &input,
                    const std::string &output);

// Copies an object that was compiled with an empty fatbin, and gives it this one.
Job embed_job(const Plan &plan, const std::string &input, const std::string &fatbin,
              const std::string &output);

// Writes one rule for Make with all that the lists name. The request may override both names.
Job write_rule_job(const Plan &plan, const Strings &lists, const std::string &target,
                   const std::string &file);

// Takes the arguments after --step.
void run_step(Arguments arguments);

} // namespace cupola

#endif
