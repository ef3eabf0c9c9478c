// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What C++ leaves undefined has nvcc's result, and code with no such thing is as short as before.
// FOR-EACH-CLANG
// REQUIRES: plugin
// RUN: %full %ptx -w %s | FileCheck %s --implicit-check-not=unknown_count

#define KERNEL extern "C" __global__ void

template <int Bits> __device__ unsigned mask() { return (1u << Bits) - 1; }

// CHECK-LABEL: .entry constants(
// CHECK-DAG: {{[ 	]}}{{-1|4294967295}};
// CHECK-DAG: {{[ 	]}}2147483647;
// CHECK: ret;
KERNEL constants(unsigned *out, int *whole) {
  *out = mask<32>();
  *whole = (int)1e30f;
}

// CHECK-LABEL: .entry plain(
// CHECK-NOT: {{setp|selp|min|max}}
// CHECK-DAG: cvt.rzi.s32.f32
// CHECK-DAG: shl.b32
// CHECK-NOT: {{setp|selp|min|max}}
// CHECK: ret;
KERNEL plain(int *out, float x, int count) { *out = (int)x << count; }

// CHECK-LABEL: .entry to_a_byte(
// CHECK: cvt.rzi.u32.f32
KERNEL to_a_byte(int *out, float x) { *out = (unsigned char)x; }

// CHECK-LABEL: .entry whole_byte(
// CHECK-NOT: and.b
// CHECK: setp.{{eq|ne}}.{{[bsu]}}16 {{.*}}, 0;
KERNEL whole_byte(int *out, const bool *flag) { *out = *flag ? 10 : 20; }

__device__ int &forgets(int *place) { *place = 7; }

// CHECK-LABEL: .entry missing_return(
// CHECK: st.global
KERNEL missing_return(int *out) { forgets(out); }
