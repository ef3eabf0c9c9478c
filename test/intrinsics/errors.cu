// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What an architecture or a Clang lacks is an error at the user's line, which says what is needed.
// FOR-EACH-CLANG
//
// DEFINE: %{verify} = %cuda --cuda-device-only -fsyntax-only -Xclang -verify-ignore-unexpected=note %s
// RUN: %{verify} --offload-arch=sm_50 -DOLDEST -Xclang -verify=oldest
// RUN: %{verify} --offload-arch=%top_sm -DNEWEST -Xclang -verify=newest,clang%clang_major
// RUN: not %cuda %ptx_for=sm_80 -DMASKLESS %s 2>&1 | FileCheck --check-prefix=MASKLESS %s
// RUN: not %cuda %ptx_for=sm_80 -O0 -DDEPENDENT %s 2>&1 | FileCheck --check-prefix=DEPENDENT %s
// RUN: not %cuda %ptx -DNESTED %s 2>&1 | FileCheck --check-prefix=NESTED %s
// RUN: %cuda --offload-arch=sm_50 --offload-arch=sm_80 -O0 -c %s -o %t.o

struct alignas(16) Pair {
  long long first, second;
};

#ifdef OLDEST
__global__ void too_old(int *i, double *d, float2 *v, unsigned short *h, Pair *pair) {
  // clang-format off
  atomicAdd(d, 1.0);                // oldest-error {{needs sm_60}}
  atomicMin_block(i, 1);            // oldest-error {{needs sm_60}}
  __nv_atomic_add(i, 1, 0);         // oldest-error {{needs sm_60}}
  __dp4a(1, 2, 3);                  // oldest-error {{needs sm_61}}
  atomicCAS(h, h[1], h[2]);         // oldest-error {{needs sm_70}}
  __match_any_sync(~0U, 1);         // oldest-error {{needs sm_70}}
  __nanosleep(1);                   // oldest-error {{needs sm_70}}
  __reduce_add_sync(~0U, 1);        // oldest-error {{needs sm_80}}
  atomicAdd(v, v[1]);               // oldest-error {{needs sm_90}}
  atomicExch(pair, pair[1]);        // oldest-error {{needs sm_90}}
  __clusterDim();                   // oldest-error {{needs sm_90}}
  __fadd2_rn(v[0], v[1]);           // oldest-error {{needs sm_100}}
  // clang-format on
}
#elif defined(NEWEST)
// clang-format off
__managed__ int counter;
__global__ void __cluster_dims__(2, 1, 1) clustered() {} // newest-error {{__cluster_dims__ needs}}
__global__ void __maxnreg__(32) thrifty() {}             // newest-error {{__launch_bounds__}}
__global__ void copied(const __grid_constant__ Pair) {}  // clang19-warning {{CUtensorMap}}

__global__ void misused(int *i, float *f, char *c, Pair *pair) {
  ++counter;                                       // newest-error {{use cudaMallocManaged}}
  __nv_atomic_load_n(i, __NV_ATOMIC_RELEASE);      // newest-error {{cannot release}}
  __nv_atomic_store_n(i, 1, __NV_ATOMIC_ACQUIRE);  // newest-error {{cannot acquire}}
  __nv_atomic_add(i, 1, 6);                        // newest-error {{memory order}}
  __nv_atomic_add(i, 1, 0, 5);                     // newest-error {{__NV_THREAD_SCOPE_}}
  __nv_atomic_min(f, 1, 0);                        // newest-error@* {{only integers}}
  __nv_atomic_add(c, 1, 0);                        // newest-error@* {{of this size}}
  __isGridConstant(i);                             // clang14-error {{needs PTX 7.7}} clang16-error {{needs PTX 7.7}}
#if __CUDA_ARCH__ >= 900
  atomicExch_system(pair, pair[1]);                // clang19-error {{needs PTX 8.4}}
#endif
  // clang-format on
}
#elif defined(MASKLESS)
// MASKLESS: errors.cu:[[@LINE+1]]:{{.*}} error: {{.*}}need __ballot_sync instead
__global__ void vote(int *p) { *p = __ballot(*p); }
#elif defined(DEPENDENT)
// DEPENDENT: errors.cu:[[@LINE+1]]:{{.*}} error: {{.*}}needs sm_90
__global__ void wait() { cudaGridDependencySynchronize(); }
#elif defined(NESTED)
__global__ void child() {}
// NESTED: errors.cu:[[@LINE+1]]:{{.*}} error: {{.*(-fgpu-rdc|reference to __global__ function)}}
__global__ void parent() { child<<<1, 1>>>(); }
#else
// No error: a program's own stand-ins, and calls that nvcc accepts because they are never made.
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 600
__device__ double atomicAdd(double *p, double value) { return *p += value; }
#endif
#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ >= 700
__device__ int __shfl(int value, int lane) { return __shfl_sync(~0U, value, lane); }
#endif
template <class T> __device__ T __ldg(const T *p) { return *p; }
inline __device__ int never_called() { return __any(1); }

template <bool dependent> __global__ void fine(double *d, const Pair *pair) {
  if (dependent)
    cudaGridDependencySynchronize();
  atomicAdd(d, __ldg(d + 1) + double(__ldg(pair).first) + __shfl(1, 0));
}
template __global__ void fine<false>(double *, const Pair *);
#endif
