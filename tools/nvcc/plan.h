// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The jobs of one nvcc command, all listed before the first one runs.
#ifndef CUPOLA_TOOLS_NVCC_PLAN_H
#define CUPOLA_TOOLS_NVCC_PLAN_H

#include "translate/request.h"

namespace cupola {

// A job needs those before it that write one of its inputs, and no others. "-" is the standard
// input or output.
struct Job {
  Strings command;
  Strings inputs;
  Strings outputs;
  // If it compiles one side of a CUDA source: how many of its words bear on how headers are read.
  size_t header_words = 0;
};

class Plan {
public:
  Plan(const Request &request, const Toolchain &toolchain);

  const Request &request;
  const Toolchain &toolchain;
  const Targets targets;
  std::vector<Job> jobs;

  // A program of the CUDA path.
  std::string tool(const char *name) const { return toolchain.cuda_path / "bin" / name; }

  // Adds the command with its input, -o and its output at the end.
  void convert(Strings command, const std::string &input, const std::string &output);

  // A file for one job to hand to the next: the stem of `subject` and the ending, or a name like it
  // that is still free. Unless the request keeps it, it goes when the plan does.
  std::string intermediate(const fs::path &subject, const std::string &ending);

private:
  const fs::path &scratch();

  std::set<fs::path> taken_;
  std::optional<ScratchFolder> scratch_;
};

} // namespace cupola

#endif
