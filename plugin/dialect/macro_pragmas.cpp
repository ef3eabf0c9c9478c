// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   #define UNROLL #pragma unroll
//
// nvcc compiles the text that its preprocessor has written, in which such a macro has become a
// directive. To Clang it is a stray #. We hand the rest of the line to _Pragma.
#include "leniency.h"

namespace cupola::dialect {
namespace {

class MacroPragmas : public Leniency {
public:
  explicit MacroPragmas(Reader &reader) : Leniency(reader, tok::hash) {}

  void on_token(Tokens &tokens, const Token &token) override {
    if (!token.getLocation().isMacroID() || !is_word(tokens.at(1), "pragma"))
      return;
    Preprocessor &preprocessor = reader.compiler.getPreprocessor();
    std::string text;
    size_t end = 2;
    for (; !ends_line(tokens.at(end)); ++end)
      text += " " + preprocessor.getSpelling(tokens.at(end));
    tokens.replace_by_pragma(end, text);
  }

private:
  static bool ends_line(const Token &token) {
    return token.isAtStartOfLine() || token.isAnnotation() ||
           token.isOneOf(tok::eof, tok::kw_for, tok::kw_while, tok::kw_do);
  }
};

} // namespace

std::unique_ptr<Leniency> accept_macro_pragmas(Reader &reader) {
  return std::make_unique<MacroPragmas>(reader);
}

} // namespace cupola::dialect
