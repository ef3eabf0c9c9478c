// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Every texture call, for every texel type and sampler state, against the CPU model and, bit for
// bit, against nvcc's build.
#include "model.h"

#include <cuda.h>

#include <string>

namespace {

constexpr int fetches_per_launch = 192;
constexpr int mip_levels = 3;
constexpr Geometry array_geometries[] = {Geometry::D1,
                                         Geometry::D2,
                                         Geometry::D3,
                                         Geometry::Layered1D,
                                         Geometry::Layered2D,
                                         Geometry::Cubemap,
                                         Geometry::LayeredCubemap};

bool is_float(const TexelType &type) { return type.kind == cudaChannelFormatKindFloat; }

const TexelType &floats(int count) {
  const auto &types = cupola::texel_types();
  return *std::find_if(types.begin(), types.end(), [=](const TexelType &type) {
    return is_float(type) && type.bits == 32 && type.count == count;
  });
}

cudaTextureObject_t create(const cudaResourceDesc &resource, const Model &model,
                           const cudaResourceViewDesc *view = nullptr) {
  cudaTextureObject_t texture;
  REQUIRE_CUDA(cudaCreateTextureObject(&texture, &resource, &model.sampler, view));
  return texture;
}

// Host memory that kernels can reach, so that a comparison waits for the GPU only once.
struct Exchange {
  Fetch fetches[fetches_per_launch];
  Sample samples[fetches_per_launch], reference[fetches_per_launch];
  Fetch mixed_fetches[fetches_per_launch];
  Sample mixed_samples[fetches_per_launch];
} *exchange;

// Fetches come in warps of one form, because nvcc's build loses results where a warp mixes them:
// see docs/textures.md. Cupola's build also makes them in a random order.
constexpr int lanes = 32;

// Coordinates are odd multiples of an eighth of a texel, so none is on a texel's edge.
Fetch random_fetch(const Model &model, Form form) {
  const Image &image = model.levels[0];
  const Geometry geometry = image.geometry;
  Fetch f{};
  f.geometry = geometry;
  f.form = form;
  f.sparse =
      (geometry == Geometry::D2 || geometry == Geometry::D3 || geometry == Geometry::Layered2D) &&
      random_below(2);
  f.layer = is_layered(geometry) ? random_below(image.size[2] / (is_cubemap(geometry) ? 6 : 1)) : 0;
  f.channel = random_below(image.type->count);
  f.level = static_cast<float>(2 * random_below(4 * mip_levels) - 1) / 8;

  // The gradient has one component, so that each operand in turn decides the level.
  float *gradient = random_below(2) ? f.dx : f.dy;
  const auto span = static_cast<float>(1 << random_below(mip_levels));
  if (is_cubemap(geometry)) {
    const auto size = static_cast<float>(image.size[0]);
    // A gradient must not reach over the edge of the face, where the model does not follow it.
    const int reach = form == Form::Grad ? image.size[0] : 2 * image.size[0];
    for (float &u : f.at)
      u = static_cast<float>(2 * (random_below(2 * reach) - reach) + 1) / (4 * size);
    const int major = random_below(3);
    f.at[major] = random_below(2) ? 1 : -1;
    gradient[(major + 1 + random_below(2)) % 3] = 2 * span / size;
    return f;
  }
  for (int axis = 0; axis < axes(geometry); ++axis) {
    const int size = image.size[axis];
    const int eighths =
        random_below(4) ? random_below(4 * size) : random_below(20 * size) - 8 * size;
    f.at[axis] = static_cast<float>(2 * eighths + 1) / 8 /
                 static_cast<float>(model.sampler.normalizedCoords ? size : 1);
  }
  const int axis = random_below(axes(geometry));
  gradient[axis] = span / static_cast<float>(image.size[axis]);
  return f;
}

// How far a result may be from the model: the filter's weights have eight bits.
double tolerance(const Model &model) {
  const cudaTextureDesc &sampler = model.sampler;
  if (sampler.filterMode == cudaFilterModeLinear ||
      sampler.mipmapFilterMode == cudaFilterModeLinear)
    return 1.0 / 64;
  return sampler.readMode == cudaReadModeNormalizedFloat ? 1.0 / (1 << 15) : 0;
}

bool same_bits(const Sample &a, const Sample &b) {
  // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): the bits are what is compared.
  return std::memcmp(&a, &b, sizeof(Sample)) == 0;
}

// Makes the fetches with results of `type`, checks them, and destroys the texture.
template <class Resident>
void compare(const Model &model, cudaTextureObject_t texture, const TexelType &type,
             const std::vector<Fetch> &fetches, Resident resident) {
  *exchange = {};
  std::copy(fetches.begin(), fetches.end(), exchange->fetches);
  Sample *const samples = exchange->samples, *const reference = exchange->reference;
  const TexelType *nvccs = nvccs_type_of(type);
  type.fetch(texture, exchange->fetches, samples, fetches_per_launch);
  std::array<int, fetches_per_launch> lane_of{};
  for (int n = 0; n < fetches_per_launch; ++n) {
    lane_of[n] = n;
    std::swap(lane_of[n], lane_of[random_below(n + 1)]);
  }
  for (int n = 0; n < fetches_per_launch; ++n)
    exchange->mixed_fetches[lane_of[n]] = fetches[n];
  type.fetch(texture, exchange->mixed_fetches, exchange->mixed_samples, fetches_per_launch);
  if (nvccs)
    nvccs->fetch(texture, exchange->fetches, reference, fetches_per_launch);
  REQUIRE_CUDA(cudaGetLastError());
  REQUIRE_CUDA(cudaDeviceSynchronize());
  REQUIRE_CUDA(cudaDestroyTextureObject(texture));

  const cudaTextureDesc &s = model.sampler;
  const long failures_before = test::failures;
  for (size_t n = 0; n < fetches.size() && test::failures == failures_before; ++n) {
    const Fetch &f = fetches[n];
    const auto describe = [&] {
      char text[200];
      std::snprintf(text, sizeof text,
                    "%s as %s, geometry %d form %d sparse %d at (%g, %g, %g) layer %d level %g, "
                    "address %d%d%d filter %d%d normalised %d levels %zu",
                    model.levels[0].type->name, type.name, int(f.geometry), int(f.form), f.sparse,
                    f.at[0], f.at[1], f.at[2], f.layer, f.level, s.addressMode[0], s.addressMode[1],
                    s.addressMode[2], s.filterMode, s.mipmapFilterMode, s.normalizedCoords,
                    model.levels.size());
      return std::string(text);
    };
    if (f.sparse)
      CHECK(samples[n].resident == resident(f), "%s", describe().c_str());
    for (int c = 0; c < type.count; ++c) {
      const double got = samples[n].channels[c], want = resident(f) ? model.expect(f, c) : 0;
      CHECK(std::abs(got - want) <= tolerance(model), "%s: channel %d is %.9g, not %.9g",
            describe().c_str(), c, got, want);
    }
    CHECK(same_bits(samples[n], exchange->mixed_samples[lane_of[n]]), "in a mixed warp: %s",
          describe().c_str());
    // nvcc 13.0 loses a gradient operand of this one call.
    const bool nvcc_is_wrong = f.geometry == Geometry::LayeredCubemap && f.form == Form::Grad &&
                               std::strcmp(type.name, "short") == 0;
    if (nvccs && !nvcc_is_wrong)
      CHECK(same_bits(samples[n], reference[n]), "%s", describe().c_str());
  }
}

void compare_random(const Model &model, cudaTextureObject_t texture, const TexelType &type,
                    const std::vector<Form> &forms) {
  std::vector<Fetch> fetches(fetches_per_launch);
  for (size_t n = 0; n < fetches.size(); ++n)
    fetches[n] = random_fetch(model, forms[n / lanes % forms.size()]);
  compare(model, texture, type, fetches, [](const Fetch &) { return true; });
}

// Goes through the sampler states that the resource allows.
void sweep(Model &model, const cudaResourceDesc &resource, const std::vector<Form> &forms) {
  const TexelType &stored = *model.levels[0].type;
  const bool mipmapped = model.levels.size() > 1, cubemap = is_cubemap(model.levels[0].geometry);
  for (const bool normalised_read : {false, true}) {
    if (normalised_read && (is_float(stored) || stored.bits == 32))
      continue;
    const TexelType &result = normalised_read ? floats(stored.count) : stored;
    for (int state = 0; state < 16; ++state) {
      cudaTextureDesc &s = model.sampler = {};
      s.readMode = normalised_read ? cudaReadModeNormalizedFloat : cudaReadModeElementType;
      s.filterMode = state & 4 ? cudaFilterModeLinear : cudaFilterModePoint;
      s.normalizedCoords = mipmapped || cubemap || state & 8;
      s.mipmapFilterMode = mipmapped && state & 8 ? cudaFilterModeLinear : cudaFilterModePoint;
      s.maxMipmapLevelClamp = static_cast<float>(model.levels.size() - 1);
      s.disableTrilinearOptimization = 1;
      if (!is_float(result) &&
          (s.filterMode == cudaFilterModeLinear || s.mipmapFilterMode == cudaFilterModeLinear))
        continue;
      // Each axis has a mode of its own. Wrap and mirror need normalised coordinates.
      for (int axis = 0; axis < 3; ++axis) {
        const int mode = s.normalizedCoords ? (state + axis) % 4 : 1 + (state + axis) % 2 * 2;
        s.addressMode[axis] = cubemap || axis >= axes(model.levels[0].geometry)
                                  ? cudaAddressModeClamp
                                  : cudaTextureAddressMode(mode);
      }
      for (int c = 0; c < 4 && is_float(stored); ++c)
        s.borderColor[c] = 0.125F * static_cast<float>(c + 1);
      compare_random(model, create(resource, model), result, forms);
    }
  }
}

void check_array(const TexelType &type, Geometry geometry) {
  Model model{{Image::small(type, geometry)}};
  const bool gather = geometry == Geometry::D2;
  cudaArray_t array = model.levels[0].allocate(gather ? cudaArrayTextureGather : 0);
  model.levels[0].upload(array);
  sweep(model, resource_of(array), {Form::Plain, gather ? Form::Gather : Form::Plain});
  REQUIRE_CUDA(cudaFreeArray(array));
}

cudaResourceDesc make_mipmaps(Model &model, const TexelType &type, Geometry geometry) {
  const Image base = Image::small(type, geometry);
  const cudaChannelFormatDesc format = base.format();
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeMipmappedArray;
  cudaMipmappedArray_t &mipmaps = resource.res.mipmap.mipmap;
  REQUIRE_CUDA(
      cudaMallocMipmappedArray(&mipmaps, &format, base.extent(), mip_levels, base.flags()));
  for (int level = 0; level < mip_levels; ++level) {
    cudaArray_t array;
    REQUIRE_CUDA(cudaGetMipmappedArrayLevel(&array, mipmaps, level));
    model.levels.emplace_back(Image::small(type, geometry, level)).upload(array);
  }
  return resource;
}

void check_mipmaps(const TexelType &type, Geometry geometry) {
  Model model;
  const cudaResourceDesc resource = make_mipmaps(model, type, geometry);
  sweep(model, resource, {Form::Lod, Form::Grad});
  REQUIRE_CUDA(cudaFreeMipmappedArray(resource.res.mipmap.mipmap));
}

void check_linear_memory(const TexelType &type) {
  Model model{{Image::small(type, Geometry::Linear)}};
  const test::Buffer<unsigned char> memory(model.levels[0].bytes);
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {memory.data(), model.levels[0].format(), memory.size()};
  compare_random(model, create(resource, model), type, {Form::Plain});
}

void check_pitched_memory(const TexelType &type) {
  Model model{{Image::small(type, Geometry::D2)}};
  const Image &image = model.levels[0];
  const test::Buffer<unsigned char> memory(image.bytes);
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypePitch2D;
  resource.res.pitch2D = {memory.data(), image.format(), size_t(image.size[0]),
                          size_t(image.size[1]), image.size[0] * image.texel_size()};
  sweep(model, resource, {Form::Plain});
}

// A view that leaves out the first level and the first layer, and the getters of all descriptors.
void check_view() {
  Model model;
  const cudaResourceDesc resource = make_mipmaps(model, floats(4), Geometry::Layered2D);
  cudaResourceViewDesc view{};
  view.format = cudaResViewFormatFloat4;
  view.width = model.levels[0].size[0];
  view.height = model.levels[0].size[1];
  view.depth = model.levels[0].size[2];
  view.firstMipmapLevel = view.firstLayer = 1;
  view.lastMipmapLevel = view.lastLayer = 2;
  model.levels.erase(model.levels.begin());
  for (Image &image : model.levels) {
    image.bytes.erase(image.bytes.begin(), image.bytes.begin() + long(image.offset({0, 0, 1})));
    --image.size[2];
  }
  model.sampler.normalizedCoords = 1;
  model.sampler.maxMipmapLevelClamp = 1;
  model.sampler.addressMode[1] = cudaAddressModeMirror;
  const cudaTextureObject_t texture = create(resource, model, &view);

  cudaResourceDesc got_resource{};
  cudaResourceViewDesc got_view{};
  cudaTextureDesc got_sampler{};
  REQUIRE_CUDA(cudaGetTextureObjectResourceDesc(&got_resource, texture));
  REQUIRE_CUDA(cudaGetTextureObjectResourceViewDesc(&got_view, texture));
  REQUIRE_CUDA(cudaGetTextureObjectTextureDesc(&got_sampler, texture));
  CHECK(got_resource.res.mipmap.mipmap == resource.res.mipmap.mipmap, "resource");
  CHECK(got_view.firstLayer == 1 && got_view.lastMipmapLevel == 2, "view");
  CHECK(got_sampler.addressMode[1] == cudaAddressModeMirror && got_sampler.normalizedCoords,
        "sampler");
  compare_random(model, texture, floats(4), {Form::Lod});
  REQUIRE_CUDA(cudaFreeMipmappedArray(resource.res.mipmap.mipmap));
}

void require_driver(CUresult status) {
  if (status == CUDA_SUCCESS)
    return;
  std::printf("the driver returned %d\n", status);
  std::exit(EXIT_FAILURE);
}

// A sparse array of two tiles a side, of which only the last has memory.
void check_sparse(const TexelType &type, Geometry geometry) {
  const bool layered = geometry == Geometry::Layered2D, deep = geometry == Geometry::D3;
  const Image sizing(type, geometry,
                     {deep ? 64 : 256, deep ? 64 : 256,
                      deep      ? 32
                      : layered ? 2
                                : 1});
  cudaArray_t array = sizing.allocate(cudaArraySparse);
  cudaArraySparseProperties properties{};
  REQUIRE_CUDA(cudaArrayGetSparseProperties(&properties, array));
  REQUIRE_CUDA(cudaFreeArray(array));
  const auto [width, height, depth] = properties.tileExtent;
  const Index tile{int(width), int(height), int(depth)};
  const Index last{tile[0], tile[1], deep || layered ? tile[2] : 0};
  Model model{{Image(type, geometry, {2 * tile[0], 2 * tile[1], last[2] + tile[2]})}};
  array = model.levels[0].allocate(cudaArraySparse);

  CUmemAllocationProp pool{};
  pool.type = CU_MEM_ALLOCATION_TYPE_PINNED;
  pool.location.type = CU_MEM_LOCATION_TYPE_DEVICE;
  pool.allocFlags.usage = CU_MEM_CREATE_USAGE_TILE_POOL;
  size_t pool_size;
  require_driver(
      cuMemGetAllocationGranularity(&pool_size, &pool, CU_MEM_ALLOC_GRANULARITY_MINIMUM));
  CUarrayMapInfo map;
  std::memset(&map, 0, sizeof map);
  require_driver(cuMemCreate(&map.memHandle.memHandle, pool_size, &pool, 0));
  map.resourceType = CU_RESOURCE_TYPE_ARRAY;
  map.resource.array = reinterpret_cast<CUarray>(array);
  map.subresourceType = CU_ARRAY_SPARSE_SUBRESOURCE_TYPE_SPARSE_LEVEL;
  map.subresource.sparseLevel = {0, layered, width, height, deep ? depth : 0, width, height, depth};
  map.memOperationType = CU_MEM_OPERATION_TYPE_MAP;
  map.memHandleType = CU_MEM_HANDLE_TYPE_GENERIC;
  map.deviceBitMask = 1;
  require_driver(cuMemMapArrayAsync(&map, 1, nullptr));
  model.levels[0].copy(array, cudaMemcpyHostToDevice, last, tile);

  // Each fetch stays clear of a tile's edge, so that a gather sees one tile.
  std::vector<Fetch> fetches(fetches_per_launch);
  for (int n = 0; n < fetches_per_launch; ++n) {
    Fetch &f = fetches[n];
    f.geometry = geometry;
    f.form = Form(n / lanes % (geometry == Geometry::D2 ? 4 : 3));
    f.sparse = true;
    f.layer = layered && random_below(4);
    f.channel = random_below(type.count);
    for (int axis = 0; axis < axes(geometry); ++axis)
      f.at[axis] =
          static_cast<float>((random_below(4) ? tile[axis] : 0) + random_below(tile[axis] - 2)) +
          1.25F;
  }
  const auto resident = [&](const Fetch &f) {
    const Index at{int(f.at[0]), int(f.at[1]), deep ? int(f.at[2]) : f.layer};
    return at[0] >= last[0] && at[1] >= last[1] && at[2] >= last[2];
  };
  const auto hits = std::count_if(fetches.begin(), fetches.end(), resident);
  CHECK(hits > 0 && hits < fetches_per_launch, "both kinds of tile are fetched");
  std::fill_n(model.sampler.addressMode, 3, cudaAddressModeClamp);
  compare(model, create(resource_of(array), model), type, fetches, resident);
  REQUIRE_CUDA(cudaFreeArray(array));
  require_driver(cuMemRelease(map.memHandle.memHandle));
}

__global__ void read_normalised(cudaTextureObject_t texture, float2 *out) {
  short2 stored;
  __nv_tex_surf_handler("__tex1Dfetch_rmnf_v2", &stored, &out[threadIdx.x], texture,
                        int(threadIdx.x));
}

// The handler's normalised-float operations fetch in the stored type's format, yet get floats.
void check_normalised_operation() {
  const test::Buffer<short2> texels(std::vector<short2>{{32767, -32767}, {0, 32767}});
  cudaResourceDesc resource{};
  resource.resType = cudaResourceTypeLinear;
  resource.res.linear = {texels.data(), cudaCreateChannelDesc<short2>(), 2 * sizeof(short2)};
  Model model;
  model.sampler.readMode = cudaReadModeNormalizedFloat;
  const test::Buffer<float2> out(2);
  read_normalised<<<1, 2>>>(create(resource, model), out.data());
  const std::vector<float2> got = out.read();
  CHECK(got[0].x == 1 && got[0].y == -1 && got[1].x == 0 && got[1].y == 1, "%g %g", got[0].x,
        got[0].y);
}

} // namespace

int main() {
  REQUIRE_CUDA(cudaMallocHost(&exchange, sizeof *exchange));
  check_normalised_operation();
  for (const TexelType &type : cupola::texel_types()) {
    if (!type.fetch)
      continue;
    check_linear_memory(type);
    check_pitched_memory(type);
    for (const Geometry geometry : array_geometries) {
      check_array(type, geometry);
      check_mipmaps(type, geometry);
    }
  }
  check_view();

  int has_sparse_arrays;
  REQUIRE_CUDA(cudaDeviceGetAttribute(&has_sparse_arrays, cudaDevAttrSparseCudaArraySupported, 0));
  if (!has_sparse_arrays) {
    std::puts("this GPU has no sparse arrays");
    return test::finish() == EXIT_SUCCESS ? test::unsupported : EXIT_FAILURE;
  }
  for (const TexelType &type : cupola::texel_types())
    for (const Geometry geometry : {Geometry::D2, Geometry::Layered2D, Geometry::D3})
      if (type.fetch)
        check_sparse(type, geometry);
  return test::finish();
}
