// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The runtime's own logic, against the test double. The argument names the case to run.
#include "program.h"

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <dlfcn.h>
#include <map>
#include <memory>
#include <numeric>
#include <string>
#include <sys/wait.h>
#include <thread>
#include <unistd.h>
#include <vector>

#define EXPECT(...) expect(__VA_ARGS__, __LINE__, #__VA_ARGS__)
#define OK(...) EXPECT((__VA_ARGS__) == cudaSuccess)

namespace {

void expect(bool passed, int line, const char *condition) {
  if (passed)
    return;
  std::fprintf(stderr, "line %d: failed: %s\n", line, condition);
  std::_Exit(EXIT_FAILURE);
}

fake::State &driver = fake::fake_state();

// Each kernel copies out how it was launched, with its own number in place of the shared size.
template <unsigned Number> void report(const fake::Launch &launch, void **args) {
  auto &out = *static_cast<fake::Launch *>(args[0]);
  out = launch;
  out.shared_bytes = Number;
}

int device_table[4] = {1, 2, 3, 4};
constexpr fake::Entry first_entries[] = {
    {"report", report<1>, nullptr, 0}, {"table", nullptr, device_table, sizeof device_table}, {}};
constexpr fake::Entry second_entries[] = {{"report", report<2>, nullptr, 0}, {}};

cudaError_t try_launch(const Stub &stub, fake::Launch &seen) {
  void *args[] = {&seen};
  return cudaLaunchKernel(&stub, 3, 5, args);
}

fake::Launch launch(const Stub &stub) {
  fake::Launch seen{};
  OK(try_launch(stub, seen));
  return seen;
}

struct OneKernel {
  Stub stub;
  Program program{first_entries};

  OneKernel() { program.add_kernel(stub, "report"); }
};

int device() {
  int ordinal = -1;
  OK(cudaGetDevice(&ordinal));
  return ordinal;
}

bool is_active(int ordinal) {
  unsigned flags = 0;
  int active = 0;
  cuDevicePrimaryCtxGetState(ordinal, &flags, &active);
  return active;
}

template <class Body> void on_new_thread(Body body) { std::thread(body).join(); }

void devices() {
  const OneKernel kernel;
  EXPECT(device() == 0 && !is_active(0));
  OK(cudaSetDevice(1));
  EXPECT(launch(kernel.stub).device == 1 && !is_active(0));
  EXPECT(cudaSetDevice(2) == cudaErrorInvalidDevice && device() == 1);

  driver.taken[0] = true;
  on_new_thread([&] { EXPECT(device() == 0 && launch(kernel.stub).device == 1 && device() == 1); });
  on_new_thread([] {
    int only = 0;
    OK(cudaSetValidDevices(&only, 1));
    EXPECT(cudaFree(nullptr) == cudaErrorDevicesUnavailable);
  });
  driver.taken[0] = false;

  // Driver API code changes the device behind the runtime's back.
  CUcontext context = nullptr;
  cuDevicePrimaryCtxRetain(&context, 0);
  cuCtxSetCurrent(context);
  EXPECT(device() == 0 && launch(kernel.stub).device == 0);
  cuCtxSetCurrent(nullptr);
  EXPECT(launch(kernel.stub).device == 1);
}

void errors() {
  EXPECT(cudaSetDevice(-1) == cudaErrorInvalidDevice);
  on_new_thread([] { OK(cudaGetLastError()); });
  OK(cudaFree(nullptr));
  EXPECT(cudaStreamQuery(nullptr) == cudaErrorNotReady);
  EXPECT(cudaPeekAtLastError() == cudaErrorInvalidDevice);
  EXPECT(cudaGetLastError() == cudaErrorInvalidDevice);
  OK(cudaGetLastError());

  char byte = 0;
  fake::Launch seen{};
  cudaGraph_t graph = nullptr;
  EXPECT(cudaMalloc(nullptr, 1) == cudaErrorInvalidValue);
  EXPECT(cudaMemcpy(&byte, &byte, 1, static_cast<cudaMemcpyKind>(7)) ==
         cudaErrorInvalidMemcpyDirection);
  EXPECT(cudaMemcpy2D(&byte, 1, &byte, 2, 2, 2, cudaMemcpyDefault) == cudaErrorInvalidPitchValue);
  EXPECT(cudaLaunchKernel(nullptr, 1, 1, nullptr, 0, nullptr) == cudaErrorInvalidDeviceFunction);
  EXPECT(cudaLaunchKernelExC(nullptr, &byte, nullptr) == cudaErrorInvalidValue);
  EXPECT(cudaGetSymbolAddress(nullptr, &byte) == cudaErrorInvalidValue);
  EXPECT(try_launch(Stub{}, seen) == cudaErrorInvalidResourceHandle);
  EXPECT(cudaGraphCreate(&graph, 0) == cudaErrorCallRequiresNewerDriver);
  EXPECT(std::strcmp(cudaGetErrorName(cudaErrorAssert), "cudaErrorAssert") == 0);
}

void resets() {
  const OneKernel kernel;
  launch(kernel.stub);
  driver.faulted = true;
  EXPECT(cudaDeviceSynchronize() == cudaErrorIllegalAddress && cudaGetLastError() != cudaSuccess);
  EXPECT(cudaDeviceSynchronize() == cudaErrorIllegalAddress);
  OK(cudaDeviceReset());
  EXPECT(device() == 0 && !is_active(0));
  OK(cudaDeviceSynchronize());
  on_new_thread([] { OK(cudaDeviceReset()); });
  launch(kernel.stub);
  // As by another runtime in the process.
  cuDevicePrimaryCtxReset(0);
  launch(kernel.stub);
  cuDevicePrimaryCtxReset(0);
  EXPECT(cudaSetDevice(0) == cudaSuccess && is_active(0));
  cuDevicePrimaryCtxReset(0);
  EXPECT(cudaInitDevice(0, 0, 0) == cudaSuccess && is_active(0));
  // As by a library that releases what it never retained.
  cuDevicePrimaryCtxRelease(0);
  launch(kernel.stub);

  EXPECT(driver.retains[0] == 1);
  for (int round = 0; round < 2; ++round)
    EXPECT(cudaDeviceReset() == cudaSuccess && driver.retains[0] == 0);
}

// A thread that only looks after device 1's objects must leave device 0 alone.
void contexts_on_demand() {
  int object = 0;
  OK(cudaSetDevice(1));
  on_new_thread([&] {
    EXPECT(cudaEventQuery(reinterpret_cast<cudaEvent_t>(&object)) == cudaErrorNotReady);
    OK(cudaFreeAsync(nullptr, reinterpret_cast<cudaStream_t>(&object)));
    EXPECT(!is_active(0));
    OK(cudaFreeAsync(nullptr, nullptr));
    EXPECT(is_active(0) && cudaGetLastError() == cudaSuccess);
  });
  OK(cudaDeviceReset());
  EXPECT(cudaFreeAsync(nullptr, nullptr) == cudaSuccess && is_active(1));
}

void forked_child() {
  int count = 0;
  OK(cudaGetDeviceCount(&count));
  if (fork() == 0)
    _exit(cudaGetDeviceCount(&count) || count != 2 ||
          cudaSetDevice(0) != cudaErrorInitializationError);
  int status = -1;
  EXPECT(wait(&status) > 0 && status == 0);
  EXPECT(cudaGetDeviceCount(&count) == cudaSuccess && count == 2);
}

void device_flags() {
  unsigned flags = 0;
  EXPECT(cudaSetDeviceFlags(3) == cudaErrorInvalidValue && !is_active(0));
  driver.taken[0] = true;
  on_new_thread([&] {
    EXPECT(cudaSetDeviceFlags(cudaDeviceScheduleYield) == cudaSuccess && device() == 1);
    EXPECT(cudaGetDeviceFlags(&flags) == cudaSuccess && (flags & cudaDeviceScheduleYield));
  });
  driver.taken[0] = false;
  OK(cudaSetDeviceFlags(cudaDeviceScheduleSpin));
  EXPECT(cuCtxSynchronize() == CUDA_SUCCESS && device() == 0);
}

void other_context() {
  const OneKernel kernel;
  OK(cudaDeviceEnablePeerAccess(1, 0));
  fake::create_context();
  launch(kernel.stub);
  EXPECT(cudaDeviceEnablePeerAccess(1, 0) == cudaErrorIncompatibleDriverContext);
  EXPECT(cudaDeviceDisablePeerAccess(1) == cudaErrorIncompatibleDriverContext);
  EXPECT(cudaSetDeviceFlags(0) == cudaErrorIncompatibleDriverContext);
  EXPECT(cudaDeviceReset() == cudaSuccess && is_active(0) && driver.retains[0] == 1);
  driver.is_green = true;
  EXPECT(cudaDeviceReset() == cudaErrorNotPermitted);
}

void kernel_handles() {
  const OneKernel one;
  cudaKernel_t kernel = nullptr;
  cudaFunction_t function = nullptr;
  OK(cudaGetKernel(&kernel, static_cast<const void *>(&one.stub)));
  OK(cudaGetFuncBySymbol(&function, &one.stub));
  for (const void *handle : std::initializer_list<const void *>{&one.stub, kernel, function}) {
    int blocks = 0;
    OK(cudaOccupancyMaxActiveBlocksPerMultiprocessor(&blocks, handle, 256, 0));
    EXPECT(blocks == 8);
  }
  EXPECT(cudaGetFuncBySymbol(&function, kernel) == cudaErrorInvalidDeviceFunction);
}

void registration() {
  Stub stub;
  Stub absent;
  int shadow = 0;
  fake::Launch seen{};
  auto first = std::make_unique<Program>(first_entries);
  auto second = std::make_unique<Program>(second_entries);
  first->add_kernel(stub, "report");
  first->add_kernel(absent, "absent");
  first->add_variable(&shadow, "table");
  second->add_kernel(stub, "report");
  EXPECT(driver.initializations == 0);
  OK(cudaFree(nullptr));
  EXPECT(driver.libraries == 0);
  EXPECT(launch(stub).shared_bytes == 1 && driver.libraries == 1);
  EXPECT(try_launch(absent, seen) != cudaSuccess);

  const int values[2] = {7, 8};
  OK(cudaMemcpyToSymbol(&shadow, values, sizeof values, 8));
  EXPECT(device_table[1] == 2 && device_table[2] == 7 && device_table[3] == 8);
  EXPECT(cudaMemcpyToSymbol(&shadow, values, sizeof values, 9) == cudaErrorInvalidValue);
  EXPECT(cudaMemcpyToSymbol(&stub, values, 1) == cudaErrorInvalidSymbol);

  void *managed = nullptr;
  size_t size = 0;
  __cudaRegisterManagedVar(first->handle(), &managed, nullptr, "table", 0, 0, 0, 0);
  EXPECT(__cudaInitModule(first->handle()) && __cudaInitModule(first->handle()) &&
         managed == device_table);
  EXPECT(cudaGetSymbolSize(&size, managed) == cudaSuccess && size == sizeof device_table);

  first.reset();
  EXPECT(launch(stub).shared_bytes == 2);
  EXPECT(cudaGetSymbolSize(&size, &shadow) == cudaErrorInvalidSymbol);
  second.reset();
  EXPECT(try_launch(stub, seen) == cudaErrorInvalidResourceHandle && driver.libraries == 0);
}

void eager_loading() {
  setenv("CUDA_MODULE_LOADING", "EAGER", 1);
  const OneKernel kernels[3];
  OK(cudaFree(nullptr));
  EXPECT(driver.libraries == 3);
}

void bad_ptx() {
  Stub stub;
  fake::Launch seen{};
  Program program(first_entries, "line 12: no such instruction");
  program.add_kernel(stub, "report");
  for (int attempt = 0; attempt < 2; ++attempt)
    EXPECT(try_launch(stub, seen) == cudaErrorInvalidPtx);
}

void configurations() {
  dim3 grid;
  dim3 block;
  size_t shared = 0;
  cudaStream_t stream = nullptr;
  EXPECT(__cudaPopCallConfiguration(&grid, &block, &shared, &stream) ==
             cudaErrorMissingConfiguration &&
         grid.x == 0);
  // Launches whose arguments threw never pop; the nested ones after them must still work.
  for (unsigned depth = 1; depth <= 1000; ++depth)
    __cudaPushCallConfiguration(depth, 2, 3, cudaStreamLegacy);
  for (unsigned depth = 1000; depth > 980; --depth) {
    OK(__cudaPopCallConfiguration(&grid, &block, &shared, &stream));
    EXPECT(grid.x == depth && block.x == 2 && shared == 3 && stream == cudaStreamLegacy);
  }
}

void per_thread_stream() {
  const OneKernel kernel;
  fake::Launch seen{};
  void *args[] = {&seen};
  cudaKernel_t handle = nullptr;
  OK(__cudaGetKernel(&handle, &kernel.stub));
  OK(__cudaLaunchKernel(handle, 2, 3, args, 0, nullptr));
  EXPECT(seen.blocks == 2 && seen.threads == 3 && seen.stream == nullptr);
  OK(__cudaLaunchKernel_ptsz(handle, 1, 1, args, 0, nullptr));
  EXPECT(seen.stream == cudaStreamPerThread);
  OK(__cudaLaunchKernel_ptsz(handle, 1, 1, args, 0, cudaStreamLegacy));
  EXPECT(seen.stream == cudaStreamLegacy && launch(kernel.stub).stream == nullptr);
  char bytes[2] = {1, 2};
  OK(cudaMemcpy_ptds(bytes, bytes + 1, 1, cudaMemcpyHostToDevice));
  OK(cudaMemcpy(bytes, bytes + 1, 1, cudaMemcpyHostToDevice));
  EXPECT(driver.per_thread_copies == 1);
}

void shaped_copies() {
  constexpr size_t row = 6;
  constexpr size_t size = 4 * row;
  const cudaChannelFormatDesc texel = cudaCreateChannelDesc<uchar2>();
  std::vector<char> source(size);
  std::iota(source.begin(), source.end(), 1);
  for (size_t start = 0; start < size; ++start)
    for (size_t length = 0; start + length <= size; ++length) {
      cudaArray_t array = nullptr;
      std::vector<char> found(size);
      std::vector<char> wanted(size);
      std::copy_n(source.begin(), length, &wanted[start]);
      OK(cudaMallocArray(&array, &texel, row / 2, size / row));
      OK(cudaMemcpyToArray(array, start % row, start / row, source.data(), length,
                           cudaMemcpyHostToDevice));
      OK(cudaMemcpy2DFromArray(found.data(), row, array, 0, 0, row, size / row,
                               cudaMemcpyDeviceToHost));
      EXPECT(found == wanted);
      OK(cudaFreeArray(array));
    }

  for (const size_t height : {2, 3}) {
    char box[2][3][4] = {};
    OK(cudaMemset3D({box, 4, 4, 3}, 1, {3, height, 2}));
    for (size_t i = 0; i < 24; ++i)
      EXPECT(box[i / 12][i / 4 % 3][i % 4] == (i % 4 < 3 && i / 4 % 3 < height));
  }
}

// Threads race to start the driver and load one module, while a library comes and goes.
void threads() {
  const OneKernel shared;
  std::vector<std::thread> workers;
  workers.reserve(16);
  for (int index = 0; index < 16; ++index)
    workers.emplace_back([&, index] {
      OK(cudaSetDevice(index % 2));
      for (int round = 0; round < 300; ++round) {
        const OneKernel own;
        void *memory = nullptr;
        OK(cudaMalloc(&memory, 8));
        EXPECT(launch(shared.stub).device == index % 2 && launch(own.stub).threads == 5);
        OK(cudaFree(memory));
      }
    });
  for (int round = 0; round < 20; ++round) {
    void *plugin = dlopen("libruntime-plugin.so", RTLD_NOW);
    EXPECT(plugin && dlclose(plugin) == 0);
  }
  for (std::thread &worker : workers)
    worker.join();
  EXPECT(driver.libraries == 1 && driver.allocations == 0);
  EXPECT(driver.retains[0] == 1 && driver.retains[1] == 1);
}

// Made before the runtime's first call and destroyed after main returns.
struct Outermost {
  void *memory = nullptr;
  bool wanted = std::getenv("OUTSIDE_MAIN") != nullptr;

  Outermost() { EXPECT(!wanted || cudaMalloc(&memory, 8) == cudaSuccess); }
  Outermost(const Outermost &) = delete;
  Outermost &operator=(const Outermost &) = delete;
  ~Outermost() { EXPECT(!wanted || (cudaFree(memory) == cudaSuccess && driver.allocations == 0)); }
} outermost;

void outside_main() { EXPECT(outermost.memory != nullptr); }

} // namespace

int main(int argc, char **argv) {
#define CASE(name)                                                                                 \
  {                                                                                                \
    #name, name                                                                                    \
  }
  const std::map<std::string, void (*)()> cases = {
      CASE(devices),       CASE(errors),        CASE(resets),         CASE(registration),
      CASE(eager_loading), CASE(bad_ptx),       CASE(configurations), CASE(per_thread_stream),
      CASE(shaped_copies), CASE(threads),       CASE(outside_main),   CASE(contexts_on_demand),
      CASE(device_flags),  CASE(other_context), CASE(kernel_handles), CASE(forked_child)};
  EXPECT(argc == 2 && cases.count(argv[1]));
  cases.at(argv[1])();
}
