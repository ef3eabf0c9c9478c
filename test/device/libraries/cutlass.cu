// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A CUTLASS GEMM on tensor cores, with a shape that leaves partial tiles.
// LINT-FLAGS: -isystem %references/cutlass/include -isystem %references/cccl/include
// LINT-FLAGS: -isystem %build/test/device/libraries
#include "check.h"
#include "matrices.h"

#include <cutlass/gemm/device/gemm.h>

int main() {
  using Half = cutlass::half_t;
  using Rows = cutlass::layout::RowMajor;
  using Columns = cutlass::layout::ColumnMajor;
  using Gemm = cutlass::gemm::device::Gemm<Half, Rows, Half, Columns, float, Columns, float,
                                           cutlass::arch::OpClassTensorOp, cutlass::arch::Sm80>;
  constexpr int m = 264, n = 200, k = 328;
  const auto a = test::small_integers<Half>(m * k, 1);
  const auto b = test::small_integers<Half>(k * n, 2);
  const test::Buffer<Half> left(a);
  const test::Buffer<Half> right(b);
  const test::Buffer<float> c(size_t{m} * n);

  const cutlass::Status status = Gemm()(
      {{m, n, k}, {left.data(), k}, {right.data(), k}, {c.data(), m}, {c.data(), m}, {1, 0}});
  CHECK(status == cutlass::Status::kSuccess, "%s", cutlassGetStatusString(status));
  CHECK(c.read() == test::product(a, b, m, n), "the product");
  return test::finish();
}
