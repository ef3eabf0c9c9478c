// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Every driver function, as one that says that it is a stub.

extern "C" {

// CUDA_ERROR_STUB_LIBRARY. The driver's header cannot be included, as its prototypes would clash.
static int stub_result() __asm__("stub_result") __attribute__((used));
static int stub_result() { return 34; }

#define STUB(name) int name() noexcept __attribute__((alias("stub_result")));
#include "stubs.def"
}
