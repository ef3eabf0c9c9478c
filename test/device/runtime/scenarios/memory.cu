// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Copies and textures with arguments at the edge of what is allowed.
// LINT-FLAGS: -DCUDA_ENABLE_DEPRECATED
#include "common.h"

static __global__ void fetch(cudaTextureObject_t texture, float *out) {
  const float4 texel = tex2D<float4>(texture, 1.f, 1.f);
  out[0] = texel.x;
  out[1] = texel.y;
  out[2] = texel.z;
  out[3] = texel.w;
}

SCENARIO(odd_copies) {
  int *memory = zeroed_memory(), *other = zeroed_memory();
  char *pageable = (char *)std::malloc(1 << 20), *pinned;
  cudaMallocHost(&pinned, 1 << 20);
  cudaStream_t stream;
  cudaStreamCreate(&stream);
  char *big, *managed;
  cudaMalloc(&big, 5ull << 30);
  cudaMallocManaged(&managed, 1 << 20);
  TRY(cudaMemcpy2DAsync((char *)memory + 1, 37, (char *)other + 3, 41, 33, 7,
                        cudaMemcpyDeviceToDevice, stream));
  TRY(cudaMemcpy2DAsync(memory, 4, other, 12, 4, 70000, cudaMemcpyDeviceToDevice, stream));
  TRY(cudaMemcpy2D(big, 3ull << 30, memory, 64, 64, 2, cudaMemcpyDeviceToDevice));
  TRY(cudaMemcpy2DAsync(big, 3ull << 30, memory, 64, 64, 2, cudaMemcpyDeviceToDevice, stream));
  TRY(cudaMemcpy2DAsync(big, 3ull << 30, memory, 64, 64, 1, cudaMemcpyDeviceToDevice, stream));
  TRY(cudaMemset2D(big, 3ull << 30, 0, 64, 2));
  TRY(cudaMemcpy2D(memory, 0, other, 0, 64, 1, cudaMemcpyDeviceToDevice));
  TRY(cudaMemcpy2D(memory, 8, other, 8, 64, 1, cudaMemcpyDeviceToDevice));
  TRY(cudaMemset2D(memory, 0, 0, 64, 1));
  void *places[] = {pageable, pinned, memory, managed};
  const char *place_names[] = {"pageable", "pinned", "device", "managed"};
  for (int k = 0; k < 5; k++)
    for (int a = 0; a < 4; a++)
      for (int b = 0; b < 4; b++) {
        if (k == 0 && (a == 2 || b == 2))
          continue;
        char *to = (char *)places[a], *from = (char *)places[b] + 8192;
        cudaMemcpyKind kind = (cudaMemcpyKind)k;
        bool risky = (k == 1 && b == 2) || (k == 2 && a == 2);
        int plain = cudaMemcpy(to, from, 64, kind),
            queued = cudaMemcpyAsync(to, from, 64, kind, stream),
            rows = risky ? -1 : cudaMemcpy2D(to, 128, from, 128, 64, 4, kind),
            queued_rows = risky ? -1 : cudaMemcpy2DAsync(to, 128, from, 128, 64, 4, kind, stream);
        std::printf("kind %d %s <- %s: %d %d %d %d sync %d\n", k, place_names[a], place_names[b],
                    plain, queued, rows, queued_rows, cudaDeviceSynchronize());
        cudaGetLastError();
      }
  TRY(cudaMemset(pinned, 0, 64));
  TRY(cudaMemset(pageable, 0, 64));
  size_t size;
  void *address;
  TRY(cudaMemGetInfo(&size, 0));
  TRY(cudaMemGetInfo(0, &size));
  TRY(cudaHostGetDevicePointer(&address, pageable, 0));
  TRY(cudaHostGetDevicePointer(&address, managed, 0));
  TRY(cudaHostRegister(pageable, 0, 0));
  TRY(cudaHostUnregister(0));
  TRY(cudaFree(pinned));
  TRY(cudaFreeHost(memory));
  address = pageable;
  TRY(cudaMalloc(&address, 1ull << 50));
  SHOW(address == pageable);
  address = pageable;
  TRY(cudaMallocAsync(&address, 0, stream));
  SHOW(address == pageable);
  SHOW(address == 0);
  TRY(cudaMemPrefetchAsync(managed, 0, {cudaMemLocationTypeDevice, 0}, 0, stream));
  TRY(cudaMemAdvise(managed, 0, cudaMemAdviseSetReadMostly, {cudaMemLocationTypeDevice, 0}));
  cudaPitchedPtr box;
  TRY(cudaMalloc3D(&box, make_cudaExtent(100, 7, 0)));
  SHOW(box.ptr != 0);
  TRY(cudaMalloc3D(&box, make_cudaExtent(100, 0, 0)));
  SHOW(box.ptr != 0);
  TRY(cudaMemset3D(make_cudaPitchedPtr(memory, 64, 64, 0), 0, make_cudaExtent(64, 4, 1)));
  TRY(cudaMemset3D(make_cudaPitchedPtr(memory, 64, 64, 1), 0, make_cudaExtent(64, 4, 1)));
  TRY(cudaMemset3D(make_cudaPitchedPtr(memory, 64, 8, 4), 0, make_cudaExtent(64, 4, 2)));
  cudaMemcpy3DParms copy = {};
  copy.srcPtr = make_cudaPitchedPtr(memory, 64, 64, 0);
  copy.dstPtr = make_cudaPitchedPtr(other, 64, 64, 0);
  copy.extent = make_cudaExtent(64, 4, 1);
  copy.kind = cudaMemcpyDeviceToDevice;
  TRY(cudaMemcpy3D(&copy));
  cudaMemcpy3DPeerParms peer_copy = {};
  peer_copy.srcPtr = make_cudaPitchedPtr(pinned, 64, 64, 4);
  peer_copy.dstPtr = make_cudaPitchedPtr(other, 64, 64, 4);
  peer_copy.extent = make_cudaExtent(64, 4, 2);
  TRY(cudaMemcpy3DPeer(&peer_copy));
  TRY(cudaMemcpyPeer(memory, 0, pinned, 0, 64));
  TRY(cudaMemcpyPeer(memory, 0, managed, 0, 64));
  TRY(cudaMemcpyPeer(memory, 0, pageable, 0, 64));
  void *symbol;
  cudaGetSymbolAddress(&symbol, base);
  TRY(cudaMemcpyToSymbol((const void *)symbol, pageable, 4));
  TRY(cudaMemcpyToSymbol("gv", pageable, 4));
}

SCENARIO(texture_views) {
  float *out;
  cudaMallocManaged(&out, 16);
  cudaArray_t array;
  cudaChannelFormatDesc channels = cudaCreateChannelDesc<uint2>();
  cudaMallocArray(&array, &channels, 4, 4);
  std::vector<unsigned> texels(32);
  for (int i = 0; i < 32; i += 2)
    texels[i] = 0x07e0f800;
  cudaMemcpy2DToArray(array, 0, 0, texels.data(), 32, 32, 4, cudaMemcpyHostToDevice);
  cudaResourceDesc resource = {};
  resource.resType = cudaResourceTypeArray;
  resource.res.array.array = array;
  cudaResourceViewDesc view = {};
  view.format = cudaResViewFormatUnsignedBlockCompressed1;
  view.width = view.height = 16;
  for (int as_floats = 0; as_floats < 2; as_floats++) {
    if (as_floats) {
      view.format = cudaResViewFormatFloat2;
      view.width = view.height = 4;
    }
    for (int filter = 0; filter < 2; filter++)
      for (int read_mode = 0; read_mode < 2; read_mode++) {
        cudaTextureDesc sampling = {};
        sampling.filterMode = (cudaTextureFilterMode)filter;
        sampling.readMode = (cudaTextureReadMode)read_mode;
        cudaTextureObject_t texture;
        int status = cudaCreateTextureObject(&texture, &resource, &sampling, &view);
        out[0] = out[1] = out[2] = out[3] = -1;
        if (!status)
          fetch<<<1, 1>>>(texture, out);
        cudaDeviceSynchronize();
        std::printf("view %d filter %d read %d: %d %g %g %g %g\n", as_floats, filter, read_mode,
                    status, out[0], out[1], out[2], out[3]);
        cudaGetLastError();
      }
  }
  cudaMipmappedArray_t mipmap;
  channels = cudaCreateChannelDesc<uchar4>();
  cudaMallocMipmappedArray(&mipmap, &channels, make_cudaExtent(16, 16, 0), 3);
  resource.resType = cudaResourceTypeMipmappedArray;
  resource.res.mipmap.mipmap = mipmap;
  cudaTextureDesc sampling = {};
  sampling.mipmapFilterMode = cudaFilterModeLinear;
  sampling.normalizedCoords = 1;
  cudaTextureObject_t texture;
  TRY(cudaCreateTextureObject(&texture, &resource, &sampling, 0));
  resource = {};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear.devPtr = zeroed_memory();
  resource.res.linear.desc = cudaCreateChannelDesc<int>();
  resource.res.linear.sizeInBytes = 64;
  sampling = {};
  sampling.filterMode = cudaFilterModeLinear;
  TRY(cudaCreateTextureObject(&texture, &resource, &sampling, 0));
  resource.res.linear.desc = cudaCreateChannelDesc<float>();
  sampling = {};
  sampling.readMode = cudaReadModeNormalizedFloat;
  TRY(cudaCreateTextureObject(&texture, &resource, &sampling, 0));
  resource.res.linear.desc = cudaCreateChannelDescHalf();
  TRY(cudaCreateTextureObject(&texture, &resource, &sampling, 0));
  resource.res.linear.sizeInBytes = 0;
  sampling = {};
  TRY(cudaCreateTextureObject(&texture, &resource, &sampling, 0));
  TRY(cudaDestroyTextureObject(0));
  TRY(cudaDestroySurfaceObject(0));
  TRY(cudaMallocArray(&array, &channels, 0, 0));
  TRY(cudaMallocArray(&array, &channels, 8, 8, cudaArrayLayered));
  TRY(cudaMallocMipmappedArray(&mipmap, &channels, make_cudaExtent(16, 16, 0), 0));
  TRY(cudaMallocMipmappedArray(&mipmap, &channels, make_cudaExtent(16, 16, 0), 99));
}
