# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Cupola inside another project, by FetchContent or add_subdirectory. That project's
# enable_language(CUDA) needs a working CUDA path while it is still being configured, so Cupola is
# built and installed here and now, and then found as any installation would be.

set(build "${CMAKE_CURRENT_BINARY_DIR}/bootstrap")
set(prefix "${CMAKE_CURRENT_BINARY_DIR}/prefix")
set(options -DCUPOLA_BUILD_TESTS=OFF -DCMAKE_INSTALL_LIBDIR=lib)
if(CMAKE_CUDA_COMPILER AND NOT CUPOLA_CLANG)
  set(CUPOLA_CLANG "${CMAKE_CUDA_COMPILER}")
endif()
foreach(option CUPOLA_CLANG CUPOLA_CUDA_LEVEL CUPOLA_PLUGIN CUPOLA_PTXAS CUPOLA_RUNTIME_ABI
               CMAKE_MAKE_PROGRAM)
  if(DEFINED ${option})
    list(APPEND options "-D${option}=${${option}}")
  endif()
endforeach()

function(cupola_run_cmake)
  execute_process(COMMAND "${CMAKE_COMMAND}" ${ARGN} OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
endfunction()

message(STATUS "Building Cupola")
cmake_host_system_information(RESULT cores QUERY NUMBER_OF_LOGICAL_CORES)
cupola_run_cmake(-S "${CMAKE_CURRENT_SOURCE_DIR}" -B "${build}" -G "${CMAKE_GENERATOR}" ${options})
cupola_run_cmake(--build "${build}" --config Release --parallel ${cores})
cupola_run_cmake(--install "${build}" --config Release --prefix "${prefix}")
include("${prefix}/lib/cmake/Cupola/CupolaConfig.cmake")
