// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compile.h"

#include "cmake_probe.h"
#include "common/flags.h"
#include "common/settings.h"
#include "common/toolkit.h"
#include "dependencies.h"

namespace cupola {
namespace {

// nvcc keeps -Xcompiler flags from device code. Clang needs most of them on both sides, so that
// both see the same program; these would change the device's code or its arithmetic.
bool is_for_host_alone(std::string_view flag) {
  for (const std::string_view prefix : {"-O",
                                        "-g",
                                        "-pg",
                                        "-ffast-math",
                                        "-ffinite-math",
                                        "-funsafe-math",
                                        "-ffp-",
                                        "-flto",
                                        "-fsanitize",
                                        "-fstack-",
                                        "-fcf-protection",
                                        "-fprofile",
                                        "--coverage",
                                        "-fcoverage",
                                        "-ftest-coverage",
                                        "-finstrument",
                                        "-ftrapv",
                                        "-fassociative-math",
                                        "-freciprocal-math",
                                        "-fno-signed-zeros",
                                        "-fno-honor-",
                                        "-fapprox-func",
                                        "-fdenormal-fp-math",
                                        "-frounding-math",
                                        "-fno-fast-math",
                                        "-fno-inline",
                                        "-fno-unroll"})
    if (starts_with(flag, prefix))
      return true;
  return false;
}

// /usr/include is searched late whatever -I says, and the C++ library needs it to stay there.
bool holds_toolkit(const fs::path &folder) {
  std::error_code unreadable;
  return fs::exists(folder / "cuda_runtime_api.h", unreadable) &&
         !fs::exists(folder / "cupola.h", unreadable) &&
         !fs::equivalent(folder, "/usr/include", unreadable);
}

// A build names a toolkit's include folder for the sake of cuBLAS or Thrust. It goes behind
// Cupola's, which it would otherwise replace, and brings its CCCL as under NVIDIA's nvcc.
Strings include_flags(const Driver &driver) {
  Strings flags;
  Strings last = {"-isystem", driver.cuda_path / "include"};
  for (const std::string &word : driver.request.source_flags) {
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

// A standard among the host's flags comes later, and so wins.
Strings standard_flags(const Request &request, const std::string &language) {
  return language == "c" ? Strings{} : Strings{"-std=" + request.standard};
}

Strings relocatable_flags(const Request &request) {
  if (nvidia_nvlink())
    return settings::clang_major < 19 ? Strings{"-fgpu-rdc"}
                                      : Strings{"-fgpu-rdc", "--no-offload-new-driver"};
  if (settings::clang_major < 22)
    throw Error("separate compilation needs NVIDIA's nvlink beside the ptxas that CUPOLA_PTXAS "
                "names, or else Clang 22, whose link-time optimisation can serve");
  if (!request.ptxas_flags.empty())
    throw Error("without NVIDIA's nvlink, separate compilation cannot honour " +
                quote(join(request.ptxas_flags, " ")) + ": Clang's link passes nothing to ptxas");
  return {"-fgpu-rdc", "-foffload-lto"};
}

Strings arithmetic_flags(const Request &request) {
  Strings flags;
  if (request.fast_math)
    flags.emplace_back("-fcuda-approx-transcendentals");
  if (request.flush_to_zero.value_or(request.fast_math))
    flags.emplace_back("-fcuda-flush-denormals-to-zero");
  // Level 0 is div.approx, and level 1 is div.full.
  if (!request.precise_division.value_or(!request.fast_math))
    append(flags, {"-mllvm", request.fast_math ? "-nvptx-prec-divf32=0" : "-nvptx-prec-divf32=1"});
  if (!request.precise_root.value_or(!request.fast_math))
    append(flags, {"-mllvm", "-nvptx-prec-sqrtf32=0"});
  if (!request.fuse.value_or(true))
    append(flags, {"-Xarch_device", "-ffp-contract=off"});
  return flags;
}

bool is_unoptimized(const Request &request) {
  return request.device_debug && !request.optimize_debug;
}

// Clang describes optimised device code by its lines alone.
Strings debug_flags(const Request &request) {
  Strings flags = {"-Xarch_device", is_unoptimized(request) ? "-g" : "-O3"};
  if (!is_unoptimized(request) && (request.line_info || request.device_debug))
    append(flags, {"-Xarch_device", "-gline-directives-only"});
  if (request.device_debug)
    flags.emplace_back("-D__CUDACC_DEBUG__");
  return flags;
}

// The host's flags were often written for GCC, whose own warnings must not stop a -Werror build.
Strings cuda_command(const Driver &driver) {
  const Request &request = driver.request;
  Strings command = {settings::clang, "-x", "cuda"};
  append(command, cuda_flags(driver.cuda_path));
  append(command, {"-Wno-unused-command-line-argument", "-Wno-error=unknown-warning-option"});
  append(command, driver.cross_flags());
  append(command, standard_flags(request, "cu"));
  for (const std::string &flag : request.host_flags)
    append(command, is_for_host_alone(flag) ? Strings{"-Xarch_host", flag} : Strings{flag});
  append(command, debug_flags(request));
  append(command, include_flags(driver));
  append(command, arithmetic_flags(request));
  append(command, request.cuda_flags);
  if (request.relocatable)
    append(command, {"-D__CUDACC_RDC__"});
  return command;
}

// `phase` is -S for PTX, or -E.
void compile_device(Driver &driver, const char *phase, const Architecture &architecture,
                    const std::string &source, const std::string &output) {
  Strings command = cuda_command(driver);
  append(command, identity_flags(source));
  append(command, dependency_flags(driver));
  if (driver.request.relocatable)
    command.emplace_back("-fgpu-rdc");
  append(command, architecture_flags(architecture));
  append(command, {"--cuda-device-only", phase, source, "-o", output});
  driver.step(command);
}

void assemble(const Driver &driver, const Architecture &architecture, const std::string &ptx,
              const std::string &output) {
  const Request &request = driver.request;
  Strings command = {driver.cuda_path / "bin/ptxas", "-arch=" + architecture.name()};
  if (is_unoptimized(request))
    append(command, {"-g", "--dont-merge-basicblocks", "--return-at-end"});
  else if (request.line_info || request.device_debug)
    command.emplace_back("-lineinfo");
  if (request.relocatable)
    command.emplace_back("-c");
  append(command, request.ptxas_flags);
  append(command, {ptx, "-o", output});
  driver.step(command);
}

// The file that holds the source's PTX, which may be the source itself.
std::string ptx_of(Driver &driver, const Architecture &architecture, const std::string &source) {
  if (language_of(driver.request, source) == "ptx")
    return source;
  std::string ptx = driver.temporary(".ptx");
  compile_device(driver, "-S", architecture, source, ptx);
  return ptx;
}

void compile_fatbin(Driver &driver, const std::string &source, const std::string &output) {
  Strings command = {driver.cuda_path / "bin/fatbinary", "--create", output};
  for (const auto &[architecture, with_ptx] : driver.request.targets) {
    const std::string ptx = ptx_of(driver, architecture, source);
    const std::string cubin = driver.temporary(".cubin");
    assemble(driver, architecture, ptx, cubin);
    const std::string image = "--image=profile=" + architecture.name() + ",file=";
    command.push_back(image + cubin);
    if (with_ptx)
      command.push_back(image + ptx);
  }
  driver.step(command);
}

const Architecture &only_architecture(const Request &request) {
  if (request.targets.size() > 1)
    throw Error("-ptx and -cubin take one architecture, and no family; -fatbin takes several");
  return request.targets.begin()->first;
}

void compile_cubin(Driver &driver, const std::string &source, const std::string &output) {
  const Architecture &architecture = only_architecture(driver.request);
  if (!nvidia_ptxas(architecture))
    throw Error("-cubin needs NVIDIA's ptxas, and one that has " + architecture.name() +
                ": name it in CUPOLA_PTXAS, or use -ptx or -fatbin");
  assemble(driver, architecture, ptx_of(driver, architecture, source), output);
}

// The PTX and the cubins, under nvcc's names. Clang keeps its own only by way of preprocessed text.
void keep_device_code(Driver &driver, const std::string &source) {
  const Request &request = driver.request;
  const std::string stem = request.keep_folder / fs::path(source).stem();
  for (const auto &target : request.targets) {
    const Architecture &architecture = target.first;
    const std::string id = std::to_string(architecture.number) + architecture.suffix;
    const std::string ptx =
        request.targets.size() > 1 ? join({stem, "compute_" + id, "ptx"}, ".") : stem + ".ptx";
    compile_device(driver, "-S", architecture, source, ptx);
    if (nvidia_ptxas(architecture))
      assemble(driver, architecture, ptx, join({stem, architecture.name(), "cubin"}, "."));
  }
}

void compile_cuda_object(Driver &driver, const std::string &source, const std::string &output) {
  const Request &request = driver.request;
  Strings command = cuda_command(driver);
  for (const std::string &flag : request.ptxas_flags)
    append(command, {"-Xcuda-ptxas", flag});
  command.emplace_back("--no-cuda-include-ptx=all");
  for (const auto &[architecture, with_ptx] : request.targets) {
    append(command, architecture_flags(architecture));
    if (with_ptx)
      command.push_back("--cuda-include-ptx=" + architecture.name());
  }
  if (request.relocatable)
    append(command, relocatable_flags(request));
  append(command, identity_flags(source));
  append(command, dependency_flags(driver, request.targets));
  append(command, {"-c", source, "-o", output});
  driver.step(command);
}

void list_cuda_dependencies(Driver &driver, const std::string &source) {
  const Targets &targets = driver.request.targets;
  Strings command = cuda_command(driver);
  append(command, dependency_flags(driver));
  for (const auto &target : targets)
    append(command, architecture_flags(target.first));
  append(command, {"--cuda-host-only", "-E", source, "-o", "-"});
  driver.step(command);
  for (const auto &target : targets)
    compile_device(driver, "-E", target.first, source, "-");
}

void compile_host(Driver &driver, Goal goal, const std::string &language, const std::string &source,
                  const std::string &output) {
  Strings command = {driver.host_compiler(), "-x", language};
  if (driver.request.host_compiler.empty()) {
    append(command, host_flags());
    append(command, {"-Wno-unused-command-line-argument", "-Wno-error=unknown-warning-option"});
  }
  append(command, standard_flags(driver.request, language));
  append(command, driver.request.host_flags);
  append(command, include_flags(driver));
  append(command, dependency_flags(driver));
  append(command, {goal == Goal::object ? "-c" : "-E", source, "-o", output});
  driver.step(command);
}

void require_language(Goal goal, const std::string &language, const std::string &source) {
  const bool assembles = goal == Goal::cubin || goal == Goal::fatbin;
  if (language == "ptx" && !assembles)
    throw Error(quote(source) + " is PTX, which only -cubin and -fatbin take");
  if (language != "ptx" && language != "cu" && (assembles || goal == Goal::ptx))
    throw Error(quote(source) + " is not a CUDA source: pass -x cu");
}

} // namespace

std::string language_of(const Request &request, const fs::path &input) {
  const std::string extension = input.extension();
  const std::string name = input.filename();
  const size_t version = name.find(".so.");
  if (extension == ".o" || extension == ".obj" || extension == ".a" || extension == ".so" ||
      (version != std::string::npos && is_number(name.substr(version + 4, 1))))
    return "";
  if (!request.language.empty())
    return request.language;
  if (extension == ".cu" || extension == ".c" || extension == ".ptx")
    return extension.substr(1);
  if (extension == ".cc" || extension == ".cpp" || extension == ".cxx")
    return "c++";
  throw Error("cannot tell the language of " + quote(input.native()) + ": pass -x");
}

void compile(Driver &driver, Goal goal, const std::string &input, const std::string &output) {
  const std::string language = language_of(driver.request, input);
  require_language(goal, language, input);
  // Each side of a CUDA compile reads the source anew.
  const std::string source = input == "-" ? driver.temporary("-stdin") : input;
  if (input == "-" && !driver.request.dry_run)
    write_file(source, driver.standard_input);

  if (goal == Goal::fatbin)
    compile_fatbin(driver, source, output);
  else if (goal == Goal::cubin)
    compile_cubin(driver, source, output);
  else if (language != "cu")
    compile_host(driver, goal, language, source, output);
  else if (goal == Goal::ptx)
    compile_device(driver, "-S", only_architecture(driver.request), source, output);
  else if (goal == Goal::preprocess)
    compile_device(driver, "-E", driver.request.targets.begin()->first, source, output);
  else if (goal == Goal::dependencies)
    list_cuda_dependencies(driver, source);
  else
    compile_cuda_object(driver, source, output);

  if (driver.request.keep && language == "cu" && goal > Goal::ptx)
    keep_device_code(driver, source);
}

} // namespace cupola
