// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
// Takes ordinary names for macros that break any use. The system's headers come first, as they do not
// all stand this.
#if !defined(CUPOLA_FREESTANDING)
#include <EGL/egl.h>
#include <EGL/eglext.h>
#include <GL/gl.h>
#include <assert.h>
#include <limits.h>
#include <math.h>
#include <stdint.h>
#include <stdlib.h>
#include <vdpau/vdpau.h>
#ifdef __cplusplus
#include <cstring>
#include <utility>
#endif
#endif

#define T @
#define U @
#define M @
#define N @
#define K @
#define Args @
#define a @
#define b @
#define c @
#define d @
#define e @
#define i @
#define j @
#define k @
#define m @
#define n @
#define p @
#define r @
#define t @
#define f16 @
#define bf16 @
#define s8 @
#define fp8 @
#define e4m3 @
#define row @
#define col @
#define lane @
#define shared @
#define global @
#define aligned @
#define deprecated @
#define unused @
#define eq @
#define ne @
#define lt @
#define le @
#define gt @
#define ge @
#define add @
#define sub @
#define mul @
#define neg @
#define rcp @
#define ll @
#define ull @
