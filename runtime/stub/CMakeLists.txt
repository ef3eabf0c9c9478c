# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# lib64/stubs/libcuda.so, so that -lcuda links on a machine with no driver.
add_library(cuda_stub SHARED stub.cpp)
target_include_directories(cuda_stub PRIVATE "${CUPOLA_API_DIR}")
target_link_options(cuda_stub PRIVATE "LINKER:-soname,libcuda.so.1,--as-needed")
# No file here may be named libcuda.so.1, or the loader could take it for the driver.
set_target_properties(cuda_stub PROPERTIES OUTPUT_NAME cuda NO_SONAME ON LIBRARY_OUTPUT_DIRECTORY "${CUPOLA_PATH}/lib64/stubs")
