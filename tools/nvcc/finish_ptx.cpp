// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "finish_ptx.h"

#include "common/files.h"
#include "common/ptx_lexer.h"
#include "common/ptx_repair.h"
#include "translate/words.h"

#include <map>
#include <set>
#include <sstream>

namespace cupola {
namespace {

void replace_first(std::string &text, std::string_view part, std::string_view replacement) {
  text.replace(text.find(part), part.size(), replacement);
}

// In relocatable code, Clang lists in an array the kernels and variables of other files that this
// one names, and declares those kernels as plain functions, which nvlink refuses. The array goes
// too: it would ask the device link for a kernel that only the host needs, from a shared library.
void declare_kernels(Strings &lines) {
  constexpr std::string_view function = ".extern .func ";
  std::set<std::string> kernels;
  for (std::string &line : lines)
    if (starts_with(line, ".global ") && contains(line, " __clang_gpu_used_external[")) {
      const Strings words = split_words(line, " ,{};");
      kernels.insert(words.begin(), words.end());
      line.clear();
    }
  for (std::string &line : lines)
    if (starts_with(line, function) && kernels.count(split_words(line, " (").at(2)) != 0)
      replace_first(line, function, ".extern .entry ");
}

// In relocatable code, Clang gives a static variable a longer name once it has seen the host use it.
// The kernels before that point keep the short name, which nothing defines.
std::string join_static_variables(std::string text) {
  constexpr std::string_view mark = "__static__";
  if (!contains(text, mark))
    return text;
  std::map<std::string_view, std::string_view> long_names;
  std::string_view word;
  for (PtxLexer lexer(text); !(word = lexer.next()).empty();)
    if (starts_with(word, "_Z") && contains(word, mark))
      long_names.emplace(word.substr(0, word.rfind(mark)), word);

  std::string joined;
  size_t copied = 0;
  for (PtxLexer lexer(text); !(word = lexer.next()).empty();)
    if (const auto name = long_names.find(word); name != long_names.end()) {
      const size_t place = &word.front() - text.data();
      joined.append(text, copied, place - copied).append(name->second);
      copied = place + word.size();
    }
  return joined.append(text, copied);
}

void name_family(Strings &lines, const Architecture &family) {
  const std::string member = ".target " + Architecture{family.number, "a"}.name();
  for (std::string &line : lines)
    if (starts_with(line, member))
      replace_first(line, member, ".target " + family.name());
}

struct Source {
  std::string name;
  Strings lines;
};

// By the number that .loc gives them. One that cannot be read, as after #line, has no lines.
std::map<unsigned, Source> read_sources(const Strings &lines) {
  std::map<unsigned, Source> sources;
  for (const std::string &line : lines) {
    std::istringstream words(line);
    std::string directive;
    unsigned number = 0;
    if (!(words >> directive >> number) || directive != ".file")
      continue;
    fs::path file;
    for (fs::path part; words >> part;)
      file /= part;
    if (std::error_code unreadable; fs::is_regular_file(file, unreadable))
      sources[number] = {file, split(read_file(file), '\n')};
  }
  return sources;
}

void add_source(Strings &lines) {
  std::map<unsigned, Source> sources = read_sources(lines);
  std::pair<unsigned, size_t> last;
  for (std::string &line : lines) {
    std::istringstream words(line);
    std::string directive;
    std::pair<unsigned, size_t> place;
    if (!(words >> directive >> place.first >> place.second) || directive != ".loc")
      continue;
    const Source &source = sources[place.first];
    if (place == last || place.second == 0 || place.second > source.lines.size())
      continue;
    last = place;
    // ptxas takes only ASCII, in comments too.
    std::string comment = "//" + source.name + ":" + std::to_string(place.second) + " " +
                          source.lines[place.second - 1];
    for (char &character : comment)
      if (character < ' ' || character > '~')
        character = ' ';
    line.insert(0, comment + '\n');
  }
}

} // namespace

std::string finish_ptx(std::string_view text, const Architecture &architecture, bool with_source) {
  Strings lines = split(join_static_variables(repair_ptx(text)), '\n');
  declare_kernels(lines);
  if (architecture.suffix == "f")
    name_family(lines, architecture);
  if (with_source)
    add_source(lines);
  return join(lines, "\n");
}

} // namespace cupola
