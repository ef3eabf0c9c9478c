# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""effects.py NVCC TABLE [FEATURE]...: runs nvcc for each row of a table, and checks what it did.

A row is a line of arguments, and then indented lines of patterns, which two spaces part. The
patterns are sought in nvcc's messages and output, the line "status N", and for each new file a line
"made NAME" and its bytes. One that begins with ! must be missing. Unless a pattern names a status,
it must be 0. A row that begins with [FEATURE] runs only if that was given, and with [!FEATURE] only
if it was not. Each row runs in a copy of the table's folder.
"""

import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path


def evidence(command: list[str], sources: Path) -> str:
    with tempfile.TemporaryDirectory() as scratch:
        folder = shutil.copytree(sources, Path(scratch, "row"))
        before = set(folder.rglob("*"))
        done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        parts = [done.stdout, done.stderr, b"status %d" % done.returncode]
        for file in sorted(set(folder.rglob("*")) - before):
            parts += [b"made " + bytes(file.relative_to(folder)), file.read_bytes()]
    return b"\n".join(parts).decode("latin-1")


def faults(patterns: list[str], text: str) -> list[str]:
    if not any(pattern.startswith("status ") for pattern in patterns):
        patterns = [*patterns, "^status 0$"]
    return [
        pattern
        for pattern in patterns
        if bool(re.search(pattern.removeprefix("!"), text, re.M)) == pattern.startswith("!")
    ]


def main() -> int:
    nvcc, table, features = sys.argv[1], Path(sys.argv[2]).resolve(), sys.argv[3:]
    rows = re.findall(r"^(?:\[(!?)(\S+)\] )?([^#\s].*)\n((?: .*\n)+)", table.read_text(), re.M)
    failures = 0
    for negated, feature, arguments, patterns in rows:
        if feature and (feature in features) == bool(negated):
            continue
        text = evidence([nvcc, *shlex.split(arguments)], table.parent)
        if wrong := faults(re.split(r"\s{2,}", patterns.strip()), text):
            failures += 1
            print(f"nvcc {arguments}\n  is wrong about {wrong}, in {text[:1500]!r}")
    return int(failures > 0 or not rows)


if __name__ == "__main__":
    sys.exit(main())
