// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "ptx_repair.h"

#include "program.h"
#include "ptx_lexer.h"

#include <algorithm>
#include <charconv>

namespace cupola {
namespace {

// The threads of a warp can wait for each other from sm_70 on, and nanosleep came with PTX 6.3.
bool has_nanosleep(std::string_view text) {
  PtxLexer lexer(text);
  if (lexer.next() != ".version")
    return false;
  const std::string_view version = lexer.next();
  if (lexer.next() != ".target" || !starts_with(lexer.peek(), "sm_"))
    return false;
  const std::string_view target = lexer.next().substr(3);
  unsigned number = 0;
  std::from_chars(target.data(), target.data() + target.size(), number);
  return number >= 70 && (version.size() > 3 || version >= "6.3");
}

// A linker and a debugger would keep it. After LTO there is one for each file.
std::string without_marker(std::string_view text) {
  std::string kept;
  for (size_t start; (start = text.find("\n.shared ")) != std::string_view::npos;) {
    kept += text.substr(0, start + 1);
    text.remove_prefix(start + 1);
    if (const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        contains(line, header_marker))
      text.remove_prefix(line.size());
  }
  return kept.append(text);
}

std::vector<PtxEdit> merged(const std::vector<PtxEdit> &first, const std::vector<PtxEdit> &second) {
  std::vector<PtxEdit> edits;
  std::merge(first.begin(), first.end(), second.begin(), second.end(), std::back_inserter(edits),
             [](const PtxEdit &left, const PtxEdit &right) {
               return left.part.data() < right.part.data();
             });
  return edits;
}

} // namespace

std::string repair_ptx(std::string_view text) {
  const bool can_yield = has_nanosleep(text);
  std::vector<PtxEdit> edits;
  for_each_function(text, [&](const PtxFunction &function) {
    std::vector<PtxEdit> yields, copies, signs, bytes;
    if (can_yield)
      yield_in_spin_loops(function, yields);
    keep_float_bits(function, copies);
    keep_short_signs(function, signs);
    narrow_byte_parameters(function, bytes);
    const std::vector<PtxEdit> all = merged(merged(yields, copies), merged(signs, bytes));
    edits.insert(edits.end(), all.begin(), all.end());
  });

  std::string repaired;
  repaired.reserve(text.size());
  for (const PtxEdit &edit : edits) {
    const size_t kept = edit.part.data() - text.data();
    repaired.append(text.substr(0, kept)).append(edit.text);
    text.remove_prefix(kept + edit.part.size());
  }
  return without_marker(repaired.append(text));
}

} // namespace cupola
