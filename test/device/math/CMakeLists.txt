# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# Built by one target, so that the programs do not race to build them.
if(CUPOLA_TOOLKIT)
  cupola_device_object(evaluators math-evaluate evaluate.cu)
  cupola_device_object(evaluators math-evaluate-nvcc evaluate.cu BY_NVCC)
  add_custom_target(math-evaluators DEPENDS ${evaluators})
  add_dependencies(math-evaluators cuda-path-${CUPOLA_DEFAULT_MAJOR})
endif()
foreach(test accuracy monotonic)
  cupola_device_test(math-${test} NVCC ${test}.cu OBJECTS ${evaluators} "$<TARGET_FILE:math-table>"
                     LIBS "$<TARGET_FILE:math-table>")
  if(TARGET device-math-${test})
    add_dependencies(device-math-${test} math-evaluators)
  endif()
endforeach()
cupola_device_test(math-float-identities SOURCES float_identities.cu)

cupola_device_test(math-rounded SOURCES rounded.cu)
cupola_device_test(math-rounded-names SOURCES rounded.cu PREINCLUDE FLAGS -DCUPOLA_ROUNDED_MATH
                   -ffast-math -fno-finite-math-only -fgpu-flush-denormals-to-zero)
