// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "targets.h"

#include "words.h"

namespace cupola {
namespace {

void add(Targets &targets, const Architecture &architecture, bool with_ptx) {
  Target &target = targets[architecture];
  target.codes.insert(architecture);
  target.embeds_ptx |= with_ptx;
}

// Code for link-time optimisation is linked like any other, and its PTX serves a link for a later GPU.
void add_code(Targets &targets, const std::string &arch, const std::string &code) {
  const std::string kind = code.substr(0, code.find('_') + 1);
  if (kind != "sm_" && kind != "compute_" && kind != "lto_")
    throw Error("cannot generate " + quote(code) + ": name sm_N, compute_N or lto_N");
  const Architecture source = Architecture::parse(arch);
  Architecture result = Architecture::parse(code.substr(kind.size()));
  if (result.number < source.number)
    throw Error("cannot generate " + quote(code) + " from the newer " + quote(arch));
  if (result.suffix.empty())
    result.suffix = source.suffix;

  Target &target = targets[kind == "compute_" ? result : source];
  target.embeds_ptx |= kind != "sm_";
  if (kind != "compute_")
    target.codes.insert(result);
}

void add_gencode(Targets &targets, const std::string &gencode) {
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
  for (const std::string &code : codes)
    add_code(targets, archs[0], code);
}

// -arch with no -code. The PTX of sm_90a serves no later GPU, so that of sm_90 comes with it.
void add_alone(Targets &targets, const std::string &arch) {
  const Architecture architecture =
      Architecture::parse(starts_with(arch, "lto_") ? arch.substr(4) : arch);
  if (starts_with(arch, "compute_"))
    targets[architecture].embeds_ptx = true;
  else
    add(targets, architecture, true);
  if (architecture.suffix.empty())
    return;
  const auto [generic, is_new] = targets.try_emplace({architecture.number, ""});
  generic->second.embeds_ptx = true;
  generic->second.is_implied = is_new;
}

// A GPU that this Clang does not know gets the PTX of the newest one before it.
void add_native(Targets &targets, const Toolchain &toolchain) {
  for (const unsigned local : toolchain.local_gpus) {
    unsigned nearest = local;
    for (const settings::Gpu &gpu : toolchain.clang.gpus)
      if (gpu.number <= local)
        nearest = gpu.number;
    add(targets, {nearest, ""}, nearest != local);
  }
}

void add_all(Targets &targets, const Toolchain &toolchain, bool major_only) {
  unsigned newest = default_architecture;
  for (const settings::Gpu &gpu : toolchain.clang.gpus) {
    if (gpu.number % 10 == 0)
      newest = gpu.number;
    if (!major_only || gpu.number == newest)
      add(targets, {gpu.number, ""}, false);
  }
  add(targets, {newest, ""}, true);
}

} // namespace

Targets TargetOptions::resolve(const Toolchain &toolchain) const {
  Targets targets;
  for (const std::string &entry : gencode)
    add_gencode(targets, entry);
  if (!code.empty() && arch.empty())
    throw Error("-code needs -arch=compute_N");
  if (!code.empty())
    for (const std::string &entry : code)
      add_code(targets, arch, entry);
  else if (arch == "all" || arch == "all-major")
    add_all(targets, toolchain, arch == "all-major");
  else if (arch == "native")
    add_native(targets, toolchain);
  else if (!arch.empty())
    add_alone(targets, arch);
  if (targets.empty())
    add(targets, {default_architecture, ""}, true);
  return targets;
}

} // namespace cupola
