// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   int ramp[55];    for (int i = 0; i < 55; ++i) ramp[i] = 255 * i / 55;    use(ramp[k]);
//
// After unrolling, every thread stores the same constants to its own local memory. If no byte of an
// array is ever given two values, one read-only table serves all threads.
#include "passes.h"

#include <llvm/ADT/SmallVectorExtras.h>
#include <llvm/Analysis/ConstantFolding.h>
#include <llvm/IR/Constants.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>

namespace cupola {
namespace {

using namespace llvm;

constexpr uint64_t largest_table = 16384;

struct Table {
  std::vector<std::optional<uint8_t>> bytes;
  // The stores, and the marks of its lifetime.
  SmallVector<Instruction *> writers;
};

bool record(StoreInst &store, const AllocaInst &array, Table &table) {
  const DataLayout &layout = array.getDataLayout();
  APInt offset(layout.getIndexTypeSizeInBits(array.getType()), 0);
  auto *value = dyn_cast<Constant>(store.getValueOperand());
  if (!value || !store.isSimple() || value->getType()->isPtrOrPtrVectorTy() ||
      store.getPointerOperand()->stripAndAccumulateInBoundsConstantOffsets(layout, offset) !=
          &array)
    return false;
  for (uint64_t index = 0; index < layout.getTypeStoreSize(value->getType()); ++index) {
    const auto *byte = dyn_cast_or_null<ConstantInt>(ConstantFoldLoadFromConst(
        value, Type::getInt8Ty(store.getContext()), APInt(64, index), layout));
    if (!byte || offset.uge(table.bytes.size() - std::min<uint64_t>(index, table.bytes.size())))
      return false;
    std::optional<uint8_t> &known = table.bytes[offset.getZExtValue() + index];
    if (known.value_or(byte->getZExtValue()) != byte->getZExtValue())
      return false;
    known = byte->getZExtValue();
  }
  return true;
}

std::optional<Table> read_table(AllocaInst &array) {
  const std::optional<TypeSize> size = array.getAllocationSize(array.getDataLayout());
  if (!size || *size > largest_table)
    return std::nullopt;
  Table table;
  table.bytes.resize(*size);
  for (SmallVector<Instruction *> pending = {&array}; !pending.empty();)
    for (User *each : pending.pop_back_val()->users()) {
      auto *user = cast<Instruction>(each);
      auto *store = dyn_cast<StoreInst>(user);
      if (isa<GetElementPtrInst>(user))
        pending.push_back(user);
      else if (store ? record(*store, array, table) : user->isLifetimeStartOrEnd())
        table.writers.push_back(user);
      else if (!isa<LoadInst>(user) || !cast<LoadInst>(user)->isSimple())
        return std::nullopt;
    }
  return table;
}

// In global memory, as the constant cache serves only one address to a warp at a time.
void share(AllocaInst &array, const Table &table) {
  const auto bytes = map_to_vector(table.bytes, [](auto byte) { return byte.value_or(0); });
  Constant *contents = ConstantDataArray::get(array.getContext(), bytes);
  auto *shared = new GlobalVariable(*array.getModule(), contents->getType(), /*isConstant=*/true,
                                    GlobalValue::PrivateLinkage, contents, "cupola_table", nullptr,
                                    GlobalValue::NotThreadLocal, global_space);
  shared->setAlignment(std::max(array.getAlign(), Align(16)));
  shared->setUnnamedAddr(GlobalValue::UnnamedAddr::Global);
  for (Instruction *writer : table.writers)
    writer->eraseFromParent();
  array.replaceAllUsesWith(ConstantExpr::getAddrSpaceCast(shared, array.getType()));
  array.eraseFromParent();
}

} // namespace

bool share_constant_tables(Function &function, FunctionAnalysisManager &) {
  bool changed = false;
  SmallVector<AllocaInst *> arrays;
  for (Instruction &instruction : function.getEntryBlock())
    if (auto *array = dyn_cast<AllocaInst>(&instruction))
      arrays.push_back(array);
  for (AllocaInst *array : arrays)
    if (const std::optional<Table> table = read_table(*array)) {
      share(*array, *table);
      changed = true;
    }
  return changed;
}

} // namespace cupola
