// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Reads the instructions of a function.
#include "scope.h"

#include <set>

namespace cupola::bitcode {
namespace {

namespace code {
// clang-format off
enum : Number {
  binary = 2, cast = 3, ret = 10, branch = 11, multiway = 12, unreachable = 15, phi = 16, slot = 19,
  load = 20, extract = 26, insert = 27, compare = 28, select = 29, call = 34, address = 43, store = 44
};
// clang-format on
} // namespace code

// In the order of their numbers.
constexpr const char *integer_operations =
    "add sub mul udiv sdiv urem srem shl lshr ashr and or xor";
constexpr const char *real_operations = "fadd fsub fmul - fdiv - frem";
constexpr const char *casts =
    "trunc zext sext fptoui fptosi uitofp sitofp fptrunc fpext ptrtoint inttoptr bitcast";
constexpr const char *real_predicates = "- oeq ogt oge olt ole one ord uno ueq ugt uge ult ule une";
constexpr const char *integer_predicates = "eq ne ugt uge ult ule sgt sge slt sle";

Operand untyped(Value value) { return {Operand::distance, value}; }
Operand typed(Value value) { return {Operand::typed_distance, value}; }

class BodyReader {
public:
  explicit BodyReader(Scope &scope) : scope_(scope), void_(scope.type("void")) {}

  Body read(const std::vector<Parameter> &parameters, std::vector<Line> &lines) {
    for (const Line &line : lines) {
      if (is_label(line))
        blocks_["%" + line.peek().substr(0, line.peek().size() - 1)] = body_.block_count;
      if (is_label(line) || body_.block_count == 0)
        ++body_.block_count;
      if (line.tokens().size() > 2 && line.tokens()[2] == "phi")
        as_written_.insert(line.tokens().begin(), line.tokens().end());
    }
    std::vector<Value> arguments;
    arguments.reserve(parameters.size());
    for (const Parameter &parameter : parameters)
      arguments.push_back(new_value(parameter.type));
    for (size_t index = 0; index < parameters.size(); ++index)
      define(parameters[index].name, arguments[index], parameters[index].written_type);
    for (Line &line : lines)
      if (!is_label(line))
        read_statement(line);
    return body_;
  }

private:
  static bool is_label(const Line &line) { return line.tokens()[0].back() == ':'; }

  Value new_value(Number type) {
    body_.locals.push_back(local_count_++);
    return {type, body_.locals.size() - 1, true};
  }

  Value emit(Number code, std::vector<Operand> operands, Number type) {
    body_.instructions.push_back({code, local_count_, std::move(operands)});
    return type == void_ ? Value{type} : new_value(type);
  }

  // A pointer keeps its own type, unless a phi or an earlier line counts on the written one.
  void define(const std::string &name, Value value, Number written) {
    if (as_written_.count(name) != 0)
      value = convert(value, written);
    if (const auto [known, is_new] = values_.emplace(name, value); !is_new)
      body_.locals[known->second.index] = body_.locals[value.index];
  }

  Value convert(Value value, Number type) {
    if (!value.is_local)
      return scope_.cast(value, type);
    return value.type == type ? value : emit(code::cast, {typed(value), type, bitcast}, type);
  }

  Value any_value(Line &line, Number written) {
    if (line.peek()[0] != '%')
      return scope_.constant(line, written);
    const auto [known, is_new] =
        values_.emplace(line.take(), Value{written, body_.locals.size(), true});
    if (is_new) {
      body_.locals.emplace_back();
      as_written_.insert(known->first);
    }
    return known->second;
  }
  Value value(Line &line, Number type) { return convert(any_value(line, type), type); }
  Value value(Line &line) { return value(line, scope_.type(line)); }
  Value next_value(Line &line) { return line.expect(","), value(line); }

  Value pointer(Line &line, Number element) {
    line.expect(",");
    return convert(any_value(line, scope_.type(line)), scope_.pointer_to(element));
  }

  // A first block with no label has none in the table.
  Number block(Line &line) {
    line.take(",");
    line.take("label");
    return blocks_[line.take()];
  }

  static Number trailing_alignment(Line &line) {
    line.expect(",");
    const Number number = alignment(line.take_words());
    if (number == 0)
      line.fail("an alignment was expected");
    return number;
  }

  void read_statement(Line &line) {
    std::string name;
    if (line.peek()[0] == '%') {
      name = line.take();
      line.expect("=");
    }
    const std::string operation = line.take();
    const Value result = read_instruction(operation, line, line.take_words());
    const bool is_address = operation == "alloca" || operation == "getelementptr";
    if (!name.empty())
      define(name, result,
             is_address && !scope_.has_typed_pointers ? scope_.type("ptr") : result.type);
    // Other metadata only describes.
    while (!line.done())
      if (line.take() == "!llvm.loop")
        body_.loops[body_.instructions.size() - 1] = scope_.metadata(line.take());
  }

  Value read_instruction(const std::string &operation, Line &line, const Line::Words &words) {
    const long binary =
        std::max(place_in(integer_operations, operation), place_in(real_operations, operation));
    if (binary >= 0 || operation == "icmp" || operation == "fcmp") {
      const Value left = value(line);
      line.expect(",");
      const Value right = value(line, left.type);
      if (binary < 0)
        return compare(operation == "fcmp", words, left, right);
      const Number flags = words.count("nuw") | words.count("exact") | words.count("nsw") << 1;
      return emit(code::binary, {typed(left), untyped(right), binary, flags}, left.type);
    }
    if (operation == "fneg") {
      const Value right = value(line);
      Line zero("-0.0e+0");
      const Value left = scope_.constant(zero, right.type);
      return emit(code::binary, {typed(left), untyped(right), place_in(real_operations, "fsub")},
                  right.type);
    }
    if (const long cast = place_in(casts, operation); cast >= 0) {
      const Value from = value(line);
      line.expect("to");
      const Number type = scope_.type(line);
      return emit(code::cast, {typed(from), type, cast}, type);
    }
    if (operation == "select") {
      const Value condition = value(line), yes = next_value(line), no = next_value(line);
      return emit(code::select, {typed(yes), untyped(no), typed(condition)}, yes.type);
    }
    if (operation == "extractvalue" || operation == "insertvalue")
      return read_member(line, operation == "insertvalue");
    if (operation == "call")
      return read_call(line, words);
    if (place_in("alloca load store getelementptr", operation) >= 0)
      return read_access(operation, line, words);
    return read_control(operation, line);
  }

  Value compare(bool is_real, const Line::Words &words, Value left, Value right) {
    long predicate = -1;
    for (const auto &word : words)
      predicate =
          std::max(predicate, place_in(is_real ? real_predicates : integer_predicates, word.first));
    return emit(code::compare, {typed(left), untyped(right), predicate + (is_real ? 0 : 32)},
                scope_.type("i1"));
  }

  Value read_member(Line &line, bool inserts) {
    const Value whole = value(line);
    std::vector<Operand> operands = {typed(whole)};
    if (inserts)
      operands.push_back(typed(next_value(line)));
    Number type = whole.type;
    while (line.take(",") && line.peek()[0] != '!')
      type = scope_.member(type, operands.emplace_back(std::stoull(line.take())).value.index);
    return emit(inserts ? code::insert : code::extract, operands, inserts ? whole.type : type);
  }

  Value read_access(const std::string &operation, Line &line, const Line::Words &words) {
    Number type = scope_.type(line);
    const Number is_volatile = words.count("volatile");
    if (operation == "alloca") {
      constexpr Number names_element_type = 64;
      const Value one = scope_.constant("i32 1");
      return emit(code::slot,
                  {type, one.type, one.index, trailing_alignment(line) | names_element_type},
                  scope_.pointer_to(type));
    }
    if (operation == "load")
      return emit(code::load,
                  {typed(pointer(line, type)), type, trailing_alignment(line), is_volatile}, type);
    if (operation == "store") {
      const Value stored = value(line, type);
      return emit(
          code::store,
          {typed(pointer(line, type)), typed(stored), trailing_alignment(line), is_volatile},
          void_);
    }
    std::vector<Operand> operands = {words.count("inbounds"), type, typed(pointer(line, type))};
    for (bool is_first = true; line.take(",") && line.peek()[0] != '!'; is_first = false) {
      const Value index = value(line);
      operands.push_back(typed(index));
      type = is_first ? type : scope_.member(type, index);
    }
    return emit(code::address, operands, scope_.pointer_to(type));
  }

  Value read_control(const std::string &operation, Line &line) {
    if (operation == "unreachable")
      return emit(code::unreachable, {}, void_);
    if (operation == "ret")
      return line.take("void") ? emit(code::ret, {}, void_)
                               : emit(code::ret, {typed(value(line))}, void_);
    if (operation == "br" && line.peek() == "label")
      return emit(code::branch, {block(line)}, void_);
    if (operation == "br") {
      const Value condition = value(line);
      return emit(code::branch, {block(line), block(line), untyped(condition)}, void_);
    }
    if (operation == "switch") {
      const Value key = value(line);
      std::vector<Operand> operands = {key.type, untyped(key), block(line)};
      for (line.expect("["); !line.take("]");)
        operands.insert(operands.end(), {value(line).index, block(line)});
      return emit(code::multiway, operands, void_);
    }
    if (operation != "phi")
      line.fail("'" + operation + "' is not supported");
    const Number type = scope_.type(line);
    std::vector<Operand> operands = {type};
    for (; line.take("["); line.take(",")) {
      operands.insert(operands.end(), {{Operand::signed_distance, value(line, type)}, block(line)});
      line.expect("]");
    }
    return emit(code::phi, operands, type);
  }

  Value call(Value callee, const std::vector<Value> &arguments, Number attributes, Number result) {
    constexpr Number names_function_type = 1 << 15;
    std::vector<Operand> operands = {attributes, names_function_type, scope_.pointee(callee.type),
                                     typed(callee)};
    for (const Value &argument : arguments)
      operands.push_back(untyped(argument));
    return emit(code::call, operands, result);
  }

  Value read_call(Line &line, const Line::Words &result_words) {
    const Number result = scope_.type(line);
    const std::string name = line.take();
    const Record assembly = name == "asm" ? read_assembly(line) : Record{};
    if (name.rfind("@llvm.is.fpclass.", 0) == 0)
      return read_class_test(line, name.substr(name.rfind('.')));
    if (old_name(name.substr(1)).empty())
      return {};

    Attributes attributes = {result_words};
    std::vector<Value> arguments;
    std::vector<Number> types;
    for (line.expect("("); !line.take(")"); line.take(",")) {
      const Number written = scope_.type(line);
      types.push_back(scope_.parameter_type(written, attributes.emplace_back(line.take_words())));
      arguments.push_back(convert(any_value(line, written), types.back()));
    }
    attributes.push_back(scope_.function_words(line));
    const Number type = scope_.pointer_to(scope_.function_type(result, types));
    if (name != "asm" && name[0] != '@')
      line.fail("an indirect call is not supported");
    const Value callee = name == "asm" ? scope_.constant(type, assembly)
                                       : scope_.cast(scope_.symbols.at(name.substr(1)), type);
    return call(callee, arguments, scope_.attribute_list(attributes), result);
  }

  static Record read_assembly(Line &line) {
    constexpr Number inline_assembly = 23;
    Record record = {inline_assembly, line.take_words().count("sideeffect")};
    do {
      const std::string text = unquoted(line.take());
      record.push_back(text.size());
      record = with_text(record, text);
    } while (line.take(","));
    return record;
  }

  // What Clang makes of isnan, isinf and isfinite, as a comparison of the magnitude with infinity.
  Value read_class_test(Line &line, const std::string &type_suffix) {
    const std::map<std::string, std::string> predicates = {
        {"3", "uno"}, {"516", "oeq"}, {"504", "one"}};
    line.expect("(");
    const Value tested = value(line);
    line.expect(",");
    line.expect("i32");
    const auto predicate = predicates.find(line.take());
    if (predicate == predicates.end())
      line.fail("this class is not supported");
    const Value size = call(scope_.symbols.at("llvm.fabs" + type_suffix), {tested}, 0, tested.type);
    Line infinity("0x7FF0000000000000");
    return compare(true, {{predicate->second, {}}}, size, scope_.constant(infinity, tested.type));
  }

  Scope &scope_;
  const Number void_;
  Body body_;
  Number local_count_ = 0;
  std::map<std::string, Number> blocks_;
  std::map<std::string, Value> values_;
  std::set<std::string> as_written_;
};

} // namespace

Body read_body(Scope &scope, const std::vector<Parameter> &parameters, std::vector<Line> &lines) {
  return BodyReader(scope).read(parameters, lines);
}

} // namespace cupola::bitcode
