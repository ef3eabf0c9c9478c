// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What every Cupola command shares: its arguments and how it fails.
#ifndef CUPOLA_TOOLS_PROGRAM_H
#define CUPOLA_TOOLS_PROGRAM_H

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace cupola {

using Strings = std::vector<std::string>;

// A fault in what the user gave. Its text is shown as it is.
struct Error : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Runs `body` on the arguments. An exception becomes "<name>: error: ..." and exit status 1.
int run_main(std::string_view name, int argc, char **argv, int (*body)(const Strings &));

void warn(const std::string &text);

// One of the environment, or else empty.
std::string variable(const char *name);

bool starts_with(std::string_view text, std::string_view prefix);
bool ends_with(std::string_view text, std::string_view suffix);
bool contains(std::string_view text, std::string_view part);
bool is_number(std::string_view text);
constexpr bool is_identifier_character(char c) {
  return c == '_' || (c >= '0' && c <= '9') || ((c | ' ') >= 'a' && (c | ' ') <= 'z');
}
Strings split(std::string_view text, char separator);
std::string join(const Strings &parts, std::string_view separator);
void append(Strings &list, const Strings &more);

// For a message.
std::string quote(std::string_view text);

// For showing a command or flags to someone who may paste them into a shell.
std::string shell_words(const Strings &words);

// Reads a command line in the manner of NVIDIA's tools: an option has a long and a short name, and
// its value follows an equals sign or is the next argument. -D, -I, -L, -O, -U and -l may also be
// joined to theirs.
class Arguments {
public:
  explicit Arguments(Strings arguments) : arguments_(std::move(arguments)) {}

  bool done() const { return next_ == arguments_.size(); }
  const std::string &peek() const { return arguments_[next_]; }
  std::string take() { return arguments_[next_++]; }

  // Each of these consumes the next argument only if it matches.
  bool flag(std::string_view long_name, std::string_view short_name = {});
  std::optional<std::string> value(std::string_view long_name, std::string_view short_name = {});

  // Consumes the next argument. One that looks like an option is an error.
  std::string operand();

private:
  Strings arguments_;
  size_t next_ = 0;
};

} // namespace cupola

#endif
