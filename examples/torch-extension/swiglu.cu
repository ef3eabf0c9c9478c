// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The activation silu(gate) * value, for float, half and bfloat16: by a kernel on the GPU, and by
// OpenMP on the CPU.
// LINT-NEEDS: PyTorch
#include <ATen/Dispatch.h>
#include <ATen/cuda/CUDAContext.h>
#include <ATen/ops/empty_like.h>
#include <c10/cuda/CUDAGuard.h>
#include <torch/csrc/utils/pybind.h>

namespace {

template <class T> __host__ __device__ T activate(T gate, T value) {
  const float x = gate;
  return x / (1 + expf(-x)) * static_cast<float>(value);
}

template <class T> __global__ void on_gpu(const T *gate, const T *value, T *out, int64_t count) {
  const int64_t index = int64_t{blockIdx.x} * blockDim.x + threadIdx.x;
  if (index < count)
    out[index] = activate(gate[index], value[index]);
}

template <class T>
void fill(const at::Tensor &gates, const at::Tensor &values, at::Tensor &result) {
  const T *gate = gates.const_data_ptr<T>(), *value = values.const_data_ptr<T>();
  T *out = result.mutable_data_ptr<T>();
  const int64_t count = result.numel();
  if (result.is_cpu()) {
#pragma omp parallel for
    for (int64_t index = 0; index < count; ++index)
      out[index] = activate(gate[index], value[index]);
  } else if (count > 0) {
    constexpr int threads = 256;
    const c10::cuda::CUDAGuard guard(result.device());
    on_gpu<<<(count + threads - 1) / threads, threads, 0, at::cuda::getCurrentCUDAStream()>>>(
        gate, value, out, count);
    C10_CUDA_KERNEL_LAUNCH_CHECK();
  }
}

at::Tensor swiglu(const at::Tensor &gate, const at::Tensor &value) {
  TORCH_CHECK(gate.sizes() == value.sizes() && gate.device() == value.device(),
              "the tensors must be of one shape, and on one device");
  at::Tensor result = at::empty_like(gate, at::MemoryFormat::Contiguous);
  AT_DISPATCH_FLOATING_TYPES_AND2(at::kHalf, at::kBFloat16, gate.scalar_type(), "swiglu", [&] {
    fill<scalar_t>(gate.contiguous(), value.contiguous(), result);
  });
  return result;
}

} // namespace

PYBIND11_MODULE(TORCH_EXTENSION_NAME, module) { module.def("swiglu", &swiglu); }
