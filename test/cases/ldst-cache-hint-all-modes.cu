// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// __ldca, __ldlu, __stwb, __stcg and __stcs exist and use their cache operator.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
// RUN: %cuda %ptx %s > %t.ptx
// RUN: FileCheck %s < %t.ptx
// CHECK-DAG: {{ld\.global\.ca\.}}
// CHECK-DAG: {{ld\.global\.lu\.}}
// CHECK-DAG: {{st\.global\.wb\.}}
// CHECK-DAG: {{st\.global\.cg\.}}
// CHECK-DAG: {{st\.global\.cs\.}}
__global__ void k(int *p, const int *q) {
  __stwb(p, __ldca(q));
  __stcg(p + 1, __ldlu(q + 1));
  __stcs(p + 2, 7);
}
