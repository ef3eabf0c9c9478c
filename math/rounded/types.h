// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The types that the generated tables hold.
#ifndef __CUPOLA_MATH_ROUNDED_TYPES_H
#define __CUPOLA_MATH_ROUNDED_TYPES_H

#include "pairs.h"
#include "reals.h"

#endif
