# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# Programs that mean something else to plain Clang than to nvcc.
cupola_device_test(meaning-aliasing SOURCES aliasing.cu)
cupola_device_test(meaning-aliasing-14 SOURCES aliasing.cu CLANG 14 FULL)
cupola_device_test(meaning-asm-state SOURCES asm_state.cu PLUGIN)
cupola_device_test(meaning-undefined-O0 SOURCES undefined.cu PLUGIN FLAGS -O0)

set(clusters 0)
if(CUPOLA_DEVICE_SM GREATER_EQUAL 90 AND CUPOLA_RUNTIME_ABI EQUAL 13)
  set(clusters 1)
endif()
foreach(major 19 22)
  set(options CLANG ${major} PLUGIN)
  cupola_device_test(meaning-undefined-${major} SOURCES undefined.cu ${options})
  cupola_device_test(meaning-wide-values-${major} SOURCES wide_values.cu ${options})
  cupola_device_test(meaning-two-sides-${major} SOURCES two_sides.cu ${options})
  cupola_device_test(meaning-qualifiers-${major} SOURCES qualifiers.cu ${options}
                     FLAGS "-DCLUSTERS=(${clusters} && ${major} >= 22)")
endforeach()

set(objects "")
cupola_device_object(objects same-names-2 same_names.cu FLAGS -DPART=2)
foreach(part 3 4)
  set(code "")
  cupola_device_object(code same-names-${part} same_names.cu FLAGS -DPART=${part} -fPIC)
  set(library "${PROJECT_BINARY_DIR}/device/tests/libsame-names-${part}.so")
  add_custom_command(
    OUTPUT "${library}"
    COMMAND "${CUPOLA_CLANG_${CUPOLA_DEFAULT_MAJOR}}" -shared -s ${code}
            -Wl,-soname,libsame-names-${part}.so -o "${library}"
    DEPENDS ${code}
    VERBATIM)
  list(APPEND objects "${library}")
endforeach()
cupola_device_test(meaning-same-names SOURCES same_names.cu PLUGIN FLAGS -DPART=1 OBJECTS ${objects}
                   LIBS [[-Wl,-rpath,$ORIGIN]])
