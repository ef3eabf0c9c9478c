// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// What nvcc provides for the sake of CUDA's C++ libraries: cache policies and asynchronous copies.
#ifndef __CUPOLA_DEVICE_LIBRARY_HOOKS_H
#define __CUPOLA_DEVICE_LIBRARY_HOOKS_H

#include "address_space.h"
#include "support.h"

// A policy is only a hint, and LLVM has no way to carry one on a pointer.
extern "C" __CUPOLA_NEEDS_SM(80) __CUPOLA_DEVICE
    void *__nv_associate_access_property(const void *__p, unsigned long long) {
  return const_cast<void *>(__p);
}

// Starts a copy of __bytes bytes to shared memory, and fills the rest of the chunk with zeros.
#define __CUPOLA_ASYNC_COPY(__name, __chunk, __instruction)                                        \
  extern "C" __CUPOLA_NEEDS_SM(80) __CUPOLA_DEVICE void __name(void *__to, const void *__from,     \
                                                               unsigned __bytes) {                 \
    __CUPOLA_MEMORY_ASM(__instruction " [%0], [%1], " #__chunk                                     \
                                      ", %2;" : : "r"(__nvvm_get_smem_pointer(__to)),              \
                        "l"(__cvta_generic_to_global(__from)), "r"(__bytes));                      \
  }
__CUPOLA_ASYNC_COPY(__nv_memcpy_async_shared_global_4, 4, "cp.async.ca.shared.global")
__CUPOLA_ASYNC_COPY(__nv_memcpy_async_shared_global_8, 8, "cp.async.ca.shared.global")
__CUPOLA_ASYNC_COPY(__nv_memcpy_async_shared_global_16, 16, "cp.async.cg.shared.global")
#undef __CUPOLA_ASYNC_COPY

#endif
