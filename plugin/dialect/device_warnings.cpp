// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __global__ void fill(int *p, int n, int spare) { if (threadIdx.x < n) *p = 1; }
//
// nvcc's host compiler never sees this body, so its -Wall and -Werror leave it alone. Clang's host
// pass gives many warnings only when it has left a function. We drop those by their place.
#include "sides.h"

#include <map>

namespace cupola::dialect {
namespace {

class DeviceWarnings : public Leniency {
public:
  using Leniency::Leniency;

  void on_declaration(NamedDecl &declaration) override {
    auto *function = dyn_cast<FunctionDecl>(&declaration);
    if (function && !reader.is_device_pass() && is_device_only(*function) && reader.is_at_body())
      functions_[in_file(function->getLocation())] = function;
  }

  Verdict on_diagnostic(const Diagnostic &diagnostic, bool) override {
    if (diagnostic.getLocation().isInvalid() || !comes_from_parsing(diagnostic) ||
        diagnostic.getDiags()
            ->getDiagnosticIDs()
            ->getWarningOptionForDiag(diagnostic.getID())
            .empty())
      return Verdict::stands;
    const SourceLocation place = in_file(diagnostic.getLocation());
    const auto next = functions_.upper_bound(place);
    const bool is_inside =
        next != functions_.begin() && place <= in_file(std::prev(next)->second->getEndLoc());
    return is_inside ? Verdict::dropped : Verdict::stands;
  }

private:
  SourceLocation in_file(SourceLocation place) const {
    return reader.compiler.getSourceManager().getExpansionLoc(place);
  }

  std::map<SourceLocation, const FunctionDecl *> functions_; // by the places of their names
};

} // namespace

std::unique_ptr<Leniency> accept_device_warnings(Reader &reader) {
  return std::make_unique<DeviceWarnings>(reader);
}

} // namespace cupola::dialect
