// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The qualifiers that Clang lacks reach the PTX, or stop the build by name. FOR-EACH-CLANG
// REQUIRES: plugin
// RUN: %full %ptx %strict -std=c++11 %s | FileCheck %s --implicit-check-not=cupola. \
// RUN:   %if clang-from-22 %{ --check-prefixes=CHECK,CLUSTER %}
// RUN: %full --cuda-host-only -S -emit-llvm -o - %s \
// RUN:   -Xclang -fcuda-include-gpubinary -Xclang /dev/null | FileCheck %s --check-prefix=HOST
// RUN: not %full %ptx -DMISUSE %s 2>&1 | FileCheck %s --check-prefix=MISUSE
// RUN: not %full --cuda-host-only -S -o /dev/null -DADDRESS %s 2>&1 | FileCheck %s --check-prefix=ADDRESS
// LINT-FLAGS: -D__CUPOLA_PLUGIN

// CHECK: .global .attribute(.managed) .align 4 .u32 total = 5;
__managed__ int total = 5;

// HOST-LABEL: define {{.*}} @_Z4readv
// HOST: call ptr @cupola.managed(ptr @total)
// HOST: call {{.*}} @__cudaRegisterManagedVar(ptr {{.*}}, ptr @total,
int read() { return total; }

// CHECK-LABEL: .entry _Z7limitedILi20EEvv(
// CHECK: .maxnreg 40
template <int Half> __global__ void __maxnreg__(2 * Half) limited() { ++total; }
template __global__ void limited<20>();

#if __clang_major__ >= 22
// CLUSTER-LABEL: .entry _Z9clusteredv(
// CLUSTER: .reqnctapercluster 2, 3, 1
__global__ void __cluster_dims__(2, 3) clustered() {}

// CLUSTER-LABEL: .entry _Z16any_cluster_sizev(
// CLUSTER: .explicitcluster
// CLUSTER-NOT: .reqnctapercluster
__global__ void __cluster_dims__() any_cluster_size() {}

// CLUSTER-LABEL: .entry _Z5sizedv(
// CLUSTER-DAG: .reqntid 8, 4, 1
// CLUSTER-DAG: .reqnctapercluster 2, 1, 1
// CLUSTER-DAG: .blocksareclusters
__global__ void __block_size__((8, 4, 1), (2, 1, 1)) sized() {}
#endif

#ifdef MISUSE
// MISUSE-DAG: __maxnreg__ is only for __global__ functions
__device__ void __maxnreg__(32) not_a_kernel() {}
// MISUSE-DAG: __maxnreg__ takes positive integers
__global__ void __maxnreg__(-1) negative() {}
#endif

#ifdef ADDRESS
// ADDRESS: the __managed__ variable 'total' has no constant address
int *pointer = &total;
#endif
