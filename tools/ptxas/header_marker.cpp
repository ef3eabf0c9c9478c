// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "header_marker.h"

#include "common/files.h"
#include "common/process.h"
#include "common/ptx_repair.h"

#include <algorithm>

#include <unistd.h>

namespace cupola {
namespace {

bool has(const Strings &command_line, std::string_view option) {
  return std::find(command_line.begin(), command_line.end(), option) != command_line.end();
}

// Triton, JAX, the linker wrappers and our nvcc all spell these otherwise.
bool is_from_clang(const Strings &command_line) {
  return has(command_line, "-m64") && has(command_line, "--gpu-name") &&
         has(command_line, "--output-file");
}

// PTX does not show whether any CUDA headers were read: there are none with -nocudainc, or for C,
// OpenMP or assembly. Only the driver knows, as its flags may come from files, so it is asked for
// a dry run of its own command.
bool caller_reads_cuda_headers() {
  const fs::path caller = "/proc/" + std::to_string(getppid());
  std::error_code hidden;
  const fs::path program = fs::read_symlink(caller / "exe", hidden);
  if (!contains(program.filename().native(), "clang"))
    return false;
  Strings command = split(read_file(caller / "cmdline"), '\0');
  command.pop_back();
  command.at(0) = "-###";
  command.insert(command.begin(), program);
  return contains(messages_of(command), "\"__clang_cuda_runtime_wrapper.h\"");
}

} // namespace

void warn_of_other_headers(std::string_view text, const Strings &command_line) {
  if (!is_from_clang(command_line) || has(command_line, "-w") ||
      has(command_line, "--disable-warnings") || contains(text, header_marker) ||
      !caller_reads_cuda_headers())
    return;
  const fs::path path = program_folder().parent_path();
  warn("this file was compiled with a toolkit's headers, not Cupola's. Clang takes them from -I or "
       "a "
       "system folder, such as /usr/local/include, before those of --cuda-path. Pass " +
       shell_words({"--config", path / "cupola.cfg"}) + ", or " +
       shell_words({"-isystem", path / "include"}) +
       ", and no -I for the toolkit's include folder");
}

} // namespace cupola
