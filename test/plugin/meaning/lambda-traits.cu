// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The traits of extended lambdas answer as nvcc's do, on both sides. FOR-EACH-CLANG
// REQUIRES: plugin
// RUN: %full -fsyntax-only --offload-arch=sm_75 -std=c++11 %s
// RUN: %full -fsyntax-only --offload-arch=sm_75 -std=c++20 --cuda-device-only %s
// RUN: not %cuda -fsyntax-only --offload-arch=sm_75 %s 2>&1 | FileCheck %s
// CHECK: error: the traits of extended lambdas need Cupola's plugin
// LINT-FLAGS: -D__CUPOLA_PLUGIN -DLINT

template <int Wanted, class Lambda> __host__ __device__ void expect(const Lambda &) {
  constexpr int found = __nv_is_extended_device_lambda_closure_type(Lambda) * 100 +
                        __nv_is_extended_host_device_lambda_closure_type(Lambda) * 10 +
                        __nv_is_extended_device_lambda_with_preserved_return_type(Lambda);
#ifndef LINT
  static_assert(found == Wanted, "");
#endif
}

template <class T> void in_a_template() {
  expect<100>([] __device__(T x) { return x; });
  expect<101>([] __device__(T x) -> T { return x; });
}

void on_the_host() {
  expect<0>(7);
  expect<0>([] {});
  expect<100>([] __device__(int x) { return x; });
  expect<101>([] __device__(int x) -> float { return x; });
  expect<10>([] __host__ __device__(int x) -> int { return x; });
  [] { expect<100>([] __device__ {}); }();
  in_a_template<short>();
}

__global__ void on_the_device() {
  expect<0>([] __device__ {});
}
