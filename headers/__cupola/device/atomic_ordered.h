// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The __nv_atomic functions, which take a memory order and a scope.
#ifndef __CUPOLA_DEVICE_ATOMIC_ORDERED_H
#define __CUPOLA_DEVICE_ATOMIC_ORDERED_H

#include "../base/size_types.h"
#include "ordered_access.h"
#include "support.h"

namespace __cupola {

template <class _Tp> struct __unqualified {
  typedef _Tp __type;
};
template <class _Tp> struct __unqualified<const _Tp> : __unqualified<_Tp> {};
template <class _Tp> struct __unqualified<volatile _Tp> : __unqualified<_Tp> {};
template <class _Tp> struct __unqualified<const volatile _Tp> : __unqualified<_Tp> {};
template <class _Tp> using __plain_t = typename __unqualified<_Tp>::__type;

template <bool _Wide> struct __access_word {
  typedef unsigned long long __type;
};
template <> struct __access_word<true> {
  typedef __bits128 __type;
};
template <class _Tp> using __word_t = typename __access_word<sizeof(_Tp) == 16>::__type;

template <class _Tp> __CUPOLA_DEVICE __word_t<_Tp> __to_word(const _Tp *__value) {
  __word_t<_Tp> __word = {};
  __builtin_memcpy(&__word, __value, sizeof(_Tp));
  return __word;
}
template <class _Tp> __CUPOLA_DEVICE void __from_word(_Tp *__value, __word_t<_Tp> __word) {
  __builtin_memcpy(static_cast<void *>(__value), &__word, sizeof(_Tp));
}

// Checks that the hardware has this access for a _Tp, and makes it.
template <__access _Access, class _Tp>
__CUPOLA_DEVICE __word_t<_Tp> __checked(_Tp *__address, __word_t<_Tp> __value,
                                        __word_t<_Tp> __expected, int __order, int __scope) {
  constexpr size_t __size = sizeof(_Tp);
  constexpr bool __moves =
      int(_Access) == int(__access::__load) || int(_Access) == int(__access::__store);
  constexpr bool __compares = int(_Access) == int(__access::__compare_exchange);
  constexpr bool __swaps = int(_Access) == int(__access::__exchange);
  static_assert(__size == 4 || __size == 8 || (__size == 1 && __moves) ||
                    (__size == 2 && (__moves || __compares)) ||
                    (__size == 16 && (__moves || __compares || __swaps)),
                "this __nv_atomic function does not take an object of this size");
  static_assert(__size != 2 || __moves || __CUPOLA_SM >= 70,
                "a 16-bit compare-and-exchange needs sm_70 or newer");
  static_assert(__size != 16 || __CUPOLA_SM >= 70,
                "a 128-bit atomic load or store needs sm_70 or newer");
  static_assert(__size != 16 || __moves || __CUPOLA_SM >= 90,
                "a 128-bit atomic exchange needs sm_90 or newer");
  static_assert(__size != 16 || __CUPOLA_PTX >= 84,
                "a 128-bit atomic " __CUPOLA_PTX_ADVICE("8.4", "12.4"));
  return __ordered<_Access, 8 * __size>(__address, __value, __expected, __order, __scope);
}

template <__access _Access, class _Tp>
__CUPOLA_DEVICE __plain_t<_Tp> __fetch(_Tp *__address, __plain_t<_Tp> __value, int __order,
                                       int __scope) {
  __from_word(&__value, __checked<_Access>(__address, __to_word(&__value), {}, __order, __scope));
  return __value;
}

// The accesses that do arithmetic on a _Tp.
template <class _Tp> struct __accesses {
  static constexpr bool __floating =
      __same<__plain_t<_Tp>, float>::__value || __same<__plain_t<_Tp>, double>::__value;
  static constexpr __access __add = __floating ? __access::__add_float : __access::__add;
};
template <class _Tp> struct __integer_accesses {
  static_assert(!__accesses<_Tp>::__floating, "this __nv_atomic function takes only integers");
  static constexpr bool __negative = __plain_t<_Tp>(-1) < __plain_t<_Tp>(1);
  static constexpr __access __min = __negative ? __access::__min_signed : __access::__min;
  static constexpr __access __max = __negative ? __access::__max_signed : __access::__max;
  static constexpr __access __and = __access::__and, __or = __access::__or, __xor = __access::__xor;
};

// Unsigned for integers, so that the most negative one does not overflow.
template <class _Tp> __CUPOLA_DEVICE _Tp __negated(_Tp __value) {
  return __accesses<_Tp>::__floating
             ? 0 - __value
             : static_cast<_Tp>(0 - static_cast<unsigned long long>(__value));
}

// One instruction serves both outcomes of a compare-and-exchange, so it takes the stronger order.
__CUPOLA_DEVICE int __either_order(int __success, int __failure) {
  if (__success == int(__NV_ATOMIC_RELEASE) && __acquires(__failure) &&
      __failure != int(__NV_ATOMIC_SEQ_CST))
    return __NV_ATOMIC_ACQ_REL;
  return __success > __failure ? __success : __failure;
}

} // namespace __cupola

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"

// Ends a parameter list, and rejects a constant order or scope that is out of range.
#define __CUPOLA_CHECKED                                                                           \
  __attribute__((__diagnose_if__(unsigned(__order) > unsigned(__NV_ATOMIC_SEQ_CST),                \
                                 "this is not an __NV_ATOMIC_ memory order", "error")))            \
  __attribute__((__diagnose_if__(unsigned(__scope) > unsigned(__NV_THREAD_SCOPE_SYSTEM),           \
                                 "this is not an __NV_THREAD_SCOPE_ value", "error")))
#define __CUPOLA_CHECKED_LOAD                                                                      \
  __CUPOLA_CHECKED                                                                                 \
  __attribute__((                                                                                  \
      __diagnose_if__(__order == int(__NV_ATOMIC_RELEASE) || __order == int(__NV_ATOMIC_ACQ_REL),  \
                      "an atomic load cannot release", "error")))
#define __CUPOLA_CHECKED_STORE                                                                     \
  __CUPOLA_CHECKED                                                                                 \
  __attribute__((                                                                                  \
      __diagnose_if__(__cupola::__acquires(__order) && __order != int(__NV_ATOMIC_SEQ_CST),        \
                      "an atomic store cannot acquire", "error")))
#define __CUPOLA_ORDERED template <class _Tp> __CUPOLA_NEEDS_SM(60) __CUPOLA_DEVICE
#define __CUPOLA_ORDER_AND_SCOPE int __order, int __scope = __NV_THREAD_SCOPE_SYSTEM

#define __CUPOLA_ARITHMETIC(__fetching, __plain, __kind, __operand)                                \
  __CUPOLA_ORDERED __cupola::__plain_t<_Tp> __fetching(                                            \
      _Tp *__address, __cupola::__plain_t<_Tp> __value, __CUPOLA_ORDER_AND_SCOPE)                  \
      __CUPOLA_CHECKED {                                                                           \
    return __cupola::__fetch<__cupola::__kind>(__address, __operand, __order, __scope);            \
  }                                                                                                \
  __CUPOLA_ORDERED void __plain(_Tp *__address, __cupola::__plain_t<_Tp> __value,                  \
                                __CUPOLA_ORDER_AND_SCOPE) __CUPOLA_CHECKED {                       \
    __cupola::__fetch<__cupola::__kind>(__address, __operand, __order, __scope);                   \
  }
// clang-format off
__CUPOLA_ARITHMETIC(__nv_atomic_fetch_add, __nv_atomic_add, __accesses<_Tp>::__add,         __value)
__CUPOLA_ARITHMETIC(__nv_atomic_fetch_sub, __nv_atomic_sub, __accesses<_Tp>::__add,         __cupola::__negated(__value))
__CUPOLA_ARITHMETIC(__nv_atomic_fetch_min, __nv_atomic_min, __integer_accesses<_Tp>::__min, __value)
__CUPOLA_ARITHMETIC(__nv_atomic_fetch_max, __nv_atomic_max, __integer_accesses<_Tp>::__max, __value)
__CUPOLA_ARITHMETIC(__nv_atomic_fetch_and, __nv_atomic_and, __integer_accesses<_Tp>::__and, __value)
__CUPOLA_ARITHMETIC(__nv_atomic_fetch_or,  __nv_atomic_or,  __integer_accesses<_Tp>::__or,  __value)
__CUPOLA_ARITHMETIC(__nv_atomic_fetch_xor, __nv_atomic_xor, __integer_accesses<_Tp>::__xor, __value)
// clang-format on
#undef __CUPOLA_ARITHMETIC

__CUPOLA_ORDERED void __nv_atomic_load(_Tp *__address, __cupola::__plain_t<_Tp> *__result,
                                       __CUPOLA_ORDER_AND_SCOPE) __CUPOLA_CHECKED_LOAD {
  using namespace __cupola;
  __from_word(__result, __checked<__access::__load>(__address, {}, {}, __order, __scope));
}
__CUPOLA_ORDERED __cupola::__plain_t<_Tp>
__nv_atomic_load_n(_Tp *__address, __CUPOLA_ORDER_AND_SCOPE) __CUPOLA_CHECKED_LOAD {
  return __cupola::__fetch<__cupola::__access::__load>(__address, {}, __order, __scope);
}

__CUPOLA_ORDERED void __nv_atomic_store(_Tp *__address, const __cupola::__plain_t<_Tp> *__value,
                                        __CUPOLA_ORDER_AND_SCOPE) __CUPOLA_CHECKED_STORE {
  using namespace __cupola;
  __checked<__access::__store>(__address, __to_word(__value), {}, __order, __scope);
}
__CUPOLA_ORDERED void __nv_atomic_store_n(_Tp *__address, __cupola::__plain_t<_Tp> __value,
                                          __CUPOLA_ORDER_AND_SCOPE) __CUPOLA_CHECKED_STORE {
  __nv_atomic_store(__address, &__value, __order, __scope);
}

__CUPOLA_ORDERED void __nv_atomic_exchange(_Tp *__address, const __cupola::__plain_t<_Tp> *__value,
                                           __cupola::__plain_t<_Tp> *__result,
                                           __CUPOLA_ORDER_AND_SCOPE) __CUPOLA_CHECKED {
  using namespace __cupola;
  __from_word(__result,
              __checked<__access::__exchange>(__address, __to_word(__value), {}, __order, __scope));
}
__CUPOLA_ORDERED __cupola::__plain_t<_Tp>
__nv_atomic_exchange_n(_Tp *__address, __cupola::__plain_t<_Tp> __value,
                       __CUPOLA_ORDER_AND_SCOPE) __CUPOLA_CHECKED {
  return __cupola::__fetch<__cupola::__access::__exchange>(__address, __value, __order, __scope);
}

// The exchange is always strong. It compares bits, so NaN equals itself and the two zeros differ.
__CUPOLA_ORDERED bool
__nv_atomic_compare_exchange(_Tp *__address, __cupola::__plain_t<_Tp> *__expected,
                             const __cupola::__plain_t<_Tp> *__value, bool /*weak*/, int __order,
                             int __failure_order,
                             int __scope = __NV_THREAD_SCOPE_SYSTEM) __CUPOLA_CHECKED {
  using namespace __cupola;
  const auto __wanted = __to_word(__expected);
  const auto __found = __checked<__access::__compare_exchange>(
      __address, __to_word(__value), __wanted, __either_order(__order, __failure_order), __scope);
  if (__found == __wanted)
    return true;
  __from_word(__expected, __found);
  return false;
}
__CUPOLA_ORDERED bool
__nv_atomic_compare_exchange_n(_Tp *__address, __cupola::__plain_t<_Tp> *__expected,
                               __cupola::__plain_t<_Tp> __value, bool __weak, int __order,
                               int __failure_order,
                               int __scope = __NV_THREAD_SCOPE_SYSTEM) __CUPOLA_CHECKED {
  return __nv_atomic_compare_exchange(__address, __expected, &__value, __weak, __order,
                                      __failure_order, __scope);
}

__CUPOLA_DEVICE_SM60 void __nv_atomic_thread_fence(__CUPOLA_ORDER_AND_SCOPE) __CUPOLA_CHECKED {
  __cupola::__fence(__order, __scope);
}

#undef __CUPOLA_ORDER_AND_SCOPE
#undef __CUPOLA_ORDERED
#undef __CUPOLA_CHECKED_STORE
#undef __CUPOLA_CHECKED_LOAD
#undef __CUPOLA_CHECKED

#pragma clang diagnostic pop

#endif
