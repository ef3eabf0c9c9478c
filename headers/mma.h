// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// WMMA: matrix products that a whole warp computes on the tensor cores.
#ifndef __CUDA_MMA_H__
#define __CUDA_MMA_H__

#include "__cupola/rtc/needs_clang.h"

#ifdef __CUDA__
#include "__cupola/device/control.h"
#include "__cupola/mma/fragment.h"

namespace __cupola {
namespace __mma {

template <class _Product, class _LayoutA, class _LayoutB, class _Result, class _Left, class _Right,
          class _Addend>
__CUPOLA_DEVICE void __multiply(_Result &__d, const _Left &__a, const _Right &__b,
                                const _Addend &__c) {
  __registers_of<_Result> __sum;
  _Product::template __run<__by_row<_LayoutA>::__value, __by_row<_LayoutB>::__value>(
      __sum.__x, __mma::__unpack(__a).__x, __mma::__unpack(__b).__x, __mma::__unpack(__c).__x);
  __mma::__pack(__d, __sum);
}

// A word with the value's low bits in each of its fields.
template <int _Fields, class _Tp>
__CUPOLA_DEVICE __enable_if_t<_Fields != 1, _Tp> __repeat(_Tp __value) {
  constexpr unsigned __field = (1u << 32 / _Fields) - 1;
  return static_cast<_Tp>((static_cast<unsigned>(__value) & __field) * (~0u / __field));
}
template <int _Fields, class _Tp>
__CUPOLA_DEVICE __enable_if_t<_Fields == 1, _Tp> __repeat(_Tp __value) {
  return __value;
}

#if __CUPOLA_SM < 80
__CUPOLA_DEVICE_REFUSED("bmmaBitOpAND needs sm_80 or newer") void __refuse_and() { __trap(); }
#endif

} // namespace __mma
} // namespace __cupola

namespace nvcuda {
namespace wmma {

// Rounds to the nearest tf32, with ties away from zero.
__CUPOLA_NEEDS_SM(80) __CUPOLA_DEVICE float __float_to_tf32(float __value) {
  unsigned __bits;
  __CUPOLA_PURE_ASM("cvt.rna.tf32.f32 %0, %1;" : "=r"(__bits) : "f"(__value));
  return __builtin_bit_cast(float, __bits);
}

#define __CUPOLA_MNK_PARAMETERS int _Rows, int _Columns, int _Depth
#define __CUPOLA_MNK _Rows, _Columns, _Depth

template <class _Use, __CUPOLA_MNK_PARAMETERS, class _Tp, class _Layout>
__CUPOLA_DEVICE void fill_fragment(fragment<_Use, __CUPOLA_MNK, _Tp, _Layout> &__fragment,
                                   const typename __impl::__element<_Tp>::__stored &__value) {
  const auto __filler = __impl::__repeat<__impl::__element<_Tp>::__per_stored>(__value);
#pragma unroll
  for (int __i = 0; __i < __fragment.num_storage_elements; ++__i)
    __fragment.x[__i] = __filler;
}

// The stride counts elements from one row to the next, or from one column to the next.
template <class _Use, __CUPOLA_MNK_PARAMETERS, class _Tp, class _Layout>
__CUPOLA_DEVICE void load_matrix_sync(fragment<_Use, __CUPOLA_MNK, _Tp, _Layout> &__fragment,
                                      const typename __impl::__element<_Tp>::__in_memory *__from,
                                      unsigned __stride) {
  static_assert(!::__cupola::__same<_Use, accumulator>::__value,
                "to load an accumulator, also pass mem_row_major or mem_col_major");
  typedef fragment<_Use, __CUPOLA_MNK, _Tp, _Layout> _Fragment;
  __impl::__registers_of<_Fragment> __held;
  _Fragment::__form::template __load<__impl::__by_row<_Layout>::__value>(__held.__x, __from,
                                                                         __stride);
  __impl::__pack(__fragment, __held);
}

template <__CUPOLA_MNK_PARAMETERS, class _Tp>
__CUPOLA_DEVICE void load_matrix_sync(fragment<accumulator, __CUPOLA_MNK, _Tp> &__fragment,
                                      const typename __impl::__element<_Tp>::__in_memory *__from,
                                      unsigned __stride, layout_t __layout) {
  typedef fragment<accumulator, __CUPOLA_MNK, _Tp> _Fragment;
  __impl::__registers_of<_Fragment> __held;
  if (__layout == mem_row_major)
    _Fragment::__form::template __load<true>(__held.__x, __from, __stride);
  else
    _Fragment::__form::template __load<false>(__held.__x, __from, __stride);
  __impl::__pack(__fragment, __held);
}

template <__CUPOLA_MNK_PARAMETERS, class _Tp>
__CUPOLA_DEVICE void store_matrix_sync(typename __impl::__element<_Tp>::__in_memory *__to,
                                       const fragment<accumulator, __CUPOLA_MNK, _Tp> &__fragment,
                                       unsigned __stride, layout_t __layout) {
  typedef fragment<accumulator, __CUPOLA_MNK, _Tp> _Fragment;
  const __impl::__registers_of<_Fragment> __held = __impl::__unpack(__fragment);
  if (__layout == mem_row_major)
    _Fragment::__form::template __store<true>(__to, __held.__x, __stride);
  else
    _Fragment::__form::template __store<false>(__to, __held.__x, __stride);
}

// d = a * b + c. The result may be the same fragment as c.
template <__CUPOLA_MNK_PARAMETERS, class _Result, class _Factor, class _LayoutA, class _LayoutB,
          class _Addend,
          class _Product = __impl::__product<__CUPOLA_MNK, _Factor, _Result, _Addend>>
__CUPOLA_DEVICE typename _Product::__of_reals
mma_sync(fragment<accumulator, __CUPOLA_MNK, _Result> &__d,
         const fragment<matrix_a, __CUPOLA_MNK, _Factor, _LayoutA> &__a,
         const fragment<matrix_b, __CUPOLA_MNK, _Factor, _LayoutB> &__b,
         const fragment<accumulator, __CUPOLA_MNK, _Addend> &__c) {
  __impl::__multiply<_Product, _LayoutA, _LayoutB>(__d, __a, __b, __c);
}

// A sum of integers wraps around unless it is told to saturate.
template <__CUPOLA_MNK_PARAMETERS, class _Factor, class _LayoutA, class _LayoutB,
          class _Product = __impl::__product<__CUPOLA_MNK, _Factor, int, int>>
__CUPOLA_DEVICE typename _Product::__of_integers
mma_sync(fragment<accumulator, __CUPOLA_MNK, int> &__d,
         const fragment<matrix_a, __CUPOLA_MNK, _Factor, _LayoutA> &__a,
         const fragment<matrix_b, __CUPOLA_MNK, _Factor, _LayoutB> &__b,
         const fragment<accumulator, __CUPOLA_MNK, int> &__c, bool __saturate = false) {
  if (__saturate)
    __impl::__multiply<__impl::__product<__CUPOLA_MNK, _Factor, int, int, true>, _LayoutA,
                       _LayoutB>(__d, __a, __b, __c);
  else
    __impl::__multiply<_Product, _LayoutA, _LayoutB>(__d, __a, __b, __c);
}

#undef __CUPOLA_MNK
#undef __CUPOLA_MNK_PARAMETERS

// Adds to c the number of ones in the XOR or the AND of each row of a and each column of b.
template <int _Depth>
__CUPOLA_DEVICE void
bmma_sync(fragment<accumulator, 8, 8, _Depth, int> &__d,
          const fragment<matrix_a, 8, 8, _Depth, experimental::precision::b1, row_major> &__a,
          const fragment<matrix_b, 8, 8, _Depth, experimental::precision::b1, col_major> &__b,
          const fragment<accumulator, 8, 8, _Depth, int> &__c,
          experimental::bmmaBitOp __op = experimental::bmmaBitOpXOR,
          experimental::bmmaAccumulateOp = experimental::bmmaAccumulateOpPOPC) {
  typedef __impl::__product<8, 8, _Depth, experimental::precision::b1, int, int> _WithXor;
  if (__op != experimental::bmmaBitOpAND)
    return __impl::__multiply<_WithXor, row_major, col_major>(__d, __a, __b, __c);
#if __CUPOLA_SM >= 80
  typedef __impl::__product<8, 8, _Depth, experimental::precision::b1, int, int, true> _WithAnd;
  __impl::__multiply<_WithAnd, row_major, col_major>(__d, __a, __b, __c);
#else
  // The build stops if the optimiser sees the choice, and the kernel if not.
  if (__builtin_constant_p(__op))
    __impl::__refuse_and();
  __trap();
#endif
}

} // namespace wmma
} // namespace nvcuda
#endif

#endif
