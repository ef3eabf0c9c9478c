// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What an nvcc command line asks for, with its options already in Clang's words.
#ifndef CUPOLA_TOOLS_NVCC_REQUEST_H
#define CUPOLA_TOOLS_NVCC_REQUEST_H

#include "common/program.h"
#include "targets.h"

#include <functional>

namespace cupola {

// Of several, the first in this order counts.
enum class Goal {
  help,
  version,
  list_real,
  list_virtual,
  dependencies,
  preprocess,
  ptx,
  cubin,
  fatbin,
  object,
  library,
  run,
  program,
  device_link,
};

struct Request {
  Goal goal = Goal::program;
  Strings inputs;
  std::string language;         // for every input; empty to go by extension
  bool shows_all_sides = false; // under -E, as Clang does; a cache takes the text for its key
  std::string output;
  std::string output_folder;
  bool keep = false;
  std::string keep_folder;

  struct Dependencies {
    std::string flag; // -M, -MM, -MD, -MMD or nothing
    std::string file;
    Strings targets;
    bool header_rules = false;
  } dependencies;

  TargetOptions targets;
  bool relocatable = false;
  bool device_debug = false;
  bool optimize_debug = false;
  bool line_info = false;
  bool source_in_ptx = false;
  bool fast_math = false;
  bool restrict_pointers = false;
  std::optional<bool> fuse, flush_to_zero, precise_division, precise_root;
  std::optional<bool> template_stubs, local_kernels;

  Strings source_flags; // for every source
  Strings host_flags;   // for host code, and for the link
  Strings cuda_flags;   // for CUDA sources
  Strings device_flags; // for their device side
  Strings ptxas_flags;
  Strings fatbin_flags;
  Strings plugin_words;
  bool warnings_are_errors = false;
  std::string random_seed;
  std::string standard = "gnu++17";
  std::string host_compiler;

  bool device_link = false; // beside another goal too, as in -dlink -cubin
  bool no_device_link = false;
  Strings link_flags;
  std::vector<size_t> input_places; // how many link flags came before each input
  Strings nvlink_flags;
  std::string runtime = "static";
  std::string archiver = "ar";
  Strings archive_flags;
  Strings run_arguments;

  unsigned threads = 1; // 0 for as many as there are processors
  bool verbose = false;
  bool dry_run = false;
  bool clean = false;
  std::string time_file;
};

// Gives the text of an options file.
using FileReader = std::function<std::string(const std::string &)>;

Request parse_request(const Strings &command_line, const FileReader &reader);

} // namespace cupola

#endif
