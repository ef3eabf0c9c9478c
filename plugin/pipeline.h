// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Puts the plugin's passes into LLVM's pipeline.
#ifndef CUPOLA_PLUGIN_PIPELINE_H
#define CUPOLA_PLUGIN_PIPELINE_H

#include "options.h"

namespace llvm {
class PassBuilder;
} // namespace llvm

namespace cupola {

enum class Side { host, device };

bool is_pass(llvm::StringRef name);

// Makes each pass known as cupola-NAME in the text of a pipeline, as for `opt -passes`, and adds
// those of one side to the default pipelines.
void schedule_passes(llvm::PassBuilder &builder, const Options &options, Side side);

} // namespace cupola

#endif
