// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The calls that the table in api/ defines: forwarded ones, other names, and per-thread forms.
// LINT-FLAGS: -I%build/api
#include "context.h"
#include "per_thread.h"

using namespace cupola;

#include "definitions.inc"
