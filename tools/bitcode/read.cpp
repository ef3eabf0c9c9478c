// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads a module's variables and functions.
#include "scope.h"

#include <sstream>

namespace cupola::bitcode {
namespace {

constexpr Number variable_code = 7, function_code = 8;

struct Function {
  Line head;
  std::vector<Line> lines;
  std::vector<Parameter> parameters;
};

// The cases of a switch join its line.
std::vector<Line> lines_of(const std::string &text) {
  std::vector<Line> lines;
  std::istringstream stream(text);
  for (std::string line, more; std::getline(stream, line);) {
    while (line.rfind("  switch ", 0) == 0 && line.back() != ']' && std::getline(stream, more))
      line += more;
    if (lines.emplace_back(line).done())
      lines.pop_back();
  }
  return lines;
}

Number linkage(const Line::Words &words) {
  const std::map<std::string, Number> numbers = {
      {"internal", 3}, {"private", 9}, {"weak", 16}, {"weak_odr", 17}, {"linkonce_odr", 19}};
  for (const auto &[word, number] : numbers)
    if (words.count(word) != 0)
      return number;
  return 0;
}

void add_symbol(Scope &scope, const std::string &name, Number type, const Record &record) {
  scope.symbols[name] = {scope.pointer_to(type), scope.module.symbols.size()};
  scope.module.symbols.push_back(record);
  scope.module.names.push_back(old_name(name));
}

// It leaves the line at the initial value.
void declare_variable(Scope &scope, Line &line) {
  constexpr Number names_value_type = 2;
  const std::string name = line.take().substr(1);
  line.expect("=");
  const Line::Words words = line.take_words();
  const Number type = scope.type(line);
  add_symbol(scope, name, type,
             {variable_code, type, words.count("constant") | names_value_type, 0, linkage(words), 0,
              0, 0, 0, words.count("unnamed_addr")});
}

void initialize_variable(Scope &scope, Line &line, size_t index) {
  constexpr size_t type = 1, initial_value = 3, alignment_field = 5;
  Record &record = scope.module.symbols[index];
  record[initial_value] = scope.constant(line, record[type]).index + 1;
  while (line.take(","))
    record[alignment_field] |= alignment(line.take_words());
}

void declare_function(Scope &scope, Function &function) {
  Line &line = function.head;
  const bool is_declaration = line.take() == "declare";
  Attributes attributes = {line.take_words()};
  const Number result = scope.type(line);
  const std::string name = line.take().substr(1);
  if (old_name(name).empty())
    return;
  std::vector<Number> types;
  for (line.expect("("); !line.take(")"); line.take(",")) {
    const Number written = scope.type(line);
    types.push_back(scope.parameter_type(written, attributes.emplace_back(line.take_words())));
    if (!is_declaration)
      function.parameters.push_back({line.take(), written, types.back()});
  }
  attributes.push_back(scope.function_words(line));
  const Number type = scope.function_type(result, types);
  add_symbol(scope, name, type,
             {function_code, type, 0, is_declaration, linkage(attributes[0]),
              scope.attribute_list(attributes), 0, 0, 0, 0, 0});
}

// libNVVM asks which version of its dialect a module is in.
void add_version(Scope &scope) {
  constexpr Number name_code = 4, named_node_code = 10;
  scope.definitions["!version"] = Line("!{i32 2, i32 0}");
  const Number node = scope.metadata("!version");
  scope.module.metadata.push_back(with_text({name_code}, "nvvmir.version"));
  scope.module.metadata.push_back({named_node_code, node});
}

} // namespace

Module read_module(const std::string &text) {
  Scope scope;
  scope.has_typed_pointers = text.find(" ptr ") == std::string::npos;
  std::vector<Line> variables;
  std::vector<Function> functions;
  bool is_in_body = false;
  for (Line &line : lines_of(text)) {
    if (line.peek() == "}") {
      is_in_body = false;
    } else if (is_in_body) {
      functions.back().lines.push_back(std::move(line));
    } else if (line.peek() == "define" || line.peek() == "declare") {
      is_in_body = line.peek() == "define";
      functions.push_back({line, {}, {}});
    } else if (line.peek()[0] == '@') {
      variables.push_back(line);
    } else if (line.take("attributes") || line.peek()[0] == '%' || line.peek()[0] == '!') {
      const std::string name = line.take();
      line.expect("=");
      line.take("type");
      scope.definitions[name] = line;
    }
  }

  // No constant has its number until all the symbols have theirs.
  for (Line &line : variables)
    declare_variable(scope, line);
  for (Function &function : functions)
    declare_function(scope, function);
  for (size_t index = 0; index < variables.size(); ++index)
    initialize_variable(scope, variables[index], index);
  for (Function &function : functions)
    if (!function.lines.empty())
      scope.module.bodies.push_back(read_body(scope, function.parameters, function.lines));
  add_version(scope);
  return scope.module;
}

} // namespace cupola::bitcode
