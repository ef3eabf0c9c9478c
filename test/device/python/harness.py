# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Runs named checks, a share to a process, and prints one line for each."""

import sys
import traceback
from collections.abc import Callable, Mapping


def run(checks: Mapping[str, Callable[[], None]]) -> None:
    """With the arguments PART PARTS, runs only every PARTS-th check."""
    part, parts = map(int, sys.argv[1:3]) if len(sys.argv) > 2 else (0, 1)
    failures = 0
    for name, check in list(checks.items())[part::parts]:
        try:
            check()
            print("PASS", name, flush=True)
        except Exception:
            failures += 1
            print("FAIL", name, traceback.format_exc(limit=-1)[-1500:], flush=True)
    sys.exit(1 if failures else 0)
