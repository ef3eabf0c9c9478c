// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   #if __CUDA_ARCH__ >= 800
//   __device__ int warp_total(int);
//   #endif
//   template <class T> __global__ void total(T *p) { *p = warp_total(*p); }
//
// Each of Clang's passes checks all code, while nvcc leaves alone much that a pass does not emit. We
// drop such errors, together with the body that has them:
//   - in the host pass, those in a kernel or a __device__ function, which the device pass checks;
//   - in the host pass, those in a template for both sides, unless the host uses the instance;
//   - a call to the host from an inline or static __device__ function, unless something calls that.
#include "sides.h"

#include <clang/Sema/Lookup.h>
#include <llvm/ADT/SetVector.h>

namespace cupola::dialect {
namespace {

class UnemittedCode : public Leniency {
public:
  using Leniency::Leniency;

  Verdict on_diagnostic(const Diagnostic &diagnostic, bool is_error) override {
    FunctionDecl *function = outermost_function(reader.sema().CurContext);
    if (!function || !comes_from_parsing(diagnostic))
      return Verdict::stands;
    const bool is_others = !reader.is_device_pass() && is_device_only(*function);
    if (!unfinished_.contains(function) &&
        !(function->willHaveBody() &&
          (is_others || (is_error && may_go_unused(*function, diagnostic)))))
      return Verdict::stands;
    if (is_error) {
      spoilt_.insert(function);
      unfinished_.insert(function);
      defer_in_context(reader.sema(), *function, diagnostic);
    }
    return Verdict::dropped;
  }

  void on_pause() override {
    unfinished_.remove_if([&](FunctionDecl *function) {
      if (function->willHaveBody())
        return false;
      clear(*function, !function->isTemplated());
      return true;
    });
  }

  void on_instantiated(FunctionDecl &instance) override {
    const FunctionDecl *pattern =
        spoilt_.empty() ? nullptr : instance.getTemplateInstantiationPattern();
    if (!spoilt_.contains(pattern))
      return;
    auto errors = reader.sema().DeviceDeferredDiags.lookup(pattern);
    reader.sema().DeviceDeferredDiags[&instance] = std::move(errors);
    clear(instance, true);
  }

private:
  bool may_go_unused(const FunctionDecl &function, const Diagnostic &error) const {
    // This side's code may need the value or the type that such a body gives.
    if (function.isConstexpr() || function.getReturnType()->getContainedDeducedType())
      return false;
    if (!reader.is_device_pass())
      return sides_of(function) == Sides::both &&
             (function.isTemplated() || function.isTemplateInstantiation());
    return sides_of(function) == Sides::device &&
           (function.isInlined() || !function.isExternallyVisible()) && !function.isTemplated() &&
           !function.isTemplateInstantiation() && is_call_to_host(error);
  }

  bool is_call_to_host(const Diagnostic &error) const {
    if (error.getID() != diag::err_ovl_no_viable_function_in_call ||
        error.getArgKind(0) != DiagnosticsEngine::ak_declarationname)
      return false;
    Sema &sema = reader.sema();
    LookupResult found(sema, DeclarationName::getFromOpaqueInteger(error.getRawArg(0)),
                       error.getLocation(), Sema::LookupOrdinaryName);
    found.suppressDiagnostics();
    return sema.LookupName(found, sema.getCurScope()) && llvm::all_of(found, [](NamedDecl *each) {
             return each->getAsFunction() && sides_of(*each->getAsFunction()) == Sides::host;
           });
  }

  // Should Clang miss a use when it reports deferred errors, its code generator refuses this body.
  void clear(FunctionDecl &function, bool refuse_to_emit) const {
    ASTContext &context = reader.context();
    const SourceLocation place = function.getLocation();
    SmallVector<Stmt *, 1> statements;
    if (refuse_to_emit && sides_of(function) != Sides::kernel)
      statements.push_back(RecoveryExpr::Create(context, context.IntTy, place, place, {}));
    replace_body(function, CompoundStmt::Create(context, statements, {}, place, place));
    if (!function.isTemplated() && function.getDeclaredReturnType()->getContainedDeducedType())
      context.adjustDeducedFunctionResultType(&function, context.VoidTy);
    if (sides_of(function) == Sides::kernel)
      reader.sema().DeviceDeferredDiags.erase(&function);
  }

  llvm::DenseSet<const FunctionDecl *> spoilt_;
  llvm::SmallSetVector<FunctionDecl *, 2> unfinished_;
};

} // namespace

std::unique_ptr<Leniency> accept_unemitted_code(Reader &reader) {
  return std::make_unique<UnemittedCode>(reader);
}

} // namespace cupola::dialect
