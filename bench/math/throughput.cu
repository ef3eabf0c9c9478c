// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Times each math function beside libdevice's, and prints TSV: math [NAME,NAME...]
//
// Every lane has its own arguments, drawn once from the function's everyday range and once from a
// wide one: magnitudes log-uniform from 2^-30 to 2^30, as far as the domain goes. The two sides
// take turns, and each figure is the median of five runs, in 10^9 calls a second.
//
// The last columns are for <cupola/rounded.h>: its speed over that of libdevice's float function, in
// both ranges, and over that of libdevice's double function and a conversion.

#include "../../test/math/suite/sampler.h"
#include "check.h"
#include "loops.h"

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <stdexcept>

namespace math_test {
namespace {

constexpr unsigned block_size = 256;
constexpr unsigned thread_count = 1U << 20;
constexpr int runs = 5;
constexpr double target_milliseconds = 1;

// The functions behind the headline means, whose libdevice figures were taken before ours existed.
constexpr std::string_view headline =
    "acosf,asinf,atanf,sinf,cosf,tanf,sinpif,cospif,expf,exp2f,exp10f,expm1f,logf,log2f,log10f,"
    "log1pf,sinhf,coshf,tanhf,asinhf,acoshf,atanhf,cbrtf,rcbrtf,rsqrtf,sqrtf,erff,erfcf,erfcxf,"
    "erfinvf,erfcinvf,normcdff,normcdfinvf,tgammaf,lgammaf,powf,atan2f,hypotf,sincosf,"
    "acos,asin,atan,sin,cos,tan,exp,exp2,expm1,log,log2,log1p,sinh,tanh,asinh,cbrt,erf,erfc,tgamma,"
    "lgamma,pow,atan2,hypot,sincos";

double draw(const Subject &subject, int position, bool is_wide, Random &random) {
  if (is_integer_argument(subject.shape, position))
    return subject.shape == Shape::order ? random.between(2, 10) : random.between(-20, 20);
  if (subject.function == Function::pow && position == 1)
    return random.uniform({-4, 4});
  if (!is_wide)
    return random.uniform(subject.everyday);
  for (;;) {
    const double magnitude = random.log_uniform(-30, 30);
    const double x = magnitude * random.sign();
    if (x > subject.domain.low && x < subject.domain.high)
      return x;
  }
}

template <class T>
double milliseconds(Loop<T> loop, const Arguments<T> *arguments, T *sums, int rounds) {
  static const std::array<cudaEvent_t, 2> events = [] {
    std::array<cudaEvent_t, 2> made{};
    for (cudaEvent_t &event : made)
      REQUIRE_CUDA(cudaEventCreate(&event));
    return made;
  }();
  T one = 1;
  void *parameters[] = {static_cast<void *>(&arguments), static_cast<void *>(&sums), &one, &rounds};
  const auto launch = [&](unsigned blocks) {
    REQUIRE_CUDA(cudaLaunchKernel(reinterpret_cast<const void *>(loop), blocks, block_size,
                                  parameters, 0, nullptr));
  };
  // The GPU is still busy with this one when the timed launch arrives, which hides its latency.
  launch(1);
  REQUIRE_CUDA(cudaEventRecord(events[0]));
  launch(thread_count / block_size);
  REQUIRE_CUDA(cudaEventRecord(events[1]));
  REQUIRE_CUDA(cudaEventSynchronize(events[1]));
  float elapsed = 0;
  REQUIRE_CUDA(cudaEventElapsedTime(&elapsed, events[0], events[1]));
  return elapsed;
}

// Ours, then libdevice's.
using Pair = std::array<double, 2>;

template <class T> Pair rates(const Subject &subject, const Loop<T> *loops, bool is_wide, T *sums) {
  std::vector<Arguments<T>> drawn(argument_sets);
  Random random(1);
  for (Arguments<T> &arguments : drawn)
    for (int position = 0; position < argument_count(subject.shape); ++position)
      arguments.at[position] = static_cast<T>(draw(subject, position, is_wide, random));
  const test::Buffer<Arguments<T>> arguments(drawn);

  constexpr int trial_rounds = 8;
  const double trial = milliseconds(loops[1], arguments.data(), sums, trial_rounds);
  const int rounds = std::max(4, static_cast<int>(trial_rounds * target_milliseconds / trial));
  std::array<double, runs> times[2];
  for (int run = 0; run < runs; ++run)
    for (int side = 0; side < 2; ++side)
      times[side][run] = milliseconds(loops[side], arguments.data(), sums, rounds);

  Pair result{};
  for (int side = 0; side < 2; ++side) {
    std::sort(times[side].begin(), times[side].end());
    result[side] = 1e-6 * thread_count * rounds * calls_per_round<T> / times[side][runs / 2];
  }
  return result;
}

struct Figures {
  Pair everyday, wide, registers;
};

template <class T> Figures measure(const Row &row) {
  static const test::Buffer<T> sums(thread_count);
  const Subject &subject = row.subject;
  const Loop<T> loops[] = {cupola::loop<T>(subject.function), nvcc::loop<T>(subject.function)};
  if (loops[0] == nullptr)
    throw std::runtime_error(row.name + " is not in this build");
  Pair registers{};
  for (int side = 0; side < 2; ++side) {
    cudaFuncAttributes attributes{};
    REQUIRE_CUDA(cudaFuncGetAttributes(&attributes, reinterpret_cast<const void *>(loops[side])));
    registers[side] = attributes.numRegs;
  }
  return {rates(subject, loops, false, sums.data()), rates(subject, loops, true, sums.data()),
          registers};
}

double ratio(Pair pair) { return pair[0] / pair[1]; }

using RoundedRatios = std::array<double, 3>;

std::optional<RoundedRatios> measure_rounded(const Subject &subject) {
  static const test::Buffer<float> sums(thread_count);
  const Loop<float> rounded = cupola::accurate_loop(subject.function);
  if (!subject.is_float || rounded == nullptr)
    return std::nullopt;
  const auto against = [&](Loop<float> other, bool is_wide) {
    const Loop<float> loops[] = {rounded, other};
    return ratio(rates(subject, loops, is_wide, sums.data()));
  };
  const Loop<float> plain = nvcc::loop<float>(subject.function);
  return {{against(plain, false), against(plain, true),
           against(nvcc::accurate_loop(subject.function), false)}};
}

void summarise(const std::vector<RoundedRatios> &all) {
  RoundedRatios means = {1, 1, 1};
  for (const RoundedRatios &ratios : all)
    for (size_t k = 0; k < means.size(); ++k)
      means[k] *= std::pow(ratios[k], 1.0 / static_cast<double>(all.size()));
  std::printf("# %zu rounded functions: geometric mean %.3f everyday and %.3f wide; %.3f against "
              "double\n",
              all.size(), means[0], means[1], means[2]);
}

void summarise(const std::string &type, const std::vector<Figures> &all) {
  const auto mean = [&](auto figure) {
    double sum = 0;
    for (const Figures &figures : all)
      sum += figure(figures);
    return sum / static_cast<double>(all.size());
  };
  std::printf("# %s, %zu headline functions: geometric mean %.3f everyday and %.3f wide; "
              "mean registers %.1f against %.1f\n",
              type.c_str(), all.size(),
              std::exp(mean([](const Figures &f) { return std::log(ratio(f.everyday)); })),
              std::exp(mean([](const Figures &f) { return std::log(ratio(f.wide)); })),
              mean([](const Figures &f) { return f.registers[0]; }),
              mean([](const Figures &f) { return f.registers[1]; }));
}

} // namespace
} // namespace math_test

int main(int argc, char **argv) try {
  using namespace math_test;
  if (argc > 2)
    throw std::runtime_error("usage: math [NAME,NAME...]");
  const std::vector<Row> rows = select_rows(argc > 1 ? argv[1] : "");
  cudaDeviceProp device{};
  REQUIRE_CUDA(cudaGetDeviceProperties(&device, 0));
  std::printf("# device: %s\n", device.name);
  std::puts("function\tratio\twide_ratio\trate\tlibdevice_rate\twide_rate\tlibdevice_wide_rate\t"
            "registers\tlibdevice_registers\theadline\t"
            "rounded_ratio\trounded_wide_ratio\trounded_over_double");
  std::vector<RoundedRatios> rounded;
  std::map<std::string, std::vector<Figures>> headlines;
  for (const Row &row : rows) {
    const Figures f = row.subject.is_float ? measure<float>(row) : measure<double>(row);
    const bool is_headline = is_listed(headline, row.name);
    std::printf("%s\t%.3f\t%.3f\t%.1f\t%.1f\t%.1f\t%.1f\t%.0f\t%.0f\t%s", row.name.c_str(),
                ratio(f.everyday), ratio(f.wide), f.everyday[0], f.everyday[1], f.wide[0],
                f.wide[1], f.registers[0], f.registers[1], is_headline ? "yes" : "no");
    if (const std::optional<RoundedRatios> r = measure_rounded(row.subject)) {
      std::printf("\t%.3f\t%.3f\t%.3f\n", (*r)[0], (*r)[1], (*r)[2]);
      rounded.push_back(*r);
    } else {
      std::puts("\t-\t-\t-");
    }
    if (is_headline)
      headlines[row.subject.is_float ? "float" : "double"].push_back(f);
  }
  for (const auto &[type, figures] : headlines)
    summarise(type, figures);
  if (!rounded.empty())
    summarise(rounded);
  return 0;
} catch (const std::exception &error) {
  std::fprintf(stderr, "math: %s\n", error.what());
  return 2;
}
