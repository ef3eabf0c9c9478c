// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What main.cpp sees of a batch of random kernels. The batch is compiled twice, with -DBATCH=expected
// and with -DBATCH=actual.
#ifndef CUPOLA_TEST_RANDOM_BATCH_H
#define CUPOLA_TEST_RANDOM_BATCH_H

constexpr unsigned threads = 64;
constexpr unsigned largest_record = 256;
constexpr unsigned dynamic_bytes = 8192;

// All that one kernel reads and writes.
struct alignas(16) Memory {
  unsigned char in[threads * largest_record];
  unsigned char argument[largest_record];
  unsigned char out[threads * largest_record];
  unsigned sums[threads];
};

struct Kernel {
  unsigned long long seed;
  void (*function)();
  void (*call_on_host)(void (*function)(), Memory &memory);
};

struct Batch {
  unsigned count;
  const Kernel *kernels;
  // Runs each kernel on its own element of `memory`. If one faults, it names the seed and exits
  // with 2.
  void (*run)(const Batch &batch, Memory *memory);
};

namespace expected {
Batch batch();
}
namespace actual {
Batch batch();
}

#endif
