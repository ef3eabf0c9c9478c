// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// cupola-config: prints where Cupola is, and the flags that use it.
#include "common/flags.h"
#include "common/installation.h"

#include <cstdio>

namespace cupola {
namespace {

constexpr const char *usage = R"(Usage: cupola-config [--clang=MAJOR] QUERY...
  --cuda-path      the CUDA path, as it is
  --cflags         flags for a CUDA source, with all of Cupola
  --preinclude     the same, by -include cupola.h
  --host-cflags    flags for a C or C++ source that includes CUDA's headers
  --libs           flags that link the shared runtime
  --static-libs    flags that link the static runtime
  --version        Cupola's version
  --clang=MAJOR    answer for that Clang, and not for the default one
Flags are escaped for a shell or a Makefile.
)";

std::string answer(const std::string &query, const settings::Clang &clang) {
  std::string path = cuda_path(clang);
  const std::string include = path + "/include";
  const std::string libraries = path + "/lib64";
  const Strings flags = in_path(clang.route_flags, path);
  if (query == "--cuda-path")
    return path;
  if (query == "--version")
    return settings::version;
  if (query == "--cflags")
    return shell_words(flags);
  // The path still gives the launch sequence, ptxas, fatbinary and the PTX level, which Clang 14
  // would lower under -nocudalib.
  if (query == "--preinclude")
    return shell_words({"-nocudainc", "-include", include + "/cupola.h"}) + " " +
           shell_words(flags);
  if (query == "--host-cflags")
    return shell_words({"-isystem", include});
  // -Wl would split the path at a comma.
  if (query == "--libs")
    return shell_words({"-L" + libraries, "-Xlinker", "-rpath=" + libraries, "-lcudart"});
  if (query == "--static-libs")
    return shell_words({"-L" + libraries, "-lcudart_static", "-ldl", "-pthread"});
  throw Error("unknown query " + quote(query) + "; see --help");
}

int config_main(const Strings &command_line) {
  std::string major = std::to_string(settings::clang_major);
  Strings queries;
  for (Arguments arguments(command_line); !arguments.done();)
    if (arguments.flag("--help", "-h"))
      return std::fputs(usage, stdout) < 0;
    else if (const auto value = arguments.value("--clang"))
      major = *value;
    else
      queries.push_back(arguments.take());
  if (queries.empty())
    throw Error("no query; see --help");

  const settings::Clang &clang = find_clang(major);
  Strings answers;
  for (const std::string &query : queries)
    answers.push_back(answer(query, clang));
  return std::puts(join(answers, " ").c_str()) < 0;
}

} // namespace
} // namespace cupola

int main(int argc, char **argv) {
  return cupola::run_main("cupola-config", argc, argv, cupola::config_main);
}
