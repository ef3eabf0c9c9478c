// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Prints what the occupancy calculator answers to seeded questions about real GPUs.
#include <cuda_occupancy.h>
#include <cuda_runtime.h>

#include <cstdio>
#include <cstdlib>
#include <random>

namespace {

std::mt19937 random_bits(1);

int below(int limit) { return static_cast<int>(random_bits() % limit); }

cudaOccDeviceProp some_device() {
  constexpr struct {
    int sm, threads, shared_kb;
  } gpus[] = {{50, 2048, 64},   {52, 2048, 96},   {60, 2048, 64},   {61, 2048, 96},
              {70, 2048, 96},   {75, 1024, 64},   {80, 2048, 164},  {86, 1536, 100},
              {87, 1536, 164},  {89, 1536, 100},  {90, 2048, 228},  {100, 2048, 228},
              {103, 2048, 228}, {110, 1536, 228}, {120, 1536, 100}, {990, 2048, 228}};
  const auto [sm, threads, shared_kb] = gpus[below(std::size(gpus))];
  cudaDeviceProp device = {};
  device.major = sm / 10;
  device.minor = sm % 10;
  device.multiProcessorCount = 20;
  device.warpSize = 32;
  device.maxThreadsPerBlock = 1024;
  device.maxThreadsPerMultiProcessor = threads;
  device.regsPerBlock = device.regsPerMultiprocessor = 65536;
  device.sharedMemPerBlock = 48 * 1024;
  device.sharedMemPerMultiprocessor = shared_kb * 1024;
  device.reservedSharedMemPerBlock = sm >= 80 ? 1024 : 0;
  device.sharedMemPerBlockOptin =
      sm >= 70 ? shared_kb * 1024 - device.reservedSharedMemPerBlock : device.sharedMemPerBlock;
  return device;
}

cudaOccFuncAttributes some_kernel(const cudaOccDeviceProp &device) {
  cudaFuncAttributes attributes = {};
  attributes.maxThreadsPerBlock = below(2) ? 1024 : 1 + below(1024);
  attributes.numRegs = below(2) ? below(64) : below(260);
  attributes.sharedSizeBytes = below(2) ? 0 : below(20000);
  attributes.maxDynamicSharedSizeBytes =
      (below(2) ? device.sharedMemPerBlock : device.sharedMemPerBlockOptin) -
      attributes.sharedSizeBytes;
  cudaOccFuncAttributes kernel = attributes;
  if (below(2)) {
    kernel.partitionedGCConfig = static_cast<cudaOccPartitionedGCConfig>(below(3));
    kernel.shmemLimitConfig = static_cast<cudaOccFuncShmemConfig>(below(2));
    kernel.numBlockBarriers = below(17);
    kernel.virtualResourceCount = below(9);
  }
  return kernel;
}

void ask() {
  const cudaOccDeviceProp device = some_device();
  const cudaOccFuncAttributes kernel = some_kernel(device);
  cudaOccDeviceState state;
  state.cacheConfig = static_cast<cudaOccCacheConfig>(below(2) ? 0 : below(4));
  state.carveoutConfig = below(2) ? -1 : below(101);
  const int threads = below(1060), blocks = 1 + below(4);
  const size_t dynamic = below(2) ? 0 : below(1 << below(19));
  std::printf("sm_%d%d threads %d/%d regs %d shared %zu+%zu/%zu modes %d %d %d %d blocks %d\n",
              device.computeMajor, device.computeMinor, threads, kernel.maxThreadsPerBlock,
              kernel.numRegs, kernel.sharedSizeBytes, dynamic, kernel.maxDynamicSharedSizeBytes,
              kernel.partitionedGCConfig, kernel.shmemLimitConfig, state.cacheConfig,
              state.carveoutConfig, blocks);

  cudaOccResult r = {};
  int error =
      cudaOccMaxActiveBlocksPerMultiprocessor(&r, &device, &kernel, &state, threads, dynamic);
  // The toolkit also names the factors that would limit next, after barriers and virtual resources.
  if (r.limitingFactors >= OCC_LIMIT_BARRIERS)
    r.limitingFactors = OCC_LIMIT_BARRIERS;
  std::printf("active %d: %d by %x of %d %d %d %d %d %d taking %d %zu split %d\n", error,
              r.activeBlocksPerMultiprocessor, r.limitingFactors, r.blockLimitWarps,
              r.blockLimitRegs, r.blockLimitSharedMem, r.blockLimitBlocks, r.blockLimitBarriers,
              r.blockLimitVirtual, r.allocatedRegistersPerBlock, r.allocatedSharedMemPerBlock,
              r.partitionedGCConfig);

  int grid = 0, size = 0;
  error = cudaOccMaxPotentialOccupancyBlockSize(&grid, &size, &device, &kernel, &state, dynamic);
  std::printf("best %d: %d of %d\n", error, grid, size);
  error = cudaOccMaxPotentialOccupancyBlockSizeVariableSMem(&grid, &size, &device, &kernel, &state,
                                                            [](int each) { return each * 100; });
  std::printf("varying %d: %d of %d\n", error, grid, size);

  size_t bytes = 0;
  error = cudaOccAvailableDynamicSMemPerBlock(&bytes, &device, &kernel, &state, blocks, threads);
  // The toolkit forgets what each block reserves, and so offers more than fits.
  std::printf("spare %d: %zu\n", error, device.reservedSharedMemPerBlock ? 0 : bytes);
#ifdef __CUPOLA_OCCUPANCY_TYPES_H
  for (size_t more = 0; more < 2 && error == CUDA_OCC_SUCCESS; ++more) {
    cudaOccMaxActiveBlocksPerMultiprocessor(&r, &device, &kernel, &state, threads, bytes + more);
    if ((r.activeBlocksPerMultiprocessor >= blocks) != (more == 0))
      std::abort();
  }
#endif
}

} // namespace

int main() {
  for (int round = 0; round < 20000; ++round)
    ask();
}
