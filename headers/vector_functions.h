// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// make_char1 to make_double4, which build a vector from its channels.
#ifndef __VECTOR_FUNCTIONS_H__
#define __VECTOR_FUNCTIONS_H__

#include "__cupola/base/qualifiers.h"
#include "vector_types.h"

// clang-format off
// The C++ form is the quicker to compile: it needs no constructor declared.
#ifdef __cplusplus
#define __CUPOLA_MAKE(__name, _Vector, __parameters, ...)                                          \
  __CUPOLA_HOST_DEVICE _Vector __name __parameters { return {__VA_ARGS__}; }
#else
#define __CUPOLA_MAKE(__name, _Vector, __parameters, ...)                                          \
  __CUPOLA_HOST_DEVICE _Vector __name __parameters {                                               \
    _Vector __vector = {__VA_ARGS__};                                                              \
    return __vector;                                                                               \
  }
#endif
#define __CUPOLA_MAKERS(_Tp, _Stem, __one, __two, __three, __four)                                 \
  __CUPOLA_MAKE(__one,   _Stem##1, (_Tp __x), __x)                                                 \
  __CUPOLA_MAKE(__two,   _Stem##2, (_Tp __x, _Tp __y), __x, __y)                                   \
  __CUPOLA_MAKE(__three, _Stem##3, (_Tp __x, _Tp __y, _Tp __z), __x, __y, __z)                     \
  __CUPOLA_MAKE(__four,  _Stem##4, (_Tp __x, _Tp __y, _Tp __z, _Tp __w), __x, __y, __z, __w)
#define __CUPOLA_ALIGNED_MAKERS(_Tp, _Stem, __to_16, __to_32)                                      \
  __CUPOLA_MAKE(__to_16, _Stem##4_16a, (_Tp __x, _Tp __y, _Tp __z, _Tp __w), __x, __y, __z, __w)   \
  __CUPOLA_MAKE(__to_32, _Stem##4_32a, (_Tp __x, _Tp __y, _Tp __z, _Tp __w), __x, __y, __z, __w)

__CUPOLA_MAKERS(signed char,        char,      make_char1,      make_char2,      make_char3,      make_char4)
__CUPOLA_MAKERS(unsigned char,      uchar,     make_uchar1,     make_uchar2,     make_uchar3,     make_uchar4)
__CUPOLA_MAKERS(short,              short,     make_short1,     make_short2,     make_short3,     make_short4)
__CUPOLA_MAKERS(unsigned short,     ushort,    make_ushort1,    make_ushort2,    make_ushort3,    make_ushort4)
__CUPOLA_MAKERS(int,                int,       make_int1,       make_int2,       make_int3,       make_int4)
__CUPOLA_MAKERS(unsigned int,       uint,      make_uint1,      make_uint2,      make_uint3,      make_uint4)
__CUPOLA_MAKERS(float,              float,     make_float1,     make_float2,     make_float3,     make_float4)
__CUPOLA_MAKERS(long,               long,      make_long1,      make_long2,      make_long3,      make_long4)
__CUPOLA_MAKERS(unsigned long,      ulong,     make_ulong1,     make_ulong2,     make_ulong3,     make_ulong4)
__CUPOLA_MAKERS(long long,          longlong,  make_longlong1,  make_longlong2,  make_longlong3,  make_longlong4)
__CUPOLA_MAKERS(unsigned long long, ulonglong, make_ulonglong1, make_ulonglong2, make_ulonglong3, make_ulonglong4)
__CUPOLA_MAKERS(double,             double,    make_double1,    make_double2,    make_double3,    make_double4)

__CUPOLA_ALIGNED_MAKERS(long,               long,      make_long4_16a,      make_long4_32a)
__CUPOLA_ALIGNED_MAKERS(unsigned long,      ulong,     make_ulong4_16a,     make_ulong4_32a)
__CUPOLA_ALIGNED_MAKERS(long long,          longlong,  make_longlong4_16a,  make_longlong4_32a)
__CUPOLA_ALIGNED_MAKERS(unsigned long long, ulonglong, make_ulonglong4_16a, make_ulonglong4_32a)
__CUPOLA_ALIGNED_MAKERS(double,             double,    make_double4_16a,    make_double4_32a)
// clang-format on

#undef __CUPOLA_MAKE
#undef __CUPOLA_MAKERS
#undef __CUPOLA_ALIGNED_MAKERS

#endif
