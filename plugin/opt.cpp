// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The way into the passes for opt's -load-pass-plugin. Its default pipelines get the device's.
#include "pipeline.h"
#include "versions.h"

extern "C" llvm::PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "cupola", LLVM_VERSION_STRING, [](llvm::PassBuilder &builder) {
            static const cupola::Options defaults;
            cupola::schedule_passes(builder, defaults, cupola::Side::device);
          }};
}
