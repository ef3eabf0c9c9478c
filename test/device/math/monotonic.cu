// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Counts the steps in the wrong direction that each float function of one argument takes, over all
// neighbouring floats: math-monotonic [NAME,NAME...]
//
// A function fails if it takes any and libdevice's takes none. The right direction is that of
// libdevice's double function, where it is the same for three steps in a row. Functions that
// oscillate are followed up to 2^22, beyond which neighbours have little to do with each other.

#include "../../math/suite/table.h"
#include "check.h"
#include "evaluate.h"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace math_test {
namespace {

constexpr unsigned block_size = 256;
constexpr std::string_view oscillating =
    "sinf,cosf,tanf,sincosf,sinpif,cospif,sincospif,j0f,j1f,y0f,y1f";

struct Reversals {
  unsigned long long count;
  float example;
};

__global__ void generate(unsigned first, float *narrow, double *wide) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  wide[i] = narrow[i] = __uint_as_float(first + i);
}

template <class T> __device__ int direction(const T *y) { return (y[1] > y[0]) - (y[1] < y[0]); }

__global__ void judge(const float *x, const float *y, const double *truth, float limit,
                      Reversals *found) {
  const unsigned i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i == 0 || i + 2 >= batch_size || direction(y + i) == 0 || !(fabsf(x[i + 1]) <= limit))
    return;
  const int wrong = -direction(y + i);
  if (direction(truth + i) == wrong && direction(truth + i - 1) != -wrong &&
      direction(truth + i + 1) != -wrong && atomicAdd(&found->count, 1) == 0)
    found->example = x[i];
}

// Ours, then libdevice's.
std::vector<Reversals> reversals(const Row &row) {
  static const test::Buffer<float> x(batch_size), y(2 * batch_size);
  static const test::Buffer<double> wide_x(batch_size), truth(2 * batch_size);
  const Function function = row.subject.function;
  const Evaluate<float> sides[] = {cupola::evaluator<float>(function),
                                   nvcc::evaluator<float>(function)};
  const Evaluate<double> wide = nvcc::evaluator<double>(function);
  if (sides[0] == nullptr || wide == nullptr)
    throw std::runtime_error(row.name + " is not in this build");
  const float limit = is_listed(oscillating, row.name) ? 0x1p22F : INFINITY;
  const test::Buffer<Reversals> found(2);
  constexpr unsigned blocks = batch_size / block_size;
  // The batches overlap, so that no step falls between two.
  for (std::uint64_t first = 0; first < 1ULL << 32; first += batch_size - 3) {
    generate<<<blocks, block_size>>>(static_cast<unsigned>(first - 1), x.data(), wide_x.data());
    wide<<<blocks, block_size>>>(wide_x.data(), truth.data(), batch_size);
    for (int side = 0; side < 2; ++side) {
      sides[side]<<<blocks, block_size>>>(x.data(), y.data(), batch_size);
      for (int k = 0; k < result_count(row.subject.shape); ++k)
        judge<<<blocks, block_size>>>(x.data(), y.data() + k * batch_size,
                                      truth.data() + k * batch_size, limit, found.data() + side);
    }
  }
  return found.read();
}

} // namespace
} // namespace math_test

int main(int argc, char **argv) try {
  using namespace math_test;
  if (argc > 2)
    throw std::runtime_error("usage: math-monotonic [NAME,NAME...]");
  std::puts("function\treversals\tlibdevice_reversals\tat\tlibdevice_at");
  for (const Row &row : select_rows(argc > 1 ? argv[1] : "")) {
    const Subject &subject = row.subject;
    if (!subject.is_float || subject.is_exact || argument_count(subject.shape) != 1)
      continue;
    const std::vector<Reversals> found = reversals(row);
    std::printf("%s\t%llu\t%llu\t%a\t%a\n", row.name.c_str(), found[0].count, found[1].count,
                found[0].example, found[1].example);
    CHECK(found[0].count == 0 || found[1].count != 0, "%s is not monotonic", row.name.c_str());
  }
  return test::finish();
} catch (const std::exception &error) {
  std::fprintf(stderr, "math-monotonic: %s\n", error.what());
  return 2;
}
