// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   float v[32];    for (int i = 0; i < 32; ++i) v[i] = expf(v[i] - top);
//
// An array stays in registers only if every loop over it is unrolled, and one that misses LLVM's limit
// sends it to local memory. We go much further for such loops and for those with a pragma, and a
// little further for the rest. This runs once all is inlined, and again on what it lays bare.
#include "loops.h"
#include "passes.h"

#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/Instructions.h>

namespace cupola {
namespace {

using namespace llvm;

// Limits on the instructions of an unrolled loop.
constexpr uint64_t limit_for_any_loop = 600;
constexpr uint64_t limit_for_private_arrays = 12'000;
constexpr uint64_t limit_for_pragmas = 16'000; // more than a GPU's instruction caches hold
constexpr uint64_t limit_for_pragmas_over_locals = 200'000;
// Without a pragma, no function grows beyond this.
constexpr uint64_t limit_for_function = 50'000;
// A loop of which only an upper bound is known keeps a test in each copy.
constexpr unsigned most_uncertain_trips = 32;
constexpr uint64_t register_file_bytes = 1024;

// Whether a value is a constant in each copy, once all the loops that it depends on are unrolled.
class CounterTest {
public:
  explicit CounterTest(const Loop &loop) : loop_(loop) {}

  bool holds_for(const GetElementPtrInst &address) {
    return follows_counters(&address) && meets_loop_;
  }

private:
  bool follows_counters(const Value *value) {
    if (isa<Constant, AllocaInst>(value) || !seen_.insert(value).second)
      return true;
    const auto *instruction = dyn_cast<Instruction>(value);
    if (!instruction || seen_.size() > 48 || instruction->mayHaveSideEffects())
      return false;
    if (const auto *load = dyn_cast<LoadInst>(instruction))
      return is_table(load->getPointerOperand()) && follows_counters(load->getPointerOperand());
    if (const auto *call = dyn_cast<CallInst>(instruction); call && call->arg_empty())
      return false;
    meets_loop_ |= isa<PHINode>(instruction) && instruction->getParent() == loop_.getHeader();
    return all_of(instruction->operands(),
                  [&](const Value *each) { return follows_counters(each); });
  }

  static bool is_table(const Value *pointer) {
    const auto *table = dyn_cast<GlobalVariable>(getUnderlyingObject(pointer));
    return table && table->isConstant() && table->hasDefinitiveInitializer();
  }

  const Loop &loop_;
  SmallPtrSet<const Value *, 16> seen_;
  bool meets_loop_ = false;
};

bool fits_registers(const Value *object) {
  const auto *array = dyn_cast<AllocaInst>(object);
  if (!array || !array->isStaticAlloca())
    return false;
  const std::optional<TypeSize> size = array->getAllocationSize(array->getDataLayout());
  return size && size->getFixedValue() <= register_file_bytes;
}

bool any_address(const Loop &loop, function_ref<bool(const GetElementPtrInst &)> test) {
  for (const BasicBlock *block : loop.blocks())
    for (const Instruction &instruction : *block)
      if (const auto *address = dyn_cast<GetElementPtrInst>(&instruction);
          address && test(*address))
        return true;
  return false;
}

bool walks_private_array(const Loop &loop) {
  return any_address(loop, [&](const GetElementPtrInst &address) {
    return fits_registers(getUnderlyingObject(&address)) && CounterTest(loop).holds_for(address);
  });
}

bool indexes_a_local(const Loop &loop) {
  return any_address(loop, [](const GetElementPtrInst &address) {
    return !address.hasAllConstantIndices() && isa<AllocaInst>(getUnderlyingObject(&address));
  });
}

// Whether some exit is taken after a fixed number of trips, whatever the others do.
bool counts_trips(const Loop &loop, ScalarEvolution &evolution) {
  SmallVector<BasicBlock *> exits;
  loop.getExitingBlocks(exits);
  return any_of(exits,
                [&](BasicBlock *exit) { return evolution.getSmallConstantTripCount(&loop, exit); });
}

// The size that the unrolled loop may have.
uint64_t size_limit(const Loop &loop, unsigned trips, uint64_t room, ScalarEvolution &evolution) {
  const UnrollRequest request(loop);
  const bool certain = counts_trips(loop, evolution);
  if (request.forbidden || (request.copies && request.copies < trips) ||
      (!certain && trips > most_uncertain_trips))
    return 0;
  if (request.wanted && certain)
    return indexes_a_local(loop) ? limit_for_pragmas_over_locals : limit_for_pragmas;
  if (request.wanted)
    return limit_for_private_arrays;
  if (walks_private_array(loop))
    return std::min(room, limit_for_private_arrays);
  return certain && loop.isInnermost() ? std::min(room, limit_for_any_loop) : 0;
}

} // namespace

bool unroll_fully(Function &function, FunctionAnalysisManager &analyses) {
  Loops loops(function, analyses);
  uint64_t function_size =
      function.hasOptSize() ? limit_for_function : function.getInstructionCount();
  // The size of a loop around one that was just unrolled is known only after the clean-up.
  SmallPtrSet<const Loop *, 8> changed_inside;
  bool changed = false;
  for (Loop *loop : loops.inside_out()) {
    const unsigned trips = loops.evolution.getSmallConstantMaxTripCount(loop);
    const Loop *parent = loop->getParentLoop();
    if (changed_inside.contains(loop) && !UnrollRequest(*loop).wanted) {
      changed_inside.insert(parent);
      continue;
    }
    const uint64_t size = machine_size(*loop) * trips;
    const uint64_t room = limit_for_function - std::min(limit_for_function, function_size);
    if (trips && size <= size_limit(*loop, trips, room, loops.evolution) &&
        loops.unroll(*loop, trips, Loops::Remainder::none)) {
      function_size += size;
      changed_inside.insert(parent);
      changed = true;
    }
  }
  return changed;
}

} // namespace cupola
