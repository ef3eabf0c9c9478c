// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A device function can use a by-value parameter anywhere, with short local pointers too.
// RUN: %full %ptx %s | FileCheck %s
// RUN: %full %ptx -fcuda-short-ptr %s | FileCheck %s
struct Record {
  int words[4];
  unsigned char bytes[8];
};

// CHECK-LABEL: .func {{.*}} choose(
// CHECK-NOT:   .local
// CHECK:       ld.{{.*}}8 {{.*}}+18]
extern "C" __device__ __noinline__ int choose(int which, Record record, int *out) {
  if (which > 3)
    return record.bytes[2];
  *out = record.words[1];
  return which;
}

// CHECK-LABEL: .func {{.*}} pick(
// CHECK:       ld.local
extern "C" __device__ __noinline__ int pick(int which, Record record) {
  return which > 3 ? 0 : record.words[which];
}

// A kernel's is left alone.
// CHECK-LABEL: .entry kernel(
// CHECK-NOT:   .local
extern "C" __global__ void kernel(int *out, Record record) { *out = record.words[*out]; }
