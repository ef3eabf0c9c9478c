// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The macros that tell a program of its compiler and target, by every route. FOR-EACH-CLANG
//
// DEFINE: %{device} = -fsyntax-only --cuda-device-only %strict %s --offload-arch
// RUN: %cuda -fsyntax-only %strict --offload-arch=sm_75 %s
// RUN: %freestanding %{device}=sm_75
// RUN: %freestanding %{device}=sm_75 -DCUPOLA_RUNTIME_ABI=12
// RUN: %freestanding %{device}=sm_75 -DCUPOLA_NO_VERSION_MACROS
// RUN: %freestanding %{device}=sm_75 -DOWN -D__CUDACC_VER_MAJOR__=11 -D__CUDACC_VER_MINOR__=8
// RUN: %if clang-from-19 %{ %freestanding %{device}=sm_90a -DSPECIFIC=900 -DFAMILY=900 %}
// RUN: %if clang-from-22 %{ %freestanding %{device}=sm_120a -DSPECIFIC=1200 -DFAMILY=1200 %}
// RUN: %if clang-from-22 %{ %freestanding %{device}=sm_100a -D__CUPOLA_FAMILY=1000 -DFAMILY=1000 %}

#ifdef __NVCC__
#error "libraries would use what only nvcc's front end has"
#endif

#if defined(CUPOLA_NO_VERSION_MACROS)
#if defined(__CUDACC_VER_MAJOR__) || defined(__CUDACC_VER_MINOR__) || defined(__CUDACC_VER_BUILD__)
#error "the program opted out"
#endif
#elif defined(OWN)
static_assert(__CUDACC_VER_MAJOR__ == 11 && __CUDACC_VER_MINOR__ == 8, "");
#else
static_assert(__CUDACC_VER_MAJOR__ * 1000 + __CUDACC_VER_MINOR__ * 10 == CUDART_VERSION, "");
static_assert(__CUDACC_VER_BUILD__ > 0, "");
#endif

#if defined(SPECIFIC) != defined(__CUDA_ARCH_SPECIFIC__) || SPECIFIC != __CUDA_ARCH_SPECIFIC__
#error "wrong about a target such as sm_90a"
#endif
#if defined(FAMILY) != defined(__CUDA_ARCH_FAMILY_SPECIFIC__) ||                                   \
    FAMILY != __CUDA_ARCH_FAMILY_SPECIFIC__
#error "wrong about the family"
#endif
#if __CUDA_ARCH_HAS_FEATURE__(SM90_ALL) != (SPECIFIC == 900) || __CUDA_ARCH_HAS_FEATURE__(SM100_ALL)
#error "wrong about a feature"
#endif
