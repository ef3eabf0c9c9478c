// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// cupola-toolkit: makes a CUDA path that has libraries such as Thrust and cuBLAS beside Cupola.
#include "common/installation.h"
#include "layout.h"

#include <algorithm>
#include <cstdio>

namespace cupola {
namespace {

constexpr const char *usage = R"(Usage: cupola-toolkit [OPTION]... FOLDER [--with DIR...]
Makes FOLDER a CUDA path with a copy of Cupola and the libraries of each DIR, for
builds that expect them all in one place. A DIR is NVIDIA's toolkit, a conda
environment, the folder nvidia of pip's wheels, or a checkout of CCCL. The output
lists what was found, and the variables to export; a shell can eval it.
  --clang=MAJOR          take the CUDA path of that Clang
  --nvrtc=cupola|nvidia  whose NVRTC; by default NVIDIA's if a DIR has it
)";

std::string list_of(const fs::path &core, const std::vector<Part> &parts) {
  const auto line = [](std::string name, const fs::path &origin) {
    name.resize(std::max<size_t>(name.size(), 17), ' ');
    return "# " + name + " " + shell_words({origin}) + "\n";
  };
  std::string text = line(std::string("Cupola ") + settings::version, core);
  for (const Part &part : parts)
    text += line(part.name, part.origin);
  return text;
}

// Make, PyTorch, CMake and Meson each look at some of these.
std::string exports(const fs::path &folder) {
  std::string text;
  for (const char *name : {"CUDA_HOME", "CUDA_PATH", "CUDAToolkit_ROOT"})
    text.append("export ").append(name).append("=").append(shell_words({folder})).append("\n");
  text += "export CUDACXX=" + shell_words({folder / "bin/nvcc"}) + "\n";
  text += "export PATH=" + shell_words({folder / "bin"}) + ":\"$PATH\"\n";
  return text + "export LD_LIBRARY_PATH=" + shell_words({folder / "lib64"}) +
         "\"${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}\"\n";
}

fs::path existing_folder(const std::string &name) {
  if (std::error_code unreadable; !fs::is_directory(name, unreadable))
    throw Error("there is no folder " + quote(name));
  return fs::canonical(name);
}

// Leaves NVIDIA's among the parts only if it is the one to use.
void choose_nvrtc(const std::string &choice, const fs::path &core, std::vector<Part> &parts) {
  const auto nvidia = std::find_if(parts.begin(), parts.end(), is_nvrtc);
  if (choice == "cupola") {
    if (!fs::exists(core / nvrtc_server))
      throw Error(quote(core.native()) + " has no NVRTC: only the default Clang's path has one, "
                                         "if it was built with the plugin and is installed");
    if (nvidia != parts.end())
      parts.erase(nvidia);
  } else if (choice == "nvidia") {
    if (nvidia == parts.end())
      throw Error("--nvrtc=nvidia needs --with a folder that has NVIDIA's NVRTC");
  } else if (!choice.empty()) {
    throw Error("--nvrtc takes cupola or nvidia, not " + quote(choice));
  }
}

int toolkit_main(const Strings &command_line) {
  std::string major = std::to_string(settings::clang_major);
  std::string nvrtc;
  Strings outputs;
  std::vector<fs::path> sources;
  for (Arguments arguments(command_line); !arguments.done();)
    if (arguments.flag("--help", "-h"))
      return std::fputs(usage, stdout) < 0;
    else if (arguments.flag("--version"))
      return std::puts(settings::version) < 0;
    else if (const auto value = arguments.value("--clang"))
      major = *value;
    else if (const auto choice = arguments.value("--nvrtc"))
      nvrtc = *choice;
    else if (const auto source = arguments.value("--with"))
      sources.push_back(existing_folder(*source));
    else if (!sources.empty() && !outputs.empty())
      sources.push_back(existing_folder(arguments.operand()));
    else
      outputs.push_back(arguments.operand());
  if (outputs.size() != 1 || outputs[0].empty())
    throw Error("name one folder to make, ahead of --with; see --help");

  fs::path folder = fs::weakly_canonical(fs::absolute(outputs[0]));
  if (!folder.has_filename())
    folder = folder.parent_path();
  const fs::path core = cuda_path(find_clang(major));
  std::vector<Part> parts = find_parts(sources, std::stoi(settings::api_version));
  choose_nvrtc(nvrtc, core, parts);
  const std::string text = list_of(core, parts) + exports(folder);
  lay_out(folder, core, parts, text);
  return std::fputs(text.c_str(), stdout) < 0;
}

} // namespace
} // namespace cupola

int main(int argc, char **argv) {
  return cupola::run_main("cupola-toolkit", argc, argv, cupola::toolkit_main);
}
