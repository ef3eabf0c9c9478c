// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   size_t bytes() { return sizeof(decltype(weigh(0.f))); }    where weigh is __device__
//   void count(int *n) { BUMP(*n); }                           atomicAdd under __CUDA_ARCH__
//
// To Clang a host function cannot see a __device__ one, even to ask for its type, and even in the device
// pass, which does not emit the host function. When a name in such a place stands for __device__
// functions alone, and so could only draw an error, we lend them to the host until the declaration
// ends. A call that the host would really make is still an error.
//
// In the host pass a __device__ lambda borrows in the other direction, for functions that are marked
// only under __CUDA_ARCH__. Its errors cannot be dropped as a kernel's are: they would change what it
// captures.
#include "sides.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/Sema/Lookup.h>

namespace cupola::dialect {
namespace {

using Found = SmallVector<NamedDecl *, 4>;

// The class whose members would follow the name.
CXXRecordDecl *class_of(const NamedDecl *named) {
  QualType type;
  if (const auto *alias = dyn_cast<TypedefNameDecl>(named))
    type = alias->getUnderlyingType();
  else if (isa<VarDecl, FieldDecl>(named))
    type = cast<ValueDecl>(named)->getType().getNonReferenceType();
  if (!type.isNull() && type->isPointerType())
    type = type->getPointeeType();
  const auto *record = type.isNull() ? dyn_cast<CXXRecordDecl>(named) : type->getAsCXXRecordDecl();
  return record && !record->isDependentContext() ? record->getDefinition() : nullptr;
}

// Looks up the names in the tokens that the parser has been given. Each is known by its distance back.
class Names {
public:
  explicit Names(const Reader &reader) : tokens_(reader.tokens), sema_(reader.sema()) {}

  Found find(size_t distance) const {
    const Token &name = tokens_.before(distance);
    if (name.isNot(tok::identifier))
      return {};
    LookupResult result(sema_, name.getIdentifierInfo(), name.getLocation(),
                        Sema::LookupOrdinaryName);
    result.suppressDiagnostics();
    if (!tokens_.before(distance + 1).isOneOf(tok::coloncolon, tok::period, tok::arrow))
      sema_.LookupName(result, sema_.getCurScope());
    else if (DeclContext *owner = owner_at(distance + 2))
      sema_.LookupQualifiedName(result, owner);
    Found found;
    for (NamedDecl *each : result)
      found.push_back(each->getUnderlyingDecl());
    return found;
  }

  // The name in f or f<...>, which ends at that distance.
  size_t skip_arguments(size_t distance) const {
    constexpr size_t longest = 64;
    int angles = 0;
    for (size_t name = distance; name < distance + longest; ++name) {
      const Token &token = tokens_.before(name);
      if (angles == 0 && !angles_closed_by(token))
        return name;
      angles += angles_closed_by(token) - token.is(tok::less);
    }
    return distance;
  }

private:
  DeclContext *owner_at(size_t distance) const {
    constexpr size_t longest = 32;
    if (tokens_.before(distance - 1).is(tok::coloncolon) &&
        !tokens_.before(distance).isOneOf(tok::identifier, tok::greater))
      return sema_.Context.getTranslationUnitDecl();
    const Found found = distance < longest ? find(distance) : Found();
    if (found.size() != 1)
      return nullptr;
    if (auto *space = dyn_cast<NamespaceDecl>(found[0]))
      return space;
    return class_of(found[0]);
  }

  const Tokens &tokens_;
  Sema &sema_;
};

class DeviceNamesOnHost : public Leniency {
public:
  explicit DeviceNamesOnHost(Reader &reader) : Leniency(reader, {tok::l_paren, tok::period}) {}

  void on_token(Tokens &tokens, const Token &token) override {
    FunctionDecl *function = reader.function_of_token();
    if (!function)
      return;
    FunctionDecl *outermost = outermost_function(function);
    const bool is_device_lambda =
        !reader.is_device_pass() && is_device_only(*function) && !is_device_only(*outermost);
    if ((sides_of(*function) != Sides::host && !is_device_lambda) ||
        reader.compiler.getSourceManager().isInSystemHeader(function->getLocation()))
      return;
    const Names names(reader);
    const size_t first_loan = loans_.size();
    lender_ = is_device_lambda ? Sides::host : Sides::device;
    if (is_device_lambda) {
      lend_all(names.find(names.skip_arguments(1)));
    } else if (token.is(tok::period)) {
      if (reader.is_device_pass())
        lend_axes(names.find(1));
    } else if (const size_t operand = length_of_unevaluated(tokens)) {
      for (size_t distance = 1; distance <= operand; ++distance)
        lend_all(names.find(distance));
      if (function->isTemplated())
        asks_types_.insert(function);
    } else if (reader.is_device_pass()) {
      lend_callee(names.find(names.skip_arguments(1)));
    }
    if (function->isTemplated() && loans_.size() > first_loan)
      llvm::append_range(lent_to_[outermost], llvm::drop_begin(loans_, first_loan));
  }

  void on_declaration(NamedDecl &) override { on_pause(); }
  void on_pause() override {
    if (!loans_.empty() && instances_.empty() && reader.sema().CurContext->isFileContext())
      take_back(0);
  }

  void on_instantiating(FunctionDecl &instance) override {
    if (lent_to_.empty() && asks_types_.empty())
      return;
    const FunctionDecl *pattern = instance.getTemplateInstantiationPattern();
    if (!lent_to_.contains(pattern) && !asks_types_.contains(pattern))
      return;
    instances_.emplace_back(&instance, loans_.size());
    for (const Loan &loan : lent_to_.lookup(pattern))
      lend(loan);
    lender_ = Sides::device;
    if (!asks_types_.contains(pattern))
      return;
    for (const ParmVarDecl *parameter : instance.parameters())
      lend_members(class_of(parameter));
    lend_members_of(instance.getTemplateSpecializationArgs());
    if (const auto *owner = dyn_cast<ClassTemplateSpecializationDecl>(instance.getDeclContext()))
      lend_members_of(&owner->getTemplateArgs());
  }
  void on_instantiated(FunctionDecl &instance) override {
    if (!instances_.empty() && instances_.back().first == &instance)
      take_back(instances_.pop_back_val().second);
  }

private:
  struct Loan {
    FunctionDecl *function;
    Sides owner;
  };

  // The number of tokens so far in the operand of a decltype or the like, if this is in one.
  static size_t length_of_unevaluated(const Tokens &tokens) {
    constexpr size_t longest = 64;
    int depth = 0;
    for (size_t distance = 1; distance < longest; ++distance) {
      const Token &token = tokens.before(distance);
      if (token.is(tok::semi))
        break;
      depth += nesting_of(token);
      if (depth <= 0)
        continue;
      depth = 0;
      if (tokens.before(distance + 1)
              .isOneOf(tok::kw_decltype, tok::kw_sizeof, tok::kw_noexcept, tok::kw_typeof))
        return distance - 1;
    }
    return 0;
  }

  // threadIdx.x and its like call a function in the device pass.
  void lend_axes(const Found &found) {
    CXXRecordDecl *record = found.size() == 1 ? class_of(found[0]) : nullptr;
    if (record && found[0]->hasAttr<CUDADeviceAttr>() &&
        reader.compiler.getSourceManager().isInSystemHeader(found[0]->getLocation()))
      lend_members(record);
  }

  void lend_callee(const Found &found) {
    CXXRecordDecl *record = found.size() == 1 ? class_of(found[0]) : nullptr;
    if (!record)
      return lend_overloads(found);
    const auto call = record->lookup(reader.context().DeclarationNames.getCXXOperatorName(OO_Call));
    lend_overloads(Found(call.begin(), call.end()));
  }

  void lend_all(const Found &found) {
    lend_overloads(found);
    if (found.size() == 1)
      lend_members(class_of(found[0]));
  }

  void lend_members_of(const TemplateArgumentList *arguments) {
    if (arguments)
      for (const TemplateArgument &argument : arguments->asArray())
        if (argument.getKind() == TemplateArgument::Type)
          lend_members(argument.getAsType().getNonReferenceType()->getAsCXXRecordDecl());
  }

  void lend_members(const CXXRecordDecl *record) {
    if (!record || !record->hasDefinition())
      return;
    llvm::MapVector<DeclarationName, Found> members;
    for (Decl *member : record->getDefinition()->decls())
      if (const FunctionDecl *function = member->getAsFunction();
          function && !member->isImplicit() && function->isUserProvided())
        members[function->getDeclName()].push_back(cast<NamedDecl>(member));
    for (const auto &[name, overloads] : members)
      lend_overloads(overloads);
    for (const CXXBaseSpecifier &base : record->bases())
      lend_members(base.getType()->getAsCXXRecordDecl());
  }

  // A library's host functions have no marks in either pass.
  bool can_lend(const FunctionDecl &function) const {
    if (lender_ == Sides::host &&
        reader.compiler.getSourceManager().isInSystemHeader(function.getLocation()))
      return false;
    return sides_of(function) == lender_ ||
           llvm::any_of(loans_, [&](const Loan &loan) { return loan.function == &function; });
  }

  void lend_overloads(const Found &found) {
    if (llvm::all_of(found, [&](NamedDecl *each) {
          FunctionDecl *function = each->getAsFunction();
          return function && can_lend(*function);
        }))
      for (NamedDecl *each : found)
        lend({each->getAsFunction(), lender_});
  }

  static void for_each_instance(FunctionDecl &function,
                                llvm::function_ref<void(FunctionDecl &)> work) {
    work(function);
    if (const FunctionTemplateDecl *described = function.getDescribedFunctionTemplate())
      for (FunctionDecl *instance : described->specializations())
        if (instance->getTemplateSpecializationKind() != TSK_ExplicitSpecialization)
          work(*instance);
  }

  void lend(const Loan &loan) {
    if (sides_of(*loan.function) != loan.owner)
      return;
    loans_.push_back(loan);
    for_each_instance(*loan.function, [](FunctionDecl &each) { set_sides(each, Sides::both); });
  }

  void take_back(size_t first_loan) {
    for (const Loan &loan : llvm::drop_begin(loans_, first_loan))
      for_each_instance(*loan.function, [&](FunctionDecl &each) {
        set_sides(each, loan.owner);
        if (!reader.is_device_pass() && loan.owner == Sides::device && each.isUsed() &&
            forbidden_.insert(&each).second)
          forbid_to_host(each);
      });
    loans_.resize(first_loan);
  }

  // Clang reports this if the code that it emits for the host uses the function.
  void forbid_to_host(const FunctionDecl &function) const {
    Sema &sema = reader.sema();
    PartialDiagnostic error = sema.PDiag(diag::err_ref_bad_target);
    error << int(CUDAFunctionTarget::Device) << /*function*/ 0 << &function
          << int(CUDAFunctionTarget::Host);
    sema.DeviceDeferredDiags[&function].emplace_back(function.getLocation(), error);
  }

  Sides lender_ = Sides::device;
  std::vector<Loan> loans_;
  // The instances in progress that have borrowed, each with the number of loans before its own.
  SmallVector<std::pair<const FunctionDecl *, size_t>> instances_;
  // What each template has borrowed, and the templates that may ask about their arguments' members.
  llvm::DenseMap<const FunctionDecl *, std::vector<Loan>> lent_to_;
  llvm::DenseSet<const FunctionDecl *> asks_types_;
  llvm::DenseSet<const FunctionDecl *> forbidden_;
};

} // namespace

std::unique_ptr<Leniency> accept_device_names_on_host(Reader &reader) {
  return std::make_unique<DeviceNamesOnHost>(reader);
}

} // namespace cupola::dialect
