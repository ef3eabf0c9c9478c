// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the types, constants, attributes and metadata that a module's functions share.
//
// LLVM 7's pointers have types. `ptr` becomes i8*, and a cast goes wherever another is needed.
#ifndef CUPOLA_TOOLS_BITCODE_SCOPE_H
#define CUPOLA_TOOLS_BITCODE_SCOPE_H

#include "line.h"
#include "module.h"

namespace cupola::bitcode {

constexpr Number bitcast = 11;

// For the result, for each parameter, and last for the function.
using Attributes = std::vector<Line::Words>;

class Scope {
public:
  Module module;
  std::map<std::string, Value> symbols;
  std::map<std::string, Line> definitions; // of %type, #attributes and !metadata
  bool has_typed_pointers = false;         // as the text has before LLVM 15

  Number type(Line &line);
  Number type(const std::string &text);
  Number pointer_to(Number type);
  Number pointee(Number type) const;
  Number function_type(Number result, const std::vector<Number> &parameters);
  Number member(Number aggregate, Number index) const;
  Number member(Number aggregate, Value index) const;

  // One for byval or sret points to the type that the attribute names, as LLVM 7's names none.
  Number parameter_type(Number written, Line::Words &words);

  Value constant(Line &line, Number type);
  Value constant(const std::string &text);
  Value constant(Number type, Record record);
  Value cast(Value constant, Number type);

  // Takes those of a function or a call, in words or by a #group.
  Line::Words function_words(Line &line);
  Number attribute_list(const Attributes &attributes);

  Number metadata(const std::string &name);

private:
  Number plain_type(Line &line);
  Value real_constant(const std::string &token, Number type);
  Value address_constant(Line &line);

  std::map<std::string, Number> metadata_numbers_;
};

// As a record has it, or 0 for none.
Number alignment(const Line::Words &words);

// The name that LLVM 7 has for a function, or none if a call of it is not kept.
std::string old_name(const std::string &name);

struct Parameter {
  std::string name;
  Number written_type, type;
};

Body read_body(Scope &scope, const std::vector<Parameter> &parameters, std::vector<Line> &lines);

} // namespace cupola::bitcode

#endif
