// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "survey.h"

#include "common/process.h"
#include "compile.h"
#include "local_gpus.h"
#include "translate/commands.h"
#include "translate/host_flags.h"

#include <algorithm>

#include <sys/utsname.h>

namespace cupola {
namespace {

// A cross compiler is named after its target, as in aarch64-linux-gnu-g++.
Strings cross_flags(const Request &request) {
  const std::string name = fs::path(request.host_compiler).filename();
  const std::string machine = name.substr(0, name.find('-'));
  utsname here{};
  uname(&here);
  if (!contains(name, "-linux-") || machine == here.machine)
    return {};
  return {"--target=" + machine + "-linux-gnu"};
}

// With -v, a compiler lists the folders that it searches, each after one space.
Strings library_flags(const std::string &compiler) {
  constexpr std::string_view c_headers = "/usr/include";
  Strings flags;
  for (const std::string &line :
       split(messages_of({compiler, "-xc++", "-E", "-v", "/dev/null"}), '\n')) {
    std::error_code unreadable;
    if (!starts_with(line, " /") || !fs::is_directory(line.substr(1), unreadable))
      continue;
    const std::string folder = fs::canonical(line.substr(1));
    if (contains(folder, "/c++/") || ends_with(folder, "/c++"))
      append(flags, {"-stdlib++-isystem", folder});
    else if (ends_with(folder, c_headers) && folder != c_headers && fs::exists(folder + "/stdio.h"))
      flags.push_back("--sysroot=" + folder.substr(0, folder.size() - c_headers.size()));
  }
  return flags;
}

// Clang's driver names each flag that it does not have, as the first thing quoted in a message.
std::set<std::string> foreign_flags(const Strings &doubtful, const Toolchain &toolchain) {
  Strings command = {toolchain.clang.program, "-###", "-xc++", "-c", "/dev/null"};
  append(command, toolchain.system_flags);
  append(command, doubtful);
  std::set<std::string> foreign;
  for (const std::string &line : split(messages_of(command), '\n'))
    if (const Strings parts = split(line, '\'');
        parts.size() > 2 &&
        (contains(line, "unknown argument") || contains(line, "unsupported option") ||
         contains(line, "not supported")))
      foreign.insert(parts[1]);
  return foreign;
}

bool has_cuda_source(const Request &request) {
  return std::any_of(request.inputs.begin(), request.inputs.end(),
                     [&](const std::string &input) { return language_of(request, input) == "cu"; });
}

} // namespace

Toolchain survey(const Request &request) {
  Toolchain toolchain;
  toolchain.cuda_path = program_folder().parent_path();
  toolchain.clang = settings::own;
  toolchain.system_flags = cross_flags(request);
  if (!request.host_compiler.empty() && !chooses_system(request) && has_cuda_source(request))
    try {
      append(toolchain.system_flags, library_flags(host_compiler(request, toolchain)));
    } catch (const Error &error) {
      warn(std::string(error.what()) + ", so Clang chooses the C++ library");
    }
  if (const Strings doubtful = doubtful_flags(request); !doubtful.empty())
    toolchain.foreign_flags = foreign_flags(doubtful, toolchain);
  if (request.targets.arch == "native") {
    toolchain.local_gpus = local_gpus();
    if (toolchain.local_gpus.empty())
      warn("-arch=native finds no GPU, so this builds for sm_" +
           std::to_string(default_architecture) + " and its PTX");
  }
  return toolchain;
}

} // namespace cupola
