# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# libdevice.10.bc, compiled by each Clang for its own CUDA path, in a format that other LLVMs read too.
#
# No pass runs on it. That keeps the __nvvm_reflect calls for the user's compile to decide, and
# gives the optimiser there the same input as the headers do. Nothing in it is convergent, which
# would keep a caller's loop from being unrolled.
foreach(major IN LISTS CUPOLA_CLANG_MAJORS)
  set(clang "${CUPOLA_CLANG_${major}}")
  set(flags --target=nvptx64-nvidia-cuda -march=sm_50 -nogpulib --cuda-path=/nonexistent)
  if(major GREATER_EQUAL 19)
    list(APPEND flags -fno-convergent-functions)
  endif()
  set(text "${CMAKE_CURRENT_BINARY_DIR}/libdevice-${major}.ll")
  set(bitcode "${CUPOLA_PATH_${major}}/nvvm/libdevice/libdevice.10.bc")

  add_custom_command(
    OUTPUT "${bitcode}"
    COMMAND "${clang}" ${flags} -std=c++17 -O2 -Xclang -disable-llvm-passes -fno-exceptions
            -fno-math-errno -fomit-frame-pointer -Wall -Wextra -S -emit-llvm
            -MD -MT "${bitcode}" -MF "${text}.d"
            "${CMAKE_CURRENT_SOURCE_DIR}/libdevice.cpp" -o "${text}"
    COMMAND cupola-bitcode "${text}" "${bitcode}"
    DEPENDS libdevice.cpp cupola-bitcode
    DEPFILE "${text}.d"
    COMMENT "Building libdevice for Clang ${major}"
    VERBATIM)
  add_custom_target(libdevice-${major} DEPENDS "${bitcode}")
  add_dependencies(cuda-path-${major} libdevice-${major})
endforeach()
