// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "link_inputs.h"

#include "common/objects.h"
#include "compile.h"

#include <algorithm>

namespace cupola {
namespace {

// An object with relocatable code calls a function of this prefix, which a device link defines.
constexpr std::string_view registration = "__cudaRegisterLinkedBinary";

struct Contents {
  std::string file;
  bool is_new = false; // it has relocatable code, and is yet to be made
  Strings registrations;
};

Strings flag_values(const Strings &flags, std::string_view prefix) {
  Strings values;
  for (const std::string &flag : flags)
    if (starts_with(flag, prefix))
      values.push_back(flag.substr(prefix.size()));
  return values;
}

bool is_archive(const fs::path &file) { return file.extension() == ".a"; }

// Whether each object that nvcc is to make has relocatable code.
std::map<std::string, bool> planned_objects(const Request &request, const Strings &objects) {
  std::map<std::string, bool> planned;
  for (size_t index = 0; index < objects.size(); ++index)
    if (const std::string language = language_of(request, request.inputs[index]); !language.empty())
      planned[objects[index]] = request.relocatable && !is_host_language(language);
  return planned;
}

} // namespace

Strings static_inputs(const Request &request, const Strings &objects) {
  Strings files = objects;
  for (const std::string &library : flag_values(request.link_flags, "-l"))
    for (const fs::path folder : flag_values(request.link_flags, "-L")) {
      const fs::path archive =
          folder / (starts_with(library, ":") ? library.substr(1) : "lib" + library + ".a");
      if (std::error_code unreadable; fs::exists(archive, unreadable)) {
        files.push_back(archive);
        break;
      }
    }

  // Our nvlink adds the device runtime itself.
  Strings inputs;
  std::set<fs::path> seen;
  for (const fs::path file : files)
    if ((file.extension() == ".o" || file.extension() == ".obj" || is_archive(file)) &&
        file.filename() != "libcudadevrt.a" && seen.insert(fs::weakly_canonical(file)).second)
      inputs.push_back(file);
  return inputs;
}

LinkNeeds needs_of(const Request &request, const Strings &objects) {
  const std::map<std::string, bool> planned = planned_objects(request, objects);
  LinkNeeds needs;
  std::vector<Contents> all;
  std::set<std::string, std::less<>> defined;
  bool has_linked_object = false;
  for (const std::string &file : static_inputs(request, objects)) {
    Contents &contents = all.emplace_back(Contents{file, false, {}});
    if (const auto object = planned.find(file); object != planned.end()) {
      contents.is_new = object->second;
      continue;
    }
    for_each_object(file, [&](const ElfFile &object) {
      needs.for_clang |= !object.section(".llvm.offloading").empty();
      for (const ElfSymbol &symbol : object.symbols())
        if (starts_with(symbol.name, registration) && symbol.is_defined) {
          defined.emplace(symbol.name);
          has_linked_object |= !is_archive(file);
        } else if (starts_with(symbol.name, registration)) {
          contents.registrations.emplace_back(symbol.name);
        } else if (starts_with(symbol.name, "__kmpc_")) {
          needs.for_libomp = true;
        }
    });
  }

  // A device link that the build has made itself has taken what it wants of the archives.
  bool must_link = false;
  for (const auto &[file, is_new, registrations] : all)
    if (is_new || std::any_of(registrations.begin(), registrations.end(),
                              [&](const std::string &name) { return defined.count(name) == 0; })) {
      needs.unlinked.push_back(file);
      must_link |= !has_linked_object || !is_archive(file);
    }
  if (!must_link || request.no_device_link)
    needs.unlinked.clear();
  return needs;
}

} // namespace cupola
