// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The libraries that builds expect in a CUDA path, and that Cupola leaves to their makers. The plugin
// reads this header too, and links with none of the tools.
#ifndef CUPOLA_TOOLS_LIBRARIES_H
#define CUPOLA_TOOLS_LIBRARIES_H

#include "word_list.h"

#include <optional>
#include <string>
#include <string_view>

namespace cupola {

struct Library {
  std::string_view name;
  std::string_view key;     // the header by which it is found
  std::string_view headers; // files and folders
  std::string_view binaries;
  // CUDA's generation less the version in the name of its shared library, if that tells.
  std::optional<int> lag;
};

// clang-format off
constexpr Library libraries[] = {
    {"CCCL",      "thrust/version.h",   "thrust cub cuda nv",           "",                              {}},
    {"cuBLAS",    "cublas_v2.h",        "cublas* nvblas.h",             "libcublas* libnvblas*",         0},
    {"cuDNN",     "cudnn.h",            "cudnn*",                       "libcudnn*",                     {}},
    {"cuFFT",     "cufft.h",            "cufft* cudalibxt.h",           "libcufft*",                     1},
    {"cuFile",    "cufile.h",           "cufile.h",                     "libcufile*",                    {}},
    {"CUPTI",     "cupti.h",            "cupti* generated_* nvperf_* cuda_stdint.h Openacc Openmp",
                                        "libcupti* libnvperf_* libpcsamplingutil* libcheckpoint*",       0},
    {"cuRAND",    "curand.h",           "curand*",                      "libcurand*",                    {}},
    {"cuSOLVER",  "cusolverDn.h",       "cusolver*",                    "libcusolver* libmetis_static.a", 1},
    {"cuSPARSE",  "cusparse.h",         "cusparse.h cusparse_v2.h",     "libcusparse.* libcusparse_*",   {}},
    {"cuSPARSELt", "cusparseLt.h",      "cusparseLt.h",                 "libcusparseLt*",                {}},
    {"cuTENSOR",  "cutensor.h",         "cutensor*",                    "libcutensor*",                  {}},
    {"NCCL",      "nccl.h",             "nccl*",                        "libnccl*",                      {}},
    {"NPP",       "npp.h",              "npp*",                         "libnpp*",                       0},
    {"nvFatbin",  "nvFatbin.h",         "nvFatbin.h",                   "libnvfatbin*",                  0},
    {"nvJitLink", "nvJitLink.h",        "nvJitLink.h",                  "libnvJitLink*",                 0},
    {"nvJPEG",    "nvjpeg.h",           "nvjpeg.h",                     "libnvjpeg.* libnvjpeg_*",       0},
    {"NVML",      "nvml.h",             "nvml.h",                       "stubs/libnvidia-ml*",           {}},
    {"NVRTC",     "nvrtc.h",            "nvrtc.h",                      "libnvrtc*",                     0},
    {"NVTX",      "nvtx3/nvToolsExt.h", "nvtx3 nvToolsExt*",            "libnvToolsExt* libnvtx3*",      {}},
};
// clang-format on

// What to tell someone whose source includes `header` in vain; nothing if no library has it.
inline std::string advice_on_missing(std::string_view header) {
  for (const Library &library : libraries)
    if (is_listed(library.headers, header.substr(0, header.find('/'))))
      return "'" + std::string(header) + "' belongs to " + std::string(library.name) +
             ", which is not part of Cupola: 'cupola-toolkit FOLDER --with DIR' makes a CUDA path "
             "that has the libraries of DIR too";
  return "";
}

} // namespace cupola

#endif
