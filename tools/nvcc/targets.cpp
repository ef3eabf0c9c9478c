// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "targets.h"

#include "common/settings.h"
#include "local_gpus.h"
#include "words.h"

namespace cupola {
namespace {

// Clang takes no family target. Each member's own target has all of the family's features.
void add(Targets &targets, const Architecture &architecture, bool with_ptx) {
  if (architecture.suffix != "f") {
    targets[architecture] |= with_ptx;
    return;
  }
  targets[{architecture.number, "a"}] |= with_ptx;
  for (const auto &gpu : settings::gpus)
    if (gpu.number > architecture.number && gpu.number / 10 == architecture.number / 10)
      targets[{gpu.number, "a"}] |= with_ptx;
}

// Clang has one architecture for each compile, so the code decides it, and not the virtual one.
void add_codes(Targets &targets, const std::string &arch, const Strings &codes, bool virtual_only) {
  const Architecture source = Architecture::parse(arch);
  for (const std::string &code : codes) {
    const bool is_virtual = starts_with(code, "compute_");
    if (!is_virtual && !starts_with(code, "sm_"))
      throw Error("cannot generate " + quote(code) + ": name sm_N or compute_N");
    Architecture target = Architecture::parse(code);
    if (target.number < source.number)
      throw Error("cannot generate " + quote(code) + " from the newer " + quote(arch));
    if (target.suffix.empty())
      target.suffix = source.suffix;
    add(targets, virtual_only ? source : target, is_virtual);
  }
}

void add_gencode(Targets &targets, const std::string &gencode, bool virtual_only) {
  Strings archs, codes, strays;
  Strings *list = &strays;
  for (const std::string &word : split_words(gencode, ",[]"))
    for (std::string item : split(word, ',')) {
      if (starts_with(item, "arch=") || starts_with(item, "code=")) {
        list = item[0] == 'a' ? &archs : &codes;
        item.erase(0, item.find('=') + 1);
      }
      if (!item.empty())
        list->push_back(item);
    }
  if (archs.size() != 1 || codes.empty() || !strays.empty())
    throw Error("-gencode " + quote(gencode) + " is not of the form arch=compute_N,code=sm_N");
  add_codes(targets, archs[0], codes, virtual_only);
}

// A GPU that this Clang does not know gets the PTX of the newest one before it.
void add_native(Targets &targets) {
  const std::vector<unsigned> local = local_gpus();
  for (const unsigned gpu : local) {
    unsigned nearest = gpu;
    for (const unsigned number : known_architectures())
      if (number <= gpu)
        nearest = number;
    add(targets, {nearest, ""}, nearest != gpu);
  }
  if (local.empty()) {
    const Architecture fallback = {default_architecture, ""};
    warn("-arch=native finds no GPU, so this builds for " + fallback.name() + " and its PTX");
    add(targets, fallback, true);
  }
}

void add_all(Targets &targets, bool major_only) {
  unsigned newest = default_architecture;
  for (const unsigned number : known_architectures()) {
    if (number % 10 == 0)
      newest = number;
    if (!major_only || number == newest)
      add(targets, {number, ""}, false);
  }
  add(targets, {newest, ""}, true);
}

} // namespace

Targets TargetOptions::resolve(bool virtual_only) const {
  Targets targets;
  for (const std::string &entry : gencode)
    add_gencode(targets, entry, virtual_only);
  if (!code.empty() && arch.empty())
    throw Error("-code needs -arch=compute_N");
  if (!code.empty())
    add_codes(targets, arch, code, virtual_only);
  else if (arch == "all" || arch == "all-major")
    add_all(targets, arch == "all-major");
  else if (arch == "native")
    add_native(targets);
  else if (!arch.empty())
    add(targets, Architecture::parse(arch), true);
  else if (gencode.empty())
    add(targets, {default_architecture, ""}, true);
  return targets;
}

std::vector<unsigned> known_architectures() {
  std::vector<unsigned> numbers;
  for (const auto &gpu : settings::gpus)
    numbers.push_back(gpu.number);
  return numbers;
}

Strings architecture_flags(const Architecture &architecture) {
  Strings flags = {"--offload-arch=" + architecture.name()};
  for (const auto &gpu : settings::gpus)
    if (gpu.number == architecture.number && gpu.ptx != 0)
      append(flags, {"--no-cuda-version-check", "-Xarch_" + architecture.name(),
                     "--cuda-feature=+ptx" + std::to_string(gpu.ptx)});
  return flags;
}

} // namespace cupola
