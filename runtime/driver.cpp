// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Opens and starts the driver.
//
// No lock is held here or anywhere else while the dynamic linker or the driver runs: a library's
// constructor calls us with the linker's lock held, so that would deadlock. Threads that race to be
// first repeat steps that are safe to repeat.
#include "driver.h"

#include <dlfcn.h>
#include <pthread.h>

namespace cupola {
namespace {

constexpr int not_started = -1;
std::atomic<int> start_status{not_started};
std::atomic<int> devices_found{0};

void *driver_library() {
  static std::atomic<void *> library{nullptr};
  if (!library.load())
    library = dlopen("libcuda.so.1", RTLD_NOW | RTLD_LOCAL);
  return library;
}

cudaError_t try_to_start() {
  int version = 0;
  const cudaError_t status = DRIVER(cuDriverGetVersion)(&version);
  if (status == cudaErrorStubLibrary)
    return status;
  // Any driver of the same major version will do. Calls that it lacks fail one by one.
  if (status != cudaSuccess || version / 1000 < CUDART_VERSION / 1000)
    return cudaErrorInsufficientDriver;
  TRY(DRIVER(cuInit)(0U));
  int count = 0;
  TRY(DRIVER(cuDeviceGetCount)(&count));
  devices_found = count;
  // The driver does not survive a fork.
  pthread_atfork(nullptr, nullptr, [] { start_status = cudaErrorInitializationError; });
  return count > 0 ? cudaSuccess : cudaErrorNoDevice;
}

} // namespace

cudaError_t resolve(DriverSymbol &symbol) {
  void *library = driver_library();
  if (!library)
    return cudaErrorInsufficientDriver;
  void *address = dlsym(library, symbol.name);
  if (!address)
    return cudaErrorCallRequiresNewerDriver;
  symbol.address = address;
  return cudaSuccess;
}

cudaError_t start_driver() {
  if (start_status.load(std::memory_order_acquire) == not_started)
    start_status = try_to_start();
  return static_cast<cudaError_t>(start_status.load(std::memory_order_relaxed));
}

int device_count() { return devices_found.load(std::memory_order_relaxed); }

} // namespace cupola
