// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the parts of meaning/ in the front end share.
#ifndef CUPOLA_PLUGIN_MEANING_FRONT_END_H
#define CUPOLA_PLUGIN_MEANING_FRONT_END_H

#include "consumers.h"

#include <clang/AST/ASTConsumer.h>
#include <clang/AST/Decl.h>

namespace cupola {

using llvm::dyn_cast, llvm::isa_and_nonnull;

// Whether the program says so, and not Clang.
template <class Attribute> bool is_marked(const clang::Decl &declaration) {
  return llvm::any_of(declaration.specific_attrs<Attribute>(),
                      [](const Attribute *attribute) { return !attribute->isImplicit(); });
}

// Hears of each function, variable and statement that is not part of a template's pattern, before
// code is generated for it. It may hear of one twice.
class Watcher {
public:
  Watcher() = default;
  Watcher(const Watcher &) = delete;
  Watcher &operator=(const Watcher &) = delete;
  virtual ~Watcher() = default;

  virtual void on_function(clang::FunctionDecl &) {} // one with a body
  virtual void on_variable(clang::VarDecl &) {}      // one outside any function
  virtual void on_statement(clang::Stmt &) {}
  virtual void on_end() {}
};

// Tells these of each declaration that it is handed.
std::unique_ptr<clang::ASTConsumer> walk_for(std::vector<std::unique_ptr<Watcher>> watchers);

std::unique_ptr<Watcher> watch_block_sizes(clang::CompilerInstance &compiler);
std::unique_ptr<Watcher> watch_class_arguments(clang::CompilerInstance &compiler);
std::unique_ptr<Watcher> watch_cast_alignment(clang::ASTContext &context); // in passes/
std::unique_ptr<Watcher> watch_constant_parameters(bool optimises);        // in passes/
std::unique_ptr<Watcher> watch_constant_shifts(clang::ASTContext &context);
std::unique_ptr<Watcher> watch_device_tables(clang::ASTContext &context);
std::unique_ptr<Watcher> watch_explicit_instances(clang::CompilerInstance &compiler);
std::unique_ptr<Watcher> watch_missing_returns(clang::ASTContext &context);
std::unique_ptr<Watcher> watch_static_names(clang::ASTContext &context);
std::unique_ptr<Watcher> watch_shadows(clang::ASTContext &context);
std::unique_ptr<clang::ASTConsumer> mark_extended_lambdas();
std::unique_ptr<clang::ASTConsumer> number_lambdas();

} // namespace cupola

#endif
