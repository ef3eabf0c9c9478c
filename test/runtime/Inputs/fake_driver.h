// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What tests share with the test double of libcuda.so.1.
//
// The double has two devices whose memory is the host's. Its "fatbin" is an Image, whose kernels are
// host functions that run at once. FAKE_DRIVER_VERSION and FAKE_DEVICES change what it reports.
#ifndef CUPOLA_TEST_FAKE_DRIVER_H
#define CUPOLA_TEST_FAKE_DRIVER_H

#include <cuda.h>

#include <atomic>

namespace fake {

struct Launch {
  unsigned blocks, threads, shared_bytes;
  CUstream stream;
  int device;
};

struct Entry {
  const char *name;
  void (*kernel)(const Launch &launch, void **args);
  void *variable;
  size_t size;
};

struct Image {
  // Ends with a null name.
  const Entry *entries;
  // If set, the image is PTX that fails to compile with this log.
  const char *log;
};

struct State {
  std::atomic<int> initializations, libraries, allocations, per_thread_copies;
  std::atomic<int> retains[2];
  // Makes a device refuse to start, as when another process has it exclusively.
  std::atomic<bool> taken[2];
  // Makes synchronization fail until the device is reset.
  std::atomic<bool> faulted;
  // Makes the current context a green one.
  std::atomic<bool> is_green;
};

State &fake_state();

// Makes a context current that is on device 0, but not its primary one.
CUresult create_context();

} // namespace fake

#endif
