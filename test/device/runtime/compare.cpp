// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Runs the same calls, good and bad, on two runtimes and compares what they did, line by line.
//
// One runtime is the one that the program finds; CUPOLA_OTHER_RUNTIME is the folder of the other.
// With a scenario's name as its argument, the program prints that transcript.
#include "transcript.h"

#include "check.h"
#include "rerun.h"

#include <algorithm>
#include <dlfcn.h>
#include <fstream>
#include <iterator>
#include <string>

namespace {

std::vector<std::string> transcript(test::Rerun &run) {
  std::vector<std::string> lines;
  const bool succeeded = run.finish(lines);
  CHECK(succeeded, "the scenario died after %s", lines.empty() ? "nothing" : lines.back().c_str());
  return lines;
}

constexpr const char *which_library = "--library";

int print_library() {
  Dl_info found{};
  if (!dladdr(dlsym(RTLD_DEFAULT, "cudaMalloc"), &found))
    return EXIT_FAILURE;
  std::fputs(found.dli_fname, stdout);
  return EXIT_SUCCESS;
}

// The bytes of the libcudart that a scenario gets with `folder` searched first.
std::string library_in_use(const char *folder) {
  test::Rerun run(which_library, folder);
  const auto lines = transcript(run);
  const std::string path = lines.empty() ? "" : lines.front();
  std::printf("%s runtime: %s\n", folder ? "other" : "this", path.c_str());
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

} // namespace

int main(int argc, char **argv) {
  std::setvbuf(stdout, nullptr, _IOLBF, 0);
  if (argc > 1) {
    if (std::strcmp(argv[1], which_library) == 0)
      return print_library();
    for (const Scenario &scenario : scenarios())
      if (std::strcmp(scenario.name, argv[1]) == 0) {
        scenario.run();
        return EXIT_SUCCESS;
      }
    std::fprintf(stderr, "no scenario is named %s\n", argv[1]);
    return EXIT_FAILURE;
  }

  const char *other = std::getenv("CUPOLA_OTHER_RUNTIME");
  if (!other)
    return test::unsupported;
  const std::string this_library = library_in_use(nullptr);
  const std::string other_library = library_in_use(other);
  CHECK(!this_library.empty() && !other_library.empty() && this_library != other_library,
        "the comparison needs two different libraries");
  if (test::failures > 0)
    return test::finish();
  for (const Scenario &scenario : scenarios()) {
    test::Rerun here(scenario.name, nullptr);
    test::Rerun there(scenario.name, other);
    const auto ours = transcript(here);
    const auto theirs = transcript(there);
    CHECK(ours.size() == theirs.size(), "%s: %zu lines and %zu", scenario.name, ours.size(),
          theirs.size());
    for (size_t i = 0; i < std::min(ours.size(), theirs.size()); ++i)
      CHECK(ours[i] == theirs[i], "%s, line %zu\n  this:  %s  other: %s", scenario.name, i + 1,
            ours[i].c_str(), theirs[i].c_str());
  }
  return test::finish();
}
