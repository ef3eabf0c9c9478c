// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What C++ leaves undefined and nvcc's code does in one way. Each operand is tried as a constant that
// the optimiser learns by inlining, and as a value from memory.
#include "check.h"

#include <cfloat>
#include <climits>

#pragma GCC diagnostic ignored "-Wreturn-type"
#pragma GCC diagnostic ignored "-Wshift-count-overflow"

struct Result {
  long long found, wanted;
  int line;
};

struct Results {
  Result rows[128];
  int count;
};

#define EXPECT(expression, value)                                                                  \
  results->rows[results->count++] = {(long long)(expression), (long long)(value), __LINE__}

struct Known {
  template <class T> __device__ T operator()(T value) const { return value; }
};

struct Unknown {
  template <class T> __device__ T operator()(T value) const {
    volatile T copy = value;
    return copy;
  }
};

template <class Pass> __global__ void casts(Results *results, Pass pass) {
  EXPECT((int)pass(FLT_MAX), INT_MAX);
  EXPECT((int)pass(-1e30f), INT_MIN);
  EXPECT((int)pass(3e9), INT_MAX);
  EXPECT((unsigned)pass(-5.f), 0);
  EXPECT((unsigned)pass(1e10f), UINT_MAX);
  EXPECT((unsigned)pass(-5.), 0);
  EXPECT((long long)pass(1e30f), LLONG_MAX);
  EXPECT((unsigned long long)pass(1e30), ULLONG_MAX);
  EXPECT((int)pass(HUGE_VALF), INT_MAX);
  EXPECT((int)pass(NAN), 0);
  EXPECT((int)pass(-7.9f), -7);
}

// nvcc has no one answer for a constant here: it folds to a saturated value, or to none.
__global__ void narrow_casts(Results *results, Unknown pass) {
  EXPECT((unsigned char)pass(300.f), 44);
  EXPECT((unsigned char)pass(-3.f), 0);
  EXPECT((signed char)pass(200.f), -56);
  EXPECT((unsigned short)pass(70000.), 4464);
  EXPECT((short)pass(40000.f), -25536);
}

template <class Pass> __global__ void shifts(Results *results, Pass pass) {
  EXPECT((1u << pass(32)) - 1, UINT_MAX);
  EXPECT(UINT_MAX >> pass(32), 0);
  EXPECT(UINT_MAX >> pass(33), 0);
  EXPECT(-8 >> pass(32), -1);
  EXPECT(1ULL << pass(64), 0);
  EXPECT(LLONG_MIN >> pass(70), -1);
  EXPECT(1u << pass(31), 0x80000000);
  unsigned word = pass(0x1234u);
  word <<= pass(32);
  EXPECT(word, 0);
}

template <int Bits> __device__ unsigned mask() { return (1u << Bits) - 1; }
__device__ unsigned low_bits(int width) { return (1u << width) - 1; }

__global__ void constant_shifts(Results *results) {
  EXPECT(mask<32>(), UINT_MAX);
  EXPECT(low_bits(warpSize), UINT_MAX);
  const unsigned all = (1u << 32) - 1;
  EXPECT(all, UINT_MAX);
  unsigned sum = 0;
#pragma unroll
  for (int width = 30; width <= 32; ++width)
    sum += low_bits(width) >> 28;
  EXPECT(sum, 3 + 7 + 15);
}

struct Flags {
  bool first, second;
};

__global__ void bools(Results *results, const unsigned char *bytes) {
  const auto *flags = reinterpret_cast<const bool *>(bytes);
  EXPECT(flags[0] ? 10 : 20, 10);
  EXPECT(flags[1] && flags[0] ? 10 : 20, 10);
  EXPECT(!flags[1] ? 10 : 20, 20);
  EXPECT(flags[2] ? 10 : 20, 20);
  const Flags copy = *reinterpret_cast<const Flags *>(bytes);
  EXPECT(copy.second ? 10 : 20, 10);
}

struct Sum {
  int total;
};

struct Guard {
  int *count;
  __device__ ~Guard() {}
};

__host__ __device__ int record(int *place, int value) { *place = value; }
__host__ __device__ Sum &operator+=(Sum &sum, int more) { sum.total += more; }
__device__ Guard guard(int *place) { ++*place; }

__global__ void missing_returns(Results *results, int one) {
  int value = 0;
  record(&value, 7 * one);
  EXPECT(value, 7);
  Sum sum = {1};
  sum += 4 * one;
  EXPECT(sum.total, 5);
  guard(&value);
  EXPECT(value, 8);
}

int main(int one, char **) {
  test::Buffer<Results> results(1);
  test::Buffer<unsigned char> bytes({2, 4, 0, 0});
  casts<<<1, 1>>>(results.data(), Known());
  casts<<<1, 1>>>(results.data(), Unknown());
  narrow_casts<<<1, 1>>>(results.data(), Unknown());
  shifts<<<1, 1>>>(results.data(), Known());
  shifts<<<1, 1>>>(results.data(), Unknown());
  constant_shifts<<<1, 1>>>(results.data());
  bools<<<1, 1>>>(results.data(), bytes.data());
  missing_returns<<<1, 1>>>(results.data(), one);

  const Results found = results.read()[0];
  CHECK(found.count == 55, "%d results", found.count);
  for (int index = 0; index < found.count; ++index) {
    const Result &row = found.rows[index];
    CHECK(row.found == row.wanted, "result %d, line %d: %lld", index, row.line, row.found);
  }
  Sum sum = {1};
  sum += 4 * one;
  CHECK(sum.total == 5, "a missing return on the host");
  return test::finish();
}
