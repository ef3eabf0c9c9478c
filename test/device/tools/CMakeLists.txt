# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Programs that Cupola's nvcc builds from start to end.
#
#   SOURCES <file>...   LIBRARY <file>   a source that goes into an archive first
#   FLAGS <flag>...     TOOLKIT          use NVIDIA's ptxas and nvlink; unsupported without them
#   LIBRARY_FLAGS <flag>...              for that source alone
function(cupola_nvcc_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "TOOLKIT" "LIBRARY" "SOURCES;FLAGS;LIBRARY_FLAGS")
  set_property(GLOBAL APPEND PROPERTY CUPOLA_DEVICE_TESTS ${name})
  set(ptxas none)
  if(arg_TOOLKIT AND NOT CUPOLA_TOOLKIT)
    return()
  elseif(arg_TOOLKIT)
    set(ptxas "${CUPOLA_TOOLKIT}/bin/ptxas")
  endif()

  set(program "${PROJECT_BINARY_DIR}/device/tests/${name}")
  set(nvcc "${CMAKE_COMMAND}" -E env "CUPOLA_PTXAS=${ptxas}" "${CUPOLA_PATH}/bin/nvcc" -I..
           ${arg_FLAGS})
  set(archive "")
  set(make_archive "")
  if(arg_LIBRARY)
    set(archive "${CMAKE_CURRENT_BINARY_DIR}/${name}.a")
    set(make_archive COMMAND ${nvcc} -lib ${arg_LIBRARY_FLAGS} ${arg_LIBRARY} -o "${archive}")
  endif()
  add_custom_command(
    OUTPUT "${program}" ${make_archive}
    COMMAND ${nvcc} ${arg_SOURCES} ${archive} -cudart none -l:libcudart.so -Xlinker -s -o
            "${program}"
    DEPENDS ${arg_SOURCES} ${arg_LIBRARY} cupola-nvcc-${CUPOLA_DEFAULT_MAJOR}
    WORKING_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}"
    VERBATIM)
  add_custom_target(device-${name} DEPENDS "${program}")
  add_dependencies(device-${name} cuda-path-${CUPOLA_DEFAULT_MAJOR})
  add_dependencies(device-tests device-${name})
endfunction()

set(this_gpu -arch=sm_${CUPOLA_DEVICE_SM})
set(older_gpu -arch=sm_75)
set(files SOURCES separate.cu separate_library.cu)
cupola_nvcc_test(link-by-nvlink TOOLKIT ${files} FLAGS -rdc=true ${this_gpu} -DNESTED)
cupola_nvcc_test(link-for-later-gpu TOOLKIT ${files} FLAGS -rdc=true ${older_gpu})
cupola_nvcc_test(link-nested-for-later-gpu TOOLKIT ${files} FLAGS -rdc=true ${older_gpu} -DNESTED)
cupola_nvcc_test(link-by-driver SOURCES separate.cu LIBRARY separate_library.cu FLAGS -rdc=true
                                                                                  ${this_gpu})
if(TARGET cupola-plugin-${CUPOLA_DEFAULT_MAJOR})
  set(mixed SOURCES mixed.cu LIBRARY mixed_library.cu FLAGS -rdc=true ${this_gpu}
            LIBRARY_FLAGS -Xcupola no-class-arguments -no-compress)
  cupola_nvcc_test(link-mixed-by-nvlink TOOLKIT ${mixed})
  cupola_nvcc_test(link-mixed-by-driver ${mixed})
endif()
cupola_nvcc_test(nested-launch TOOLKIT SOURCES nested_launch.cu FLAGS -rdc=true ${this_gpu})
cupola_nvcc_test(ptx-options SOURCES ptx_options.cu FLAGS -maxrregcount=32 -arch=all-major)
cupola_nvcc_test(ptx-options-beside-cubin TOOLKIT SOURCES ptx_options.cu
                 FLAGS -maxrregcount=32 -gencode arch=compute_75,code=sm_75
                       -gencode arch=compute_${CUPOLA_DEVICE_SM},code=compute_${CUPOLA_DEVICE_SM})
cupola_nvcc_test(unfused-by-ptxas TOOLKIT SOURCES unfused.cu FLAGS -fmad=false ${this_gpu})
cupola_nvcc_test(unfused-by-driver SOURCES unfused.cu FLAGS -fmad=false ${this_gpu})
