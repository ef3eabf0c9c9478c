// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// <cupola/rounded.h> in CUDA files, and CUPOLA_ROUNDED_MATH. FOR-EACH-CLANG
//
// The quick path has no double, and one call of the slow one.
// RUN: %cuda %strict -std=c++11 %ptx %s | FileCheck %s
// RUN: %freestanding -ffast-math -fgpu-flush-denormals-to-zero %ptx %s | FileCheck %s
// RUN: %cuda %strict -std=c++11 --cuda-host-only -fsyntax-only %s
// CHECK-LABEL: .entry by_name
// CHECK-NOT:   .f64
// CHECK:       call{{.*}}
// CHECK:       __slowly{{.*}}__log
// CHECK-NOT:   .f64
// CHECK:       {{^[}]}}
//
// A row of a table is one load.
// CHECK-LABEL: .entry one_row
// CHECK:       ld.global{{.*}}.v4.
// CHECK:       {{^[}]}}
//
// The macro gives the standard names the same meaning, even under fast math.
// RUN: %cuda -DCUPOLA_ROUNDED_MATH -ffast-math %ptx %s | FileCheck %s --check-prefix=MACRO
// MACRO-LABEL: .entry standard_names
// MACRO-DAG:   __slowly{{.*}}5__exp
// MACRO-DAG:   __slowly{{.*}}5__sin
// MACRO-DAG:   __slowly{{.*}}5__pow
// MACRO-DAG:   __slowly{{.*}}6__tanh
// MACRO-DAG:   __slowly{{.*}}7__sinpi
// MACRO-DAG:   __slowly{{.*}}7__cospi
// MACRO:       {{^[}]}}
//
// RUN: not %cuda -DLATE %ptx %s 2>&1 | FileCheck %s --check-prefix=LATE
// LATE: pass -DCUPOLA_ROUNDED_MATH
// RUN: not %cuda -DDOUBLE %ptx %s 2>&1 | FileCheck %s --check-prefix=DOUBLE
// DOUBLE: call to deleted function 'exp'

#ifdef LATE
#define CUPOLA_ROUNDED_MATH
#endif
#include <cupola/rounded.h>

extern "C" __global__ void by_name(float *x) { *x = cupola::rounded::log(*x); }
extern "C" __global__ void one_row(float *x) { *x = cupola::rounded::erf(*x); }

float on_the_host(float x) { return cupola::rounded::pow(x, cupola::rounded::erfc(x)); }

#ifdef CUPOLA_ROUNDED_MATH
extern "C" __global__ void standard_names(float *x) {
  sincospif(__builtin_tanhf(pow(std::sin(expf(*x)), 3)), x + 1, x + 2);
}
#endif

#ifdef DOUBLE
double narrowed(double x) { return cupola::rounded::exp(x); }
#endif
