// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// nvcc's traits for lambdas that host code marks __device__. They look for the plugin's marks.
#ifndef __CUPOLA_BASE_LAMBDA_TRAITS_H
#define __CUPOLA_BASE_LAMBDA_TRAITS_H

#include "qualifiers.h"

#ifdef __CUPOLA_PLUGIN
namespace __cupola {

template <class _Tp> char __has_for_the_device(typename _Tp::__cupola_for_the_device *);
template <class _Tp> char __has_for_both_sides(typename _Tp::__cupola_for_both_sides *);
template <class _Tp> char __has_names_its_result(typename _Tp::__cupola_names_its_result *);
template <class> int __has_for_the_device(...);
template <class> int __has_for_both_sides(...);
template <class> int __has_names_its_result(...);

template <class _Tp> struct __lambda_marks {
  static constexpr bool __for_the_device = sizeof(__has_for_the_device<_Tp>(nullptr)) == 1;
  static constexpr bool __for_both_sides = sizeof(__has_for_both_sides<_Tp>(nullptr)) == 1;
  static constexpr bool __names_its_result = sizeof(__has_names_its_result<_Tp>(nullptr)) == 1;
};

} // namespace __cupola

#define __CUPOLA_LAMBDA_TRAIT(__mark, ...) (::__cupola::__lambda_marks<__VA_ARGS__>::__mark)
#else
#define __CUPOLA_LAMBDA_TRAIT(...)                                                                 \
  __CUPOLA_UNSUPPORTED("the traits of extended lambdas need " __CUPOLA_GET_PLUGIN                  \
                       "leave the test out")                                                       \
  false
#endif

#define __nv_is_extended_device_lambda_closure_type(...)                                           \
  __CUPOLA_LAMBDA_TRAIT(__for_the_device, __VA_ARGS__)
#define __nv_is_extended_host_device_lambda_closure_type(...)                                      \
  __CUPOLA_LAMBDA_TRAIT(__for_both_sides, __VA_ARGS__)
#define __nv_is_extended_device_lambda_with_preserved_return_type(...)                             \
  __CUPOLA_LAMBDA_TRAIT(__names_its_result, __VA_ARGS__)

#endif
