// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The memory orders and scopes of the __nv_atomic functions, and the instructions that each takes.
#ifndef __CUPOLA_DEVICE_ORDERED_ACCESS_H
#define __CUPOLA_DEVICE_ORDERED_ACCESS_H

#include "ordered_instructions.h"

enum {
  __NV_ATOMIC_RELAXED,
  __NV_ATOMIC_CONSUME,
  __NV_ATOMIC_ACQUIRE,
  __NV_ATOMIC_RELEASE,
  __NV_ATOMIC_ACQ_REL,
  __NV_ATOMIC_SEQ_CST
};
enum {
  __NV_THREAD_SCOPE_THREAD,
  __NV_THREAD_SCOPE_BLOCK,
  __NV_THREAD_SCOPE_CLUSTER,
  __NV_THREAD_SCOPE_DEVICE,
  __NV_THREAD_SCOPE_SYSTEM
};

namespace __cupola {

__CUPOLA_DEVICE int __scope_place(int __scope) {
  if (__scope <= int(__NV_THREAD_SCOPE_BLOCK))
    return 0;
  return __scope >= int(__NV_THREAD_SCOPE_SYSTEM) ? 3 : __scope - int(__NV_THREAD_SCOPE_BLOCK);
}

__CUPOLA_DEVICE void __fence(int __order, int __scope) {
  if (__order != int(__NV_ATOMIC_RELAXED))
    __fence_instruction(__order == int(__NV_ATOMIC_SEQ_CST), __scope_place(__scope));
}

__CUPOLA_HOST_DEVICE constexpr bool __acquires(int __order) {
  return __order != int(__NV_ATOMIC_RELAXED) && __order != int(__NV_ATOMIC_RELEASE);
}
__CUPOLA_HOST_DEVICE constexpr bool __releases(int __order) {
  return __order >= int(__NV_ATOMIC_RELEASE);
}

// A computed text needs the form as a constant, so each one up to _Form is tried.
template <__access _Access, int _Bits, int _Form, class _Word>
__CUPOLA_DEVICE _Word __in_form(const volatile void *__address, _Word __word, _Word __expected,
                                int __form) {
#if __CUPOLA_COMPUTES_ASM && __CUPOLA_SM >= 70
  if constexpr (_Form > 0)
    if (__form < _Form)
      return __in_form<_Access, _Bits, _Form - 1>(__address, __word, __expected, __form);
#endif
  return __instruction<_Access, _Bits, _Form>(__address, __word, __expected, __form);
}

// Sequential consistency is a fence and then an acquiring access, or a relaxed store.
template <__access _Access, int _Bits, class _Word>
__CUPOLA_DEVICE _Word __ordered(const volatile void *__address, _Word __word, _Word __expected,
                                int __order, int __scope) {
  constexpr bool __loads = int(_Access) == int(__access::__load),
                 __stores = int(_Access) == int(__access::__store);
  const bool __is_release = __order == int(__NV_ATOMIC_RELEASE);
  const int __place = __stores                              ? __is_release
                      : __order == int(__NV_ATOMIC_RELAXED) ? 0
                      : __loads                             ? 1
                      : __is_release                        ? 2
                      : __order == int(__NV_ATOMIC_ACQ_REL) ? 3
                                                            : 1;
  if (__CUPOLA_SM >= 70 ? __order == int(__NV_ATOMIC_SEQ_CST) : __releases(__order))
    __fence(__order, __scope);
  __word = __in_form<_Access, _Bits, (__loads || __stores ? 7 : 15)>(
      __address, __word, __expected, 4 * __place + __scope_place(__scope));
  if (__CUPOLA_SM < 70 && __acquires(__order))
    __fence(__order, __scope);
  return __word;
}

} // namespace __cupola

#endif
