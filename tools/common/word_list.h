// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Lists of names, short enough to stand in a table.
#ifndef CUPOLA_TOOLS_WORD_LIST_H
#define CUPOLA_TOOLS_WORD_LIST_H

#include <algorithm>
#include <string_view>

namespace cupola {

// A list is a row of words. One that ends with * stands for all that begin so.
inline bool is_listed(std::string_view list, std::string_view name) {
  while (!list.empty()) {
    const std::string_view word = list.substr(0, list.find(' '));
    const size_t star = word.find('*');
    if (name.substr(0, star) == word.substr(0, star))
      return true;
    list.remove_prefix(std::min(word.size() + 1, list.size()));
  }
  return false;
}

} // namespace cupola

#endif
