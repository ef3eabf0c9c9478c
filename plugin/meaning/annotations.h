// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Clang's `annotate` attribute carries constants from the headers and the front end to a pass.
#ifndef CUPOLA_PLUGIN_MEANING_ANNOTATIONS_H
#define CUPOLA_PLUGIN_MEANING_ANNOTATIONS_H

#include <llvm/IR/Module.h>

namespace cupola {

struct Annotation {
  llvm::GlobalObject *target;
  llvm::SmallVector<llvm::Constant *, 3> arguments;
  std::string rest_of_name;
};

// Removes the annotations whose names begin so. In the module they would keep their targets alive.
std::vector<Annotation> take_annotations(llvm::Module &module, llvm::StringRef name);

} // namespace cupola

#endif
