# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# The options. Clangs.cmake derives from them what holds for each Clang.

set(clang_names "")
foreach(major RANGE 14 40)
  list(PREPEND clang_names clang++-${major})
endforeach()
find_program(CUPOLA_CLANG NAMES ${clang_names} clang++ REQUIRED
             DOC "The Clang that the CUDA path is for")
set(CUPOLA_EXTRA_CLANGS "" CACHE STRING "More Clangs, each of which gets a CUDA path of its own")
set(CUPOLA_CUDA_LEVEL "" CACHE STRING
    "The CUDA version that picks CUPOLA_CLANG's PTX level; empty for the newest it fully supports")
set(CUPOLA_RUNTIME_ABI 13 CACHE STRING "The libcudart generation: 13 or 12")
option(CUPOLA_PLUGIN "Build the plugin for each Clang whose development files are there" ON)
option(CUPOLA_BUILD_TESTS "Offer the tests and benchmarks" ON)

if(NOT CUPOLA_RUNTIME_ABI MATCHES "^1[23]$")
  message(FATAL_ERROR "CUPOLA_RUNTIME_ABI must be 13 or 12, not '${CUPOLA_RUNTIME_ABI}'")
endif()
set(CUPOLA_API_VERSION 13.0)
if(CUPOLA_RUNTIME_ABI EQUAL 12)
  set(CUPOLA_API_VERSION 12.9)
endif()
if(NOT CUPOLA_CUDA_LEVEL MATCHES "^(1[1-9]\\.[0-9])?$")
  message(FATAL_ERROR
          "CUPOLA_CUDA_LEVEL must be a version from 11.0 on, not '${CUPOLA_CUDA_LEVEL}'")
endif()

# Another Cupola on the PATH has a ptxas and an nvcc too.
function(cupola_is_not_ours result program)
  cmake_path(GET program PARENT_PATH folder)
  if(EXISTS "${folder}/../include/cupola.h")
    set(${result} FALSE PARENT_SCOPE)
  endif()
endfunction()

if(NOT DEFINED CUPOLA_PTXAS)
  find_program(CUPOLA_PTXAS ptxas PATHS /usr/local/cuda/bin VALIDATOR cupola_is_not_ours NO_CACHE)
  if(NOT CUPOLA_PTXAS)
    set(CUPOLA_PTXAS none)
  endif()
endif()
set(CUPOLA_PTXAS "${CUPOLA_PTXAS}" CACHE STRING "The path of NVIDIA's ptxas, or none")
if(NOT CUPOLA_PTXAS STREQUAL "none" AND NOT EXISTS "${CUPOLA_PTXAS}")
  message(FATAL_ERROR "CUPOLA_PTXAS must be the path of ptxas or 'none', not '${CUPOLA_PTXAS}'")
endif()

# The default Clang's CUDA path in the build tree.
set(CUPOLA_PATH "${PROJECT_BINARY_DIR}/cuda")

# Clang looks in the system's folders before it looks in a CUDA path.
find_file(CUPOLA_SHADOWING_HEADER cuda.h PATHS /usr/local/include /usr/include NO_DEFAULT_PATH
          NO_CACHE)
if(CUPOLA_SHADOWING_HEADER)
  message(WARNING "Clang reads ${CUPOLA_SHADOWING_HEADER} ahead of any --cuda-path. On this system "
                  "use `--config ${CUPOLA_PATH}/cupola.cfg`, or add `-isystem "
                  "${CUPOLA_PATH}/include`.")
endif()

# Installed CUDA paths live here, away from where compilers and the loader look for a toolkit.
set(CUPOLA_INSTALL_HOME "${CMAKE_INSTALL_LIBDIR}/cupola")
