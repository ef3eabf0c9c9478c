// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the formats of 8 bits and fewer share. Like the instructions, the functions work on pairs;
// a scalar is the low lane of a pair. C uses this too.
#ifndef __CUPOLA_HALF_SMALL_H
#define __CUPOLA_HALF_SMALL_H

#include "../../vector_functions.h"
#include "raw.h"
#include "target.h"

// Rounds two floats, and puts the second __lane_bits above the first.
__CUPOLA_HOST_DEVICE unsigned __cupola_encode_pair(__cupola_format __format, unsigned __lane_bits,
                                                   float2 __x, enum cudaRoundMode __mode) {
  return __cupola_encode(__format, __x.x, __mode) | __cupola_encode(__format, __x.y, __mode)
                                                        << __lane_bits;
}

__CUPOLA_HOST_DEVICE __half2_raw __cupola_halves_of(unsigned __word) {
  __half2_raw __halves;
  __builtin_memcpy(&__halves, &__word, sizeof __word);
  return __halves;
}

// Two values as halves, which hold all of them exactly.
__CUPOLA_HOST_DEVICE __half2_raw __cupola_decode_pair(__cupola_format __format,
                                                      unsigned __lane_bits, unsigned __bits) {
#if __CUPOLA_TARGET_FROM(53, 42)
  // Put in a half's fields, a value is only too small by the difference of the biases.
  const unsigned __width = __format.__exponent_bits + __format.__fraction_bits;
  const unsigned __lanes = (__bits & ((1u << __lane_bits) - 1)) | __bits >> __lane_bits << 16;
  const unsigned __codes = __lanes & ((1u << __width) - 1) * 0x10001;
  const unsigned __signs = __lanes << (15 - __width) & 0x80008000;
  const unsigned __scale = (31 - (1u << (__format.__exponent_bits - 1))) << 10;
  unsigned __word = __signs | __codes << (10 - __format.__fraction_bits);

  // In e4m3 the code of all ones is NaN, although its exponent is that of finite values too.
  if (__format.__overflow == __format.__nan && __format.__nan > __format.__largest)
    __word |= ((__codes + 0x10001) >> __width & 0x10001) * 0x7fff;
  __CUPOLA_PURE_ASM("mul.rn.f16x2 %0, %0, %1;" : "+r"(__word) : "r"(__scale * 0x10001));
  return __cupola_halves_of(__word);
#else
  const unsigned __lane = (2u << (__format.__exponent_bits + __format.__fraction_bits)) - 1;
  const float2 __values = {__cupola_decode(__format, __bits & __lane),
                           __cupola_decode(__format, __bits >> __lane_bits & __lane)};
  return __cupola_halves_of(__cupola_encode_pair(__cupola_f16(), 16, __values, cudaRoundZero));
#endif
}

// Function bodies of one instruction, to and from a pair that has a byte for each lane.
#define __CUPOLA_RETURN_BYTES(__ptx, __floats)                                                     \
  do {                                                                                             \
    unsigned short __r;                                                                            \
    __CUPOLA_PURE_ASM(__ptx ".f32 %0, %1, %2;" : "=h"(__r) : "f"((__floats).y),                    \
                      "f"((__floats).x));                                                          \
    return __r;                                                                                    \
  } while (0)
#define __CUPOLA_RETURN_HALVES(__ptx, __bytes)                                                     \
  do {                                                                                             \
    unsigned __r;                                                                                  \
    __CUPOLA_PURE_ASM("cvt.rn.f16x2" __ptx " %0, %1;" : "=r"(__r) : "h"(__bytes));                 \
    return __cupola_halves_of(__r);                                                                \
  } while (0)

// Given __pack, which converts a float2, these define the same conversion from one value and from two
// of another type. The options, of types _First and _Second, are passed on.
#define __CUPOLA_PACK_ONE(__name, _Tp, __as_float, __pack, _Family, _First, _Second)               \
  __CUPOLA_HOST_DEVICE _Family##_storage_t __name(_Tp __x, _First __first, _Second __second) {     \
    return (_Family##_storage_t)__pack(make_float2(__as_float, 0), __first, __second);             \
  }
#define __CUPOLA_PACK_TWO(__name, _Tp, __to_float, __pack, _Family, _First, _Second)               \
  __CUPOLA_HOST_DEVICE _Family##x2_storage_t __name(_Tp __x, _First __first, _Second __second) {   \
    return __pack(make_float2(__to_float(__x.x), __to_float(__x.y)), __first, __second);           \
  }

// The sources that every family has. The last four arguments of those macros follow the names.
#define __CUPOLA_PACK_WIDER(__of_f32, __of_f64, __of_bf16, __of_f64x2, __of_bf16x2, ...)           \
  __CUPOLA_PACK_ONE(__of_f32, float, __x, __VA_ARGS__)                                             \
  __CUPOLA_PACK_ONE(__of_f64, double, __cupola_round_to_odd(__x), __VA_ARGS__)                     \
  __CUPOLA_PACK_ONE(__of_bf16, __nv_bfloat16_raw, __cupola_widen_bf16(__x.x), __VA_ARGS__)         \
  __CUPOLA_PACK_TWO(__of_f64x2, double2, __cupola_round_to_odd, __VA_ARGS__)                       \
  __CUPOLA_PACK_TWO(__of_bf16x2, __nv_bfloat162_raw, __cupola_widen_bf16, __VA_ARGS__)

// Halves, for a family that has no instruction for them.
#define __CUPOLA_PACK_F16(__one, __two, ...)                                                       \
  __CUPOLA_PACK_ONE(__one, __half_raw, __cupola_widen_f16(__x.x), __VA_ARGS__)                     \
  __CUPOLA_PACK_TWO(__two, __half2_raw, __cupola_widen_f16, __VA_ARGS__)

// Given the conversion of a pair to halves, defines that of a scalar.
#define __CUPOLA_TO_HALF(__name, __unpack, _Family)                                                \
  __CUPOLA_HOST_DEVICE __half_raw __name(_Family##_storage_t __x,                                  \
                                         _Family##_interpretation_t __kind) {                      \
    const __half_raw __low = {__unpack(__x, __kind).x};                                            \
    return __low;                                                                                  \
  }

#endif
