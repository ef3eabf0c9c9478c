// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// <complex> can be included before other standard headers.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -std=c++17 -c %s -o %t.o
#include <complex>
#include <atomic>
#include <optional>
std::atomic<int> calls;
float size(std::optional<std::complex<float>> z) {
  ++calls;
  return z ? std::abs(*z) : 0;
}
