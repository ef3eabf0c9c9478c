// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Clang in this process, on texts in memory. Nothing else in the server reads Clang's headers.
#ifndef CUPOLA_NVRTC_FRONT_END_H
#define CUPOLA_NVRTC_FRONT_END_H

#include <map>
#include <optional>
#include <string>
#include <vector>

namespace cupola::rtc {

// Between these lines, a function or a variable with no side is the device's.
constexpr const char *default_device_begin =
    "#pragma clang attribute __cupola.push(__attribute__((__cupola_device)), "
    "apply_to = any(function, variable(unless(is_parameter))))";
constexpr const char *default_device_end = "#pragma clang attribute __cupola.pop";

// The function that has a block for each name expression, in which one variable takes its value.
constexpr const char *expression_holder = "__cupola_name_expressions";

struct Sources {
  std::string command_line; // read ahead of the main text
  std::string main;
  std::map<std::string, std::string> headers; // by name
  bool has_libdevice = false;
};

struct Translation {
  std::string ptx;
  std::vector<std::string> symbols; // of the name expressions
};

// Does once what every compile would.
void load_clang(const std::string &cuda_path);

// The command is one for Clang's driver, less its phase, input and output. Messages go to the standard
// error.
std::optional<Translation> translate(std::vector<std::string> command, const Sources &sources,
                                     const std::string &cuda_path);

} // namespace cupola::rtc

#endif
