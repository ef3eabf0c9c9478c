// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "commands.h"

#include "common/flags.h"
#include "host_flags.h"

namespace cupola {
namespace {

// /usr/include is searched late whatever -I says, and the C++ library needs it to stay there.
bool holds_toolkit(const fs::path &folder) {
  std::error_code unreadable;
  return fs::exists(folder / "cuda_runtime_api.h", unreadable) &&
         !fs::exists(folder / "cupola.h", unreadable) &&
         !fs::equivalent(folder, "/usr/include", unreadable);
}

// A build names a toolkit's include folder for the sake of cuBLAS or Thrust. It goes behind
// Cupola's, which it would otherwise replace, and brings its CCCL as under NVIDIA's nvcc.
Strings include_flags(const Request &request, const Toolchain &toolchain) {
  Strings flags;
  Strings last = {"-isystem", toolchain.cuda_path / "include"};
  for (const std::string &word : request.source_flags) {
    const bool after_isystem = !flags.empty() && flags.back() == "-isystem";
    const fs::path folder = starts_with(word, "-I") ? word.substr(2) : word;
    if (!(after_isystem || starts_with(word, "-I")) || !holds_toolkit(folder)) {
      flags.push_back(word);
      continue;
    }
    if (after_isystem)
      flags.pop_back();
    append(last, {"-isystem", folder});
    if (fs::is_directory(folder / "cccl"))
      append(last, {"-isystem", folder / "cccl"});
  }
  append(flags, last);
  return flags;
}

// Some headers include omp.h whether or not OpenMP is on.
Strings clang_include_flags(const Request &request, const Toolchain &toolchain) {
  Strings flags = include_flags(request, toolchain);
  if (openmp_of(request) != OpenMp::unfitted)
    append(flags, {"-isystem", toolchain.cuda_path / "bin/crt/openmp/include"});
  return flags;
}

// -restrict only allows more, so it needs no plugin.
Strings plugin_flags(const Request &request, const Toolchain &toolchain) {
  if (!toolchain.can("plugin")) {
    const char *wanted = request.template_stubs == true ? "-static-global-template-stub=true"
                         : request.local_kernels == true
                             ? "-device-entity-has-hidden-visibility=true"
                         : !request.plugin_words.empty() ? "-Xcupola"
                                                         : nullptr;
    if (wanted)
      throw Error(std::string(wanted) + " needs Cupola's plugin, which this CUDA path lacks: use "
                                        "one for Clang 19, or 22 or newer");
    return {};
  }
  Strings words = request.plugin_words;
  if (request.template_stubs == false)
    words.emplace_back("no-template-stubs");
  if (request.local_kernels == false)
    words.emplace_back("no-local-kernels");
  if (request.restrict_pointers)
    words.emplace_back("restrict");
  // Linked files may each have a static variable of one name.
  if (request.goal >= Goal::ptx && request.goal <= Goal::fatbin && !request.relocatable)
    words.emplace_back("static-names");
  for (std::string &word : words)
    word.insert(0, "-fplugin-arg-cupola-");
  return words;
}

// Clang 22 defines the macro too, but from the one architecture that it is given.
Strings architecture_list_flags(const Targets &targets) {
  Strings numbers;
  for (const auto &target : targets)
    if (std::string number = std::to_string(target.first.number * 10);
        numbers.empty() || numbers.back() != number)
      numbers.push_back(std::move(number));
  return {"-U__CUDA_ARCH_LIST__", "-D__CUDA_ARCH_LIST__=" + join(numbers, ",")};
}

Strings architecture_flags(Pass pass, const Toolchain &toolchain, Architecture architecture) {
  Strings flags;
  if (architecture.suffix == "f") {
    architecture.suffix = "a";
    flags.push_back("-D__CUPOLA_FAMILY=" + std::to_string(architecture.number * 10));
  }
  flags.push_back("--offload-arch=" + architecture.name());
  for (const settings::Gpu &gpu : toolchain.clang.gpus)
    if (gpu.number == architecture.number && gpu.ptx != 0) {
      flags.emplace_back("--no-cuda-version-check");
      if (pass == Pass::device)
        flags.push_back("--cuda-feature=+ptx" + std::to_string(gpu.ptx));
    }
  return flags;
}

// The math headers follow the two macros where -use_fast_math alone would mislead them.
Strings arithmetic_flags(const Request &request) {
  const bool fast = request.fast_math;
  const bool precise_division = request.precise_division.value_or(!fast);
  const bool precise_root = request.precise_root.value_or(!fast);
  Strings flags;
  if (fast)
    flags.emplace_back("-fcuda-approx-transcendentals");
  if (request.flush_to_zero.value_or(fast))
    flags.emplace_back("-fcuda-flush-denormals-to-zero");
  // Level 0 is div.approx, and level 1 is div.full.
  if (!precise_division)
    append(flags, {"-mllvm", fast ? "-nvptx-prec-divf32=0" : "-nvptx-prec-divf32=1"});
  else if (fast)
    flags.emplace_back("-D__CUPOLA_PRECISE_DIVISION");
  if (!precise_root)
    append(flags, {"-mllvm", "-nvptx-prec-sqrtf32=0"});
  if (precise_root == fast)
    flags.push_back("-D__CUPOLA_PRECISE_ROOT=" + std::to_string(int{precise_root}));
  if (request.fuse == false)
    flags.emplace_back("-ffp-contract=off");
  return flags;
}

bool is_unoptimized(const Request &request) {
  return request.device_debug && !request.optimize_debug;
}

// Clang describes optimised device code by its lines alone.
Strings optimizer_flags(const Request &request) {
  if (is_unoptimized(request))
    return {"-O0", "-g"};
  if (request.line_info || request.device_debug)
    return {"-O3", "-gline-directives-only"};
  return {"-O3"};
}

// A standard among the host's flags comes later than the request's, and so wins.
Strings cuda_command(Pass pass, const Request &request, const Toolchain &toolchain,
                     const Targets &targets) {
  Strings command = {toolchain.clang.program, "-x", "cuda",
                     pass == Pass::device ? "--cuda-device-only" : "--cuda-host-only"};
  append(command, in_path(toolchain.clang.flags, toolchain.cuda_path));
  append(command, plugin_flags(request, toolchain));
  append(command, toolchain.system_flags);
  command.push_back("-std=" + request.standard);
  append(command, host_flags_for(pass, request, toolchain));
  append(command, architecture_list_flags(targets));
  append(command, clang_include_flags(request, toolchain));
  append(command, request.cuda_flags);
  if (request.device_debug)
    command.emplace_back("-D__CUDACC_DEBUG__");
  if (request.relocatable)
    append(command, {"-fgpu-rdc", "-D__CUDACC_RDC__"});
  // The newer driver has a format of its own for relocatable code, which nvlink does not read.
  if (toolchain.can("new-driver"))
    command.emplace_back("--no-offload-new-driver");
  return command;
}

} // namespace

Strings device_command(const Request &request, const Toolchain &toolchain, const Targets &targets,
                       const Architecture &architecture) {
  Strings command = cuda_command(Pass::device, request, toolchain, targets);
  append(command, optimizer_flags(request));
  append(command, arithmetic_flags(request));
  append(command, request.device_flags);
  if (targets.at(architecture).is_implied)
    command.emplace_back("-w");
  append(command, architecture_flags(Pass::device, toolchain, architecture));
  return command;
}

Strings host_command(const Request &request, const Toolchain &toolchain, const Targets &targets) {
  Strings command = cuda_command(Pass::host, request, toolchain, targets);
  append(command, architecture_flags(Pass::host, toolchain, {targets.rbegin()->first.number, ""}));
  return command;
}

Strings plain_command(const Request &request, const Toolchain &toolchain,
                      const std::string &language) {
  Strings command = {host_compiler(request, toolchain), "-x", language};
  if (starts_with(language, "c++"))
    command.push_back("-std=" + request.standard);
  if (request.host_compiler.empty()) {
    append(command, toolchain.clang.host_flags);
    append(command, host_flags_for(Pass::plain, request, toolchain));
    append(command, clang_include_flags(request, toolchain));
  } else {
    if (request.warnings_are_errors)
      command.emplace_back("-Werror");
    append(command, request.host_flags);
    append(command, include_flags(request, toolchain));
  }
  return command;
}

// Only a C++ driver links the C++ library, so gcc stands for g++ and clang for clang++.
std::string host_compiler(const Request &request, const Toolchain &toolchain) {
  fs::path compiler = request.host_compiler;
  if (compiler.empty())
    return toolchain.clang.program;
  if (fs::is_directory(compiler))
    return compiler / "g++";
  Strings parts = split(compiler.filename().native(), '-');
  for (std::string &part : parts)
    part = part == "gcc" ? "g++" : part == "cc" ? "c++" : part == "clang" ? "clang++" : part;
  return compiler.replace_filename(join(parts, "-"));
}

Strings assembler_flags(const Request &request) {
  Strings flags;
  if (is_unoptimized(request))
    flags = {"-g", "--dont-merge-basicblocks", "--return-at-end"};
  else if (request.line_info || request.device_debug)
    flags = {"-lineinfo"};
  if (request.relocatable)
    flags.emplace_back("--compile-only");
  if (request.fuse == false)
    flags.emplace_back("--fmad=false");
  append(flags, request.ptxas_flags);
  return flags;
}

} // namespace cupola
