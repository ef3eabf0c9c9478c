// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// rsqrt, sinpi and cospi work on host and device next to <math.h>, also on a glibc that declares them itself.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -D_GNU_SOURCE -c %s -o %t.o
#include <math.h>
__host__ __device__ double d(double v) { return rsqrt(v) + sinpi(v) + cospi(v); }
__host__ __device__ float f(float v) { return rsqrtf(v) + sinpif(v) + cospif(v); }
__global__ void k(double *p) { *p = d(*p) + f((float)*p); }
