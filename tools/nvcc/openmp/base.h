// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What the parts of on_gomp.cpp share. They read no header, as they are compiled for any host.
#ifndef CUPOLA_OPENMP_BASE_H
#define CUPOLA_OPENMP_BASE_H

using Size = __SIZE_TYPE__;
using Index = unsigned long long;

extern "C" {
int omp_get_thread_num();
int omp_get_num_threads();
int dprintf(int, const char *, ...);
}

[[noreturn]] static void stop(const char *reason) {
  dprintf(2, "Cupola's OpenMP: %s\n", reason);
  __builtin_abort();
}

static void *allocate(Size size) {
  void *memory = __builtin_malloc(size);
  if (!memory)
    stop("out of memory");
  return memory;
}

static Index least(Index a, Index b) { return a < b ? a : b; }

#endif
