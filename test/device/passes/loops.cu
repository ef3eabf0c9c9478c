// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Loops that get a faster clone give the plain loop's results, at the edges of the clone's conditions.
#include "check.h"

#include <climits>
#include <numeric>

namespace {

constexpr int size = 1024;

// Each body runs on one thread, so that overlapping ranges have one right result.
struct StridedMap {
  __host__ __device__ void operator()(int *out, const int *in, int n, int step) const {
    for (int i = 0; i < n; i += step)
      out[i] = in[i] * 3 + 1;
  }
};
struct StoreThenLoad {
  __host__ __device__ void operator()(int *out, const int *in, int n, int step) const {
    unsigned sum = 0;
    for (size_t i = 1; i <= static_cast<size_t>(n); i += step) {
      out[i] = static_cast<int>(sum);
      sum += reinterpret_cast<const unsigned char *>(in)[4 * i + 1];
    }
  }
};
// The addresses of the trips that are left out would fault.
struct GuardedSum {
  __host__ __device__ void operator()(int *out, const int *in, int n, int step) const {
    unsigned sum = 0;
    for (int i = 0; i < n; i += step)
      if (const long rest = in[i] % 3; rest == 0)
        sum = sum * 3 + in[i + 7 + (rest << 40)];
    for (int i = 0; i < n; i += step)
      sum = sum * 5 + (i % 4 != 1 ? in[i + (static_cast<long>(i % 4 == 1) << 40)] : 9);
    *out = static_cast<int>(sum);
  }
};
// The counter ends next to its largest value, and the unsigned one goes past it.
struct NearTheEnd {
  __host__ __device__ void operator()(int *out, const int *in, int n, int step) const {
    unsigned sum = 0;
    const int first = INT_MAX - step - n;
    for (int i = first; i < INT_MAX - step; i += step)
      sum = sum * 5 + in[i - first];
    for (unsigned i = n + 8, back = -step; i < size; i += back)
      sum = sum * 7 + in[i];
    *out = static_cast<int>(sum);
  }
};
template <class T> struct RowSum {
  __host__ __device__ void operator()(int *out, const int *in, int n, int start) const {
    const T *row = reinterpret_cast<const T *>(in);
    unsigned sum = 0;
    for (int i = start - 1; i < n; ++i)
      sum = sum * 3 + (row[i] % 5 == 0 ? row[i] / start : row[i]);
    *out = static_cast<int>(sum);
  }
};
struct RowFill {
  __host__ __device__ void operator()(int *out, const int *, int n, int value) const {
    for (int i = 0; i < n; ++i)
      out[i] = i * value;
  }
};

// Down a column and back up it, where some trips of the second loop have no address.
struct Column {
  __host__ __device__ void operator()(int *out, const int *in, int n, int width) const {
    unsigned sum = 0;
    for (int i = 0; i < n; ++i)
      sum = sum * 3 + in[i * width + 2];
    for (int i = -40; i < n; i += 2)
      if (i >= -n)
        out[n * width + i * -width] = static_cast<int>(sum += i);
  }
};

// A window with no columns still has its rows.
struct Window {
  __host__ __device__ void operator()(int *out, const int *in, int n, int step) const {
    unsigned sum = 0;
    for (int row = 0; row < n && sum % 13 != 5; ++row) {
      sum += row;
      for (int column = 0; column < step - 1; ++column)
        sum = sum * 3 + in[row * 8 + column];
    }
    *out = static_cast<int>(sum);
  }
};

template <class Body> __global__ void run(int *out, const int *in, int n, int step) {
  Body()(out, in, n, step);
}

template <class Body> void compare(const char *name) {
  std::vector<int> start(size);
  std::iota(start.begin(), start.end(), 1000);
  for (const int n : {0, 1, 3, 4, 7, 8, 9, 13, 16, 37})
    for (const int step : {1, 2, 5})
      for (const int distance : {-6, -1, 0, 1, 2, 3, 4, 6, 15, 200})
        for (const int from : {64, 65}) {
          std::vector<int> expected = start;
          Body()(&expected[from + distance], &expected[from], n, step);
          const test::Buffer<int> found(start);
          run<Body><<<1, 1>>>(found.data() + from + distance, found.data() + from, n, step);
          CHECK(found.read() == expected, "%s: n %d, step %d, from %d, distance %d", name, n, step,
                from, distance);
        }
}

// The lanes differ in alignment and in their number of trips.
__global__ void ragged_rows(int *out, const int *in, int pitch) {
  int sum = 0;
  for (int i = 0; i < static_cast<int>(threadIdx.x) % 16 + pitch / 2; ++i)
    sum += in[static_cast<int>(threadIdx.x) * pitch + i] * (i + 1);
  out[threadIdx.x] = sum;
}

} // namespace

int main() {
  compare<StridedMap>("map");
  compare<StoreThenLoad>("store, then load");
  compare<GuardedSum>("guarded sum");
  compare<NearTheEnd>("near the end");
  compare<RowSum<int>>("row of int");
  compare<RowSum<unsigned char>>("row of bytes");
  compare<RowFill>("fill");
  compare<Column>("column");
  compare<Window>("window");

  std::vector<int> values(size);
  std::iota(values.begin(), values.end(), 0);
  const test::Buffer<int> in(values), out(32);
  for (const int pitch : {4, 6, 7, 8, 12}) {
    ragged_rows<<<1, 32>>>(out.data(), in.data(), pitch);
    const std::vector<int> found = out.read();
    for (int lane = 0; lane < 32; ++lane) {
      int sum = 0;
      for (int i = 0; i < lane % 16 + pitch / 2; ++i)
        sum += values[lane * pitch + i] * (i + 1);
      CHECK(found[lane] == sum, "pitch %d, lane %d", pitch, lane);
    }
  }
  return test::finish();
}
