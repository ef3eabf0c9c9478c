// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
#include "sides.h"

namespace cupola::dialect {
namespace {

template <class Mark> bool has_written(const FunctionDecl &function) {
  return llvm::any_of(function.specific_attrs<Mark>(),
                      [](const Mark *mark) { return !mark->isImplicit(); });
}

template <class Mark> void set_mark(FunctionDecl &function, bool wanted) {
  if (!wanted)
    function.dropAttr<Mark>();
  else if (!function.hasAttr<Mark>())
    function.addAttr(Mark::Create(function.getASTContext(), function.getLocation()));
}

} // namespace

Sides sides_of(const FunctionDecl &function) {
  if (function.hasAttr<CUDAGlobalAttr>())
    return Sides::kernel;
  if (!function.hasAttr<CUDADeviceAttr>())
    return Sides::host;
  return function.hasAttr<CUDAHostAttr>() ? Sides::both : Sides::device;
}

bool is_marked(const FunctionDecl &function) {
  return has_written<CUDAHostAttr>(function) || has_written<CUDADeviceAttr>(function) ||
         function.hasAttr<CUDAGlobalAttr>();
}

bool is_device_only(const FunctionDecl &function) {
  return llvm::is_contained({Sides::device, Sides::kernel}, sides_of(function));
}

void set_sides(FunctionDecl &function, Sides sides) {
  for (FunctionDecl *declaration : function.redecls()) {
    set_mark<CUDAHostAttr>(*declaration, sides == Sides::both);
    set_mark<CUDADeviceAttr>(*declaration, sides != Sides::host);
  }
}

FunctionDecl *outermost_function(DeclContext *context) {
  FunctionDecl *outermost = nullptr;
  for (; context; context = context->getLexicalParent())
    if (auto *function = dyn_cast<FunctionDecl>(context))
      outermost = function;
  return outermost;
}

bool comes_from_parsing(const Diagnostic &diagnostic) {
  const unsigned id = diagnostic.getID();
  return id == diag::err_expected || id == diag::err_expected_after ||
         id == diag::err_expected_either ||
         (id >= diag::DIAG_START_PARSE && id < diag::DIAG_START_ANALYSIS);
}

NamedDecl *declaration_in(const Diagnostic &diagnostic, unsigned argument) {
  if (argument >= diagnostic.getNumArgs() ||
      diagnostic.getArgKind(argument) != DiagnosticsEngine::ak_nameddecl)
    return nullptr;
  return reinterpret_cast<NamedDecl *>(diagnostic.getRawArg(argument));
}

// Clang is sure to emit only what has a definition, and this one is yet to be complete.
void defer_side_errors(Reader &reader, FunctionDecl &function) {
  if (!function.isTemplated() && !function.getLexicalDeclContext()->isRecord())
    reader.at_next_token([&function] { function.setWillHaveBody(false); });
}

void defer_in_context(Sema &sema, const FunctionDecl &function, const Diagnostic &error) {
  const PartialDiagnosticAt stored(error.getLocation(), {error, sema.Context.getDiagAllocator()});
  sema.DeviceDeferredDiags[&function].push_back(stored);
  if (const auto *inner = dyn_cast<FunctionDecl>(sema.CurContext); inner && inner != &function)
    sema.DeviceDeferredDiags[inner].push_back(stored);
}

void replace_body(FunctionDecl &function, Stmt *body) {
  while (!function.decls_empty())
    function.removeDecl(*function.decls_begin());
  if (auto *constructor = dyn_cast<CXXConstructorDecl>(&function))
    constructor->setNumCtorInitializers(0);
  function.setBody(body);
  function.setInvalidDecl(false);
}

} // namespace cupola::dialect
