// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Splits PTX into words, strings and marks. It takes any text.
#ifndef CUPOLA_TOOLS_PTX_LEXER_H
#define CUPOLA_TOOLS_PTX_LEXER_H

#include <string_view>

namespace cupola {

class PtxLexer {
public:
  explicit PtxLexer(std::string_view text) : rest_(text) {}

  // A word such as ld.shared::cta.b32, a string or one mark, as a part of the text. At the end it
  // is empty.
  std::string_view next();
  std::string_view peek() const { return PtxLexer(*this).next(); }

  void skip_line() { take(rest_.find_first_of("\r\n")); }

  // What would have closed the comment or string in which the text ended, if it did.
  std::string_view missing_closer() const { return missing_closer_; }

  static bool is_word(std::string_view token);

private:
  std::string_view take(size_t length);
  std::string_view take_through(std::string_view closer, size_t from);
  void skip_blanks();

  std::string_view rest_;
  std::string_view missing_closer_;
};

} // namespace cupola

#endif
