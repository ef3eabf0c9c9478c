// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "symbols.h"

#include "common/ptx.h"
#include "common/ptx_lexer.h"

#include <map>
#include <set>

namespace cupola {
namespace {

struct Symbol {
  std::string_view name;
  std::set<std::string_view> directives; // such as .visible and .func
  std::set<std::string_view> uses;       // other symbols of its module
  std::vector<bool> by_bytes;            // for each parameter and result: is it an array?
  bool is_defined = false;

  bool has(std::string_view directive) const { return directives.count(directive) != 0; }
  bool is_function() const { return has(".func") || has(".entry") || has(".alias"); }
  bool is_public() const {
    return has(".visible") || has(".weak") || has(".common") || has(".extern");
  }
};

using Symbols = std::map<std::string_view, Symbol>;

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
      symbol.by_bytes.push_back(false);
    else if (!is_in_body && token == "[" && !symbol.by_bytes.empty())
      symbol.by_bytes.back() = true;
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

Symbols read_symbols(std::string_view ptx) {
  Symbols symbols;
  for (PtxLexer lexer(ptx.substr(0, ptx.find('\0'))); !lexer.peek().empty();) {
    const Symbol symbol = read_symbol(lexer, symbols);
    if (symbol.name.empty() || symbol.has(".section"))
      continue;
    Symbol &known = symbols[symbol.name];
    known.name = symbol.name;
    if (!symbol.by_bytes.empty())
      known.by_bytes = symbol.by_bytes;
    known.directives.insert(symbol.directives.begin(), symbol.directives.end());
    known.uses.insert(symbol.uses.begin(), symbol.uses.end());
    known.is_defined |= symbol.is_defined;
  }
  return symbols;
}

// The PTX of NVIDIA's compiler and libraries may use more of the driver than we know of.
bool is_from_clang(const Entry &entry) {
  return entry.is_ptx && entry.code && contains(entry.code->substr(0, 80), "LLVM NVPTX");
}

// The newest that serves the architecture, or else the first.
const Entry *ptx_for(const Module &module, unsigned architecture) {
  const Entry *best = nullptr;
  for (const Entry &entry : module.entries)
    if (is_from_clang(entry) &&
        (!best || (entry.architecture <= architecture && entry.architecture > best->architecture)))
      best = &entry;
  return best;
}

struct Place {
  const Module *module;
  const Symbols *symbols;
  const Symbol *symbol;
};

class Link {
public:
  void add(const Module &module, std::string_view ptx) {
    const Symbols &symbols = tables_[&module] = read_symbols(ptx);
    for (const auto &[name, symbol] : symbols) {
      const Place place = {&module, &symbols, &symbol};
      if (symbol.is_defined && symbol.is_public())
        define(place);
      if (symbol.is_defined && (symbol.has(".entry") || !symbol.is_function()))
        needed_.push_back(place);
    }
  }

  // A function that no kernel or variable leads to may use what it likes. Dynamic shared memory has
  // no definition.
  void require_all_needed() {
    PtxModule missing;
    std::set<const Symbol *> seen;
    while (!needed_.empty()) {
      const auto [module, symbols, symbol] = needed_.back();
      needed_.pop_back();
      if (!seen.insert(symbol).second)
        continue;
      for (const std::string_view name : symbol->uses)
        needed_.push_back({module, symbols, &symbols->at(name)});
      require_one_prototype({module, symbols, symbol});
      if (symbol->is_defined || symbol->has(".shared") || symbol->has(".weak"))
        continue;
      if (const auto definition = definitions_.find(symbol->name); definition != definitions_.end())
        needed_.push_back(definition->second);
      else if (symbol->is_function())
        missing.undefined_functions.emplace_back(symbol->name);
      else
        throw Error(quote(module->file) + " uses the device variable " + quote(symbol->name) +
                    ", which no linked file defines");
    }
    require_definitions(missing, "no linked file defines it");
  }

private:
  // Plain Clang passes some classes as their bytes, where the plugin and nvcc pass an address.
  void require_one_prototype(const Place &use) const {
    const auto found = definitions_.find(use.symbol->name);
    if (found == definitions_.end() || !use.symbol->is_public() || !use.symbol->has(".func"))
      return;
    const std::vector<bool> &defined = found->second.symbol->by_bytes;
    if (defined.size() == use.symbol->by_bytes.size() && defined != use.symbol->by_bytes)
      throw Error(quote(use.module->file) + " and " + quote(found->second.module->file) +
                  " pass the arguments of " + quote(use.symbol->name) +
                  " in different ways: compile the older again, or the newer with "
                  "-Xcupola no-class-arguments");
  }

  void define(const Place &place) {
    const auto [known, is_new] = definitions_.emplace(place.symbol->name, place);
    if (is_new || !place.symbol->has(".visible"))
      return;
    if (known->second.symbol->has(".visible"))
      throw Error(quote(place.symbol->name) + " is defined in both " +
                  quote(known->second.module->file) + " and " + quote(place.module->file));
    known->second = place;
  }

  std::map<const Module *, Symbols> tables_;
  std::map<std::string_view, Place> definitions_;
  std::vector<Place> needed_;
};

} // namespace

void check_symbols(const std::vector<Module> &modules, unsigned architecture) {
  Link link;
  bool knows_all = true;
  for (const Module &module : modules)
    if (const Entry *ptx = ptx_for(module, architecture); ptx && ptx->code)
      link.add(module, *ptx->code);
    else
      knows_all = false;
  if (knows_all)
    link.require_all_needed();
}

} // namespace cupola
