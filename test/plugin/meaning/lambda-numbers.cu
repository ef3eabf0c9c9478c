// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A lambda that only the host sees does not change the name of a kernel. FOR-EACH-CLANG
// REQUIRES: plugin
// RUN: %full %ptx %s > %t
// RUN: %full --offload-arch=%top_sm -S -emit-llvm --cuda-host-only -o - %s \
// RUN:   -Xclang -fcuda-include-gpubinary -Xclang /dev/null >> %t
// RUN: FileCheck %s < %t

template <class Function> __global__ void call(Function function, int *out) { *out = function(); }

// CHECK: .entry [[FIRST:_Z4call[_A-Za-z0-9]*]](
// CHECK: 111;
// CHECK: .entry [[SECOND:_Z4call[_A-Za-z0-9]*]](
// CHECK: 222;
// CHECK: c"[[FIRST]]\00"
// CHECK: c"[[SECOND]]\00"
void launch(int *out) {
#ifndef __CUDA_ARCH__
  [] {}();
#endif
  call<<<1, 1>>>([] __device__ { return 111; }, out);
#ifndef __CUDA_ARCH__
  [] {}();
#endif
  call<<<1, 1>>>([] __device__ { return 222; }, out);
}
