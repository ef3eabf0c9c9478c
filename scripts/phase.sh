# shellcheck shell=bash
# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception

# phase NAME COMMAND...: runs the command, and prints how long it took.
phase() {
  local TIMEFORMAT="== $1: %0lR, with %0U s of CPU"
  time "${@:2}"
}
