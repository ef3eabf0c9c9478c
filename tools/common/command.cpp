// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The part of program.h that only a command has: its name and its messages.
#include "program.h"

#include <cstdio>

namespace cupola {
namespace {

std::string program_name;

} // namespace

int run_main(std::string_view name, int argc, char **argv, int (*body)(const Strings &)) {
  program_name = name;
  try {
    const int status = body(Strings(argv + 1, argv + argc));
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
      throw Error("cannot write the standard output");
    return status;
  } catch (const std::exception &error) {
    std::fprintf(stderr, "%s: error: %s\n", program_name.c_str(), error.what());
  }
  return 1;
}

void warn(const std::string &text) {
  std::fprintf(stderr, "%s: warning: %s\n", program_name.c_str(), text.c_str());
}

} // namespace cupola
