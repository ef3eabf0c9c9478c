# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
cupola_benchmark(math BY_BOTH loops.cu rounded_loops.cu NVCC throughput.cu
                 OBJECTS "$<TARGET_FILE:math-table>" LIBS "$<TARGET_FILE:math-table>")
cupola_benchmark(math-many-calls BY_BOTH many_calls.cu SOURCES many_calls_main.cu)
