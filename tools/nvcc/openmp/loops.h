// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Loops whose iterations a team shares. Clang counts them up from 0 in steps of 1, and its bounds
// are inclusive.
#ifndef CUPOLA_OPENMP_LOOPS_H
#define CUPOLA_OPENMP_LOOPS_H

#include "base.h"

extern "C" {
using StartChunked = bool(bool up, Index begin, Index end, Index step, Index chunk, Index *,
                          Index *);
using StartAsSet = bool(bool up, Index begin, Index end, Index step, Index *, Index *);
StartChunked GOMP_loop_ull_dynamic_start, GOMP_loop_ull_guided_start,
    GOMP_loop_ull_ordered_static_start, GOMP_loop_ull_ordered_dynamic_start,
    GOMP_loop_ull_ordered_guided_start;
StartAsSet GOMP_loop_ull_runtime_start, GOMP_loop_ull_ordered_runtime_start;
// These two go on with a loop of any schedule.
bool GOMP_loop_ull_runtime_next(Index *, Index *);
bool GOMP_loop_ull_ordered_runtime_next(Index *, Index *);
void GOMP_loop_end_nowait();
void GOMP_ordered_start();
void GOMP_ordered_end();
}

namespace {

// Clang's numbers. An ordered loop has 32 more, and the highest bits hold modifiers.
enum Schedule { in_chunks = 33, evenly = 34, dynamic = 35, guided = 36, as_set = 37, ordered = 32 };
int without_modifiers(int schedule) { return schedule & 0xffff; }

// A thread with no share gets a lower bound above its upper one.
template <class T>
void share_statically(int schedule, int *has_last, T *lower, T *upper, T *stride, Index chunk) {
  const Index thread = omp_get_thread_num(), threads = omp_get_num_threads();
  const Index first = *lower, count = Index(*upper) - first + 1;
  Index begin = 0, size = 0;
  if (without_modifiers(schedule) == evenly || count == 0) {
    begin = thread * (count / threads) + least(thread, count % threads);
    size = count / threads + (thread < count % threads);
    *stride = count;
    *has_last = size != 0 && begin + size == count;
  } else {
    size = least(chunk == 0 ? 1 : chunk, count);
    const Index chunks = (count - 1) / size + 1;
    begin = thread < chunks ? thread * size : count;
    *stride = least(least(threads, chunks) * size, count);
    *has_last = thread == (chunks - 1) % threads;
    size = least(size, count - begin);
  }
  *lower = first + begin;
  *upper = first + begin + size - 1;
}

// One that this thread is in. GCC's runtime hands out the first chunk at once, and Clang asks later.
struct Loop {
  Loop *outer;
  Index last, begin, end;
  bool is_ordered, is_new, has_chunk;
};
thread_local Loop *innermost;

void start_loop(int modified, Index first, Index last, Index chunk) {
  Loop &loop = *static_cast<Loop *>(allocate(sizeof(Loop)));
  loop = {innermost, last, 0, 0, without_modifiers(modified) >= in_chunks + ordered, true, false};
  innermost = &loop;
  const int schedule = without_modifiers(modified) - (loop.is_ordered ? ordered : 0);
  if (schedule == as_set) {
    StartAsSet *start =
        loop.is_ordered ? GOMP_loop_ull_ordered_runtime_start : GOMP_loop_ull_runtime_start;
    loop.has_chunk = start(true, first, last + 1, 1, &loop.begin, &loop.end);
    return;
  }
  StartChunked *start =
      schedule == dynamic ? GOMP_loop_ull_dynamic_start : GOMP_loop_ull_guided_start;
  if (loop.is_ordered)
    start = schedule == dynamic  ? GOMP_loop_ull_ordered_dynamic_start
            : schedule == guided ? GOMP_loop_ull_ordered_guided_start
                                 : GOMP_loop_ull_ordered_static_start;
  const Index size = schedule == evenly ? 0 : chunk == 0 ? 1 : chunk;
  loop.has_chunk = start(true, first, last + 1, 1, size, &loop.begin, &loop.end);
}

template <class T> int next_chunk(int *has_last, T *lower, T *upper, T *stride) {
  Loop &loop = *innermost;
  if (!loop.is_new)
    loop.has_chunk = loop.is_ordered ? GOMP_loop_ull_ordered_runtime_next(&loop.begin, &loop.end)
                                     : GOMP_loop_ull_runtime_next(&loop.begin, &loop.end);
  loop.is_new = false;
  if (!loop.has_chunk) {
    innermost = loop.outer;
    __builtin_free(&loop);
    GOMP_loop_end_nowait();
    return 0;
  }
  *lower = loop.begin;
  *upper = loop.end - 1;
  *stride = 1;
  *has_last = loop.end - 1 == loop.last;
  return 1;
}

} // namespace

// NOLINTBEGIN(misc-definitions-in-headers): on_gomp.cpp alone includes this file.
extern "C" {

#define LOOP_ENTRIES(suffix, T)                                                                    \
  void __kmpc_for_static_init_##suffix(void *, int, int schedule, int *has_last, T *lower,         \
                                       T *upper, T *stride, T, T chunk) {                          \
    share_statically(schedule, has_last, lower, upper, stride, chunk);                             \
  }                                                                                                \
  void __kmpc_dispatch_init_##suffix(void *, int, int schedule, T first, T last, T, T chunk) {     \
    start_loop(schedule, first, last, chunk);                                                      \
  }                                                                                                \
  int __kmpc_dispatch_next_##suffix(void *, int, int *has_last, T *lower, T *upper, T *stride) {   \
    return next_chunk(has_last, lower, upper, stride);                                             \
  }                                                                                                \
  void __kmpc_dispatch_fini_##suffix(void *, int) {}
LOOP_ENTRIES(4, int)
LOOP_ENTRIES(4u, unsigned)
LOOP_ENTRIES(8, long long)
LOOP_ENTRIES(8u, unsigned long long)

void __kmpc_for_static_fini(void *, int) {}
void __kmpc_dispatch_deinit(void *, int) {}
void __kmpc_ordered(void *, int) { GOMP_ordered_start(); }
void __kmpc_end_ordered(void *, int) { GOMP_ordered_end(); }
}
// NOLINTEND(misc-definitions-in-headers)

#endif
