// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenMP as Clang compiles it, on GCC's runtime.
//
// Clang turns "#pragma omp parallel" into a call of __kmpc_fork_call, which only LLVM's runtime has.
// A build for nvcc links GCC's, often by g++, and two runtimes in one process would not know each
// other's threads. So nvcc compiles this file to bitcode, and Clang copies into an object those
// functions that it calls. Each object then has its own copy of the variables below.
//
// Every function of Clang's begins with a source location and a thread's number. We need neither.
#include "loops.h"
#include "tasks.h"

extern "C" {
void GOMP_parallel(void (*)(void *), void *, unsigned threads, unsigned binding);
void GOMP_parallel_start(void (*)(void *), void *, unsigned threads);
void GOMP_parallel_end();
void GOMP_barrier();
bool GOMP_single_start();
void *GOMP_single_copy_start();
void GOMP_single_copy_end(void *);
void GOMP_critical_start();
void GOMP_critical_end();
void GOMP_critical_name_start(void *);
void GOMP_critical_name_end(void *);

// The lock that Clang makes for a critical section with no name.
extern char unnamed_lock __asm__(".gomp_critical_user_.var") __attribute__((weak));
}

namespace {

// What the clauses of the next region ask for.
thread_local struct Clauses {
  unsigned threads, binding;
} clauses;

// A region is a function with an argument for each variable that it shares. The caller clears the
// arguments away on all our hosts, so it may pass more than there are.
constexpr int few_arguments = 32, most_arguments = 512;

struct Region {
  void (*body)();
  void *arguments[most_arguments];
};

template <int> using Argument = void *;

template <class, int... index> struct Caller {
  static void call(void *data) {
    const Region &region = *static_cast<Region *>(data);
    int thread = 0;
    reinterpret_cast<void (*)(int *, int *, Argument<index>...)>(region.body)(
        &thread, &thread, region.arguments[index]...);
  }
};

} // namespace

extern "C" {

int __kmpc_global_thread_num(void *) { return 0; }
void __kmpc_push_num_threads(void *, int, int threads) { clauses.threads = threads; }
void __kmpc_push_proc_bind(void *, int, int binding) { clauses.binding = binding; }

void __kmpc_fork_call(void *, int count, void (*body)(), ...) {
  if (count > most_arguments)
    stop("a parallel region shares more than 512 variables");
  const int passed = count <= few_arguments ? few_arguments : most_arguments;
  Region region;
  region.body = body;
  __builtin_va_list list;
  __builtin_va_start(list, body);
  for (int index = 0; index < passed; ++index)
    region.arguments[index] = index < count ? __builtin_va_arg(list, void *) : nullptr;
  __builtin_va_end(list);
  const Clauses asked = clauses;
  clauses = {};
  GOMP_parallel(passed == few_arguments ? __make_integer_seq<Caller, int, few_arguments>::call
                                        : __make_integer_seq<Caller, int, most_arguments>::call,
                &region, asked.threads, asked.binding);
}

// For a false if clause. The calling thread is the whole team, and runs the body itself.
void __kmpc_serialized_parallel(void *, int) {
  clauses = {};
  GOMP_parallel_start([](void *) {}, nullptr, 1);
}
void __kmpc_end_serialized_parallel(void *, int) { GOMP_parallel_end(); }

void __kmpc_barrier(void *, int) { GOMP_barrier(); }
void __kmpc_flush(void *) { __atomic_thread_fence(__ATOMIC_SEQ_CST); }

int __kmpc_master(void *, int) { return omp_get_thread_num() == 0; }
void __kmpc_end_master(void *, int) {}
int __kmpc_masked(void *, int, int thread) { return omp_get_thread_num() == thread; }
void __kmpc_end_masked(void *, int) {}
int __kmpc_single(void *, int) { return GOMP_single_start(); }
void __kmpc_end_single(void *, int) {}

// Some thread lends the team a variable, in which the one that ran the block leaves its data.
void __kmpc_copyprivate(void *, int, Size, void *data, void (*copy)(void *, void *), int ran) {
  void *own = nullptr;
  void **source = static_cast<void **>(GOMP_single_copy_start());
  if (!source)
    GOMP_single_copy_end(source = &own);
  if (ran)
    *source = data;
  GOMP_barrier();
  if (!ran)
    copy(data, *source);
  GOMP_barrier();
}

void __kmpc_critical(void *, int, char *lock) {
  lock == &unnamed_lock ? GOMP_critical_start() : GOMP_critical_name_start(lock);
}
void __kmpc_critical_with_hint(void *, int, char *lock, unsigned) {
  __kmpc_critical(nullptr, 0, lock);
}
void __kmpc_end_critical(void *, int, char *lock) {
  lock == &unnamed_lock ? GOMP_critical_end() : GOMP_critical_name_end(lock);
}

// The result 1 tells each thread to add its part to the shared variables.
int __kmpc_reduce_nowait(void *, int, int, Size, void *, void *, char *lock) {
  GOMP_critical_name_start(lock);
  return 1;
}
void __kmpc_end_reduce_nowait(void *, int, char *lock) { GOMP_critical_name_end(lock); }
int __kmpc_reduce(void *, int, int, Size, void *, void *, char *lock) {
  return __kmpc_reduce_nowait(nullptr, 0, 0, 0, nullptr, nullptr, lock);
}
void __kmpc_end_reduce(void *, int, char *lock) {
  GOMP_critical_name_end(lock);
  GOMP_barrier();
}

// Cancellation stays off, as it is unless OMP_CANCELLATION asks for it.
int __kmpc_cancel(void *, int, int) { return 0; }
int __kmpc_cancellationpoint(void *, int, int) { return 0; }
int __kmpc_cancel_barrier(void *, int) { return GOMP_barrier(), 0; }

#define LACKS(entry, what)                                                                         \
  __attribute__((error("OpenMP's " what " need LLVM's runtime: compile and link with "             \
                       "-Xcompiler -fopenmp=libiomp5"))) void                                      \
  lacks##entry();                                                                                  \
  void entry() { lacks##entry(); }
LACKS(__kmpc_fork_teams, "teams")
LACKS(__kmpc_doacross_init, "ordered loops with dependences")
LACKS(__kmpc_taskred_init, "task reductions")
LACKS(__kmpc_taskred_modifier_init, "task reductions")
LACKS(__kmpc_task_reduction_get_th_data, "task reductions")
LACKS(__kmpc_taskloop_5, "strict task loops")
LACKS(__kmpc_omp_target_task_alloc, "target tasks")
LACKS(__kmpc_alloc, "allocators")
}
