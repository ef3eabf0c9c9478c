// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenMP's constructs in a CUDA source, on one team with code that GCC has compiled.
// LINT-FLAGS: -D_OPENMP=201511 -isystem %src/tools/nvcc/openmp/include
#include <initializer_list>
#include <omp.h>
#include <stdio.h>

#if _OPENMP < 201511
#error "each side must have _OPENMP"
#endif

// It adds one in a critical section with no name, and returns the number of its thread.
extern "C" int by_gcc(int *count);

static int failures;
#define EXPECT(condition) ((condition) || (printf("wrong: %s\n", #condition), ++failures))

template <class Function> __global__ void apply(Function function) { function(); }

constexpr int size = 1003, threads = 4;
constexpr long total = size * (size - 1) / 2;

// Each iteration runs once, and the last one leaves its value.
#define LOOP(Index, ...)                                                                           \
  do {                                                                                             \
    long sum = 0;                                                                                  \
    Index last = 0;                                                                                \
    PRAGMA(omp parallel for reduction(+ : sum) lastprivate(last) __VA_ARGS__)                      \
    for (Index index = 0; index < count; ++index)                                                  \
      sum += last = index;                                                                         \
    EXPECT(sum == count * (count - 1L) / 2 && (count == 0 || long(last) == count - 1));            \
  } while (false)
#define PRAGMA(...) _Pragma(#__VA_ARGS__)

static void loops(int count) {
  LOOP(int, schedule(static));
  LOOP(unsigned, schedule(static, 7));
  LOOP(long, schedule(static, 5000));
  LOOP(unsigned long, schedule(dynamic));
  LOOP(int, schedule(guided, 3));
  LOOP(int, schedule(runtime));
  LOOP(int, schedule(auto));
  LOOP(int, if (count < 0));
  int next = 0;
#pragma omp parallel for ordered schedule(dynamic, 2)
  for (int index = 0; index < count; ++index)
#pragma omp ordered
    next += index == next;
  EXPECT(next == count);
}

static void teams() {
  int count = 0, numbers = 0, singles = 0, copies = 0, sections = 0;
#pragma omp parallel
  {
    for (int round = 0; round < size; ++round) {
#pragma omp critical
      ++count;
      by_gcc(&count);
    }
    int unused = 0, value = 0;
#pragma omp atomic
    numbers |= 1 << by_gcc(&unused);
#pragma omp single copyprivate(value)
    value = ++singles;
#pragma omp critical(named)
    copies += value;
#pragma omp sections reduction(+ : sections)
    {
      sections += 1;
#pragma omp section
      sections += 2;
    }
#pragma omp master
    EXPECT(omp_get_num_threads() == threads && sections == 3);
  }
  EXPECT(count == 2 * threads * size && numbers == 15 && singles == 1 && copies == threads);
#pragma omp parallel num_threads(2)
  EXPECT(omp_get_num_threads() == 2);
}

static int fibonacci(int n) {
  int a = n, b = 0;
  if (n > 1) {
#pragma omp task shared(a)
    a = fibonacci(n - 1);
#pragma omp task shared(b) untied if (n > 5)
    b = fibonacci(n - 2);
#pragma omp taskwait
  }
  return a + b;
}

static void tasks() {
  long chain = 0, sum = 0;
#pragma omp parallel
#pragma omp single
  {
    EXPECT(fibonacci(15) == 610);
    for (int digit = 1; digit <= 9; ++digit)
#pragma omp task depend(inout : chain)
      chain = chain * 10 + digit;
#pragma omp taskloop grainsize(10)
    for (int index = 0; index < size; ++index)
#pragma omp atomic
      sum += index;
  }
  EXPECT(chain == 123456789 && sum == total);
}

extern "C" int run_all(int launches) {
  omp_set_num_threads(threads);
  for (const int count : {0, 1, 3, size})
    loops(count);
  teams();
  tasks();
#pragma omp parallel for
  for (int launch = 0; launch < launches; ++launch)
    apply<<<1, 1>>>([=] __device__ { printf("%d\n", launch); });
  return failures;
}
