// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __host__ Box(const char *) -> Box<std::string>;
//
// A deduction guide is never called, so to nvcc its marks mean nothing. Clang 22 rejects a guide for
// one side, and Clang 19 hides it from the other. We make every guide one for both.
#include "sides.h"
#include "versions.h"

namespace cupola::dialect {
namespace {

class DeductionGuides : public Leniency {
public:
  using Leniency::Leniency;

  void on_declaration(NamedDecl &declaration) override {
    auto *guide = dyn_cast<CXXDeductionGuideDecl>(&declaration);
    if (!guide)
      return;
    if (std::exchange(was_rejected_, false))
      guide->setInvalidDecl(false);
    guide->dropAttr<CUDAGlobalAttr>();
    set_sides(*guide, Sides::both);
  }

  Verdict on_diagnostic(const Diagnostic &diagnostic, bool) override {
    was_rejected_ |= rejects_marked_guide(diagnostic.getID());
    return rejects_marked_guide(diagnostic.getID()) || deprecates_marked_guide(diagnostic.getID())
               ? Verdict::dropped
               : Verdict::stands;
  }

private:
  bool was_rejected_ = false;
};

} // namespace

std::unique_ptr<Leniency> accept_deduction_guides(Reader &reader) {
  return std::make_unique<DeductionGuides>(reader);
}

} // namespace cupola::dialect
