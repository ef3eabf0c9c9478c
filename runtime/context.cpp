// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Primary contexts, each thread's choice of device, and the calls that change either.
#include "context.h"

#include "registry.h"

#include <algorithm>

namespace cupola {
namespace {

constexpr int max_devices = 128;

// A primary context keeps its handle through a reset, and runs again once it is retained. The
// runtime retains each at most once, and lets go only in cudaDeviceReset.
struct Primary {
  std::atomic<CUcontext> context{nullptr};
  std::atomic<bool> retained{false};
};
Primary primaries[max_devices];

// Counts resets, so that other threads notice that their context has stopped.
std::atomic<unsigned> resets{0};

struct ThreadContext {
  CUcontext entered;
  unsigned resets_seen;
  // The devices to try when no context is current; none means all of them.
  int choice_count;
  unsigned char choices[max_devices];
};
thread_local ThreadContext this_thread;

int choice_count() {
  return this_thread.choice_count ? this_thread.choice_count
                                  : std::min(device_count(), max_devices);
}

int choice(int index) { return this_thread.choice_count ? this_thread.choices[index] : index; }

// The device whose primary context this is known to be, or -1.
int primary_owner(CUcontext context) {
  for (int device = 0; context && check_device(device) == cudaSuccess; ++device)
    if (primaries[device].context == context)
      return device;
  return -1;
}

cudaError_t bind_primary(int device, CUcontext &context) {
  TRY(primary_context(device, context));
  return DRIVER(cuCtxSetCurrent)(context);
}

// A device in exclusive mode may be taken, and then the next is tried.
template <class Start> cudaError_t start_first_available(Start start) {
  cudaError_t status = cudaErrorDevicesUnavailable;
  for (int index = 0; index < choice_count() && status == cudaErrorDevicesUnavailable; ++index)
    status = start(choice(index));
  return status;
}

cudaError_t is_running(int device, int &running) {
  unsigned flags = 0;
  return DRIVER(cuDevicePrimaryCtxGetState)(device, &flags, &running);
}

cudaError_t retain(int device, CUcontext &context) {
  const cudaError_t status = DRIVER(cuDevicePrimaryCtxRetain)(&context, device);
  if (status == cudaSuccess || status == cudaErrorMemoryAllocation ||
      status == cudaErrorECCUncorrectable || status == cudaErrorCudartUnloading)
    return status;
  // Whatever else keeps a context from starting, the caller can only try another device.
  return cudaErrorDevicesUnavailable;
}

// Takes a share in a context that others made current, if it is a primary one.
cudaError_t adopt(CUcontext context) {
  int device = 0;
  int running = 0;
  if (DRIVER(cuCtxGetDevice)(&device) != cudaSuccess || check_device(device) != cudaSuccess ||
      is_running(device, running) != cudaSuccess || !running)
    return cudaSuccess;
  CUcontext primary = nullptr;
  TRY(DRIVER(cuDevicePrimaryCtxRetain)(&primary, device));
  if (primary == context)
    TRY(primary_context(device, primary));
  return DRIVER(cuDevicePrimaryCtxRelease)(device);
}

// The current context, if any. If it is a primary one, primary_owner knows it from here on.
cudaError_t current_context(CUcontext &context) {
  TRY(DRIVER(cuCtxGetCurrent)(&context));
  return context && primary_owner(context) < 0 ? adopt(context) : cudaSuccess;
}

cudaError_t enter_new_context(CUcontext context) {
  const unsigned resets_now = resets;
  if (!context)
    TRY(start_first_available([&](int device) { return bind_primary(device, context); }));
  else if (const int device = primary_owner(context); device >= 0)
    TRY(bind_primary(device, context));
  else if (int unused = 0; lacks_context(DRIVER(cuCtxGetDevice)(&unused)))
    return cudaErrorDeviceUninitialized;
  else
    TRY(adopt(context));
  this_thread.entered = context;
  this_thread.resets_seen = resets_now;
  load_modules_if_eager();
  return cudaSuccess;
}

// Stream 0 belongs to the current context.
bool is_green_context() {
  CUgreenCtx green = nullptr;
  return DRIVER(cuStreamGetGreenCtx)(CUstream{}, &green) == cudaSuccess && green;
}

cudaError_t set_primary_flags(int device, unsigned flags) {
  const unsigned schedule = flags & cudaDeviceScheduleMask;
  if ((flags & ~cudaDeviceMask) || (schedule & (schedule - 1)))
    return cudaErrorInvalidValue;
  // Host memory can always be mapped, and the driver refuses the flag that asks for it.
  return DRIVER(cuDevicePrimaryCtxSetFlags)(device, flags & ~cudaDeviceMapHost);
}

} // namespace

cudaError_t check_device(int device) {
  return device >= 0 && device < std::min(device_count(), max_devices) ? cudaSuccess
                                                                       : cudaErrorInvalidDevice;
}

cudaError_t current_device(int &device) {
  CUcontext context = nullptr;
  TRY(DRIVER(cuCtxGetCurrent)(&context));
  const int known = context ? primary_owner(context) : choice(0);
  if (known < 0)
    return DRIVER(cuCtxGetDevice)(&device);
  device = known;
  return cudaSuccess;
}

cudaError_t primary_context(int device, CUcontext &context) {
  TRY(check_device(device));
  Primary &primary = primaries[device];
  // Only the driver knows whether another library has reset it.
  int running = 0;
  if (primary.retained)
    TRY(is_running(device, running));
  if (running) {
    context = primary.context;
    return cudaSuccess;
  }
  TRY(retain(device, context));
  primary.context = context;
  if (!primary.retained.exchange(true))
    return cudaSuccess;
  // That was a second share, unless someone has released the first for us.
  DRIVER(cuDevicePrimaryCtxRelease)(device);
  TRY(is_running(device, running));
  return running ? cudaSuccess : retain(device, context);
}

cudaError_t enter_context() {
  const ThreadContext &thread = this_thread;
  if (!thread.entered)
    TRY(start_driver());
  CUcontext context = nullptr;
  TRY(DRIVER(cuCtxGetCurrent)(&context));
  if (context && context == thread.entered &&
      thread.resets_seen == resets.load(std::memory_order_relaxed))
    return cudaSuccess;
  return enter_new_context(context);
}

CUcontext entered_context() { return this_thread.entered; }

cudaError_t check_entered_primary() {
  return primary_owner(this_thread.entered) < 0 ? cudaErrorIncompatibleDriverContext : cudaSuccess;
}

bool restarted_after(cudaError_t status) {
  if (!lacks_context(status))
    return false;
  CUcontext context = this_thread.entered;
  const int device = primary_owner(context);
  return device >= 0 && bind_primary(device, context) == cudaSuccess;
}

} // namespace cupola

using namespace cupola;

cudaError_t cudaSetDevice(int device) {
  return with_device(device, [&] {
    CUcontext context = nullptr;
    TRY(bind_primary(device, context));
    this_thread.choice_count = 1;
    this_thread.choices[0] = static_cast<unsigned char>(device);
    return enter_context();
  });
}

cudaError_t cudaGetDevice(int *device) {
  return with_driver([&] { return device ? current_device(*device) : cudaErrorInvalidValue; });
}

cudaError_t cudaSetValidDevices(int *devices, int count) {
  return with_driver([&] {
    if (count < 0 || count > std::min(device_count(), max_devices) || (count > 0 && !devices))
      return cudaErrorInvalidValue;
    for (int index = 0; index < count; ++index)
      TRY(check_device(devices[index]));
    std::copy_n(devices, count, this_thread.choices);
    this_thread.choice_count = count;
    return cudaSuccess;
  });
}

cudaError_t cudaInitDevice(int device, unsigned device_flags, unsigned flags) {
  return with_device(device, [&] {
    if (flags & ~cudaInitDeviceFlagsAreValid)
      return cudaErrorInvalidValue;
    if (flags)
      TRY(set_primary_flags(device, device_flags));
    CUcontext context = nullptr;
    return primary_context(device, context);
  });
}

cudaError_t cudaSetDeviceFlags(unsigned flags) {
  return with_driver([&] {
    CUcontext context = nullptr;
    const auto start = [&](int device) {
      TRY(set_primary_flags(device, flags));
      return bind_primary(device, context);
    };
    TRY(current_context(context));
    if (!context)
      return start_first_available(start);
    const int device = primary_owner(context);
    return device < 0 ? cudaErrorIncompatibleDriverContext : start(device);
  });
}

cudaError_t cudaGetDeviceFlags(unsigned *flags) {
  return with_driver([&] {
    if (!flags)
      return cudaErrorInvalidValue;
    CUcontext context = nullptr;
    TRY(current_context(context));
    if (context && primary_owner(context) < 0)
      return DRIVER(cuCtxGetFlags)(flags);
    if (DRIVER(cuCtxGetFlags)(flags) != cudaSuccess) {
      int device = 0;
      int active = 0;
      TRY(current_device(device));
      TRY(DRIVER(cuDevicePrimaryCtxGetState)(device, flags, &active));
    }
    *flags |= cudaDeviceMapHost;
    return cudaSuccess;
  });
}

cudaError_t cudaDeviceReset() {
  return with_driver([] {
    CUcontext context = nullptr;
    TRY(current_context(context));
    // A context made with the driver API is its maker's to destroy.
    const int device = context ? primary_owner(context) : choice(0);
    if (device < 0)
      return is_green_context() ? cudaErrorNotPermitted : cudaSuccess;
    TRY(DRIVER(cuDevicePrimaryCtxReset)(device));
    ++resets;
    // A reset leaves the count of those who have retained the context as it was.
    if (primaries[device].retained.exchange(false))
      DRIVER(cuDevicePrimaryCtxRelease)(device);
    return cudaSuccess;
  });
}
