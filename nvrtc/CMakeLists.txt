# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# nvrtc.h, libnvrtc and its server, in the default Clang's CUDA path. The server links with that
# Clang's libraries, so it needs what the plugin needs.
set(major ${CUPOLA_DEFAULT_MAJOR})
set(libraries "${CUPOLA_LLVM_${major}}/../lib*")
file(GLOB clang_library "${libraries}/libclang-cpp.so.${major}*")
file(GLOB llvm_library "${libraries}/libLLVM.so.${major}*")
if(NOT plugin IN_LIST CUPOLA_ABILITIES_${major} OR NOT clang_library OR NOT llvm_library)
  message(STATUS "There will be no libnvrtc: it needs the plugin, libclang-cpp.so and libLLVM.so")
  return()
endif()

list(TRANSFORM CUPOLA_GPUS_${major} REPLACE ":.*" "" OUTPUT_VARIABLE architectures)
if(CUPOLA_RUNTIME_ABI EQUAL 12)
  list(PREPEND architectures 50 52 53 60 61 62 70 72)
endif()
list(JOIN architectures "," architectures)
add_compile_definitions(ARCHITECTURES=${architectures} CUPOLA_RUNTIME_ABI=${CUPOLA_RUNTIME_ABI})

configure_file(nvrtc.h.in "${CUPOLA_PATH}/include/nvrtc.h" @ONLY)
include_directories(. ../tools "${CUPOLA_PATH}/include")

set(exports "${CMAKE_CURRENT_BINARY_DIR}/exports.map")
file(CONFIGURE OUTPUT "${exports}" CONTENT
     "libnvrtc.so.${CUPOLA_RUNTIME_ABI} { global: nvrtc*; __nvrtc*; local: *; };\n")
add_library(nvrtc SHARED library/api.cpp library/client.cpp)
target_compile_definitions(nvrtc PRIVATE SERVER_PROGRAM="libexec/cupola-nvrtc")
target_link_libraries(nvrtc PRIVATE ${CMAKE_DL_LIBS})
target_link_options(nvrtc PRIVATE "LINKER:--version-script=${exports}" "LINKER:-z,nodelete")
set_target_properties(nvrtc PROPERTIES SOVERSION ${CUPOLA_RUNTIME_ABI} LINK_DEPENDS "${exports}"
                                       LIBRARY_OUTPUT_DIRECTORY "$<1:${CUPOLA_PATH}/lib64>")

add_library(cupola-nvrtc-front-end OBJECT server/front_end.cpp)
target_include_directories(cupola-nvrtc-front-end SYSTEM PRIVATE "${CUPOLA_LLVM_${major}}")
target_compile_options(cupola-nvrtc-front-end PRIVATE -fno-exceptions -fno-rtti
                                                      $<$<CONFIG:Release>:-O1>)

# Of this the server takes the cache and the finishing of PTX.
add_library(cupola-nvcc-parts STATIC $<TARGET_OBJECTS:cupola-nvcc>)
set_property(TARGET cupola-nvcc-parts PROPERTY LINKER_LANGUAGE CXX)

cupola_add_command(cupola-nvrtc cupola-nvrtc "${CUPOLA_PATH}/libexec" ${major} server/compile.cpp
                   server/main.cpp server/options.cpp)
target_link_libraries(cupola-nvrtc PRIVATE cupola-nvrtc-front-end cupola-nvcc-parts cupola-translate
                                           ${clang_library} ${llvm_library})
set_property(TARGET cupola-nvrtc PROPERTY INSTALL_RPATH_USE_LINK_PATH ON)
install(TARGETS cupola-nvrtc DESTINATION "${CUPOLA_INSTALL_HOME}/cuda/libexec")
add_dependencies(cuda-path-${major} nvrtc cupola-nvrtc)
