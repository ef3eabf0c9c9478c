# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# plugin/cupola.so in the CUDA path of each Clang that can have one. It links with nothing: Clang
# and LLVM are in the process that loads it. opt has no Clang in it, so the build tree also gets
# plugin/passes.so, which is the same objects less all that is for the front end.

# Reading Clang's headers is most of a compile, so each folder is compiled as one file. For quick
# rebuilds, configure with CMAKE_UNITY_BUILD=OFF.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
foreach(folder dialect meaning passes)
  file(GLOB_RECURSE ${folder} CONFIGURE_DEPENDS ${folder}/*.cpp)
endforeach()
list(APPEND dialect plugin.cpp prelude.cpp)
list(APPEND passes opt.cpp pipeline.cpp)
foreach(folder dialect meaning passes)
  set_property(SOURCE ${${folder}} PROPERTY UNITY_GROUP ${folder})
endforeach()

foreach(major IN LISTS CUPOLA_CLANG_MAJORS)
  if(NOT plugin IN_LIST CUPOLA_ABILITIES_${major})
    continue()
  endif()
  set(objects cupola-plugin-objects-${major})
  add_library(${objects} OBJECT ${meaning} ${passes})
  target_include_directories(${objects} PUBLIC .)
  target_include_directories(${objects} SYSTEM PUBLIC "${CUPOLA_LLVM_${major}}")
  # The plugin's own code takes a tiny share of a compile's time, and -O1 builds it in half as long.
  target_compile_options(${objects} PUBLIC -fPIC -fno-exceptions -fno-rtti -ffunction-sections
                                           -fdata-sections $<$<CONFIG:Release>:-O1>)
  # GCC finds a null pointer in a path of Clang's headers that is never taken.
  target_compile_options(${objects} PUBLIC -Wno-nonnull)
  set_property(TARGET ${objects} PROPERTY UNITY_BUILD_MODE GROUP)
  if(NOT CMAKE_UNITY_BUILD)
    target_precompile_headers(${objects} PUBLIC <clang/AST/Attr.h> <clang/Frontend/CompilerInstance.h>
                              <clang/Sema/Sema.h> <llvm/IR/IRBuilder.h> <llvm/Passes/PassBuilder.h>)
  endif()

  add_library(cupola-plugin-${major} MODULE ${dialect})
  add_library(cupola-passes-${major} MODULE)
  set_property(TARGET cupola-plugin-${major} PROPERTY OUTPUT_NAME cupola)
  set_property(TARGET cupola-passes-${major} PROPERTY OUTPUT_NAME passes)
  set_target_properties(
    cupola-plugin-${major} cupola-passes-${major}
    PROPERTIES PREFIX "" UNITY_BUILD_MODE GROUP
               LIBRARY_OUTPUT_DIRECTORY "$<1:${CUPOLA_PATH_${major}}/plugin>")
  target_link_libraries(cupola-plugin-${major} ${objects})
  target_sources(cupola-passes-${major} PRIVATE $<TARGET_OBJECTS:${objects}>)
  target_link_options(cupola-passes-${major} PRIVATE LINKER:--gc-sections -Xlinker
                      "--version-script=${CMAKE_CURRENT_SOURCE_DIR}/opt.map")

  add_dependencies(cuda-path-${major} cupola-plugin-${major} cupola-passes-${major})
  cupola_path_name(name ${major})
  install(TARGETS cupola-plugin-${major} DESTINATION "${CUPOLA_INSTALL_HOME}/${name}/plugin")
endforeach()
