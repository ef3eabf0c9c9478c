// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "later_definitions.h"

namespace cupola::dialect {

bool LaterDefinitions::has(StringRef name, bool for_device, SourceLocation place) {
  const SourceManager &sources = preprocessor_.getSourceManager();
  for (auto [file, offset] = sources.getDecomposedExpansionLoc(place); file.isValid();
       std::tie(file, offset) = sources.getDecomposedIncludedLoc(file)) {
    const auto [scanned, is_new] = files_.try_emplace(file);
    if (is_new)
      scanned->second = scan(file);
    const auto last = scanned->second.find({name, for_device});
    if (last != scanned->second.end() && last->second > offset)
      return true;
  }
  return false;
}

// Any word before a ( counts, if a { comes ahead of the next semicolon.
LaterDefinitions::Definitions LaterDefinitions::scan(FileID file) const {
  const SourceManager &sources = preprocessor_.getSourceManager();
  Lexer lexer(file, sources.getBufferOrFake(file), sources, preprocessor_.getLangOpts());
  Definitions definitions;
  SmallVector<Token> names;
  bool for_device = false;
  for (Token token, previous = {}; lexer.LexFromRawLexer(token), token.isNot(tok::eof);
       previous = token) {
    if (token.is(tok::raw_identifier))
      for_device |= says_device(preprocessor_.getIdentifierInfo(token.getRawIdentifier()), 0);
    if (previous.is(tok::raw_identifier) &&
        (token.is(tok::l_paren) || previous.getRawIdentifier() == "operator"))
      names.push_back(previous);
    if (token.is(tok::l_brace))
      for (const Token &name : names)
        definitions[{name.getRawIdentifier(), for_device}] =
            sources.getFileOffset(name.getLocation());
    if (token.isOneOf(tok::l_brace, tok::r_brace, tok::semi)) {
      names.clear();
      for_device = false;
    }
  }
  return definitions;
}

bool LaterDefinitions::says_device(const IdentifierInfo *word, int depth) const {
  constexpr int deepest_macro = 4;
  if (word->isStr("__device__") || word->isStr("device"))
    return depth > 0 || word->isStr("__device__");
  const MacroInfo *macro = depth < deepest_macro ? preprocessor_.getMacroInfo(word) : nullptr;
  return macro && llvm::any_of(macro->tokens(), [&](const Token &token) {
           return token.getIdentifierInfo() && says_device(token.getIdentifierInfo(), depth + 1);
         });
}

} // namespace cupola::dialect
