// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The vector types, as lists from which their definitions and traits are made.
#ifndef __CUPOLA_BASE_VECTOR_LIST_H
#define __CUPOLA_BASE_VECTOR_LIST_H

// clang-format off
// Each row is the type of a channel, and the vectors of one to four.
#define __CUPOLA_VECTOR_LIST(_Row)                                                                 \
  _Row(signed char,        char1,      char2,      char3,      char4)                              \
  _Row(unsigned char,      uchar1,     uchar2,     uchar3,     uchar4)                             \
  _Row(short,              short1,     short2,     short3,     short4)                             \
  _Row(unsigned short,     ushort1,    ushort2,    ushort3,    ushort4)                            \
  _Row(int,                int1,       int2,       int3,       int4)                               \
  _Row(unsigned int,       uint1,      uint2,      uint3,      uint4)                              \
  _Row(float,              float1,     float2,     float3,     float4)                             \
  _Row(long,               long1,      long2,      long3,      long4)                              \
  _Row(unsigned long,      ulong1,     ulong2,     ulong3,     ulong4)                             \
  _Row(long long,          longlong1,  longlong2,  longlong3,  longlong4)                          \
  _Row(unsigned long long, ulonglong1, ulonglong2, ulonglong3, ulonglong4)                         \
  _Row(double,             double1,    double2,    double3,    double4)

// Four channels of these can outgrow 16 bytes, so they also come aligned to 16 and to 32.
#define __CUPOLA_ALIGNED_VECTOR_LIST(_Row)                                                         \
  _Row(long,               long4_16a,      long4_32a)                                              \
  _Row(unsigned long,      ulong4_16a,     ulong4_32a)                                             \
  _Row(long long,          longlong4_16a,  longlong4_32a)                                          \
  _Row(unsigned long long, ulonglong4_16a, ulonglong4_32a)                                         \
  _Row(double,             double4_16a,    double4_32a)
// clang-format on

#endif
