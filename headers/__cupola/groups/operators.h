// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The operators of reductions and scans, and the atomic update that goes with each.
#ifndef __CUPOLA_GROUPS_OPERATORS_H
#define __CUPOLA_GROUPS_OPERATORS_H

#include "../device/support.h"

namespace cooperative_groups {

#define __CUPOLA_OPERATOR(__name, __result)                                                        \
  template <class _Tp> struct __name {                                                             \
    __CUPOLA_DEVICE _Tp operator()(_Tp __a, _Tp __b) const { return __result; }                    \
  };
// clang-format off
__CUPOLA_OPERATOR(plus,    __a + __b)
__CUPOLA_OPERATOR(less,    __b < __a ? __b : __a)
__CUPOLA_OPERATOR(greater, __a < __b ? __b : __a)
__CUPOLA_OPERATOR(bit_and, __a & __b)
__CUPOLA_OPERATOR(bit_or,  __a | __b)
__CUPOLA_OPERATOR(bit_xor, __a ^ __b)
// clang-format on
#undef __CUPOLA_OPERATOR

} // namespace cooperative_groups

namespace __cupola {
namespace __groups {

// The type of a copy of the argument.
template <class _Tp> __device__ _Tp __copy_of(_Tp);

// Only the integers have a remainder, and a built-in type is neither a class nor an enumeration.
template <class _Tp, class = void> struct __integer {
  static constexpr bool __value = false;
};
template <class _Tp> struct __integer<_Tp, decltype(void(_Tp() % _Tp(1)))> {
  static constexpr bool __value =
      !__is_class(_Tp) && !__is_enum(_Tp) && !__same<_Tp, bool>::__value;
};

// _Cell is libcu++'s atomic or atomic_ref. Its relaxed order is the zero of its enumeration, so {}
// names it without that library. The last parameter prefers a single instruction to the loop.
template <class _Cell, class _Tp, class _Op>
__CUPOLA_DEVICE _Tp __fetch_update(_Cell &__target, _Tp __value, _Op __op, long) {
  auto __old = __target.load({});
  while (!__target.compare_exchange_weak(__old, __op(__old, __value), {})) {
  }
  return __old;
}

#define __CUPOLA_FETCH_UPDATE(__name, __member, __condition)                                       \
  template <class _Cell, class _Tp>                                                                \
  __CUPOLA_DEVICE auto __fetch_update(_Cell &__target, _Tp __value,                                \
                                      cooperative_groups::__name<_Tp>, int)                        \
      -> __enable_if_t<__condition, decltype(__target.__member(__value, {}))> {                    \
    return __target.__member(__value, {});                                                         \
  }
// clang-format off
__CUPOLA_FETCH_UPDATE(plus,    fetch_add, true)
__CUPOLA_FETCH_UPDATE(less,    fetch_min, __integer<_Tp>::__value)
__CUPOLA_FETCH_UPDATE(greater, fetch_max, __integer<_Tp>::__value)
__CUPOLA_FETCH_UPDATE(bit_and, fetch_and, true)
__CUPOLA_FETCH_UPDATE(bit_or,  fetch_or,  true)
__CUPOLA_FETCH_UPDATE(bit_xor, fetch_xor, true)
// clang-format on
#undef __CUPOLA_FETCH_UPDATE

} // namespace __groups
} // namespace __cupola

#endif
