// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The rounded functions on all 2^32 arguments, or on the sample pairs: math-rounded [NAME...]
//
// The results must add up to the checksum of the correct ones, which the sweep on the CPU worked out
// from the C library and MPFR. So they are right, and the host's bits. To show where a fault lies,
// each is also compared with the double function wherever that leaves no doubt.
//
// With CUPOLA_ROUNDED_MATH the functions are called by their standard names.

#include "../../math/rounded/names.h"
#include "../../math/rounded/samples.h"
#include "check.h"

#include <cupola/rounded.h>

#include <map>
#include <set>
#include <string>

namespace rounded_test {
namespace {

struct Findings {
  unsigned long long checksum, wrong;
  uint32_t example[2];
};

#ifdef CUPOLA_ROUNDED_MATH
// The build flushes subnormals, so its conversions cannot serve as a reference.
#define CALLEE(name)                                                                               \
  struct Call_##name {                                                                             \
    template <class... A> static __device__ float ours(A... a) { return name##f(a...); }           \
    template <class... A> static __device__ double near(A...) { return NAN; }                      \
  };
#else
#define CALLEE(name)                                                                               \
  struct Call_##name {                                                                             \
    template <class... A> static __device__ float ours(A... a) {                                   \
      return cupola::rounded::name(a...);                                                          \
    }                                                                                              \
    template <class... A> static __device__ double near(A... a) { return ::name(double{a}...); }   \
  };
#endif
ROUNDED_UNARY(CALLEE)
ROUNDED_BINARY(CALLEE)

template <class Callee, class... Words>
__device__ uint32_t judged(Findings *findings, Words... words) {
  const uint32_t result = bits(Callee::ours(from_bits(words)...));
  const uint32_t arguments[] = {words...};
  const double near = Callee::near(from_bits(words)...);
  const auto low = static_cast<float>(near * (1 - 0x1p-45));
  if (low == static_cast<float>(near * (1 + 0x1p-45)) && low != from_bits(result) &&
      atomicAdd(&findings->wrong, 1) == 0)
    __builtin_memcpy(findings->example, arguments, sizeof arguments);
  return result;
}

template <class Callee, bool is_unary> __global__ void sweep(Findings *findings) {
  constexpr uint64_t count = is_unary ? 1ULL << 32 : pair_count;
  uint64_t checksum = 0;
  for (uint64_t i = blockIdx.x * blockDim.x + threadIdx.x; i < count; i += gridDim.x * blockDim.x) {
    const auto index = static_cast<uint32_t>(i);
    if constexpr (is_unary) {
      checksum += checksum_term(index, judged<Callee>(findings, index));
    } else {
      const Pair pair = sample_pair(index);
      checksum += checksum_term(index, judged<Callee>(findings, pair.x, pair.y));
    }
  }
  atomicAdd(&findings->checksum, checksum);
}

#define UNARY(name) {#name, sweep<Call_##name, true>},
#define BINARY(name) {#name, sweep<Call_##name, false>},
const std::map<std::string, void (*)(Findings *)> sweeps = {ROUNDED_UNARY(UNARY)
                                                                ROUNDED_BINARY(BINARY)};

#define CHECKSUM(name, value) {#name, value},
const std::map<std::string, uint64_t> checksums = {
#include "../../math/rounded/checksums.def"
};

} // namespace
} // namespace rounded_test

int main(int argc, char **argv) {
  using namespace rounded_test;
  const std::set<std::string> names(argv + 1, argv + argc);
  for (const std::string &name : names)
    CHECK(sweeps.count(name) == 1, "unknown function '%s'", name.c_str());
  bool is_complete = true;
  for (const auto &[name, kernel] : sweeps) {
    if (!names.empty() && names.count(name) == 0)
      continue;
    const test::Buffer<Findings> findings(1);
    kernel<<<4096, 256>>>(findings.data());
    const Findings found = findings.read()[0];
    CHECK(found.wrong == 0, "%s: %llu results, as at %08x %08x", name.c_str(), found.wrong,
          found.example[0], found.example[1]);
    if (checksums.count(name) == 1) {
      CHECK(found.checksum == checksums.at(name), "%s: 0x%016llx", name.c_str(), found.checksum);
    } else {
      std::printf("%s gave 0x%016llx; checksums.def lacks it\n", name.c_str(), found.checksum);
      is_complete = false;
    }
  }
  const int status = test::finish();
  return status == 0 && !is_complete ? test::unsupported : status;
}
