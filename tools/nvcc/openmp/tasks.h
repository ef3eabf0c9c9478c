// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Tasks. Clang asks for a block of memory, fills it with the task's variables, and hands it back.
#ifndef CUPOLA_OPENMP_TASKS_H
#define CUPOLA_OPENMP_TASKS_H

#include "base.h"

extern "C" {
void GOMP_task(void (*)(void *), void *, void (*copy)(void *, void *), long size, long alignment,
               bool may_wait, unsigned flags, void **dependences, int priority, void *event);
void GOMP_taskwait();
void GOMP_taskgroup_start();
void GOMP_taskgroup_end();
}

namespace {

// How Clang's block begins. The private variables follow, and then the shared ones' addresses.
struct Task {
  void *shared;
  int (*body)(int, Task *);
  int part;
  int (*destroy)(int, Task *);
};

// Ours, ahead of it. An untied task hands itself back at the end of each part but the last.
struct Header {
  void *memory;
  Size size;
  int flags;
  bool has_started, has_more;
};
Header &header_of(Task *task) { return reinterpret_cast<Header *>(task)[-1]; }

constexpr int is_final = 2, has_destructors = 8; // among Clang's flags
constexpr unsigned has_dependences = 8;          // among GCC's, which has the same bit for final

Task *new_task(Size size, int flags) {
  constexpr Size alignment = 64;
  void *memory = allocate(sizeof(Header) + alignment + size);
  Task *task = reinterpret_cast<Task *>(
      __builtin_align_up(static_cast<char *>(memory) + sizeof(Header), alignment));
  header_of(task) = {memory, size, flags, false, false};
  return task;
}

void finish(Task *task) {
  Header &header = header_of(task);
  while (header.has_more) {
    header.has_more = false;
    task->body(0, task);
  }
  if (header.flags & has_destructors)
    task->destroy(0, task);
  __builtin_free(header.memory);
}

void submit(Task *task, bool may_wait, void **dependences) {
  Header &header = header_of(task);
  header.has_more = true;
  if (header.has_started)
    return;
  header.has_started = true;
  GOMP_task([](void *data) { finish(*static_cast<Task **>(data)); }, &task, nullptr, sizeof(void *),
            alignof(Task *), may_wait,
            (header.flags & is_final) | (dependences ? has_dependences : 0), dependences, 0,
            nullptr);
}

struct Dependence {
  void *address;
  Size size;
  unsigned char kind;
};
constexpr unsigned char only_reads = 1, on_all_memory = 0x80;

// The copy of a task of a loop, with its bounds at the same places.
Task *copy_of(Task *task) {
  const Header &header = header_of(task);
  Task *copy = new_task(header.size, header.flags);
  __builtin_memcpy(copy, task, header.size);
  return copy;
}
template <class T> T *moved(T *place, Task *from, Task *to) {
  const auto offset = reinterpret_cast<char *>(place) - reinterpret_cast<char *>(from);
  return reinterpret_cast<T *>(reinterpret_cast<char *>(to) + offset);
}

} // namespace

// NOLINTBEGIN(misc-definitions-in-headers): on_gomp.cpp alone includes this file.
extern "C" {

Task *__kmpc_omp_task_alloc(void *, int, int flags, Size own, Size shared,
                            int (*body)(int, Task *)) {
  own = __builtin_align_up(own, 16);
  Task *task = new_task(own + shared, flags);
  task->shared = reinterpret_cast<char *>(task) + own;
  task->body = body;
  task->part = 0;
  return task;
}

int __kmpc_omp_task(void *, int, Task *task) { return submit(task, true, nullptr), 0; }

// GCC's list has the count of all, the count of writers, the writers' addresses and the readers'.
int __kmpc_omp_task_with_deps(void *, int, Task *task, int count, const Dependence *given, int,
                              void *) {
  void **list = static_cast<void **>(allocate((count + 2) * sizeof(void *)));
  Size writers = 0, readers = 0;
  bool runs_alone = false;
  for (int index = 0; index < count; ++index) {
    runs_alone |= given[index].kind == on_all_memory;
    list[given[index].kind == only_reads ? count + 1 - readers++ : 2 + writers++] =
        given[index].address;
  }
  list[0] = reinterpret_cast<void *>(Size(count));
  list[1] = reinterpret_cast<void *>(writers);
  if (runs_alone)
    GOMP_taskwait();
  submit(task, !runs_alone, runs_alone || count == 0 ? nullptr : list);
  __builtin_free(list);
  return 0;
}

// Clang runs the body itself between these two.
void __kmpc_omp_task_begin_if0(void *, int, Task *task) { header_of(task).has_started = true; }
void __kmpc_omp_task_complete_if0(void *, int, Task *task) { finish(task); }

// To wait for all children is more than a depend clause asks.
int __kmpc_omp_taskwait(void *, int) { return GOMP_taskwait(), 0; }
void __kmpc_omp_wait_deps(void *, int, int, void *, int, void *) { GOMP_taskwait(); }
void __kmpc_omp_taskwait_deps_51(void *, int, int, void *, int, void *, int) { GOMP_taskwait(); }
int __kmpc_omp_taskyield(void *, int, int) { return 0; }
int __kmpc_omp_reg_task_with_affinity(void *, int, Task *, int, void *) { return 0; }
void __kmpc_taskgroup(void *, int) { GOMP_taskgroup_start(); }
void __kmpc_end_taskgroup(void *, int) { GOMP_taskgroup_end(); }

// `clause` is 1 for grainsize and 2 for num_tasks. The task that we are given is only a pattern.
void __kmpc_taskloop(void *, int, Task *task, int may_wait, Index *lower, Index *upper, long long,
                     int, int clause, Index value, void (*construct)(Task *, Task *, int)) {
  const Index count = static_cast<long long>(*upper - *lower) < 0 ? 0 : *upper - *lower + 1;
  const Index wanted = clause == 0   ? 4 * omp_get_num_threads()
                       : clause == 1 ? count / value
                                     : value;
  const Index tasks = least(wanted == 0 ? 1 : wanted, count);
  for (Index index = 0, begin = *lower; index < tasks; ++index) {
    Task *copy = copy_of(task);
    copy->shared = moved(task->shared, task, copy);
    *moved(lower, task, copy) = begin;
    begin += count / tasks + (index < count % tasks);
    *moved(upper, task, copy) = begin - 1;
    if (construct)
      construct(copy, task, index + 1 == tasks);
    submit(copy, may_wait, nullptr);
  }
  finish(task);
}
}
// NOLINTEND(misc-definitions-in-headers)

#endif
