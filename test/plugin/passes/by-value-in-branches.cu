// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// With short local pointers, the back end of LLVM 22 stops ("Copy one register into another with a
// different width") on a device function that reads a byval parameter outside its first block. So
// short pointers must not meet such a parameter in any function but a kernel.
// RUN: %full %ptx %s | FileCheck %s
struct Record {
  int words[4];
  unsigned char bytes[8];
};

// CHECK-LABEL: .func {{.*}} choose(
// CHECK:       ld.{{.*}}8 {{.*}}+18]
extern "C" __device__ __noinline__ int choose(int which, Record record, int *out) {
  if (which > 3)
    return record.bytes[2];
  *out = record.words[1];
  return which;
}
