# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# An ordinary CUDA project, which knows nothing of Cupola:
#   cmake -S . -B out --toolchain "$(cupola-config --cuda-path)/cupola.cmake"
cmake_minimum_required(VERSION 3.25)
project(relief CUDA)
find_package(CUDAToolkit REQUIRED)

add_executable(relief relief.cu)
target_link_libraries(relief PRIVATE CUDA::cudart_static)
