// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The parts of the plugin that Clang tells of each declaration, ahead of its code generator.
#ifndef CUPOLA_PLUGIN_CONSUMERS_H
#define CUPOLA_PLUGIN_CONSUMERS_H

#include <memory>
#include <vector>

namespace clang {
class ASTConsumer;
class CompilerInstance;
} // namespace clang

namespace cupola {

using Consumers = std::vector<std::unique_ptr<clang::ASTConsumer>>;

void finish_prelude(clang::CompilerInstance &compiler, Consumers &consumers);

} // namespace cupola

#endif
