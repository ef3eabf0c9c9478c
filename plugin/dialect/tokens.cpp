// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "tokens.h"

namespace cupola::dialect {

// While the parser tries a reading that it may take back, the preprocessor has already put the token
// in its cache. Then we read from below the cache, and change the copy in it.
void Tokens::filter(Token &token, llvm::function_ref<void()> edit) {
  Token end = token;
  end.setLocation(token.getLastLoc());
  in_cache_ = preprocessor_.isBacktrackEnabled() && preprocessor_.IsPreviousCachedToken(end);
  ahead_.push_back(token);
  edit();

  give_back(ArrayRef(ahead_).drop_front(), /*expand=*/false);
  if (std::exchange(below_cache_, false)) {
    preprocessor_.EnableBacktrackAtThisPos();
    preprocessor_.CommitBacktrackedTokens();
  }
  token = ahead_.front();
  if (in_cache_)
    preprocessor_.ReplacePreviousCachedToken(token);
  ahead_.clear();
}

void Tokens::read_ahead() {
  if (in_cache_ && !std::exchange(below_cache_, true))
    preprocessor_.RemoveTopOfLexerStack();
  Token next;
  preprocessor_.Lex(next);
  ahead_.push_back(next);
}

void Tokens::give_back(ArrayRef<Token> tokens, bool expand) {
  if (tokens.empty())
    return;
  auto copy = std::make_unique<Token[]>(tokens.size());
  llvm::copy(tokens, copy.get());
  preprocessor_.EnterTokenStream(std::move(copy), tokens.size(), !expand, /*IsReinject=*/false);
}

Token Tokens::at(size_t index) {
  while (index >= ahead_.size() && ahead_.back().isNot(tok::eof))
    read_ahead();
  return ahead_[std::min(index, ahead_.size() - 1)];
}

std::optional<size_t> Tokens::closing(size_t open) {
  int depth = 0;
  for (size_t index = open; at(index).isNot(tok::eof); ++index)
    if (depth += nesting_of(at(index)); depth <= 0)
      return index;
  return std::nullopt;
}

void Tokens::replace(size_t index, size_t count, ArrayRef<Token> tokens) {
  at(tokens.empty() ? index + count : index + std::max<size_t>(count, 1) - 1);
  ahead_.erase(ahead_.begin() + index, ahead_.begin() + index + count);
  ahead_.insert(ahead_.begin() + index, tokens.begin(), tokens.end());
}

void Tokens::replace_by_pragma(size_t count, StringRef text) {
  const TokenList pragma =
      spell("_Pragma(\"" + Lexer::Stringify(text) + "\")", ahead_.front().getLocation());
  at(count);
  give_back(ArrayRef(ahead_).drop_front(count), /*expand=*/false);
  give_back(pragma, /*expand=*/true);
  ahead_.truncate(1);
  read_ahead();
  ahead_.erase(ahead_.begin());
}

const Token &Tokens::before(size_t distance) const {
  static const Token none = {};
  return distance <= history_.size() ? history_[history_.size() - distance] : none;
}

std::optional<size_t> Tokens::find_in_history(SourceLocation place) const {
  // The parser is never far ahead of the declaration that it acts on.
  constexpr size_t reach = 4096;
  for (size_t distance = 1; distance <= std::min(history_.size(), reach); ++distance)
    if (before(distance).getLocation() == place)
      return history_.size() - distance;
  return std::nullopt;
}

void Tokens::note_given(const Token &token) {
  history_.push_back(token);
  brace_depth_ += token.is(tok::l_brace) - token.is(tok::r_brace);
}

void Tokens::end_declaration() {
  if (std::exchange(keeps_, false))
    kept_ = history_.size();
  else if (history_.size() > kept_)
    history_.erase(history_.begin() + kept_, history_.end() - 1);
}

TokenList Tokens::spell(StringRef text, SourceLocation place) const {
  const std::string buffer = text.str();
  Lexer lexer(SourceLocation(), preprocessor_.getLangOpts(), buffer.data(), buffer.data(),
              buffer.data() + buffer.size());
  TokenList tokens;
  for (Token token; lexer.LexFromRawLexer(token), token.isNot(tok::eof);) {
    token.clearFlag(Token::StartOfLine);
    token.setLocation(place);
    if (token.is(tok::raw_identifier))
      preprocessor_.LookUpIdentifierInfo(token);
    else if (token.isLiteral())
      preprocessor_.CreateString({token.getLiteralData(), token.getLength()}, token, place, place);
    tokens.push_back(token);
  }
  return tokens;
}

Token Tokens::spell_string(StringRef value, SourceLocation place) const {
  std::string quoted;
  llvm::raw_string_ostream(quoted).write('"').write_escaped(value).write('"');
  return spell(quoted, place)[0];
}

int nesting_of(const Token &token) {
  return token.isOneOf(tok::l_paren, tok::l_square, tok::l_brace) -
         token.isOneOf(tok::r_paren, tok::r_square, tok::r_brace);
}

int angles_closed_by(const Token &token) {
  return token.is(tok::greater) + 2 * token.is(tok::greatergreater) +
         3 * token.is(tok::greatergreatergreater);
}

bool is_word(const Token &token, StringRef word) {
  const IdentifierInfo *name = token.isAnnotation() ? nullptr : token.getIdentifierInfo();
  return name && name->getName() == word;
}

bool follows_attribute(const Tokens &tokens, size_t distance, ArrayRef<StringRef> names) {
  return tokens.before(distance + 1).is(tok::r_paren) &&
         tokens.before(distance + 6).is(tok::kw___attribute) &&
         llvm::any_of(names,
                      [&](StringRef name) { return is_word(tokens.before(distance + 3), name); });
}

} // namespace cupola::dialect
