// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// ptxas: hands over to NVIDIA's assembler, or passes the PTX through.
#include "common/ptx_repair.h"
#include "common/settings.h"
#include "common/toolkit.h"
#include "hand_over.h"
#include "pass_through.h"

#include <cstdio>

namespace cupola {
namespace {

constexpr const char *usage =
    R"(Usage: ptxas [--gpu-name sm_N] [--output-file FILE] [OPTION]... FILE.ptx
       ptxas --repair FILE.ptx -o FILE
Cupola's ptxas. It repairs what an assembler would misread in Clang's PTX, and
runs the one that CUPOLA_PTXAS names, with the same arguments. With
CUPOLA_PTXAS=none it checks the PTX and writes it to the output, and the driver
compiles it at load. --repair only writes the repaired PTX. The input may be up
to 2 GiB.
)";

std::optional<fs::path> assembler_for(Arguments arguments) {
  for (; !arguments.done(); arguments.take())
    if (const auto name = arguments.value("--gpu-name", "-arch"))
      return nvidia_ptxas(Architecture::parse(*name));
  return nvidia_ptxas();
}

void write_repaired(Arguments arguments) {
  Strings inputs;
  std::string output;
  while (!arguments.done())
    if (const auto file = arguments.value("--output-file", "-o"))
      output = *file;
    else
      inputs.push_back(arguments.operand());
  if (inputs.size() != 1 || output.empty())
    throw Error("--repair takes one input file, and -o with the output file");
  write_file(output == "-" ? "/dev/stdout" : output, repair_ptx(read_text(inputs[0])));
}

int ptxas_main(const Strings &arguments) {
  const std::string only = arguments.size() == 1 ? arguments[0] : "";
  if (only == "--help" || only == "-h") {
    std::fputs(usage, stdout);
    return 0;
  }
  if (!arguments.empty() && arguments[0] == "--repair") {
    write_repaired(Arguments(Strings(arguments.begin() + 1, arguments.end())));
    return 0;
  }
  if (const std::optional<fs::path> ptxas = assembler_for(Arguments(arguments)))
    return hand_ptx_over(*ptxas, arguments);
  if (only == "--version" || only == "-V")
    std::printf("ptxas from Cupola %s, passing PTX through\n", settings::version);
  else
    pass_ptx_through(arguments);
  return 0;
}

} // namespace
} // namespace cupola

int main(int argc, char **argv) {
  return cupola::run_main("ptxas", argc, argv, cupola::ptxas_main);
}
