# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
if(CUPOLA_TOOLKIT)
  cupola_device_object(with_toolkit benchmark-apps-kernels-toolkit kernels.cu WITH_TOOLKIT)
  cupola_benchmark(apps SOURCES main.cu BY_BOTH kernels.cu OBJECTS ${with_toolkit})
endif()
