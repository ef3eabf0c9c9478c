// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A CUTLASS GEMM for sm_90a: tensor maps in kernel parameters, clusters and warpgroup instructions.
// LINT-FLAGS: -isystem %references/cutlass/include -isystem %references/cccl/include
// LINT-FLAGS: -isystem %build/test/device/libraries
#include "check.h"
#include "matrices.h"

#include <cutlass/epilogue/collective/collective_builder.hpp>
#include <cutlass/gemm/collective/collective_builder.hpp>
#include <cutlass/gemm/device/gemm_universal_adapter.h>
#include <cutlass/gemm/kernel/gemm_universal.hpp>

namespace {

namespace epilogue = cutlass::epilogue::collective;
namespace gemm = cutlass::gemm;
using Half = cutlass::half_t;
using Rows = cutlass::layout::RowMajor;
using Columns = cutlass::layout::ColumnMajor;
using Hopper = cutlass::arch::Sm90;
using TensorCores = cutlass::arch::OpClassTensorOp;
using Tile = cute::Shape<cute::_128, cute::_64, cute::_64>;
using Cluster = cute::Shape<cute::_2, cute::_1, cute::_1>;

using Epilogue =
    epilogue::CollectiveBuilder<Hopper, TensorCores, Tile, Cluster, epilogue::EpilogueTileAuto,
                                float, float, float, Columns, 4, float, Columns, 4,
                                epilogue::EpilogueScheduleAuto>::CollectiveOp;
using Loop =
    gemm::collective::CollectiveBuilder<Hopper, TensorCores, Half, Rows, 8, Half, Columns, 8, float,
                                        Tile, Cluster, gemm::collective::StageCount<3>,
                                        gemm::collective::KernelScheduleAuto>::CollectiveOp;
using Gemm = gemm::device::GemmUniversalAdapter<
    gemm::kernel::GemmUniversal<cute::Shape<int, int, int>, Loop, Epilogue>>;

} // namespace

int main() {
  cudaDeviceProp device;
  REQUIRE_CUDA(cudaGetDeviceProperties(&device, 0));
  if (device.major != 9) {
    std::puts("sm_90a runs on no other GPU");
    return test::unsupported;
  }

  constexpr int m = 264, n = 200, k = 328;
  const auto a = test::small_integers<Half>(m * k, 1);
  const auto b = test::small_integers<Half>(k * n, 2);
  const test::Buffer<Half> left(a);
  const test::Buffer<Half> right(b);
  const test::Buffer<float> c(size_t{m} * n);

  const cutlass::Status status = Gemm()({gemm::GemmUniversalMode::kGemm,
                                         {m, n, k},
                                         {left.data(), {k, {}, 0}, right.data(), {k, {}, 0}},
                                         {{1, 0}, c.data(), {{}, m, 0}, c.data(), {{}, m, 0}}});
  CHECK(status == cutlass::Status::kSuccess, "%s", cutlassGetStatusString(status));
  CHECK(c.read() == test::product(a, b, m, n), "the product");
  return test::finish();
}
