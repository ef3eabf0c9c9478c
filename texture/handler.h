// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// __nv_tex_surf_handler, through which every texture and surface call reaches its table row.
//
// It takes the names and arguments that nvcc's built-in takes, and needs only the vector types, so
// it also serves under NVIDIA's own texture headers.

#ifndef __CUPOLA_TEXTURE_HANDLER_H
#define __CUPOLA_TEXTURE_HANDLER_H

#include "fetch_table.h"
#include "surface_table.h"
#include "texel.h"

#pragma clang diagnostic push
#pragma clang diagnostic ignored "-Wgcc-compat"

namespace __cupola {
namespace __tex {

// Rounds a fetched float to half. That is exact for an unfiltered texel, and unlike tex.f16 it
// needs no sm_53.
template <class _Register> __CUPOLA_DEVICE unsigned short __to_half(_Register __value) {
  unsigned short __bits;
  __asm__("cvt.rn.f16.f32 %0, %1;" : "=h"(__bits) : "r"(__value));
  return __bits;
}

__CUPOLA_DEVICE unsigned long long __object_of(unsigned long long __object) { return __object; }

// A texture reference is a class in the source, but a 64-bit handle in PTX.
template <class _Reference, class = int _Reference::*>
__CUPOLA_DEVICE unsigned long long __object_of(_Reference __reference) {
  unsigned long long __object;
  __asm__("mov.b64 %0, %1;" : "=l"(__object) : "l"(__reference));
  return __object;
}

// A fetch in the format of _Stored with a result of type _Tp. The two differ for a texture
// reference that is gathered or read as normalised floats.
template <class _Row, class _Stored, class _Tp, class _Handle, class... _Args>
__CUPOLA_DEVICE void __access(__fetch, _Stored *, _Tp *__result, _Handle __handle,
                              _Args... __args) {
  unsigned __r[4];
  _Row::template __run<__texel<_Stored>::__format, 0>(__r[0], __r[1], __r[2], __r[3],
                                                      __tex::__object_of(__handle), __args...);
  if (__texel<_Tp>::__is_half) {
    __r[0] = __tex::__to_half(__r[0]);
    __r[1] = __tex::__to_half(__r[1]);
  }
  *__result = __tex::__pack<_Tp>(__r);
}

template <class _Row, class _Tp, class _Handle, class... _Args>
__CUPOLA_DEVICE void __access(__fetch, _Tp *__result, _Handle __handle, _Args... __args) {
  __tex::__access<_Row>(__fetch(), __result, __result, __handle, __args...);
}

// The last argument is the boundary mode. A constant one leaves a single case after inlining.
template <class _Row, class _Tp, class _Register, class... _Args>
__CUPOLA_DEVICE void __run_surface(_Register (&__r)[4], unsigned long long __object,
                                   _Args... __args) {
  constexpr int __shape = 100 * __texel<_Tp>::__count + 8 * sizeof(typename __texel<_Tp>::__bits);
  const int __values[] = {int(__args)...};
  switch (__values[sizeof...(_Args) - 1]) {
  case 0:
    return _Row::template __run<0, __shape>(__r[0], __r[1], __r[2], __r[3], __object, __args...);
  case 1:
    return _Row::template __run<1, __shape>(__r[0], __r[1], __r[2], __r[3], __object, __args...);
  default:
    return _Row::template __run<2, __shape>(__r[0], __r[1], __r[2], __r[3], __object, __args...);
  }
}

template <class _Row, class _Tp, class... _Args>
__CUPOLA_DEVICE void __access(__surface_read, _Tp *__result, _Args... __args) {
  typename __texel<_Tp>::__register_type __r[4] = {};
  __tex::__run_surface<_Row, _Tp>(__r, __args...);
  *__result = __tex::__pack<_Tp>(__r);
}

template <class _Row, class _Tp, class... _Args>
__CUPOLA_DEVICE void __access(__surface_write, _Tp *__value, _Args... __args) {
  typename __texel<_Tp>::__register_type __r[4];
  __tex::__unpack(*__value, __r);
  __tex::__run_surface<_Row, _Tp>(__r, __args...);
}

template <__tag _Tag> constexpr bool __is_known(const char *__name) {
  return __equal(__row<_Tag>::__name, __name);
}

template <class _Row, bool _Known, class _Tp, class... _Args>
__CUPOLA_DEVICE void __handle(_Tp *__first, _Args... __args)
    __attribute__((__diagnose_if__(!_Known, "unknown texture or surface operation", "error")))
    __CUPOLA_CHECK_TEXTURE_TEXEL(!_Known || !__is_base_of(__fetch, _Row) ||
                                 __texel<_Tp>::__fits_texture)
        __CUPOLA_CHECK_SURFACE_TEXEL(__is_base_of(__fetch, _Row) || !_Known ||
                                     __texel<_Tp>::__fits_surface) {
  __tex::__access<_Row>(_Row(), __first, __args...);
}

// The handler for Cupola's own function templates. The tag is computed when one is instantiated,
// rather than for all of them in every compile.
template <class> constexpr __tag __late_hash(const __padded &__name) { return __hash(__name); }

template <__tag _Tag, class... _Args> __CUPOLA_DEVICE void __dispatch(_Args... __args) {
  __tex::__access<__row<_Tag>>(__row<_Tag>(), __args...);
}

template <class _Tp, __tag _Tag, class... _Args>
__CUPOLA_DEVICE _Tp __dispatch_read(_Args... __args) {
  _Tp __value;
  __tex::__dispatch<_Tag>(&__value, __args...);
  return __value;
}

template <class _Tp, __tag _Tag, class... _Args>
__CUPOLA_DEVICE _Tp __dispatch_sparse(bool *__resident, _Args... __args) {
  unsigned char __flag;
  const _Tp __value = __tex::__dispatch_read<_Tp, _Tag>(__args..., &__flag);
  *__resident = __flag != 0;
  return __value;
}

} // namespace __tex
} // namespace __cupola

#pragma clang diagnostic pop

#define __nv_tex_surf_handler(__op, ...)                                                           \
  ::__cupola::__tex::__handle<::__cupola::__tex::__row<::__cupola::__tex::__hash({__op})>,         \
                              ::__cupola::__tex::__is_known<::__cupola::__tex::__hash({__op})>(    \
                                  __op)>(__VA_ARGS__)

#endif
