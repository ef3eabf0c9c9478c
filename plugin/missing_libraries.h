// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   #include <thrust/sort.h>
//
// NVIDIA's toolkit has this header, and a plain CUDA path of Cupola does not. We add to Clang's error
// a note on how to get it.
#ifndef CUPOLA_PLUGIN_MISSING_LIBRARIES_H
#define CUPOLA_PLUGIN_MISSING_LIBRARIES_H

#include "../tools/common/libraries.h"

#include <clang/Basic/Diagnostic.h>
#include <clang/Lex/PPCallbacks.h>

namespace cupola {

class MissingLibraries : public clang::PPCallbacks {
public:
  explicit MissingLibraries(clang::DiagnosticsEngine &diagnostics) : diagnostics_(diagnostics) {}

  void InclusionDirective(clang::SourceLocation, const clang::Token &, llvm::StringRef name, bool,
                          clang::CharSourceRange, clang::OptionalFileEntryRef file, llvm::StringRef,
                          llvm::StringRef, const clang::Module *, bool,
                          clang::SrcMgr::CharacteristicKind) override {
    if (file || !diagnostics_.hasErrorOccurred())
      return;
    if (const std::string advice = advice_on_missing(name); !advice.empty())
      diagnostics_.Report(diagnostics_.getCustomDiagID(clang::DiagnosticsEngine::Note, "%0"))
          << advice;
  }

private:
  clang::DiagnosticsEngine &diagnostics_;
};

} // namespace cupola

#endif
