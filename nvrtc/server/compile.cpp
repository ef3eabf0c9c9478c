// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "compile.h"

#include "front_end.h"
#include "options.h"

#include "common/process.h"
#include "common/ptx.h"
#include "common/toolkit.h"
#include "nvcc/cache/flags.h"
#include "nvcc/finish_ptx.h"
#include "nvcc/translate/commands.h"

#include <nvrtc.h>

#include <cstdio>

#include <sys/mman.h>
#include <unistd.h>

namespace cupola::rtc {
namespace {

// The text under that name in messages and line tables.
std::string named(const std::string &name, std::string_view text) {
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  std::string result = "#line 1 \"";
  for (const unsigned char character : name)
    if (character < ' ' || character > '~' || character == '"')
      result += '_';
    else
      result.append(character == '\\' || character == '?', '\\') += char(character);
  return result.append("\"\n").append(
      text.substr(starts_with(text, byte_order_mark) ? byte_order_mark.size() : 0));
}

// Each line is followed by an empty one, for a backslash at its end to join.
std::string command_line_text(const Options &options) {
  std::string text = join(options.macro_lines, "\n\n") + "\n\n";
  text += "#ifdef NDEBUG\n#undef assert\n#define assert(...) ((void)0)\n#endif\n";
  // The plugin sees a second declaration before it has its side, and would warn of that.
  if (options.default_device)
    text += std::string(default_device_begin) + "\n#pragma nv_diag_suppress 20037\n";
  for (const std::string &name : options.first_includes)
    text += "#include \"" + name + "\"\n";
  return named("<command line>", text);
}

// As a launch would, these uses by the host have templates instantiated and static variables kept.
std::string expression_text(const Strings &expressions) {
  std::string text = "__host__ void " + std::string(expression_holder) + "() {\n";
  for (const std::string &expression : expressions)
    text += "{ auto __address = (\n" + named("<name expression>", expression) + "\n\n); }\n";
  return named("<name expression>", text + "}\n");
}

Sources sources_of(const Job &job, const Options &options) {
  Sources sources;
  sources.has_libdevice = options.request.relocatable;
  sources.command_line = command_line_text(options);
  sources.main = named(job.name, job.source) + "\n\n";
  if (!job.expressions.empty())
    sources.main += expression_text(job.expressions);
  if (options.default_device)
    sources.main += std::string(default_device_end) + "\n";
  for (size_t index = 0; index < job.headers.size(); ++index)
    if (const std::string &name = job.header_names[index]; !name.empty() && name.back() != '/')
      sources.headers.emplace(name, named(name, job.headers[index]));
  return sources;
}

Strings clang_command(const Request &request, const Architecture &architecture,
                      const fs::path &cuda_path) {
  Toolchain toolchain;
  toolchain.cuda_path = cuda_path;
  toolchain.clang = settings::own;
  Strings command = device_command(request, toolchain, {{architecture, {}}}, architecture);
  append(command, {"-nostdinc", "-nobuiltininc", "-nocudainc", "-DCUPOLA_FREESTANDING"});
  return command;
}

// The built-in declarations come precompiled from nvcc's cache, if that can be had.
Strings builtin_flags(Options options, const fs::path &cuda_path) {
  Strings plain = {"-include", cuda_path / "include/__cupola/rtc/builtins.h"};
  options.request.source_flags.clear();
  Strings command = clang_command(options.request, options.architecture, cuda_path);
  append(command, plain);
  const std::optional<Store> store = Store::open();
  if (!store || !allows_precompiling(command))
    return plain;
  try {
    Entry entry(*store, command, "");
    bool is_there = entry.load();
    if (!is_there) {
      store->if_alone(entry.key(), [&] { entry.make(); });
      store->trim();
      is_there = entry.load();
    }
    if (is_there && entry.is_usable())
      return {"-include-pch", entry.header()};
  } catch (const std::runtime_error &) {
    return plain;
  }
  return plain;
}

// A file that the programs we run can open too.
std::string file_in_memory(std::string_view contents) {
  std::string path = "/proc/self/fd/" + std::to_string(memfd_create("nvrtc", 0));
  write_file(path, contents);
  return path;
}

// With no ptxas the driver compiles the PTX. Only a fatbin can take it the assembler's flags too.
std::string cubin_of(const std::string &ptx, const Options &options, const fs::path &cuda_path) {
  const Architecture &architecture = options.architecture;
  const Strings flags = assembler_flags(options.request);
  const std::optional<fs::path> ptxas = nvidia_ptxas(architecture);
  if (!ptxas && !options.request.relocatable)
    require_definitions(parse_ptx(ptx, "the PTX"), "define it, or compile with -rdc=true");
  if (!ptxas && flags.empty())
    return ptx + '\0';

  const std::string input = file_in_memory(ptx), output = file_in_memory("");
  Strings command;
  if (ptxas) {
    command = {*ptxas, "-arch=" + architecture.name(), input, "-o", output};
    append(command, flags);
  } else {
    command = {cuda_path / "bin/fatbinary", "--create", output, "--cmdline=" + join(flags, " "),
               "--image3=kind=ptx,sm=" + architecture.name().substr(3) + ",file=" + input};
  }
  if (run(command) != 0)
    throw Error(fs::path(command[0]).filename().native() + " failed");
  return read_file(output);
}

// The headers have all the math, and loading libdevice would add a third to a small compile. So a whole
// program gets it only on a second try, if it calls one of those functions by its own declaration.
std::optional<Translation> translate_whole(const Strings &command, Sources sources,
                                           const fs::path &cuda_path) {
  std::optional<Translation> first = translate(command, sources, cuda_path);
  if (!first || sources.has_libdevice || !contains(first->ptx, ".extern .func") ||
      parse_ptx(first->ptx, "the PTX").undefined_functions.empty())
    return first;
  sources.has_libdevice = true;
  // The warnings will come again.
  if (ftruncate(STDERR_FILENO, 0) == 0)
    lseek(STDERR_FILENO, 0, SEEK_SET);
  return translate(command, sources, cuda_path);
}

bool build(const Job &job, const Options &options, Outcome &outcome) {
  const fs::path cuda_path = program_folder().parent_path();
  const Sources sources = sources_of(job, options);
  Strings command = clang_command(options.request, options.architecture, cuda_path);
  append(command, builtin_flags(options, cuda_path));
  if (options.searches_beside_source)
    append(command, {"-iquote", (fs::path(".") / job.name).parent_path()});
  // CCCL quiets the warnings of the compiler that it takes this one for.
  for (const std::string folder : {"cub/", "cuda/", "nv/", "thrust/"})
    command.push_back("--system-header-prefix=" + folder);
  // It keeps apart the static names of programs that are linked.
  command.push_back("-cuid=" + checksum(sources.command_line + sources.main));

  const std::optional<Translation> translation = translate_whole(command, sources, cuda_path);
  if (!translation)
    return false;
  if (translation->symbols.size() != job.expressions.size())
    throw Error("a name expression is not one expression");
  outcome.symbols = translation->symbols;
  outcome.ptx = finish_ptx(translation->ptx, options.architecture, false);
  if (options.wants_cubin)
    outcome.cubin = cubin_of(outcome.ptx, options, cuda_path);
  return true;
}

} // namespace

Outcome compile(const Job &job) {
  nvrtcResult failure = NVRTC_ERROR_INVALID_OPTION;
  try {
    const Options options = read_options(job.options);
    failure = NVRTC_ERROR_COMPILATION;
    if (Outcome outcome; build(job, options, outcome))
      return outcome;
  } catch (const std::bad_alloc &) {
    failure = NVRTC_ERROR_OUT_OF_MEMORY;
  } catch (const std::exception &error) {
    std::fprintf(stderr, "nvrtc: error: %s\n", error.what());
  }
  return {failure, {}, {}, {}};
}

} // namespace cupola::rtc
