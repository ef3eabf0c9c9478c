# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# libcudart, shared and static. It uses nothing from the C++ library at run time, so that C programs
# can link it.

# Makes `target`, a library of `type` for the runtime generation `abi`, in `folder`.
function(cupola_add_runtime target type abi folder)
  set(here "${CMAKE_CURRENT_FUNCTION_LIST_DIR}")
  file(GLOB sources CONFIGURE_DEPENDS "${here}/*.cpp")
  add_library(${target} ${type} ${ARGN} ${sources})
  target_include_directories(${target} PUBLIC "${CUPOLA_PATH}/include" "${CUPOLA_API_DIR}" "${here}/opengl")
  target_compile_definitions(${target} PUBLIC CUPOLA_RUNTIME_ABI=${abi})
  # The driver writes its types through pointers to the runtime's twins of them.
  target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti -fno-strict-aliasing
                                           -U_GLIBCXX_ASSERTIONS -ffunction-sections)
  target_link_libraries(${target} PRIVATE ${CMAKE_DL_LIBS} -pthread)
  set_target_properties(
    ${target}
    PROPERTIES CXX_VISIBILITY_PRESET hidden
               POSITION_INDEPENDENT_CODE ON
               UNITY_BUILD ON
               UNITY_BUILD_BATCH_SIZE 0
               ARCHIVE_OUTPUT_DIRECTORY "${folder}"
               LIBRARY_OUTPUT_DIRECTORY "${folder}")
  if(type STREQUAL SHARED)
    target_link_options(${target} PRIVATE "LINKER:--version-script=${CUPOLA_API_DIR}/exports-${abi}.map"
                        "LINKER:--no-undefined-version,-Bsymbolic,--as-needed,-z,nodelete")
    set_target_properties(${target} PROPERTIES LINK_DEPENDS "${CUPOLA_API_DIR}/exports-${abi}.map")
    set_target_properties(${target} PROPERTIES OUTPUT_NAME cudart SOVERSION ${abi} DEFINE_SYMBOL CUPOLA_SHARED_RUNTIME)
  endif()
endfunction()

cupola_add_runtime(cudart SHARED ${CUPOLA_RUNTIME_ABI} "${CUPOLA_PATH}/lib64")
cupola_add_runtime(cudart_static STATIC ${CUPOLA_RUNTIME_ABI} "${CUPOLA_PATH}/lib64")

# Build systems link this whether or not a kernel launches kernels, which Clang cannot compile.
file(CONFIGURE OUTPUT "${CUPOLA_PATH}/lib64/libcudadevrt.a" CONTENT "!<arch>\n")

# FindCUDAToolkit of CMake 3.25.0 and 3.25.1, as in Debian 12, stops unless it finds this library.
# By this name and in this folder, it does not hide a real one.
file(CONFIGURE OUTPUT "${CUPOLA_PATH}/lib64/stubs/libnvToolsExt64.a" CONTENT "!<arch>\n")

add_subdirectory(stub)

foreach(major IN LISTS CUPOLA_CLANG_MAJORS)
  add_dependencies(cuda-path-${major} cudart cudart_static cuda_stub)
endforeach()
