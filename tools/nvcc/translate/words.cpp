// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "words.h"

#include "common/files.h"

#include <utility>

namespace cupola {

Strings split_words(std::string_view text, std::string_view separators, std::string_view quotes) {
  Strings words;
  std::string word;
  char open_quote = 0;
  for (size_t index = 0; index < text.size(); ++index) {
    const char character = text[index];
    if (character == '\\' && index + 1 < text.size() && open_quote != '\'')
      word += text[++index];
    else if (open_quote ? character == open_quote : contains(quotes, {&character, 1}))
      open_quote = open_quote ? '\0' : character;
    else if (open_quote || !contains(separators, {&character, 1}))
      word += character;
    else if (!word.empty())
      words.push_back(std::exchange(word, {}));
  }
  if (open_quote)
    throw Error("a quote is not closed, in " + quote(word.substr(0, 40)));
  if (!word.empty())
    words.push_back(word);
  return words;
}

Strings split_flags(std::string_view text) {
  return split_words(text, std::string(white_space) + ",", "\"'");
}

Strings split_paths(const std::string &text) {
  std::error_code unreadable;
  return fs::exists(text, unreadable) ? Strings{text} : split_words(text, ",");
}

Strings split_definitions(std::string_view text) {
  Strings definitions;
  std::string definition;
  bool quoted = false;
  int depth = 0;
  for (size_t index = 0; index < text.size(); ++index) {
    const char character = text[index];
    if (character == '\\' && index + 1 < text.size()) {
      const char next = text[++index];
      if (!contains(",\"\\", {&next, 1}))
        definition += character;
      definition += next;
    } else if (character == ',' && !quoted && depth <= 0) {
      if (!definition.empty())
        definitions.push_back(std::exchange(definition, {}));
    } else {
      quoted ^= character == '"';
      depth += quoted ? 0 : (character == '(') - (character == ')');
      definition += character;
    }
  }
  if (!definition.empty())
    definitions.push_back(definition);
  return definitions;
}

} // namespace cupola
