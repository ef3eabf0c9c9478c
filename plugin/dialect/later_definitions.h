// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A look ahead through the text of the open files, for a function that is yet to be defined.
#ifndef CUPOLA_PLUGIN_DIALECT_LATER_DEFINITIONS_H
#define CUPOLA_PLUGIN_DIALECT_LATER_DEFINITIONS_H

#include "tokens.h"

#include <map>

namespace cupola::dialect {

class LaterDefinitions {
public:
  explicit LaterDefinitions(Preprocessor &preprocessor) : preprocessor_(preprocessor) {}

  // Whether something that looks like a definition of that name follows the place, with or without
  // __device__. The name of every operator is "operator".
  bool has(StringRef name, bool for_device, SourceLocation place);

private:
  // The offset of the last definition of each name, for the device or not.
  using Definitions = std::map<std::pair<StringRef, bool>, unsigned>;

  Definitions scan(FileID file) const;
  bool says_device(const IdentifierInfo *word, int depth) const;

  Preprocessor &preprocessor_;
  std::map<FileID, Definitions> files_;
};

} // namespace cupola::dialect

#endif
