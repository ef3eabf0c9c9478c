// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Driver API: texture references and the stateful launch calls, all deprecated.

#ifndef __CUPOLA_DRIVER_API_LEGACY_H
#define __CUPOLA_DRIVER_API_LEGACY_H

#include "array.h"
#include "error.h"
#include "handle.h"
#include "prelude.h"
#include "texture.h"

#define CU_TRSA_OVERRIDE_FORMAT 0x01

#define CU_PARAM_TR_DEFAULT -1

#endif
