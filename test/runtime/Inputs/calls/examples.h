// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// A valid argument for any parameter of a runtime call, chosen by its type and name.
#ifndef CUPOLA_TEST_EXAMPLES_H
#define CUPOLA_TEST_EXAMPLES_H

#include "recorder.h"

#include <cuda_runtime_api.h>

#include <cstring>
#include <type_traits>

namespace examples {

using recorder::block;
using recorder::large_number;
using recorder::number;
using std::string;

inline bool has(const string &text, const char *part) { return text.find(part) != string::npos; }

template <class T> T named(const string &name) {
  if constexpr (std::is_pointer_v<T>)
    return reinterpret_cast<T>(block(name));
  else if constexpr (std::is_enum_v<T>)
    return __builtin_bit_cast(T, number(name));
  else
    return static_cast<T>(number(name));
}

#define NAME(member) example.member = named<std::decay_t<decltype(example.member)>>(#member)

// Structs that the runtime looks into. It hands all others to the driver as they are.

template <class T> void fill(T &, const string &, int) {}

inline void fill(dim3 &example, const string &name, int) {
  example = {number(name + ".x"), number(name + ".y"), number(name + ".z")};
}

inline void fill(cudaPos &example, const string &name, int) {
  example = {number(name + ".x"), number(name + ".y"), number(name + ".z")};
}

inline void fill(cudaExtent &example, const string &, int) {
  NAME(width), NAME(height), NAME(depth);
}

inline void fill(cudaPitchedPtr &example, const string &name, int) {
  example = {block(name), large_number(name + ".pitch"), 0, large_number(name + ".ysize")};
}

inline void fill(cudaMemLocation &example, const string &, int) { NAME(type), NAME(id); }
inline void fill(cudaIpcEventHandle_t &example, const string &, int) { NAME(reserved[63]); }
inline void fill(cudaIpcMemHandle_t &example, const string &, int) { NAME(reserved[63]); }

inline void fill(cudaChannelFormatDesc &example, const string &, int) {
  example = {16, 16, 0, 0, cudaChannelFormatKindSigned};
}

template <class Copy> void fill_copy(Copy &example) {
  fill(example.srcPtr, "srcPtr", 0), fill(example.srcPos, "srcPos", 0);
  fill(example.dstPtr, "dstPtr", 0), fill(example.dstPos, "dstPos", 0);
  fill(example.extent, "", 0);
}

inline void fill(cudaMemcpy3DParms &example, const string &, int) {
  fill_copy(example);
  example.kind = cudaMemcpyHostToDevice;
}

inline void fill(cudaMemcpy3DPeerParms &example, const string &, int device) {
  fill_copy(example);
  example.srcDevice = device;
  example.dstDevice = 1 - device;
}

template <class Node> void fill_kernel(Node &example) {
  dim3 grid;
  dim3 threads;
  fill(grid, "gridDim", 0), fill(threads, "blockDim", 0);
  example.func = const_cast<void *>(recorder::kernel_address());
  example.gridDim = grid;
  example.blockDim = threads;
  NAME(sharedMemBytes), NAME(kernelParams), NAME(extra);
}

inline void fill(cudaKernelNodeParams &example, const string &, int) { fill_kernel(example); }

inline void fill(cudaGraphNodeParams &example, const string &, int) {
  example.type = cudaGraphNodeTypeKernel;
  fill_kernel(example.kernel);
}

// Its stream stays 0, for the per-thread form to replace.
inline void fill(cudaLaunchConfig_t &example, const string &, int) {
  fill(example.gridDim, "gridDim", 0), fill(example.blockDim, "blockDim", 0);
  NAME(dynamicSmemBytes), NAME(attrs), NAME(numAttrs);
}

inline void fill(cudaResourceDesc &example, const string &, int) {
  example.resType = cudaResourceTypePitch2D;
  example.res.pitch2D = {block("devPtr"), {}, number("width"), number("height"), number("pitch")};
  fill(example.res.pitch2D.desc, "", 0);
}

inline void fill(cudaTextureDesc &example, const string &, int) {
  NAME(addressMode[0]), NAME(addressMode[1]), NAME(addressMode[2]), NAME(filterMode);
  NAME(borderColor[0]), NAME(borderColor[3]), NAME(maxAnisotropy), NAME(mipmapFilterMode);
  NAME(mipmapLevelBias), NAME(minMipmapLevelClamp), NAME(maxMipmapLevelClamp);
  example.normalizedCoords = 1;
}

inline void fill(cudaResourceViewDesc &example, const string &, int) {
  NAME(format), NAME(width), NAME(lastLayer);
}

inline void fill(cudaExternalMemoryHandleDesc &example, const string &, int) {
  NAME(type), NAME(handle.fd), NAME(size), NAME(flags);
}

inline void fill(cudaExternalMemoryBufferDesc &example, const string &, int) {
  NAME(offset), NAME(size), NAME(flags);
}

inline void fill(cudaExternalMemoryMipmappedArrayDesc &example, const string &, int) {
  fill(example.formatDesc, "", 0), fill(example.extent, "", 0);
  NAME(offset), NAME(flags), NAME(numLevels);
}

inline void fill(cudaExternalSemaphoreHandleDesc &example, const string &, int) {
  NAME(type), NAME(handle.fd), NAME(flags);
}

#undef NAME

struct Parameter {
  string call, name;
  // The device that the call is tried on.
  int device;
};

inline unsigned integer(const Parameter &parameter) {
  const auto &[call, name, device] = parameter;
  if (name == "device" || name == "src_device")
    return device;
  if (name == "dst_device" || name == "peer_device")
    return 1 - device;
  // The runtime itself checks these.
  if (call == "cudaSetDeviceFlags" || name == "device_flags")
    return cudaDeviceScheduleYield | cudaDeviceMapHost;
  if (call == "cudaInitDevice" || call == "cudaSetValidDevices")
    return 1;
  if (has(call, "EntryPoint") && name == "flags")
    return cudaEnableDefault;
  return has(name, "pitch") ? large_number(name) : number(name);
}

inline const void *address(const string &name) {
  if (has(name, "func") || name == "symbol_ptr")
    return recorder::kernel_address();
  return name == "symbol" ? recorder::variable_address() : block(name);
}

template <class T> T argument(const Parameter &parameter) {
  using Object = std::remove_const_t<std::remove_pointer_t<T>>;
  constexpr bool is_input = std::is_const_v<std::remove_pointer_t<T>> && std::is_class_v<Object>;
  const auto &[call, name, device] = parameter;
  if constexpr (std::is_integral_v<T>) {
    return static_cast<T>(integer(parameter));
  } else if constexpr (std::is_same_v<T, cudaMemcpyKind>) {
    return has(call, "ArrayToArray") ? cudaMemcpyDeviceToDevice
           : has(call, "From")       ? cudaMemcpyDeviceToHost
                                     : cudaMemcpyHostToDevice;
  } else if constexpr (std::is_same_v<T, cudaStream_t>) {
    return has(call, "_ptsz") ? nullptr : named<T>(name);
  } else if constexpr (std::is_same_v<T, const void *>) {
    return address(name);
  } else if constexpr (is_input || std::is_same_v<T, cudaGraphNodeParams *>) {
    auto *object = named<Object *>(name);
    fill(*object, name, device);
    return object;
  } else if constexpr (std::is_class_v<T>) {
    T object{};
    fill(object, name, device);
    return object;
  } else {
    return named<T>(name);
  }
}

} // namespace examples

#endif
