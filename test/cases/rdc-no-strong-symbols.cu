// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The headers emit no strong device function or variable, so two such files can be linked.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -fgpu-rdc -O0 -c %s -o %t.o
// RUN: %cuda %ptx -fgpu-rdc -O0 %s > %t.ptx
// RUN: FileCheck --check-prefix=ABSENT %s < %t.ptx
// ABSENT-NOT: {{^\.visible \.(func|global|const)}}
#include <cuda_bf16.h>
#include <cuda_fp16.h>
__global__ void k(float *p, __half *h, __nv_bfloat16 *b, cudaTextureObject_t t) {
  p[threadIdx.x] =
      sinf(__half2float(*h)) + __bfloat162float(*b) + __shfl_sync(~0u, *p, 0) + tex1D<float>(t, *p);
}
