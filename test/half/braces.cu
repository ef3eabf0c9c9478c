// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A pair can be made and assigned from braces, which must not pick its raw struct.
// FOR-EACH-CLANG
// RUN: %cuda %strict -std=c++11 --offload-arch=sm_75 -fsyntax-only --cuda-device-only %s
// RUN: %clang -x c++ -I%cuda_path/include %s -o %t && %t
#include <cuda_bf16.h>
#include <cuda_fp16.h>

template <class Pair, class Raw> __host__ __device__ bool takes_braces() {
  Pair pair, empty;
  empty = {};
  pair = {1.f, 2.f};
  pair = {pair.y, pair.x};
  const Pair made({pair.x, pair.y});
  Raw raw = made;
  pair = raw;
  return float(empty.y) == 0 && float(pair.x) == 2 && float(Pair(raw).y) == 1;
}

__host__ __device__ bool both() {
  return takes_braces<__half2, __half2_raw>() && takes_braces<__nv_bfloat162, __nv_bfloat162_raw>();
}

int main() { return both() ? 0 : 1; }
