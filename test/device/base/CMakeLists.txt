# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# The example, from each Clang: by --cuda-path and by the preinclude, with ptxas and without.
set(example "${PROJECT_SOURCE_DIR}/examples/relief/relief.cu")
foreach(major 14 16 19 22)
  set(options SOURCES "${example}" CLANG ${major} FLAGS -Werror)
  cupola_device_test(relief-${major} ${options})
  cupola_device_test(relief-${major}-ptx-preinclude ${options} NO_PTXAS PREINCLUDE)
endforeach()
cupola_device_test(relief-full SOURCES "${example}" FLAGS -Werror)

cupola_device_test(base SOURCES base.cu)
cupola_device_test(base-O0 SOURCES base.cu FLAGS -O0 NO_PTXAS CLANG 14)
