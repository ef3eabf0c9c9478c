// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Tests for the address space of a pointer, and conversions between generic and specific addresses.
#ifndef __CUPOLA_DEVICE_ADDRESS_SPACE_H
#define __CUPOLA_DEVICE_ADDRESS_SPACE_H

#include "../base/size_types.h"
#include "support.h"

// Clang's wrapper defines these four after us.
#ifdef __CUPOLA_UNDER_WRAPPER
static __CUPOLA_DEVICE unsigned __isGlobal(const void *);
static __CUPOLA_DEVICE unsigned __isShared(const void *);
static __CUPOLA_DEVICE unsigned __isConstant(const void *);
static __CUPOLA_DEVICE unsigned __isLocal(const void *);
#else
__CUPOLA_DEVICE unsigned __isGlobal(const void *__p) { return __nvvm_isspacep_global(__p); }
__CUPOLA_DEVICE unsigned __isShared(const void *__p) { return __nvvm_isspacep_shared(__p); }
__CUPOLA_DEVICE unsigned __isConstant(const void *__p) { return __nvvm_isspacep_const(__p); }
__CUPOLA_DEVICE unsigned __isLocal(const void *__p) { return __nvvm_isspacep_local(__p); }
#endif

// Casts and not inline PTX, so that LLVM can cancel a conversion against its inverse. The number is
// LLVM's for the space.
#define __CUPOLA_CVTA(__to_space, __to_generic, __number)                                          \
  __CUPOLA_DEVICE size_t __to_space(const void *__p) {                                             \
    return (size_t)(const __attribute__((__address_space__(__number))) void *)__p;                 \
  }                                                                                                \
  __CUPOLA_DEVICE void *__to_generic(size_t __address) {                                           \
    return (void *)(__attribute__((__address_space__(__number))) void *)__address;                 \
  }
__CUPOLA_CVTA(__cvta_generic_to_global, __cvta_global_to_generic, 1)
__CUPOLA_CVTA(__cvta_generic_to_shared, __cvta_shared_to_generic, 3)
__CUPOLA_CVTA(__cvta_generic_to_constant, __cvta_constant_to_generic, 4)
__CUPOLA_CVTA(__cvta_generic_to_local, __cvta_local_to_generic, 5)
#undef __CUPOLA_CVTA

namespace __cupola {

// The same conversions for a branch that a test of the address space guards. Older Clangs keep the
// branch when they know that the pointer is in another space, and then crash on the cast.
#if __clang_major__ >= 22
#define __CUPOLA_GUARDED(__space)                                                                  \
  __CUPOLA_DEVICE size_t __guarded_##__space(const void *__p) {                                    \
    return __cvta_generic_to_##__space(__p);                                                       \
  }
#else
#define __CUPOLA_GUARDED(__space)                                                                  \
  __CUPOLA_DEVICE size_t __guarded_##__space(const void *__p) {                                    \
    size_t __address;                                                                              \
    __CUPOLA_PURE_ASM("cvta.to." #__space ".u64 %0, %1;" : "=l"(__address) : "l"(__p));            \
    return __address;                                                                              \
  }
#endif
__CUPOLA_GUARDED(global)
__CUPOLA_GUARDED(shared)
#undef __CUPOLA_GUARDED

} // namespace __cupola

// Libraries declare this one themselves, with C linkage.
extern "C" __CUPOLA_DEVICE unsigned __nvvm_get_smem_pointer(void *__p) {
  return static_cast<unsigned>(__cvta_generic_to_shared(__p));
}

__CUPOLA_DEVICE_SM70 __CUPOLA_NEEDS_PTX(77) unsigned __isGridConstant(const void *__p) {
  unsigned __inside;
  __CUPOLA_PURE_ASM(
      "{ .reg .pred inside; isspacep.param inside, %1; selp.u32 %0, 1, 0, inside; }" : "=r"(
          __inside) : "l"(__p));
  return __inside;
}
__CUPOLA_DEVICE_SM70 __CUPOLA_NEEDS_PTX(77) size_t
    __cvta_generic_to_grid_constant(const void *__p) {
  size_t __address;
  __CUPOLA_PURE_ASM("cvta.to.param.u64 %0, %1;" : "=l"(__address) : "l"(__p));
  return __address;
}
__CUPOLA_DEVICE_SM70
__CUPOLA_NEEDS_PTX(77) void *__cvta_grid_constant_to_generic(size_t __address) {
  void *__p;
  __CUPOLA_PURE_ASM("cvta.param.u64 %0, %1;" : "=l"(__p) : "l"(__address));
  return __p;
}

#endif
