# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Both compilers take CCCL from the toolkit.
set(cutlass "${PROJECT_BINARY_DIR}/references/cutlass/include")
if(EXISTS "${cutlass}")
  cupola_benchmark(
    libraries
    SOURCES main.cu
    BY_BOTH calls.cu
    FLAGS -DNDEBUG "-isystem${cutlass}" "-isystem${CUPOLA_TOOLKIT}/include/cccl"
          "-idirafter${CUPOLA_TOOLKIT}/include"
    NVCC_FLAGS -DNDEBUG "-I${cutlass}" --expt-relaxed-constexpr)
endif()
