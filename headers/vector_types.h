// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The vector types char1 to double4, and dim3.
#ifndef __VECTOR_TYPES_H__
#define __VECTOR_TYPES_H__

#include "__cupola/base/vector_list.h"
#include "host_defines.h"

// Two and four channels are aligned to their size, up to 16 bytes, so that one load reads them.
// clang-format off
#define __CUPOLA_VECTOR4(_Name, _Tp, __alignment)                                                  \
  typedef struct __align__(__alignment) _Name {                                                    \
    _Tp x, y, z, w;                                                                                \
  } _Name;
#define __CUPOLA_VECTORS(_Tp, _One, _Two, _Three, _Four)                                           \
  typedef struct _One {                                                                            \
    _Tp x;                                                                                         \
  } _One;                                                                                          \
  typedef struct __align__(2 * sizeof(_Tp)) _Two {                                                 \
    _Tp x, y;                                                                                      \
  } _Two;                                                                                          \
  typedef struct _Three {                                                                          \
    _Tp x, y, z;                                                                                   \
  } _Three;                                                                                        \
  __CUPOLA_VECTOR4(_Four, _Tp, sizeof(_Tp) < 4 ? 4 * sizeof(_Tp) : 16)
#define __CUPOLA_ALIGNED_VECTORS(_Tp, _To16, _To32)                                                \
  __CUPOLA_VECTOR4(_To16, _Tp, 16)                                                                 \
  __CUPOLA_VECTOR4(_To32, _Tp, 32)
// clang-format on

__CUPOLA_VECTOR_LIST(__CUPOLA_VECTORS)
__CUPOLA_ALIGNED_VECTOR_LIST(__CUPOLA_ALIGNED_VECTORS)

#undef __CUPOLA_VECTOR4
#undef __CUPOLA_VECTORS
#undef __CUPOLA_ALIGNED_VECTORS

// cuRAND puts these around its uses of double4, which only NVIDIA's headers deprecate.
#define __NV_SILENCE_DEPRECATION_BEGIN
#define __NV_SILENCE_DEPRECATION_END

// The shape of a grid or a block. Dimensions that are left out are 1.
typedef struct dim3 {
  unsigned int x, y, z;
#ifdef __cplusplus
  __host__
  __device__ constexpr dim3(unsigned int __x = 1, unsigned int __y = 1, unsigned int __z = 1)
      : x(__x), y(__y), z(__z) {}
  __host__ __device__ constexpr dim3(uint3 __v) : dim3(__v.x, __v.y, __v.z) {}
#ifdef __CUDA__
  // From threadIdx and its kin. A conversion on their side would make dim3(threadIdx) ambiguous.
  template <class _Tp, class = typename _Tp::__converts_to_dim3>
  __CUPOLA_DEVICE dim3(const _Tp &__v) : dim3(__v.x, __v.y, __v.z) {}
#endif
  __host__ __device__ constexpr operator uint3() const { return {x, y, z}; }
#endif
} dim3;

#endif
