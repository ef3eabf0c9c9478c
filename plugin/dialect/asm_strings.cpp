// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   asm("add%1.f32 %0, %2, %3;" : "=f"(sum) : "C"(Mode::text), "f"(a), "f"(b));
//
// A "C" operand is a constant string that becomes part of the instruction. Clang has no such
// constraint, so it reads "n". Once any template is instantiated, we paste the string into the text.
#include "asm_statement.h"
#include "leniency.h"
#include "meaning/front_end.h"
#include "versions.h"

namespace cupola::dialect {
namespace {

// The text with a string in the place of operand `number`.
std::string paste_operand(StringRef text, unsigned number, StringRef string) {
  std::string pasted;
  while (!text.empty()) {
    StringRef rest = text;
    unsigned found = 0;
    if (rest.consume_front("%") && !rest.consumeInteger(10, found) && found == number) {
      for (const char letter : string)
        pasted.append(letter == '%' ? 2 : 1, letter);
      text = rest;
    } else {
      const size_t length = text.starts_with("%%") ? 2 : 1;
      pasted += text.take_front(length);
      text = text.drop_front(length);
    }
  }
  return pasted;
}

class StringPaster : public Watcher {
public:
  StringPaster(Reader &reader, const llvm::DenseSet<SourceLocation> &constraints)
      : reader_(reader), constraints_(constraints) {}

  void on_statement(Stmt &statement) override {
    auto *code = dyn_cast<GCCAsmStmt>(&statement);
    for (unsigned input = 0; code && input < code->getNumInputs(); ++input)
      if (constraints_.contains(constraint_of(*code, input)->getBeginLoc()))
        paste(*code, input);
  }

private:
  std::optional<std::string> value_of(Expr &operand) const {
    // Clang may not yet have instantiated the array, or given it its size.
    auto *name = dyn_cast<DeclRefExpr>(operand.IgnoreParenImpCasts());
    if (auto *array = name ? dyn_cast<VarDecl>(name->getDecl()) : nullptr;
        array && array->getType().isConstant(reader_.context())) {
      if (!array->getAnyInitializer() && array->getTemplateInstantiationPattern())
        reader_.sema().InstantiateVariableDefinition(operand.getExprLoc(), array);
      const auto *literal = dyn_cast_or_null<StringLiteral>(array->getAnyInitializer());
      if (literal && literal->isOrdinary())
        return literal->getString().split('\0').first.str();
    }
    return operand.getType()->isPointerType() ? operand.tryEvaluateString(reader_.context())
                                              : std::nullopt;
  }

  void paste(GCCAsmStmt &code, unsigned input) {
    ASTContext &context = reader_.context();
    Expr *operand = code.getInputExpr(input);
    const SourceLocation place = operand->getExprLoc();
    if (pasted_.contains(operand) || operand->containsErrors())
      return;
    const std::optional<std::string> string = value_of(*operand);
    if (string) {
      const std::string text = paste_operand(text_of(code), code.getNumOutputs() + input, *string);
      const Token literal = reader_.tokens.spell_string(text, code.getAsmLoc());
      set_text(code, reader_.sema().ActOnStringLiteral(literal).getAs<StringLiteral>());
    } else {
      DiagnosticsEngine &engine = context.getDiagnostics();
      engine.Report(place, engine.getCustomDiagID(DiagnosticsEngine::Error,
                                                  "a \"C\" operand must be a constant string"));
    }
    code.setInputExpr(input, reader_.sema().ActOnIntegerConstant(place, 0).get());
    pasted_.insert(code.getInputExpr(input));
  }

  Reader &reader_;
  const llvm::DenseSet<SourceLocation> &constraints_;
  llvm::DenseSet<const Expr *> pasted_;
};

class AsmStrings : public Leniency {
public:
  explicit AsmStrings(Reader &reader) : Leniency(reader, tok::kw_asm) {
    std::vector<std::unique_ptr<Watcher>> watchers;
    watchers.push_back(std::make_unique<StringPaster>(reader, constraints_));
    walk_ = walk_for(std::move(watchers));
  }

  void on_token(Tokens &tokens, const Token &) override {
    const std::optional<AsmStatement> statement = find_asm_statement(tokens);
    if (!statement || !reader.is_device_pass())
      return;
    int depth = 0;
    for (size_t index = statement->colon; index < statement->end; ++index) {
      const Token token = tokens.at(index);
      depth += nesting_of(token);
      if (depth != 0 || token.isNot(tok::string_literal) ||
          reader.compiler.getPreprocessor().getSpelling(token) != R"("C")")
        continue;
      tokens.replace(index, 1, tokens.spell(R"("n")", token.getLocation()));
      constraints_.insert(tokens.at(index).getLocation());
    }
  }

  void on_complete(Decl &declaration) override {
    if (!constraints_.empty())
      walk_->HandleTopLevelDecl(DeclGroupRef(&declaration));
  }

private:
  llvm::DenseSet<SourceLocation> constraints_;
  std::unique_ptr<ASTConsumer> walk_;
};

} // namespace

std::unique_ptr<Leniency> accept_asm_strings(Reader &reader) {
  return std::make_unique<AsmStrings>(reader);
}

} // namespace cupola::dialect
