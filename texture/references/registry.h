// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The way from a reference on the host to the driver's handle for it. No libcudart keeps references any
// more, but the driver does, so this works with NVIDIA's runtime as with Cupola's.
#ifndef __CUPOLA_TEXTURE_REFERENCES_REGISTRY_H
#define __CUPOLA_TEXTURE_REFERENCES_REGISTRY_H

#include "types.h"

namespace __cupola {
namespace __references {

struct __record {
  const void *__variable;
  const char *__symbol;
  const void *__kernel; // any one of the same module
  bool __is_texture, __reads_as_float;
  bool __is_bound;
  size_t __offset;
  __record *__next;
};

// It grows only while a program or a library is being loaded.
inline __record *&__records() {
  static __record *__first;
  return __first;
}

// Takes the address of a reference, or of a field of a texture.
inline __record *__find(const void *__address) {
  __record *__each = __records();
  while (__each &&
         reinterpret_cast<size_t>(__address) - reinterpret_cast<size_t>(__each->__variable) >=
             (__each->__is_texture ? sizeof(textureReference) : 1))
    __each = __each->__next;
  return __each;
}

// Calls the driver by name, so that a program needs neither cuda.h nor -lcuda. After a failure it
// does nothing more. The two APIs number their errors alike.
struct __driver {
  cudaError_t __status;

  template <class... _Args> void operator()(const char *__name, _Args... __arguments) {
    void *__function = nullptr;
    if (__status == cudaSuccess)
      __status = cudaGetDriverEntryPointByVersion(__name, &__function, 12000, cudaEnableDefault);
    if (__status == cudaSuccess)
      __status = __function
                     ? reinterpret_cast<cudaError_t (*)(_Args...)>(__function)(__arguments...)
                     : cudaErrorCallRequiresNewerDriver;
  }

  // On the current device. It is null, with no error, for a reference that no kernel uses.
  void *__handle_of(const __record &__reference) {
    cudaFunction_t __function = nullptr;
    void *__module = nullptr, *__handle = nullptr;
    if (__status == cudaSuccess)
      __status = cudaGetFuncBySymbol(&__function, __reference.__kernel);
    (*this)("cuFuncGetModule", &__module, __function);
    (*this)(__reference.__is_texture ? "cuModuleGetTexRef" : "cuModuleGetSurfRef", &__handle,
            __module, __reference.__symbol);
    if (__module && __status == cudaErrorSymbolNotFound)
      __status = cudaSuccess;
    return __status == cudaSuccess ? __handle : nullptr;
  }
};

#ifdef __CUDA__
static __global__ void __module_mark() {}

#ifndef __CUDA_ARCH__
static inline void __add(const void *__variable, const char *__symbol, bool __is_texture,
                         bool __reads_as_float) {
  __records() = new __record{__variable,
                             __symbol,
                             reinterpret_cast<void *>(&__module_mark),
                             __is_texture,
                             __reads_as_float,
                             false,
                             0,
                             __records()};
}

// Clang's code calls these for each reference of the file.
static void __add_texture(void **, const void *, const char *, const char *, int, int,
                          int) __asm__("__cudaRegisterTexture");
static void __add_surface(void **, const void *, const char *, const char *, int,
                          int) __asm__("__cudaRegisterSurface");

__attribute__((__used__)) static void __add_texture(void **, const void *__variable, const char *,
                                                    const char *__symbol, int, int __mode, int) {
  __add(__variable, __symbol, true, __mode == cudaReadModeNormalizedFloat);
}
__attribute__((__used__)) static void __add_surface(void **, const void *__variable, const char *,
                                                    const char *__symbol, int, int) {
  __add(__variable, __symbol, false, false);
}
#endif
#endif

} // namespace __references
} // namespace __cupola

#endif
