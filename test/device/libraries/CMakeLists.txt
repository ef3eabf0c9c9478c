# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Programs that use other people's libraries. They are slow to compile, so test/libraries looks at
# these builds and makes none of its own.

# A device test that is left out unless every file after NEEDS exists.
function(cupola_library_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "NEEDS")
  # A glob, so that the build notices a library that arrives later.
  file(GLOB found CONFIGURE_DEPENDS ${arg_NEEDS})
  list(LENGTH found present)
  list(LENGTH arg_NEEDS wanted)
  if(present LESS wanted)
    set_property(GLOBAL APPEND PROPERTY CUPOLA_DEVICE_TESTS libraries-${name})
    return()
  endif()
  cupola_device_test(libraries-${name} ${arg_UNPARSED_ARGUMENTS})
  if(TARGET device-libraries-${name})
    add_dependencies(test-programs device-libraries-${name})
  endif()
endfunction()

# These programs ask more of CCCL and CUTLASS than older Clangs can build.
set(clang CLANG 22)
if(CUPOLA_DEFAULT_MAJOR GREATER 22)
  set(clang "")
endif()

set(cccl "${PROJECT_BINARY_DIR}/references/cccl/include")
foreach(name thrust cub libcudacxx)
  cupola_library_test(${name} ${clang} SOURCES ${name}.cu FLAGS "-isystem${cccl}" -Wno-pass-failed
                      NEEDS "${cccl}/cub/cub.cuh")
endforeach()

# With CUDA 13, CUTLASS asks for <cccl/cuda/std/...>, which is where the toolkit keeps it.
file(CREATE_LINK "${cccl}" "${CMAKE_CURRENT_BINARY_DIR}/cccl" SYMBOLIC)
set(cutlass "${PROJECT_BINARY_DIR}/references/cutlass/include")
set(flags "-isystem${cutlass}" "-isystem${cccl}" "-isystem${CMAKE_CURRENT_BINARY_DIR}")
set(needs "${cutlass}/cutlass/cutlass.h" "${cccl}/cub/cub.cuh")
cupola_library_test(cutlass ${clang} SOURCES cutlass.cu FLAGS ${flags} NEEDS ${needs})
cupola_library_test(
  cutlass-hopper
  ${clang}
  SOURCES cutlass_hopper.cu
  FLAGS ${flags} --no-offload-arch=all --offload-arch=sm_90a -DNDEBUG
  LIBS -lcuda
  NEEDS ${needs})

cupola_library_test(eigen SOURCES eigen.cu FLAGS -isystem/usr/include/eigen3
                    NEEDS /usr/include/eigen3/Eigen/Core)
cupola_library_test(glm SOURCES glm.cu NEEDS /usr/include/glm/glm.hpp)
cupola_library_test(nanovdb SOURCES nanovdb.cu NEEDS /usr/include/nanovdb/NanoVDB.h)

set(nvidia "${CUPOLA_TOOLKIT}/include")
cupola_library_test(cublas TOOLKIT SOURCES cublas.cu FLAGS "-idirafter${nvidia}" LIBS -lcublas
                    NEEDS "${nvidia}/cublas_v2.h")
cupola_library_test(curand SOURCES curand.cu BY_BOTH draws.cu FLAGS "-idirafter${nvidia}"
                    NEEDS "${nvidia}/curand_kernel.h")
set(others cufft.h cusparse.h cusolverDn.h cudnn.h nvrtc.h)
list(TRANSFORM others PREPEND "${nvidia}/")
cupola_library_test(others TOOLKIT SOURCES others.cu FLAGS "-idirafter${nvidia}"
                    LIBS -lcufft -lcusparse -lcusolver -lcudnn -lnvrtc NEEDS ${others})
