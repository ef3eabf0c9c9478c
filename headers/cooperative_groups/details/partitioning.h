// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// The partitions of a group. Programs include this file by name; cooperative_groups.h has it all.
#include "../../cooperative_groups.h"
