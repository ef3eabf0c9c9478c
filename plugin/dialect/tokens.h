// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The tokens on their way from the preprocessor to the parser.
//
// Respelling happens here, after macros are expanded. So no file changes, every token keeps its line
// and column, and -E, dependency files and compiler caches see the program as it was written.
#ifndef CUPOLA_PLUGIN_DIALECT_TOKENS_H
#define CUPOLA_PLUGIN_DIALECT_TOKENS_H

#include <clang/Lex/Preprocessor.h>

#include <optional>

namespace cupola::dialect {

using namespace clang;

using TokenList = SmallVector<Token, 16>;

class Tokens {
public:
  explicit Tokens(Preprocessor &preprocessor) : preprocessor_(preprocessor) {}

  // Lets `edit` change the stream from this token on, and leaves the new first token in its place.
  // The others come this way again.
  void filter(Token &token, llvm::function_ref<void()> edit);
  bool is_filtering() const { return !ahead_.empty(); }

  // For an edit. Token 0 is the one that the parser has asked for. Past the end comes eof.
  Token at(size_t index);
  // The bracket that closes the one at `open`.
  std::optional<size_t> closing(size_t open);
  void replace(size_t index, size_t count, ArrayRef<Token> tokens);
  // Replaces the first tokens by what the preprocessor makes of `#pragma text`.
  void replace_by_pragma(size_t count, StringRef text);

  // Outside an edit: these come before the next token that is read.
  void insert_next(ArrayRef<Token> tokens) { give_back(tokens, /*expand=*/false); }

  // The tokens that the parser has been given: those of the current declaration, and the kept ones.
  ArrayRef<Token> history() const { return history_; }
  const Token &before(size_t distance) const;
  std::optional<size_t> find_in_history(SourceLocation place) const;
  int brace_depth() const { return brace_depth_; }
  void note_given(const Token &token);
  void keep_declaration() { keeps_ = true; }
  void end_declaration();

  // The tokens of a text, all at one place.
  TokenList spell(StringRef text, SourceLocation place) const;
  Token spell_string(StringRef value, SourceLocation place) const;

private:
  void read_ahead();
  void give_back(ArrayRef<Token> tokens, bool expand);

  Preprocessor &preprocessor_;
  TokenList ahead_;
  bool below_cache_ = false;
  bool in_cache_ = false;
  std::vector<Token> history_;
  size_t kept_ = 0;
  bool keeps_ = false;
  int brace_depth_ = 0;
};

// 1 for ( [ {, and -1 for ) ] }.
int nesting_of(const Token &token);

// The number of template argument lists that the token could close.
int angles_closed_by(const Token &token);

bool is_word(const Token &token, StringRef word);

// Whether the token that `before` counts back from follows __attribute__((X)), with X one of these.
bool follows_attribute(const Tokens &tokens, size_t distance, ArrayRef<StringRef> names);

} // namespace cupola::dialect

#endif
