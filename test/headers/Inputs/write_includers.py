# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Writes a file for each public header, which includes it twice and nothing else of Cupola's.

usage: write_includers.py HEADERS FOLDER

The files go to FOLDER/c, FOLDER/c++ or FOLDER/cuda, by the plainest language that the header is
for. FOLDER/all.cu includes them all.
"""

import shutil
import sys
from fnmatch import fnmatch
from pathlib import Path

# Any other header is for C too.
LANGUAGES = {
    "cupola.h": "cuda",
    "cupola/*": "c++",
    "cooperative_groups*": "c++",
    "cuda_awbarrier*": "c++",
    "cuda_pipeline*": "c++",
    "mma.h": "c++",
}
# It only adapts the header of that name from cuRAND. test/libraries has its test.
NEEDS_CURAND = "curand_mtgp32_kernel.h"


def main(headers, folder):
    shutil.rmtree(folder, ignore_errors=True)
    everything = ""
    for path in sorted([*headers.rglob("*.h"), *headers.rglob("*.h.in")]):
        name = str(path.relative_to(headers)).removesuffix(".in")
        if name.startswith("__cupola/") or name == NEEDS_CURAND:
            continue
        language = next((it for pattern, it in LANGUAGES.items() if fnmatch(name, pattern)), "c")
        includer = folder / language / name.replace("/", "-")
        includer.parent.mkdir(parents=True, exist_ok=True)
        line = f"#include <{name}>\n"
        # A file of ISO C may not be empty.
        includer.with_suffix(".txt").write_text(f"{line}{line}extern int something;\n")
        everything += line
    (folder / "all.cu").write_text(everything)


main(*map(Path, sys.argv[1:]))
