# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Lays out a CUDA path in the build tree. Headers are links to their sources, so that an editor
# jumps to the file to change.

# The headers that hold a Clang's description, and so differ between paths.
set(CUPOLA_HEADERS_BY_CLANG cuda.h __cupola/base/configured.h)

# Links each header under `folder` of the sources into `destination`.
function(cupola_link_headers folder destination)
  set(source "${PROJECT_SOURCE_DIR}/${folder}")
  file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE "${source}" "${source}/*.h"
       "${source}/*.hpp" "${source}/*.def")
  foreach(header IN LISTS headers)
    cmake_path(GET header PARENT_PATH parent)
    file(MAKE_DIRECTORY "${destination}/${parent}")
    file(CREATE_LINK "${source}/${header}" "${destination}/${header}" SYMBOLIC)
  endforeach()
endfunction()

function(cupola_remove_dangling_links folder)
  file(GLOB_RECURSE files "${folder}/*")
  foreach(file IN LISTS files)
    if(NOT EXISTS "${file}")
      file(REMOVE "${file}")
    endif()
  endforeach()
endfunction()

function(cupola_write_wrapper_files include)
  set(list "${PROJECT_SOURCE_DIR}/headers/__cupola/clang/wrapper_files.txt")
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${list}")
  file(STRINGS "${list}" names REGEX "^[^#]")
  foreach(name IN LISTS names)
    if(NOT IS_SYMLINK "${include}/${name}")
      configure_file(headers/__cupola/clang/wrapper_file.h.in "${include}/${name}" COPYONLY)
    endif()
  endforeach()
endfunction()

# Where other builds look. On Debian CMake searches a root's lib but not its lib64, and would go on
# to a libcudart in a system folder. Meson reads version.txt and the folder of the target.
function(cupola_write_aliases path)
  set(target "${path}/targets/${CMAKE_SYSTEM_PROCESSOR}-linux")
  file(MAKE_DIRECTORY "${target}")
  file(CREATE_LINK ../../include "${target}/include" SYMBOLIC)
  file(CREATE_LINK ../../lib64 "${target}/lib" SYMBOLIC)
  file(CREATE_LINK lib64 "${path}/lib" SYMBOLIC)
  file(WRITE "${path}/version.txt" "CUDA Version ${CUPOLA_API_VERSION}.999\n")
endfunction()

# The full routes that are files: cupola.cfg for Clang, and cupola.cmake for CMake.
function(cupola_write_routes major)
  set(path "${CUPOLA_PATH_${major}}")
  set(clang "${CUPOLA_CLANG_${major}}")
  # A user's own -O comes later, and so wins.
  set(flags -Xarch_device -O3 ${CUPOLA_ROUTE_FLAGS_${major}})
  list(JOIN flags "\n" flag_lines)
  list(JOIN CUPOLA_LINK_FLAGS_${major} "\n" link_lines)
  configure_file(cmake/cupola.cfg.in "${path}/cupola.cfg" @ONLY)
  configure_file(cmake/cupola.cmake.in "${path}/cupola.cmake" @ONLY)
endfunction()

# The target cuda-path-<major> builds the whole path: other folders add their parts to it.
function(cupola_add_cuda_path major)
  set(path "${CUPOLA_PATH_${major}}")
  set(include "${path}/include")
  cupola_remove_dangling_links("${include}")
  cupola_link_headers(headers "${include}")
  cupola_link_headers(math "${include}/__cupola/math")
  cupola_link_headers(texture "${include}/__cupola/texture")
  cupola_write_wrapper_files("${include}")

  string(REPLACE "." " * 1000 + 10 * " level_number ${CUPOLA_LEVEL_${major}})
  math(EXPR level_number "${level_number}")
  set(ptx ${CUPOLA_PTX_${major}})
  foreach(header IN LISTS CUPOLA_HEADERS_BY_CLANG)
    configure_file(headers/${header}.in "${include}/${header}" @ONLY)
  endforeach()

  file(MAKE_DIRECTORY "${path}/bin" "${path}/nvvm/libdevice" "${CUPOLA_PATH}/lib64")
  if(NOT path STREQUAL CUPOLA_PATH)
    file(CREATE_LINK ../cuda/lib64 "${path}/lib64" SYMBOLIC)
  endif()
  cupola_write_aliases("${path}")
  cupola_write_routes(${major})
  add_custom_target(cuda-path-${major} ALL)
endfunction()
