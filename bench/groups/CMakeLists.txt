# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
cupola_benchmark(groups SOURCES main.cu BY_BOTH kernels.cu)
