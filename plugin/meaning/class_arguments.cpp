// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __device__ float low(__half2 pair);    __device__ void take(Owner owner);
//
// An object whose copy constructor or destructor is not trivial must stay where it was made, so the C++
// ABI and nvcc pass its address. On the GPU Clang passes a copy of its bytes. Such a function cannot be
// linked with nvcc's callers, and the caller destroys an object that never saw the callee's changes.
//
// The IR does not tell which types these are. So the front end defines a variable of each, and the pass
// takes `byval` off the parameters of those types. A kernel's parameters remain copies.
#include "front_end.h"
#include "meaning.h"
#include "versions.h"

#include <clang/AST/Attr.h>
#include <clang/AST/ExprCXX.h>
#include <clang/AST/TypeOrdering.h>
#include <clang/Frontend/CompilerInstance.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>
#include <llvm/Transforms/Utils/ModuleUtils.h>

namespace cupola {
namespace {

constexpr llvm::StringLiteral sample_name = "__cupola_by_address_";

class ClassArguments : public Watcher {
public:
  explicit ClassArguments(clang::CompilerInstance &compiler) : compiler_(compiler) {}

  void on_function(clang::FunctionDecl &function) override { note_parameters(function); }

  void on_statement(clang::Stmt &statement) override {
    using namespace clang;
    if (const auto *call = dyn_cast<CallExpr>(&statement)) {
      for (const Expr *argument : call->arguments())
        if (argument->isPRValue())
          note(argument->getType());
    } else if (const auto *construction = dyn_cast<CXXConstructExpr>(&statement)) {
      note_parameters(*construction->getConstructor());
    } else if (const auto *name = dyn_cast<DeclRefExpr>(&statement)) {
      if (const auto *function = dyn_cast<FunctionDecl>(name->getDecl()))
        note_parameters(*function);
    }
  }

  void on_end() override {
    unsigned count = 0;
    for (const clang::QualType type : types_.takeVector())
      define_sample(type, count++);
  }

private:
  void note_parameters(const clang::FunctionDecl &function) {
    if (function.hasAttr<clang::CUDADeviceAttr>())
      for (const clang::ParmVarDecl *parameter : function.parameters())
        note(parameter->getType());
  }

  void note(clang::QualType type) {
    const clang::CXXRecordDecl *record = type.isNull() ? nullptr : type->getAsCXXRecordDecl();
    if (record && record->isCompleteDefinition() && !record->isDependentContext() &&
        !record->isInvalidDecl() && !record->canPassInRegisters())
      types_.insert(type.getCanonicalType().getUnqualifiedType());
  }

  // As a __shared__ variable it needs no constructor.
  void define_sample(clang::QualType type, unsigned number) {
    using namespace clang;
    ASTContext &context = compiler_.getASTContext();
    auto *sample = VarDecl::Create(context, context.getTranslationUnitDecl(), {}, {},
                                   &context.Idents.get((sample_name + Twine(number)).str()), type,
                                   nullptr, SC_Static);
    sample->setImplicit();
    sample->addAttr(CUDASharedAttr::CreateImplicit(context));
    sample->addAttr(NoDebugAttr::CreateImplicit(context));
    sample->addAttr(NoDestroyAttr::CreateImplicit(context));
    sample->addAttr(UsedAttr::CreateImplicit(context));
    compiler_.getASTConsumer().HandleTopLevelDecl(DeclGroupRef(sample));
  }

  clang::CompilerInstance &compiler_;
  llvm::SetVector<clang::QualType> types_;
};

bool is_sample(const llvm::Value *value) {
  return value->stripPointerCasts()->getName().contains(sample_name);
}

} // namespace

std::unique_ptr<Watcher> watch_class_arguments(clang::CompilerInstance &compiler) {
  return std::make_unique<ClassArguments>(compiler);
}

bool pass_classes_by_address(llvm::Module &module, llvm::ModuleAnalysisManager &) {
  using namespace llvm;
  if (none_of(make_pointer_range(module.globals()), is_sample))
    return false;
  removeFromUsedLists(module, is_sample);
  DenseSet<Type *> types;
  for (GlobalVariable &sample : make_early_inc_range(module.globals()))
    if (is_sample(&sample)) {
      types.insert(sample.getValueType());
      sample.removeDeadConstantUsers();
      sample.eraseFromParent();
    }

  const auto drop_copies = [&](auto &function_or_call) {
    for (unsigned index = 0; index < function_or_call.arg_size(); ++index)
      if (Type *type = function_or_call.getParamByValType(index); type && types.contains(type))
        function_or_call.removeParamAttr(index, Attribute::ByVal);
  };
  for (Function &function : module) {
    if (!is_kernel(function))
      drop_copies(function);
    for (Instruction &instruction : instructions(function))
      if (auto *call = dyn_cast<CallBase>(&instruction))
        drop_copies(*call);
  }
  return true;
}

} // namespace cupola
