// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// OpenMP's routines, with the types that GCC's runtime takes. Clang cannot read GCC's own header,
// and its own has locks of other sizes.
#ifndef __CUPOLA_OMP_H
#define __CUPOLA_OMP_H

typedef struct {
  int __state;
} omp_lock_t;

typedef struct {
  int __state[2];
  void *__owner;
} omp_nest_lock_t;

typedef enum omp_sched_t {
  omp_sched_static = 1,
  omp_sched_dynamic,
  omp_sched_guided,
  omp_sched_auto,
  omp_sched_monotonic = -0x7fffffff - 1
} omp_sched_t;

typedef enum omp_proc_bind_t {
  omp_proc_bind_false,
  omp_proc_bind_true,
  omp_proc_bind_primary,
  omp_proc_bind_close,
  omp_proc_bind_spread,
  omp_proc_bind_master = omp_proc_bind_primary
} omp_proc_bind_t;

typedef enum omp_sync_hint_t {
  omp_sync_hint_none = 0,
  omp_sync_hint_uncontended = 1,
  omp_sync_hint_contended = 2,
  omp_sync_hint_nonspeculative = 4,
  omp_sync_hint_speculative = 8
} omp_sync_hint_t;

typedef enum omp_pause_resource_t { omp_pause_soft = 1, omp_pause_hard } omp_pause_resource_t;

// Programs declare some of these themselves, as GCC's header has them.
#if !defined(__cplusplus)
#define __CUPOLA_OMP(_Result, __name, ...) _Result omp_##__name(__VA_ARGS__)
#else
#define __CUPOLA_OMP(_Result, __name, ...) extern "C" _Result omp_##__name(__VA_ARGS__) throw()
#endif
#define __CUPOLA_OMP_QUERY(__name) __CUPOLA_OMP(int, __name, void)
#define __CUPOLA_OMP_SETTING(__name)                                                               \
  __CUPOLA_OMP(void, set_##__name, int);                                                           \
  __CUPOLA_OMP_QUERY(get_##__name)
#define __CUPOLA_OMP_LOCK(__kind)                                                                  \
  __CUPOLA_OMP(void, init_##__kind, omp_##__kind##_t *);                                           \
  __CUPOLA_OMP(void, destroy_##__kind, omp_##__kind##_t *);                                        \
  __CUPOLA_OMP(void, set_##__kind, omp_##__kind##_t *);                                            \
  __CUPOLA_OMP(void, unset_##__kind, omp_##__kind##_t *);                                          \
  __CUPOLA_OMP(int, test_##__kind, omp_##__kind##_t *)

// Each is omp_set_NAME and omp_get_NAME.
__CUPOLA_OMP_SETTING(default_device);
__CUPOLA_OMP_SETTING(dynamic);
__CUPOLA_OMP_SETTING(max_active_levels);
__CUPOLA_OMP_SETTING(nested);
__CUPOLA_OMP_SETTING(num_threads);

__CUPOLA_OMP_QUERY(get_active_level);
__CUPOLA_OMP_QUERY(get_cancellation);
__CUPOLA_OMP_QUERY(get_device_num);
__CUPOLA_OMP_QUERY(get_initial_device);
__CUPOLA_OMP_QUERY(get_level);
__CUPOLA_OMP_QUERY(get_max_task_priority);
__CUPOLA_OMP_QUERY(get_max_threads);
__CUPOLA_OMP_QUERY(get_num_devices);
__CUPOLA_OMP_QUERY(get_num_places);
__CUPOLA_OMP_QUERY(get_num_procs);
__CUPOLA_OMP_QUERY(get_num_teams);
__CUPOLA_OMP_QUERY(get_partition_num_places);
__CUPOLA_OMP_QUERY(get_place_num);
__CUPOLA_OMP_QUERY(get_supported_active_levels);
__CUPOLA_OMP_QUERY(get_team_num);
__CUPOLA_OMP_QUERY(get_thread_limit);
__CUPOLA_OMP_QUERY(get_thread_num);
__CUPOLA_OMP_QUERY(in_final);
__CUPOLA_OMP_QUERY(in_parallel);
__CUPOLA_OMP_QUERY(is_initial_device);

__CUPOLA_OMP_LOCK(lock);
__CUPOLA_OMP_LOCK(nest_lock);

__CUPOLA_OMP(int, get_ancestor_thread_num, int);
__CUPOLA_OMP(void, get_partition_place_nums, int *);
__CUPOLA_OMP(int, get_place_num_procs, int);
__CUPOLA_OMP(void, get_place_proc_ids, int, int *);
__CUPOLA_OMP(omp_proc_bind_t, get_proc_bind, void);
__CUPOLA_OMP(void, get_schedule, omp_sched_t *, int *);
__CUPOLA_OMP(int, get_team_size, int);
__CUPOLA_OMP(double, get_wtick, void);
__CUPOLA_OMP(double, get_wtime, void);
__CUPOLA_OMP(int, pause_resource, omp_pause_resource_t, int);
__CUPOLA_OMP(int, pause_resource_all, omp_pause_resource_t);
__CUPOLA_OMP(void, set_schedule, omp_sched_t, int);

#undef __CUPOLA_OMP
#undef __CUPOLA_OMP_QUERY
#undef __CUPOLA_OMP_SETTING
#undef __CUPOLA_OMP_LOCK

#endif
