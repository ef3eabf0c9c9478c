// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// All that the leniencies need and that differs between Clang 19, and 22 on.
#ifndef CUPOLA_PLUGIN_DIALECT_VERSIONS_H
#define CUPOLA_PLUGIN_DIALECT_VERSIONS_H

#include <clang/AST/Expr.h>
#include <clang/Basic/DiagnosticSema.h>
#include <clang/Sema/ParsedAttr.h>
#include <clang/Sema/Sema.h>
#include <llvm/Config/llvm-config.h>

namespace cupola::dialect {

inline clang::ParsedAttr *make_gnu_attribute(clang::AttributePool &pool,
                                             clang::IdentifierInfo *name) {
#if LLVM_VERSION_MAJOR >= 22
  return pool.create(name, {}, {}, nullptr, 0, clang::ParsedAttr::Form::GNU());
#else
  return pool.create(name, {}, nullptr, {}, nullptr, 0, clang::ParsedAttr::Form::GNU());
#endif
}

#if LLVM_VERSION_MAJOR >= 22
inline bool rejects_marked_guide(unsigned id) {
  return id == clang::diag::err_deduction_guide_target_attr;
}
inline bool deprecates_marked_guide(unsigned id) {
  return id == clang::diag::warn_deduction_guide_target_attr_deprecated;
}
#else
inline bool rejects_marked_guide(unsigned) { return false; }
inline bool deprecates_marked_guide(unsigned) { return false; }
#endif

inline std::string text_of(const clang::GCCAsmStmt &statement) {
#if LLVM_VERSION_MAJOR >= 22
  return statement.getAsmString();
#else
  return statement.getAsmString()->getString().str();
#endif
}

inline const clang::Expr *constraint_of(const clang::GCCAsmStmt &statement, unsigned input) {
#if LLVM_VERSION_MAJOR >= 22
  return statement.getInputConstraintExpr(input);
#else
  return statement.getInputConstraintLiteral(input);
#endif
}

inline void set_text(clang::GCCAsmStmt &statement, clang::StringLiteral *text) {
#if LLVM_VERSION_MAJOR >= 22
  statement.setAsmStringExpr(text);
#else
  statement.setAsmString(text);
#endif
}

// Those whose deferred errors Clang looks for at the end. Clang 19 keeps the list private.
template <class Test>
void forget_functions_to_check([[maybe_unused]] clang::Sema &sema, [[maybe_unused]] Test test) {
#if LLVM_VERSION_MAJOR >= 22
  sema.DeclsToCheckForDeferredDiags.remove_if(test);
#endif
}

} // namespace cupola::dialect

#endif
