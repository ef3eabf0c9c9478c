// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "hand_over.h"

#include "common/process.h"
#include "common/ptx_repair.h"
#include "header_marker.h"

#include <cerrno>
#include <cstring>

#include <sys/mman.h>

namespace cupola {
namespace {

// The name of a file in memory, which the assembler inherits and which goes when we do. The
// assembler's messages still name the user's file.
std::string stand_in_for(const std::string &name, const std::string &text) {
  const int descriptor = memfd_create("ptx", 0);
  if (descriptor < 0)
    throw Error(std::string("cannot make a file in memory: ") + std::strerror(errno));
  std::string path = "/proc/self/fd/" + std::to_string(descriptor);
  const bool can_quote = name.find_first_of("\"\\\r\n") == std::string::npos;
  write_file(path, can_quote ? "#line 1 \"" + name + "\"\n" + text : text);
  return path;
}

// What the assembler is to read for `input`.
std::string prepare(const std::string &input, const Strings &command_line) {
  const bool is_stream = input == "-" || !fs::is_regular_file(input);
  const std::string text = read_text(input == "-" ? "/dev/stdin" : input);
  warn_of_other_headers(text, command_line);
  const std::string repaired = repair_ptx(text);
  return repaired == text && !is_stream ? input : stand_in_for(input, repaired);
}

// The value of any other option is a file only by chance, and one that is not PTX is left alone.
bool takes_a_file(const std::string &option) {
  return option == "--output-file" || option == "-o" || option == "--options-file" ||
         option == "-optf";
}

bool is_input(const std::string &argument) {
  std::error_code missing;
  return argument == "-" ||
         (!starts_with(argument, "-") &&
          (fs::is_regular_file(argument, missing) || fs::is_fifo(argument, missing)));
}

} // namespace

int hand_ptx_over(const fs::path &assembler, const Strings &command_line) {
  Strings command = {assembler};
  bool is_value = false;
  for (const std::string &argument : command_line) {
    command.push_back(!is_value && is_input(argument) ? prepare(argument, command_line) : argument);
    is_value = takes_a_file(argument);
  }
  return run(command);
}

} // namespace cupola
