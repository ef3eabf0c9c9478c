// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   dim3 grid{n / 256, rows};   register int i;   return;   printf("%"PRIu64, n);
//
// Each is an error to Clang and at most a warning to nvcc. Clang goes on from them as nvcc does, so
// only their weight changes. Without the plugin, flags do this for the groups: see Clangs.cmake.
#include "sides.h"

namespace cupola::dialect {
namespace {

constexpr StringRef mere_warning_groups[] = {
    "c++11-narrowing", "increment-bool", "missing-template-arg-list-after-template-kw",
    "non-pod-varargs", "register",       "reserved-user-defined-literal",
    "return-mismatch",
};

class MereWarnings : public Leniency {
public:
  explicit MereWarnings(Reader &reader) : Leniency(reader) {
    DiagnosticsEngine &engine = reader.compiler.getDiagnostics();
    // This shares a group with the bare return, and is an error to nvcc too.
    const bool keeps_error =
        engine.getDiagnosticLevel(diag::ext_return_has_expr, {}) == DiagnosticsEngine::Error;
    const std::vector<std::string> &flags = reader.compiler.getDiagnosticOpts().Warnings;
    for (const StringRef group : mere_warning_groups)
      if (!llvm::is_contained(flags, "error=" + group.str()))
        engine.setDiagnosticGroupWarningAsError(group, false);
    if (keeps_error)
      engine.setSeverity(diag::ext_return_has_expr, diag::Severity::Error, {});
  }

  Verdict on_diagnostic(const Diagnostic &diagnostic, bool) override {
    switch (diagnostic.getID()) {
    case diag::err_member_extra_qualification:
      return Verdict::warning;
    case diag::err_switch_into_protected_scope:
      return can_skip_initialisers() ? Verdict::warning : Verdict::stands;
    // T __restrict__ *p, where T turns out to be no pointer.
    case diag::err_typecheck_invalid_restrict_not_pointer:
      return reader.sema().inTemplateInstantiation() ? Verdict::dropped : Verdict::stands;
    // An ellipsis on the device, which Clang takes from version 20 on.
    case diag::err_variadic_device_fn:
      return Verdict::dropped;
    default:
      return Verdict::stands;
    }
  }

private:
  // A case label may skip what needs no clearing up. The host's compiler would not have it.
  bool can_skip_initialisers() const {
    const auto *function = dyn_cast<FunctionDecl>(reader.sema().CurContext);
    return function && sides_of(*function) != Sides::host &&
           llvm::none_of(function->decls(), [&](const Decl *each) {
             const auto *local = dyn_cast<VarDecl>(each);
             return local && !isa<ParmVarDecl>(local) &&
                    (local->needsDestruction(reader.context()) || local->hasAttr<CleanupAttr>() ||
                     local->getType()->isVariablyModifiedType() ||
                     isa_and_nonnull<ExprWithCleanups>(local->getInit()));
           });
  }
};

} // namespace

std::unique_ptr<Leniency> accept_mere_warnings(Reader &reader) {
  return std::make_unique<MereWarnings>(reader);
}

} // namespace cupola::dialect
