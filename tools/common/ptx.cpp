// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "ptx.h"

#include "ptx_lexer.h"
#include "ptx_options.h"

#include <charconv>
#include <cstdlib>
#include <memory>
#include <set>

#include <cxxabi.h>

namespace cupola {
namespace {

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

std::string_view options_in(std::string_view text) {
  const size_t comment = text.rfind("\n" + std::string(ptx_options_comment));
  if (comment == std::string_view::npos)
    return {};
  text.remove_prefix(comment + 1 + ptx_options_comment.size());
  return text.substr(0, text.find_first_of("\r\n"));
}

class Parser {
public:
  Parser(std::string_view text, const std::string &name) : text_(text), lexer_(text), name_(name) {}

  PtxModule parse() {
    if (text_.empty())
      fail("is empty");
    if (text_.find('\0') != std::string_view::npos)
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
        lexer_.skip_line();
      else
        fail("is cut short or damaged at " + quote(token.substr(0, 40)));

    for (const std::string_view function : declared_)
      if (defined_.count(function) == 0)
        module_.undefined_functions.emplace_back(function);
    module_.options = options_in(text_);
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

  std::string_view next() {
    const std::string_view token = lexer_.next();
    if (!lexer_.missing_closer().empty())
      fail("is cut short: a closing " + std::string(lexer_.missing_closer()) + " is missing");
    return token;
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
        while (!token.empty() && token != ";")
          token = next();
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

  std::string_view text_;
  PtxLexer lexer_;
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
