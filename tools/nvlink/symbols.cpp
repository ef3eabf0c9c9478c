// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "symbols.h"

#include "common/ptx.h"
#include "ptx_symbols.h"

namespace cupola {
namespace {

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
  // What bridges.h could not join.
  void require_one_prototype(const Place &use) const {
    const auto found = definitions_.find(use.symbol->name);
    if (found == definitions_.end() || !use.symbol->is_public())
      return;
    const Symbol &definition = *found->second.symbol;
    if (definition.copies_more_than(*use.symbol) || use.symbol->copies_more_than(definition))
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
