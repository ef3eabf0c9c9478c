// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the text of a random kernel uses, with a CUDA compiler or a C++ compiler.
#ifndef CUPOLA_TEST_RANDOM_KERNELS_H
#define CUPOLA_TEST_RANDOM_KERNELS_H

#include "batch.h"

using i8 = signed char;
using u8 = unsigned char;
using i16 = short;
using u16 = unsigned short;
using i32 = int;
using u32 = unsigned;
using i64 = long long;
using u64 = unsigned long long;
using u128 = unsigned __int128;
using f32 = float;
using f64 = double;

// For copies by the word, which may alias anything by every route.
typedef u16 __attribute__((may_alias)) Word2;
typedef u32 __attribute__((may_alias)) Word4;
typedef u64 __attribute__((may_alias)) Word8;
struct __attribute__((may_alias, aligned(16))) Word16 {
  u32 parts[4];
};

#if defined(__CUDACC__) && !defined(__CUDA_ARCH__)
#define HOST_PASS 1
#endif

#ifdef __CUDACC__
#include "on_gpu.h"
#else
#include "on_host.h"
#endif

namespace BATCH {

#define SMALL static __device__ __forceinline__

SMALL u32 bits(f32 value) { return __float_as_uint(value); }
SMALL u64 bits(f64 value) { return __double_as_longlong(value); }
SMALL f32 magnitude(f32 value) { return fabsf(value); }
SMALL f64 magnitude(f64 value) { return fabs(value); }

// Makes any bits a number of 2 to 512 in magnitude. It keeps the sign and the fraction.
SMALL f32 tame(f32 value) { return __uint_as_float((bits(value) & 0x83ffffffu) | 0x40000000u); }
SMALL f64 tame(f64 value) {
  return __longlong_as_double(i64((bits(value) & 0x807fffffffffffffu) | 0x4000000000000000u));
}

template <class T> SMALL T rotate(T value, u32 amount) {
  return value << amount | value >> (-amount % (8 * sizeof(T)));
}

template <class T> SMALL u32 mix(u32 sum, T value) {
  return sum * 33 + u32(value) + (sizeof(T) == 8 ? u32(u64(value) >> 32) * 5 : 0);
}

#undef SMALL

} // namespace BATCH

#endif
