// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Times the kernels of many math calls beside nvcc's, and checks that their results agree.

#include "../timing.h"
#include "many_calls.h"

#include <cmath>
#include <random>

int main() {
  using namespace many_calls;
  constexpr unsigned count = 1U << 22, block_size = 256;
  std::vector<double> states(count);
  std::mt19937 random(1);
  std::generate(states.begin(), states.end(), [&] { return random() * 0x1p-32; });
  const test::Buffer<double> in(states), ours(count), theirs(count);

  std::puts("kernel\tratio\tms\tnvcc_ms\tregisters\tnvcc_registers");
  const std::vector<Entry> sides[] = {cupola::kernels(), nvcc::kernels()};
  for (size_t row = 0; row < sides[0].size(); ++row) {
    const auto launch = [&](int side, double *out) {
      return [&, side, out] {
        sides[side][row].kernel<<<count / block_size, block_size>>>(in.data(), out);
      };
    };
    const auto registers = [&](int side) {
      cudaFuncAttributes attributes{};
      REQUIRE_CUDA(cudaFuncGetAttributes(&attributes, sides[side][row].kernel));
      return attributes.numRegs;
    };
    const auto times = bench::in_turns(launch(0, ours.data()), launch(1, theirs.data()));
    const char *name = sides[0][row].name;
    std::printf("%s\t%.3f\t%.3f\t%.3f\t%d\t%d\n", name, times[1] / times[0], times[0], times[1],
                registers(0), registers(1));
    const std::vector<double> got = ours.read(), wanted = theirs.read();
    const auto is_near = [](double a, double b) {
      return std::fabs(a - b) < 1e-4 * (1 + std::fabs(b));
    };
    CHECK(std::equal(got.begin(), got.end(), wanted.begin(), is_near), "%s differs", name);
  }
  return test::finish();
}
