// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Conversion between float and any narrower binary format, by integer arithmetic. It serves the
// host, and GPUs that lack an instruction. C uses it too, hence the prefix in place of a namespace.
#ifndef __CUPOLA_HALF_ROUNDING_H
#define __CUPOLA_HALF_ROUNDING_H

#include "../../device_types.h"
#include "../base/qualifiers.h"

#ifdef __CUDA_ARCH__
#include "../device/support.h"
#endif

// Whether the compiler knows device functions.
#if defined(__CUDA__) || defined(__CUPOLA_NVIDIA_RTC)
#define __CUPOLA_HAS_DEVICE 1
#else
#define __CUPOLA_HAS_DEVICE 0
#endif

// A sign, then an exponent with the usual bias, then a fraction. A "code" is a bit pattern without
// its sign; codes are in the order of their values.
typedef struct __cupola_format {
  unsigned __exponent_bits;
  unsigned __fraction_bits;
  unsigned __largest;  // the code of the largest finite value
  unsigned __overflow; // what infinity becomes
  unsigned __nan;      // what NaN becomes
} __cupola_format;

#define __CUPOLA_FORMAT(__name, ...)                                                               \
  __CUPOLA_HOST_DEVICE __cupola_format __cupola_##__name(void) {                                   \
    const __cupola_format __format = {__VA_ARGS__};                                                \
    return __format;                                                                               \
  }
// clang-format off
//              name  exponent fraction largest overflow nan
__CUPOLA_FORMAT(f16,  5,       10,      0x7bff, 0x7c00,  0x7fff)
__CUPOLA_FORMAT(bf16, 8,       7,       0x7f7f, 0x7f80,  0x7fff)
__CUPOLA_FORMAT(e5m2, 5,       2,       0x7b,   0x7c,    0x7f)
__CUPOLA_FORMAT(e4m3, 4,       3,       0x7e,   0x7f,    0x7f)
__CUPOLA_FORMAT(e3m2, 3,       2,       0x1f,   0x1f,    0x1f)
__CUPOLA_FORMAT(e2m3, 2,       3,       0x1f,   0x1f,    0x1f)
__CUPOLA_FORMAT(e2m1, 2,       1,       0x7,    0x7,     0x7)
// clang-format on
#undef __CUPOLA_FORMAT

__CUPOLA_HOST_DEVICE unsigned __cupola_float_bits(float __x) {
  unsigned __bits;
  __builtin_memcpy(&__bits, &__x, sizeof __bits);
  return __bits;
}

__CUPOLA_HOST_DEVICE float __cupola_float_from_bits(unsigned __bits) {
  float __x;
  __builtin_memcpy(&__x, &__bits, sizeof __x);
  return __x;
}

// The exponent field of the float that equals the format's smallest normal value.
__CUPOLA_HOST_DEVICE unsigned __cupola_lowest_exponent(__cupola_format __format) {
  return 129 - (1u << (__format.__exponent_bits - 1));
}

// Rounds a float to the format. Once the exponent is rebiased, the bits of a float are the code
// followed by a binary fraction, so a carry out of the rounding steps into the next binade.
__CUPOLA_HOST_DEVICE unsigned __cupola_encode(__cupola_format __format, float __x,
                                              enum cudaRoundMode __mode) {
  const unsigned __negative = __cupola_float_bits(__x) >> 31;
  const unsigned __magnitude = __cupola_float_bits(__x) & 0x7fffffff;
  const unsigned __lowest = __cupola_lowest_exponent(__format);
  const unsigned __own = __magnitude >> 23 ? __magnitude >> 23 : 1;
  const unsigned __exponent = __own < __lowest ? __own : __lowest;
  const unsigned __rebiased = __magnitude - ((__exponent - 1) << 23);

  // A subnormal result keeps fewer bits.
  const unsigned __excess = 23 - __format.__fraction_bits + (__lowest - __exponent);
  const unsigned __shift = __excess < 31 ? __excess : 31;
  const unsigned __dropped = (1u << __shift) - 1;

  unsigned __increment = 0;
  if (__mode == cudaRoundNearest)
    __increment = (__dropped >> 1) + (__rebiased >> __shift & 1);
  else if (__mode == (__negative ? cudaRoundMinInf : cudaRoundPosInf))
    __increment = __dropped;

  unsigned __code = (__rebiased + __increment) >> __shift;
  if (__code > __format.__largest)
    __code = __increment || __magnitude == 0x7f800000 ? __format.__overflow : __format.__largest;
  __code |= __negative << (__format.__exponent_bits + __format.__fraction_bits);
  return __magnitude > 0x7f800000 ? __format.__nan : __code;
}

// The value of a bit pattern, for a format whose subnormals are normal as floats.
__CUPOLA_HOST_DEVICE float __cupola_decode(__cupola_format __format, unsigned __bits) {
  const unsigned __width = __format.__exponent_bits + __format.__fraction_bits;
  const unsigned __code = __bits & ((1u << __width) - 1);
  const unsigned __lowest = __cupola_lowest_exponent(__format);

  unsigned __magnitude = (__code << (23 - __format.__fraction_bits)) + ((__lowest - 1) << 23);
  if (__code >> __format.__fraction_bits == 0)
    __magnitude = __cupola_float_bits(
        (float)__code * __cupola_float_from_bits((__lowest - __format.__fraction_bits) << 23));
  if (__code > __format.__largest) {
    if (__code != __format.__overflow || __code == __format.__nan)
      return __cupola_float_from_bits(0x7fffffff);
    __magnitude = 0x7f800000;
  }
  return __cupola_float_from_bits(__bits >> __width << 31 | __magnitude);
}

// Of two neighbouring floats, the one whose last bit is set.
//
// Wider sources reach the narrow formats through a float that is "rounded to odd": an inexact one
// lies strictly between the same two rounding boundaries as the source, so rounding it again gives
// what one rounding would (Boldo and Melquiond, IEEE Transactions on Computers 57(4), 2008).
__CUPOLA_HOST_DEVICE float __cupola_odd_one(float __below, float __above) {
  return __cupola_float_bits(__below) & 1 ? __below : __above;
}

__CUPOLA_HOST_DEVICE float __cupola_round_to_odd(double __x) {
#ifdef __CUDA_ARCH__
  float __below, __above;
  __CUPOLA_PURE_ASM("cvt.rm.f32.f64 %0, %1;" : "=f"(__below) : "d"(__x));
  __CUPOLA_PURE_ASM("cvt.rp.f32.f64 %0, %1;" : "=f"(__above) : "d"(__x));
  return __cupola_odd_one(__below, __above);
#else
  const float __near = (float)__x;
  const unsigned __too_large = __builtin_fabs((double)__near) > __builtin_fabs(__x);
  const unsigned __too_small = __builtin_fabs((double)__near) < __builtin_fabs(__x);
  return __cupola_float_from_bits((__cupola_float_bits(__near) - __too_large) | __too_large |
                                  __too_small);
#endif
}

#endif
