// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "plan.h"

#include <algorithm>
#include <cstdlib>

namespace cupola {
namespace {

fs::path full_name(const fs::path &file) { return fs::absolute(file).lexically_normal(); }

} // namespace

Plan::Plan(const Request &request, const Toolchain &toolchain)
    : request(request), toolchain(toolchain), targets(request.targets.resolve(toolchain)) {
  for (const std::string &input : request.inputs)
    taken_.insert(full_name(input));
  if (!request.output.empty())
    taken_.insert(full_name(request.output));
}

void Plan::convert(Strings command, const std::string &input, const std::string &output) {
  append(command, {input, "-o", output});
  jobs.push_back({command, {input}, {output}});
}

std::string Plan::intermediate(const fs::path &subject, const std::string &ending) {
  const fs::path folder = request.keep ? fs::path(request.keep_folder) : scratch();
  // Room is left for the ending in the longest name that a file can have. Some are for #include.
  std::string stem = subject == "-" ? "stdin" : subject.stem().native().substr(0, 200);
  std::replace_if(stem.begin(), stem.end(), [](char c) { return c == '"' || c == '\n'; }, '_');
  fs::path file = folder / (stem + ending);
  for (unsigned count = 2; !taken_.insert(full_name(file)).second; ++count)
    file = folder / join({stem, "-", std::to_string(count), ending}, "");
  return file;
}

const fs::path &Plan::scratch() {
  if (const char *folder = std::getenv("TMPDIR"); !scratch_)
    scratch_.emplace(folder && *folder ? folder : "/tmp");
  return scratch_->path();
}

} // namespace cupola
