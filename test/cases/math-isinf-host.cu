// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Unqualified isinf, isnan, isfinite and signbit can be called from host code.
//
// FOR-EACH-CLANG
// RUN: %cuda --offload-arch=%top_sm -O2 -c %s -o %t.o
#include <cmath>
bool odd(double v) { return isinf(v) || isnan(v) || !isfinite(v) || signbit(v); }
