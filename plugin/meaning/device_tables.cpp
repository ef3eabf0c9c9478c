// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __device__ const int levels[] = {1, 4, 9};
//   cudaMemcpyFromSymbol(to, levels, sizeof levels);
//
// Clang takes a device variable that is const for a constant of both sides. So it drops the variable
// once the kernels have folded it, and the host's call fails. It also puts it in constant memory,
// which holds 64 KB and serves one address at a time. We keep it, and in global memory, as nvcc does.
#include "front_end.h"

#include <clang/AST/ASTContext.h>
#include <clang/AST/Attr.h>

namespace cupola {
namespace {

// Programs do not name the tables of our headers, and most use none of them.
bool is_ours(const clang::VarDecl &variable) {
  for (const clang::DeclContext *scope = variable.getDeclContext(); scope;
       scope = scope->getParent())
    if (const auto *space = dyn_cast<clang::NamespaceDecl>(scope);
        space && space->getName().starts_with("__cupola"))
      return true;
  return false;
}

class DeviceTables : public Watcher {
public:
  explicit DeviceTables(clang::ASTContext &context) : context_(context) {}

  void on_variable(clang::VarDecl &variable) override {
    using namespace clang;
    const bool is_constant = is_marked<CUDAConstantAttr>(variable);
    if (!(is_constant || is_marked<CUDADeviceAttr>(variable)) ||
        !variable.getType().isConstant(context_) || is_ours(variable))
      return;
    // Code may have been generated for a use of an instance, with the place that Clang chose.
    if (!is_constant && !isTemplateInstantiation(variable.getTemplateSpecializationKind()))
      variable.dropAttr<CUDAConstantAttr>();
    const CXXRecordDecl *record = variable.getType()->getAsCXXRecordDecl();
    if (variable.hasInit() && !(record && record->isEmpty()))
      tables_.insert(&variable);
  }

  // This side cannot see a use that stands under #ifndef __CUDA_ARCH__, so any use counts.
  void on_end() override {
    for (clang::VarDecl *table : tables_)
      if (table->isReferenced()) {
        table->addAttr(clang::UsedAttr::CreateImplicit(context_));
        context_.CUDADeviceVarODRUsedByHost.insert(table);
      }
  }

private:
  clang::ASTContext &context_;
  llvm::SmallSetVector<clang::VarDecl *, 8> tables_;
};

} // namespace

std::unique_ptr<Watcher> watch_device_tables(clang::ASTContext &context) {
  return std::make_unique<DeviceTables>(context);
}

} // namespace cupola
