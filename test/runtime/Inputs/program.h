// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Stands in for the code that a CUDA compiler emits around kernels and variables.
#ifndef CUPOLA_TEST_PROGRAM_H
#define CUPOLA_TEST_PROGRAM_H

#include "fake_driver.h"

#include <cuda_runtime.h>

extern "C" {
void **__cudaRegisterFatBinary(void *);
void __cudaRegisterFatBinaryEnd(void **);
void __cudaUnregisterFatBinary(void **);
void __cudaRegisterFunction(void **, const char *, char *, const char *, int, uint3 *, uint3 *,
                            dim3 *, dim3 *, int *);
void __cudaRegisterVar(void **, char *, char *, const char *, int, size_t, int, int);
void __cudaRegisterManagedVar(void **, void **, char *, const char *, int, size_t, int, int);
char __cudaInitModule(void **);
unsigned __cudaPushCallConfiguration(dim3, dim3, size_t, cudaStream_t);
cudaError_t __cudaPopCallConfiguration(dim3 *, dim3 *, size_t *, cudaStream_t *);
cudaError_t __cudaGetKernel(cudaKernel_t *, const void *);
cudaError_t __cudaLaunchKernel(cudaKernel_t, dim3, dim3, void **, size_t, cudaStream_t);
cudaError_t __cudaLaunchKernel_ptsz(cudaKernel_t, dim3, dim3, void **, size_t, cudaStream_t);
cudaError_t cudaMemcpy_ptds(void *, const void *, size_t, cudaMemcpyKind);
}

// Any unique address serves as a kernel's stub. The zeros tell the double that it is no handle.
struct Stub {
  fake::Entry zeros{};
};

// One registered fatbin.
class Program {
public:
  explicit Program(const fake::Entry *entries, const char *log = nullptr)
      : image_{entries, log}, handle_(__cudaRegisterFatBinary(&record_)) {
    __cudaRegisterFatBinaryEnd(handle_);
  }
  Program(const Program &) = delete;
  Program &operator=(const Program &) = delete;
  ~Program() { __cudaUnregisterFatBinary(handle_); }

  void add_kernel(const Stub &stub, const char *name) {
    __cudaRegisterFunction(handle_, reinterpret_cast<const char *>(&stub), nullptr, name, -1,
                           nullptr, nullptr, nullptr, nullptr, nullptr);
  }
  void add_variable(void *shadow, const char *name) {
    __cudaRegisterVar(handle_, static_cast<char *>(shadow), nullptr, name, 0, 0, 0, 0);
  }
  void **handle() const { return handle_; }

private:
  fake::Image image_;
  struct {
    unsigned magic, version;
    const void *image, *unused;
  } record_{0x466243b1, 1, &image_, nullptr};
  void **handle_;
};

#endif
