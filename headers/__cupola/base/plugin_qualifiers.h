// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The qualifiers that Clang lacks. They leave marks for the plugin; without it they stop the build,
// since to drop them would change what a program does.
#ifndef __CUPOLA_BASE_PLUGIN_QUALIFIERS_H
#define __CUPOLA_BASE_PLUGIN_QUALIFIERS_H

#define __CUPOLA_PRAGMA(__text) _Pragma(#__text)
#define __CUPOLA_UNSUPPORTED(__message) __CUPOLA_PRAGMA(GCC error __message)
#define __CUPOLA_GET_PLUGIN "Cupola's plugin: build with --config cupola.cfg or Cupola's nvcc, or "

#ifdef __CUDA_ARCH__
#define __CUPOLA_FOR_PTX(...) __attribute__((__annotate__(__VA_ARGS__)))
#else
#define __CUPOLA_FOR_PTX(...)
#endif

#ifdef __CUPOLA_PLUGIN
#define __managed__ __device__ __attribute__((__section__("cupola.managed")))
#define __maxnreg__(...) __CUPOLA_FOR_PTX("cupola.maxnreg", (__VA_ARGS__))
#define __local_maxnreg__(...) __CUPOLA_FOR_PTX("cupola.local_maxnreg", (__VA_ARGS__))
#else
#define __managed__                                                                                \
  __device__ __attribute__((                                                                       \
      __unavailable__("__managed__ needs " __CUPOLA_GET_PLUGIN "use cudaMallocManaged")))
#define __maxnreg__(...)                                                                           \
  __CUPOLA_UNSUPPORTED("__maxnreg__ needs " __CUPOLA_GET_PLUGIN "use __launch_bounds__")
#define __local_maxnreg__(...)                                                                     \
  __CUPOLA_UNSUPPORTED("__local_maxnreg__ needs " __CUPOLA_GET_PLUGIN "use __launch_bounds__")
#endif

#if defined(__CUDA_ARCH__) && __CUDA_ARCH__ < 900
#define __cluster_dims__(...)                                                                      \
  __CUPOLA_UNSUPPORTED("__cluster_dims__ needs sm_90 or newer: pass --offload-arch=sm_90, or "     \
                       "test __CUDA_ARCH__")
#define __block_size__(...)                                                                        \
  __CUPOLA_UNSUPPORTED("__block_size__ needs sm_90 or newer: give the block size at the launch")
#elif defined(__CUPOLA_PLUGIN) && __clang_major__ >= 22
#define __cluster_dims__(...) __CUPOLA_FOR_PTX("cupola.cluster_dims" __VA_OPT__(, ) __VA_ARGS__)
// It takes the size of a block in parentheses, and perhaps that of a cluster.
#define __CUPOLA_DIMENSIONS(...) __VA_ARGS__
#define __block_size__(__block, ...)                                                               \
  __CUPOLA_FOR_PTX("cupola.block_size", __CUPOLA_DIMENSIONS __block)                               \
  __VA_OPT__(__cluster_dims__ __VA_ARGS__)
#else
#define __cluster_dims__(...)                                                                      \
  __CUPOLA_UNSUPPORTED("__cluster_dims__ needs Clang 22 and " __CUPOLA_GET_PLUGIN                  \
                       "pass cudaLaunchAttributeClusterDimension to cudaLaunchKernelEx")
#define __block_size__(...)                                                                        \
  __CUPOLA_UNSUPPORTED("__block_size__ needs Clang 22 and " __CUPOLA_GET_PLUGIN                    \
                       "give the block size at the launch")
#endif

#endif
