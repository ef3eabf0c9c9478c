// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// nvlink: hands over to NVIDIA's device linker, or leaves the link to the driver.
#include "bridges.h"
#include "common/objects.h"
#include "common/process.h"
#include "common/ptx.h"
#include "common/settings.h"
#include "common/toolkit.h"
#include "registrations.h"
#include "symbols.h"

#include <algorithm>
#include <cstdio>

namespace cupola {
namespace {

constexpr const char *usage = R"(Usage: nvlink [OPTION]... FILE...
Cupola's nvlink. It runs the nvlink beside the ptxas that CUPOLA_PTXAS names. Without
one, it checks the objects' device code and lists it for the driver to link at load.
)";

struct Request {
  Strings inputs;
  std::string output;
  std::string registrations;
  Architecture architecture;
  bool is_virtual = false;
  Strings unknown; // the options that only NVIDIA's nvlink has
};

bool skip_idle_option(Arguments &arguments) {
  return arguments.value("--library-path", "-L") || arguments.flag("--debug", "-g") ||
         arguments.flag("--verbose", "-v") || arguments.flag("--disable-warnings", "-w") ||
         arguments.flag("--warning-as-error", "-Werror") || arguments.flag("-m64") ||
         arguments.flag("--suppress-stack-size-warning", "-suppress-stack-size-warning") ||
         arguments.flag("--suppress-arch-warning", "-suppress-arch-warning");
}

Request parse(Arguments arguments) {
  Request request;
  while (!arguments.done())
    if (const auto file = arguments.value("--output-file", "-o")) {
      request.output = *file;
    } else if (const auto list = arguments.value("--register-link-binaries")) {
      request.registrations = *list;
    } else if (const auto name = arguments.value("--arch", "-arch")) {
      request.architecture = Architecture::parse(*name);
      request.is_virtual = starts_with(*name, "compute_");
    } else if (!skip_idle_option(arguments)) {
      const bool is_option = starts_with(arguments.peek(), "-");
      (is_option ? request.unknown : request.inputs).push_back(arguments.take());
    }
  return request;
}

bool may_launch_kernels(const Module &module) {
  return std::any_of(module.entries.begin(), module.entries.end(), [](const Entry &entry) {
    return !entry.code || contains(*entry.code, "__cudaCDP");
  });
}

// With the device runtime only if it may be needed, as it is large.
std::vector<Module> modules_of(const Strings &files) {
  std::vector<Module> modules = read_modules(files);
  if (const std::optional<fs::path> runtime = nvidia_device_runtime();
      runtime && std::any_of(modules.begin(), modules.end(), may_launch_kernels))
    for (Module &module : read_modules({*runtime}))
      modules.push_back(std::move(module));
  return modules;
}

int hand_over(const fs::path &nvlink, const Request &request, const Strings &arguments) {
  std::string code;
  if (!request.registrations.empty()) {
    // The others are the values of options that we do not know.
    Strings files;
    std::copy_if(request.inputs.begin(), request.inputs.end(), std::back_inserter(files),
                 [](const std::string &word) { return fs::is_regular_file(word); });
    code = code_for_other_gpus(modules_of(files), request.architecture.number);
  }
  Strings command = {nvlink};
  append(command, arguments);
  // Cupola's own libcudadevrt.a is empty.
  if (const std::optional<fs::path> runtime = nvidia_device_runtime())
    command.push_back(*runtime);
  const int status = run(command);
  if (status == 0 && !code.empty())
    write_file(request.registrations, read_file(request.registrations) + code);
  return status;
}

// A build that names an output goes on to pack it, so it gets PTX with nothing in it.
void leave_to_driver(const Request &request) {
  const std::vector<Module> modules = modules_of(request.inputs);
  check_symbols(modules, request.architecture.number);
  if (!request.output.empty())
    write_file(request.output, ".version 7.0\n.target sm_50\n.address_size 64\n");
  if (!request.registrations.empty())
    write_file(request.registrations, unlinked_registrations(modules));
}

// Clang's link-time optimisation has made one module of all.
void pass_through(const Request &request, const std::string &text) {
  if (request.inputs.size() > 1)
    throw Error("linking PTX files needs NVIDIA's nvlink beside the ptxas that CUPOLA_PTXAS names; "
                "or compile with Cupola's nvcc, or with Clang 22's -foffload-lto");
  require_definitions(parse_ptx(text, request.inputs[0]), "no linked file defines it");
  write_file(request.output.empty() ? "a.out" : request.output, text);
}

bool is_for_host(std::string_view bytes) {
  return starts_with(bytes, "!<") ||
         (starts_with(bytes, ELFMAG) && record_of<Elf64_Ehdr>(bytes).e_machine != EM_CUDA);
}

int nvlink_main(const Strings &arguments) {
  if (arguments == Strings{"--help"} || arguments == Strings{"-h"})
    return std::fputs(usage, stdout) < 0;
  Request request = parse(Arguments(arguments));
  const Bridges bridges(request.inputs, request.architecture, request.is_virtual);
  request.inputs = bridges.applied_to(request.inputs);
  if (const std::optional<fs::path> nvlink = nvidia_nvlink();
      nvlink && !request.is_virtual &&
      (request.architecture.number == 0 || nvidia_ptxas(request.architecture)))
    return hand_over(*nvlink, request, bridges.applied_to(arguments));
  if (arguments == Strings{"--version"} || arguments == Strings{"-V"})
    return std::printf("nvlink from Cupola, passing PTX through, V%s\n", settings::version) < 0;
  if (!request.unknown.empty())
    throw Error(quote(request.unknown[0]) + " needs NVIDIA's nvlink, and a code such as sm_90");
  if (request.inputs.empty() && request.registrations.empty())
    throw Error("no input file");
  if (!request.registrations.empty() || is_for_host(MappedFile(request.inputs[0]).bytes()))
    leave_to_driver(request);
  else
    pass_through(request, read_file(request.inputs[0]));
  return 0;
}

} // namespace
} // namespace cupola

int main(int argc, char **argv) {
  return cupola::run_main("nvlink", argc, argv, cupola::nvlink_main);
}
