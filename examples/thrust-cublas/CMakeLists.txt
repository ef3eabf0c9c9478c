# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# A project that knows nothing of Cupola.
#
#   eval "$(cupola-toolkit ~/cuda --with /usr/local/cuda)"
#   cmake -B build && cmake --build build && build/eigenvalue
cmake_minimum_required(VERSION 3.25)
project(eigenvalue CXX CUDA)
find_package(CUDAToolkit REQUIRED)

add_executable(eigenvalue eigenvalue.cu)
target_compile_features(eigenvalue PRIVATE cuda_std_17)
target_compile_options(eigenvalue PRIVATE $<$<CUDA_COMPILER_ID:NVIDIA>:--extended-lambda>)
target_link_libraries(eigenvalue PRIVATE CUDA::cublas)
