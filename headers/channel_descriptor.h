// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// cudaCreateChannelDesc<T>(): the array format that holds a C++ type, or has a named kind.

#ifndef __CHANNEL_DESCRIPTOR_H__
#define __CHANNEL_DESCRIPTOR_H__

#ifdef __cplusplus

#include "cuda_runtime_api.h"

namespace __cupola {

inline cudaChannelFormatDesc __equal_channels(int __count, int __bits,
                                              cudaChannelFormatKind __kind) {
  return {__bits, __count > 1 ? __bits : 0, __count > 2 ? __bits : 0, __count > 3 ? __bits : 0,
          __kind};
}

/// The only format of a kind that fixes its channels; no format for any other kind.
inline cudaChannelFormatDesc __fixed_channels(cudaChannelFormatKind __kind) {
  switch (__kind) {
  case cudaChannelFormatKindSignedNormalized8X1:
  case cudaChannelFormatKindUnsignedNormalized8X1:
  case cudaChannelFormatKindSignedBlockCompressed4:
  case cudaChannelFormatKindUnsignedBlockCompressed4:
    return __equal_channels(1, 8, __kind);
  case cudaChannelFormatKindSignedNormalized8X2:
  case cudaChannelFormatKindUnsignedNormalized8X2:
  case cudaChannelFormatKindSignedBlockCompressed5:
  case cudaChannelFormatKindUnsignedBlockCompressed5:
    return __equal_channels(2, 8, __kind);
  case cudaChannelFormatKindNV12:
    return __equal_channels(3, 8, __kind);
  case cudaChannelFormatKindSignedNormalized8X4:
  case cudaChannelFormatKindUnsignedNormalized8X4:
  case cudaChannelFormatKindUnsignedBlockCompressed1:
  case cudaChannelFormatKindUnsignedBlockCompressed1SRGB:
  case cudaChannelFormatKindUnsignedBlockCompressed2:
  case cudaChannelFormatKindUnsignedBlockCompressed2SRGB:
  case cudaChannelFormatKindUnsignedBlockCompressed3:
  case cudaChannelFormatKindUnsignedBlockCompressed3SRGB:
  case cudaChannelFormatKindUnsignedBlockCompressed7:
  case cudaChannelFormatKindUnsignedBlockCompressed7SRGB:
    return __equal_channels(4, 8, __kind);
  case cudaChannelFormatKindSignedNormalized16X1:
  case cudaChannelFormatKindUnsignedNormalized16X1:
    return __equal_channels(1, 16, __kind);
  case cudaChannelFormatKindSignedNormalized16X2:
  case cudaChannelFormatKindUnsignedNormalized16X2:
    return __equal_channels(2, 16, __kind);
  case cudaChannelFormatKindSignedBlockCompressed6H:
  case cudaChannelFormatKindUnsignedBlockCompressed6H:
    return __equal_channels(3, 16, __kind);
  case cudaChannelFormatKindSignedNormalized16X4:
  case cudaChannelFormatKindUnsignedNormalized16X4:
    return __equal_channels(4, 16, __kind);
  case cudaChannelFormatKindUnsignedNormalized1010102:
    return {10, 10, 10, 2, __kind};
  default:
    return __equal_channels(0, 0, cudaChannelFormatKindNone);
  }
}

template <int _Count, int _Bits, cudaChannelFormatKind _Kind> struct __channel_shape {
  static cudaChannelFormatDesc __describe() { return __equal_channels(_Count, _Bits, _Kind); }
};

// The table is a set of overloads, as those are the cheapest thing to parse. They take a pointer
// to a pointer so that no conversion applies.
__channel_shape<0, 0, cudaChannelFormatKindNone> __channels_of(...);
__channel_shape<1, 8, char(-1) < 0 ? cudaChannelFormatKindSigned : cudaChannelFormatKindUnsigned>
__channels_of(char **);

// Arrays have no three-channel formats.
#define __CUPOLA_CHANNELS(__scalar, __vector, __bits, __kind)                                      \
  __channel_shape<1, __bits, __kind> __channels_of(__scalar **);                                   \
  __channel_shape<1, __bits, __kind> __channels_of(__vector##1 **);                                \
  __channel_shape<2, __bits, __kind> __channels_of(__vector##2 **);                                \
  __channel_shape<4, __bits, __kind> __channels_of(__vector##4 **)

__CUPOLA_CHANNELS(signed char, char, 8, cudaChannelFormatKindSigned);
__CUPOLA_CHANNELS(unsigned char, uchar, 8, cudaChannelFormatKindUnsigned);
__CUPOLA_CHANNELS(short, short, 16, cudaChannelFormatKindSigned);
__CUPOLA_CHANNELS(unsigned short, ushort, 16, cudaChannelFormatKindUnsigned);
__CUPOLA_CHANNELS(int, int, 32, cudaChannelFormatKindSigned);
__CUPOLA_CHANNELS(unsigned int, uint, 32, cudaChannelFormatKindUnsigned);
__CUPOLA_CHANNELS(float, float, 32, cudaChannelFormatKindFloat);

#undef __CUPOLA_CHANNELS

} // namespace __cupola

/// A type that no array can hold gives cudaChannelFormatKindNone, which allocation then refuses.
template <class _Texel> inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  return decltype(__cupola::__channels_of(static_cast<_Texel **>(nullptr)))::__describe();
}

template <cudaChannelFormatKind _Kind> inline cudaChannelFormatDesc cudaCreateChannelDesc() {
  return __cupola::__fixed_channels(_Kind);
}

__CUPOLA_HOST_INLINE cudaChannelFormatDesc cudaCreateChannelDescHalf() {
  return __cupola::__equal_channels(1, 16, cudaChannelFormatKindFloat);
}
__CUPOLA_HOST_INLINE cudaChannelFormatDesc cudaCreateChannelDescHalf1() {
  return __cupola::__equal_channels(1, 16, cudaChannelFormatKindFloat);
}
__CUPOLA_HOST_INLINE cudaChannelFormatDesc cudaCreateChannelDescHalf2() {
  return __cupola::__equal_channels(2, 16, cudaChannelFormatKindFloat);
}
__CUPOLA_HOST_INLINE cudaChannelFormatDesc cudaCreateChannelDescHalf4() {
  return __cupola::__equal_channels(4, 16, cudaChannelFormatKindFloat);
}
__CUPOLA_HOST_INLINE cudaChannelFormatDesc cudaCreateChannelDescNV12() {
  return __cupola::__fixed_channels(cudaChannelFormatKindNV12);
}

#endif

#endif
