// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the passes on loops share.
#ifndef CUPOLA_PLUGIN_PASSES_LOOPS_H
#define CUPOLA_PLUGIN_PASSES_LOOPS_H

#include <llvm/Analysis/LoopInfo.h>
#include <llvm/Analysis/ScalarEvolution.h>
#include <llvm/IR/Dominators.h>
#include <llvm/Transforms/Utils/UnrollLoop.h>
#include <llvm/Transforms/Utils/ValueMapper.h>

namespace cupola {

// The loops of a function in LLVM's canonical form, with the analyses that unrolling keeps true.
class Loops {
public:
  Loops(llvm::Function &, llvm::FunctionAnalysisManager &);

  // Each loop comes after those inside it.
  llvm::SmallVector<llvm::Loop *> inside_out() const;

  enum class Remainder { none, as_loop, unrolled };
  // With no remainder, each copy keeps the tests that it needs.
  bool unroll(llvm::Loop &, unsigned copies, Remainder);

  // Copies a loop and its preheader, which must have one predecessor, to just ahead of `place`. The
  // copy leaves by the same exits. The caller branches to it, and mends the exits' dominators.
  llvm::Loop *clone(llvm::Loop &, llvm::BasicBlock &place, llvm::ValueToValueMapTy &clone_of);

  // Whether two pointers lead to different objects in any two trips.
  bool are_always_apart(llvm::Value *, llvm::Value *, const llvm::Loop &, llvm::AAResults &) const;

  llvm::LoopInfo &info;
  llvm::DominatorTree &dominators;
  llvm::ScalarEvolution &evolution;

private:
  llvm::Function &function_;
  llvm::FunctionAnalysisManager &analyses_;
};

// What a pragma says about unrolling.
struct UnrollRequest {
  explicit UnrollRequest(const llvm::Loop &);
  bool forbidden, wanted;
  unsigned copies; // 0 if it names no number
};

// Drops the pragma and keeps LLVM's own transformations off the loop. ptxas may still unroll it.
void settle(llvm::Loop &);

// Roughly, the machine instructions of one trip.
uint64_t machine_size(const llvm::Loop &);
unsigned machine_size(const llvm::Instruction &);

// Whether the number of trips can be had beforehand, with no division.
bool has_simple_count(const llvm::Loop &, llvm::ScalarEvolution &);

// Whether lanes that make different numbers of trips may run different copies of the body.
bool lanes_may_part(const llvm::Loop &);

} // namespace cupola

#endif
