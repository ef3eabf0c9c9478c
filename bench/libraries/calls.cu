// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Calls to CUB and CUTLASS. Each compiler's copy of a library has a namespace of its own, or the
// linker would keep only one of them.
// LINT-FLAGS: -isystem %references/cutlass/include -isystem %references/cccl/include
// LINT-FLAGS: -isystem %build/test/device/libraries
#define THRUST_CUB_WRAPPED_NAMESPACE SIDE
#define CUTLASS_NAMESPACE SIDE

#include "calls.h"
#include "check.h"

#include <cub/device/device_radix_sort.cuh>
#include <cub/device/device_reduce.cuh>
#include <cub/device/device_scan.cuh>
#include <cutlass/gemm/device/gemm.h>

namespace SIDE {
namespace {

void sort(Memory m) {
  REQUIRE_CUDA(cub::DeviceRadixSort::SortKeys(m.scratch, m.scratch_bytes, m.in, m.out, count));
}

void scan(Memory m) {
  REQUIRE_CUDA(cub::DeviceScan::ExclusiveSum(m.scratch, m.scratch_bytes, m.in, m.out, count));
}

void reduce(Memory m) {
  REQUIRE_CUDA(cub::DeviceReduce::Sum(m.scratch, m.scratch_bytes, m.in, m.out, count));
}

void multiply(Memory m) {
  using Half = cutlass::half_t;
  using Rows = cutlass::layout::RowMajor;
  using Columns = cutlass::layout::ColumnMajor;
  using Gemm = cutlass::gemm::device::Gemm<Half, Rows, Half, Columns, float, Columns, float,
                                           cutlass::arch::OpClassTensorOp, cutlass::arch::Sm80>;
  const auto *a = reinterpret_cast<const Half *>(m.in);
  auto *c = reinterpret_cast<float *>(m.out);
  if (Gemm()({{side, side, side}, {a, side}, {a + count, side}, {c, side}, {c, side}, {1, 0}}) !=
      cutlass::Status::kSuccess)
    std::abort();
}

} // namespace

std::vector<Call> calls() {
  return {{"CUB radix sort", sort},
          {"CUB scan", scan},
          {"CUB reduce", reduce},
          {"CUTLASS GEMM", multiply}};
}

} // namespace SIDE
