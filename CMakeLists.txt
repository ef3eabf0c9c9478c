# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
cmake_minimum_required(VERSION 3.25)
project(Cupola VERSION 0.2.0 LANGUAGES CXX DESCRIPTION "A free CUDA SDK for Clang")

if(NOT PROJECT_IS_TOP_LEVEL)
  include(cmake/Subproject.cmake)
  return()
endif()

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra)

include(GNUInstallDirs)
include(cmake/Options.cmake)
include(cmake/Clangs.cmake)
include(cmake/CudaPath.cmake)

foreach(major IN LISTS CUPOLA_CLANG_MAJORS)
  cupola_add_cuda_path(${major})
endforeach()
add_subdirectory(api)
add_subdirectory(tools)
add_subdirectory(plugin)
add_subdirectory(math)
add_subdirectory(runtime)

include(cmake/Install.cmake)

if(CUPOLA_BUILD_TESTS)
  enable_testing()
  include(cmake/DevicePrograms.cmake)
  add_subdirectory(test)
  add_subdirectory(bench)
endif()
