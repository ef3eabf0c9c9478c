// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __device__ inline int __float_as_int(float f) { ... }    // shared with other back ends
//
// NVIDIA's headers only declare such a function, so a program may define it. nvcc then still uses its
// own on the device. Our headers define it, so we set the program's definition aside in the same way.
#include "sides.h"

#include <clang/AST/ExprCXX.h>

namespace cupola::dialect {
namespace {

class BuiltinDefinitions : public Leniency {
public:
  using Leniency::Leniency;

  void on_declaration(NamedDecl &declaration) override {
    auto *function = dyn_cast<FunctionDecl>(&declaration);
    if (!function || function->isInvalidDecl() || !reader.is_at_body() ||
        !function->getDeclContext()->getRedeclContext()->isTranslationUnit() ||
        !function->getIdentifier() || !clashes_with_builtin(*function))
      return;
    if (reader.is_device_pass())
      reader.warn(247, function->getLocation(),
                  "'" + function->getName() + "' is built in, so the device does not use this one");
    ASTContext &context = reader.context();
    function->addAttr(UnusedAttr::CreateImplicit(context));
    if (sides_of(*function) == Sides::both) {
      set_sides(*function, Sides::host);
      return;
    }
    // As an overload that no call can choose, it clashes with nothing.
    function->setImplicitlyInline();
    Expr *never = CXXBoolLiteralExpr::Create(context, false, context.BoolTy, {});
    function->addAttr(EnableIfAttr::CreateImplicit(context, never, "it is built in"));
  }

private:
  bool is_ours(const Decl &declaration) const {
    const SourceManager &sources = reader.compiler.getSourceManager();
    return sources.getFilename(sources.getExpansionLoc(declaration.getLocation()))
        .contains("/__cupola/");
  }

  // NVIDIA's headers define the functions that have overloads, such as atomicAdd.
  bool clashes_with_builtin(FunctionDecl &function) const {
    const Sides sides = sides_of(function);
    if (sides == Sides::host || sides == Sides::kernel)
      return false;
    SmallVector<FunctionDecl *, 1> ours;
    for (NamedDecl *each :
         reader.context().getTranslationUnitDecl()->lookup(function.getDeclName()))
      if (FunctionDecl *other = each->getAsFunction();
          other && other != &function && is_device_only(*other) && is_ours(*other->getFirstDecl()))
        ours.push_back(other);
    return ours.size() == 1 && !is_ours(function) &&
           (ours[0]->isDefined() || sides == Sides::both ||
            (function.isStatic() && !ours[0]->isStatic())) &&
           !reader.sema().IsOverload(&function, ours[0], false, /*ConsiderCudaAttrs=*/false);
  }
};

} // namespace

std::unique_ptr<Leniency> accept_builtin_definitions(Reader &reader) {
  return std::make_unique<BuiltinDefinitions>(reader);
}

} // namespace cupola::dialect
