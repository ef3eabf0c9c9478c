# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Writes all that derives from the table of calls in this folder. That happens while configuring, so
# that the headers are whole before anything is built.
#
#   in each CUDA path   prototypes, symbol names and pointer types, under include/__cupola/
#   in CUPOLA_API_DIR   libcudart's definitions.inc and exports, the stub library's stubs.def,
#                       and for tests runtime.def and driver.def
include(Rows.cmake)

set(CUPOLA_API_DIR "${CMAKE_CURRENT_BINARY_DIR}")
set(CUPOLA_API_DIR "${CUPOLA_API_DIR}" PARENT_SCOPE)

# Appends the C of one `kind` to `text`: what both generations have, then what each has alone.
function(cupola_append_kind text kind)
  set(only_12 "${${kind}_12}")
  set(only_13 "${${kind}_13}")
  set(lines "${${kind}_both}")
  if(only_12 AND only_13)
    string(APPEND lines "\n#if __CUPOLA_RUNTIME_ABI >= 13\n${only_13}#else\n${only_12}#endif\n")
  elseif(only_13)
    string(APPEND lines "\n#if __CUPOLA_RUNTIME_ABI >= 13\n${only_13}#endif\n")
  elseif(only_12)
    string(APPEND lines "\n#if __CUPOLA_RUNTIME_ABI < 13\n${only_12}#endif\n")
  endif()
  set(${text} "${${text}}${lines}" PARENT_SCOPE)
endfunction()

# The same for the macros of the kinds <prefix>per_thread and <prefix>legacy.
function(cupola_append_macros text prefix)
  set(per_thread "")
  set(legacy "")
  cupola_append_kind(per_thread ${prefix}per_thread)
  cupola_append_kind(legacy ${prefix}legacy)
  if(NOT per_thread STREQUAL legacy)
    set(legacy "#ifdef CUDA_API_PER_THREAD_DEFAULT_STREAM\n${per_thread}#else\n${legacy}#endif\n")
  endif()
  set(${text} "${${text}}\n${legacy}\n" PARENT_SCOPE)
endfunction()

function(cupola_append_prototypes text)
  set(prototypes "")
  cupola_append_kind(prototypes declarations)
  set(${text} "${${text}}\n__CUPOLA_BEGIN_C\n\n${prototypes}\n__CUPOLA_END_C\n\n" PARENT_SCOPE)
endfunction()

function(cupola_write_api_header name about source body)
  string(MAKE_C_IDENTIFIER "__CUPOLA_${name}" guard)
  string(TOUPPER ${guard} guard)
  string(CONCAT text "// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception\n${about}"
                "// Generated from api/${source} of Cupola's sources.\n\n"
                "#ifndef ${guard}\n#define ${guard}\n\n${body}\n#endif\n")
  string(REGEX REPLACE "\n\n\n+" "\n\n" text "${text}")
  string(REGEX REPLACE "(#if [^\n]*|#ifdef [^\n]*|#else)\n\n" "\\1\n" text "${text}")
  foreach(major IN LISTS CUPOLA_CLANG_MAJORS)
    file(CONFIGURE OUTPUT "${CUPOLA_PATH_${major}}/include/__cupola/${name}" CONTENT "@text@" @ONLY)
  endforeach()
endfunction()

function(cupola_write_symbol_names api)
  set(about "// The symbol that each name links to. A _vN suffix marks a changed signature or behaviour;\n")
  string(APPEND about "// _ptds and _ptsz forms take stream 0 to be the per-thread stream.\n")
  cupola_write_api_header(${api}_api/symbol_names.h "${about}" ${api}/
                          "#include \"../base/config.h\"\n${symbol_names}")
endfunction()

function(cupola_write_pointer_types name source includes)
  cupola_write_api_header(${name} "// Pointer types for what cuGetProcAddress returns.\n" ${source}
                          "${includes}\n${pointer_types}")
endfunction()

# Sets `files` to the table's files in `folder`, and empties what is gathered for a whole folder.
macro(cupola_begin_folder folder)
  file(GLOB files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" ${folder}/*.calls)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${files})
  set(symbol_names "")
  set(pointer_types "")
endmacro()

macro(cupola_gather file)
  cupola_read_calls(${file})
  get_filename_component(stem ${file} NAME_WE)
  cupola_append_macros(symbol_names "")
  cupola_append_kind(pointer_types typedefs)
  cupola_append_macros(pointer_types pfn_)
  cupola_append_kind(all_definitions definitions)
  cupola_append_kind(all_runtime runtime)
  string(APPEND exported_12 "${runtime_both}${runtime_12}")
  string(APPEND exported_13 "${runtime_both}${runtime_13}")
  # One driver serves both generations.
  string(APPEND all_driver "${driver_both}${driver_12}${driver_13}")
endmacro()

cupola_begin_folder(runtime)
foreach(file IN LISTS files)
  cupola_gather(${file})
  string(CONCAT body "#include \"../../driver_types.h\"\n${includes}"
                "#include \"prelude.h\"\n#include \"symbol_names.h\"\n")
  cupola_append_prototypes(body)
  cupola_write_api_header(runtime_api/${stem}.h "${subject}" ${file} "${body}")
endforeach()
cupola_write_symbol_names(runtime)

cupola_begin_folder(driver)
set(body "#include \"symbol_names.h\"\n")
foreach(file IN LISTS files)
  cupola_gather(${file})
  string(APPEND body "\n${subject}${includes}")
  cupola_append_prototypes(body)
endforeach()
cupola_write_api_header(driver_api/calls.h "// The functions of the driver API.\n" driver/ "${body}")
cupola_write_symbol_names(driver)
cupola_write_pointer_types(driver_api/pointer_types.h driver/ "#include \"all.h\"\n")

# Each of these belongs to the public header that it is named after.
cupola_begin_folder(optional)
foreach(file IN LISTS files)
  set(symbol_names "")
  set(pointer_types "")
  cupola_gather(${file})
  set(includes "#include \"../../${stem}.h\"\n")
  set(body "${includes}${symbol_names}")
  cupola_append_prototypes(body)
  cupola_write_api_header(optional_api/${stem}.h "${subject}" ${file} "${body}")
  if(typedefs_both)
    cupola_write_pointer_types(optional_api/${stem}Typedefs.h ${file} "${includes}")
  endif()
endforeach()

file(CONFIGURE OUTPUT definitions.inc CONTENT "@all_definitions@" @ONLY)
file(CONFIGURE OUTPUT runtime.def CONTENT "@all_runtime@" @ONLY)

function(cupola_write_unique_lines file text)
  string(REPLACE "\n" ";" lines "${text}")
  list(REMOVE_DUPLICATES lines)
  list(JOIN lines "\n" text)
  file(CONFIGURE OUTPUT ${file} CONTENT "@text@\n" @ONLY)
endfunction()
# The tests need no package for EGL or VDPAU, which libcudart does not call.
string(REGEX REPLACE "CALL\\([A-Za-z]+(EGL|Egl|VDPAU)[^\n]+" "" called "${all_driver}")
cupola_write_unique_lines(driver.def "${called}")

# The driver still has the first version of each call, under its plain name.
string(REGEX REPLACE "CALL\\(([^,]+)[^\n]+" "STUB(\\1)" symbols "${all_driver}")
string(REGEX REPLACE "_v[0-9]\\)" ")" first_versions "${symbols}")
cupola_write_unique_lines(stubs.def "${symbols}${first_versions}")

# A row that nothing defines stops the link. The __cuda calls are those that compilers emit.
foreach(abi 12 13)
  string(REGEX REPLACE "CALL\\(([^,]+)[^\n]+" "  \\1;" symbols "${exported_${abi}}")
  file(CONFIGURE OUTPUT exports-${abi}.map @ONLY
       CONTENT "libcudart.so.@abi@ {\nglobal:\n@symbols@  __cuda*;\nlocal: *;\n};\n")
endforeach()
