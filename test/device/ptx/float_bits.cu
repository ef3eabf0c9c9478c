// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The bits of a computed float stay bits, wherever they are used as an integer of another width.
#include "check.h"

#include <cuda_fp16.h>

using u8 = unsigned char;
using u16 = unsigned short;
using u64 = unsigned long long;

// The sums are exact: 0x41234567, 0x4023456789abcdef, the half 0x4a35, and the bits 5.
struct Terms {
  float single[2] = {0x1.468acep2f, 0x1.468acep2f};
  double twice[2] = {0x1.3456789abcdefp2, 0x1.3456789abcdefp2};
  float half = 0x1.8d4p3f;
  float tiny[2] = {0x2p-149f, 0x3p-149f};

  __device__ unsigned float_sum() const { return __float_as_uint(single[0] + single[1]); }
  __device__ u64 double_sum() const { return __double_as_longlong(twice[0] + twice[1]); }
};

template <class T> struct Pair {
  T first, second;
};
template <class T> __device__ __noinline__ u64 first_of(Pair<T> pair) { return pair.first; }
template <class T> __device__ __noinline__ Pair<T> pair_of(const Terms &terms) {
  return {T(terms.float_sum()), T(terms.double_sum())};
}

// What a word of zeros must hold after each statement.
#define CASES(CASE)                                                                                \
  CASE(0x67, *(u8 *)out = terms.float_sum())                                                       \
  CASE(0x4567, *(u16 *)out = terms.float_sum())                                                    \
  CASE(0xef, *(u8 *)out = terms.double_sum())                                                      \
  CASE(0xcdef, *(short *)out = terms.double_sum())                                                 \
  CASE(0x89abcdef, *(unsigned *)out = terms.double_sum())                                          \
  CASE(0x35, *(u8 *)out = __half_as_ushort(__float2half(terms.half)))                              \
  CASE(0x67, *(volatile u8 *)out = terms.float_sum())                                              \
  CASE(0x4567, __stcg((u16 *)out, u16(terms.float_sum())))                                         \
  CASE(0x6701, *(uchar2 *)out = make_uchar2(1, terms.float_sum()))                                 \
  CASE(0x89abcdef00000001, *(uint2 *)out = make_uint2(1, terms.double_sum()))                      \
  CASE(0x67, __shared__ volatile u8 bytes[2]; bytes[zero] = terms.float_sum(); *out = bytes[0])    \
  CASE(0x4567, volatile u16 own[2]; own[zero] = terms.float_sum(); *out = own[0])                  \
  CASE(0x67, *out = first_of<u8>({u8(terms.float_sum()), 0}))                                      \
  CASE(0x4567, *out = pair_of<u16>(terms).first)                                                   \
  CASE(0xef, *out = pair_of<u8>(terms).second)                                                     \
  CASE(0x67, *(u8 *)out = __float_as_uint(zero ? terms.half : terms.single[0] + terms.single[1]))  \
  CASE(0x67, asm volatile("st.b8 [%0], %1;" ::"l"(out), "r"(terms.float_sum()) : "memory"))        \
  CASE(0x20, *out = u64(zero + 1) << __float_as_uint(terms.tiny[0] + terms.tiny[1]))               \
  CASE(0x8, *out = (zero + 0x100ll) >> __float_as_uint(terms.tiny[0] + terms.tiny[1]))             \
  CASE(0x7, *(u64 *)__double_as_longlong(__longlong_as_double(u64(out)) + zero) = 7)

// A kernel to a case, so that no two share a sum.
template <int number> __global__ void run_case(const Terms *given, int zero, u64 *out) {
  const Terms &terms = *given;
  int index = 0;
#define RUN(expected, ...)                                                                         \
  if (index++ == number) {                                                                         \
    __VA_ARGS__;                                                                                   \
  }
  CASES(RUN)
}

struct Case {
  u64 expected;
  const char *text;
};
#define DESCRIBE(expected, ...) {expected, #__VA_ARGS__},
constexpr Case cases[] = {CASES(DESCRIBE)};

template <int number = 0> void check_cases(const Terms *terms) {
  if constexpr (number < sizeof cases / sizeof cases[0]) {
    test::Buffer<u64> out(1);
    run_case<number><<<1, 1>>>(terms, 0, out.data());
    const u64 result = out.read()[0];
    CHECK(result == cases[number].expected, "%s gives %#llx", cases[number].text, result);
    check_cases<number + 1>(terms);
  }
}

int main() {
  const test::Buffer<Terms> terms(std::vector<Terms>(1));
  check_cases(terms.data());
  return test::finish();
}
