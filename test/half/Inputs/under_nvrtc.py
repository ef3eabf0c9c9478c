# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""under_nvrtc.py LIBRARY INCLUDE"""

import sys

from binding import Nvrtc

SOURCE = """
#include <cuComplex.h>
#include <cuda_fp4.h>
#include <cuda_runtime.h>
#include <math_constants.h>
template <class One, class Pair> __device__ void use(One *one, Pair *pair) {
  one[0] = hexp(one[1]) / hsin(one[2]) + __shfl_xor_sync(~0u, __ldg(one), 1) * One(7ll);
  atomicAdd(one, __hmax(one[3], One(2.5)));
  atomicAdd(pair, __hfma2(h2sqrt(pair[1]), pair[2], __ldcs(pair)));
}
extern "C" __global__ void k(half *h, half2 *h2, nv_bfloat16 *b, nv_bfloat162 *b2, float *f) {
  use(h, h2);
  use(b, b2);
  f[0] = float(__nv_fp8_e4m3(f[1])) + float(__nv_fp6_e3m2(f[2])) + float(__nv_fp4_e2m1(h[4]));
  f[1] = cuCabsf(cuCdivf(make_cuFloatComplex(f[3], f[4]), make_cuFloatComplex(f[5], 1)));
  f[2] = CUDART_INF_F;
  f[3] = CUDART_NAN_F;
  *(double *)(f + 4) = CUDART_NAN;
}"""

nvrtc, include = Nvrtc(sys.argv[1]), f"-I{sys.argv[2]}"
for options in (
    ["-arch=sm_75", "-std=c++11"],
    ["-arch=sm_90", "-default-device"],
    ["-arch=sm_100a", "-std=c++20"],
):
    outcome = nvrtc.compile(SOURCE, include, *options)
    assert (outcome.result, outcome.log) == (0, ""), outcome.log
    assert ".entry k(" in outcome.ptx and "fma.rn.f16x2" in outcome.ptx

for name in (
    "mma",
    "cooperative_groups",
    "cooperative_groups/scan",
    "cuda_pipeline",
    "cuda_awbarrier",
):
    outcome = nvrtc.compile(f"#include <{name}.h>", include)
    assert outcome.result != 0 and "use Cupola's libnvrtc" in outcome.log, name
