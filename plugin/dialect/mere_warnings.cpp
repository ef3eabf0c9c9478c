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
    const std::vector<std::string> &flags = reader.compiler.getDiagnosticOpts().Warnings;
    for (const StringRef group : mere_warning_groups)
      if (!llvm::is_contained(flags, "error=" + group.str()))
        reader.compiler.getDiagnostics().setDiagnosticGroupWarningAsError(group, false);
    // It shares a group with the bare return, and is an error to nvcc too.
    reader.compiler.getDiagnostics().setSeverity(diag::ext_return_has_expr, diag::Severity::Error,
                                                 {});
  }

  Verdict on_diagnostic(const Diagnostic &diagnostic, bool) override {
    switch (diagnostic.getID()) {
    case diag::err_member_extra_qualification:
      return Verdict::warning;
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
};

} // namespace

std::unique_ptr<Leniency> accept_mere_warnings(Reader &reader) {
  return std::make_unique<MereWarnings>(reader);
}

} // namespace cupola::dialect
