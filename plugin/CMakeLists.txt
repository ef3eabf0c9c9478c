# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# plugin/cupola.so in the CUDA path of each Clang that can have one. It links with nothing: Clang
# and LLVM are in the process that loads it.

# Reading Clang's headers is most of a compile, so each folder is compiled as one file. For quick
# rebuilds, configure with CMAKE_UNITY_BUILD=OFF.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
foreach(source IN LISTS sources)
  cmake_path(GET source PARENT_PATH folder)
  if(folder STREQUAL "")
    set(folder meaning)
  endif()
  set_property(SOURCE ${source} PROPERTY UNITY_GROUP ${folder})
endforeach()

foreach(major IN LISTS CUPOLA_CLANG_MAJORS)
  if(NOT plugin IN_LIST CUPOLA_ABILITIES_${major})
    continue()
  endif()
  set(target cupola-plugin-${major})
  add_library(${target} MODULE ${sources})
  target_include_directories(${target} PRIVATE .)
  target_include_directories(${target} SYSTEM PRIVATE "${CUPOLA_LLVM_${major}}")
  # The plugin's own code takes a tiny share of a compile's time, and -O1 builds it in half as long.
  target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti $<$<CONFIG:Release>:-O1>)
  set_target_properties(
    ${target}
    PROPERTIES OUTPUT_NAME cupola
               PREFIX ""
               LIBRARY_OUTPUT_DIRECTORY "$<1:${CUPOLA_PATH_${major}}/plugin>"
               UNITY_BUILD_MODE GROUP)
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${target} PRIVATE <clang/AST/Attr.h> <clang/Frontend/CompilerInstance.h>
                              <clang/Sema/Sema.h> <llvm/IR/IRBuilder.h> <llvm/Passes/PassBuilder.h>)
  endif()
  add_dependencies(cuda-path-${major} ${target})
  cupola_path_name(name ${major})
  install(TARGETS ${target} DESTINATION "${CUPOLA_INSTALL_HOME}/${name}/plugin")
endforeach()
