# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# Built by one target, so that the programs do not race to build it.
cupola_device_object(compare half-compare compare.cu FLAGS --cuda-host-only -O2)
add_custom_target(half-compare DEPENDS ${compare})
add_dependencies(half-compare cuda-path-${CUPOLA_DEFAULT_MAJOR})

function(add_operations_test name)
  cupola_device_test(${name} OBJECTS ${compare} ${ARGN})
  if(TARGET device-${name})
    add_dependencies(device-${name} half-compare)
  endif()
endfunction()

# Flushing to zero and fast math must change no result but those of the float library.
set(flush -fgpu-flush-denormals-to-zero -DABILITY=DEVICE)
cupola_device_object(builds half-host operations.cu FLAGS --cuda-host-only -O1 -DON_HOST
                     [[-DBUILD="host"]])
cupola_device_object(builds half-native operations.cu FLAGS [[-DBUILD="native"]])
cupola_device_object(builds half-fast-math operations.cu PREINCLUDE FLAGS -ffast-math ${flush}
                     [[-DBUILD="fast-math"]])
if(CUPOLA_TOOLKIT)
  cupola_device_object(builds half-nvidia operations.cu BY_NVCC FLAGS -DNDEBUG [[-DBUILD="nvidia"]])
endif()
add_operations_test(half-operations ${builds})

# The code for an older architecture, which takes other branches in the headers, runs on this GPU as
# PTX. The driver needs seconds to compile each.
set(only --no-offload-arch=all --offload-arch)
set(older SOURCES operations.cu NO_PTXAS FLAGS [[-DBUILD="older"]])
add_operations_test(half-operations-sm_80 ${older} ${only}=sm_80 ${flush} CLANG 19)
add_operations_test(half-operations-sm_60 ${older} ${only}=sm_60 ${flush} -ffast-math CLANG 16)
add_operations_test(half-operations-sm_50 ${older} ${only}=sm_50 -std=c++11 CLANG 14)

cupola_device_test(half-memory SOURCES memory.cu)
cupola_device_test(half-memory-sm_50-O0 SOURCES memory.cu CLANG 14 NO_PTXAS FLAGS ${only}=sm_50 -O0)
cupola_device_test(half-division SOURCES division.cu)

# Not a test: it makes the constants that the tests check.
cupola_device_program(tune-half "${PROJECT_BINARY_DIR}/device/tune-half"
                      SOURCES "${PROJECT_SOURCE_DIR}/scripts/half/tune.cu")
