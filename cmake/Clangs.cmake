# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# The one description of each Clang. The headers get it through configured.h, the tools through
# settings.cpp, and Clang and CMake through cupola.cfg and cupola.cmake.
#
# For each N in CUPOLA_CLANG_MAJORS, the default Clang first:
#   CUPOLA_CLANG_N        the program
#   CUPOLA_PATH_N         its CUDA path in the build tree
#   CUPOLA_LEVEL_N        the CUDA version shown to its driver
#   CUPOLA_PTX_N          ten times the PTX version that follows from that
#   CUPOLA_GPUS_N         its GPUs from sm_75 on, as NUMBER:PTX; 0 stands for CUPOLA_PTX_N
#   CUPOLA_ABILITIES_N    which it has of: plugin, new-driver (the option), device-lto
#   CUPOLA_LLVM_N         the folder of the headers that its plugin is built with
#   CUPOLA_FLAGS_N        the flags of all full routes, in which <CFGDIR> is the CUDA path
#   CUPOLA_HOST_FLAGS_N   those of them that a C++ source needs, to link with a CUDA source
#   CUPOLA_ROUTE_FLAGS_N  CUPOLA_FLAGS_N, and what nvcc works out anew for each command
#   CUPOLA_LINK_FLAGS_N   the flags by which cupola.cfg links

# A row serves its Clang and those up to the next row. The level is the newest that draws no warning.
set(cupola_clang_rows
    # Clang level abilities
    "14     11.5"
    "19     12.3  plugin new-driver"
    "20     12.3  new-driver"
    "22     12.8  plugin new-driver device-lto")

# A GPU with a PTX version gets that one alone, so code for the others still loads on older drivers.
# From sm_100 on, libraries take the version of the API as a promise of its instructions.
set(cupola_gpu_rows
    # GPU Clang level PTX in generation 12 and 13
    "75   14    10.0  0     0"
    "80   14    11.0  0     0"
    "86   14    11.1  0     0"
    "87   16    11.8  0     0"
    "88   22    12.8  none  90"
    "89   16    11.8  0     0"
    "90   16    11.8  0     0"
    "100  22    12.8  88    90"
    "103  22    12.8  88    90"
    "110  22    12.8  none  90"
    "120  22    12.8  88    90"
    "121  22    12.8  88    90")

# CUDA 11.n brought PTX 7.n and 12.n brought 8.n, until 12.6 brought none.
function(cupola_ptx_of_level result level)
  string(REPLACE "." " * 10 - 40 + " ptx ${level})
  if(level VERSION_GREATER_EQUAL 12.6 AND level VERSION_LESS 13)
    string(APPEND ptx " - 1")
  endif()
  math(EXPR ${result} "${ptx}")
  return(PROPAGATE ${result})
endfunction()

function(cupola_list_gpus result major level)
  set(${result} "")
  foreach(row IN LISTS cupola_gpu_rows)
    separate_arguments(row UNIX_COMMAND "${row}")
    list(POP_FRONT row number first_clang first_level ptx_12 ptx_13)
    set(ptx ${ptx_${CUPOLA_RUNTIME_ABI}})
    if(major GREATER_EQUAL first_clang AND level VERSION_GREATER_EQUAL first_level
       AND NOT ptx STREQUAL "none")
      list(APPEND ${result} ${number}:${ptx})
    endif()
  endforeach()
  return(PROPAGATE ${result})
endfunction()

# Empty unless the headers of both Clang and LLVM are installed beside the program.
function(cupola_find_llvm_headers result program)
  file(REAL_PATH "${program}" folder)
  cmake_path(SET folder NORMALIZE "${folder}/../../include")
  if(NOT EXISTS "${folder}/clang/Frontend/FrontendPluginRegistry.h"
     OR NOT EXISTS "${folder}/llvm/Passes/PassBuilder.h")
    set(folder "")
  endif()
  set(${result} "${folder}" PARENT_SCOPE)
endfunction()

# As much of nvcc's dialect as flags can give. The plugin needs none, so it can take all of it back.
function(cupola_list_dialect_flags result major)
  set(groups c++11-narrowing increment-bool non-pod-varargs register reserved-user-defined-literal)
  if(major LESS 19)
    list(APPEND groups return-type)
  else()
    list(APPEND groups return-mismatch missing-template-arg-list-after-template-kw)
  endif()
  list(TRANSFORM groups PREPEND -Wno-error= OUTPUT_VARIABLE ${result})
  # For typeof, and an unroll count in parentheses.
  list(APPEND ${result} -fgnu-keywords -Wno-cuda-compat)
  if(major LESS 20)
    list(APPEND ${result} -Xclang -fcuda-allow-variadic-functions)
  elseif(major GREATER_EQUAL 22)
    # For deduction guides that are marked __host__ __device__.
    list(APPEND ${result} -Wno-deprecated-attributes)
  endif()
  # For a kernel that calls what is marked only under __CUDA_ARCH__. The device pass must not have
  # this flag: with the rest of a host function it could lose a launch, and so the kernel.
  list(APPEND ${result} --start-no-unused-arguments -Xarch_host -fgpu-defer-diag
       --end-no-unused-arguments)
  return(PROPAGATE ${result})
endfunction()

function(cupola_list_flags major)
  # Templates are mangled as GCC mangles them.
  set(host "")
  if(major GREATER_EQUAL 18)
    set(host -fclang-abi-compat=17)
  endif()
  # Code for nvcc casts pointers freely, and forgets to return a result that nobody uses.
  set(flags --cuda-path=<CFGDIR> ${host} -fno-strict-aliasing -fno-strict-return)
  # It also passes on values that only some lanes have set, on their way to a shuffle.
  if(major LESS 15)
    list(APPEND flags -Xclang -disable-noundef-analysis)
  else()
    list(APPEND flags -Xclang -no-enable-noundef-analysis)
  endif()
  if(plugin IN_LIST CUPOLA_ABILITIES_${major})
    list(APPEND flags -fplugin=<CFGDIR>/plugin/cupola.so -D__CUPOLA_PLUGIN)
  else()
    cupola_list_dialect_flags(dialect ${major})
    list(APPEND flags ${dialect})
  endif()
  set(CUPOLA_HOST_FLAGS_${major} ${host} PARENT_SCOPE)
  set(CUPOLA_FLAGS_${major} ${flags} PARENT_SCOPE)

  # With -isystem, our headers come before those of a toolkit in a system folder.
  list(APPEND flags -isystem <CFGDIR>/include)
  set(gpu_flags "")
  foreach(gpu IN LISTS CUPOLA_GPUS_${major})
    if(gpu MATCHES "^(.+):([1-9].)$")
      list(APPEND gpu_flags -Xarch_sm_${CMAKE_MATCH_1} --cuda-feature=+ptx${CMAKE_MATCH_2})
      if(CMAKE_MATCH_1 GREATER_EQUAL 100)
        list(APPEND gpu_flags -Xarch_sm_${CMAKE_MATCH_1}a --cuda-feature=+ptx${CMAKE_MATCH_2})
      endif()
    endif()
  endforeach()
  if(gpu_flags)
    list(APPEND flags --start-no-unused-arguments --no-cuda-version-check ${gpu_flags}
         --end-no-unused-arguments)
  endif()
  set(CUPOLA_ROUTE_FLAGS_${major} ${flags} PARENT_SCOPE)

  # A $ puts a flag behind the user's inputs. An older Clang has no such thing, so there the linker
  # is made to take the runtime, which is one object, before anything has asked for it.
  set(link -L<CFGDIR>/lib64 -L<CFGDIR>/lib64/stubs)
  if(major GREATER_EQUAL 20)
    list(APPEND link $-lcudart_static $-ldl $-lpthread)
  else()
    list(APPEND link -u__cudaRegisterFatBinary -lcudart_static -ldl -lpthread)
  endif()
  set(CUPOLA_LINK_FLAGS_${major} ${link} PARENT_SCOPE)
endfunction()

macro(cupola_describe_clang major program)
  set(CUPOLA_CLANG_${major} "${program}")
  set(CUPOLA_PATH_${major} "${CUPOLA_PATH}-${major}")
  foreach(row IN LISTS cupola_clang_rows)
    separate_arguments(row UNIX_COMMAND "${row}")
    list(POP_FRONT row first_clang level)
    if(${major} GREATER_EQUAL first_clang)
      set(CUPOLA_LEVEL_${major} ${level})
      set(CUPOLA_ABILITIES_${major} ${row})
    endif()
  endforeach()
  if(NOT CUPOLA_CLANG_MAJORS)
    set(CUPOLA_DEFAULT_MAJOR ${major})
    set(CUPOLA_PATH_${major} "${CUPOLA_PATH}")
    if(CUPOLA_CUDA_LEVEL)
      set(CUPOLA_LEVEL_${major} ${CUPOLA_CUDA_LEVEL})
    endif()
  endif()
  list(APPEND CUPOLA_CLANG_MAJORS ${major})
  cupola_ptx_of_level(CUPOLA_PTX_${major} ${CUPOLA_LEVEL_${major}})
  cupola_list_gpus(CUPOLA_GPUS_${major} ${major} ${CUPOLA_LEVEL_${major}})

  cupola_find_llvm_headers(CUPOLA_LLVM_${major} "${program}")
  if(NOT plugin IN_LIST CUPOLA_ABILITIES_${major})
    message(STATUS "Clang ${major} gets no plugin: that is for Clang 19, and 22 or newer."
                   " ${cupola_plugin_loss}")
  elseif(NOT CUPOLA_PLUGIN)
    message(STATUS "CUPOLA_PLUGIN is off for Clang ${major}. ${cupola_plugin_loss}")
  elseif(NOT CUPOLA_LLVM_${major})
    message(WARNING "Clang ${major} gets no plugin, as its development files are missing (on Debian, "
                    "libclang-${major}-dev and llvm-${major}-dev). ${cupola_plugin_loss}")
  endif()
  if(NOT CUPOLA_PLUGIN OR NOT CUPOLA_LLVM_${major})
    list(REMOVE_ITEM CUPOLA_ABILITIES_${major} plugin)
  endif()
  cupola_list_flags(${major})
endmacro()

string(CONCAT cupola_plugin_loss
       "Without it __managed__, __cluster_dims__ and __maxnreg__ stop the build, and Clang's dialect, "
       "optimiser and reading of undefined behaviour stand in for nvcc's: see the README.")

set(CUPOLA_CLANG_MAJORS "")
foreach(name IN LISTS CUPOLA_CLANG CUPOLA_EXTRA_CLANGS)
  unset(program)
  find_program(program "${name}" NO_CACHE)
  execute_process(COMMAND "${program}" --version OUTPUT_VARIABLE banner)
  if(NOT banner MATCHES "clang version ([0-9]+)" OR CMAKE_MATCH_1 LESS 14)
    message(FATAL_ERROR "'${name}' is not Clang 14 or newer")
  endif()
  if(NOT CMAKE_MATCH_1 IN_LIST CUPOLA_CLANG_MAJORS)
    cupola_describe_clang(${CMAKE_MATCH_1} "${program}")
  endif()
endforeach()

# "cuda" for the default Clang and "cuda-<major>" for the others, installed or not.
function(cupola_path_name result major)
  cmake_path(GET CUPOLA_PATH_${major} FILENAME name)
  set(${result} ${name} PARENT_SCOPE)
endfunction()
