// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The tokens of one line of LLVM's assembly.
#ifndef CUPOLA_TOOLS_BITCODE_LINE_H
#define CUPOLA_TOOLS_BITCODE_LINE_H

#include <algorithm>
#include <cctype>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace cupola::bitcode {

// The place of a word in a row of them, or -1.
inline long place_in(const std::string &row, const std::string &word) {
  const size_t start = (" " + row + " ").find(" " + word + " ");
  return start == std::string::npos ? -1 : std::count(row.data(), row.data() + start, ' ');
}

// What a token holds between its quotes.
inline std::string unquoted(const std::string &token) {
  std::string text;
  for (size_t at = token.find('"') + 1; token[at] != '"'; ++at)
    if (token[at] != '\\')
      text += token[at];
    else if (token[++at] == '\\')
      text += '\\';
    else
      text += char(std::stoi(token.substr(at++, 2), nullptr, 16));
  return text;
}

class Line {
public:
  // Keywords, each with what follows it in parentheses or as a number.
  using Words = std::map<std::string, Line>;

  Line() = default;
  explicit Line(const std::string &text) : text_(text) {
    constexpr const char *separators = " ,()[]{}<>=*;";
    for (size_t start = 0; (start = text.find_first_not_of(' ', start)) < text.size();) {
      if (text[start] == ';')
        break;
      size_t end = text.find_first_of(separators, start);
      if (const size_t quote = text.find('"', start); quote < end)
        end = text.find('"', quote + 1) + 1;
      end = std::min(std::max(end, start + 1), text.size());
      tokens_.push_back(text.substr(start, end - start));
      start = end;
    }
  }

  [[noreturn]] void fail(const std::string &reason) const {
    throw std::runtime_error(reason + ", in:\n" + text_);
  }

  const std::vector<std::string> &tokens() const { return tokens_; }
  bool done() const { return next_ == tokens_.size(); }
  std::string peek() const { return done() ? "" : tokens_[next_]; }
  std::string take() {
    if (done())
      fail("the line ends too soon");
    return tokens_[next_++];
  }
  bool take(const std::string &token) { return peek() == token && ++next_; }
  void expect(const std::string &token) {
    if (!take(token))
      fail("'" + token + "' was expected at '" + peek() + "'");
  }

  // Up to a type or a value.
  Words take_words() {
    Words words;
    while (is_keyword(peek())) {
      const std::string word = take();
      if (place_in("addrspace atomic inalloca thread_local", word) >= 0)
        fail("'" + word + "' is not supported");
      Line &rest = words[word];
      if (word == "align")
        rest.tokens_ = {take()};
      else if (take("("))
        while (!take(")"))
          rest.tokens_.push_back(take());
    }
    return words;
  }

private:
  static bool is_keyword(const std::string &token) {
    return std::islower(token[0]) && token.back() != '"' &&
           !(token[0] == 'i' && std::isdigit(token[1])) &&
           place_in("void half float double ptr label true false null undef poison zeroinitializer "
                    "asm bitcast getelementptr",
                    token) < 0;
  }

  std::string text_;
  std::vector<std::string> tokens_;
  size_t next_ = 0;
};

} // namespace cupola::bitcode

#endif
