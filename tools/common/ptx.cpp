// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "ptx.h"

#include "ptx_options.h"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstdlib>
#include <memory>
#include <set>

#include <cxxabi.h>

namespace cupola {
namespace {

bool is_word_character(unsigned char character) {
  return std::isalnum(character) || character == '_' || character == '$' || character == '%' ||
         character == '.';
}

bool driver_provides(std::string_view function) {
  static const std::set<std::string_view> names = {"__assertfail",
                                                   "__cuda_syscall_aligned_malloc",
                                                   "__profile",
                                                   "cudaGraphKernelNodeSetEnabled",
                                                   "cudaGraphKernelNodeSetGridDim",
                                                   "cudaGraphKernelNodeSetParam",
                                                   "cudaGraphKernelNodeUpdatesApply",
                                                   "cudaGraphLaunch",
                                                   "cudaGraphSetConditional",
                                                   "free",
                                                   "malloc",
                                                   "vfprintf",
                                                   "vprintf"};
  return names.count(function) != 0;
}

std::string demangle(const std::string &symbol) {
  const std::unique_ptr<char, void (*)(void *)> name(
      abi::__cxa_demangle(symbol.c_str(), nullptr, nullptr, nullptr), std::free);
  // A plain name such as "f" would be read as the code of a type.
  return name && starts_with(symbol, "_Z") ? name.get() : symbol;
}

class Parser {
public:
  Parser(std::string_view text, const std::string &name) : rest_(text), name_(name) {}

  PtxModule parse() {
    if (rest_.empty())
      fail("is empty");
    if (rest_.find('\0') != std::string_view::npos)
      fail("is not PTX: it holds a NUL byte");
    if (next() != ".version")
      fail("is not PTX: it does not begin with .version");
    parse_version(next());
    if (next() != ".target")
      fail("has no .target after its .version");
    module_.target = Architecture::parse(std::string(next()));

    for (std::string_view token; !(token = next()).empty();)
      if (starts_declaration(token))
        parse_declaration(token);
      else if (token == "}")
        fail("has a } that closes nothing");
      else if (token == "," || token == ".address_size")
        take_operand(token);
      else if (token == ".file")
        take(rest_.find_first_of("\r\n"));
      else
        fail("is cut short or damaged at " + quote(token.substr(0, 40)));

    for (const std::string_view function : declared_)
      if (defined_.count(function) == 0)
        module_.undefined_functions.emplace_back(function);
    return module_;
  }

private:
  [[noreturn]] void fail(const std::string &fault) const {
    throw Error(quote(name_) + " " + fault);
  }

  void take_operand(std::string_view token) {
    if (next().empty())
      fail("is cut short after " + quote(token));
  }

  static bool starts_declaration(std::string_view token) {
    static const std::set<std::string_view> starts = {
        ".alias", ".common",  ".const",  ".entry",   ".extern", ".func",  ".global",
        ".local", ".section", ".shared", ".visible", ".weak",   ".pragma"};
    return starts.count(token) != 0;
  }

  std::string_view take(size_t length) {
    const std::string_view taken = rest_.substr(0, length);
    rest_.remove_prefix(taken.size());
    return taken;
  }

  std::string_view take_through(std::string_view closer, size_t from) {
    const size_t end = rest_.find(closer, from);
    if (end == std::string_view::npos)
      fail("is cut short: a closing " + std::string(closer) + " is missing");
    return take(end + closer.size());
  }

  // A word, a string or one mark; empty at the end.
  std::string_view next() {
    for (;;) {
      take(rest_.find_first_not_of(" \t\r\n\f\v"));
      if (starts_with(rest_, "/*")) {
        take_through("*/", 2);
      } else if (starts_with(rest_, "//")) {
        const std::string_view comment = take(rest_.find_first_of("\r\n"));
        if (starts_with(comment, ptx_options_comment))
          module_.options = comment.substr(ptx_options_comment.size());
      } else {
        break;
      }
    }
    if (starts_with(rest_, "\""))
      return take_string();
    const size_t word =
        std::find_if_not(rest_.begin(), rest_.end(), is_word_character) - rest_.begin();
    return take(std::max<size_t>(word, 1));
  }

  std::string_view take_string() {
    size_t end = 1;
    while (end < rest_.size() && rest_[end] != '"')
      end += rest_[end] == '\\' ? 2 : 1;
    return take_through("\"", end);
  }

  void parse_version(std::string_view version) {
    const char *begin = version.data();
    const char *end = begin + version.size();
    const char *dot = std::from_chars(begin, end, module_.major).ptr;
    if (module_.major == 0 || end - dot < 2 || *dot != '.' ||
        std::from_chars(dot + 1, end, module_.minor).ptr != end)
      fail("has a bad .version " + quote(version));
  }

  // A declaration runs to its semicolon, or to the brace that closes its body.
  void parse_declaration(std::string_view token) {
    bool is_function = false;
    bool has_initializer = false;
    const bool is_alias = token == ".alias";
    std::string_view name;
    for (int depth = 0; !token.empty(); token = next()) {
      if (token == "(" || token == "{")
        ++depth;
      else if (token == ")" || token == "}")
        --depth;
      if (depth != 0)
        continue;
      if (token == ".pragma" && !name.empty()) {
        take_through(";", 0);
        continue;
      }
      has_initializer |= token == "=";
      if (token == ";" || (token == "}" && !has_initializer)) {
        if (is_alias || (is_function && token == "}"))
          defined_.insert(name);
        else if (is_function)
          declared_.insert(name);
        return;
      }
      if (token == ".func")
        is_function = true;
      else if (name.empty() && token[0] != '.' && token != ")")
        name = token;
    }
    fail("is cut short in the middle of " + (name.empty() ? "a declaration" : quote(name)));
  }

  std::string_view rest_;
  const std::string &name_;
  PtxModule module_;
  std::set<std::string_view> declared_;
  std::set<std::string_view> defined_;
};

} // namespace

PtxModule parse_ptx(std::string_view text, const std::string &name) {
  return Parser(text, name).parse();
}

void require_target(const PtxModule &module, const std::string &name, const Architecture &gpu) {
  const auto &[number, suffix] = module.target;
  if (gpu.number < number || (suffix == "a" && gpu.number != number) ||
      (suffix == "f" && gpu.number / 10 != number / 10))
    throw Error(quote(name) + " is PTX for " + module.target.name() + ", not for " + gpu.name());
}

void require_definitions(const PtxModule &module, const std::string &advice) {
  Strings missing;
  for (const std::string &function : module.undefined_functions)
    if (!driver_provides(function))
      missing.push_back(quote(demangle(function)));
  if (!missing.empty())
    throw Error("unresolved device function " + join(missing, ", ") + ": " + advice);
}

} // namespace cupola
