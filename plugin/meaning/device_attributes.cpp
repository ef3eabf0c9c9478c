// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   __global__ void __cluster_dims__(2, 1, 1) __maxnreg__(40) k();
//
// Clang has no such attributes for CUDA. The headers spell them as annotations, whose arguments may
// come from a template, and this pass turns those into what the back end writes as directives.
#include "annotations.h"
#include "front_end.h"
#include "meaning.h"
#include "versions.h"

#include <clang/AST/Attr.h>
#include <clang/Frontend/CompilerInstance.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/IR/DiagnosticInfo.h>

namespace cupola {
namespace {

using namespace llvm;

constexpr StringLiteral block_size_name = "cupola.block_size";

// The directive for a __block_size__ came with PTX 9.0. Only a file that has one pays for that
// version, by needing a newer driver. The back end is set up after the last declaration.
class BlockSizes : public Watcher {
public:
  explicit BlockSizes(clang::TargetOptions &target) : target_(target) {}

  void on_function(clang::FunctionDecl &function) override {
    for (const auto *attribute : function.specific_attrs<clang::AnnotateAttr>())
      found_ |= attribute->getAnnotation() == block_size_name;
  }
  void on_end() override {
    if (found_)
      target_.Features.emplace_back("+ptx90");
  }

private:
  clang::TargetOptions &target_;
  bool found_ = false;
};

void refuse(const Function &function, const Twine &message) {
  function.getContext().diagnose(DiagnosticInfoUnsupported(function, message));
}

// Calls `apply` with each function that has the attribute, and its arguments.
bool for_each_use(Module &module, StringRef attribute,
                  function_ref<void(Function &, ArrayRef<unsigned>)> apply) {
  const std::vector<Annotation> uses = take_annotations(module, ("cupola." + attribute).str());
  for (const auto &[target, arguments, rest] : uses) {
    auto *function = dyn_cast<Function>(target);
    if (!function || function->isDeclaration())
      continue;
    SmallVector<unsigned, 3> numbers;
    for (Constant *argument : arguments)
      if (auto *number = dyn_cast<ConstantInt>(argument);
          number && number->getValue().isStrictlyPositive() && number->getValue().isIntN(31))
        numbers.push_back(number->getZExtValue());
    if (numbers.size() != arguments.size() || numbers.size() > 3)
      refuse(*function, "__" + attribute + "__ takes positive integers, for at most three axes");
    else if (is_kernel(*function))
      apply(*function, numbers);
    // A device function's own limit has no form in LLVM, and the link enforces that of its kernel.
    else if (attribute != "local_maxnreg")
      refuse(*function, "__" + attribute + "__ is only for __global__ functions");
  }
  return !uses.empty();
}

std::string three_axes(ArrayRef<unsigned> sizes, unsigned otherwise) {
  SmallVector<std::string, 3> axes(3, utostr(otherwise));
  transform(sizes, axes.begin(), [](unsigned size) { return utostr(size); });
  return join(axes, ",");
}

// With no sizes, the launch must give them.
void set_cluster(Function &kernel, ArrayRef<unsigned> sizes) {
  kernel.addFnAttr("nvvm.cluster_dim", three_axes(sizes, sizes.empty() ? 0 : 1));
}

// The launch then counts clusters, not blocks.
void set_block(Function &kernel, ArrayRef<unsigned> sizes) {
  kernel.addFnAttr("nvvm.reqntid", three_axes(sizes, 1));
  kernel.addFnAttr("nvvm.blocksareclusters");
  if (!kernel.hasFnAttribute("nvvm.cluster_dim"))
    set_cluster(kernel, {1U});
}

void set_registers(Function &kernel, ArrayRef<unsigned> count) {
  limit_registers(kernel, count[0]);
}

} // namespace

std::unique_ptr<Watcher> watch_block_sizes(clang::CompilerInstance &compiler) {
  return std::make_unique<BlockSizes>(compiler.getTargetOpts());
}

bool apply_device_attributes(Module &module, ModuleAnalysisManager &) {
  bool changed = for_each_use(module, "cluster_dims", set_cluster);
  changed |= for_each_use(module, "block_size", set_block);
  changed |= for_each_use(module, "maxnreg", set_registers);
  changed |= for_each_use(module, "local_maxnreg", set_registers);
  return changed;
}

} // namespace cupola
