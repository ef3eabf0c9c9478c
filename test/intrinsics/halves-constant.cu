// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A constant operand of a sum of halves reaches the machine code, though only one half is stored.
// REQUIRES: ptxas, nvdisasm, clang-from-22
//
// RUN: %cuda --cuda-device-only --offload-arch=sm_90 -O2 -c %s -o %t.cubin
// RUN: nvdisasm -c %t.cubin | FileCheck %s
// RUN: %cuda --cuda-device-only --offload-arch=sm_120 -O2 -c %s -o %t.cubin
// RUN: nvdisasm -c %t.cubin | FileCheck %s

// CHECK-DAG: VIADD.16x2 {{.*}}, 0x50007
// CHECK-DAG: VIADD.16x2 {{.*}}, {{-0x20003|0xfffdfffd}}
// CHECK-DAG: VIADD.16x2 {{.*}}, 0x90008
// CHECK-DAG: VIADD.16x2 R{{.*}}, -R
__global__ void low_halves(const unsigned *in, unsigned short *out) {
  out[0] = __vadd2(in[0], 0x50007);
  out[2] = __vsub2(in[1], 0x30003);
  out[4] = __viaddmax_s16x2(in[2], 0x90008, in[3]);
  out[6] = __vsub2(in[4], in[5]);
}
