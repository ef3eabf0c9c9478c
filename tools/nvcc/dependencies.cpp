// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "dependencies.h"

#include <set>
#include <utility>

namespace cupola {

Strings prerequisites(std::string_view rule) {
  rule.remove_prefix(rule.find(':') + 1);
  Strings words;
  std::string word;
  for (const char character : rule) {
    const bool escaped = !word.empty() && word.back() == '\\';
    if (character == '\n' && escaped)
      word.pop_back();
    if (character != '\n' && (character != ' ' || escaped))
      word += character;
    else if (!word.empty())
      words.push_back(std::exchange(word, {}));
  }
  return words;
}

Strings files_of_rule(std::string_view rule) {
  Strings files = prerequisites(rule);
  for (std::string &file : files)
    for (size_t at = 0; at + 1 < file.size(); ++at)
      if (const std::string pair = file.substr(at, 2);
          pair == "\\ " || pair == "\\#" || pair == "$$")
        file.erase(at, 1);
  return files;
}

std::string escape_for_make(const std::string &name) {
  std::string text;
  for (const char character : name) {
    if (character == ' ' || character == '#' || character == '$')
      text += character == '$' ? '$' : '\\';
    text += character;
  }
  return text;
}

std::string merge_rules(const std::string &target, const Strings &rules, bool header_rules) {
  std::string merged = target + ':';
  std::string empty_rules;
  std::set<std::string> seen;
  for (const std::string &rule : rules) {
    const Strings words = prerequisites(rule);
    for (const std::string &word : words) {
      if (!seen.insert(word).second)
        continue;
      merged.append(seen.size() == 1 ? " " : " \\\n  ").append(word);
      if (header_rules && word != words[0])
        empty_rules.append("\n").append(word).append(":\n");
    }
  }
  return merged + "\n" + empty_rules;
}

} // namespace cupola
