# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Builds programs that run on a GPU: the device tests, the examples and the benchmarks.
#
#   cupola_device_test(<name> ...)   target device-<name>,    program build/device/tests/<name>
#   cupola_benchmark(<name> ...)     target benchmark-<name>, program build/device/bench/<name>
#
#   SOURCES <file>...     compiled with Cupola
#   BY_BOTH <file>...     compiled with Cupola (-DSIDE=cupola) and with nvcc (-DSIDE=nvcc)
#   NVCC <file>...        compiled with nvcc alone
#   OBJECTS <file>...     from cupola_device_object, for a source that needs its own options
#   FLAGS, NVCC_FLAGS     for each compiler, after the defaults (-O3 -std=c++17)
#   LIBS <flag>...        for the linker
#   CLANG <major>         one of the configured Clangs; the program is left out without it
#   PREINCLUDE            use -include cupola.h, not Clang's wrapper
#   FULL                  use cupola.cfg, as happens anyway with neither CLANG nor PREINCLUDE
#   PLUGIN                the same, and the program is left out without the plugin
#   NO_PTXAS              embed PTX, as with CUPOLA_PTXAS=none
#   TOOLKIT               needs NVIDIA's toolkit, and is left out without it; BY_BOTH and NVCC imply it

find_program(CUPOLA_NVCC nvcc PATHS /usr/local/cuda/bin VALIDATOR cupola_is_not_ours
             DOC "NVIDIA's nvcc, the reference in tests; OFF to test without the toolkit")
set(CUPOLA_DEVICE_SM 90 CACHE STRING "The architecture that device tests are built for")
set(CUPOLA_TOOLKIT "")
# The reference is CUDA 13, whose libraries and objects do not go with those of generation 12.
if(CUPOLA_NVCC AND CUPOLA_RUNTIME_ABI EQUAL 13)
  file(REAL_PATH "${CUPOLA_NVCC}" CUPOLA_TOOLKIT)
  cmake_path(GET CUPOLA_TOOLKIT PARENT_PATH CUPOLA_TOOLKIT)
  cmake_path(GET CUPOLA_TOOLKIT PARENT_PATH CUPOLA_TOOLKIT)
endif()

# Toolkit headers in /usr/local/include would come before ours, and stand in for any that we lack.
# So the tests see the system through a root that has no /usr/local.
set(CUPOLA_TEST_ROOT "${PROJECT_BINARY_DIR}/test/root")
file(MAKE_DIRECTORY "${CUPOLA_TEST_ROOT}/usr")
foreach(folder lib lib64 usr/include usr/lib usr/lib64)
  file(CREATE_LINK /${folder} "${CUPOLA_TEST_ROOT}/${folder}" SYMBOLIC)
endforeach()
# Clang reaches libstdc++ by lib/gcc/.../../../include. Ninja shortens that without following links,
# and would rebuild each time for want of the file.
file(CREATE_LINK /usr/include "${CUPOLA_TEST_ROOT}/include" SYMBOLIC)

add_custom_target(device-tests)
add_custom_target(benchmarks)

macro(cupola_default_route)
  if(arg_PLUGIN OR NOT (arg_CLANG OR arg_PREINCLUDE))
    set(arg_FULL TRUE)
  endif()
  if(NOT arg_CLANG)
    set(arg_CLANG ${CUPOLA_DEFAULT_MAJOR})
  endif()
endmacro()

# Compiles `source` into <name>.o and appends that file to the list `objects_var`. It takes FLAGS,
# CLANG, PREINCLUDE, FULL and NO_PTXAS as above, or BY_NVCC, or WITH_TOOLKIT for Clang on NVIDIA's
# headers and libdevice (-DSIDE=toolkit). The caller's program must be built with the same CLANG, or
# depend on the target cuda-path-<major>.
function(cupola_device_object objects_var name source)
  cmake_parse_arguments(PARSE_ARGV 3 arg "PREINCLUDE;FULL;NO_PTXAS;BY_NVCC;WITH_TOOLKIT" "CLANG"
                        "FLAGS")
  cmake_path(ABSOLUTE_PATH source)
  set(object "${CMAKE_CURRENT_BINARY_DIR}/${name}.o")
  cupola_default_route()
  set(path "${CUPOLA_PATH_${arg_CLANG}}")
  set(sm ${CUPOLA_DEVICE_SM})

  set(parts "")
  if(arg_BY_NVCC)
    set(command "${CUPOLA_NVCC}" -x cu -arch=sm_${sm} -DSIDE=nvcc)
  elseif(arg_WITH_TOOLKIT)
    set(command "${CUPOLA_CLANG_${arg_CLANG}}" -x cuda "--cuda-path=${CUPOLA_TOOLKIT}"
                --offload-arch=sm_${sm} -DSIDE=toolkit -fPIE -Wno-unknown-cuda-version)
  else()
    set(parts "${path}/nvvm/libdevice/libdevice.10.bc")
    # These Clangs embed PTX as well, which the driver compiles for a newer GPU.
    if(CUPOLA_LEVEL_${arg_CLANG} VERSION_LESS 11.8 AND sm GREATER 86)
      set(sm 86)
    endif()
    set(command "${CUPOLA_CLANG_${arg_CLANG}}" -x cuda "--cuda-path=${path}" --offload-arch=sm_${sm}
                "--sysroot=${CUPOLA_TEST_ROOT}" -DSIDE=cupola -fPIE -Wall -Wextra)
    if(arg_FULL)
      list(APPEND command --config "${path}/cupola.cfg")
      list(APPEND parts "${path}/cupola.cfg" $<TARGET_NAME_IF_EXISTS:cupola-plugin-${arg_CLANG}>)
    endif()
    if(arg_PREINCLUDE)
      list(APPEND command -nocudainc -nocudalib -include "${path}/include/cupola.h" -isystem
           "${path}/include")
    endif()
    if(arg_NO_PTXAS)
      list(PREPEND command "${CMAKE_COMMAND}" -E env CUPOLA_PTXAS=none)
    endif()
  endif()

  add_custom_command(
    OUTPUT "${object}"
    COMMAND ${command} -O3 -std=c++17 "-I${PROJECT_SOURCE_DIR}/test/device" ${arg_FLAGS} -MD -MF
            "${object}.d" -c "${source}" -o "${object}"
    DEPENDS "${source}" ${parts}
    DEPFILE "${object}.d"
    COMMENT "Compiling ${name}.o"
    VERBATIM)
  set(${objects_var} ${${objects_var}} "${object}" PARENT_SCOPE)
endfunction()

# Makes `target`, which builds `program`, unless something that it needs is missing.
function(cupola_device_program target program)
  cmake_parse_arguments(PARSE_ARGV 2 arg "PREINCLUDE;FULL;PLUGIN;NO_PTXAS;TOOLKIT" "CLANG"
                        "SOURCES;BY_BOTH;NVCC;OBJECTS;FLAGS;NVCC_FLAGS;LIBS")
  cupola_default_route()
  if(arg_BY_BOTH OR arg_NVCC)
    set(arg_TOOLKIT TRUE)
  endif()
  if((arg_TOOLKIT AND NOT CUPOLA_TOOLKIT) OR NOT arg_CLANG IN_LIST CUPOLA_CLANG_MAJORS
     OR (arg_PLUGIN AND NOT plugin IN_LIST CUPOLA_ABILITIES_${arg_CLANG}))
    return()
  endif()

  set(options CLANG ${arg_CLANG})
  foreach(option PREINCLUDE FULL NO_PTXAS)
    if(arg_${option})
      list(APPEND options ${option})
    endif()
  endforeach()
  set(objects ${arg_OBJECTS})
  foreach(source IN LISTS arg_SOURCES arg_BY_BOTH)
    cmake_path(GET source STEM stem)
    cupola_device_object(objects ${target}-${stem} "${source}" ${options} FLAGS ${arg_FLAGS})
  endforeach()
  foreach(source IN LISTS arg_BY_BOTH arg_NVCC)
    cmake_path(GET source STEM stem)
    cupola_device_object(objects ${target}-${stem}-nvcc "${source}" BY_NVCC FLAGS ${arg_NVCC_FLAGS})
  endforeach()

  # The two runtimes share a soname, so LD_LIBRARY_PATH chooses between them when the program runs.
  set(libraries "-L${CUPOLA_PATH}/lib64" "-L${CUPOLA_PATH}/lib64/stubs")
  if(CUPOLA_TOOLKIT)
    set(libraries "-L${CUPOLA_TOOLKIT}/lib64" "-L${CUPOLA_TOOLKIT}/lib64/stubs")
  endif()
  cmake_path(GET program PARENT_PATH folder)
  file(MAKE_DIRECTORY "${folder}")
  add_custom_command(
    OUTPUT "${program}"
    COMMAND "${CUPOLA_CLANG_${arg_CLANG}}" -s ${objects} ${libraries} -lcudart -pthread ${arg_LIBS}
            -o "${program}"
    DEPENDS ${objects}
    COMMENT "Linking ${target}"
    VERBATIM)
  add_custom_target(${target} DEPENDS "${program}")
  add_dependencies(${target} cuda-path-${arg_CLANG})
endfunction()

# A test that is left out stays on the list, so that it is reported as unsupported.
function(cupola_device_test name)
  cupola_device_program(device-${name} "${PROJECT_BINARY_DIR}/device/tests/${name}" ${ARGN})
  set_property(GLOBAL APPEND PROPERTY CUPOLA_DEVICE_TESTS ${name})
  if(TARGET device-${name})
    add_dependencies(device-tests device-${name})
  endif()
endfunction()

function(cupola_benchmark name)
  cupola_device_program(benchmark-${name} "${PROJECT_BINARY_DIR}/device/bench/${name}" ${ARGN})
  if(TARGET benchmark-${name})
    add_dependencies(benchmarks benchmark-${name})
    set_property(GLOBAL APPEND PROPERTY CUPOLA_BENCHMARKS ${name})
  endif()
endfunction()

# Makes `target`, which packs `folder` of the build into <target>.tar.xz, with Cupola's libcudart,
# the script `runner` as run, and a file `list` of the names in the global `property`.
function(cupola_bundle target folder runner list property)
  set(bundle "${PROJECT_BINARY_DIR}/${folder}")
  get_property(names GLOBAL PROPERTY ${property})
  list(JOIN names "\n" lines)
  file(CONFIGURE OUTPUT "${bundle}/${list}" CONTENT "${lines}\n")
  configure_file(${runner} "${bundle}/run" COPYONLY)

  cmake_path(GET bundle PARENT_PATH parent)
  cmake_path(GET bundle FILENAME name)
  add_custom_target(
    ${target}
    COMMAND "${CMAKE_COMMAND}" -E make_directory ${name}/lib
    COMMAND "${CMAKE_COMMAND}" -E copy "${CUPOLA_PATH}/lib64/libcudart.so.${CUPOLA_RUNTIME_ABI}"
            ${name}/lib
    COMMAND "${CMAKE_COMMAND}" -E tar cJf "${PROJECT_BINARY_DIR}/${target}.tar.xz" ${name}
    WORKING_DIRECTORY "${parent}"
    VERBATIM)
endfunction()

# Adds each subfolder that has a CMakeLists.txt.
function(cupola_add_subdirectories)
  file(GLOB lists CONFIGURE_DEPENDS "${CMAKE_CURRENT_SOURCE_DIR}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endfunction()
