// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Forks, other processes, driver threads, and the end of the program.
// LINT-FLAGS: -DCUDA_ENABLE_DEPRECATED
#include "common.h"

#include <sys/wait.h>
#include <unistd.h>

static void allocate_in_child(const char *after) {
  std::fflush(stdout);
  if (!fork()) {
    void *memory;
    std::printf("child after %s: %d\n", after, cudaMalloc(&memory, 4));
    std::fflush(stdout);
    _exit(0);
  }
  wait(0);
}

SCENARIO(forks) {
  int value;
  allocate_in_child("nothing");
  cudaPeekAtLastError();
  allocate_in_child("cudaPeekAtLastError");
  cudaGetDeviceCount(&value);
  allocate_in_child("cudaGetDeviceCount");
  cudaFree(0);
  std::fflush(stdout);
  if (!fork()) {
    TRY(cudaGetDeviceCount(&value));
    TRY(cudaGetDevice(&value));
    TRY(cudaSetDevice(0));
    std::fflush(stdout);
    std::exit(0);
  }
  int status;
  wait(&status);
  SHOW(status);
}

// Makes its calls after main has returned.
static struct Late {
  int *memory = 0;
  cudaStream_t stream;
  cudaEvent_t event;
  ~Late() {
    if (!memory)
      return;
    int value;
    LAUNCH(put<<<1, 1>>>(memory, 1));
    TRY(cudaMemcpyFromSymbol(&value, base, 4));
    TRY(cudaGetDevice(&value));
    TRY(cudaSetDevice(0));
    TRY(cudaEventDestroy(event));
    TRY(cudaStreamDestroy(stream));
    TRY(cudaFree(memory));
    TRY(cudaGetDeviceCount(&value));
    TRY(cudaDeviceReset());
  }
} late;

SCENARIO(after_main) {
  late.memory = zeroed_memory();
  cudaStreamCreate(&late.stream);
  cudaEventCreate(&late.event);
  put<<<1, 1>>>(late.memory, 1);
}

SCENARIO(other_process) {
  int ends[2];
  if (pipe(ends))
    return;
  struct {
    cudaIpcMemHandle_t allocation;
    cudaIpcEventHandle_t event;
  } handles;
  std::fflush(stdout);
  if (!fork()) {
    if (read(ends[0], &handles, sizeof handles) < 0)
      _exit(1);
    int *mapped = 0;
    cudaEvent_t event;
    TRY(cudaIpcOpenMemHandle((void **)&mapped, handles.allocation, cudaIpcMemLazyEnablePeerAccess));
    TRY(cudaIpcOpenEventHandle(&event, handles.event));
    TRY(cudaEventSynchronize(event));
    SHOW(first_int(mapped));
    TRY(cudaIpcCloseMemHandle(mapped));
    TRY(cudaIpcOpenMemHandle((void **)&mapped, handles.allocation, 0));
    std::fflush(stdout);
    _exit(0);
  }
  int *memory = zeroed_memory();
  cudaEvent_t event;
  cudaEventCreateWithFlags(&event, cudaEventDisableTiming | cudaEventInterprocess);
  put<<<1, 1>>>(memory, 1);
  cudaEventRecord(event);
  cudaIpcGetMemHandle(&handles.allocation, memory);
  cudaIpcGetEventHandle(&handles.event, event);
  if (write(ends[1], &handles, sizeof handles) > 0)
    wait(0);
}

SCENARIO(calls_in_a_callback) {
  zeroed_memory();
  static int results[4];
  static cudaStream_t seen;
  cudaStreamAddCallback(
      0,
      [](cudaStream_t stream, cudaError_t, void *) {
        seen = stream;
        int value;
        results[0] = cudaGetDevice(&value);
        results[1] = cudaGetLastError();
        results[2] = cudaStreamQuery(0);
        results[3] = cudaGetDeviceCount(&value);
      },
      0, 0);
  cudaDeviceSynchronize();
  SHOW((size_t)seen);
  SHOW(results[0]);
  SHOW(results[1]);
  SHOW(results[2]);
  SHOW(results[3]);
}
