# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
cupola_device_test(host-api-programs SOURCES programs.cu FLAGS -O1 LIBS -lcuda)
cupola_device_test(host-api-per-thread SOURCES per_thread.cu
                   FLAGS -DCUDA_API_PER_THREAD_DEFAULT_STREAM LIBS -lcuda)
cupola_device_test(host-api-sides SOURCES compare_sides.cu BY_BOTH sides.cu
                   NVCC_FLAGS --extended-lambda LIBS -lcuda)
