// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The largest eigenvalue of the matrix min(i, j), by power iteration. Thrust makes the matrix and
// scales the vector, and cuBLAS multiplies them.
// LINT-NEEDS: CCCL and cuBLAS
#include <cublas_v2.h>
#include <thrust/device_vector.h>
#include <thrust/inner_product.h>
#include <thrust/tabulate.h>
#include <thrust/transform.h>

#include <cmath>
#include <cstdio>
#include <stdexcept>

constexpr int size = 1000;

static void require(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS)
    throw std::runtime_error(cublasGetStatusString(status));
}

static double largest_eigenvalue() {
  thrust::device_vector<double> matrix(size * size), vector(size, 1), product(size);
  thrust::tabulate(matrix.begin(), matrix.end(), [] __host__ __device__(int index) {
    return 1 + min(index / size, index % size);
  });

  cublasHandle_t blas;
  require(cublasCreate(&blas));
  const double one = 1, zero = 0;
  double length = 0;
  for (int round = 0; round < 20; ++round) {
    require(cublasDgemv(blas, CUBLAS_OP_N, size, size, &one, matrix.data().get(), size,
                        vector.data().get(), 1, &zero, product.data().get(), 1));
    length = std::sqrt(thrust::inner_product(product.begin(), product.end(), product.begin(), 0.0));
    thrust::transform(product.begin(), product.end(), vector.begin(),
                      [=] __host__ __device__(double value) { return value / length; });
  }
  require(cublasDestroy(blas));
  return length;
}

int main() try {
  const double found = largest_eigenvalue();
  const double exact = 0.25 / std::pow(std::sin(M_PI / (4 * size + 2)), 2);
  std::printf("found %.6f, exact %.6f\n", found, exact);
  return std::abs(found / exact - 1) < 1e-12 ? 0 : 1;
} catch (const std::exception &error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
