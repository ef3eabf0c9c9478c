# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
cupola_benchmark(optimiser SOURCES main.cu BY_BOTH kernels.cu PLUGIN)
