// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The types that a texel can have, and their conversion to and from the registers of an instruction.

#ifndef __CUPOLA_TEXTURE_TEXEL_H
#define __CUPOLA_TEXTURE_TEXEL_H

#include "../../vector_types.h"

struct __half;
struct __half2;

namespace __cupola {
namespace __tex {

// What a fetch delivers, in the order of the variants in its row.
enum { __as_float, __as_signed, __as_unsigned };

// PTX has no 8-bit asm operand.
template <class _Bits> struct __register_for {
  typedef _Bits __type;
};
template <> struct __register_for<unsigned char> {
  typedef unsigned short __type;
};

// _Count channels as wide as _Bits. A fetch delivers each as 32 bits of _Format.
template <class _Bits, int _Count, int _Format> struct __layout {
  typedef _Bits __bits;
  typedef typename __register_for<_Bits>::__type __register_type;
  static constexpr int __count = _Count;
  static constexpr int __format = _Format;
  static constexpr bool __is_half = _Format == int(__as_float) && sizeof(_Bits) == 2;
  static constexpr bool __fits_texture = _Count != 0 && sizeof(_Bits) <= 4;
  static constexpr bool __fits_surface = _Count != 0;
};

// The table is a set of overloads, as those are the cheapest thing to parse. They take a pointer
// to a pointer so that no conversion applies.
__layout<char, 0, 0> __layout_of(...);

#define __CUPOLA_TEXELS(__scalar, __vector, __bits, __format)                                      \
  __layout<__bits, 1, __format> __layout_of(__scalar **);                                          \
  __layout<__bits, 1, __format> __layout_of(__vector##1 **);                                       \
  __layout<__bits, 2, __format> __layout_of(__vector##2 **);                                       \
  __layout<__bits, 4, __format> __layout_of(__vector##4 **);

// clang-format off
//              scalar          vectors  bits            format
__CUPOLA_TEXELS(signed char,    char,    unsigned char,  __as_signed)
__CUPOLA_TEXELS(unsigned char,  uchar,   unsigned char,  __as_unsigned)
__CUPOLA_TEXELS(short,          short,   unsigned short, __as_signed)
__CUPOLA_TEXELS(unsigned short, ushort,  unsigned short, __as_unsigned)
__CUPOLA_TEXELS(int,            int,     unsigned,       __as_signed)
__CUPOLA_TEXELS(unsigned,       uint,    unsigned,       __as_unsigned)
__CUPOLA_TEXELS(float,          float,   unsigned,       __as_float)
#if __SIZEOF_LONG__ == 4
__CUPOLA_TEXELS(long,           long,    unsigned,       __as_signed)
__CUPOLA_TEXELS(unsigned long,  ulong,   unsigned,       __as_unsigned)
#endif

__layout<unsigned char,      1, __as_signed> __layout_of(char **);
__layout<unsigned short,     1, __as_float> __layout_of(__half **);
__layout<unsigned short,     2, __as_float> __layout_of(__half2 **);
__layout<unsigned long long, 1, __as_signed> __layout_of(long long **);
__layout<unsigned long long, 1, __as_signed> __layout_of(longlong1 **);
__layout<unsigned long long, 2, __as_signed> __layout_of(longlong2 **);
__layout<unsigned long long, 1, __as_unsigned> __layout_of(unsigned long long **);
__layout<unsigned long long, 1, __as_unsigned> __layout_of(ulonglong1 **);
__layout<unsigned long long, 2, __as_unsigned> __layout_of(ulonglong2 **);
// clang-format on

#undef __CUPOLA_TEXELS

template <class _Tp> struct __texel : decltype(__tex::__layout_of(static_cast<_Tp **>(nullptr))){};

// Builds a texel from the low bits of as many registers as it has channels.
template <class _Tp, class _Register> __CUPOLA_DEVICE _Tp __pack(const _Register (&__r)[4]) {
  typedef typename __texel<_Tp>::__bits _Bits;
  const _Bits __channels[] = {_Bits(__r[0]), _Bits(__r[1]), _Bits(__r[2]), _Bits(__r[3])};
  _Tp __value;
  __builtin_memcpy(static_cast<void *>(&__value), __channels, sizeof(_Tp));
  return __value;
}

template <class _Tp, class _Register>
__CUPOLA_DEVICE void __unpack(_Tp __value, _Register (&__r)[4]) {
  typename __texel<_Tp>::__bits __channels[4] = {};
  __builtin_memcpy(__channels, static_cast<const void *>(&__value), sizeof(_Tp));
  __r[0] = __channels[0];
  __r[1] = __channels[1];
  __r[2] = __channels[2];
  __r[3] = __channels[3];
}

} // namespace __tex
} // namespace __cupola

// Attributes that reject a call, with one error at the caller's line, unless __valid.
// clang-format off
#define __CUPOLA_CHECK_TEXTURE_TEXEL(__valid)                                                      \
  __attribute__((__diagnose_if__(!(__valid), "a texture texel is 1, 2 or 4 channels of char, short, int or float, or __half or __half2", "error")))
#define __CUPOLA_CHECK_SURFACE_TEXEL(__valid)                                                      \
  __attribute__((__diagnose_if__(!(__valid), "a surface texel is 1, 2 or 4 channels of char, short, int or float, 1 or 2 of long long, or __half or __half2", "error")))
// clang-format on

#endif
