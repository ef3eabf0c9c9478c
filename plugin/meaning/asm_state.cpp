// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//   asm("add.cc.u32 %0, %1, %2;" : "=r"(low) : "r"(a), "r"(b));
//   asm("addc.u32 %0, 0, 0;" : "=r"(carry));
//
// To Clang, an asm that is not volatile is a function of its operands, so it merges two of the second
// statement and moves one out of a loop. nvcc never merges them, and code counts on that where a
// statement uses the carry flag, memory, a clock or another statement's register. We keep those in
// order. A statement that we know to use nothing but its operands stays free.
#include "meaning.h"

#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>
#include <llvm/IR/InlineAsm.h>
#include <llvm/IR/InstIterator.h>
#include <llvm/IR/Instructions.h>

namespace cupola {
namespace {

using namespace llvm;

// The instructions and special registers whose results follow from their operands and their thread.
bool is_stateless_name(StringRef name) {
  static const StringSet<> names = [] {
    SmallVector<StringRef> words;
    SplitString(
        "abs add and bfe bfi bfind bmsk brev clz cnot copysign cos cvt cvta div dp2a dp4a ex2 fma "
        "fns getctarank isspacep lg2 lop3 mad mad24 mapa match max min mma mov movmatrix mul mul24 "
        "neg not or popc prmt rcp redux rem rsqrt sad selp set setp shf shfl shl shr sin slct sqrt "
        "sub suq szext tanh testp tex tld4 txq vabsdiff vabsdiff2 vabsdiff4 vadd vadd2 vadd4 "
        "vavrg2 "
        "vavrg4 vmad vmax vmax2 vmax4 vmin vmin2 vmin4 vote vset vset2 vset4 vshl vshr vsub vsub2 "
        "vsub4 xor createpolicy _ WARP_SZ "
        "%tid %ntid %ctaid %nctaid %laneid %lanemask_eq %lanemask_le %lanemask_lt %lanemask_ge "
        "%lanemask_gt %clusterid %nclusterid %cluster_ctaid %cluster_nctaid %cluster_ctarank "
        "%cluster_nctarank %is_explicit_cluster %dynamic_smem_size %total_smem_size %gridid",
        words);
    StringSet<> set;
    for (const StringRef word : words)
      set.insert(word);
    return set;
  }();
  return names.contains(name);
}

// A dotted word, such as ld.global.nc.f32 or %tid.x.
bool is_stateless(StringRef word) {
  SmallVector<StringRef> parts;
  word.split(parts, '.');
  if (parts[0] == "ld")
    return is_contained(parts, "nc") || is_contained(parts, "const") ||
           is_contained(parts, "param");
  return is_stateless_name(parts[0]) && !is_contained(parts, "cc");
}

// The words of the text that are neither operands, numbers, its own registers nor stateless.
SmallVector<StringRef> stateful_words(StringRef text) {
  SmallVector<StringRef> statements, found;
  SplitString(text, statements, ";");
  StringSet<> own_registers;
  for (const StringRef statement : statements) {
    SmallVector<StringRef> words;
    SplitString(statement, words, " \t\r\n,{}[]()<>@!|+-");
    const bool declares = !words.empty() && words[0].starts_with(".reg");
    for (const StringRef word : words) {
      const StringRef name = word.split('.').first;
      if (name.empty() || name[0] == '$' || isDigit(name[0]))
        continue;
      if (declares)
        own_registers.insert(name);
      else if (!own_registers.contains(name) && !own_registers.contains(name.rtrim("0123456789")) &&
               !is_stateless(word))
        found.push_back(word);
    }
  }
  return found;
}

MemoryEffects effects_of(StringRef text, ArrayRef<StringRef> stateful) {
  const MemoryEffects hidden = MemoryEffects::inaccessibleMemOnly();
  if (!text.contains('[') && !text.contains("call"))
    return hidden;
  const bool only_loads = all_of(stateful, [](StringRef word) {
    return word.starts_with("ld.") || word.starts_with("ldmatrix.");
  });
  return only_loads ? hidden | MemoryEffects::readOnly() : MemoryEffects::unknown();
}

} // namespace

bool protect_asm_state(Function &function, FunctionAnalysisManager &) {
  bool changed = false;
  for (Instruction &instruction : instructions(function)) {
    auto *call = dyn_cast<CallInst>(&instruction);
    auto *code = call ? dyn_cast<InlineAsm>(call->getCalledOperand()) : nullptr;
    if (!code || code->hasSideEffects())
      continue;
    const StringRef text = code->getAsmString();
    const SmallVector<StringRef> stateful = stateful_words(text);
    if (stateful.empty())
      continue;
    call->setMemoryEffects(call->getMemoryEffects() | effects_of(text, stateful));
    call->setCalledOperand(InlineAsm::get(code->getFunctionType(), text,
                                          code->getConstraintString(), /*hasSideEffects=*/true));
    changed = true;
  }
  return changed;
}

} // namespace cupola
