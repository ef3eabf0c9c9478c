# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# One small batch of random kernels. run.py tries many, by every route.
set(source "${CMAKE_CURRENT_SOURCE_DIR}")
set(batch "${CMAKE_CURRENT_BINARY_DIR}/batch.cu")
file(GLOB inputs *.py *.h)
set(seeds "")
foreach(seed RANGE 99)
  list(APPEND seeds ${seed})
endforeach()
add_custom_command(
  OUTPUT "${batch}"
  COMMAND python3 -B "${source}/generate.py" "${batch}" ${seeds}
  DEPENDS ${inputs}
  VERBATIM)

set(objects "")
foreach(file "${batch}" "${source}/main.cpp")
  cmake_path(GET file STEM stem)
  list(APPEND objects "${CMAKE_CURRENT_BINARY_DIR}/${stem}.o")
  add_custom_command(
    OUTPUT ${stem}.o
    COMMAND "${CMAKE_CXX_COMPILER}" -x c++ -std=c++17 -w -fPIE -ffp-contract=off -DBATCH=expected
            "-I${source}" -c "${file}" -o ${stem}.o
    DEPENDS "${file}" ${inputs}
    VERBATIM)
endforeach()
cupola_device_test(random SOURCES "${batch}" OBJECTS ${objects} FLAGS -w -DBATCH=actual "-I${source}")
