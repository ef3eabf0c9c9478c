// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Shader idioms on CUDA's vector types, for host and device: swizzle, write mask and swap.

#ifndef __CUPOLA_VECTOR_H
#define __CUPOLA_VECTOR_H

#include "../__cupola/base/qualifiers.h"
#include "../__cupola/base/traits.h"
#include "../__cupola/base/vector_list.h"
#include "../vector_types.h"

#if __cplusplus >= 201402L
#define __CUPOLA_MUTATING_CONSTEXPR constexpr
#else
#define __CUPOLA_MUTATING_CONSTEXPR
#endif

namespace cupola {

enum { X, Y, Z, W, R = X, G = Y, B = Z, A = W };

} // namespace cupola

namespace __cupola {
namespace __vec {

// The vector of _Count channels of _Tp. One channel is a scalar, as in a shader.
template <class _Tp, int _Count> struct __vector_of {
  typedef _Tp __type;
};

// The channel type and count of a vector type. Any other type has no channels.
template <class _Tp> struct __shape {
  typedef _Tp __channel;
  static constexpr int __count = 0;
};

#define __CUPOLA_SHAPE(_Vector, _Tp, __n)                                                          \
  template <> struct __shape<_Vector> {                                                            \
    typedef _Tp __channel;                                                                         \
    static constexpr int __count = __n;                                                            \
  };
#define __CUPOLA_VECTOR_OF(_Vector, _Tp, __n)                                                      \
  template <> struct __vector_of<_Tp, __n> {                                                       \
    typedef _Vector __type;                                                                        \
  };
#define __CUPOLA_SHAPES(_Tp, _One, _Two, _Three, _Four)                                            \
  __CUPOLA_SHAPE(_One, _Tp, 1)                                                                     \
  __CUPOLA_SHAPE(_Two, _Tp, 2)                                                                     \
  __CUPOLA_SHAPE(_Three, _Tp, 3)                                                                   \
  __CUPOLA_SHAPE(_Four, _Tp, 4)                                                                    \
  __CUPOLA_VECTOR_OF(_Two, _Tp, 2)                                                                 \
  __CUPOLA_VECTOR_OF(_Three, _Tp, 3)                                                               \
  __CUPOLA_VECTOR_OF(_Four, _Tp, 4)
#define __CUPOLA_ALIGNED_SHAPES(_Tp, _To16, _To32)                                                 \
  __CUPOLA_SHAPE(_To16, _Tp, 4)                                                                    \
  __CUPOLA_SHAPE(_To32, _Tp, 4)

__CUPOLA_VECTOR_LIST(__CUPOLA_SHAPES)
__CUPOLA_ALIGNED_VECTOR_LIST(__CUPOLA_ALIGNED_SHAPES)
__CUPOLA_SHAPE(dim3, unsigned, 3)

#undef __CUPOLA_ALIGNED_SHAPES
#undef __CUPOLA_SHAPES
#undef __CUPOLA_VECTOR_OF
#undef __CUPOLA_SHAPE

// A reordering keeps the type, and with it the alignment of the _16a and _32a vectors.
template <class _Vector, int _Count, bool = (_Count > 1 && _Count == __shape<_Vector>::__count)>
struct __swizzled : __vector_of<typename __shape<_Vector>::__channel, _Count> {};
template <class _Vector, int _Count> struct __swizzled<_Vector, _Count, true> {
  typedef _Vector __type;
};

// Channels are reached by name, never through a pointer, so a vector stays in registers.
template <int _Channel> struct __member;
#define __CUPOLA_MEMBER(__index, __name)                                                           \
  template <> struct __member<__index> {                                                           \
    template <class _Vector>                                                                       \
    static constexpr __CUPOLA_HOST_DEVICE auto __of(_Vector &__v) -> decltype((__v.__name)) {      \
      return __v.__name;                                                                           \
    }                                                                                              \
  };
__CUPOLA_MEMBER(0, x)
__CUPOLA_MEMBER(1, y)
__CUPOLA_MEMBER(2, z)
__CUPOLA_MEMBER(3, w)
#undef __CUPOLA_MEMBER

// What is checked about a list of channels.
template <int... _Channels> struct __list {
  static constexpr unsigned __mask = 0;
  static constexpr bool __distinct = true;
  static constexpr bool __ascending = true;
};
template <int _First, int... _Rest> struct __list<_First, _Rest...> {
  typedef __list<_Rest...> __tail;
  static constexpr unsigned __bit = _First >= 0 && _First < 4 ? 1u << (_First & 3) : 1u << 4;
  static constexpr unsigned __mask = __bit | __tail::__mask;
  static constexpr bool __distinct = __tail::__distinct && !(__tail::__mask & __bit);
  static constexpr bool __ascending = __tail::__ascending && !(__tail::__mask & (__bit - 1));
};

// Checks a list against a vector. __valid lets callers stop there, with just the one error.
template <class _Vector, int... _Channels> struct __checked {
  static constexpr int __count = __shape<_Vector>::__count;
  static constexpr bool __sized = sizeof...(_Channels) >= 1 && sizeof...(_Channels) <= 4;
  static constexpr bool __in_range = __list<_Channels...>::__mask >> __count == 0;
  static constexpr bool __valid = __sized && __in_range;
};

template <bool> struct __when {};

template <class _Result, int... _Channels, class _Vector>
constexpr __CUPOLA_HOST_DEVICE _Result __pick(__when<true>, const _Vector &__v) {
  return _Result{__member<_Channels>::__of(__v)...};
}
template <class _Result, int..., class _Vector>
constexpr __CUPOLA_HOST_DEVICE _Result __pick(__when<false>, const _Vector &) {
  return _Result();
}

// The three kinds of source of a masked assignment, and the value that each gives to the mask's
// entry number _Entry, which names _Channel.
enum __kind { __unfit, __scalar, __positional, __parallel };

template <__kind> struct __reader;
template <> struct __reader<__scalar> {
  template <int _Entry, int _Channel, class _Tp>
  static constexpr __CUPOLA_HOST_DEVICE _Tp __from(const _Tp &__s) {
    return __s;
  }
};
template <> struct __reader<__positional> {
  template <int _Entry, int _Channel, class _Tp>
  static constexpr __CUPOLA_HOST_DEVICE typename __shape<_Tp>::__channel __from(const _Tp &__s) {
    return __member<_Entry>::__of(__s);
  }
};
template <> struct __reader<__parallel> {
  template <int _Entry, int _Channel, class _Tp>
  static constexpr __CUPOLA_HOST_DEVICE typename __shape<_Tp>::__channel __from(const _Tp &__s) {
    return __member<_Channel>::__of(__s);
  }
};

template <class _Vector, class _Source, int... _Channels> struct __source_kind {
  static constexpr int __count = __shape<_Source>::__count;
  static constexpr __kind __value =
      __count == 0                                                                ? __scalar
      : __count == sizeof...(_Channels)                                           ? __positional
      : __count == __shape<_Vector>::__count && __list<_Channels...>::__ascending ? __parallel
                                                                                  : __unfit;
};

// Each value is read on the way in and written on the way out, so no read follows a write. A copy
// of the source would do that too, but Clang packs copies of small vectors into one register.
template <__kind _Kind, int _Entry, class _Vector, class _Source>
__CUPOLA_MUTATING_CONSTEXPR __CUPOLA_HOST_DEVICE void __write_masked(__when<true>, _Vector &,
                                                                     const _Source &) {}
template <__kind _Kind, int _Entry, int _Channel, int... _Rest, class _Vector, class _Source>
__CUPOLA_MUTATING_CONSTEXPR __CUPOLA_HOST_DEVICE void
__write_masked(__when<true> __go, _Vector &__target, const _Source &__source) {
  const typename __shape<_Vector>::__channel __value =
      __reader<_Kind>::template __from<_Entry, _Channel>(__source);
  __vec::__write_masked<_Kind, _Entry + 1, _Rest...>(__go, __target, __source);
  __member<_Channel>::__of(__target) = __value;
}
template <__kind, int..., class _Vector, class _Source>
__CUPOLA_MUTATING_CONSTEXPR __CUPOLA_HOST_DEVICE void __write_masked(__when<false>, _Vector &,
                                                                     const _Source &) {}

} // namespace __vec
} // namespace __cupola

#define __CUPOLA_CHECK_CHANNELS(_Checked)                                                          \
  static_assert(_Checked::__count != 0, "cupola: channels need a CUDA vector type");               \
  static_assert(_Checked::__sized, "cupola: name one to four channels");                           \
  static_assert(_Checked::__count == 0 || _Checked::__in_range,                                    \
                "cupola: the vector has no such channel")

namespace cupola {

// The named channels of __v, in that order and with any repeats: v.yyx is swizzle<Y, Y, X>(v).
template <
    int... _Channels, class _Vector,
    class _Result = typename __cupola::__vec::__swizzled<_Vector, sizeof...(_Channels)>::__type>
constexpr __CUPOLA_HOST_DEVICE _Result swizzle(const _Vector &__v) {
  typedef __cupola::__vec::__checked<_Vector, _Channels...> _Checked;
  __CUPOLA_CHECK_CHANNELS(_Checked);
  return __cupola::__vec::__pick<_Result, _Channels...>(
      __cupola::__vec::__when<_Checked::__valid>(), __v);
}

// Sets the named channels of __target and leaves the rest: dst.xz = src is assign<X, Z>(dst, src).
// The source is a vector with a channel for each one named, or a scalar for all of them, or a
// vector as wide as the target, whose channels of the same names are taken. It may be the target
// or a part of it.
template <int... _Channels, class _Vector, class _Source>
__CUPOLA_MUTATING_CONSTEXPR __CUPOLA_HOST_DEVICE void assign(_Vector &__target,
                                                             const _Source &__source) {
  namespace __vec = __cupola::__vec;
  typedef __vec::__checked<_Vector, _Channels...> _Checked;
  constexpr __vec::__kind __kind = __vec::__source_kind<_Vector, _Source, _Channels...>::__value;
  __CUPOLA_CHECK_CHANNELS(_Checked);
  static_assert(__vec::__list<_Channels...>::__distinct,
                "cupola: a write mask names each channel at most once");
  static_assert(!_Checked::__valid || __kind != __vec::__unfit,
                "cupola: the source needs one channel for each in the mask; swizzle it");
  __vec::__write_masked<__kind, 0, _Channels...>(
      __vec::__when<(_Checked::__valid && __kind != __vec::__unfit)>(), __target, __source);
}

// Exchanges two variables. With two type parameters it yields to std::swap where both are visible.
template <class _Tp, class _Up>
__CUPOLA_MUTATING_CONSTEXPR __CUPOLA_HOST_DEVICE void swap(_Tp &__a, _Up &__b) {
  static_assert(__cupola::__same<_Tp, _Up>::__value, "cupola: swap needs two values of one type");
  _Tp __kept = static_cast<_Tp &&>(__a);
  __a = static_cast<_Up &&>(__b);
  __b = static_cast<_Tp &&>(__kept);
}

} // namespace cupola

#undef __CUPOLA_CHECK_CHANNELS
#undef __CUPOLA_MUTATING_CONSTEXPR

#endif
