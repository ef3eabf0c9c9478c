// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "scope.h"

#include <cstring>

namespace cupola::bitcode {
namespace {

// The numbers are the format's.
namespace type_code {
enum : Number {
  none = 2,
  f32,
  f64,
  integer = 7,
  pointer,
  array = 11,
  structure = 18,
  function = 21
};
} // namespace type_code
namespace constant_code {
enum : Number {
  zero = 2,
  undefined,
  integer,
  real = 6,
  aggregate,
  string,
  cast = 11,
  address = 12
};
} // namespace constant_code
namespace metadata_code {
enum : Number { string = 1, value, node, distinct_node = 5 };
} // namespace metadata_code

// Any other attribute is a promise or a hint that LLVM 7 has no word for, or one that binds the
// module to a GPU. It is dropped.
const std::map<std::string, Number> attribute_kinds = {
    {"align", 1},    {"alwaysinline", 2}, {"byval", 3},     {"inlinehint", 4},
    {"noalias", 9},  {"noinline", 14},    {"noreturn", 17}, {"nounwind", 18},
    {"optsize", 19}, {"readnone", 20},    {"readonly", 21}, {"signext", 24},
    {"sret", 29},    {"zeroext", 34},     {"cold", 36},     {"convergent", 43}};

} // namespace

Number Scope::type(Line &line) {
  Number result = plain_type(line);
  while (line.take("*"))
    result = pointer_to(result);
  return result;
}

Number Scope::type(const std::string &text) {
  Line line(text);
  return type(line);
}

Number Scope::plain_type(Line &line) {
  const bool is_packed = line.take("<");
  const std::string token = line.take();
  Record record;
  if (token == "{") {
    for (record = {type_code::structure, is_packed}; !line.take("}"); line.take(","))
      record.push_back(type(line));
    if (is_packed)
      line.expect(">");
  } else if (token == "[") {
    record = {type_code::array, std::stoull(line.take())};
    line.expect("x");
    record.push_back(type(line));
    line.expect("]");
  } else if (token == "ptr") {
    return type("i8*");
  } else if (token[0] == '%') {
    Line definition = definitions.at(token);
    return type(definition);
  } else if (token[0] == 'i') {
    record = {type_code::integer, std::stoull(token.substr(1))};
  } else if (const long place = place_in("void float double", token); place >= 0) {
    record = {type_code::none + place};
  } else {
    line.fail("the type at '" + token + "' is not supported");
  }
  return module.types.add(record);
}

Number Scope::pointer_to(Number type) { return module.types.add({type_code::pointer, type, 0}); }

Number Scope::pointee(Number type) const { return module.types.records[type].at(1); }

Number Scope::function_type(Number result, const std::vector<Number> &parameters) {
  Record record = {type_code::function, 0, result};
  record.insert(record.end(), parameters.begin(), parameters.end());
  return module.types.add(record);
}

Number Scope::parameter_type(Number written, Line::Words &words) {
  for (const char *name : {"byval", "sret"})
    if (words.count(name) != 0)
      return pointer_to(type(words[name]));
  return written;
}

Number Scope::member(Number aggregate, Number index) const {
  const Record &record = module.types.records[aggregate];
  return record.at(record[0] == type_code::array ? 2 : 2 + index);
}

Number Scope::member(Number aggregate, Value index) const {
  if (module.types.records[aggregate][0] == type_code::array)
    return member(aggregate, 0);
  return member(aggregate, module.constants.records[index.index - symbols.size()].at(2) / 2);
}

Value Scope::constant(Number type, Record record) {
  record.insert(record.begin(), type);
  return {type, symbols.size() + module.constants.add(record)};
}

Value Scope::constant(const std::string &text) {
  Line line(text);
  return constant(line, type(line));
}

Value Scope::cast(Value value, Number type) {
  return value.type == type
             ? value
             : constant(type, {constant_code::cast, bitcast, value.type, value.index});
}

Value Scope::constant(Line &line, Number wanted) {
  const bool is_packed = line.take("<");
  const std::string token = line.take();
  if (token[0] == '@')
    return cast(symbols.at(token.substr(1)), wanted);
  if (token == "getelementptr")
    return cast(address_constant(line), wanted);
  if (token == "bitcast") {
    line.expect("(");
    const Value value = constant(line, type(line));
    line.expect("to");
    type(line);
    line.expect(")");
    return cast(value, wanted);
  }
  if (token == "{" || token == "[") {
    Record record = {constant_code::aggregate};
    for (; !line.take("}") && !line.take("]"); line.take(","))
      record.push_back(constant(line, type(line)).index);
    if (is_packed)
      line.expect(">");
    return constant(wanted, record);
  }
  if (token.back() == '"')
    return constant(wanted, with_text({constant_code::string}, unquoted(token)));
  if (place_in("null false zeroinitializer", token) >= 0)
    return constant(wanted, {constant_code::zero});
  if (place_in("undef poison", token) >= 0)
    return constant(wanted, {constant_code::undefined});
  if (module.types.records[wanted][0] != type_code::integer)
    return real_constant(token, wanted);
  return constant(
      wanted, {constant_code::integer, signed_number(token == "true" ? -1 : std::stoll(token))});
}

// A float is written as the double of the same value.
Value Scope::real_constant(const std::string &token, Number wanted) {
  Number bits = 0;
  double wide = 0;
  if (token.rfind("0x", 0) == 0) {
    bits = std::stoull(token, nullptr, 16);
    std::memcpy(&wide, &bits, sizeof bits);
  } else {
    wide = std::strtod(token.c_str(), nullptr);
    std::memcpy(&bits, &wide, sizeof bits);
    if (token.find("e+") == std::string::npos && token.find("e-") == std::string::npos)
      Line(token).fail("the constant is not supported");
  }
  if (module.types.records[wanted][0] == type_code::f32) {
    const auto narrow = float(wide);
    std::uint32_t word = 0;
    std::memcpy(&word, &narrow, sizeof word);
    // The conversion would make a NaN quiet.
    bits = wide == wide ? word : (word & 0xff800000) | (bits >> 29 & 0x7fffff);
  }
  return constant(wanted, {constant_code::real, bits});
}

Value Scope::address_constant(Line &line) {
  while (!line.take("("))
    line.take();
  Number element = type(line);
  line.expect(",");
  const Value base = cast(constant(line, type(line)), pointer_to(element));
  Record record = {constant_code::address, element, base.type, base.index};
  for (bool is_first = true; line.take(","); is_first = false) {
    const Value index = constant(line, type(line));
    record.insert(record.end(), {index.type, index.index});
    element = is_first ? element : member(element, index);
  }
  line.expect(")");
  return constant(pointer_to(element), record);
}

Line::Words Scope::function_words(Line &line) {
  Line::Words words = line.take_words();
  if (line.peek()[0] == '#') {
    Line group = definitions.at(line.take());
    group.expect("{");
    words.merge(group.take_words());
  }
  words.erase("align");
  if (const auto memory = words.find("memory"); memory != words.end())
    if (const auto &access = memory->second.tokens(); access.size() == 1 && access[0] != "write")
      words[access[0] == "none" ? "readnone" : "readonly"];
  return words;
}

Number Scope::attribute_list(const Attributes &attributes) {
  Record list = {2};
  for (size_t place = 0; place < attributes.size(); ++place) {
    Record group = {place + 1 == attributes.size() ? 0xffffffff : place};
    for (const auto &[word, rest] : attributes[place])
      if (word == "align")
        group.insert(group.end(), {1, attribute_kinds.at(word), std::stoull(rest.peek())});
      else if (attribute_kinds.count(word) != 0)
        group.insert(group.end(), {0, attribute_kinds.at(word)});
    if (group.size() > 1)
      list.push_back(module.attribute_groups.add(group) + 1);
  }
  return list.size() > 1 ? module.attribute_lists.add(list) + 1 : 0;
}

Number Scope::metadata(const std::string &name) {
  const auto [known, is_new] = metadata_numbers_.emplace(name, module.metadata.size());
  const Number number = known->second;
  if (!is_new)
    return number;
  module.metadata.emplace_back();
  Record record;
  if (name.back() == '"') {
    record = with_text({metadata_code::string}, unquoted(name));
  } else if (name[0] != '!') {
    const Value value = constant(name);
    record = {metadata_code::value, value.type, value.index};
  } else {
    Line line = definitions.at(name);
    record = {line.take("distinct") ? metadata_code::distinct_node : metadata_code::node};
    line.expect("!");
    for (line.expect("{"); !line.take("}"); line.take(",")) {
      std::string part = line.take();
      if (part[0] != '!')
        part += " " + line.take();
      record.push_back(metadata(part) + 1);
    }
  }
  module.metadata[number] = record;
  return number;
}

Number alignment(const Line::Words &words) {
  const auto found = words.find("align");
  return found == words.end() ? 0 : __builtin_ffs(std::stoi(found->second.peek()));
}

std::string old_name(const std::string &name) {
  static const std::map<std::string, std::string> renamed = {
      {"llvm.memcpy.p0.p0.i64", "llvm.memcpy.p0i8.p0i8.i64"},
      {"llvm.memset.p0.i64", "llvm.memset.p0i8.i64"},
      {"llvm.nvvm.ex2.approx.f32", "llvm.nvvm.ex2.approx.f"},
      {"llvm.nvvm.ex2.approx.ftz.f32", "llvm.nvvm.ex2.approx.ftz.f"}};
  if (name.rfind("llvm.lifetime.", 0) == 0 || name.rfind("llvm.is.fpclass.", 0) == 0)
    return "";
  return renamed.count(name) != 0 ? renamed.at(name) : name;
}

} // namespace cupola::bitcode
