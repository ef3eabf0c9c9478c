// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Lets the other threads of a warp run while one waits for them, in unoptimised code too.
//
//   while (atomicCAS(lock, 0, 1));
//
// The thread that gets the lock waits after the loop for the rest of its warp, until they yield.
// ptxas makes a loop yield if it can follow an atomic or volatile value to the loop's exit, which
// it does through registers alone. Unoptimised, Clang takes each value through the stack, at [%SP],
// and so the loop never ends. A loop that reads both such a value and the stack gets a sleep for no
// time, which yields. It goes at the start, where it cannot part a warp that loops together.
// A read in a function that the loop calls needs nothing, as ptxas then assumes the worst.
#include "ptx_repair.h"

#include <algorithm>
#include <unordered_map>

namespace cupola {
namespace {

// The optimiser turns nearly all of these into registers or into ld.local.
bool reads_generic_stack(const PtxInstruction &instruction) {
  return instruction.name() == "ld" && !instruction.has_modifier("volatile") &&
         std::any_of(instruction.words.begin(), instruction.words.end(),
                     [](const PtxWord &word) { return word.text == "%SP"; });
}

// Whether it can see what another thread has just written.
bool polls(const PtxInstruction &instruction) {
  const auto has = [&](std::string_view modifier) { return instruction.has_modifier(modifier); };
  if (instruction.name() == "ld")
    return has("volatile") || has("relaxed") || has("acquire") || has("cv");
  return instruction.name() == "atom" || has("test_wait") || has("try_wait");
}

} // namespace

void yield_in_spin_loops(const PtxFunction &function, std::vector<PtxEdit> &edits) {
  // Each instruction of a loop lies between some branch and the earlier label that it names.
  std::unordered_map<std::string_view, size_t> labels;
  std::vector<bool> yields(function.size());
  size_t after_last_poll = 0;
  size_t after_last_stack_read = 0;
  for (size_t index = 0; index < function.size(); ++index) {
    const PtxInstruction &instruction = function[index];
    for (const std::string_view label : instruction.labels)
      labels[label] = index;
    if (polls(instruction))
      after_last_poll = index + 1;
    if (reads_generic_stack(instruction))
      after_last_stack_read = index + 1;
    if (instruction.name() != "bra" || instruction.words.empty())
      continue;
    const auto start = labels.find(instruction.words[0].text);
    if (start != labels.end() && start->second < std::min(after_last_poll, after_last_stack_read))
      yields[start->second] = true;
  }

  for (size_t index = 0; index < function.size(); ++index)
    if (yields[index] && function[index].name() != "nanosleep")
      edits.push_back(PtxEdit::before(function[index].text, "nanosleep.u32 0; "));
}

} // namespace cupola
