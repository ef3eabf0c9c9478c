// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Barriers in shared memory at which a thread arrives first and waits later.
//
// From sm_80 they are the hardware's mbarrier. Before that they are a word that compare-and-swap
// updates, and a token is the word as the arrival found it.
#ifndef _CUDA_AWBARRIER_PRIMITIVES_H_
#define _CUDA_AWBARRIER_PRIMITIVES_H_

#include "__cupola/rtc/needs_clang.h"

#ifndef CUPOLA_FREESTANDING
#include <stdint.h>
#endif

typedef __UINT64_TYPE__ __mbarrier_t;
typedef __UINT64_TYPE__ __mbarrier_token_t;

#ifdef __CUDA__
#include "__cupola/device/address_space.h"
#include "__cupola/device/atomic.h"
#include "__cupola/device/barrier.h"
#include "__cupola/device/control.h"

// Before sm_70, a lane that waits can keep the rest of its warp from arriving.
#define __CUPOLA_BARRIER __CUPOLA_NEEDS_SM(70) __CUPOLA_DEVICE

__CUPOLA_HOST_DEVICE constexpr unsigned __mbarrier_maximum_count() { return (1u << 14) - 1; }

#if __CUPOLA_SM >= 80
#define __CUPOLA_AT "r"(__nvvm_get_smem_pointer(__barrier))
#define __CUPOLA_TEST(__instruction, __operands, ...)                                              \
  unsigned __passed;                                                                               \
  __CUPOLA_ACCESS_ASM("{ .reg .pred passed; " __instruction                                        \
                      ".shared.b64 passed, [%1], " __operands                                      \
                      "; selp.u32 %0, 1, 0, passed; }" : "=r"(__passed) : __CUPOLA_AT,             \
                      __VA_ARGS__);                                                                \
  return __passed

__CUPOLA_BARRIER void __mbarrier_init(__mbarrier_t *__barrier, unsigned __expected) {
  __CUPOLA_ACCESS_ASM("mbarrier.init.shared.b64 [%0], %1;" : : __CUPOLA_AT, "r"(__expected));
}
__CUPOLA_BARRIER void __mbarrier_inval(__mbarrier_t *__barrier) {
  __CUPOLA_ACCESS_ASM("mbarrier.inval.shared.b64 [%0];" : : __CUPOLA_AT);
}
__CUPOLA_BARRIER __mbarrier_token_t __mbarrier_arrive(__mbarrier_t *__barrier) {
  __mbarrier_token_t __token;
  __CUPOLA_ACCESS_ASM("mbarrier.arrive.shared.b64 %0, [%1];" : "=l"(__token) : __CUPOLA_AT);
  return __token;
}
__CUPOLA_BARRIER __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t *__barrier) {
  __mbarrier_token_t __token;
  __CUPOLA_ACCESS_ASM("mbarrier.arrive_drop.shared.b64 %0, [%1];" : "=l"(__token) : __CUPOLA_AT);
  return __token;
}
__CUPOLA_BARRIER bool __mbarrier_test_wait(__mbarrier_t *__barrier, __mbarrier_token_t __token) {
  __CUPOLA_TEST("mbarrier.test_wait", "%2", "l"(__token));
}
__CUPOLA_BARRIER bool __mbarrier_test_wait_parity(__mbarrier_t *__barrier, bool __parity) {
  __CUPOLA_TEST("mbarrier.test_wait.parity", "%2", "r"(static_cast<unsigned>(__parity)));
}
__CUPOLA_BARRIER unsigned __mbarrier_token_pending_count(__mbarrier_token_t __token) {
  unsigned __pending;
  __CUPOLA_PURE_ASM("mbarrier.pending_count.b64 %0, %1;" : "=r"(__pending) : "l"(__token));
  return __pending;
}
#else
namespace __cupola {
namespace __async {

// The top bit is the phase, bits 32 to 62 the arrivals that a phase expects, and the low half those
// that are still pending.
constexpr unsigned long long __phase_bit = 1ull << 63;

__CUPOLA_DEVICE unsigned long long __arrive(__mbarrier_t *__barrier, bool __drop) {
  unsigned long long *const __word = reinterpret_cast<unsigned long long *>(__barrier);
  __threadfence_block();
  unsigned long long __found = *static_cast<volatile unsigned long long *>(__word), __assumed;
  do {
    __assumed = __found;
    unsigned long long __next = __assumed - (static_cast<unsigned long long>(__drop) << 32) - 1;
    if (static_cast<unsigned>(__next) == 0)
      __next = (__next ^ __phase_bit) | (__next & ~__phase_bit) >> 32;
    __found = atomicCAS(__word, __assumed, __next);
  } while (__found != __assumed);
  return __found;
}

} // namespace __async
} // namespace __cupola

__CUPOLA_BARRIER void __mbarrier_init(__mbarrier_t *__barrier, unsigned __expected) {
  *__barrier = static_cast<__mbarrier_t>(__expected) << 32 | __expected;
}
__CUPOLA_BARRIER void __mbarrier_inval(__mbarrier_t *) {}
__CUPOLA_BARRIER __mbarrier_token_t __mbarrier_arrive(__mbarrier_t *__barrier) {
  return __cupola::__async::__arrive(__barrier, false);
}
__CUPOLA_BARRIER __mbarrier_token_t __mbarrier_arrive_and_drop(__mbarrier_t *__barrier) {
  return __cupola::__async::__arrive(__barrier, true);
}
__CUPOLA_BARRIER bool __mbarrier_test_wait(__mbarrier_t *__barrier, __mbarrier_token_t __token) {
  const __mbarrier_t __now = *static_cast<volatile __mbarrier_t *>(__barrier);
  __threadfence_block();
  return ((__now ^ __token) & __cupola::__async::__phase_bit) != 0;
}
__CUPOLA_BARRIER bool __mbarrier_test_wait_parity(__mbarrier_t *__barrier, bool __parity) {
  return __mbarrier_test_wait(__barrier, __parity ? __cupola::__async::__phase_bit : 0);
}
__CUPOLA_BARRIER unsigned __mbarrier_token_pending_count(__mbarrier_token_t __token) {
  return static_cast<unsigned>(__token);
}
#endif

// These wait for the phase to end, or for about that long.
#if __CUPOLA_SM >= 90
__CUPOLA_BARRIER bool __mbarrier_try_wait(__mbarrier_t *__barrier, __mbarrier_token_t __token,
                                          unsigned __nanoseconds) {
  __CUPOLA_TEST("mbarrier.try_wait", "%2, %3", "l"(__token), "r"(__nanoseconds));
}
__CUPOLA_BARRIER bool __mbarrier_try_wait_parity(__mbarrier_t *__barrier, bool __parity,
                                                 unsigned __nanoseconds) {
  __CUPOLA_TEST("mbarrier.try_wait.parity", "%2, %3", "r"(static_cast<unsigned>(__parity)),
                "r"(__nanoseconds));
}
#else
namespace __cupola {
namespace __async {

// Each sleep is twice as long as the one before, so the test is never late by more than it has waited.
template <class _Test> __CUPOLA_BARRIER bool __poll(unsigned __nanoseconds, _Test __test) {
  for (unsigned __slept = 0; !__test();) {
    if (__slept >= __nanoseconds)
      return false;
    const unsigned __left = __nanoseconds - __slept;
    const unsigned __nap = __slept + 32 < __left ? __slept + 32 : __left;
    __nanosleep(__nap);
    __slept += __nap;
  }
  return true;
}

} // namespace __async
} // namespace __cupola

__CUPOLA_BARRIER bool __mbarrier_try_wait(__mbarrier_t *__barrier, __mbarrier_token_t __token,
                                          unsigned __nanoseconds) {
  return __cupola::__async::__poll(__nanoseconds,
                                   [=] { return __mbarrier_test_wait(__barrier, __token); });
}
__CUPOLA_BARRIER bool __mbarrier_try_wait_parity(__mbarrier_t *__barrier, bool __parity,
                                                 unsigned __nanoseconds) {
  return __cupola::__async::__poll(
      __nanoseconds, [=] { return __mbarrier_test_wait_parity(__barrier, __parity); });
}
#endif

#undef __CUPOLA_TEST
#undef __CUPOLA_AT
#undef __CUPOLA_BARRIER
#endif

#endif
