// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The CUDA paths, as seen by a program that is outside them.
//
// CUDA_PATHS is the way from that program's folder to theirs, so that the whole installation can
// move.
#ifndef CUPOLA_TOOLS_INSTALLATION_H
#define CUPOLA_TOOLS_INSTALLATION_H

#include "files.h"
#include "settings.h"

namespace cupola {

inline fs::path cuda_paths() { return fs::weakly_canonical(program_folder() / CUDA_PATHS); }

inline fs::path cuda_path(const settings::Clang &clang) {
  return cuda_paths() /
         (clang.major == settings::clang_major ? "cuda" : "cuda-" + std::to_string(clang.major));
}

inline const settings::Clang &find_clang(const std::string &major) {
  for (const settings::Clang &clang : settings::clangs)
    if (std::to_string(clang.major) == major && fs::is_directory(cuda_path(clang)))
      return clang;
  throw Error("there is no CUDA path for Clang " + major + " in " + quote(cuda_paths().native()));
}

} // namespace cupola

#endif
