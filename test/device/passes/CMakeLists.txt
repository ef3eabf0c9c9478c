# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
foreach(major 19 22)
  cupola_device_test(passes-loops-${major} SOURCES loops.cu CLANG ${major} PLUGIN)
endforeach()
