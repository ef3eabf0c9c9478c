# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
cupola_benchmark(texture SOURCES main.cu BY_BOTH kernels.cu)
