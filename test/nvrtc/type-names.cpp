// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// RUN: g++ -std=c++11 -Wall -Wextra -Werror -I%cuda_path/include %s -o %t && %t | FileCheck %s
#define NVRTC_GET_TYPE_NAME 1
#include <nvrtc.h>

#include <cstdio>

namespace outer {
template <class, int> struct Box {};
} // namespace outer

template <class Type> void show() {
  std::string name;
  if (nvrtcGetTypeName<Type>(&name) == NVRTC_SUCCESS)
    std::printf("[%s]\n", name.c_str());
}

int main() {
  show<unsigned>();                   // CHECK: [unsigned int]
  show<const float &>();              // CHECK: [float const&]
  show<outer::Box<const int *, 3>>(); // CHECK: [outer::Box<int const*, 3> ]
}
