// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Arithmetic on the bytes or halves of a word, by ordinary word operations. GPUs since Maxwell have
// few instructions for it, and ptxas expands the rest of PTX's into longer sequences than these.
//
// The method is the usual one: work on all but the top bit of each lane, so that no carry crosses a
// border, and then put the top bits right.
#ifndef __CUPOLA_DEVICE_LANES_H
#define __CUPOLA_DEVICE_LANES_H

#include "halves.h"
#include "support.h"

namespace __cupola {

// Any bitwise function of three words is one instruction, given its truth table: the function of
// these three columns. Written with operators, LLVM would regroup it into more.
constexpr unsigned __col_a = 0xf0, __col_b = 0xcc, __col_c = 0xaa;
template <unsigned _Table>
__CUPOLA_DEVICE unsigned __logic(unsigned __a, unsigned __b, unsigned __c) {
  unsigned __word;
  __CUPOLA_PURE_ASM("lop3.b32 %0, %1, %2, %3, %4;" : "=r"(__word) : "r"(__a), "r"(__b), "r"(__c),
                    "n"(_Table & 0xff));
  return __word;
}

template <int _Bits> struct __lanes {
  static constexpr unsigned __top = _Bits == 8 ? 0x80808080u : 0x80008000u;
  static constexpr unsigned __rest = ~__top, __bottom = __top >> (_Bits - 1);

  // Turn the top bit of each lane into a lane of all ones, or into the number one.
  static __CUPOLA_DEVICE unsigned __mask(unsigned __flags) {
    return __permute<_Bits == 8 ? 0xba98 : 0xbb99>(__flags, 0);
  }
  static __CUPOLA_DEVICE unsigned __count(unsigned __flags) { return __mask(__flags) & __bottom; }
  // This result reaches the program, and ptxas 13.0 crashes if a branch tests that of a lop3 for zero.
  // It makes one instruction of these three.
  static __CUPOLA_DEVICE unsigned __select(unsigned __flags, unsigned __set, unsigned __clear) {
    unsigned __word;
    __CUPOLA_PURE_ASM(
        "{ .reg .b32 t; xor.b32 t, %2, %3; and.b32 t, t, %1; xor.b32 %0, t, %3; }" : "=r"(
            __word) : "r"(__mask(__flags)),
        "r"(__set), "r"(__clear));
    return __word;
  }

  static __CUPOLA_DEVICE unsigned __low_sum(unsigned __a, unsigned __b) {
    return (__a & __rest) + (__b & __rest);
  }
  // The top bit of a lane stays set unless the lower bits borrow.
  static __CUPOLA_DEVICE unsigned __low_difference(unsigned __a, unsigned __b) {
    return (__a | __top) - (__b & __rest);
  }

  static __CUPOLA_DEVICE unsigned __add(unsigned __a, unsigned __b) {
    return _Bits == 16 ? __add_16x2(__a, __b) : __low_sum(__a, __b) ^ ((__a ^ __b) & __top);
  }
  static __CUPOLA_DEVICE unsigned __sub(unsigned __a, unsigned __b) {
    return _Bits == 16 ? __sub_16x2(__a, __b) : __low_difference(__a, __b) ^ (~(__a ^ __b) & __top);
  }

  // A sum is twice the shared bits plus the differing ones, or twice the union less those. The
  // column may complement the second operand on the way.
  template <unsigned _Column = __col_b>
  static __CUPOLA_DEVICE unsigned __half_xor(unsigned __a, unsigned __b) {
    return __logic<(__col_a ^ _Column) & ~__col_c>(__a, __b, __bottom) >> 1;
  }
  static __CUPOLA_DEVICE unsigned __average_down_u(unsigned __a, unsigned __b) {
    return (__a & __b) + __half_xor(__a, __b);
  }
  static __CUPOLA_DEVICE unsigned __average_up_u(unsigned __a, unsigned __b) {
    return (__a | __b) - __half_xor(__a, __b);
  }
  // Halves round away from zero, so an odd sum that is not negative goes up.
  static __CUPOLA_DEVICE unsigned __average_s(unsigned __a, unsigned __b) {
    const unsigned __down = __average_down_u(__a, __b) ^ ((__a ^ __b) & __top);
    return __down + (~__mask(__down) & (__a ^ __b) & __bottom);
  }

  // Comparisons answer in the top bit of each lane, and leave rubbish below it.
  static __CUPOLA_DEVICE unsigned __low_bits_differ(unsigned __a, unsigned __b) {
    return ((__a ^ __b) & __rest) + __rest;
  }
  static __CUPOLA_DEVICE unsigned __ne(unsigned __a, unsigned __b) {
    return __logic<(__col_a ^ __col_b) | __col_c>(__a, __b, __low_bits_differ(__a, __b));
  }
  static __CUPOLA_DEVICE unsigned __eq(unsigned __a, unsigned __b) {
    return __logic<~((__col_a ^ __col_b) | __col_c)>(__a, __b, __low_bits_differ(__a, __b));
  }
  // a + ~b carries exactly when a is the greater, and the average keeps that carry.
  static __CUPOLA_DEVICE unsigned __gtu(unsigned __a, unsigned __b) {
    return (__a & ~__b) + __half_xor<~__col_b>(__a, __b);
  }
  static __CUPOLA_DEVICE unsigned __leu(unsigned __a, unsigned __b) { return ~__gtu(__a, __b); }
  // Operands of opposite sign compare the other way round.
  static __CUPOLA_DEVICE unsigned __gts(unsigned __a, unsigned __b) {
    return __logic<__col_a ^ __col_b ^ __col_c>(__a, __b, __gtu(__a, __b));
  }
  static __CUPOLA_DEVICE unsigned __les(unsigned __a, unsigned __b) {
    return __logic<~(__col_a ^ __col_b ^ __col_c)>(__a, __b, __gtu(__a, __b));
  }

  static __CUPOLA_DEVICE unsigned __add_saturated_u(unsigned __a, unsigned __b) {
    if (_Bits == 16 && __has_16x2)
      return __a + __min_u16x2(~__a, __b);
    return __add(__a, __b) | __mask(__logic<(__col_a & __col_b) | ((__col_a | __col_b) & __col_c)>(
                                 __a, __b, __low_sum(__a, __b)));
  }
  // Once the lanes that would borrow are dealt with, the words can be subtracted whole.
  static __CUPOLA_DEVICE unsigned __sub_saturated_u(unsigned __a, unsigned __b) {
    return (_Bits == 16 ? __max_u16x2(__a, __b) : __select(__gtu(__a, __b), __a, __b)) - __b;
  }
  // A signed result overflows towards the sign of the first operand.
  static __CUPOLA_DEVICE unsigned __add_saturated_s(unsigned __a, unsigned __b) {
    const unsigned __sum = __add(__a, __b);
    return __select(__logic<~(__col_a ^ __col_b) & (__col_a ^ __col_c)>(__a, __b, __sum),
                    __mask(__a) ^ __rest, __sum);
  }
  static __CUPOLA_DEVICE unsigned __sub_saturated_s(unsigned __a, unsigned __b) {
    const unsigned __difference = __sub(__a, __b);
    return __select(__logic<(__col_a ^ __col_b) & (__col_a ^ __col_c)>(__a, __b, __difference),
                    __mask(__a) ^ __rest, __difference);
  }

  // Complementing a negative lane leaves room to add the one.
  static __CUPOLA_DEVICE unsigned __abs(unsigned __a) { return (__a ^ __mask(__a)) + __count(__a); }
  // Only the most negative number is still negative afterwards, and its complement is the greatest.
  static __CUPOLA_DEVICE unsigned __saturate_abs(unsigned __abs) { return __abs ^ __mask(__abs); }
  static __CUPOLA_DEVICE unsigned __neg_saturated(unsigned __a) {
    return __sub(0, __a) ^ __mask(__sub(0, __a) & __a);
  }
};

typedef __lanes<8> __bytes;
typedef __lanes<16> __halves;

__CUPOLA_DEVICE unsigned __sum_of_halves(unsigned __a) { return (__a >> 16) + (__a & 0xffff); }

} // namespace __cupola

#endif
