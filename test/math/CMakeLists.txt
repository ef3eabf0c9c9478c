# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# The programs that check the math library, and the GPU test's reference, on the CPU.
add_library(math-table STATIC EXCLUDE_FROM_ALL suite/limits.cpp suite/table.cpp)
add_library(math-truth STATIC EXCLUDE_FROM_ALL cpu/libm_truth.cpp cpu/mpfr_truth.cpp)
target_link_libraries(math-truth PUBLIC math-table mpfr)

add_executable(math-accuracy EXCLUDE_FROM_ALL cpu/accuracy.cpp cpu/algorithms.cpp)
target_compile_options(math-accuracy PRIVATE -Wno-unknown-pragmas)
add_executable(math-reference EXCLUDE_FROM_ALL cpu/reference.cpp)
add_executable(math-rounded EXCLUDE_FROM_ALL rounded/sweep.cpp)
# The full sweep needs the processor's FMA, and its own arithmetic as written.
target_compile_options(math-rounded PRIVATE -O2 -march=native -ffp-contract=off -fno-math-errno)
foreach(program math-accuracy math-reference math-rounded)
  target_link_libraries(${program} PRIVATE math-truth)
  set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  add_dependencies(test-programs ${program})
endforeach()
