// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Every surface call, for every texel size and boundary mode, against a replay on the CPU and
// against nvcc's build.
#include "image.h"

namespace {

constexpr int steps = 96;

cudaSurfaceObject_t create(cudaArray_t array) {
  const cudaResourceDesc resource = resource_of(array);
  cudaSurfaceObject_t surface;
  REQUIRE_CUDA(cudaCreateSurfaceObject(&surface, &resource));
  return surface;
}

// Steps crowd into the corners, so that reads meet earlier writes and clamped accesses meet both.
Access random_step(const Image &image) {
  Access step{};
  step.write = random_below(2);
  step.mode = cudaSurfaceBoundaryMode(random_below(3));
  const int count = axes(image.geometry);
  for (int axis = 0; axis < count; ++axis) {
    const int inward = random_below(step.mode == cudaBoundaryModeTrap ? 2 : 3);
    const int from_edge = inward == 2 ? -2 : inward;
    step.at[axis] = random_below(2) ? from_edge : image.size[axis] - 1 - from_edge;
  }
  if (count < 3)
    step.at[count] = random_below(image.size[2]);
  // Writes get a texel of the right kind, and reads something to overwrite.
  const Image texel(*image.type, Geometry::D1, {1, 1, 1});
  std::copy(texel.bytes.begin(), texel.bytes.end(), step.texel);
  return step;
}

void replay(Image &image, Access &step) {
  const int count = axes(image.geometry);
  Index at{0, 0, count < 3 ? step.at[count] : 0};
  bool outside = false;
  for (int axis = 0; axis < count; ++axis) {
    at[axis] = std::clamp(step.at[axis], 0, image.size[axis] - 1);
    outside |= at[axis] != step.at[axis];
  }
  unsigned char *stored = &image.bytes[image.offset(at)];
  if (outside && step.mode == cudaBoundaryModeZero) {
    if (!step.write)
      std::fill_n(step.texel, image.texel_size(), 0);
  } else if (step.write) {
    std::copy_n(step.texel, image.texel_size(), stored);
  } else {
    std::copy_n(stored, image.texel_size(), step.texel);
  }
}

// Both builds must equal the replay exactly, and so each other.
void check_script(const TexelType &type, Geometry geometry) {
  const Image before = Image::small(type, geometry);
  std::vector<Access> script(steps);
  std::generate(script.begin(), script.end(), [&] { return random_step(before); });
  Image after = before;
  std::vector<Access> expected = script;
  for (Access &step : expected)
    replay(after, step);

  cudaArray_t array = before.allocate(cudaArraySurfaceLoadStore);
  const cudaSurfaceObject_t surface = create(array);
  for (const TexelType *build : {&type, nvccs_type_of(type)}) {
    if (!build)
      continue;
    const char *compiler = build == &type ? "Cupola" : "nvcc";
    Image image = before;
    image.upload(array);
    const test::Buffer<Access> on_device(script);
    build->access(surface, geometry, on_device.data(), steps);
    const std::vector<Access> got = on_device.read();
    for (int n = 0; n < steps; ++n)
      CHECK(std::memcmp(got[n].texel, expected[n].texel, sizeof got[n].texel) == 0,
            "%s, %s, geometry %d, mode %d at (%d, %d, %d)", compiler, type.name, int(geometry),
            got[n].mode, got[n].at[0], got[n].at[1], got[n].at[2]);
    image.download(array);
    CHECK(image.bytes == after.bytes, "%s, %s, geometry %d", compiler, type.name, int(geometry));
  }
  REQUIRE_CUDA(cudaDestroySurfaceObject(surface));
  REQUIRE_CUDA(cudaFreeArray(array));
}

// Each thread reads one texel twice, and a thread of another warp writes it in between.
__global__ void exchange(cudaSurfaceObject_t surface, int *change) {
  const int self = static_cast<int>(threadIdx.x), other = self ^ 32;
  surf1Dwrite(0, surface, 4 * self);
  __syncthreads();
  const int before = surf1Dread<int>(surface, 4 * other);
  __syncthreads();
  surf1Dwrite(self + 1, surface, 4 * self);
  __syncthreads();
  change[self] = surf1Dread<int>(surface, 4 * other) - before;
}

__global__ void read_at(cudaSurfaceObject_t surface, int x, int *out) {
  *out = surf1Dread<int>(surface, x);
}

} // namespace

int main() {
  for (const TexelType &type : cupola::texel_types())
    for (const Geometry geometry :
         {Geometry::D1, Geometry::D2, Geometry::D3, Geometry::Layered1D, Geometry::Layered2D,
          Geometry::Cubemap, Geometry::LayeredCubemap})
      check_script(type, geometry);

  constexpr int threads = 64;
  const cudaChannelFormatDesc format = cudaCreateChannelDesc<int>();
  cudaArray_t array;
  REQUIRE_CUDA(cudaMallocArray(&array, &format, threads, 0, cudaArraySurfaceLoadStore));
  const cudaSurfaceObject_t surface = create(array);
  const test::Buffer<int> out(threads);
  exchange<<<1, threads>>>(surface, out.data());
  const std::vector<int> change = out.read();
  for (int n = 0; n < threads; ++n)
    CHECK(change[n] == (n ^ 32) + 1, "thread %d saw a change of %d", n, change[n]);

  // Last, as it ends the context: the default mode stops a kernel that reads past the edge.
  read_at<<<1, 1>>>(surface, 4 * threads, out.data());
  CHECK(cudaDeviceSynchronize() != cudaSuccess, "no trap");
  return test::finish();
}
