// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The names and headers that two or more of 18 public projects use compile, assemble and link with
// Cupola alone. Most of the names are in Inputs/names.txt.
//
// REQUIRES: clang-from-19
// RUN: %python %S/Inputs/uses.py %S/Inputs/names.txt > %t.h
// RUN: %cuda --offload-arch=sm_90 -O1 -include %t.h -c %s -o %t.o
// RUN: %cuda %ptx_for=sm_60 -include %t.h %s | FileCheck %s
// RUN: %clang -xc -w -I%cuda_path/include -include %t.h -c %S/Inputs/names.c -o %t.c.o
// RUN: %clang %t.o %t.c.o -L%cuda_path/lib64 -L%cuda_path/lib64/stubs -lcudart -lcuda -o %t
// LINT-FLAGS: -DUSES(place)=
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#include <cuComplex.h>
#include <cuda.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <cuda_fp8.h>
#include <cuda_gl_interop.h>
#include <cuda_profiler_api.h>
#include <cuda_runtime.h>
#include <cuda_runtime_api.h>
#include <mma.h>
#include <vector_types.h>

#include <cassert>
#include <cstdio>

#ifndef __cuda_cuda_h__
#error "projects test this guard to learn that the driver API is there"
#endif
#if defined(__NVCC__) || defined(__CUDACC_RTC__)
#error "these say that the compiler is NVIDIA's"
#endif

// Makes the compiler compute the value.
template <class T> __host__ __device__ __forceinline__ void keep(const T &value) {
#ifdef __CUDA_ARCH__
  asm volatile("" : : "l"(&value) : "memory");
#else
  asm volatile("" : : "r"(&value) : "memory");
#endif
}

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 700
// CHECK: vote.{{.*}}ballot
// CHECK-DAG: shfl.{{.*}}idx
// CHECK-DAG: shfl.{{.*}}bfly
__global__ void without_masks(int i) { USES(before_sm_70); }
#else
namespace cg = cooperative_groups;
namespace wmma = nvcuda::wmma;

__global__ void functions(float &f, double &d, int &i, unsigned &u, half &h, half2 &h2) {
  USES(device);
}

struct __align__(16) Aligned {};
struct __builtin_align__(32) MoreAligned {};
static_assert(alignof(Aligned) == 16 && alignof(MoreAligned) == 32);
__constant__ int constant;

__global__ void __launch_bounds__(64) kernel(const __grid_constant__ int i) {
  __shared__ int shared;
  const cg::thread_block block = cg::this_thread_block();
  const cg::thread_block_tile<32> tile = cg::tiled_partition<32>(block);
  const cg::grid_group grid = cg::this_grid();
  shared = cg::reduce(tile, i, cg::plus<int>()) + cg::reduce(tile, constant, cg::greater<int>());
  grid.sync();
  keep(shared + block.thread_rank() + tile.meta_group_rank() + tile.meta_group_size());
}

__global__ void multiply(float *p) {
  wmma::fragment<wmma::matrix_a, 16, 16, 8, wmma::precision::tf32, wmma::row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 8, wmma::precision::tf32, wmma::col_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 8, float> c;
  const wmma::layout_t layout = wmma::mem_row_major;
  wmma::load_matrix_sync(a, p, 8);
  wmma::load_matrix_sync(b, p, 8);
  wmma::fill_fragment(c, 0);
  wmma::mma_sync(c, a, b, c);
  wmma::store_matrix_sync(p, c, 16, layout);
}

int main(int i, char **) { USES(host); }
#endif
