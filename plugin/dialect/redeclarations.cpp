// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   struct Span { __host__ __device__ float width() const; };
//   float Span::width() const { return hi - lo; }
//
// To nvcc all declarations of a signature are one function, for each side that any of them names. To
// Clang they are overloads: an error, unless one is for the host alone and one for the device alone.
// We give both declarations the sides of both. Clang's own kind of pair stays a pair, except where one
// half would be left with no definition that it could have.
#include "later_definitions.h"
#include "sides.h"

#include <clang/AST/DeclTemplate.h>

namespace cupola::dialect {
namespace {

bool is_friend(const FunctionDecl *function) { return function->getFriendObjectKind(); }

class Redeclarations : public Leniency {
public:
  explicit Redeclarations(Reader &reader)
      : Leniency(reader), later_(reader.compiler.getPreprocessor()) {}

  void on_declaration(NamedDecl &declaration) override {
    auto *function = dyn_cast<FunctionDecl>(&declaration);
    if (!function || function->isInvalidDecl() || isa<CXXDeductionGuideDecl>(function) ||
        sides_of(*function) == Sides::kernel || !function->getDeclName())
      return;
    const SmallVector<FunctionDecl *, 2> earlier = rivals(*function);
    if (earlier.size() == 1 && is_same_function(*earlier[0], *function)) {
      join(*earlier[0], *function);
    } else if (earlier.size() == 2 && sides_of(*function) == Sides::both && !reader.is_at_body()) {
      // A declaration for both sides of what has a half for each says nothing new.
      set_sides(*function, Sides::device);
    }
  }

  // nvcc does not hold the body of such a function to the host's rules.
  void on_pause() override {
    if (!joined_ || !joined_->getBody())
      return;
    if (reader.sema().DeviceDeferredDiags.count(joined_))
      joined_->setImplicitlyInline();
    joined_ = nullptr;
  }

private:
  // Clang is about to give a constexpr function both sides.
  Sides coming_sides(const FunctionDecl &function) const {
    return function.isConstexpr() && !is_marked(function) &&
                   reader.compiler.getLangOpts().CUDAHostDeviceConstexpr
               ? Sides::both
               : sides_of(function);
  }

  // The functions that differ from this one in their sides alone, unless it redeclares one exactly.
  SmallVector<FunctionDecl *, 2> rivals(FunctionDecl &function) const {
    const Sides sides = coming_sides(function);
    SmallVector<FunctionDecl *, 2> alike, found;
    for (NamedDecl *each :
         function.getDeclContext()->getRedeclContext()->lookup(function.getDeclName())) {
      FunctionDecl *other = each->getAsFunction();
      if (other && other != &function && !other->isImplicit() && !other->isInvalidDecl() &&
          other->getNumParams() == function.getNumParams())
        (sides_of(*other) == sides ? alike : found).push_back(other);
    }
    const auto differs = [&](FunctionDecl *other) {
      return reader.sema().IsOverload(&function, other, false, /*ConsiderCudaAttrs=*/false);
    };
    llvm::erase_if(found, differs);
    if (!found.empty() && !llvm::all_of(alike, differs))
      found.clear();
    return found;
  }

  bool is_same_function(FunctionDecl &earlier, FunctionDecl &function) {
    if (sides_of(earlier) == Sides::kernel || (reader.is_at_body() && earlier.isDefined()))
      return false;
    if (function.getQualifier())
      return true;
    const bool is_pair = sides_of(earlier) != Sides::both && coming_sides(function) != Sides::both;
    if (isa<CXXMethodDecl>(function))
      return false;
    // Cupola's headers declare halves that a program may match with its own.
    const SourceManager &sources = reader.compiler.getSourceManager();
    if (sources.isInSystemHeader(earlier.getLocation()) &&
        !sources.isInSystemHeader(function.getLocation()) && sides_of(earlier) == Sides::device)
      return false;
    return !is_pair || is_false_pair(earlier, function);
  }

  // One of the two is for the device, and the other has no mark.
  bool is_false_pair(FunctionDecl &earlier, FunctionDecl &function) {
    const bool plain_first = sides_of(earlier) == Sides::host;
    FunctionDecl &plain = plain_first ? earlier : function;
    if (is_marked(plain) || plain.isDefined() || function.getLocation().isMacroID())
      return false;
    const IdentifierInfo *word = function.getIdentifier();
    const auto is_defined_later = [&](bool for_device) {
      return later_.has(word ? word->getName() : "operator", for_device, function.getLocation());
    };

    if (plain_first || !reader.is_at_body()) {
      const bool needs_definition_here = plain.isInlineSpecified() ||
                                         plain.getStorageClass() == SC_Static ||
                                         plain.getDescribedFunctionTemplate();
      return (llvm::all_of(plain.redecls(), is_friend) || (plain_first && needs_definition_here)) &&
             !is_defined_later(false);
    }
    if (is_defined_later(true))
      return false;
    const std::string name = "'" + function.getNameAsString() + "'";
    const bool may_be_elsewhere = reader.compiler.getLangOpts().GPURelocatableDeviceCode &&
                                  earlier.isExternallyVisible() && !earlier.isTemplated() &&
                                  !earlier.isInlined() && !function.isInlineSpecified();
    if (reader.is_device_pass())
      reader.warn(20037, function.getLocation(),
                  may_be_elsewhere
                      ? "this defines " + name + " for the host alone, where nvcc would also " +
                            "define its __device__ declaration: mark it __host__ or __device__"
                      : name + " was declared __device__, so this defines it for both sides");
    return !may_be_elsewhere;
  }

  void join(FunctionDecl &earlier, FunctionDecl &function) {
    const bool was_for_both = sides_of(earlier) == Sides::both || sides_of(function) == Sides::both;
    set_sides(earlier, Sides::both);
    set_sides(function, Sides::both);
    if (!was_for_both && !reader.is_device_pass())
      one_sided_.insert(earlier.getCanonicalDecl());
    if (reader.is_at_body() && one_sided_.contains(earlier.getCanonicalDecl())) {
      defer_side_errors(reader, function);
      joined_ = &function;
    }
  }

  LaterDefinitions later_;
  // The functions that no one declaration gives both sides, and the one whose body is being read.
  llvm::DenseSet<const FunctionDecl *> one_sided_;
  FunctionDecl *joined_ = nullptr;
};

} // namespace

std::unique_ptr<Leniency> accept_redeclarations(Reader &reader) {
  return std::make_unique<Redeclarations>(reader);
}

} // namespace cupola::dialect
