// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// For the headers that are written in Clang's builtins.
#if defined(__CUDACC_RTC__) && !defined(__CUDA__)
#error "NVIDIA's NVRTC cannot compile Cupola's groups, barriers, pipelines or WMMA: use Cupola's \
libnvrtc, or name NVIDIA's include folder ahead of Cupola's"
#endif
