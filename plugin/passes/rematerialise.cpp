// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   for (tile ...) { for (k ...) { hot loop }    out[row + 8 * stride] = ...;    ... }
//
// LLVM lifts every invariant out of a loop, as if registers were free. Around a large loop, hundreds of
// addresses then crowd out the data, or spill. We put a price on a register and compute again, near
// their uses, those values for which that is cheaper. Since values share operands, the best choice is a
// minimum cut through the graph of their computations.
#include "loops.h"
#include "passes.h"

#include <llvm/ADT/PostOrderIterator.h>
#include <llvm/ADT/SetVector.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/Module.h>
#include <llvm/Transforms/Utils/Local.h>

namespace cupola {
namespace {

using namespace llvm;

// Prices are in hundredths of an instruction in each trip of the loop.
constexpr int64_t instruction_price = 100;
// With so few registers, a multiprocessor holds as many threads as it can.
constexpr unsigned harmless_pressure = 28;
constexpr int64_t unbounded = int64_t(1) << 50;

unsigned registers_for(const Instruction &value) {
  Type *type = value.getType();
  if (!type->isSized() || type->isIntegerTy(1) || isa<AllocaInst>(value) || is_parameter(&value))
    return 0;
  return registers_of(value);
}

// The price of computing the value again, if that is possible. A constant offset ends up inside the
// access, and a change of width inside the arithmetic next to it.
std::optional<int64_t> price_to_recompute(const Instruction &value) {
  if (!value.getType()->isIntOrPtrTy() || value.isIntDivRem())
    return std::nullopt;
  const int64_t full = instruction_price * std::max(1U, registers_for(value));
  if (const auto *address = dyn_cast<GetElementPtrInst>(&value))
    return address->hasAllConstantIndices() ? full / 20 : full;
  if (isa<TruncInst, ZExtInst, PtrToIntInst, IntToPtrInst, AddrSpaceCastInst>(value))
    return full / 20;
  if (isa<SExtInst>(value))
    return full / 4;
  if (value.getOpcode() == Instruction::Mul && registers_for(value) > 1)
    return 2 * full;
  if (isa<BinaryOperator, MinMaxIntrinsic>(value))
    return full;
  return std::nullopt;
}

// A flow network, for its minimum cut.
class Network {
public:
  enum : unsigned { source, sink };

  unsigned add_node() {
    edges_from_.emplace_back();
    return edges_from_.size() - 1;
  }
  void add_edge(unsigned from, unsigned to, int64_t capacity) {
    edges_from_[from].push_back(edges_.size());
    edges_.push_back({to, capacity});
    edges_from_[to].push_back(edges_.size());
    edges_.push_back({from, 0});
  }

  // Dinic's algorithm.
  void cut() {
    while (find_levels()) {
      next_edge_.assign(edges_from_.size(), 0);
      while (push(source, unbounded)) {
      }
    }
  }
  bool is_on_source_side(unsigned node) const { return level_[node] != 0; }

private:
  bool find_levels() {
    level_.assign(edges_from_.size(), 0);
    level_[source] = 1;
    std::vector<unsigned> queue = {source};
    for (size_t index = 0; index < queue.size(); ++index)
      for (const unsigned edge : edges_from_[queue[index]])
        if (const auto [to, room] = edges_[edge]; room > 0 && !level_[to]) {
          level_[to] = level_[queue[index]] + 1;
          queue.push_back(to);
        }
    return level_[sink];
  }

  int64_t push(unsigned node, int64_t most) {
    if (node == sink)
      return most;
    for (unsigned &index = next_edge_[node]; index < edges_from_[node].size(); ++index) {
      const unsigned edge = edges_from_[node][index];
      const auto [to, room] = edges_[edge];
      if (room > 0 && level_[to] == level_[node] + 1)
        if (const int64_t flow = push(to, std::min(most, room))) {
          edges_[edge].room -= flow;
          edges_[edge ^ 1].room += flow;
          return flow;
        }
    }
    return 0;
  }

  struct Edge {
    unsigned to;
    int64_t room;
  };
  std::vector<Edge> edges_;
  std::vector<SmallVector<unsigned, 4>> edges_from_{2};
  std::vector<unsigned> level_, next_edge_;
};

// Where the value of a use is needed.
Instruction *place_of(const Use &use) {
  auto *user = cast<Instruction>(use.getUser());
  auto *phi = dyn_cast<PHINode>(user);
  return phi ? phi->getIncomingBlock(use)->getTerminator() : user;
}

// The blocks in a line, in which each loop's are together. A value counts as live from its definition
// to its last use, and to the end of any loop that uses it and does not define it.
class Lifetimes {
public:
  Lifetimes(Function &function, const LoopInfo &loops) : loops_(loops) {
    DenseMap<const Loop *, SmallVector<BasicBlock *>> members;
    for (BasicBlock *block : ReversePostOrderTraversal<Function *>(&function)) {
      const Loop *loop = loops.getLoopFor(block);
      members[loop].push_back(block);
      if (loops.isLoopHeader(block))
        members[loop->getParentLoop()].push_back(block);
    }
    line_up(nullptr, members);
  }

  // Whether a use is in the loop or after it.
  bool is_from(const Loop &loop, const Use &use) const {
    const auto found = start_.find(place_of(use)->getParent());
    return found != start_.end() && found->second >= start_.lookup(loop.getHeader());
  }

  bool comes_before(const Instruction &one, const Instruction &other) const {
    return one.getParent() == other.getParent()
               ? one.comesBefore(&other)
               : start_.lookup(one.getParent()) < start_.lookup(other.getParent());
  }

  // For each loop, the most registers that are in use at once.
  DenseMap<const Loop *, unsigned> pressures() const {
    DenseMap<const Instruction *, unsigned> position;
    DenseMap<const Loop *, unsigned> end;
    for (const BasicBlock *block : line_) {
      for (const Instruction &instruction : *block)
        position.try_emplace(&instruction, position.size());
      for (const Loop *loop = loops_.getLoopFor(block); loop; loop = loop->getParentLoop())
        end[loop] = position.size();
    }
    std::vector<int> change(position.size() + 1);
    for (const auto &[value, born] : position) {
      unsigned last = born;
      for (const Use &use : value->uses()) {
        const Instruction *place = place_of(use);
        last = std::max(last, position.lookup(place));
        for (const Loop *loop = loops_.getLoopFor(place->getParent());
             loop && !loop->contains(value); loop = loop->getParentLoop())
          last = std::max(last, end.lookup(loop));
      }
      change[born] += registers_for(*value);
      change[last] -= registers_for(*value);
    }
    DenseMap<const Loop *, unsigned> most;
    unsigned live = 0, index = 0;
    for (const BasicBlock *block : line_) {
      unsigned peak = 0;
      for (const unsigned stop = index + block->size(); index < stop; ++index)
        peak = std::max(peak, live += change[index]);
      for (const Loop *loop = loops_.getLoopFor(block); loop; loop = loop->getParentLoop())
        most[loop] = std::max(most[loop], peak);
    }
    return most;
  }

private:
  void line_up(const Loop *loop, const DenseMap<const Loop *, SmallVector<BasicBlock *>> &members) {
    for (BasicBlock *block : members.at(loop))
      if (const Loop *inner = loops_.getLoopFor(block); inner != loop) {
        line_up(inner, members);
      } else {
        start_[block] = line_.size();
        line_.push_back(block);
      }
  }

  const LoopInfo &loops_;
  std::vector<BasicBlock *> line_;
  DenseMap<const BasicBlock *, unsigned> start_;
};

// Shortens the list of the values that are live all through one loop.
class Relief {
public:
  Relief(const Loop &loop, const Lifetimes &lifetimes, const LoopInfo &loops,
         const DominatorTree &dominators)
      : loop_(loop), lifetimes_(lifetimes), loops_(loops), dominators_(dominators) {}

  bool apply(int64_t register_price) {
    // Only the nearest blocks are searched, which keeps the cost linear.
    SmallVector<Instruction *> live;
    unsigned budget = 4000;
    for (const DomTreeNode *node = dominators_.getNode(loop_.getHeader())->getIDom();
         node && budget; node = node->getIDom())
      for (Instruction &value : reverse(*node->getBlock())) {
        if (budget == 0)
          break;
        --budget;
        if (any_of(value.uses(), [&](const Use &use) { return lifetimes_.is_from(loop_, use); }))
          live.push_back(&value);
      }
    for (Instruction *value : live)
      network_.add_edge(node_for(*value, register_price, 0) + 1, Network::sink, unbounded);
    network_.cut();

    SmallVector<Use *> uses;
    SmallVector<WeakTrackingVH> originals;
    for (Instruction *value : reverse(live))
      if (is_recomputed(value)) {
        originals.emplace_back(value);
        for (Use &use : value->uses())
          if (lifetimes_.is_from(loop_, use))
            uses.push_back(&use);
      }
    // In the order of the program, so that a copy serves the uses that follow it.
    std::vector<std::pair<Instruction *, Use *>> places;
    for (Use *use : uses)
      places.emplace_back(outside_other_loops(place_of(*use), *cast<Instruction>(use->get())), use);
    stable_sort(places, [&](const auto &one, const auto &other) {
      return lifetimes_.comes_before(*one.first, *other.first);
    });
    for (const auto &[place, use] : places)
      use->set(recompute(use->get(), *place));
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(originals);
    return !uses.empty();
  }

private:
  // A value has two nodes. A cut between them keeps it in a register, and one before them computes it.
  unsigned node_for(Instruction &value, int64_t register_price, unsigned depth) {
    if (const auto found = nodes_.find(&value); found != nodes_.end())
      return found->second;
    const unsigned node = nodes_[&value] = network_.add_node();
    network_.add_edge(node, network_.add_node(), registers_for(value) * register_price);
    const std::optional<int64_t> price = depth < 12 ? price_to_recompute(value) : std::nullopt;
    network_.add_edge(Network::source, node, price.value_or(unbounded));
    if (price)
      for (Value *operand : value.operands())
        if (auto *earlier = dyn_cast<Instruction>(operand))
          network_.add_edge(node_for(*earlier, register_price, depth + 1) + 1, node, unbounded);
    return node;
  }

  bool is_recomputed(const Value *value) const {
    const auto found = nodes_.find(value);
    return found != nodes_.end() && !network_.is_on_source_side(found->second);
  }

  // The loops inside and after this one get their own turn.
  Instruction *outside_other_loops(Instruction *place, const Instruction &value) const {
    for (const Loop *other = loops_.getLoopFor(place->getParent());
         other && !other->contains(&loop_) && !other->contains(&value);
         other = loops_.getLoopFor(place->getParent()))
      place = dominators_.getNode(other->getHeader())->getIDom()->getBlock()->getTerminator();
    return place;
  }

  Value *recompute(Value *value, Instruction &place) {
    if (!is_recomputed(value))
      return value;
    for (Instruction *copy : reverse(ArrayRef(copies_[value]).take_back(4)))
      if (dominators_.dominates(copy->getParent(), place.getParent()))
        return copy;
    Instruction *copy = cast<Instruction>(value)->clone();
    for (Use &operand : copy->operands())
      operand.set(recompute(operand.get(), place));
    copy->insertInto(place.getParent(), place.getIterator());
    copies_[value].push_back(copy);
    return copy;
  }

  const Loop &loop_;
  const Lifetimes &lifetimes_;
  const LoopInfo &loops_;
  const DominatorTree &dominators_;
  Network network_;
  DenseMap<const Value *, unsigned> nodes_;
  DenseMap<const Value *, SmallVector<Instruction *, 2>> copies_;
};

// Each loop inside is taken to make a few trips.
uint64_t work_of_one_trip(const Loop &loop) {
  uint64_t work = machine_size(loop);
  for (const Loop *inner : loop)
    work += 3 * work_of_one_trip(*inner);
  return std::min<uint64_t>(work, 1'000'000);
}

// 0.3% of the loop's work, but no more than a spill would cost.
int64_t price_of_register(const Loop &loop) {
  return std::min<int64_t>(8 * instruction_price,
                           work_of_one_trip(loop) * instruction_price * 3 / 1000);
}

} // namespace

bool rematerialise(Function &function, FunctionAnalysisManager &analyses) {
  const LoopInfo &loops = analyses.getResult<LoopAnalysis>(function);
  const DominatorTree &dominators = analyses.getResult<DominatorTreeAnalysis>(function);
  if (loops.empty())
    return false;
  const Lifetimes lifetimes(function, loops);
  const DenseMap<const Loop *, unsigned> pressures = lifetimes.pressures();
  bool changed = false;
  for (const Loop *loop : loops.getLoopsInPreorder())
    if (pressures.lookup(loop) > harmless_pressure)
      changed |= Relief(*loop, lifetimes, loops, dominators).apply(price_of_register(*loop));
  return changed;
}

} // namespace cupola
