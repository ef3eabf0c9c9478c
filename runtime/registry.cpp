// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The fatbins, kernels and variables that compiled code registers from its static constructors.
//
// Registering touches no driver. A fatbin becomes a CUlibrary when something in it is first used,
// and the driver then loads it into each context as needed, again after a reset.
#include "registry.h"

#include "context.h"

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <new>
#include <pthread.h>
#include <search.h>

namespace cupola {
namespace {

struct FatbinRecord {
  uint32_t magic;
  uint32_t version;
  const void *fatbin;
};

enum class Kind : unsigned char { kernel, variable, managed };

struct Symbol;

struct Module {
  const FatbinRecord *record;
  Module *next = nullptr;
  Symbol *symbols = nullptr;
  std::atomic<CUlibrary> library{nullptr};
  std::atomic<bool> log_printed{false};
};

struct Symbol {
  // For a managed variable this is null until the memory exists.
  const void *address;
  const char *name = nullptr;
  Kind kind = Kind::kernel;
  Module *module = nullptr;
  // Where the compiled code keeps its pointer to a managed variable.
  void **managed_pointer = nullptr;
  Symbol *next_in_module = nullptr;
  // A template used in several files is registered by each. The first stands until it is unloaded.
  Symbol *understudy = nullptr;
  std::atomic<CUkernel> kernel{nullptr};
};

// All of these are ready before any constructor runs, and have no destructor.
pthread_mutex_t registry_mutex = PTHREAD_MUTEX_INITIALIZER;
Module *modules = nullptr;
void *symbol_tree = nullptr;
std::atomic<unsigned> unloads{0};

struct Locked {
  Locked() { pthread_mutex_lock(&registry_mutex); }
  ~Locked() { pthread_mutex_unlock(&registry_mutex); }
  Locked(const Locked &) = delete;
  Locked &operator=(const Locked &) = delete;
};

// Lets a launch find its kernel with no lock.
struct RecentKernel {
  const void *address;
  CUkernel kernel;
  unsigned unloads_seen;
};
constexpr unsigned recent_kernel_bits = 6;
thread_local RecentKernel recent_kernels[1U << recent_kernel_bits];

RecentKernel &recent_slot(const void *address) {
  constexpr uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  return recent_kernels[reinterpret_cast<uintptr_t>(address) * golden_ratio >>
                        (64 - recent_kernel_bits)];
}

// Registration has no way to report a failure.
template <class T> T *or_abort(T *allocation) {
  if (!allocation) {
    std::fputs("libcudart: out of memory while registering device code\n", stderr);
    std::abort();
  }
  return allocation;
}

template <class T, class... Args> T *create(Args... args) {
  return new (or_abort(std::malloc(sizeof(T)))) T{args...};
}

int compare_symbols(const void *left, const void *right) {
  const auto a = reinterpret_cast<uintptr_t>(static_cast<const Symbol *>(left)->address);
  const auto b = reinterpret_cast<uintptr_t>(static_cast<const Symbol *>(right)->address);
  return (a > b) - (a < b);
}

void add_to_tree(Symbol *symbol) {
  auto **place = static_cast<Symbol **>(or_abort(tsearch(symbol, &symbol_tree, compare_symbols)));
  while (*place && *place != symbol)
    place = &(*place)->understudy;
  *place = symbol;
}

void remove_from_tree(Symbol *symbol) {
  auto **place = static_cast<Symbol **>(tfind(symbol, &symbol_tree, compare_symbols));
  if (*place == symbol && !symbol->understudy) {
    tdelete(symbol, &symbol_tree, compare_symbols);
    return;
  }
  while (*place != symbol)
    place = &(*place)->understudy;
  *place = symbol->understudy;
}

Symbol *look_up(const void *address) {
  const Symbol key{address};
  const Locked locked;
  auto **place = static_cast<Symbol **>(tfind(&key, &symbol_tree, compare_symbols));
  return place ? *place : nullptr;
}

void add_symbol(void **handle, const void *address, const char *name, Kind kind,
                void **managed_pointer = nullptr) {
  auto *module = reinterpret_cast<Module *>(handle);
  auto *symbol = create<Symbol>(address, name, kind, module, managed_pointer);
  const Locked locked;
  symbol->next_in_module = module->symbols;
  module->symbols = symbol;
  if (address)
    add_to_tree(symbol);
}

// A record of version 2 also lists the inputs of a device link, which the driver may need.
const void *image_of(const Module &module) {
  return module.record->version == 1 ? module.record->fatbin : module.record;
}

cudaError_t load(Module &module, CUlibrary &library) {
  library = module.library;
  if (library)
    return cudaSuccess;
  constexpr uint32_t record_magic = 0x466243b1;
  if (!module.record || module.record->magic != record_magic)
    return cudaErrorInvalidKernelImage;

  // The image outlives the library, so the driver need not copy it.
  CUlibraryOption option = CU_LIBRARY_BINARY_IS_PRESERVED;
  void *yes = to_pointer(1);
  CUlibrary loaded = nullptr;
  TRY(DRIVER(cuLibraryLoadData)(&loaded, image_of(module), nullptr, nullptr, 0U, &option, &yes,
                                1U));
  if (module.library.compare_exchange_strong(library, loaded))
    library = loaded;
  else
    DRIVER(cuLibraryUnload)(loaded);
  return cudaSuccess;
}

// The driver compiles lazily and keeps no log of it, so the image is compiled again to get one.
cudaError_t with_log(Module &module, cudaError_t status) {
  if ((status != cudaErrorInvalidPtx && status != cudaErrorUnsupportedPtxVersion) ||
      module.log_printed.exchange(true))
    return status;
  char log[8192] = "";
  CUjit_option options[] = {CU_JIT_ERROR_LOG_BUFFER, CU_JIT_ERROR_LOG_BUFFER_SIZE_BYTES};
  void *values[] = {log, to_pointer(sizeof log - 1)};
  CUmodule compiled = nullptr;
  if (DRIVER(cuModuleLoadDataEx)(&compiled, image_of(module), 2U, options, values) == cudaSuccess)
    DRIVER(cuModuleUnload)(compiled);
  else
    std::fprintf(stderr, "libcudart: the driver could not compile this program's PTX:\n%s\n", log);
  return status;
}

cudaError_t load_kernel(Symbol &symbol, CUkernel &kernel) {
  kernel = symbol.kernel;
  if (kernel)
    return cudaSuccess;
  CUlibrary library = nullptr;
  TRY(load(*symbol.module, library));
  TRY(DRIVER(cuLibraryGetKernel)(&kernel, library, symbol.name));
  symbol.kernel = kernel;
  return cudaSuccess;
}

cudaError_t load_variable(const Symbol &symbol, void *&address, size_t &size) {
  CUlibrary library = nullptr;
  TRY(load(*symbol.module, library));
  if (symbol.kind == Kind::managed)
    return DRIVER(cuLibraryGetManaged)(&address, &size, library, symbol.name);
  return DRIVER(cuLibraryGetGlobal)(&address, &size, library, symbol.name);
}

cudaError_t bind_managed_variables(Module &module) {
  for (Symbol *symbol = module.symbols; symbol; symbol = symbol->next_in_module) {
    if (symbol->kind != Kind::managed)
      continue;
    void *address = nullptr;
    size_t size = 0;
    TRY(with_log(module, load_variable(*symbol, address, size)));
    const Locked locked;
    if (!symbol->address) {
      symbol->address = *symbol->managed_pointer = address;
      add_to_tree(symbol);
    }
  }
  return cudaSuccess;
}

Module *first_unloaded_after(Module *module) {
  const Locked locked;
  module = module ? module->next : modules;
  while (module && module->library)
    module = module->next;
  return module;
}

} // namespace

cudaError_t find_kernel(const void *address, CUkernel &kernel) {
  if (!address)
    return cudaErrorInvalidDeviceFunction;
  RecentKernel &recent = recent_slot(address);
  const unsigned unloads_now = unloads.load(std::memory_order_acquire);
  if (recent.address == address && recent.unloads_seen == unloads_now) {
    kernel = recent.kernel;
    return cudaSuccess;
  }
  Symbol *symbol = look_up(address);
  if (!symbol || symbol->kind != Kind::kernel) {
    kernel = static_cast<CUkernel>(const_cast<void *>(address));
    return cudaSuccess;
  }
  TRY(with_log(*symbol->module, load_kernel(*symbol, kernel)));
  recent = {address, kernel, unloads_now};
  return cudaSuccess;
}

cudaError_t find_function(const void *address, CUfunction &function) {
  CUkernel kernel = nullptr;
  TRY(find_kernel(address, kernel));
  return explained(address, DRIVER(cuKernelGetFunction)(&function, kernel));
}

cudaError_t find_variable(const void *address, void *&device_address, size_t &size) {
  const Symbol *symbol = look_up(address);
  if (!symbol || symbol->kind == Kind::kernel)
    return cudaErrorInvalidSymbol;
  const cudaError_t status =
      with_log(*symbol->module, load_variable(*symbol, device_address, size));
  return status == cudaErrorSymbolNotFound ? cudaErrorInvalidSymbol : status;
}

const void *kernel_address(CUkernel kernel) {
  const Locked locked;
  for (const Module *module = modules; module && kernel; module = module->next)
    for (const Symbol *symbol = module->symbols; symbol; symbol = symbol->next_in_module)
      if (symbol->kernel == kernel)
        return symbol->address;
  return nullptr;
}

cudaError_t explained(const void *address, cudaError_t status) {
  const Symbol *symbol = status == cudaSuccess ? nullptr : look_up(address);
  return symbol ? with_log(*symbol->module, status) : status;
}

void load_modules_if_eager() {
  CUmoduleLoadingMode mode = CU_MODULE_LAZY_LOADING;
  if (DRIVER(cuModuleGetLoadingMode)(&mode) != cudaSuccess || mode != CU_MODULE_EAGER_LOADING)
    return;
  // A module that fails here fails again, with its error, when it is used.
  CUlibrary library = nullptr;
  for (Module *module = nullptr; (module = first_unloaded_after(module));)
    load(*module, library);
}

} // namespace cupola

using namespace cupola;

EXPORT void **__cudaRegisterFatBinary(void *record) {
  auto *module = create<Module>(static_cast<const FatbinRecord *>(record));
  const Locked locked;
  module->next = modules;
  modules = module;
  return reinterpret_cast<void **>(module);
}

// Each symbol is usable as soon as it is registered, so nothing is left for the end.
EXPORT void __cudaRegisterFatBinaryEnd(void **) {}

EXPORT void __cudaRegisterFunction(void **handle, const char *stub, char *, const char *name, int,
                                   uint3 *, uint3 *, dim3 *, dim3 *, int *) {
  add_symbol(handle, stub, name, Kind::kernel);
}

EXPORT void __cudaRegisterVar(void **handle, char *shadow, char *, const char *name, int, size_t,
                              int, int) {
  add_symbol(handle, shadow, name, Kind::variable);
}

EXPORT void __cudaRegisterManagedVar(void **handle, void **pointer, char *, const char *name, int,
                                     size_t, int, int) {
  add_symbol(handle, nullptr, name, Kind::managed, pointer);
}

// nvcc calls this before host code first touches a managed variable.
EXPORT char __cudaInitModule(void **handle) {
  return with_context([&] {
           return bind_managed_variables(*reinterpret_cast<Module *>(handle));
         }) == cudaSuccess;
}

EXPORT void __cudaUnregisterFatBinary(void **handle) {
  auto *module = reinterpret_cast<Module *>(handle);
  {
    const Locked locked;
    Module **place = &modules;
    while (*place != module)
      place = &(*place)->next;
    *place = module->next;
    while (Symbol *symbol = module->symbols) {
      module->symbols = symbol->next_in_module;
      if (symbol->address)
        remove_from_tree(symbol);
      std::free(symbol);
    }
    ++unloads;
  }
  // At exit the driver may have shut down already, and then it just refuses.
  if (CUlibrary library = module->library)
    DRIVER(cuLibraryUnload)(library);
  std::free(module);
}
