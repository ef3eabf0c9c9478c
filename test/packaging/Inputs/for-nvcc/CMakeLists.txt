# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# A project that was written for nvcc alone, and passes its options.
cmake_minimum_required(VERSION 3.25)
project(for-nvcc CUDA)
find_package(CUDAToolkit 12 REQUIRED)
if(NOT CMAKE_CUDA_COMPILER_VERSION VERSION_EQUAL CUDAToolkit_VERSION)
  message(FATAL_ERROR "The compiler's version is not the toolkit's")
endif()
message(STATUS "Default architecture: ${CMAKE_CUDA_ARCHITECTURES}")
add_executable(app main.cu)
target_compile_options(app PRIVATE --extended-lambda -lineinfo -Xcompiler=-Wall)
