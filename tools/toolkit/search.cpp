// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "search.h"

#include "common/libraries.h"
#include "common/objects.h"
#include "common/toolkit.h"

#include <cstdlib>
#include <set>

#include <sys/utsname.h>

namespace cupola {
namespace {

constexpr std::string_view cccl_packages = "cccl cub libcudacxx thrust";
constexpr std::string_view other_programs =
    "compute-sanitizer cu++filt cuda-gdb cuobjdump nvdisasm nvprune";

std::string machine() {
  utsname here{};
  uname(&here);
  return here.machine;
}

bool is_there(const fs::path &file) {
  std::error_code unreadable;
  return fs::exists(file, unreadable);
}

// In order of name, and less any link that leads nowhere.
std::set<fs::path> entries(const fs::path &folder) {
  std::set<fs::path> files;
  std::error_code unreadable;
  for (const fs::directory_entry &entry : fs::directory_iterator(folder, unreadable))
    if (is_there(entry))
      files.insert(entry);
  return files;
}

// Those that may have an include, a lib or a bin folder. Each of pip's wheels has one of its own.
std::vector<fs::path> prefixes(const fs::path &folder) {
  const std::string target = machine() == "aarch64" ? "sbsa-linux" : machine() + "-linux";
  std::vector<fs::path> found = {folder / "targets" / target, folder, folder / "extras/CUPTI"};
  for (const fs::path &wheel : entries(folder))
    if (is_listed("cu* nv* nccl npp", wheel.filename().native()))
      found.push_back(wheel);
  const auto is_ours = [](const fs::path &prefix) { return is_there(prefix / "include/cupola.h"); };
  found.erase(std::remove_if(found.begin(), found.end(), is_ours), found.end());
  return found;
}

// The number that follows `mark`, or 0.
int number_after(std::string_view text, std::string_view mark) {
  const size_t place = text.find(mark);
  if (place == std::string_view::npos)
    return 0;
  const std::string digits(text.substr(place + mark.size(), 8));
  return static_cast<int>(std::strtol(digits.c_str(), nullptr, 10));
}

// By its cuda.h, or by the names of conda's and pip's records of what they have installed.
int generation_of_prefix(const fs::path &prefix) {
  if (const fs::path header = prefix / "include/cuda.h"; is_there(header))
    return number_after(read_file(header), "#define CUDA_VERSION ") / 1000;
  const fs::path above = prefix.parent_path().parent_path();
  const std::string name = prefix.filename();
  const std::pair<fs::path, std::string> records[] = {
      {(prefix.parent_path().filename() == "targets" ? above : prefix) / "conda-meta",
       "cuda-version-"},
      {above, "nvidia_" + name + "_cu"}};
  for (const auto &[folder, start] : records)
    for (const fs::path &record : entries(folder))
      if (starts_with(record.filename().native(), start))
        return number_after(record.filename().native(), start);
  return starts_with(name, "cu1") ? number_after(name, "cu") : 0;
}

// cuSPARSE has one version in both generations, but needs the nvJitLink of its own.
int generation_of_binary(const fs::path &file, const Library &library) {
  const int version = number_after(file.filename().native(), ".so.");
  if (version == 0)
    return 0;
  if (library.lag)
    return version + *library.lag;
  const MappedFile mapped(file);
  return number_after(ElfFile(mapped.bytes(), file).section(".dynstr"), "libnvJitLink.so.");
}

// A library's header includes ours in quotes, and GCC would look for those beside a link's target.
void add_headers(Part &part, const Library &library, const fs::path &folder) {
  for (const fs::path &file : entries(folder))
    if (is_listed(library.headers, file.filename().native()))
      (fs::is_directory(file) ? part.links : part.copies)["include" / file.filename()] = file;
}

// A wheel has libcublas.so.13 alone, and the linker wants libcublas.so.
void add_binaries(Part &part, const Library &library, const fs::path &folder) {
  for (const fs::path subfolder : {"", "stubs"})
    for (const fs::path &file : entries(folder / subfolder)) {
      const std::string name = subfolder / file.filename();
      if (!is_listed(library.binaries, name))
        continue;
      part.links.emplace("lib64/" + name, file);
      if (const size_t version = name.find(".so."); version != std::string::npos)
        part.links.emplace("lib64/" + name.substr(0, version) + ".so", file);
      if (part.generation == 0)
        part.generation = generation_of_binary(file, library);
    }
  // The static ones need it.
  if (!library.binaries.empty() && is_there(folder / "libculibos.a"))
    part.links.emplace("lib64/libculibos.a", folder / "libculibos.a");
}

// An installed package for CMake finds its headers from where it is named, and so finds our folder.
// That of a checkout must be read where it is.
void add_cccl_packages(Part &part, const fs::path &folder, bool is_checkout) {
  for (const fs::path &package : entries(folder / "cmake")) {
    if (!is_listed(cccl_packages, package.filename().native()))
      continue;
    const fs::path place = "lib64/cmake" / package.filename();
    if (!is_checkout)
      part.links.emplace(place, package);
    else
      for (const fs::path &file : entries(package))
        if (contains(file.filename().native(), "-config") && file.extension() == ".cmake")
          part.texts[place / file.filename()] = "include([==[" + file.native() + "]==])\n";
  }
}

// CUDA 13 has these in a folder named cccl, and CUDA 12 beside its other headers. Builds look in both.
void add_cccl(Part &part, const Library &library, const fs::path &prefix, bool is_checkout) {
  if (is_checkout) {
    part.links = {{"include/thrust", prefix / "thrust/thrust"},
                  {"include/cub", prefix / "cub/cub"}};
    add_headers(part, library, prefix / "libcudacxx/include");
  }
  for (const auto &[place, folder] : std::map(part.links))
    part.links["include/cccl" / place.filename()] = folder;
  for (const char *folder : {"lib64", "lib"})
    add_cccl_packages(part, prefix / folder, is_checkout);
}

std::optional<Part> find_library(const Library &library, const fs::path &prefix) {
  const std::string multiarch = machine() + "-linux-gnu";
  const bool is_cccl = library.name == "CCCL";
  const bool is_checkout = is_cccl && is_there(prefix / "thrust" / library.key);
  Part part = {std::string(library.name), prefix, 0, {}, {}, {}};
  for (const fs::path folder : Strings{"cccl", "", multiarch})
    if (is_there(prefix / "include" / folder / library.key)) {
      add_headers(part, library, prefix / "include" / folder);
      break;
    }
  if (part.links.empty() && part.copies.empty() && !is_checkout)
    return std::nullopt;
  if (is_cccl)
    add_cccl(part, library, prefix, is_checkout);
  for (const std::string &folder : Strings{"lib64", "lib", "lib/" + multiarch})
    add_binaries(part, library, prefix / folder);
  if (part.generation == 0)
    part.generation = generation_of_prefix(prefix);
  return part;
}

std::vector<Part> parts_in(const fs::path &prefix) {
  std::vector<Part> parts;
  for (const Library &library : libraries)
    if (std::optional<Part> part = find_library(library, prefix))
      parts.push_back(std::move(*part));
  for (const fs::path &program : entries(prefix / "bin"))
    if (const std::string name = program.filename(); name == "ptxas")
      parts.push_back(
          {is_there(fs::canonical(program).replace_filename("nvlink")) ? "ptxas, nvlink" : name,
           prefix,
           generation_of_prefix(prefix),
           {{linked_ptxas, program}},
           {},
           {}});
    else if (is_listed(other_programs, name))
      parts.push_back({name, prefix, 0, {{"bin/" + name, program}}, {}, {}});
  return parts;
}

std::vector<Part> parts_under(const fs::path &folder) {
  std::vector<Part> parts;
  for (const fs::path &prefix : prefixes(folder))
    for (Part &part : parts_in(prefix))
      parts.push_back(std::move(part));
  if (parts.empty())
    throw Error(quote(folder.native()) +
                " has no library that Cupola knows: name a CUDA toolkit, a conda environment, "
                "pip's folder nvidia or a checkout of CCCL");
  return parts;
}

} // namespace

std::vector<Part> find_parts(const std::vector<fs::path> &folders, int generation) {
  std::vector<Part> parts;
  std::set<std::string> taken;
  std::map<std::string, std::string> refused;
  for (const fs::path &folder : folders)
    for (Part &part : parts_under(folder)) {
      const std::string kind = part.name.substr(0, part.name.find(','));
      if (part.generation != 0 && part.generation != generation)
        refused.emplace(kind, kind + " in " + quote(part.origin.native()) + " is for CUDA " +
                                  std::to_string(part.generation));
      else if (taken.insert(kind).second)
        parts.push_back(std::move(part));
    }

  std::string refusals;
  for (const auto &[kind, reason] : refused)
    if (taken.count(kind) == 0)
      refusals.append("\n  ").append(reason);
  if (!refusals.empty())
    throw Error("this Cupola is for CUDA " + std::to_string(generation) +
                ", as CUPOLA_RUNTIME_ABI chose when it was built, but" + refusals);
  return parts;
}

} // namespace cupola
