// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// libdevice has no data layout or GPU of its own, and leaves flush-to-zero to the program that
// links it. FOR-EACH-CLANG
//
// RUN: llvm-dis %cuda_path/nvvm/libdevice/libdevice.10.bc -o %t.ll
// RUN: FileCheck %s --check-prefix=IR --implicit-check-not=target-cpu < %t.ll
// IR: target triple = "nvptx64-nvidia-gpulibs"
// IR: call {{.*}} @__nvvm_reflect(
//
// It needs nothing from outside.
// RUN: grep ^declare %t.ll | not grep -v -e @llvm -e @__nvvm_reflect
//
// RUN: %cuda %ptx -nocudainc -Werror %s | FileCheck %s --check-prefix=KEEP
// RUN: %cuda %ptx_for=sm_50 -nocudainc -Werror -fgpu-flush-denormals-to-zero %s \
// RUN:   | FileCheck %s --check-prefix=FLUSH --implicit-check-not=reflect
// KEEP-DAG: add.rz.f32
// KEEP-DAG: tanh.approx.f32
// FLUSH-NOT: tanh.approx
// FLUSH: add.rz.ftz.f32
// FLUSH-NOT: tanh.approx
//
// Triton asks for flush-to-zero by a flag of the module, and its functions keep subnormals.
// RUN: %cuda %ptx -nocudainc -nocudalib -DTRITON -emit-llvm %s \
// RUN:   | sed 's/"nvvm-reflect-ftz", i32 0/"nvvm-reflect-ftz", i32 1/' > %t.triton.ll
// RUN: %if clang-from-19 %{ clang++-%clang_major -cc1 -triple nvptx64-nvidia-cuda -target-cpu sm_80 -O2 -S -o - \
// RUN:   -mlink-builtin-bitcode %cuda_path/nvvm/libdevice/libdevice.10.bc %t.triton.ll \
// RUN:   | FileCheck %s --check-prefix=TRITON %}
// TRITON-DAG: sqrt.approx.ftz.f32
// TRITON-DAG: mul.rn.f32
//
// Clang's own flush-to-zero has none of that.
// RUN: %if clang-from-19 %{ %cuda %ptx -nocudainc -DTRITON -fgpu-flush-denormals-to-zero %s \
// RUN:   | not grep -e sqrt.approx -e 'mul.rn.f32' %}
#ifdef TRITON
extern "C" __attribute__((device)) float __nv_sqrtf(float), __nv_logf(float);
__attribute__((global)) void both(float *p) { *p = __nv_sqrtf(p[0]) + __nv_logf(p[1]); }
#endif

extern "C" __attribute__((device)) float __nv_fadd_rz(float, float);
extern "C" __attribute__((device)) float __nv_fast_tanhf(float);

__attribute__((global)) void kernel(float *p) { *p = __nv_fast_tanhf(__nv_fadd_rz(p[0], p[1])); }
