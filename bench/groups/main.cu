// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Times cooperative groups and WMMA as Cupola and nvcc build them.
#include "../timing.h"
#include "kernels.h"

#include <random>

namespace {

// The median of several runs, in microseconds.
float time_of(const Kernel &kernel, int blocks, const int *in, int *out) {
  int rounds = 500;
  void *arguments[] = {&in, &out, &rounds};
  std::vector<float> times(7);
  for (float &time : times)
    time = bench::milliseconds([&] {
      REQUIRE_CUDA(cudaLaunchCooperativeKernel(kernel.function, blocks, threads, arguments));
    });
  return 1000 * bench::median(times);
}

} // namespace

int main() {
  cudaDeviceProp device;
  REQUIRE_CUDA(cudaGetDeviceProperties(&device, 0));
  std::mt19937 random(1);
  std::vector<int> values(words);
  for (int &value : values)
    value = static_cast<int>(random() % 1000);
  const test::Buffer<int> in(values), out(words);
  const int blocks = 2 * device.multiProcessorCount;

  std::printf("%s\n%-24s %10s %10s %6s\n", device.name, "kernel", "Cupola, us", "nvcc, us",
              "speed");
  for (int i = 0; cupola::kernels()[i].name; ++i) {
    const float ours = time_of(cupola::kernels()[i], blocks, in.data(), out.data());
    const float theirs = time_of(nvcc::kernels()[i], blocks, in.data(), out.data());
    std::printf("%-24s %10.1f %10.1f %6.2f\n", cupola::kernels()[i].name, ours, theirs,
                theirs / ours);
  }
}
