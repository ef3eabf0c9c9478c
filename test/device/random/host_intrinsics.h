// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The host's model of the intrinsics that random kernels call. It shares no code with our headers.
// A part of kernels.h.
#ifndef CUPOLA_TEST_RANDOM_HOST_INTRINSICS_H
#define CUPOLA_TEST_RANDOM_HOST_INTRINSICS_H

#include <math.h>
#include <string.h>

namespace BATCH {

template <class T> T min(T a, T b) { return a < b ? a : b; }
template <class T> T max(T a, T b) { return a < b ? b : a; }
template <class T> T clamp(T value, T low, T high) { return min(max(value, low), high); }

inline u32 __float_as_uint(f32 value) { return __builtin_bit_cast(u32, value); }
inline f32 __uint_as_float(u32 value) { return __builtin_bit_cast(f32, value); }
inline i64 __double_as_longlong(f64 value) { return __builtin_bit_cast(i64, value); }
inline f64 __longlong_as_double(i64 value) { return __builtin_bit_cast(f64, value); }
inline i32 __double2hiint(f64 value) { return i32(__double_as_longlong(value) >> 32); }
inline f32 __fmul_rn(f32 a, f32 b) { return a * b; }
inline f64 __dmul_rn(f64 a, f64 b) { return a * b; }
inline i32 __float2int_rn(f32 value) { return i32(clamp<f64>(rintf(value), -0x1p31, 0x1p31 - 1)); }
inline u32 __float2uint_rz(f32 value) { return u32(clamp<f64>(value, 0, 0x1p32 - 1)); }

// For a value that is a normal number as a half.
inline u16 half_bits(f32 value) {
  const int exponent = ilogbf(value);
  const u32 significand = u32(rintf(ldexpf(fabsf(value), 10 - exponent)));
  return u16((value < 0 ? 0x8000 : 0) + ((exponent + 14) << 10) + significand);
}

inline i32 __popc(u32 value) { return __builtin_popcount(value); }
inline i32 __popcll(u64 value) { return __builtin_popcountll(value); }
inline i32 __clz(i32 value) { return value ? __builtin_clz(value) : 32; }
inline i32 __clzll(i64 value) { return value ? __builtin_clzll(value) : 64; }
inline i32 __ffs(i32 value) { return __builtin_ffs(value); }
inline u64 __brevll(u64 value) {
  u64 reversed = 0;
  for (int bit = 0; bit < 64; ++bit)
    reversed |= (value >> bit & 1) << (63 - bit);
  return reversed;
}
inline u32 __brev(u32 value) { return u32(__brevll(value) >> 32); }

inline u64 joined(u32 low, u32 high) { return u64(high) << 32 | low; }
inline u32 __byte_perm(u32 low, u32 high, u32 selector) {
  u32 result = 0;
  for (int byte = 0; byte < 4; ++byte)
    result |= u32(joined(low, high) >> 8 * (selector >> 4 * byte & 7) & 0xff) << 8 * byte;
  return result;
}
inline u32 __funnelshift_l(u32 low, u32 high, u32 amount) {
  return u32(joined(low, high) << amount % 32 >> 32);
}
inline u32 __funnelshift_rc(u32 low, u32 high, u32 amount) {
  return u32(joined(low, high) >> min(amount, 32u));
}

inline i32 __mulhi(i32 a, i32 b) { return i32(i64(a) * b >> 32); }
inline u32 __umulhi(u32 a, u32 b) { return u32(u64(a) * b >> 32); }
inline u64 __umul64hi(u64 a, u64 b) { return u64(u128(a) * b >> 64); }
inline u32 __umul24(u32 a, u32 b) { return (a & 0xffffff) * (b & 0xffffff); }
inline u32 __usad(u32 a, u32 b, u32 sum) { return max(a, b) - min(a, b) + sum; }
inline u32 __urhadd(u32 a, u32 b) { return u32((u64(a) + b + 1) / 2); }
inline u32 __dp4a(u32 a, u32 b, u32 sum) {
  for (int shift = 0; shift < 32; shift += 8)
    sum += u8(a >> shift) * u8(b >> shift);
  return sum;
}

template <class Lane> u32 by_lanes(u32 a, u32 b, int (*operation)(int, int)) {
  constexpr u32 width = 8 * sizeof(Lane);
  u32 result = 0;
  for (u32 shift = 0; shift < 32; shift += width)
    result |= u32(operation(Lane(a >> shift), Lane(b >> shift))) % (1 << width) << shift;
  return result;
}
#define BY_LANES(name, Lane, result)                                                               \
  inline u32 name(u32 left, u32 right) {                                                           \
    return by_lanes<Lane>(left, right, [](int a, int b) { return result; });                       \
  }
BY_LANES(__vadd4, u8, a + b)
BY_LANES(__vsub2, u16, a - b)
BY_LANES(__vmaxs2, i16, max(a, b))
BY_LANES(__vminu4, u8, min(a, b))
BY_LANES(__vaddss4, i8, clamp(a + b, -128, 127))
BY_LANES(__vabsdiffu4, u8, max(a, b) - min(a, b))
BY_LANES(__vcmpgts2, i16, a > b ? -1 : 0)
#undef BY_LANES

template <class T> T __ldg(const T *address) { return *address; }
template <class T> T atomicExch(T *address, T value) {
  const T old = *address;
  *address = value;
  return old;
}
template <class T> T atomicAdd(T *address, T value) {
  return atomicExch(address, *address + value);
}
template <class T> T atomicXor(T *address, T value) {
  return atomicExch(address, *address ^ value);
}
template <class T> T atomicMax(T *address, T value) {
  return atomicExch(address, max(*address, value));
}

} // namespace BATCH

#endif
