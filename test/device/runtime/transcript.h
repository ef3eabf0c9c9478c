// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// How a scenario writes down what the runtime did. Nothing that varies between runs may be printed.
#ifndef CUPOLA_TEST_TRANSCRIPT_H
#define CUPOLA_TEST_TRANSCRIPT_H

#include <cuda.h>
#include <cuda_runtime.h>

#include <cstdint>
#include <cstdio>
#include <cstring>
#include <initializer_list>
#include <thread>
#include <vector>

// Prints a call's result and what it left as the last error, and gives whether it succeeded.
#define LOG(...) log_call(#__VA_ARGS__, (__VA_ARGS__))
#define SHOW(...) std::printf("%s = %lld\n", #__VA_ARGS__, static_cast<long long>(__VA_ARGS__))
#define SHOW_BYTES(object) show_bytes(#object, &(object), sizeof(object))

inline bool log_call(const char *call, cudaError_t status) {
  std::printf("%s -> %s, last %d\n", call, cudaGetErrorName(status), cudaGetLastError());
  return status == cudaSuccess;
}

inline void show_bytes(const char *name, const void *data, size_t size) {
  uint32_t hash = 0;
  for (size_t i = 0; i < size; ++i)
    hash = hash * 31 + static_cast<const unsigned char *>(data)[i];
  std::printf("%s hashes to %08x\n", name, hash);
}

inline int primary_is_active() {
  unsigned flags = 0;
  int active = 0;
  cuDevicePrimaryCtxGetState(0, &flags, &active);
  return active;
}

inline CUcontext current() {
  CUcontext context = nullptr;
  cuCtxGetCurrent(&context);
  return context;
}

// A value that an enum does not name.
template <class Enum> Enum bad(int value = 77) { return __builtin_bit_cast(Enum, value); }

// Each scenario runs in a process of its own.
struct Scenario {
  const char *name;
  void (*run)();
};

inline std::vector<Scenario> &scenarios() {
  static std::vector<Scenario> all; // NOLINT(bugprone-dynamic-static-initializers)
  return all;
}

#define SCENARIO(name)                                                                             \
  static void name();                                                                              \
  static const bool name##_listed = (scenarios().push_back({#name, name}), true);                  \
  static void name()

#endif
