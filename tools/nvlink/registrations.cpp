// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "registrations.h"

#include "common/c_array.h"

#include <algorithm>
#include <climits>

namespace cupola {
namespace {

// The code is copied, since the host's linker may leave out an archive's member that has it.
std::string module_arrays(const std::vector<Module> &modules) {
  std::string arrays, names;
  for (size_t index = 0; index < modules.size(); ++index) {
    const std::string name = "module" + std::to_string(index);
    arrays.append("static const unsigned long long ").append(name).append("[] = {\n");
    arrays.append(c_elements(fatbin_of(modules[index].entries), 8)).append("};\n");
    names.append(" ").append(name).append(",");
  }
  return "#ifdef CUPOLA_WANTS_MODULES\n" + arrays + "#define CUPOLA_MODULES" + names + "\n#endif\n";
}

unsigned oldest(const Module &module, bool of_ptx_alone) {
  unsigned architecture = UINT_MAX;
  for (const Entry &entry : module.entries)
    if (entry.is_ptx || !of_ptx_alone)
      architecture = std::min(architecture, entry.architecture);
  return architecture;
}

// A GPU older than all of the PTX has linked code or none. For the others, a module needs a cubin
// only where its own PTX is too new, as that of the device runtime is.
void drop_needless_cubins(std::vector<Module> &modules) {
  unsigned floor = UINT_MAX;
  for (const Module &module : modules)
    floor = std::min(floor, oldest(module, true));
  for (Module &module : modules) {
    const unsigned own = oldest(module, true);
    const auto is_needless = [&](const Entry &entry) {
      return !entry.is_ptx && (entry.architecture / 10 < floor / 10 || entry.architecture >= own);
    };
    std::vector<Entry> &entries = module.entries;
    entries.erase(std::remove_if(entries.begin(), entries.end(), is_needless), entries.end());
  }
}

} // namespace

std::string unlinked_registrations(const std::vector<Module> &modules) {
  std::string text = "#define NUM_PRELINKED_OBJECTS " + std::to_string(modules.size()) + "\n";
  for (const Module &module : modules)
    text.append("DEFINE_REGISTER_FUNC(").append(module.id).append(")\n");
  return text + "#define CUPOLA_NOT_LINKED\n" + module_arrays(modules);
}

std::string code_for_other_gpus(std::vector<Module> modules, unsigned architecture) {
  // A link for an architecture that the objects lack only warns, and leaves it all to the driver.
  if (std::all_of(modules.begin(), modules.end(),
                  [&](const Module &module) { return oldest(module, false) <= architecture; }))
    drop_needless_cubins(modules);
  const bool is_whole = std::none_of(modules.begin(), modules.end(),
                                     [](const Module &module) { return module.entries.empty(); });
  return is_whole && !modules.empty() ? module_arrays(modules) : "";
}

} // namespace cupola
