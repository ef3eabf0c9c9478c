// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "ptx_code.h"

#include "ptx_lexer.h"

#include <unordered_map>

namespace cupola {
namespace {

// Takes the first modifier off a run such as .global.f32, and returns it without its dot.
std::string_view take_modifier(std::string_view &modifiers) {
  const std::string_view first = modifiers.substr(0, modifiers.find('.', 1));
  modifiers.remove_prefix(first.size());
  return first.substr(1);
}

PtxType first_type(std::string_view modifiers) {
  static const std::unordered_map<std::string_view, PtxType> types = {
      {"b8", {8}},         {"s8", {8}},          {"u8", {8}},          {"b16", {16}},
      {"s16", {16}},       {"u16", {16}},        {"b32", {32}},        {"s32", {32}},
      {"u32", {32}},       {"b64", {64}},        {"s64", {64}},        {"u64", {64}},
      {"b128", {128}},     {"f16x2", {32}},      {"bf16x2", {32}},     {"f32x2", {64}},
      {"f16", {16, true}}, {"bf16", {16, true}}, {"tf32", {32, true}}, {"f32", {32, true}},
      {"f64", {64, true}}};
  while (!modifiers.empty())
    if (const auto type = types.find(take_modifier(modifiers)); type != types.end())
      return type->second;
  return {};
}

// The registers in scope. Those that %r<12> declares are all kept under %r.
class Registers {
public:
  void declare(std::string_view name, unsigned bits) {
    unsigned &known = bits_[name];
    hidden_.push_back({name, known});
    known = bits;
  }

  unsigned bits_of(std::string_view name) const {
    auto found = bits_.find(name);
    if (found == bits_.end() || found->second == 0)
      found = bits_.find(name.substr(0, name.find_last_not_of("0123456789") + 1));
    return found == bits_.end() ? 0 : found->second;
  }

  void open_scope() { scopes_.push_back(hidden_.size()); }

  // Returns whether a scope is still open.
  bool close_scope() {
    for (; hidden_.size() > (scopes_.size() > 1 ? scopes_.back() : 0); hidden_.pop_back())
      bits_[hidden_.back().name] = hidden_.back().bits;
    if (!scopes_.empty())
      scopes_.pop_back();
    return !scopes_.empty();
  }

private:
  struct Hidden {
    std::string_view name;
    unsigned bits;
  };
  std::unordered_map<std::string_view, unsigned> bits_;
  std::vector<Hidden> hidden_;
  std::vector<size_t> scopes_;
};

// Outside operands, no other word starts with a letter and holds a dot.
bool is_opcode(std::string_view word) {
  return word[0] >= 'a' && word[0] <= 'z' && word.find('.') != std::string_view::npos;
}

class Reader {
public:
  explicit Reader(std::string_view text) : lexer_(text) {}

  // Returns false at the end of the text.
  bool read(PtxFunction &function) {
    function.clear();
    std::vector<std::string_view> labels;
    for (std::string_view token, last; !(token = lexer_.next()).empty(); last = token) {
      if (token == "@" || is_opcode(token)) {
        function.push_back(read_instruction(token));
        function.back().labels.swap(labels);
      } else if (token == ":") {
        labels.push_back(last);
      } else if (token.substr(0, token.find('.', 1)) == ".reg") {
        read_registers(token);
      } else if (token == "{") {
        registers_.open_scope();
      } else if (token == "}" && !registers_.close_scope()) {
        return true;
      }
    }
    return false;
  }

private:
  static bool is_directive(std::string_view token) { return !token.empty() && token[0] == '.'; }

  // In a body, .reg .b32 a, b<4>; and in a list of parameters, .reg .b32 a, .reg .b32 b
  void read_registers(std::string_view token) {
    unsigned bits = 0;
    bool is_vector = false;
    for (; is_directive(token); token = lexer_.next()) {
      bits += first_type(token).bits;
      is_vector |= token.find(".v") != std::string_view::npos;
    }
    for (;; token = lexer_.next()) {
      registers_.declare(token, is_vector ? 0 : bits);
      if (lexer_.peek() == "<")
        for (int count = 0; count < 3; ++count)
          lexer_.next();
      if (lexer_.peek() != ",")
        return;
      lexer_.next();
      if (is_directive(lexer_.peek()))
        return;
    }
  }

  PtxInstruction read_instruction(std::string_view first) {
    PtxInstruction instruction;
    instruction.opcode = first;
    if (first == "@") {
      if (lexer_.next() == "!")
        lexer_.next();
      instruction.opcode = lexer_.next();
    }
    const std::string_view last = read_operands(instruction.words);
    const char *const start = &first.front();
    instruction.text = {start, size_t(last.data() + last.size() - start)};
    return instruction;
  }

  // Returns the semicolon.
  std::string_view read_operands(std::vector<PtxWord> &words) {
    PtxWord word;
    for (int depth = 0;;) {
      word.text = lexer_.next();
      const char mark = word.text.empty() ? ';' : word.text[0];
      if (mark == ';')
        return word.text;
      if (PtxLexer::is_word(word.text)) {
        word.register_bits = registers_.bits_of(word.text);
        words.push_back(word);
      }
      depth += int(mark == '[' || mark == '{' || mark == '(');
      depth -= int(mark == ']' || mark == '}' || mark == ')');
      word.operand += unsigned(mark == ',' && depth == 0);
      if (mark == '[')
        word.role = PtxWord::Role::base;
      else if (mark == ']')
        word.role = PtxWord::Role::value;
      else if (word.role == PtxWord::Role::base)
        word.role = PtxWord::Role::address_part;
    }
  }

  PtxLexer lexer_;
  Registers registers_;
};

} // namespace

bool PtxInstruction::has_modifier(std::string_view modifier) const {
  for (std::string_view modifiers = opcode.substr(name().size()); !modifiers.empty();)
    if (take_modifier(modifiers) == modifier)
      return true;
  return false;
}

PtxType PtxInstruction::type() const { return first_type(opcode.substr(name().size())); }

void for_each_function(std::string_view text, const std::function<void(const PtxFunction &)> &use) {
  Reader reader(text);
  for (PtxFunction function; reader.read(function);)
    if (!function.empty())
      use(function);
}

} // namespace cupola
