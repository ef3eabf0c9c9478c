// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Allocation, copies, arrays and texture objects.
// LINT-FLAGS: -DCUDA_ENABLE_DEPRECATED
#include "../transcript.h"

namespace {

constexpr size_t size = 1 << 14;
constexpr auto to_device = cudaMemcpyHostToDevice;
constexpr auto to_host = cudaMemcpyDeviceToHost;

struct Buffers {
  unsigned char in[size], out[size] = {};
  char *device = nullptr, *spare = nullptr;

  Buffers() {
    for (size_t i = 0; i < size; ++i)
      in[i] = static_cast<unsigned char>(i * i / 7 + i);
    cudaMalloc(&device, size);
    cudaMalloc(&spare, size);
    cudaMemset(device, 0, size);
    cudaMemset(spare, 0, size);
  }

  void show_and_clear_spare() {
    cudaMemcpy(out, spare, size, to_host);
    cudaMemset(spare, 0, size);
    SHOW_BYTES(out);
  }
};

// Copies `good` with one thing changed.
#define LOG_3D(change)                                                                             \
  do {                                                                                             \
    cudaMemcpy3DParms p = good;                                                                    \
    change;                                                                                        \
    log_call(#change, cudaMemcpy3DAsync(&p));                                                      \
  } while (false)

void show_pointer(const void *pointer) {
  cudaPointerAttributes attributes{};
  LOG(cudaPointerGetAttributes(&attributes, pointer));
  std::printf("type %d, device %d, device pointer %d %d, host pointer %d %d\n", attributes.type,
              attributes.device, attributes.devicePointer == pointer, !attributes.devicePointer,
              attributes.hostPointer == pointer, !attributes.hostPointer);
}

// Every kind, with each count of channels of each width, and a few uneven ones.
std::vector<cudaChannelFormatDesc> candidate_formats() {
  std::vector<cudaChannelFormatDesc> formats;
  for (int number = 0; number <= cudaChannelFormatKindUnsignedNormalized1010102 + 1; ++number) {
    const auto kind = bad<cudaChannelFormatKind>(number);
    for (const int bits : {0, 8, 16, 32, 64})
      for (int count = 1; count <= (bits ? 4 : 1); ++count)
        formats.push_back(
            {bits, count > 1 ? bits : 0, count > 2 ? bits : 0, count > 3 ? bits : 0, kind});
    formats.insert(formats.end(), {{10, 10, 10, 2, kind}, {8, 16, 0, 0, kind}, {8, 0, 0, 8, kind}});
  }
  return formats;
}

void try_sampling(const cudaResourceDesc &resource, const cudaResourceViewDesc *view = nullptr) {
  for (int choice = 0; choice < 8; ++choice) {
    cudaTextureDesc sampling{};
    sampling.readMode = choice & 1 ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
    sampling.filterMode = choice & 2 ? cudaFilterModeLinear : cudaFilterModePoint;
    sampling.mipmapFilterMode = choice & 4 ? cudaFilterModeLinear : cudaFilterModePoint;
    cudaTextureObject_t texture = 0;
    const cudaError_t status = cudaCreateTextureObject(&texture, &resource, &sampling, view);
    std::printf(" %d", status);
    if (status != cudaSuccess)
      continue;
    CUDA_TEXTURE_DESC seen{};
    cuTexObjectGetTextureDesc(&seen, texture);
    cudaGetTextureObjectTextureDesc(&sampling, texture);
    std::printf("/%x/%d", seen.flags, sampling.readMode);
    cudaDestroyTextureObject(texture);
  }
  std::puts("");
}

} // namespace

SCENARIO(allocation) {
  char local[64] = {};
  void *pointer = local;
  size_t pitch = 1, total = 0;
  unsigned flags = 0;
  LOG(cudaMalloc(nullptr, 8));
  LOG(cudaMalloc(&pointer, size_t{1} << 50));
  SHOW(pointer == nullptr);
  pointer = local;
  LOG(cudaMalloc(&pointer, 0));
  SHOW(pointer == nullptr);
  LOG(cudaMallocHost(&pointer, 0));
  LOG(cudaMallocManaged(&pointer, 0));
  LOG(cudaMallocManaged(&pointer, 8, 0));
  LOG(cudaMallocManaged(nullptr, 8));
  LOG(cudaHostAlloc(&pointer, 8, 64));
  LOG(cudaMallocHost(nullptr, 8));
  LOG(cudaMallocPitch(&pointer, &pitch, 0, 4));
  SHOW(pitch);
  LOG(cudaMallocPitch(&pointer, nullptr, 4, 4));
  LOG(cudaMallocPitch(&pointer, &pitch, 513, 4));
  SHOW(pitch);
  cudaPitchedPtr box{};
  LOG(cudaMalloc3D(&box, {100, 3, 2}));
  SHOW(box.pitch + 1000 * box.xsize + 1000000 * box.ysize);
  LOG(cudaMalloc3D(&box, {100, 3, 0}));
  SHOW(box.ptr == nullptr);
  LOG(cudaMalloc3D(nullptr, {1, 1, 1}));
  LOG(cudaMemGetInfo(nullptr, &total));
  SHOW(total);

  show_pointer(pointer);
  show_pointer(local);
  show_pointer(nullptr);
  LOG(cudaPointerGetAttributes(nullptr, pointer));
  cudaIpcMemHandle_t handle{};
  LOG(cudaIpcGetMemHandle(&handle, local));
  LOG(cudaIpcGetMemHandle(&handle, pointer));
  LOG(cudaIpcCloseMemHandle(local));
  LOG(cudaFree(local));
  LOG(cudaFree(static_cast<char *>(pointer) + 8));
  LOG(cudaFreeHost(pointer));
  LOG(cudaFree(pointer));
  LOG(cudaFree(pointer));
  LOG(cudaFreeHost(nullptr));
  LOG(cudaFreeHost(local));

  void *mapped = nullptr;
  LOG(cudaMallocHost(&pointer, 64));
  show_pointer(pointer);
  LOG(cudaHostGetFlags(&flags, pointer));
  SHOW(flags);
  LOG(cudaHostGetFlags(&flags, local));
  LOG(cudaHostGetDevicePointer(&mapped, pointer, 0));
  LOG(cudaHostGetDevicePointer(&mapped, pointer, 1));
  LOG(cudaHostGetDevicePointer(&mapped, local, 0));
  LOG(cudaFree(pointer));
  LOG(cudaFreeHost(pointer));
  std::vector<char> heap(size);
  LOG(cudaHostUnregister(heap.data()));
  LOG(cudaHostRegister(heap.data(), 0, 0));
  LOG(cudaHostRegister(heap.data(), size, 0));
  LOG(cudaHostRegister(heap.data(), size, 0));
  LOG(cudaHostUnregister(heap.data()));

  const cudaMemLocation first_device = {cudaMemLocationTypeDevice, 0};
  int read_mostly = 0;
  LOG(cudaMallocManaged(&pointer, 4096));
  show_pointer(pointer);
  LOG(cudaMemAdvise(pointer, 4096, cudaMemAdviseSetReadMostly, first_device));
  LOG(cudaMemAdvise(pointer, 4096, bad<cudaMemoryAdvise>(), first_device));
  LOG(cudaMemRangeGetAttribute(&read_mostly, 4, cudaMemRangeAttributeReadMostly, pointer, 4096));
  SHOW(read_mostly);
  LOG(cudaMemPrefetchAsync(pointer, 4096, first_device, 0, nullptr));
  LOG(cudaMemPrefetchAsync(pointer, 4096, cudaMemLocation{cudaMemLocationTypeDevice, 99}, 0,
                           nullptr));
  LOG(cudaStreamAttachMemAsync(nullptr, pointer));
  LOG(cudaFree(pointer));

  cudaMemPool_t pool = nullptr;
  cudaMemPoolProps properties{};
  uint64_t used = 0;
  LOG(cudaMemPoolCreate(&pool, &properties));
  properties.allocType = cudaMemAllocationTypePinned;
  properties.location = first_device;
  LOG(cudaMemPoolCreate(&pool, &properties));
  LOG(cudaMallocAsync(&pointer, 1000, pool, nullptr));
  LOG(cudaMemPoolGetAttribute(pool, cudaMemPoolAttrUsedMemCurrent, &used));
  SHOW(used);
  LOG(cudaMemPoolGetAttribute(pool, bad<cudaMemPoolAttr>(), &used));
  LOG(cudaFreeAsync(pointer, nullptr));
  LOG(cudaFreeAsync(nullptr, nullptr));
  LOG(cudaFreeAsync(local, nullptr));
  LOG(cudaMallocAsync(&pointer, 0, nullptr));
  SHOW(pointer == nullptr);
  LOG(cudaMallocAsync(nullptr, 8, nullptr));
  LOG(cudaMemPoolDestroy(pool));
  LOG(cudaDeviceGetDefaultMemPool(&pool, 99));
  LOG(cudaDeviceGetDefaultMemPool(&pool, 0));
  LOG(cudaMemPoolDestroy(pool));
}

SCENARIO(linear_copies) {
  Buffers b;
  LOG(cudaMemcpy(b.device, b.in, size, to_device));
  LOG(cudaMemcpyAsync(b.spare + 3, b.device, 1001, cudaMemcpyDeviceToDevice));
  LOG(cudaMemcpyPeer(b.spare + 2000, 0, b.device, 0, 100));
  LOG(cudaMemcpy(b.spare + 3000, b.in, 100, cudaMemcpyDefault));
  b.show_and_clear_spare();
  LOG(cudaMemcpy(b.out, b.in + 1, 999, cudaMemcpyHostToHost));
  SHOW_BYTES(b.out);
  for (int number = 0; number < 6; ++number) {
    const auto kind = bad<cudaMemcpyKind>(number);
    SHOW(kind);
    LOG(cudaMemcpy(b.spare, b.in, 8, kind));
    LOG(cudaMemcpy(b.out, b.device, 8, kind));
    LOG(cudaMemcpy(b.spare, b.device, 8, kind));
    LOG(cudaMemcpy(nullptr, nullptr, 0, kind));
    LOG(cudaMemcpy2D(b.spare, 8, b.in, 8, 8, 2, kind));
  }
  LOG(cudaMemcpy(nullptr, b.in, 8, to_device));
  LOG(cudaMemcpy(b.device, nullptr, 8, to_device));
  LOG(cudaMemcpy(b.out, b.device, size_t{1} << 30, to_host));
  LOG(cudaMemcpyPeer(b.spare, 99, b.device, 0, 100));

  LOG(cudaMemcpy2D(b.spare + 1, 101, b.in, 77, 50, 20, to_device));
  LOG(cudaMemcpy2D(b.spare + 4001, 103, b.device + 1, 79, 51, 20, cudaMemcpyDeviceToDevice));
  LOG(cudaMemcpy2DAsync(b.spare + 8001, 105, b.device + 1, 81, 53, 20, cudaMemcpyDefault));
  b.show_and_clear_spare();
  LOG(cudaMemcpy2D(b.spare, 4, b.in, 8, 8, 2, to_device));
  LOG(cudaMemcpy2D(b.spare, 8, b.in, 4, 8, 2, to_device));
  LOG(cudaMemcpy2D(b.spare, 4, b.in, 4, 8, 1, to_device));
  LOG(cudaMemcpy2D(b.spare, 0, b.in, 0, 8, 1, to_device));
  LOG(cudaMemcpy2D(b.spare, 4, b.in, 4, 8, 0, to_device));

  const cudaMemcpy3DParms good = {nullptr,    {1, 2, 1}, {b.in, 40, 40, 10},
                                  nullptr,    {3, 1, 2}, {b.spare, 64, 64, 12},
                                  {30, 7, 5}, to_device};
  LOG(cudaMemcpy3D(&good));
  const cudaMemcpy3DPeerParms peer = {nullptr,   {1, 2, 1}, {b.device, 40, 40, 10}, 0,
                                      nullptr,   {3, 1, 9}, {b.spare, 64, 64, 12},  0,
                                      {30, 7, 5}};
  LOG(cudaMemcpy3DPeer(&peer));
  b.show_and_clear_spare();
  LOG(cudaMemcpy3D(nullptr));
  LOG_3D(p.srcPtr.ptr = nullptr);
  LOG_3D(p.srcPtr.pitch = 8);
  LOG_3D(p.dstPtr.pitch = 8);
  LOG_3D(p.srcPtr.ysize = 2);
  LOG_3D(p.dstPtr.ysize = 0);
  LOG_3D(p.dstPos.x = 60);
  LOG_3D(p.extent.depth = 0);
  LOG_3D(p.kind = bad<cudaMemcpyKind>());
  LOG_3D(p = {});
  LOG_3D((p.extent = {30, 1, 1}, p.srcPos = {}, p.srcPtr.pitch = 0));
  LOG_3D((p.extent.depth = 1, p.srcPos = {}, p.srcPtr.ysize = 0));

  LOG(cudaMemset(b.spare + 1, 0x1ab, 77));
  LOG(cudaMemset2DAsync(b.spare + 100, 37, 5, 11, 9));
  LOG(cudaMemset3D({b.spare + 1000, 64, 64, 12}, 6, {30, 7, 5}));
  LOG(cudaMemset3DAsync({b.spare + 9000, 64, 64, 12}, 7, {30, 12, 5}));
  b.show_and_clear_spare();
  LOG(cudaMemset(nullptr, 0, 0));
  LOG(cudaMemset(nullptr, 0, 8));
  LOG(cudaMemset(b.in, 0, 8));
  LOG(cudaMemset2D(b.spare, 4, 0, 8, 2));
  LOG(cudaMemset2D(b.spare, 4, 0, 8, 1));
  LOG(cudaMemset3D({b.spare, 64, 64, 4}, 6, {30, 7, 5}));
  LOG(cudaMemset3D({b.spare, 64, 64, 4}, 6, {30, 7, 1}));
  LOG(cudaMemset3D({b.spare, 16, 16, 12}, 6, {30, 7, 5}));
  LOG(cudaMemset3D({b.spare, 64, 8, 12}, 6, {30, 7, 5}));

#if CUDART_VERSION >= 13000
  cudaStream_t stream = nullptr;
  LOG(cudaStreamCreate(&stream));
  char *const targets[] = {b.spare, b.spare + 500};
  const char *const sources[] = {b.device + 9, b.device + 99};
  const size_t sizes[] = {100, 200};
  LOG(cudaMemcpyBatchAsync(targets, sources, sizes, 2, {cudaMemcpySrcAccessOrderStream, {}, {}, 0},
                           stream));
  b.show_and_clear_spare();
#endif
}

SCENARIO(array_copies) {
  Buffers b;
  const cudaChannelFormatDesc texel = cudaCreateChannelDesc<ushort2>();
  cudaArray_t flat = nullptr, other = nullptr, volume = nullptr, unused = nullptr;
  LOG(cudaMallocArray(nullptr, &texel, 4, 4));
  LOG(cudaMallocArray(&unused, nullptr, 4, 4));
  LOG(cudaMallocArray(&unused, &texel, 0, 4));
  LOG(cudaMallocArray(&unused, &texel, 0, 0));
  LOG(cudaMallocArray(&unused, &texel, 1 << 24, 4));
  LOG(cudaMallocArray(&unused, &texel, 4, 4, cudaArrayLayered));
  LOG(cudaMalloc3DArray(&unused, &texel, {4, 0, 4}));
  LOG(cudaMalloc3DArray(&unused, &texel, {4, 0, 4}, cudaArrayLayered));
  LOG(cudaMalloc3DArray(&unused, &texel, {4, 5, 6}, cudaArrayCubemap));
  LOG(cudaMalloc3DArray(&unused, &texel, {4, 4, 4}, 1 << 20));
  LOG(cudaFreeArray(nullptr));
  LOG(cudaFreeMipmappedArray(nullptr));
  LOG(cudaMallocArray(&flat, &texel, 20, 10));
  LOG(cudaMallocArray(&other, &texel, 30, 10));
  LOG(cudaMalloc3DArray(&volume, &texel, {10, 6, 4}, cudaArraySurfaceLoadStore));
  cudaChannelFormatDesc channels{};
  cudaExtent extent{};
  unsigned flags = 0;
  LOG(cudaArrayGetInfo(&channels, &extent, &flags, volume));
  SHOW_BYTES(channels);
  SHOW_BYTES(extent);
  SHOW(flags);
  LOG(cudaArrayGetInfo(&channels, &extent, &flags, nullptr));
  LOG(cudaGetChannelDesc(nullptr, flat));
  LOG(cudaGetChannelDesc(&channels, nullptr));

  LOG(cudaMemcpy2DToArray(flat, 0, 0, b.in, 90, 80, 10, to_device));
  LOG(cudaMemcpy2DToArrayAsync(other, 0, 0, b.in, 130, 120, 10, cudaMemcpyDefault));
  LOG(cudaMemcpy2DArrayToArray(other, 8, 1, flat, 4, 2, 40, 5));
  LOG(cudaMemcpyToArray(flat, 12, 1, b.in + 5, 300, to_device));
  LOG(cudaMemcpyArrayToArray(other, 16, 6, flat, 8, 1, 260));
  LOG(cudaMemcpy2DFromArray(b.spare, 128, other, 0, 0, 120, 10, cudaMemcpyDeviceToDevice));
  LOG(cudaMemcpyFromArrayAsync(b.spare + 4000, flat, 4, 0, 700, cudaMemcpyDeviceToDevice));
  b.show_and_clear_spare();
  LOG(cudaMemcpy2DToArray(flat, 0, 0, b.in, 90, 80, 10, to_host));
  LOG(cudaMemcpy2DToArray(flat, 0, 0, b.in, 40, 80, 10, to_device));
  LOG(cudaMemcpy2DToArray(flat, 0, 0, b.in, 90, 84, 10, to_device));
  LOG(cudaMemcpy2DToArray(nullptr, 0, 0, b.in, 90, 80, 10, to_device));
  LOG(cudaMemcpy2DFromArray(b.out, 90, flat, 0, 0, 80, 10, to_device));
  LOG(cudaMemcpy2DArrayToArray(other, 0, 0, flat, 0, 0, 40, 5, to_device));
  LOG(cudaMemcpyToArray(flat, 0, 9, b.in, 300, to_device));

  const cudaMemcpy3DParms good = {nullptr, {3, 1, 1}, {b.in, 54, 54, 8}, volume,
                                  {},      {},        {10, 6, 4},        to_device};
  LOG(cudaMemcpy3D(&good));
  const cudaMemcpy3DParms back = {volume,    {2, 1, 1},        {},
                                  nullptr,   {4, 1, 0},        {b.spare, 64, 64, 8},
                                  {7, 4, 3}, cudaMemcpyDefault};
  LOG(cudaMemcpy3D(&back));
  b.show_and_clear_spare();
  LOG_3D((p = back, p.srcPos = p.dstPos = {}));
  b.show_and_clear_spare();
  LOG_3D(p.srcPos.x = 4);
  LOG_3D(p.srcPos.x = 14);
  LOG_3D(p.srcPos.x = 15);
  LOG_3D(p.srcPos.y = 3);
  LOG_3D(p.srcPos = {});
  LOG_3D(p.dstPtr = good.srcPtr);
  LOG_3D(p.kind = to_host);
  LOG_3D(p.kind = cudaMemcpyHostToHost);
  LOG_3D(p.extent.width = 11);
  LOG_3D(p.srcPtr.pitch = 20);
  LOG_3D(p.srcPtr.pitch = 5);
  LOG_3D(p.srcPtr.ysize = 2);
  LOG_3D(p.kind = bad<cudaMemcpyKind>());
  LOG_3D((p = back, p.kind = to_device));
  LOG_3D((p = back, p.dstPtr.ptr = b.out, p.dstPtr.pitch = 28, p.dstPtr.ysize = 4, p.dstPos = {},
          p.kind = cudaMemcpyHostToHost));

  cudaArray_t compressed = nullptr;
  channels = cudaCreateChannelDesc<cudaChannelFormatKindUnsignedBlockCompressed1>();
  LOG(cudaMallocArray(&compressed, &channels, 32, 16));
  LOG(cudaMemcpy2DToArray(compressed, 0, 0, b.in, 64, 64, 4, to_device));
  LOG_3D(
      (p = {nullptr, {}, {b.in + 7, 64, 64, 4}, compressed, {4, 4, 0}, {}, {16, 8, 1}, to_device}));
  LOG(cudaMemcpy2DFromArray(b.spare, 64, compressed, 0, 0, 64, 4, cudaMemcpyDeviceToDevice));
  b.show_and_clear_spare();
  LOG_3D((p = {compressed,
               {4, 4, 0},
               {},
               nullptr,
               {8, 4, 0},
               {b.spare, 128, 128, 16},
               {16, 8, 1},
               cudaMemcpyDefault}));
  b.show_and_clear_spare();
  LOG_3D((p = {compressed, {}, {}, flat, {}, {}, {4, 4, 1}, cudaMemcpyDefault}));

  cudaMipmappedArray_t mipmap = nullptr;
  LOG(cudaMallocMipmappedArray(&mipmap, &texel, {16, 16, 0}, 0));
  LOG(cudaMallocMipmappedArray(&mipmap, &texel, {16, 16, 0}, 99));
  LOG(cudaGetMipmappedArrayLevel(&unused, mipmap, 5));
  LOG(cudaGetMipmappedArrayLevel(&unused, mipmap, 2));
  LOG(cudaArrayGetInfo(nullptr, &extent, nullptr, unused));
  SHOW(extent.width);
  LOG(cudaFreeMipmappedArray(mipmap));
  LOG(cudaFreeArray(flat));
}

SCENARIO(textures) {
  const Buffers b;
  cudaResourceDesc resource{};
  for (const cudaChannelFormatDesc &format : candidate_formats()) {
    cudaArray_t array = nullptr;
    const cudaError_t status = cudaMallocArray(&array, &format, 16, 16);
    std::printf("kind %d, bits %d %d %d %d: %d", format.f, format.x, format.y, format.z, format.w,
                status);
    if (status != cudaSuccess) {
      std::puts("");
      continue;
    }
    cudaChannelFormatDesc seen{};
    cudaGetChannelDesc(&seen, array);
    std::printf(", kept as %d: %d %d %d %d, sampled:", seen.f, seen.x, seen.y, seen.z, seen.w);
    resource.res.array.array = array;
    try_sampling(resource);
    cudaFreeArray(array);
  }
  cudaGetLastError();

  const cudaChannelFormatDesc texel = cudaCreateChannelDesc<uchar4>();
  resource = {};
  resource.resType = cudaResourceTypeMipmappedArray;
  LOG(cudaMallocMipmappedArray(&resource.res.mipmap.mipmap, &texel, {16, 16, 0}, 3));
  try_sampling(resource);
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {b.device, texel, size};
  try_sampling(resource);
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D = {b.device, texel, 20, 10, 512};
  try_sampling(resource);
  cudaGetLastError();

  cudaTextureDesc sampling = {{cudaAddressModeBorder, cudaAddressModeMirror, cudaAddressModeWrap},
                              cudaFilterModeLinear,
                              cudaReadModeNormalizedFloat,
                              1,
                              {1, 2, 3, 4},
                              1,
                              4,
                              cudaFilterModeLinear,
                              0.5F,
                              1,
                              2,
                              1,
                              1};
  cudaTextureObject_t texture = 0;
  cudaResourceDesc seen{};
  cudaResourceViewDesc view{};
  LOG(cudaCreateTextureObject(nullptr, &resource, &sampling, nullptr));
  LOG(cudaCreateTextureObject(&texture, nullptr, &sampling, nullptr));
  LOG(cudaCreateTextureObject(&texture, &resource, nullptr, nullptr));
  LOG(cudaCreateTextureObject(&texture, &seen, &sampling, nullptr));
  LOG(cudaCreateTextureObject(&texture, &resource, &sampling, &view));
  LOG(cudaCreateTextureObject(&texture, &resource, &sampling, nullptr));
  LOG(cudaGetTextureObjectResourceDesc(&seen, texture));
  SHOW(seen.res.pitch2D.devPtr == b.device);
  SHOW(seen.res.pitch2D.width + seen.res.pitch2D.pitchInBytes + seen.res.pitch2D.desc.w);
  sampling = {};
  LOG(cudaGetTextureObjectTextureDesc(&sampling, texture));
  SHOW_BYTES(sampling);
  LOG(cudaGetTextureObjectResourceViewDesc(&view, texture));
  LOG(cudaDestroyTextureObject(texture));
  LOG(cudaDestroyTextureObject(0));
  LOG(cudaGetTextureObjectResourceDesc(&seen, 0));
  seen.resType = bad<cudaResourceType>();
  LOG(cudaCreateTextureObject(&texture, &seen, &sampling, nullptr));

  cudaSurfaceObject_t surface = 0;
  LOG(cudaCreateSurfaceObject(&surface, &resource));
  LOG(cudaCreateSurfaceObject(&surface, nullptr));
  resource = {};
  LOG(cudaMallocArray(&resource.res.array.array, &texel, 16, 16, cudaArraySurfaceLoadStore));
  LOG(cudaCreateSurfaceObject(&surface, &resource));
  LOG(cudaGetSurfaceObjectResourceDesc(&seen, surface));
  SHOW(seen.res.array.array == resource.res.array.array);
  LOG(cudaDestroySurfaceObject(surface));

  // A view changes what a texel is, and so which ways of sampling are allowed.
  for (const cudaResourceViewFormat format :
       {cudaResViewFormatNone, cudaResViewFormatFloat1, cudaResViewFormatUnsignedInt1,
        cudaResViewFormatSignedShort2}) {
    view = {};
    view.format = format;
    view.width = view.height = 16;
    try_sampling(resource, &view);
  }
  const cudaChannelFormatDesc blocks = cudaCreateChannelDesc<uint2>();
  LOG(cudaMallocArray(&resource.res.array.array, &blocks, 4, 4));
  view.format = cudaResViewFormatUnsignedBlockCompressed1;
  try_sampling(resource, &view);
}
