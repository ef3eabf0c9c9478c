// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   for (int i = 0; i < n; ++i) sum += __shfl_xor_sync(~0u, a[i] * b[i], 1);
//
// A thread waits out each load unless the next ones are in the same trip. LLVM unrolls only the very
// smallest loops for NVPTX, none with a shuffle or an asm, and under a bare pragma even the largest,
// eight times. We unroll small inner loops alike, with or without a bare pragma, and any loop by the
// number that its pragma names. What is left is settled, so no warning follows, as none does in nvcc.
#include "loops.h"
#include "passes.h"

namespace cupola {
namespace {

using namespace llvm;

constexpr uint64_t largest_unrolled_body = 128;
constexpr uint64_t largest_body_for_unrolled_remainder = 32;
constexpr uint64_t largest_requested_body = 50'000;
constexpr unsigned most_copies_for_known_trips = 16;
constexpr unsigned most_copies_for_unknown_trips = 4;

unsigned choose_copies(const Loop &loop, ScalarEvolution &evolution) {
  if (!loop.isInnermost() || !lanes_may_part(loop) || !has_simple_count(loop, evolution) ||
      loop.getHeader()->getParent()->hasOptSize())
    return 1;
  const unsigned fitting = bit_floor(largest_unrolled_body / machine_size(loop));
  const unsigned most_trips = evolution.getSmallConstantMaxTripCount(&loop);
  if (const unsigned trips = evolution.getSmallConstantTripCount(&loop); trips && trips % 4 == 0)
    return std::min({fitting, most_copies_for_known_trips, 1U << countr_zero(trips)});
  return most_trips && most_trips < 2 * most_copies_for_unknown_trips
             ? 1
             : std::min(fitting, most_copies_for_unknown_trips);
}

void unroll_by(Loops &loops, Loop &loop, unsigned copies, bool requested) {
  using Remainder = Loops::Remainder;
  const bool unrolls_remainder = loops.evolution.getSmallConstantTripCount(&loop) ||
                                 (copies <= most_copies_for_unknown_trips &&
                                  machine_size(loop) <= largest_body_for_unrolled_remainder);
  const bool divides = loops.evolution.getSmallConstantTripMultiple(&loop) % copies == 0;
  const Remainder remainder = unrolls_remainder ? Remainder::unrolled : Remainder::as_loop;
  if (divides || (!loops.unroll(loop, copies, remainder) && requested))
    loops.unroll(loop, copies, Remainder::none);
}

} // namespace

bool unroll_partly(Function &function, FunctionAnalysisManager &analyses) {
  Loops loops(function, analyses);
  bool changed = false;
  for (Loop *loop : loops.inside_out()) {
    const UnrollRequest request(*loop);
    if (request.forbidden)
      continue;
    const unsigned copies = request.copies ? request.copies : choose_copies(*loop, loops.evolution);
    // ptxas would unroll further than the pragma says.
    if (request.copies)
      loop->setLoopAlreadyUnrolled();
    settle(*loop);
    if (copies > 1 && copies * machine_size(*loop) <= largest_requested_body)
      unroll_by(loops, *loop, copies, request.copies);
    changed = true;
  }
  return changed;
}

} // namespace cupola
