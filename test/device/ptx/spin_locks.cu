// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The threads of one warp can wait for each other in unoptimised code. A thread that waits too long
// gives up, so that a failure is no hang.
#include "check.h"

constexpr int threads = 64;
constexpr int patience = 1 << 18;

struct State {
  unsigned long long wide;
  unsigned lock, tickets, entered;
};

__device__ bool try_lock(unsigned *lock) { return atomicCAS(lock, 0u, 1u) == 0; }
__device__ unsigned read(const volatile unsigned *word) { return *word; }
__device__ bool same(unsigned left, unsigned right) { return left == right; }
__device__ __forceinline__ unsigned acquire(const unsigned *word) {
  unsigned value;
  asm volatile("ld.acquire.gpu.u32 %0, [%1];" : "=r"(value) : "l"(word) : "memory");
  return value;
}

// `attempt` sets `got` if it is this thread's turn, and `release` ends the turn.
#define LOCK(name, attempt, release)                                                               \
  __global__ void name(State *state) {                                                             \
    [[maybe_unused]] __shared__ unsigned shared_lock;                                              \
    shared_lock = 0;                                                                               \
    __syncthreads();                                                                               \
    [[maybe_unused]] unsigned *lock = &state->lock;                                                \
    [[maybe_unused]] const unsigned ticket = atomicAdd(&state->tickets, 1);                        \
    bool got = false;                                                                              \
    for (int tries = 0; !got && tries < patience; ++tries) {                                       \
      attempt;                                                                                     \
    }                                                                                              \
    __threadfence();                                                                               \
    state->entered += got;                                                                         \
    __threadfence();                                                                               \
    release;                                                                                       \
  }

#define VOLATILE(word) (*(volatile unsigned *)(word))
// clang-format off
#define LOCKS(ROW)                                                                                 \
  ROW(by_cas,        got = atomicCAS(lock, 0u, 1u) == 0,           atomicExch(lock, 0u))           \
  ROW(by_exchange,   got = atomicExch(lock, 1u) == 0,              atomicExch(lock, 0u))           \
  ROW(by_or,         got = atomicOr_system(lock, 1u) == 0,         VOLATILE(lock) = 0)             \
  ROW(by_wide_cas,   got = atomicCAS(&state->wide, 0, 1) == 0,     atomicExch(&state->wide, 0))    \
  ROW(in_shared,     got = atomicCAS(&shared_lock, 0u, 1u) == 0,   atomicExch(&shared_lock, 0u))   \
  ROW(in_function,   got = try_lock(lock),                         atomicExch(lock, 0u))           \
  ROW(by_volatile,   got = VOLATILE(lock) == ticket,               VOLATILE(lock) = ticket + 1)    \
  ROW(by_branch,     if (VOLATILE(lock) == ticket) got = true,     VOLATILE(lock) = ticket + 1)    \
  ROW(by_reader,     got = read(lock) == ticket,                   VOLATILE(lock) = ticket + 1)    \
  ROW(by_argument,   got = same(VOLATILE(lock), ticket),           VOLATILE(lock) = ticket + 1)    \
  ROW(by_acquire,    got = acquire(lock) == ticket,                VOLATILE(lock) = ticket + 1)    \
  ROW(by_add,        got = atomicAdd(lock, 0u) == ticket,          atomicAdd(lock, 1u))
// clang-format on
LOCKS(LOCK)

// Old code counts on a warp that never parts, and our yield must not part it.
__global__ void scan(unsigned *sums) {
  __shared__ volatile unsigned values[32];
  const unsigned lane = threadIdx.x;
  values[lane] = 1;
  for (unsigned distance = 1; distance < 32; distance *= 2) {
    unsigned sum = values[lane];
    if (lane >= distance)
      sum += values[lane - distance];
    values[lane] = sum;
  }
  sums[lane] = values[lane];
}

void check_lock(const char *name, void (*kernel)(State *)) {
  const test::Buffer<State> state(1);
  kernel<<<1, threads>>>(state.data());
  const unsigned entered = state.read()[0].entered;
  CHECK(entered == threads, "%s: %u threads had the lock", name, entered);
}

int main() {
#define CHECK_LOCK(name, ...) check_lock(#name, name);
  LOCKS(CHECK_LOCK)

  const test::Buffer<unsigned> sums(32);
  scan<<<1, 32>>>(sums.data());
  const std::vector<unsigned> results = sums.read();
  for (unsigned lane = 0; lane < 32; ++lane)
    CHECK(results[lane] == lane + 1, "lane %u has %u", lane, results[lane]);
  return test::finish();
}
