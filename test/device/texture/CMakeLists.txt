# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
cupola_device_test(texture-divergence SOURCES divergence.cu)
cupola_device_test(texture-divergence-sm60 SOURCES divergence.cu NO_PTXAS
                   FLAGS --no-offload-arch=all --offload-arch=sm_60)
cupola_device_test(texture-references SOURCES references.cu)
cupola_device_test(texture-references-14 SOURCES references.cu CLANG 14 FLAGS -O0)

# These two programs check against the CPU, and also against nvcc's build where there is one.

cupola_device_object(probes texture-probe probe.cu)
if(CUPOLA_TOOLKIT)
  cupola_device_object(probes texture-probe-nvcc probe.cu BY_NVCC)
  set(flags -DWITH_NVCC)
endif()

# Built by one target, so that the two programs do not race to build them.
add_custom_target(texture-probes DEPENDS ${probes})
add_dependencies(texture-probes cuda-path-${CUPOLA_DEFAULT_MAJOR})

# Mapping a sparse array takes the driver API.
cupola_device_test(texture-fetch SOURCES fetch.cu OBJECTS ${probes} FLAGS ${flags} LIBS -lcuda TOOLKIT)
cupola_device_test(texture-surface SOURCES surface.cu OBJECTS ${probes} FLAGS ${flags})
foreach(program device-texture-fetch device-texture-surface)
  if(TARGET ${program})
    add_dependencies(${program} texture-probes)
  endif()
endforeach()
