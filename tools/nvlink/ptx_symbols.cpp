// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "ptx_symbols.h"

#include "common/ptx_lexer.h"

#include <algorithm>

namespace cupola {
namespace {

// The lexer stands behind `.param`.
Parameter read_parameter(PtxLexer lexer, bool is_result) {
  Parameter parameter;
  parameter.is_result = is_result;
  for (std::string_view token; !(token = lexer.next()).empty() && token != "," && token != ")";)
    if (token == ".align")
      parameter.alignment = lexer.next();
    else if (token == "[")
      parameter.length = lexer.next();
    else if (token[0] == '.' && parameter.type.empty())
      parameter.type = token;
  return parameter;
}

// A declaration runs to its semicolon, or to the brace that closes its body.
Symbol read_symbol(PtxLexer &lexer, const Symbols &earlier) {
  Symbol symbol;
  bool has_value = false;
  bool is_in_body = false;
  int depth = 0;
  for (std::string_view token; !(token = lexer.next()).empty();) {
    depth += (token == "(" || token == "{") - (token == ")" || token == "}");
    has_value |= depth == 0 && token == "=";
    is_in_body |= token == "{";
    if (!is_in_body && token == ".param")
      symbol.parameters.push_back(read_parameter(lexer, symbol.name.empty()));
    if (depth == 0 && (token == ";" || (token == "}" && !has_value))) {
      symbol.is_defined =
          token == "}" || symbol.has(".alias") || !(symbol.is_function() || symbol.has(".extern"));
      break;
    }
    if (token == ".pragma" || token == ".version" || token == ".target" || token == ".file")
      lexer.skip_line();
    else if (depth == 0 && token[0] == '.')
      symbol.directives.insert(token);
    else if (depth == 0 && symbol.name.empty() && PtxLexer::is_word(token) && !is_number(token))
      symbol.name = token;
    else if (earlier.count(token) != 0)
      symbol.uses.insert(token);
  }
  return symbol;
}

// The PTX of NVIDIA's compiler and libraries may use more of the driver than we know of.
bool is_from_clang(const Entry &entry) {
  return entry.is_ptx && entry.code && contains(entry.code->substr(0, 80), "LLVM NVPTX");
}

} // namespace

bool Symbol::copies_more_than(const Symbol &other) const {
  const auto is_no_more = [](const Parameter &ours, const Parameter &theirs) {
    return !ours.is_array() || theirs.is_array();
  };
  return has(".func") && other.has(".func") && parameters.size() == other.parameters.size() &&
         !std::equal(parameters.begin(), parameters.end(), other.parameters.begin(), is_no_more);
}

Symbols read_symbols(std::string_view ptx) {
  Symbols symbols;
  for (PtxLexer lexer(ptx.substr(0, ptx.find('\0'))); !lexer.peek().empty();) {
    const Symbol symbol = read_symbol(lexer, symbols);
    if (symbol.name.empty() || symbol.has(".section"))
      continue;
    Symbol &known = symbols[symbol.name];
    known.name = symbol.name;
    if (!symbol.parameters.empty())
      known.parameters = symbol.parameters;
    known.directives.insert(symbol.directives.begin(), symbol.directives.end());
    known.uses.insert(symbol.uses.begin(), symbol.uses.end());
    known.is_defined |= symbol.is_defined;
  }
  return symbols;
}

const Entry *ptx_for(const Module &module, unsigned architecture) {
  const Entry *best = nullptr;
  for (const Entry &entry : module.entries)
    if (is_from_clang(entry) &&
        (!best || (entry.architecture <= architecture && entry.architecture > best->architecture)))
      best = &entry;
  return best;
}

} // namespace cupola
