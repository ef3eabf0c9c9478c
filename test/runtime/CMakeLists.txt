# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Two stand-ins for the driver, and the runtime with its tests under each sanitizer. The thread
# build is of the generation that the main build is not, so that both are always tested.
set(folder "${PROJECT_BINARY_DIR}/test/runtime/lib")

add_library(fake-driver SHARED EXCLUDE_FROM_ALL Inputs/fake_driver.cpp)
set_target_properties(fake-driver PROPERTIES OUTPUT_NAME cuda SOVERSION 1)
add_library(runtime-plugin MODULE EXCLUDE_FROM_ALL Inputs/plugin.cpp)
foreach(target fake-driver runtime-plugin)
  target_include_directories(${target} PRIVATE "${CUPOLA_PATH}/include")
  set_target_properties(${target} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${folder}")
endforeach()
add_library(recording-driver SHARED EXCLUDE_FROM_ALL Inputs/calls/recorder.cpp)
set_target_properties(recording-driver PROPERTIES OUTPUT_NAME cuda SOVERSION 1
                                                  LIBRARY_OUTPUT_DIRECTORY "${folder}/recording")
target_include_directories(recording-driver PRIVATE "${CUPOLA_PATH}/include" "${CUPOLA_API_DIR}"
                                                    "${PROJECT_SOURCE_DIR}/runtime/opengl")
target_compile_options(recording-driver PRIVATE -O0)
# Each stand-in serves both generations.
target_compile_definitions(fake-driver PRIVATE CUPOLA_RUNTIME_ABI=13)
target_compile_definitions(recording-driver PRIVATE CUPOLA_RUNTIME_ABI=13)

math(EXPR other_abi "12 + 13 - ${CUPOLA_RUNTIME_ABI}")
set(sanitizers address thread)
set(abis ${CUPOLA_RUNTIME_ABI} ${other_abi})
foreach(sanitizer abi IN ZIP_LISTS sanitizers abis)
  cupola_add_runtime(cudart-${sanitizer} SHARED ${abi} "${folder}/${sanitizer}" EXCLUDE_FROM_ALL)
  target_compile_options(cudart-${sanitizer} PUBLIC -fsanitize=${sanitizer} -O0 -g1)
  target_link_options(cudart-${sanitizer} PUBLIC -fsanitize=${sanitizer})

  add_executable(runtime-logic-${sanitizer} EXCLUDE_FROM_ALL Inputs/logic.cpp)
  target_link_libraries(runtime-logic-${sanitizer} PRIVATE fake-driver)
  add_executable(runtime-calls-${abi} EXCLUDE_FROM_ALL Inputs/calls/main.cpp)
  target_link_libraries(runtime-calls-${abi} PRIVATE recording-driver)
  foreach(program runtime-logic-${sanitizer} runtime-calls-${abi})
    target_compile_definitions(${program} PRIVATE CUDA_ENABLE_DEPRECATED)
    target_link_libraries(${program} PRIVATE cudart-${sanitizer} ${CMAKE_DL_LIBS} -pthread)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
    add_dependencies(test-programs ${program} runtime-plugin)
  endforeach()
endforeach()
