// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The recording driver. It has two devices, whose primary contexts are always running.
#include "recorder.h"

#include <cuda.h>
#include <cudaGL.h>
#include <cudaProfiler.h>

#include <cstring>
#include <map>
#include <type_traits>
#include <utility>

namespace {

using recorder::name_of;
using std::string;

// The blocks that outlast a restart come first.
enum Lasting {
  context0,
  context1,
  func,
  symbol,
  kernel,
  function,
  library,
  array,
  memory,
  lasting
};
alignas(64) char blocks[40][recorder::block_size];
std::vector<string> block_names = {"context0", "context1", "func",  "symbol", "kernel",
                                   "function", "library",  "array", "memory"};
std::map<uint64_t, string> number_names;
std::vector<recorder::Call> recorded;
CUresult verdict = CUDA_SUCCESS;
thread_local CUcontext current = nullptr;

template <class Handle> Handle handle(int block) { return reinterpret_cast<Handle>(blocks[block]); }

bool in_block(uint64_t address) {
  return address - handle<uint64_t>(0) < block_names.size() * recorder::block_size;
}
bool in_block(const void *address) { return in_block(reinterpret_cast<uint64_t>(address)); }

// How the record shows an argument. A pointer to a variable of the runtime's is shown as &.

string show_pointer(const void *pointer) {
  return !pointer || in_block(pointer) ? name_of(reinterpret_cast<uint64_t>(pointer)) : "&";
}

template <class T> string show(T value) { return name_of(static_cast<uint64_t>(value)); }
template <class T> string show(T *pointer) {
  return show_pointer(reinterpret_cast<const void *>(pointer));
}
string show(CUstream stream) {
  return stream == CU_STREAM_PER_THREAD ? "PER_THREAD" : show_pointer(stream);
}
string show(CUmemLocation place) { return "{" + show(place.type) + " " + show(place.id) + "}"; }
string show(CUipcEventHandle handle) { return show(static_cast<uint8_t>(handle.reserved[63])); }
string show(CUipcMemHandle handle) { return show(static_cast<uint8_t>(handle.reserved[63])); }

// The structs that the runtime fills in.
#define SHOW_STRUCT(Type, ...)                                                                     \
  string show(const Type *object) {                                                                \
    if (!object || in_block(object))                                                               \
      return show_pointer(object);                                                                 \
    recorder::Members members;                                                                     \
    __VA_ARGS__;                                                                                   \
    return "{" + members.text + "}";                                                               \
  }
#define M(member) members.add(#member, show(object->member))
#define INNER(member) members.add(#member, show(&object->member))
#define END_2D(end)                                                                                \
  M(end##MemoryType), M(end##Host), M(end##Device), M(end##Array), M(end##XInBytes), M(end##Y),    \
      M(end##Pitch)
#define END_3D(end) END_2D(end), M(end##Z), M(end##Height)
#define SHAPE                                                                                      \
  M(gridDimX), M(gridDimY), M(gridDimZ), M(blockDimX), M(blockDimY), M(blockDimZ), M(sharedMemBytes)

// clang-format off
SHOW_STRUCT(CUDA_MEMCPY2D, END_2D(src), END_2D(dst), M(WidthInBytes), M(Height))
SHOW_STRUCT(CUDA_MEMCPY3D, END_3D(src), END_3D(dst), M(WidthInBytes), M(Height), M(Depth))
SHOW_STRUCT(CUDA_MEMCPY3D_PEER, END_3D(src), M(srcContext), END_3D(dst), M(dstContext),
            M(WidthInBytes), M(Height), M(Depth))
SHOW_STRUCT(CUDA_ARRAY3D_DESCRIPTOR, M(Width), M(Height), M(Depth), M(Format), M(NumChannels),
            M(Flags))
SHOW_STRUCT(CUlaunchConfig, SHAPE, M(hStream), M(attrs), M(numAttrs))
SHOW_STRUCT(CUDA_KERNEL_NODE_PARAMS, M(func), SHAPE, M(kernelParams), M(extra), M(kern), M(ctx))
SHOW_STRUCT(CUDA_KERNEL_NODE_PARAMS_v3, M(func), SHAPE, M(kernelParams), M(extra), M(kern), M(ctx))
SHOW_STRUCT(CUgraphNodeParams, M(type), INNER(kernel))
SHOW_STRUCT(CUDA_RESOURCE_DESC, M(resType), M(res.pitch2D.devPtr), M(res.pitch2D.format),
            M(res.pitch2D.numChannels), M(res.pitch2D.width), M(res.pitch2D.height),
            M(res.pitch2D.pitchInBytes), M(flags))
SHOW_STRUCT(CUDA_TEXTURE_DESC, M(addressMode[0]), M(addressMode[1]), M(addressMode[2]),
            M(filterMode), M(flags), M(maxAnisotropy), M(mipmapFilterMode), M(mipmapLevelBias),
            M(minMipmapLevelClamp), M(maxMipmapLevelClamp), M(borderColor[0]), M(borderColor[3]))
SHOW_STRUCT(CUDA_RESOURCE_VIEW_DESC, M(format), M(width), M(lastLayer), M(reserved[0]))
SHOW_STRUCT(CUDA_EXTERNAL_MEMORY_HANDLE_DESC, M(type), M(handle.fd), M(size), M(flags),
            M(reserved[0]))
SHOW_STRUCT(CUDA_EXTERNAL_MEMORY_BUFFER_DESC, M(offset), M(size), M(flags), M(reserved[0]))
SHOW_STRUCT(CUDA_EXTERNAL_MEMORY_MIPMAPPED_ARRAY_DESC, M(offset), INNER(arrayDesc), M(numLevels))
SHOW_STRUCT(CUDA_EXTERNAL_SEMAPHORE_HANDLE_DESC, M(type), M(handle.fd), M(flags), M(reserved[0]))
// clang-format on

string show(CUgraphNodeParams *params) { return show(&std::as_const(*params)); }

// What the driver gives for each type of result that the runtime goes on to use.

template <class T> void give(T *) {}
void give(size_t *size) { *size = recorder::block_size; }
void give(CUdeviceptr *address) { *address = handle<CUdeviceptr>(memory); }
void give(CUkernel *result) { *result = handle<CUkernel>(kernel); }
void give(CUfunction *result) { *result = handle<CUfunction>(function); }
void give(CUlibrary *result) { *result = handle<CUlibrary>(library); }
void give(CUDA_ARRAY3D_DESCRIPTOR *shape) { *shape = {1024, 512, 3, CU_AD_FORMAT_HALF, 2, 1}; }

void give(CUDA_KERNEL_NODE_PARAMS *params) {
  *params = {
      handle<CUfunction>(function), 1,      2, 3, 4, 5, 6, 7, handle<void **>(memory), nullptr,
      handle<CUkernel>(kernel),     current};
}

void give(CUDA_MEMCPY3D *copy) {
  copy->srcMemoryType = CU_MEMORYTYPE_HOST;
  copy->srcHost = blocks[memory];
  copy->srcPitch = 64;
  copy->dstMemoryType = CU_MEMORYTYPE_ARRAY;
  copy->dstArray = handle<CUarray>(array);
  copy->dstXInBytes = 8;
  copy->WidthInBytes = 20;
  copy->Height = 6;
  copy->Depth = 7;
}

void give(CUDA_RESOURCE_DESC *resource) {
  resource->resType = CU_RESOURCE_TYPE_LINEAR;
  resource->res.linear = {handle<CUdeviceptr>(memory), CU_AD_FORMAT_SIGNED_INT16, 2, 64};
}

void give(CUDA_TEXTURE_DESC *sampling) {
  sampling->addressMode[1] = CU_TR_ADDRESS_MODE_BORDER;
  sampling->flags = CU_TRSF_NORMALIZED_COORDINATES;
  sampling->maxAnisotropy = 9;
}

void give(CUDA_RESOURCE_VIEW_DESC *view) {
  *view = {CU_RES_VIEW_FORMAT_UINT_1X8, 2, 3, 4, 5, 6, 7, 8, {}};
}

// An argument as the record shows it, and as a word.
struct Argument {
  string text;
  uint64_t word = 0;

  template <class T> Argument(T value) : text(show(value)) {
    if constexpr (std::is_scalar_v<T>)
      std::memcpy(&word, &value, sizeof(T)); // NOLINT(bugprone-sizeof-expression)
    // The test's own pointers show in the record, and need no result.
    if constexpr (std::is_pointer_v<T>)
      if (text == "&")
        give(value);
  }

  template <class T> T as() const { return reinterpret_cast<T>(word); }
  template <class T> void set(T value) const { *as<T *>() = value; }
};

// The calls that keep track of contexts. They never fail, and the record leaves them out.
bool keeps_track(const string &symbol, const Argument *args) {
  if (symbol == "cuCtxGetCurrent")
    args[0].set(current);
  else if (symbol == "cuCtxGetDevice")
    args[0].set(recorder::current_device());
  else if (symbol == "cuDevicePrimaryCtxRetain")
    args[0].set(handle<CUcontext>(static_cast<int>(args[1].word)));
  else if (symbol == "cuDevicePrimaryCtxGetState")
    args[2].set(1);
  else
    return symbol == "cuModuleGetLoadingMode" || symbol == "cuDevicePrimaryCtxRelease_v2";
  return true;
}

// Every pointer is to managed memory on device 1.
void describe_pointer(size_t count, const CUpointer_attribute *attributes, void **places) {
  for (size_t i = 0; i < count; ++i)
    if (attributes[i] == CU_POINTER_ATTRIBUTE_DEVICE_POINTER)
      *static_cast<void **>(places[i]) = blocks[memory];
    else if (attributes[i] == CU_POINTER_ATTRIBUTE_HOST_POINTER)
      *static_cast<void **>(places[i]) = blocks[memory] + 1;
    else
      *static_cast<int *>(places[i]) = attributes[i] == CU_POINTER_ATTRIBUTE_MEMORY_TYPE ? 2 : 1;
}

// The results that depend on more than their type.
void answer(const string &symbol, const Argument *args) {
  if (symbol == "cuCtxSetCurrent")
    current = args[0].as<CUcontext>();
  else if (symbol == "cuDriverGetVersion")
    args[0].set(CUDA_VERSION);
  else if (symbol == "cuDeviceGetCount")
    args[0].set(2);
  else if (symbol == "cuFuncGetAttribute" || symbol == "cuDeviceGetAttribute")
    args[0].set(static_cast<int>(args[1].word) + 1000);
  else if (symbol == "cuPointerGetAttributes")
    describe_pointer(args[0].word, args[1].as<CUpointer_attribute *>(), args[2].as<void **>());
  else if (symbol == "cuLibraryGetGlobal")
    args[0].set(handle<CUdeviceptr>(memory)), args[1].set(recorder::block_size);
}

CUresult record(const char *symbol, std::initializer_list<Argument> args) {
  if (keeps_track(symbol, args.begin()))
    return CUDA_SUCCESS;
  string text;
  for (const Argument &argument : args)
    text += (text.empty() ? "" : ", ") + argument.text;
  recorded.push_back({symbol, text, recorder::current_device()});
  if (verdict == CUDA_SUCCESS)
    answer(symbol, args.begin());
  return verdict;
}

unsigned new_number(unsigned least, const string &name) {
  while (!number_names.emplace(least, name).second)
    ++least;
  return least;
}

} // namespace

#define BRACED(...) {__VA_ARGS__}
#define CALL(symbol, Result, parameters, arguments)                                                \
  Result recorded_##symbol parameters __asm__(#symbol);                                            \
  Result recorded_##symbol parameters { return record(#symbol, BRACED arguments); }
#include "driver.def"

void recorder::restart(int result) {
  std::memset(blocks, 0, sizeof blocks);
  block_names.resize(lasting);
  number_names.clear();
  recorded.clear();
  verdict = static_cast<CUresult>(result);
}

const std::vector<recorder::Call> &recorder::calls() { return recorded; }

int recorder::current_device() { return current ? current == handle<CUcontext>(context1) : -1; }

void *recorder::block(const string &name) {
  block_names.push_back(name);
  return blocks[block_names.size() - 1];
}

unsigned recorder::number(const string &name) { return new_number(160, name); }
unsigned recorder::large_number(const string &name) { return new_number(240, name); }

string recorder::name_of(uint64_t value) {
  if (in_block(value)) {
    const uint64_t place = value - handle<uint64_t>(0);
    const uint64_t offset = place % block_size;
    return block_names[place / block_size] + (offset ? "+" + name_of(offset) : "");
  }
  const auto named = number_names.find(value);
  return named == number_names.end() ? std::to_string(value) : named->second;
}

const void *recorder::kernel_address() { return blocks[func]; }
const void *recorder::variable_address() { return blocks[symbol]; }
