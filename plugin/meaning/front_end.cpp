// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// One walk over the program's definitions, for all the watchers.
#include "front_end.h"

#include "meaning.h"

#include <clang/AST/DeclFriend.h>
#include <clang/AST/ExprCXX.h>
#include <clang/Frontend/CompilerInstance.h>

namespace cupola {
namespace {

class Walk : public clang::ASTConsumer {
public:
  explicit Walk(std::vector<std::unique_ptr<Watcher>> watchers) : watchers_(std::move(watchers)) {}

  // The instances of templates come this way too.
  bool HandleTopLevelDecl(clang::DeclGroupRef group) override {
    for (clang::Decl *declaration : group)
      visit(*declaration);
    return true;
  }
  void HandleCXXStaticMemberVarInstantiation(clang::VarDecl *variable) override {
    visit(*variable);
  }
  void HandleTranslationUnit(clang::ASTContext &) override {
    for (const auto &watcher : watchers_)
      watcher->on_end();
  }

private:
  void visit(clang::Decl &declaration) {
    using namespace clang;
    // What comes from a precompiled header was seen when that was made.
    if (declaration.isInvalidDecl() || declaration.isTemplated() || declaration.isFromASTFile())
      return;
    if (auto *function = dyn_cast<FunctionDecl>(&declaration)) {
      visit_function(*function);
    } else if (auto *variable = dyn_cast<VarDecl>(&declaration)) {
      visit_statements(variable->getInit());
      for (const auto &watcher : watchers_)
        watcher->on_variable(*variable);
    } else if (auto *befriended = dyn_cast<FriendDecl>(&declaration)) {
      if (NamedDecl *named = befriended->getFriendDecl())
        visit(*named);
    } else if (isa<NamespaceDecl, LinkageSpecDecl, RecordDecl>(declaration)) {
      for (Decl *inner : cast<DeclContext>(declaration).noload_decls())
        visit(*inner);
    }
  }

  void visit_function(clang::FunctionDecl &function) {
    if (!function.doesThisDeclarationHaveABody() || !function.getBody())
      return;
    for (const auto &watcher : watchers_)
      watcher->on_function(function);
    if (const auto *constructor = dyn_cast<clang::CXXConstructorDecl>(&function))
      for (const clang::CXXCtorInitializer *initializer : constructor->inits())
        visit_statements(initializer->getInit());
    visit_statements(function.getBody());
  }

  // Generated code can nest too deeply for recursion.
  void visit_statements(clang::Stmt *root) {
    using namespace clang;
    for (llvm::SmallVector<Stmt *, 32> pending = {root}; !pending.empty();) {
      Stmt *statement = pending.pop_back_val();
      if (!statement)
        continue;
      for (const auto &watcher : watchers_)
        watcher->on_statement(*statement);
      if (auto *lambda = dyn_cast<LambdaExpr>(statement)) {
        append_range(pending, lambda->capture_inits());
        visit(*lambda->getCallOperator());
        continue;
      }
      if (auto *declarations = dyn_cast<DeclStmt>(statement))
        for (Decl *local : make_filter_range(declarations->decls(), llvm::IsaPred<RecordDecl>))
          visit(*local);
      else if (auto *argument = dyn_cast<CXXDefaultArgExpr>(statement))
        pending.push_back(argument->getExpr());
      else if (auto *member = dyn_cast<CXXDefaultInitExpr>(statement))
        pending.push_back(member->getExpr());
      append_range(pending, statement->children());
    }
  }

  std::vector<std::unique_ptr<Watcher>> watchers_;
};

} // namespace

std::unique_ptr<clang::ASTConsumer> walk_for(std::vector<std::unique_ptr<Watcher>> watchers) {
  return std::make_unique<Walk>(std::move(watchers));
}

void give_meaning(clang::CompilerInstance &compiler, const Options &options, Consumers &consumers) {
  clang::ASTContext &context = compiler.getASTContext();
  std::vector<std::unique_ptr<Watcher>> watchers;
  watchers.push_back(watch_constant_shifts(context));
  watchers.push_back(watch_missing_returns(context));
  if (compiler.getLangOpts().CUDAIsDevice) {
    // Clang then writes the saturating casts that float_casts.cpp starts from.
    compiler.getCodeGenOpts().StrictFloatCastOverflow = false;
    watchers.push_back(watch_block_sizes(compiler));
    watchers.push_back(watch_device_tables(context));
    if (options.static_names)
      watchers.push_back(watch_static_names(context));
    if (options.allows("class-arguments"))
      watchers.push_back(watch_class_arguments(compiler));
    const bool optimises = compiler.getCodeGenOpts().OptimizationLevel > 0;
    if (options.allows("constant-parameters"))
      watchers.push_back(watch_constant_parameters(optimises));
    if (options.allows("align-variables") && optimises)
      watchers.push_back(watch_cast_alignment(context));
  } else {
    watchers.push_back(watch_explicit_instances(compiler));
    watchers.push_back(watch_shadows(context));
  }
  consumers.push_back(walk_for(std::move(watchers)));
  consumers.push_back(mark_extended_lambdas());
  consumers.push_back(number_lambdas());
}

} // namespace cupola
