// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Texture and surface references, which CUDA 12 removed. A source from before then builds unchanged
// with `-include cupola/texture_references.h`. See docs/textures.md.
#ifndef __CUPOLA_TEXTURE_REFERENCES_H
#define __CUPOLA_TEXTURE_REFERENCES_H

// A build that preincludes this does so for its C files too.
#ifdef __cplusplus
#include "../__cupola/texture/references/bind.h"
#ifdef __CUDA__
#include "../__cupola/texture/references/fetch.h"
#endif
#endif

#endif
