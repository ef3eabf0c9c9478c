// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// All that a program of libnvrtc has without an #include. There is no C or C++ library.
#ifndef __CUPOLA_RTC_BUILTINS_H
#define __CUPOLA_RTC_BUILTINS_H

#pragma clang system_header

#include "../../cupola.h"

typedef long clock_t;
typedef __builtin_va_list va_list;
#define va_start(__list, __last) __builtin_va_start(__list, __last)
#define va_arg(__list, _Tp) __builtin_va_arg(__list, _Tp)
#define va_copy(__to, __from) __builtin_va_copy(__to, __from)
#define va_end(__list) __builtin_va_end(__list)

#define assert(...)                                                                                \
  ((__VA_ARGS__) ? (void)0 : __assert_fail(#__VA_ARGS__, __FILE__, __LINE__, __PRETTY_FUNCTION__))

// An option leaves out each of these, for a program that has its own.
namespace std {
#ifdef __NV_BUILTIN_MOVE_FORWARD
template <class _Tp> struct __cupola_referent {
  typedef _Tp __type;
};
template <class _Tp> struct __cupola_referent<_Tp &> : __cupola_referent<_Tp> {};
template <class _Tp> struct __cupola_referent<_Tp &&> : __cupola_referent<_Tp> {};
template <class _Tp> using __cupola_referent_t = typename __cupola_referent<_Tp>::__type;

template <class _Tp> constexpr __cupola_referent_t<_Tp> &&move(_Tp &&__x) noexcept {
  return static_cast<__cupola_referent_t<_Tp> &&>(__x);
}
template <class _Tp> constexpr _Tp &&forward(__cupola_referent_t<_Tp> &__x) noexcept {
  return static_cast<_Tp &&>(__x);
}
template <class _Tp> constexpr _Tp &&forward(__cupola_referent_t<_Tp> &&__x) noexcept {
  return static_cast<_Tp &&>(__x);
}
#endif

#ifdef __NV_BUILTIN_INITIALIZER_LIST
// Clang fills in the two members.
template <class _Tp> class initializer_list {
  const _Tp *__first = nullptr;
  size_t __count = 0;

public:
  using value_type = _Tp;
  using size_type = size_t;
  using reference = const _Tp &;
  using const_reference = reference;
  using iterator = const _Tp *;
  using const_iterator = iterator;

  constexpr initializer_list() noexcept {}
  constexpr iterator begin() const noexcept { return __first; }
  constexpr iterator end() const noexcept { return __first + __count; }
  constexpr size_type size() const noexcept { return __count; }
};
#endif
} // namespace std

// A sign for the plugin.
namespace __cupola_rtc_is_read {}

// Libraries that see the name of a host compiler or a system reach for its headers.
#define __CUDACC_RTC__ 1
#undef __clang__
#undef __llvm__
#undef __GNUC__
#undef __GNUC_MINOR__
#undef __GNUC_PATCHLEVEL__
#undef __GNUG__
#undef __ELF__
#undef __gnu_linux__
#undef __linux
#undef __linux__
#undef __unix
#undef __unix__
#undef __aarch64__
#undef __amd64
#undef __amd64__
#undef __x86_64
#undef __x86_64__
#undef __ARM_NEON
#undef __MMX__
#undef __SSE__
#undef __SSE2__

#endif
