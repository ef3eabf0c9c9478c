// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "toolkit.h"

#include "process.h"
#include "settings.h"

#include <cstdlib>

namespace cupola {

std::optional<fs::path> nvidia_ptxas() {
  const char *variable = std::getenv("CUPOLA_PTXAS");
  const fs::path link = program_folder().parent_path() / linked_ptxas;
  const fs::path ptxas = variable && *variable  ? variable
                         : fs::is_symlink(link) ? fs::read_symlink(link)
                                                : settings::ptxas;
  if (ptxas == "none")
    return std::nullopt;
  const std::string advice = ": set CUPOLA_PTXAS to the path of NVIDIA's ptxas, or to none";
  if (!fs::is_regular_file(ptxas))
    throw Error("there is no ptxas at " + quote(ptxas.native()) + advice);
  if (fs::exists(fs::canonical(ptxas).parent_path() / "../include/cupola.h"))
    throw Error(quote(ptxas.native()) + " is Cupola's own ptxas" + advice);
  return fs::absolute(ptxas);
}

// CUDA 13's assembler starts at sm_75, and has no sm_101. Drivers still compile PTX for those.
std::optional<fs::path> nvidia_ptxas(const Architecture &architecture) {
  std::optional<fs::path> ptxas = nvidia_ptxas();
  if (!ptxas || (architecture.number >= 75 && architecture.number != 101))
    return ptxas;
  std::string help;
  run({*ptxas, "--help"}, &help);
  return contains(help, quote(architecture.name())) ? ptxas : std::nullopt;
}

std::optional<fs::path> nvidia_nvlink() {
  const std::optional<fs::path> ptxas = nvidia_ptxas();
  if (!ptxas)
    return std::nullopt;
  const fs::path nvlink = fs::canonical(*ptxas).replace_filename("nvlink");
  return fs::exists(nvlink) ? std::optional(nvlink) : std::nullopt;
}

std::optional<fs::path> nvidia_device_runtime() {
  if (const std::optional<fs::path> nvlink = nvidia_nvlink())
    for (const char *folder : {"lib64", "lib", "lib/x86_64-linux-gnu", "lib/aarch64-linux-gnu"}) {
      fs::path archive = nvlink->parent_path().parent_path() / folder / "libcudadevrt.a";
      if (fs::exists(archive))
        return archive;
    }
  return std::nullopt;
}

} // namespace cupola
