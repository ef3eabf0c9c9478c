// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A pair of 16-bit values as one 32-bit word.
//
// The GPU's instructions can read either half of a register in place, but ptxas finds that only
// behind a mov, so on the device the halves are not taken apart with shifts.
#ifndef __CUPOLA_HALF_WORDS_H
#define __CUPOLA_HALF_WORDS_H

#include "../../vector_types.h"
#include "raw.h"

#if __CUPOLA_HAS_DEVICE
#include "../device/support.h"
#endif

namespace __cupola {
namespace __narrow {

__CUPOLA_HOST_DEVICE void __copy_word(void *__to, const void *__from) {
  typedef unsigned __attribute__((__may_alias__)) _Word;
  *static_cast<_Word *>(__to) = *static_cast<const _Word *>(__from);
}

__CUPOLA_HOST_DEVICE unsigned __join(unsigned short __low, unsigned short __high) {
#ifdef __CUDA_ARCH__
  unsigned __word;
  __CUPOLA_PURE_ASM("mov.b32 %0, {%1, %2};" : "=r"(__word) : "h"(__low), "h"(__high));
  return __word;
#else
  return __low | static_cast<unsigned>(__high) << 16;
#endif
}

__CUPOLA_HOST_DEVICE unsigned short __low_half(unsigned __word) {
#ifdef __CUDA_ARCH__
  unsigned short __low;
  __CUPOLA_PURE_ASM("{ .reg .b16 other; mov.b32 {%0, other}, %1; }" : "=h"(__low) : "r"(__word));
  return __low;
#else
  return static_cast<unsigned short>(__word);
#endif
}

__CUPOLA_HOST_DEVICE unsigned short __high_half(unsigned __word) {
#ifdef __CUDA_ARCH__
  unsigned short __high;
  __CUPOLA_PURE_ASM("{ .reg .b16 other; mov.b32 {other, %0}, %1; }" : "=h"(__high) : "r"(__word));
  return __high;
#else
  return static_cast<unsigned short>(__word >> 16);
#endif
}

// The halves as floats. A bfloat16 needs only a shift or a mask.
__CUPOLA_HOST_DEVICE float2 __floats_of_f16(unsigned __word) {
  return {__cupola_widen_f16(__low_half(__word)), __cupola_widen_f16(__high_half(__word))};
}
__CUPOLA_HOST_DEVICE float2 __floats_of_bf16(unsigned __word) {
  return {__cupola_float_from_bits(__word << 16), __cupola_float_from_bits(__word & 0xffff0000)};
}

} // namespace __narrow
} // namespace __cupola

#endif
