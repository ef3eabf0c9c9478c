// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Shows what a runtime call has written through a pointer.
#ifndef CUPOLA_TEST_RESULTS_H
#define CUPOLA_TEST_RESULTS_H

#include "recorder.h"

#include <cuda_runtime_api.h>

#include <cstring>

namespace results {

// Of a type that is not listed below, the first word.
inline std::string show(const void *block) {
  uint64_t word = 0;
  std::memcpy(&word, block, sizeof word);
  return recorder::name_of(word);
}

#define SHOW_STRUCT(Type, ...)                                                                     \
  inline std::string show(const Type *object) {                                                    \
    recorder::Members members;                                                                     \
    __VA_ARGS__;                                                                                   \
    return members.text.empty() ? "0" : "{" + members.text + "}";                                  \
  }
#define M(member) members.add(#member, recorder::name_of((uint64_t)object->member))
#define INNER(member) members.add(#member, show(&object->member))

// clang-format off
SHOW_STRUCT(dim3, M(x), M(y), M(z))
SHOW_STRUCT(cudaPos, M(x), M(y), M(z))
SHOW_STRUCT(cudaExtent, M(width), M(height), M(depth))
SHOW_STRUCT(cudaPitchedPtr, M(ptr), M(pitch), M(xsize), M(ysize))
SHOW_STRUCT(cudaChannelFormatDesc, M(x), M(y), M(z), M(w), M(f))
SHOW_STRUCT(cudaPointerAttributes, M(type), M(device), M(devicePointer), M(hostPointer))
SHOW_STRUCT(cudaDeviceProp, M(sharedMemPerBlock), M(warpSize), M(maxGridSize[2]), M(major),
            M(minor), M(multiProcessorCount), M(unifiedFunctionPointers))
SHOW_STRUCT(cudaFuncAttributes, M(sharedSizeBytes), M(constSizeBytes), M(localSizeBytes),
            M(maxThreadsPerBlock), M(numRegs), M(ptxVersion), M(binaryVersion), M(cacheModeCA),
            M(maxDynamicSharedSizeBytes), M(preferredShmemCarveout), M(clusterDimMustBeSet),
            M(requiredClusterWidth), M(requiredClusterHeight), M(requiredClusterDepth),
            M(clusterSchedulingPolicyPreference), M(nonPortableClusterSizeAllowed))
SHOW_STRUCT(cudaKernelNodeParams, M(func), INNER(gridDim), INNER(blockDim), M(sharedMemBytes),
            M(kernelParams), M(extra))
SHOW_STRUCT(cudaMemcpy3DParms, M(srcArray), INNER(srcPos), INNER(srcPtr), M(dstArray),
            INNER(dstPos), INNER(dstPtr), INNER(extent), M(kind))
SHOW_STRUCT(cudaResourceDesc, M(resType), M(res.linear.devPtr), INNER(res.linear.desc),
            M(res.linear.sizeInBytes))
SHOW_STRUCT(cudaResourceViewDesc, M(format), M(width), M(height), M(depth), M(firstMipmapLevel),
            M(lastMipmapLevel), M(firstLayer), M(lastLayer))
SHOW_STRUCT(cudaTextureDesc, M(addressMode[0]), M(addressMode[1]), M(readMode), M(sRGB),
            M(normalizedCoords), M(maxAnisotropy))
// clang-format on

#undef INNER
#undef M
#undef SHOW_STRUCT

} // namespace results

#endif
