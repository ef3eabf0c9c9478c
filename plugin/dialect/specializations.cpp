// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   template <class T> __host__ __device__ T largest();
//   template <> __device__ short largest<short>() { return 32767; }
//   template <class T> class Box { template <class U> friend U open(Box<U>); };
//
// Clang matches a specialisation, or a friend of a class template, only with a function for the same
// sides. nvcc pays no heed to them. We lend it the sides of the function that it must mean. A
// specialisation with marks of its own gets them back afterwards.
#include "sides.h"

#include <clang/AST/DeclTemplate.h>
#include <clang/Sema/TemplateDeduction.h>

namespace cupola::dialect {
namespace {

// What stays of a parameter's type when the depth of its template is unknown.
const void *outline_of(QualType type) {
  while (type->isPointerType() || type->isReferenceType())
    type = type->getPointeeType();
  if (const auto *instance =
          dyn_cast_or_null<ClassTemplateSpecializationDecl>(type->getAsCXXRecordDecl()))
    return instance->getSpecializedTemplate()->getCanonicalDecl();
  if (!type->isDependentType())
    return type.getCanonicalType().getTypePtr();
  const Decl *named = nullptr;
  if (const CXXRecordDecl *record = type->getAsCXXRecordDecl())
    named = record->getDescribedClassTemplate();
  else if (const auto *instance = type.getCanonicalType()->getAs<TemplateSpecializationType>())
    named = instance->getTemplateName().getAsTemplateDecl();
  return named ? named->getCanonicalDecl() : nullptr;
}

bool have_same_outline(const FunctionDecl &left, const FunctionDecl &right) {
  return std::equal(left.param_begin(), left.param_end(), right.param_begin(), right.param_end(),
                    [](const ParmVarDecl *one, const ParmVarDecl *other) {
                      return outline_of(one->getType()) == outline_of(other->getType());
                    });
}

class Specializations : public Leniency {
public:
  using Leniency::Leniency;

  void on_declaration(NamedDecl &declaration) override {
    auto *function = dyn_cast<FunctionDecl>(&declaration);
    if (!function || function->isInvalidDecl() || sides_of(*function) == Sides::kernel)
      return;
    const bool is_friend = function->getFriendObjectKind();
    if (is_friend && function->getLexicalDeclContext()->isDependentContext()) {
      if (!reader.is_at_body() && !function->isConstexpr())
        add_dependent_friend(*function);
    } else if (is_friend ? has_template_arguments(*function) : is_specialization(*function)) {
      match_template(*function);
    } else if (!isa<CXXMethodDecl>(function)) {
      for (const Friend &each : friends_.lookup(function->getDeclName()))
        offer(each, *function);
    }
  }

private:
  struct Friend {
    FunctionDecl *function;
    Sides written;
    bool means_template;
  };

  static bool is_specialization(const FunctionDecl &function) {
    const unsigned lists = function.getNumTemplateParameterLists();
    return lists && !function.getDescribedFunctionTemplate() &&
           function.getTemplateParameterList(lists - 1)->size() == 0;
  }

  bool has_template_arguments(const FunctionDecl &function) const {
    const std::optional<size_t> name =
        reader.tokens.find_in_history(function.getNameInfo().getEndLoc());
    const ArrayRef<Token> tokens = reader.tokens.history();
    return name && *name + 1 < tokens.size() && tokens[*name + 1].is(tok::less);
  }

  static DeclContext::lookup_result namesakes(FunctionDecl &function) {
    return function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName());
  }

  // As Clang compares them here: without the sides that constexpr implies.
  static Sides written_sides(const FunctionDecl &function) {
    return is_marked(function) ? sides_of(function) : Sides::host;
  }

  void match_template(FunctionDecl &function) {
    const Sides own = written_sides(function);
    SmallVector<FunctionTemplateDecl *> candidates;
    for (NamedDecl *each : namesakes(function)) {
      if (auto *candidate = dyn_cast<FunctionTemplateDecl>(each->getUnderlyingDecl()))
        candidates.push_back(candidate);
      else if (const auto *member = dyn_cast<CXXMethodDecl>(each);
               member && member->getInstantiatedFromMemberFunction() &&
               reader.context().hasSameType(member->getType(), function.getType()))
        return;
    }
    const auto has_own_sides = [&](const FunctionTemplateDecl *candidate) {
      return written_sides(*candidate->getTemplatedDecl()) == own;
    };
    if (llvm::all_of(candidates, has_own_sides))
      return;
    if (candidates.size() > 1)
      llvm::erase_if(candidates, [&](auto *candidate) { return !may_fit(*candidate, function); });
    if (candidates.empty() || llvm::any_of(candidates, has_own_sides))
      return;
    const Sides needed = written_sides(*candidates[0]->getTemplatedDecl());
    if (needed == Sides::kernel)
      return;
    if (is_marked(function) && !function.getFriendObjectKind())
      reader.at_next_token([&function, own] { set_sides(function, own); });
    set_sides(function, needed);
  }

  // The template arguments that the declaration spells out are not known yet.
  bool may_fit(FunctionTemplateDecl &candidate, const FunctionDecl &function) const {
    const FunctionDecl &pattern = *candidate.getTemplatedDecl();
    if (llvm::any_of(pattern.parameters(), [](auto *each) { return each->isParameterPack(); }))
      return true;
    if (pattern.getNumParams() != function.getNumParams())
      return false;
    FunctionDecl *instance = nullptr;
    sema::TemplateDeductionInfo details(function.getLocation());
    return reader.sema().DeduceTemplateArguments(&candidate, nullptr, function.getType(), instance,
                                                 details) !=
           TemplateDeductionResult::NonDeducedMismatch;
  }

  // Clang matches such a friend only when its class is instantiated.
  void add_dependent_friend(FunctionDecl &function) {
    const Friend added = {&function, sides_of(function),
                          function.getDescribedFunctionTemplate() ||
                              has_template_arguments(function)};
    friends_[function.getDeclName()].push_back(added);
    for (NamedDecl *each : namesakes(function))
      if (const FunctionDecl *candidate = each->getAsFunction())
        offer(added, *candidate);
  }

  // A function with the friend's own sides is the one that it means.
  void offer(const Friend &befriended, const FunctionDecl &candidate) {
    FunctionDecl &function = *befriended.function;
    const Sides sides = sides_of(candidate);
    if (befriended.means_template != bool(candidate.getDescribedFunctionTemplate()) ||
        sides == Sides::kernel || settled_.contains(&function) ||
        !function.getDeclContext()->getRedeclContext()->Equals(
            candidate.getDeclContext()->getRedeclContext()) ||
        !have_same_outline(function, candidate) ||
        (candidate.isConstexpr() && !is_marked(candidate)))
      return;
    if (sides == befriended.written)
      settled_.insert(&function);
    if (sides != sides_of(function))
      set_sides(function, sides);
  }

  llvm::DenseMap<DeclarationName, SmallVector<Friend, 1>> friends_;
  llvm::DenseSet<const FunctionDecl *> settled_;
};

} // namespace

std::unique_ptr<Leniency> accept_specializations(Reader &reader) {
  return std::make_unique<Specializations>(reader);
}

} // namespace cupola::dialect
