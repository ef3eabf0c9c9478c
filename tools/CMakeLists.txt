# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# The programs in bin/ of each CUDA path, and those for the PATH. Their code is compiled once; only
# the settings differ between paths.
include_directories(.)

# Most of a compile is the C++ library's headers, so each target is compiled as one file. libnvrtc's
# server links with the rest of nvcc, and has a main of its own.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
endif()
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
set_property(SOURCE nvcc/main.cpp PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

set(tools bin2c fatbinary nvcc nvlink ptxas)
file(GLOB sources CONFIGURE_DEPENDS common/*.cpp)
add_library(cupola-tools STATIC ${sources})
find_path(CUPOLA_ZSTD_INCLUDE zstd.h REQUIRED)
find_library(CUPOLA_ZSTD_LIBRARY zstd REQUIRED)
target_include_directories(cupola-tools SYSTEM PRIVATE "${CUPOLA_ZSTD_INCLUDE}")
target_link_libraries(cupola-tools PRIVATE "${CUPOLA_ZSTD_LIBRARY}")
foreach(tool IN LISTS tools)
  file(GLOB sources CONFIGURE_DEPENDS ${tool}/*.cpp ${tool}/cache/*.cpp)
  add_library(cupola-${tool} OBJECT ${sources})
endforeach()

# The translation of nvcc's options keeps no state, and can go into a shared object.
file(GLOB sources CONFIGURE_DEPENDS nvcc/translate/*.cpp)
add_library(cupola-translate STATIC ${sources})
target_link_libraries(cupola-translate PUBLIC cupola-tools)
set_target_properties(cupola-tools cupola-translate PROPERTIES POSITION_INDEPENDENT_CODE ON)

# The assembler of libdevice, which only the build runs.
file(GLOB sources CONFIGURE_DEPENDS bitcode/*.cpp)
add_executable(cupola-bitcode ${sources})

# Sources that nvcc compiles for its user, in bin/crt.
file(GLOB_RECURSE openmp_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/nvcc"
     nvcc/openmp/*)

# The description of each Clang, as the rows of settings::clangs.
function(cupola_cxx_list result)
  list(TRANSFORM ARGN REPLACE ".+" [["\0"]])
  list(JOIN ARGN ", " words)
  set(${result} "{${words}}" PARENT_SCOPE)
endfunction()
set(clang_rows "")
foreach(major IN LISTS CUPOLA_CLANG_MAJORS)
  string(APPEND clang_rows "    {${major}, R\"path(${CUPOLA_CLANG_${major}})path\"")
  foreach(list ABILITIES FLAGS HOST_FLAGS ROUTE_FLAGS)
    cupola_cxx_list(words ${CUPOLA_${list}_${major}})
    string(APPEND clang_rows ",\n     ${words}")
  endforeach()
  list(TRANSFORM CUPOLA_GPUS_${major} REPLACE "(.+):(.+)" [[{\1, \2}]] OUTPUT_VARIABLE gpus)
  list(JOIN gpus ", " gpus)
  string(APPEND clang_rows ",\n     {${gpus}}},\n")
endforeach()

# The expression keeps a multi-config generator from adding a folder.
function(cupola_add_command target name folder major)
  add_executable(${target} ${ARGN})
  target_link_libraries(${target} PRIVATE cupola-settings-${major} cupola-tools ${CMAKE_DL_LIBS})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY
                                                                 "$<1:${folder}>")
endfunction()

foreach(major IN LISTS CUPOLA_CLANG_MAJORS)
  list(FIND CUPOLA_CLANG_MAJORS ${major} own_row)
  configure_file(common/settings.cpp.in settings-${major}.cpp @ONLY)
  add_library(cupola-settings-${major} OBJECT "${CMAKE_CURRENT_BINARY_DIR}/settings-${major}.cpp")

  set(bin "${CUPOLA_PATH_${major}}/bin")
  cupola_path_name(name ${major})
  foreach(tool IN LISTS tools)
    set(target cupola-${tool}-${major})
    cupola_add_command(${target} ${tool} "${bin}" ${major} $<TARGET_OBJECTS:cupola-${tool}>)
    add_dependencies(cuda-path-${major} ${target})
    install(TARGETS ${target} DESTINATION "${CUPOLA_INSTALL_HOME}/${name}/bin")
  endforeach()
  target_link_libraries(cupola-nvcc-${major} PRIVATE cupola-translate)
  configure_file(nvlink/link.stub "${bin}/crt/link.stub" COPYONLY)
  foreach(file IN LISTS openmp_files)
    configure_file(nvcc/${file} "${bin}/crt/${file}" COPYONLY)
  endforeach()
  install(DIRECTORY "${bin}/crt" DESTINATION "${CUPOLA_INSTALL_HOME}/${name}/bin")
endforeach()

# Each of these is built twice: for the build tree, and to install.
file(RELATIVE_PATH home "${CMAKE_INSTALL_FULL_BINDIR}" "${CMAKE_INSTALL_FULL_LIBDIR}/cupola")
add_library(cupola-toolkit-parts OBJECT toolkit/layout.cpp toolkit/search.cpp)
set(toolkit_parts $<TARGET_OBJECTS:cupola-toolkit-parts>)
foreach(tool config toolkit)
  set(name cupola-${tool})
  set(parts ${CUPOLA_DEFAULT_MAJOR} ${tool}/main.cpp ${${tool}_parts})
  cupola_add_command(${name} ${name} "${PROJECT_BINARY_DIR}/bin" ${parts})
  target_compile_definitions(${name} PRIVATE CUDA_PATHS="..")
  cupola_add_command(${name}-installed ${name} "${CMAKE_CURRENT_BINARY_DIR}" ${parts})
  target_compile_definitions(${name}-installed PRIVATE CUDA_PATHS="${home}")
  install(TARGETS ${name}-installed)
endforeach()
