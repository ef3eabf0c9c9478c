// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "ptx_lexer.h"

#include <algorithm>
#include <cctype>

namespace cupola {
namespace {

bool is_word_character(unsigned char character) {
  return std::isalnum(character) || character == '_' || character == '$' || character == '%' ||
         character == '.';
}

size_t word_length(std::string_view text) {
  const char *const end = text.data() + text.size();
  const char *place = text.data();
  for (;; place += 2) {
    while (place != end && is_word_character(*place))
      ++place;
    if (end - place < 2 || place[0] != ':' || place[1] != ':')
      return place - text.data();
  }
}

} // namespace

bool PtxLexer::is_word(std::string_view token) {
  return !token.empty() && is_word_character(token[0]);
}

std::string_view PtxLexer::take(size_t length) {
  const std::string_view taken = rest_.substr(0, length);
  rest_.remove_prefix(taken.size());
  return taken;
}

std::string_view PtxLexer::take_through(std::string_view closer, size_t from) {
  const size_t end = rest_.find(closer, from);
  if (end != std::string_view::npos)
    return take(end + closer.size());
  missing_closer_ = closer;
  take(end);
  return rest_;
}

void PtxLexer::skip_blanks() {
  for (;;) {
    take(rest_.find_first_not_of(" \t\r\n\f\v"));
    if (rest_.size() < 2 || rest_[0] != '/')
      return;
    if (rest_[1] == '*')
      take_through("*/", 2);
    else if (rest_[1] == '/')
      skip_line();
    else
      return;
  }
}

std::string_view PtxLexer::next() {
  skip_blanks();
  if (rest_.empty() || rest_[0] != '"')
    return take(std::max<size_t>(word_length(rest_), 1));
  size_t end = 1;
  while (end < rest_.size() && rest_[end] != '"')
    end += rest_[end] == '\\' ? 2 : 1;
  return take_through("\"", end);
}

} // namespace cupola
