// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The host's side of kernels: when they are registered, and who sees their stubs. FOR-EACH-CLANG
// REQUIRES: plugin
// DEFINE: %{host} = %full --cuda-host-only -fPIC -S -emit-llvm -o - %s \
// DEFINE:   -Xclang -fcuda-include-gpubinary -Xclang /dev/null
// RUN: %{host} | FileCheck %s
// RUN: %{host} -fplugin-arg-cupola-no-local-kernels -fplugin-arg-cupola-no-template-stubs \
// RUN:   | FileCheck %s --check-prefix=OFF
// RUN: not %{host} -fplugin-arg-cupola-no-such-pass 2>&1 | FileCheck %s --check-prefix=UNKNOWN

// UNKNOWN: error: Cupola's plugin has no option 'no-such-pass'

// CHECK-DAG: @llvm.global_ctors = {{.*}}{ i32 100, ptr @__cuda_module_ctor,

// CHECK-DAG: define protected void @_Z20__device_stub__plainv(
// OFF-DAG:   define void @_Z20__device_stub__plainv(
__global__ void plain() {}

// CHECK-DAG: define internal void @[[STUB:_Z22__device_stub__genericIiEvv]].own(
// CHECK-DAG: @[[STUB]] = weak_odr protected alias
// OFF-DAG:   define linkonce_odr void @_Z22__device_stub__genericIiEvv(
template <class T> __global__ void generic() {}
void launch() { generic<int><<<1, 1>>>(); }
