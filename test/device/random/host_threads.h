// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A block of threads on the host. Each runs in turn, as far as the next barrier.
#ifndef CUPOLA_TEST_RANDOM_HOST_THREADS_H
#define CUPOLA_TEST_RANDOM_HOST_THREADS_H

#include "batch.h"

#include <ucontext.h>

namespace BATCH {

static struct {
  unsigned x;
} threadIdx;

static struct {
  const Kernel *kernel;
  Memory *memory;
  unsigned running;
  ucontext_t scheduler, contexts[threads];
  char stacks[threads][1 << 16];
} block;

static void __syncthreads() { swapcontext(&block.contexts[threadIdx.x], &block.scheduler); }

static void run_thread() {
  block.kernel->call_on_host(block.kernel->function, *block.memory);
  --block.running;
}

// All threads must meet the same barriers.
static void run_block(const Kernel &kernel, Memory &memory) {
  block.kernel = &kernel;
  block.memory = &memory;
  for (block.running = 0; block.running < threads; ++block.running) {
    ucontext_t &context = block.contexts[block.running];
    getcontext(&context);
    context.uc_stack.ss_sp = block.stacks[block.running];
    context.uc_stack.ss_size = sizeof block.stacks[0];
    context.uc_link = &block.scheduler;
    makecontext(&context, run_thread, 0);
  }
  while (block.running != 0)
    for (threadIdx.x = 0; threadIdx.x < threads; ++threadIdx.x)
      swapcontext(&block.scheduler, &block.contexts[threadIdx.x]);
}

} // namespace BATCH

#endif
