# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
set(comparison FLAGS -O0 -DCUDA_ENABLE_DEPRECATED LIBS -lcuda -ldl)
file(GLOB calls CONFIGURE_DEPENDS differential/*.cpp differential/*.cu)
cupola_device_test(runtime-differential SOURCES compare.cpp ${calls} ${comparison})
file(GLOB scenarios CONFIGURE_DEPENDS scenarios/*.cu)
cupola_device_test(runtime-scenarios TOOLKIT SOURCES compare.cpp ${scenarios} ${comparison})
cupola_device_test(runtime-stress SOURCES stress.cu)
cupola_device_test(runtime-by-nvcc NVCC by_nvcc.cu LIBS -lcublas)
