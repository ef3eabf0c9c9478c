// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "program.h"

namespace cupola {

bool starts_with(std::string_view text, std::string_view prefix) {
  return text.substr(0, prefix.size()) == prefix;
}

bool ends_with(std::string_view text, std::string_view suffix) {
  return text.size() >= suffix.size() && text.substr(text.size() - suffix.size()) == suffix;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

bool is_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::string variable(const char *name) {
  const char *text = std::getenv(name);
  return text ? text : "";
}

Strings split(std::string_view text, char separator) {
  Strings parts;
  for (size_t end; (end = text.find(separator)) != std::string_view::npos;) {
    parts.emplace_back(text.substr(0, end));
    text.remove_prefix(end + 1);
  }
  parts.emplace_back(text);
  return parts;
}

std::string join(const Strings &parts, std::string_view separator) {
  std::string text;
  for (const std::string &part : parts)
    text.append(&part == parts.data() ? "" : separator).append(part);
  return text;
}

void append(Strings &list, const Strings &more) {
  list.insert(list.end(), more.begin(), more.end());
}

std::string shell_words(const Strings &words) {
  constexpr std::string_view special = " \t!\"#$&'()*;<>?[\\]^`{|}~";
  Strings escaped;
  for (const std::string &word : words) {
    std::string &text = escaped.emplace_back(word.empty() ? "''" : "");
    for (const char character : word)
      if (character == '\n')
        text += R"($'\n')";
      else
        text.append(special.find(character) != std::string_view::npos, '\\') += character;
  }
  return join(escaped, " ");
}

std::string quote(std::string_view text) { return "'" + std::string(text) + "'"; }

bool Arguments::flag(std::string_view long_name, std::string_view short_name) {
  if (peek().empty() || (peek() != long_name && peek() != short_name))
    return false;
  ++next_;
  return true;
}

std::optional<std::string> Arguments::value(std::string_view long_name,
                                            std::string_view short_name) {
  const std::string &argument = peek();
  if (flag(long_name, short_name)) {
    if (done())
      throw Error(quote(argument) + " needs a value");
    return take();
  }
  for (const std::string_view name : {long_name, short_name}) {
    if (name.empty() || !starts_with(argument, name))
      continue;
    const bool has_equals = argument[name.size()] == '=';
    // Any other letter would swallow the unknown options that begin with it.
    const bool joined = name.size() == 2 && contains("DILOUl", name.substr(1));
    if (has_equals || joined) {
      ++next_;
      return argument.substr(name.size() + has_equals);
    }
  }
  return std::nullopt;
}

std::string Arguments::operand() {
  if (peek().size() > 1 && peek()[0] == '-')
    throw Error("unknown option " + quote(peek()));
  return take();
}

} // namespace cupola
