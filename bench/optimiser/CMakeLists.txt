# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
cupola_benchmark(optimiser SOURCES main.cu TWIN kernels.cu PLUGIN)
