// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The headers are free of warnings when their directory is also given with -I.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -Wall -Wextra -Werror -I%cuda_path/include -c %s -o %t.o
#include <cuda_fp16.h>
#include <cuda_runtime.h>
__global__ void k(__half *p) { *p = __hadd(*p, *p); }
