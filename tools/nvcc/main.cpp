// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// nvcc: reads nvcc's command line into a request, plans jobs for it, and runs them.
#include "cmake_probe.h"
#include "common/process.h"
#include "execute.h"
#include "goals.h"
#include "steps.h"
#include "survey.h"
#include "translate/commands.h"
#include "translate/host_flags.h"
#include "translate/words.h"

#include <cstdio>

namespace cupola {
namespace {

constexpr const char *usage = R"(Usage: nvcc [OPTION]... FILE...
Cupola's nvcc. It turns nvcc's everyday options into Clang's, and refuses by name
any that it cannot honour. -dryrun shows the commands; cupola-nvcc(1) lists the options.
)";

// Makefiles search the help for the architectures.
void print_help() {
  std::printf("%s\n--gpu-architecture (-arch) and --gpu-code (-code) take:\n", usage);
  for (const settings::Gpu &gpu : settings::gpus)
    std::printf("  'compute_%1$u','sm_%1$u'\n", gpu.number);
}

// CMake looks for the name in the second line. Scripts look for the release in the fourth of five
// lines, and Meson after the last V. Torch's package for CMake wants __CUDACC_VER_BUILD__ there.
void print_version() {
  std::printf("nvcc from Cupola %1$s. This is not NVIDIA's compiler.\n"
              "It takes the options of \"nvcc: NVIDIA (R) Cuda compiler driver\",\n"
              "and has Clang %2$d do the work.\n"
              "Cuda compilation tools, release %3$s, V%3$s.999\n"
              "Build cupola_%1$s\n",
              settings::version, settings::clang_major, settings::api_version);
}

Request read_request(const Strings &command_line) {
  Strings words = {"-ccbin", variable("NVCC_CCBIN")};
  append(words, split_words(variable("NVCC_PREPEND_FLAGS"), white_space));
  append(words, command_line);
  append(words, split_words(variable("NVCC_APPEND_FLAGS"), white_space));
  return parse_request(words, read_text);
}

// Such a question comes with a file that need not exist.
int ask_host_compiler(const Request &request) {
  Strings command = {request.host_compiler.empty() ? settings::clang : host_compiler(request, {})};
  append(command, request.host_flags);
  return run(command);
}

int build(const Request &request) {
  if (asks_host_compiler(request) && !request.dry_run)
    return ask_host_compiler(request);
  check_files(request);
  const Toolchain toolchain = survey(request);
  Plan plan(request, toolchain);
  add_jobs(plan);
  return execute(plan);
}

int nvcc_main(const Strings &command_line) {
  if (!command_line.empty() && command_line[0] == "--step") {
    run_step(Arguments({command_line.begin() + 1, command_line.end()}));
    return 0;
  }
  const Request request = read_request(command_line);
  const Goal goal = request.goal;
  if (request.verbose)
    print_layout(program_folder().parent_path());
  if (goal == Goal::help)
    print_help();
  else if (goal == Goal::version)
    print_version();
  else if (goal == Goal::list_real || goal == Goal::list_virtual)
    for (const settings::Gpu &gpu : settings::gpus)
      std::printf("%s_%u\n", goal == Goal::list_real ? "sm" : "compute", gpu.number);
  else
    return build(request);
  return 0;
}

} // namespace
} // namespace cupola

int main(int argc, char **argv) { return cupola::run_main("nvcc", argc, argv, cupola::nvcc_main); }
