// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "layout.h"

#include <algorithm>

namespace cupola {
namespace {

constexpr const char *note_name = "cupola-toolkit.txt";

bool is_within(const fs::path &file, const fs::path &folder) {
  return starts_with((file / "").native(), (folder / "").native());
}

// The core is copied, so that its parts stay of one version and its programs find this path. Only
// the links that stay inside it are kept as links.
void copy_core(const fs::path &from, const fs::path &to, const fs::path &core) {
  if (fs::is_symlink(from) && fs::read_symlink(from).is_relative() &&
      is_within((from.parent_path() / fs::read_symlink(from)).lexically_normal(), core)) {
    fs::copy_symlink(from, to);
  } else if (fs::is_directory(from)) {
    fs::create_directory(to);
    for (const fs::directory_entry &entry : fs::directory_iterator(from))
      copy_core(entry, to / entry.path().filename(), core);
  } else {
    fs::copy_file(from, to);
  }
}

// Ours gives way to NVIDIA's, and is of no use in a path that lacks its server.
void settle_nvrtc(const fs::path &folder, const std::vector<Part> &parts) {
  if (fs::exists(folder / nvrtc_server) && std::none_of(parts.begin(), parts.end(), is_nvrtc))
    return;
  std::vector<fs::path> files = {folder / nvrtc_server, folder / "include/nvrtc.h"};
  for (const fs::path &file : fs::directory_iterator(folder / "lib64"))
    if (starts_with(file.filename().native(), "libnvrtc."))
      files.push_back(file);
  for (const fs::path &file : files)
    fs::remove(file);
}

// Returns whether there is no such file yet, in a folder that is now there.
bool make_room(const fs::path &file) {
  fs::create_directories(file.parent_path());
  return !fs::exists(fs::symlink_status(file));
}

// Nothing of the core is replaced. Clang's wrapper asks for one of cuRAND's headers, so the core has
// one of that name, which leads on to the displaced one.
void add(const Part &part, const fs::path &folder) {
  for (const auto &[place, target] : part.links)
    if (make_room(folder / place))
      fs::create_symlink(target, folder / place);
  for (const auto &[place, source] : part.copies)
    if (const fs::path aside = folder / "include/__cupola/displaced" / place.filename();
        make_room(folder / place))
      fs::copy_file(source, folder / place);
    else if (make_room(aside))
      fs::copy_file(source, aside);
  for (const auto &[place, text] : part.texts)
    if (make_room(folder / place))
      write_file(folder / place, text);
}

void require_replaceable(const fs::path &folder, const fs::path &core,
                         const std::vector<Part> &parts) {
  if (fs::exists(folder) && !(fs::is_directory(folder) &&
                              (fs::is_empty(folder) || fs::is_regular_file(folder / note_name))))
    throw Error(quote(folder.native()) + " is there already, and cupola-toolkit did not make it");
  if (is_within(folder, core))
    throw Error(quote(folder.native()) + " is inside Cupola's own CUDA path");
  for (const Part &part : parts)
    if (is_within(part.origin, folder))
      throw Error(quote(part.origin.native()) + " is inside the folder that is to be replaced");
}

} // namespace

void lay_out(const fs::path &folder, const fs::path &core, const std::vector<Part> &parts,
             const std::string &contents) {
  require_replaceable(folder, core, parts);
  fs::create_directories(folder.parent_path());
  const ScratchFolder scratch(folder.parent_path());
  const fs::path made = scratch.path() / "new", old = scratch.path() / "old";
  copy_core(core, made, core);
  settle_nvrtc(made, parts);
  for (const Part &part : parts)
    add(part, made);
  write_file(made / note_name,
             "# cupola-toolkit made this folder, and replaces all of it when run again.\n" +
                 contents);
  if (fs::exists(folder))
    fs::rename(folder, old);
  fs::rename(made, folder);
}

} // namespace cupola
