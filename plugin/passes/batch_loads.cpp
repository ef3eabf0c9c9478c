// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   for (int i = threadIdx.x; i < n; i += blockDim.x) out[i] = f(in[i]);
//
// One load in flight for each thread is too few to keep memory busy. Such a loop is hard to unroll:
// counting its trips takes a division, its counter may wrap, and a store may change what the next trip
// loads. We put a second loop in front, which makes four trips at once with their loads first:
//
//   while (i < n - 3 * step && none of the four stores overlaps a later load) { ... }
//
// The original loop does the rest. A load under an `if` takes its condition along.
#include "loops.h"
#include "passes.h"

#include <llvm/Analysis/AliasAnalysis.h>
#include <llvm/Analysis/LoopIterator.h>
#include <llvm/Analysis/ValueTracking.h>
#include <llvm/IR/IRBuilder.h>
#include <llvm/IR/IntrinsicInst.h>
#include <llvm/IR/MDBuilder.h>
#include <llvm/IR/PatternMatch.h>
#include <llvm/Transforms/Utils/BasicBlockUtils.h>
#include <llvm/Transforms/Utils/Cloning.h>

namespace cupola {
namespace {

using namespace llvm;

// for (...; widened(counter + step) < bound; counter += step), or with <=.
struct Stride {
  PHINode *counter;
  Value *step, *bound;
  std::optional<Instruction::CastOps> widening;
  bool is_signed;
};

std::optional<Stride> find_stride(const Loop &loop) {
  using namespace PatternMatch;
  BasicBlock *latch = loop.getLoopLatch();
  const auto *branch = dyn_cast<BranchInst>(latch->getTerminator());
  const auto *test = branch && loop.getExitingBlock() == latch
                         ? dyn_cast<ICmpInst>(branch->getCondition())
                         : nullptr;
  if (!test)
    return std::nullopt;
  ICmpInst::Predicate goes_on = branch->getSuccessor(0) == loop.getHeader()
                                    ? test->getPredicate()
                                    : test->getInversePredicate();
  Value *next = test->getOperand(0), *bound = test->getOperand(1);
  if (loop.isLoopInvariant(next)) {
    std::swap(next, bound);
    goes_on = ICmpInst::getSwappedPredicate(goes_on);
  }
  if (!loop.isLoopInvariant(bound) || !(ICmpInst::isLT(goes_on) || ICmpInst::isLE(goes_on)))
    return std::nullopt;
  std::optional<Instruction::CastOps> widening;
  if (isa<ZExtInst, SExtInst>(next)) {
    widening = cast<CastInst>(next)->getOpcode();
    next = cast<CastInst>(next)->getOperand(0);
  }
  for (PHINode &counter : loop.getHeader()->phis())
    if (Value *step = nullptr; counter.getIncomingValueForBlock(latch) == next &&
                               match(next, m_c_Add(m_Specific(&counter), m_Value(step))) &&
                               loop.isLoopInvariant(step) &&
                               next->getType()->getScalarSizeInBits() >= 32)
      return Stride{&counter, step, bound, widening, ICmpInst::isSigned(goes_on)};
  return std::nullopt;
}

// Which loads can be made before the trips ahead of theirs, and on what condition.
struct Batch {
  Stride stride;
  unsigned trips;
  SmallVector<BasicBlock *> blocks;
  // With the branch that guards each, if one does.
  SmallVector<std::pair<LoadInst *, BranchInst *>> loads;
  // The stores that only a comparison of addresses can tell from a load, and whether they come first.
  SmallVector<std::tuple<StoreInst *, LoadInst *, bool>> hazards;
};

class Planner {
public:
  Planner(Loop &loop, Loops &loops, AAResults &aliases)
      : loop_(loop), loops_(loops), aliases_(aliases) {}

  std::optional<Batch> plan() {
    constexpr uint64_t largest_batch = 320, largest_simply_unrolled = 32;
    constexpr unsigned most_trips = 4, most_registers = 16, most_hazards = 3;
    const UnrollRequest request(loop_);
    if (!loop_.isInnermost() || !loop_.isLoopSimplifyForm() || !loop_.isSafeToClone() ||
        request.forbidden || request.copies || machine_size(loop_) * 2 > largest_batch ||
        !lanes_may_part(loop_))
      return std::nullopt;
    const std::optional<Stride> stride = find_stride(loop_);
    const unsigned known_trips = loops_.evolution.getSmallConstantMaxTripCount(&loop_);
    if (!stride || has_short_step(*stride) || has_low_bound(*stride) ||
        (known_trips && known_trips < most_trips) || !find_accesses())
      return std::nullopt;

    unsigned registers = 0;
    for (const auto &[load, stores_before] : candidates_)
      if (is_in_every_trip(*load) && consider(*load, nullptr, stores_before))
        registers += registers_of(*load);
    // These may not be needed, so they get only the registers that are left, and no comparisons.
    for (const auto &[load, stores_before] : candidates_)
      if (BranchInst *guard = find_guard(*load);
          guard && (registers + registers_of(*load)) * most_trips <= most_registers &&
          consider(*load, guard, stores_before))
        registers += registers_of(*load);
    if (batch_.hazards.empty() && loop_.getNumBlocks() == 1 &&
        has_simple_count(loop_, loops_.evolution) && machine_size(loop_) <= largest_simply_unrolled)
      return std::nullopt;
    batch_.stride = *stride;
    batch_.trips = machine_size(loop_) * most_trips <= largest_batch &&
                           registers * most_trips <= most_registers &&
                           batch_.hazards.size() <= most_hazards
                       ? most_trips
                       : 2;
    if (batch_.loads.empty() || registers * batch_.trips > most_registers ||
        batch_.hazards.size() > 2 * most_hazards)
      return std::nullopt;
    return std::move(batch_);
  }

private:
  // Neighbouring elements come from the cache, and such a loop is simple to unroll.
  static bool has_short_step(const Stride &stride) {
    const auto *step = dyn_cast<ConstantInt>(stride.step);
    return step && step->getValue().slt(32);
  }

  // A block that strides through a small table is done in a trip or two.
  static bool has_low_bound(const Stride &stride) {
    const auto *bound = dyn_cast<ConstantInt>(stride.bound);
    return bound && bound->getValue().ule(256) && !isa<Constant>(stride.step);
  }

  // Fails if a trip may not finish, or may write other than by a plain store.
  bool find_accesses() {
    LoopBlocksRPO order(&loop_);
    order.perform(&loops_.info);
    append_range(batch_.blocks, order);
    SmallPtrSet<const BasicBlock *, 8> passed;
    for (BasicBlock *block : batch_.blocks) {
      passed.insert(block);
      if (any_of(successors(block), [&](BasicBlock *next) {
            return next != loop_.getHeader() && passed.contains(next);
          }))
        return false;
      for (Instruction &instruction : *block) {
        auto *load = dyn_cast<LoadInst>(&instruction);
        auto *store = dyn_cast<StoreInst>(&instruction);
        auto *intrinsic = dyn_cast<IntrinsicInst>(&instruction);
        if (store && store->isSimple())
          stores_.push_back(store);
        else if (instruction.mayHaveSideEffects() &&
                 !(intrinsic && intrinsic->isAssumeLikeIntrinsic()))
          return false;
        else if (load && is_global(*load))
          candidates_.emplace_back(load, stores_.size());
      }
    }
    return true;
  }

  static bool is_global(const LoadInst &load) {
    return load.getPointerAddressSpace() == global_space ||
           (load.getPointerAddressSpace() == generic_space &&
            !isa<AllocaInst>(getUnderlyingObject(load.getPointerOperand())));
  }

  bool is_in_every_trip(const Instruction &instruction) const {
    return loops_.dominators.dominates(instruction.getParent(), loop_.getLoopLatch());
  }

  // The one branch that decides whether a trip makes this load, if it can be decided ahead. That does
  // not pay for its registers where a trip has many loads anyway, or in the few trips that fill a tile.
  BranchInst *find_guard(LoadInst &load) {
    constexpr size_t most_loads = 2;
    if (candidates_.size() > most_loads || any_of(stores_, [](StoreInst *each) {
          return each->getPointerAddressSpace() == shared_space;
        }))
      return nullptr;
    BasicBlock *before = load.getParent()->getSinglePredecessor();
    auto *guard = before ? dyn_cast<BranchInst>(before->getTerminator()) : nullptr;
    return guard && !is_in_every_trip(load) && is_in_every_trip(*guard) &&
                   is_known_ahead(guard->getCondition())
               ? guard
               : nullptr;
  }

  bool consider(LoadInst &load, BranchInst *guard, size_t stores_before) {
    if (!is_known_ahead(load.getPointerOperand()))
      return false;
    decltype(Batch::hazards) hazards;
    for (const auto &[index, store] : enumerate(stores_)) {
      if (load.hasMetadata(LLVMContext::MD_invariant_load) ||
          loops_.are_always_apart(load.getPointerOperand(), store->getPointerOperand(), loop_,
                                  aliases_))
        continue;
      if (guard || store->getPointerAddressSpace() != load.getPointerAddressSpace() ||
          !is_known_ahead(store->getPointerOperand()))
        return false;
      hazards.emplace_back(store, &load, index < stores_before);
    }
    // A load with a hazard is made only after the comparisons, so no address can wait for it.
    known_ahead_[&load] = hazards.empty() && !guard;
    batch_.loads.emplace_back(&load, guard);
    append_range(batch_.hazards, hazards);
    return true;
  }

  // Whether a value can be had for every trip of a batch before the first begins.
  bool is_known_ahead(Value *value) {
    auto *instruction = dyn_cast<Instruction>(value);
    if (!instruction || !loop_.contains(instruction))
      return true;
    if (const auto found = known_ahead_.find(value); found != known_ahead_.end())
      return found->second;
    if (auto *phi = dyn_cast<PHINode>(instruction))
      return known_ahead_[value] = phi->getParent() == loop_.getHeader() && advances_evenly(*phi);
    const bool is_pure =
        !instruction->mayReadOrWriteMemory() && !isa<CallBase>(instruction)
            ? isSafeToSpeculativelyExecute(instruction) || is_in_every_trip(*instruction)
            : isa<MinMaxIntrinsic>(instruction);
    const bool known = is_pure && all_of(instruction->operands(),
                                         [&](Value *each) { return is_known_ahead(each); });
    return known_ahead_[value] = known;
  }

  bool advances_evenly(PHINode &phi) const {
    const auto *next = dyn_cast<Instruction>(phi.getIncomingValueForBlock(loop_.getLoopLatch()));
    return next && (isa<GetElementPtrInst>(next) || next->getOpcode() == Instruction::Add) &&
           all_of(next->operands(),
                  [&](Value *each) { return each == &phi || loop_.isLoopInvariant(each); });
  }

  Loop &loop_;
  Loops &loops_;
  AAResults &aliases_;
  Batch batch_ = {};
  SmallVector<StoreInst *> stores_;
  SmallVector<std::pair<LoadInst *, size_t>> candidates_;
  DenseMap<const Value *, bool> known_ahead_;
};

// preheader -> overlaps -> loads -> trips -> more -> overlaps
//     |           |                    |      |
//     +-----------+--------------------|------+-> rest -> original loop -> exit
//                                      +-----------------------------------^
class Builder {
public:
  Builder(Loop &loop, const Batch &batch)
      : loop_(loop), batch_(batch), header_(loop.getHeader()), latch_(loop.getLoopLatch()),
        preheader_(loop.getLoopPreheader()), exit_(loop.getExitBlock()), copies_(batch.trips) {}

  void build() {
    BasicBlock *overlaps = new_block(), *loads = new_block(), *more = new_block(),
               *rest = new_block();
    preheader_->getTerminator()->eraseFromParent();
    IRBuilder<> builder(preheader_);
    Value *limit = make_limit(builder);
    const Stride &stride = batch_.stride;
    const auto has_whole_batch = [&](Value *counter) {
      return builder.CreateICmp(stride.is_signed ? ICmpInst::ICMP_SLT : ICmpInst::ICMP_ULT,
                                widen(builder, counter), limit);
    };
    // Out of line, it costs a thread with few trips next to nothing.
    builder.CreateCondBr(has_whole_batch(stride.counter->getIncomingValueForBlock(preheader_)),
                         overlaps, rest,
                         MDBuilder(builder.getContext()).createBranchWeights(1, 20));

    builder.SetInsertPoint(overlaps);
    for (PHINode &phi : header_->phis())
      copies_[0][&phi] = builder.CreatePHI(phi.getType(), 2);
    BranchInst *check = builder.CreateCondBr(builder.getFalse(), rest, loads);
    BranchInst *first_trip = BranchInst::Create(copy_trips(*more), loads);

    builder.SetInsertPoint(rest);
    for (PHINode &phi : header_->phis()) {
      auto *before_batch = cast<PHINode>(in_trip(0, &phi));
      PHINode *before_rest = builder.CreatePHI(phi.getType(), 3);
      for (PHINode *each : {before_batch, before_rest}) {
        each->addIncoming(phi.getIncomingValueForBlock(preheader_), preheader_);
        each->addIncoming(after_batch(phi), more);
      }
      before_rest->addIncoming(before_batch, overlaps);
      phi.setIncomingValueForBlock(preheader_, before_rest);
    }
    header_->replacePhiUsesWith(preheader_, rest);
    builder.CreateBr(header_);
    builder.SetInsertPoint(more);
    builder.CreateCondBr(has_whole_batch(after_batch(*stride.counter)), overlaps, rest)
        ->setMetadata(LLVMContext::MD_loop, unrolled_mark());

    check->setCondition(any_overlap(*check));
    for (unsigned trip = 0; trip < batch_.trips; ++trip)
      for (const auto &[load, guard] : batch_.loads)
        if (!guard)
          move_ahead(in_trip(trip, load), *first_trip);
    for (unsigned trip = 0; trip < batch_.trips; ++trip)
      for (const auto &[load, guard] : batch_.loads)
        if (guard) {
          // With a constant in its place, LLVM would put the first use right behind the load.
          PHINode *stale = IRBuilder<>(&overlaps->front()).CreatePHI(load->getType(), 2);
          stale->addIncoming(PoisonValue::get(load->getType()), preheader_);
          stale->addIncoming(move_guarded(trip, *load, *guard, *stale, *first_trip), more);
        }
    loop_.setLoopAlreadyUnrolled();
  }

private:
  BasicBlock *new_block() {
    return BasicBlock::Create(header_->getContext(), "", header_->getParent(), header_);
  }

  Value *in_trip(unsigned trip, Value *value) const {
    Value *copy = copies_[trip].lookup(value);
    return copy ? copy : value;
  }

  // What a phi after the latch gets from the last trip.
  Value *after_batch(const PHINode &phi) const {
    return in_trip(batch_.trips - 1, phi.getIncomingValueForBlock(latch_));
  }

  Value *widen(IRBuilder<> &builder, Value *value) const {
    const Stride &stride = batch_.stride;
    return stride.widening ? builder.CreateCast(*stride.widening, value, stride.bound->getType())
                           : value;
  }

  // A counter below this has a whole batch ahead, in which it does not wrap.
  Value *make_limit(IRBuilder<> &builder) const {
    const Stride &stride = batch_.stride;
    Type *type = stride.bound->getType();
    const unsigned bits = type->getIntegerBitWidth(),
                   own_bits = stride.step->getType()->getIntegerBitWidth();
    Value *bound = builder.CreateFreeze(stride.bound);
    if (stride.widening)
      bound = builder.CreateBinaryIntrinsic(
          stride.is_signed ? Intrinsic::smin : Intrinsic::umin, bound,
          builder.getInt(APInt::getSignedMaxValue(own_bits).zext(bits)));
    Value *step = builder.CreateZExt(builder.CreateFreeze(stride.step), type);
    Value *span = builder.CreateMul(step, ConstantInt::get(type, batch_.trips - 1));
    Value *fits = builder.CreateAnd(
        builder.CreateICmpULT(step, builder.getInt(APInt::getOneBitSet(bits, own_bits - 3))),
        builder.CreateICmp(stride.is_signed ? ICmpInst::ICMP_SLT : ICmpInst::ICMP_ULT, span,
                           bound));
    return builder.CreateSelect(
        fits, builder.CreateSub(bound, span),
        builder.getInt(stride.is_signed ? APInt::getSignedMinValue(bits) : APInt::getZero(bits)));
  }

  // Returns the first block. Only the last trip keeps its test.
  BasicBlock *copy_trips(BasicBlock &more) {
    for (unsigned trip = 0; trip < batch_.trips; ++trip) {
      copy_trip(trip);
      if (trip > 0)
        ReplaceInstWithInst(cast<BasicBlock>(in_trip(trip - 1, latch_))->getTerminator(),
                            BranchInst::Create(cast<BasicBlock>(in_trip(trip, header_))));
    }
    const unsigned last = batch_.trips - 1;
    auto *end = cast<BasicBlock>(in_trip(last, latch_));
    end->getTerminator()->replaceSuccessorWith(cast<BasicBlock>(in_trip(last, header_)), &more);
    end->getTerminator()->setMetadata(LLVMContext::MD_loop, nullptr);
    for (PHINode &phi : exit_->phis())
      phi.addIncoming(after_batch(phi), end);
    return cast<BasicBlock>(in_trip(0, header_));
  }

  void copy_trip(unsigned trip) {
    if (trip > 0)
      for (PHINode &phi : header_->phis())
        copies_[trip][&phi] = in_trip(trip - 1, phi.getIncomingValueForBlock(latch_));
    SmallVector<BasicBlock *> blocks;
    for (BasicBlock *block : batch_.blocks) {
      BasicBlock *copy = blocks.emplace_back(new_block());
      copies_[trip][block] = copy;
      for (Instruction &instruction : *block) {
        if (block == header_ && isa<PHINode>(instruction))
          continue;
        Instruction *clone = instruction.clone();
        clone->insertInto(copy, copy->end());
        // What these promise may hold only within one trip.
        clone->setMetadata(LLVMContext::MD_alias_scope, nullptr);
        clone->setMetadata(LLVMContext::MD_noalias, nullptr);
        copies_[trip][&instruction] = clone;
      }
    }
    remapInstructionsInBlocks(blocks, copies_[trip]);
    trip_blocks_.insert(blocks.begin(), blocks.end());
  }

  MDNode *unrolled_mark() const {
    LLVMContext &context = header_->getContext();
    return makePostTransformationMetadata(
        context, nullptr, {},
        MDNode::get(context, MDString::get(context, "llvm.loop.unroll.disable")));
  }

  // Brings a value out of the trips, with all that it depends on.
  Value *move_ahead(Value *value, Instruction &place) {
    auto *instruction = dyn_cast<Instruction>(value);
    if (instruction && trip_blocks_.contains(instruction->getParent())) {
      for (Value *operand : instruction->operands())
        move_ahead(operand, place);
      instruction->moveBefore(*place.getParent(), place.getIterator());
    }
    return value;
  }

  Value *move_guarded(unsigned trip, LoadInst &load, const BranchInst &guard, Value &otherwise,
                      Instruction &place) {
    auto *copy = cast<LoadInst>(in_trip(trip, &load));
    Value *condition = move_ahead(in_trip(trip, guard.getCondition()), place);
    move_ahead(copy->getPointerOperand(), place);
    BasicBlock *before = place.getParent();
    Instruction *end = SplitBlockAndInsertIfThen(condition, &place, /*Unreachable=*/false);
    if (guard.getSuccessor(0) != load.getParent())
      cast<BranchInst>(before->getTerminator())->swapSuccessors();
    copy->moveBefore(*end->getParent(), end->getIterator());
    PHINode *loaded = IRBuilder<>(&place).CreatePHI(copy->getType(), 2);
    copy->replaceAllUsesWith(loaded);
    loaded->addIncoming(copy, end->getParent());
    loaded->addIncoming(&otherwise, before);
    return loaded;
  }

  // The low words of the addresses are enough, as a false alarm does no harm.
  Value *any_overlap(Instruction &place) {
    IRBuilder<> builder(&place);
    const DataLayout &layout = place.getDataLayout();
    const auto address = [&](unsigned trip, Instruction *access) {
      Value *pointer = move_ahead(in_trip(trip, getLoadStorePointerOperand(access)), place);
      return builder.CreateFreeze(builder.CreatePtrToInt(pointer, builder.getInt32Ty()));
    };
    Value *any = builder.getFalse();
    for (const auto &[store, load, store_is_first] : batch_.hazards) {
      const unsigned stored = layout.getTypeStoreSize(getLoadStoreType(store)),
                     loaded = layout.getTypeStoreSize(load->getType());
      for (unsigned early = 0; early < batch_.trips; ++early)
        for (unsigned late = early + !store_is_first; late < batch_.trips; ++late) {
          Value *from = address(early, store), *to = address(late, load);
          Value *distance =
              builder.CreateAdd(builder.CreateSub(to, from), builder.getInt32(loaded - 1));
          any = builder.CreateOr(
              builder.CreateICmpULT(distance, builder.getInt32(loaded + stored - 1)), any);
        }
    }
    return any;
  }

  Loop &loop_;
  const Batch &batch_;
  BasicBlock *header_, *latch_, *preheader_, *exit_;
  std::vector<ValueToValueMapTy> copies_;
  SmallPtrSet<BasicBlock *, 16> trip_blocks_;
};

} // namespace

bool batch_loads(Function &function, FunctionAnalysisManager &analyses) {
  if (function.hasOptSize())
    return false;
  Loops loops(function, analyses);
  SmallVector<std::pair<Loop *, Batch>, 2> batches;
  for (Loop *loop : loops.inside_out())
    if (std::optional<Batch> batch =
            Planner(*loop, loops, analyses.getResult<AAManager>(function)).plan())
      batches.emplace_back(loop, std::move(*batch));
  for (const auto &[loop, batch] : batches)
    Builder(*loop, batch).build();
  return !batches.empty();
}

} // namespace cupola
