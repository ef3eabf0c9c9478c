// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __shared__ cuda::barrier<cuda::thread_scope_block> barrier;
//   extern __shared__ Scratch scratch;
//
// Shared memory is never initialised. Clang rejects a type with a constructor that would do something,
// while nvcc warns and skips it. We have Clang take the definition for a declaration, which it does
// not initialise and still gives storage.
// Clang also wants an extern one to be an array with no size, where nvcc takes it for a definition.
#include "sides.h"

#include <llvm/IR/Constants.h>
#include <llvm/IR/Module.h>

namespace cupola::dialect {
namespace {

bool has_empty_body(const FunctionDecl &function) {
  const FunctionDecl *pattern = function.getTemplateInstantiationPattern();
  const FunctionDecl *definition = (pattern ? pattern : &function)->getDefinition();
  const auto *constructor = dyn_cast_or_null<CXXConstructorDecl>(definition);
  if (constructor && llvm::any_of(constructor->inits(),
                                  [](const CXXCtorInitializer *each) { return each->isWritten(); }))
    return false;
  return !function.isUserProvided() || (definition && definition->hasTrivialBody());
}

bool needs_initialising(QualType type) {
  const CXXRecordDecl *record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  if (!record || record->hasTrivialDefaultConstructor())
    return false;
  if (record->isDynamicClass() || record->hasInClassInitializer())
    return true;
  for (const CXXConstructorDecl *constructor : record->ctors())
    if (constructor->isDefaultConstructor() && !has_empty_body(*constructor))
      return true;
  const auto part_needs = [](const auto &part) { return needs_initialising(part.getType()); };
  return !record->isUnion() &&
         (llvm::any_of(record->bases(), part_needs) ||
          llvm::any_of(llvm::make_pointee_range(record->fields()), part_needs));
}

void define_sized_externs(llvm::Module &module) {
  constexpr unsigned shared_space = 3;
  for (llvm::GlobalVariable &variable : module.globals()) {
    llvm::Type *type = variable.getValueType();
    if (variable.getAddressSpace() != shared_space || !variable.isDeclaration() ||
        !type->isSized() || type->isEmptyTy())
      continue;
    variable.setInitializer(llvm::UndefValue::get(type));
    variable.setLinkage(llvm::GlobalValue::InternalLinkage);
  }
}

class SharedObjects : public Leniency {
public:
  using Leniency::Leniency;

  void on_declaration(NamedDecl &declaration) override {
    auto *variable = dyn_cast<VarDecl>(&declaration);
    if (!variable)
      return;
    if (std::exchange(lost_mark_, false))
      define_extern(*variable);
    if (reader.parser_token().isOneOf(tok::semi, tok::comma))
      skip_constructor(*variable);
  }
  void on_instantiating(VarDecl &variable) override { skip_constructor(variable); }

  Verdict on_diagnostic(const Diagnostic &diagnostic, bool) override {
    // Clang then leaves the attribute off.
    if (diagnostic.getID() == diag::err_cuda_extern_shared) {
      lost_mark_ = true;
      return Verdict::dropped;
    }
    const bool says_undefined = diagnostic.getID() == diag::warn_undefined_internal ||
                                diagnostic.getID() == diag::ext_undefined_internal_type;
    return says_undefined && skipped_.contains(declaration_in(diagnostic, 1)) ? Verdict::dropped
                                                                              : Verdict::stands;
  }

private:
  void define_extern(VarDecl &variable) {
    variable.addAttr(CUDASharedAttr::Create(reader.context(), variable.getLocation()));
    if (!reader.is_device_pass())
      return;
    reader.warn(20044, variable.getLocation(),
                "extern __shared__ variable '" + variable.getName() +
                    "' has a size, so it is static and not the launch's dynamic memory");
    if (!std::exchange(has_sized_extern_, true))
      reader.run_first([](llvm::Module &module, auto &) { define_sized_externs(module); });
  }

  void skip_constructor(VarDecl &variable) {
    const QualType type = variable.getType();
    if (!variable.hasAttr<CUDASharedAttr>() || !variable.isLocalVarDecl() ||
        variable.hasExternalStorage() || type->isDependentType() ||
        !reader.sema().isCompleteType(variable.getLocation(), type))
      return;
    const CXXRecordDecl *record = type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
    if (!record || !record->hasDefaultConstructor() ||
        (record->hasTrivialDefaultConstructor() && record->hasTrivialDestructor()))
      return;
    variable.demoteThisDefinitionToDeclaration();
    skipped_.insert(&variable);
    if (reader.is_device_pass() && needs_initialising(type) &&
        warned_.insert(variable.getLocation()).second)
      reader.warn(20054, variable.getLocation(),
                  "the constructor of __shared__ variable '" + variable.getName() + "' is not run");
  }

  bool lost_mark_ = false;
  bool has_sized_extern_ = false;
  llvm::DenseSet<const NamedDecl *> skipped_;
  llvm::DenseSet<SourceLocation> warned_;
};

} // namespace

std::unique_ptr<Leniency> accept_shared_objects(Reader &reader) {
  return std::make_unique<SharedObjects>(reader);
}

} // namespace cupola::dialect
