// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What a device test needs to check itself. It builds with Cupola and with nvcc.
//
//   int main() {
//     test::Buffer<int> out(32);
//     kernel<<<1, 32>>>(out.data());
//     CHECK(out.read()[0] == 7, "lane %d", 0);
//     return test::finish();
//   }
//
// A BY_BOTH source puts what it offers in `namespace SIDE`, which is `cupola` or `nvcc`.
#ifndef CUPOLA_TEST_CHECK_H
#define CUPOLA_TEST_CHECK_H

#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <vector>

// Counts a failure and prints the printf-style message, then goes on.
#define CHECK(condition, ...)                                                                      \
  do {                                                                                             \
    if (test::record(static_cast<bool>(condition), __FILE__, __LINE__, #condition)) {              \
      std::printf(__VA_ARGS__);                                                                    \
      std::puts("");                                                                               \
    }                                                                                              \
  } while (false)

// Ends the test if a runtime call fails.
#define REQUIRE_CUDA(call) test::require((call), __FILE__, __LINE__, #call)

namespace test {

// The exit status of a test that this GPU cannot run.
constexpr int unsupported = 77;

inline long checks = 0;
inline long failures = 0;

// Returns whether to print the failure's message: only the first few are worth reading.
inline bool record(bool passed, const char *file, int line, const char *condition) {
  constexpr long printed_failures = 200;
  ++checks;
  if (passed || ++failures > printed_failures)
    return false;
  std::printf("%s:%d: failed: %s: ", file, line, condition);
  return true;
}

inline void require(cudaError_t status, const char *file, int line, const char *call) {
  if (status == cudaSuccess)
    return;
  std::printf("%s:%d: %s: %s\n", file, line, call, cudaGetErrorName(status));
  std::exit(EXIT_FAILURE);
}

// The exit status for main. A test that checked nothing fails.
inline int finish() {
  std::printf("%ld checks, %ld wrong\n", checks, failures);
  return checks > 0 && failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}

// An array in device memory, zeroed or copied from the host.
template <class T> class Buffer {
public:
  explicit Buffer(size_t size) : size_(size) {
    REQUIRE_CUDA(cudaMalloc(&data_, bytes()));
    REQUIRE_CUDA(cudaMemset(data_, 0, bytes()));
  }
  explicit Buffer(const std::vector<T> &values) : Buffer(values.size()) {
    REQUIRE_CUDA(cudaMemcpy(data_, values.data(), bytes(), cudaMemcpyHostToDevice));
  }
  Buffer(const Buffer &) = delete;
  Buffer &operator=(const Buffer &) = delete;
  ~Buffer() { cudaFree(data_); }

  T *data() const { return static_cast<T *>(data_); }
  size_t size() const { return size_; }

  // Waits for the kernels, and fails if one of them did.
  std::vector<T> read() const {
    std::vector<T> values(size_);
    REQUIRE_CUDA(cudaGetLastError());
    REQUIRE_CUDA(cudaMemcpy(values.data(), data_, bytes(), cudaMemcpyDeviceToHost));
    return values;
  }

private:
  size_t bytes() const { return size_ * sizeof(T); }

  void *data_ = nullptr;
  size_t size_;
};

} // namespace test

#endif
