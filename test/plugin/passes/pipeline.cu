// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The passes together, from source to PTX, with no warning about a pragma.
// FOR-EACH-CLANG
// REQUIRES: plugin
// RUN: %full %ptx -Werror %s | FileCheck %s --implicit-check-not=__local_depot
// RUN: %full %ptx -fplugin-arg-cupola-no-align-variables -fplugin-arg-cupola-no-forward-arguments \
// RUN:   -fplugin-arg-cupola-restrict %s | FileCheck %s --check-prefix=OPTIONS

#define KERNEL extern "C" __global__ void

struct Bands {
  float *band[24];
  float gain[48];
};
__device__ inline void weigh(Bands bands, int k) { *bands.band[k] *= bands.gain[k]; }

// CHECK-LABEL: .entry passed_on(
// OPTIONS-LABEL: .entry passed_on(
// OPTIONS: __local_depot
KERNEL passed_on(Bands bands) { weigh(bands, blockIdx.x); }

// CHECK-LABEL: .entry casts(
// CHECK-COUNT-2: ld.shared.{{v4...?32|v2...?64}}
// OPTIONS-LABEL: .entry casts(
// OPTIONS: ld.shared.{{[ub]}}8
KERNEL casts(float4 *out, int i, int j) {
  extern __shared__ char bytes[];
  const float4 first = *reinterpret_cast<float4 *>(&bytes[i]);
  const float4 second = reinterpret_cast<float4 &>(bytes[j]);
  out[0] = first;
  out[1] = second;
}

// CHECK-LABEL: .entry large_lambda(
// OPTIONS-LABEL: .entry large_lambda(
// OPTIONS: ld.global.nc
KERNEL large_lambda(const float *in, float *out, int n) {
  float sums[32] = {};
  const auto add = [&](int row) {
    for (int round = 0; round < 4; ++round)
      for (int i = 0; i < 32; ++i)
        sums[i] += sums[(i + round + 1) % 32] * in[row * n + round];
  };
  sums[0] = in[0];
  add(0);
  if (n > 1)
    add(1);
  for (int i = 0; i < 32; ++i)
    out[i] = sums[i];
}

// CHECK-LABEL: .entry endless_pragma(
KERNEL endless_pragma(volatile int *flag) {
#pragma unroll
  while (*flag)
    __syncthreads();
}

// Equal calls are merged whole, with their rare cases, and leave a loop.
// CHECK-LABEL: .entry equal_exponentials(
// CHECK-COUNT-12: fma.rn.f64
// CHECK: st.global
// CHECK-NOT: fma.rn.f64
// CHECK-NOT: selp.f64
// CHECK: ret;
KERNEL equal_exponentials(double *out, double t, int n) {
  out[-1] = exp(-3 / t);
  for (int i = 0; i < n; ++i)
    out[i] *= exp(-3 / t);
}

// CHECK-LABEL: .entry listed(
// CHECK: atom.
// CHECK-NOT: ld.global
// CHECK: ret;
KERNEL listed(float *__restrict__ box, float *rows, int *count) {
  box[threadIdx.x] *= 2;
  const int row = atomicAdd(count, 1);
  rows[row] = box[threadIdx.x];
}
