// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   constexpr T &at(size_t i) { return i < N ? items[i] : (throw_out_of_range(), items[0]); }
//
// A function for both sides may call the host, or throw if it is constexpr, on a path that the device
// never takes. Clang refuses to emit it for the device; nvcc warns and drops the call in silence. We
// turn the call into a trap, and warn if a kernel can reach it and the callee is one that returns. A
// call that every thread of a kernel would reach is still an error.
#include "../versions.h"
#include "sides.h"

#include <clang/AST/ASTLambda.h>
#include <clang/AST/Mangle.h>
#include <llvm/Analysis/PostDominators.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/Transforms/IPO/GlobalDCE.h>
#include <llvm/Transforms/Utils/Local.h>

namespace cupola::dialect {
namespace {

using Symbols = std::vector<std::string>;

// The calls from one place in the source, which in a template may be many.
struct HostCalls {
  Symbols callers;
  llvm::StringSet<> callees;
  std::string callee_name;
  bool deserves_warning = false;
};
using HostCallsByPlace = llvm::MapVector<SourceLocation, HostCalls>;

// The functions that each function of a kernel uses, or with `surely` calls on every path.
class Reach {
public:
  Reach(llvm::Module &module, bool surely) {
    for (llvm::Function &function : module)
      if (is_kernel(function))
        callees_[&function];
    for (size_t next = 0; next < callees_.size(); ++next) {
      llvm::Function &function = *callees_.begin()[next].first;
      if (function.isDeclaration())
        continue;
      const llvm::PostDominatorTree tree(function);
      for (llvm::Instruction &instruction : llvm::instructions(function))
        if (!surely || tree.dominates(instruction.getParent(), &function.getEntryBlock()))
          add_callees(instruction, surely);
    }
  }

  bool has_any(const llvm::Module &module, const HostCalls &calls) const {
    for (const std::string &caller : calls.callers)
      for (const llvm::Function *callee : callees_.lookup(module.getFunction(caller)))
        if (calls.callees.contains(callee->getName()))
          return true;
    return false;
  }

private:
  void add_callees(llvm::Instruction &instruction, bool surely) {
    const auto *call = dyn_cast<llvm::CallBase>(&instruction);
    for (llvm::Use &use : instruction.operands())
      if (auto *callee = dyn_cast<llvm::Function>(use);
          callee && (!surely || (call && call->isCallee(&use)))) {
        callees_[instruction.getFunction()].push_back(callee);
        callees_[callee];
      }
  }

  llvm::MapVector<llvm::Function *, SmallVector<llvm::Function *>> callees_;
};

void trap_calls_to(llvm::Module &module, StringRef name) {
  llvm::Function *callee = module.getFunction(name);
  if (!callee)
    return;
  const SmallVector<llvm::WeakVH> users(callee->users());
  for (llvm::Value *user : users) {
    auto *call = dyn_cast_or_null<llvm::CallBase>(user);
    if (!call || call->getCalledOperand() != callee)
      continue;
    llvm::IRBuilder<> builder(call);
    builder.CreateIntrinsic(builder.getVoidTy(), llvm::Intrinsic::trap, {});
    llvm::changeToUnreachable(call);
  }
  callee->replaceAllUsesWith(llvm::Constant::getNullValue(callee->getType()));
}

void report_host_calls(llvm::Module &module, const HostCallsByPlace &places,
                       DiagnosticsEngine &engine) {
  const Reach possible(module, false), certain(module, true);
  for (const auto &[place, calls] : places) {
    if (certain.has_any(module, calls))
      engine.Report(place, engine.getCustomDiagID(DiagnosticsEngine::Error,
                                                  "a kernel always reaches this call to __host__ "
                                                  "function '%0'"))
          << calls.callee_name;
    else if (calls.deserves_warning && possible.has_any(module, calls))
      engine.Report(place, engine.getCustomDiagID(DiagnosticsEngine::Warning,
                                                  "a kernel that reaches this call to __host__ "
                                                  "function '%0' traps [#20011]"))
          << calls.callee_name;
  }
}

void trap_host_calls(llvm::Module &module, llvm::ModuleAnalysisManager &analyses,
                     const HostCallsByPlace &places, DiagnosticsEngine &engine) {
  trap_calls_to(module, "__cxa_allocate_exception");
  trap_calls_to(module, "__cxa_rethrow");
  report_host_calls(module, places, engine);
  for (const auto &[place, calls] : places)
    for (const StringRef callee : calls.callees.keys())
      trap_calls_to(module, callee);
  // Clang has emitted some of the host's code for these calls, and it must not reach the back end.
  for (llvm::Function &function : module)
    if (!function.isDeclaration())
      llvm::removeUnreachableBlocks(function);
  llvm::GlobalDCEPass().run(module, analyses);
}

class ColdHostCalls : public Leniency {
public:
  explicit ColdHostCalls(Reader &reader) : Leniency(reader) {
    for (const StringRef name : {"nv_exec_check_disable", "hd_warning_disable"})
      reader.on_pragma(name, [this](SourceLocation, auto) { next_is_unchecked_ = true; });
  }

  void on_declaration(NamedDecl &declaration) override {
    auto *function = dyn_cast<FunctionDecl>(&declaration);
    if (!function || !reader.is_device_pass())
      return;
    if (std::exchange(next_is_unchecked_, false))
      unchecked_.insert(function);
    if (reader.is_at_body() && sides_of(*function) == Sides::both && !function->isInlineSpecified())
      defer_side_errors(reader, *function);
  }

  // Clang also knows that it will emit an explicit instance. For the time being it is an implicit one.
  void on_instantiating(FunctionDecl &function) override {
    if (reader.is_device_pass() &&
        function.getTemplateSpecializationKind() == TSK_ExplicitInstantiationDefinition &&
        (sides_of(function) == Sides::both ||
         function.getTemplateInstantiationPattern()->isDefaulted())) {
      function.setTemplateSpecializationKind(TSK_ImplicitInstantiation);
      explicit_.insert(&function);
    }
  }
  void on_instantiated(FunctionDecl &function) override {
    if (explicit_.erase(&function))
      function.setTemplateSpecializationKind(TSK_ExplicitInstantiationDefinition);
  }

  // Deferred errors come at the end of the file, outside any function.
  Verdict on_diagnostic(const Diagnostic &diagnostic, bool) override {
    const unsigned id = diagnostic.getID();
    if ((id != diag::err_ref_bad_target && id != diag::err_cuda_device_exceptions) ||
        !reader.is_device_pass() || !reader.sema().CurContext->isTranslationUnit())
      return Verdict::stands;
    const SourceLocation place = diagnostic.getLocation();
    const ArrayRef<const FunctionDecl *> callers = callers_at(place);
    if (callers.empty())
      return Verdict::stands;
    if (id == diag::err_cuda_device_exceptions) {
      if (is_marked(*callers[0]) || isLambdaCallOperator(callers[0]))
        return Verdict::stands;
      places_[place];
      return Verdict::dropped;
    }
    const auto *callee = dyn_cast_or_null<FunctionDecl>(declaration_in(diagnostic, 2));
    if (!callee || sides_of(*callee) != Sides::host || has_device_half(*callee))
      return Verdict::stands;
    note_call(place, callers, *callee);
    return Verdict::dropped;
  }

  void on_end() override {
    if (!places_.empty())
      reader.run_first([places = std::move(places_), &engine = reader.compiler.getDiagnostics()](
                           llvm::Module &module, llvm::ModuleAnalysisManager &analyses) {
        trap_host_calls(module, analyses, places, engine);
      });
  }

private:
  // The functions for both sides that have a deferred error there.
  ArrayRef<const FunctionDecl *> callers_at(SourceLocation place) {
    if (callers_.empty())
      for (const auto &[caller, errors] : reader.sema().DeviceDeferredDiags)
        for (const PartialDiagnosticAt &error : errors)
          if (!is_device_only(*caller) && !caller->isTemplated())
            callers_[error.first].push_back(caller);
    return callers_[place];
  }

  // One that was declared too late for the call. The two have one symbol.
  bool has_device_half(const FunctionDecl &function) const {
    return llvm::any_of(
        function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName()),
        [&](const NamedDecl *each) {
          const auto *other = dyn_cast<FunctionDecl>(each);
          return other && sides_of(*other) == Sides::device &&
                 reader.context().hasSameType(other->getType(), function.getType());
        });
  }

  Symbols symbols_of(const FunctionDecl &function) const {
    ASTNameGenerator names(reader.context());
    return isa<CXXMethodDecl>(function) ? names.getAllManglings(&function)
                                        : Symbols{names.getName(&function)};
  }

  void note_call(SourceLocation place, ArrayRef<const FunctionDecl *> callers,
                 const FunctionDecl &callee) {
    HostCalls &calls = places_[place];
    if (calls.callers.empty())
      for (const FunctionDecl *caller : callers)
        llvm::append_range(calls.callers, symbols_of(*caller));
    for (const std::string &symbol : symbols_of(callee))
      calls.callees.insert(symbol);
    calls.callee_name = callee.getNameAsString();
    const FunctionDecl *pattern = callers[0]->getTemplateInstantiationPattern();
    calls.deserves_warning |=
        !callee.isNoReturn() && !reader.is_suppressed(20011, place) &&
        !reader.compiler.getDiagnostics().getIgnoreAllWarnings() &&
        llvm::none_of((pattern ? pattern : callers[0])->redecls(),
                      [&](const FunctionDecl *each) { return unchecked_.contains(each); });
  }

  HostCallsByPlace places_;
  llvm::DenseMap<SourceLocation, SmallVector<const FunctionDecl *, 1>> callers_;
  llvm::DenseSet<const FunctionDecl *> unchecked_, explicit_;
  bool next_is_unchecked_ = false;
};

} // namespace

std::unique_ptr<Leniency> accept_host_calls(Reader &reader) {
  return std::make_unique<ColdHostCalls>(reader);
}

} // namespace cupola::dialect
