# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""cache.py CUDA_PATH SCRATCH: holds nvcc's cache to its promises, one function to each."""

import fcntl
import os
import resource
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

NVCC = Path(sys.argv[1], "bin/nvcc")
SCRATCH = Path(sys.argv[2])
CACHE = SCRATCH / "cache"
ENTRIES = CACHE / "headers"
SOURCE = """
#ifndef VALUE
#define VALUE 7
#endif
__global__ void kernel(float *p) { *p = sinf(*p) + VALUE * M_PI; assert(*p > 0); }
"""


def start(*flags, name="out", variables=None, **options):
    """Starts a compile to PTX, which logs each command of Clang's."""
    Path(f"{name}.log").unlink(missing_ok=True)
    own = {"CUPOLA_CACHE": str(CACHE), "CC_PRINT_OPTIONS": "1", **(variables or {})}
    environment = {**os.environ, "CC_PRINT_OPTIONS_FILE": f"{name}.log", **own}
    command = [NVCC, "-ptx", "a.cu", "-MD", "-MT", "a", "-o", f"{name}.ptx", *flags]
    return subprocess.Popen(command, env=environment, stderr=subprocess.PIPE, **options)


def finish(process, name="out"):
    """All that the compile gave."""
    messages = process.communicate()[1]
    files = [Path(f"{name}.{ending}") for ending in ("ptx", "d")]
    result = process.returncode, messages, *(file.exists() and file.read_text() for file in files)
    for file in files:
        file.unlink(missing_ok=True)
    return result


def build(*flags, **options):
    return finish(start(*flags, **options))


def plain(*flags):
    return build(*flags, variables={"CUPOLA_CACHE": "off"})


def steps(name="out"):
    """What Clang was run for: making an entry, compiling with one, or compiling without."""
    lines = [line for line in Path(f"{name}.log").read_text().splitlines() if "-cc1" in line]
    return [
        "make" if "-emit-pch" in line else "use" if "-include-pch" in line else "plain"
        for line in lines
    ]


def expect(result, wanted, *wanted_steps):
    assert result == wanted, (result, wanted)
    assert steps() == list(wanted_steps), steps()


def settles(*flags):
    """However often it is compiled the result is right, and in the end an entry serves."""
    wanted = plain(*flags)
    for _ in range(3):
        assert build(*flags) == wanted
        if steps() == ["use"]:
            return wanted
    raise AssertionError(f"no entry for {flags}")


def is_made_at_first_and_private(usual):
    expect(build(), usual, "make", "use")
    expect(build(), usual, "use")
    assert ENTRIES.stat().st_mode & 0o777 == 0o700
    ENTRIES.chmod(0o770)
    expect(build(), usual, "plain")
    ENTRIES.chmod(0o700)


def serves_other_macros_and_folders(usual):
    Path("own").mkdir()
    flags = ["-DVALUE_OF_THIS_FILE=3", "-Iown", "-Imissing", "-MMD"]
    wanted = plain(*flags)
    expect(build(*flags), wanted, "use")


def follows_the_flags(usual):
    assert settles("-DNDEBUG") != usual
    assert settles("-use_fast_math") != usual
    # <math.h> defines this anew, which it could not once it was precompiled without.
    assert settles("-DM_PI=3") == usual


def follows_the_files(usual):
    header = Path("own/time.h")
    for value in (8, 9):
        header.write_text(f"#include_next <time.h>\n#define VALUE {value}\n")
        os.utime(header, (1, 1))
        assert settles("-Iown") != usual
    header.unlink()
    expect(build("-Iown"), usual, "use")


def makes_one_bet_at_a_time(usual):
    expect(build("-D_ID=1"), usual, "make", "use")
    expect(build("-D_ID=2"), usual, "plain")
    expect(build("-D_ID=3"), usual, "plain")


def keeps_the_messages(usual):
    flags = ["-DMY_OWN_VALUE=1/0", "-include", "uses.h"]
    Path("uses.h").write_text("int quotient() { return MY_OWN_VALUE; }\n")
    wanted = plain(*flags)
    assert b"<command line>" in wanted[1]
    expect(build(*flags), wanted, "use", "plain")
    Path("uses.h").write_text("int broken = ;\n")
    wanted = plain(*flags)
    assert wanted[0] != 0 and b"error" in wanted[1]
    assert build(*flags) == wanted


def survives_damage(usual):
    for pattern in ("*.pch", "*.record"):
        for file in ENTRIES.glob(pattern):
            content = bytearray(file.read_bytes())
            content[len(content) // 2] ^= 1
            file.write_bytes(content)
        expect(build(), usual, "make", "use")


def survives_a_kill(usual):
    shutil.rmtree(CACHE)
    process = start(start_new_session=True)
    while process.poll() is None and not any(ENTRIES.glob("*.part")):
        time.sleep(0.001)
    os.killpg(process.pid, signal.SIGKILL)
    finish(process)
    assert build() == usual
    expect(build(), usual, "use")


def survives_a_crowd(usual):
    shutil.rmtree(CACHE)
    names = [f"out{number}" for number in range(16)]
    processes = [start(name=name) for name in names]
    for name, process in zip(names, processes, strict=True):
        assert finish(process, name) == usual
    assert sum(steps(name).count("make") for name in names) == 1


def waits_for_nobody(usual):
    for file in ENTRIES.glob("*.pch"):
        file.unlink()
        with file.with_suffix(".mark").open() as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            expect(build(), usual, "plain")


def survives_a_full_disk(usual):
    def limit():
        resource.setrlimit(resource.RLIMIT_FSIZE, (1 << 20, 1 << 20))

    expect(build(preexec_fn=limit), usual, "make", "plain")
    assert not any(ENTRIES.glob("*.p*"))


def needs_no_home(usual):
    for home in (SCRATCH / "nobody", SCRATCH / "a.cu", "/proc"):
        variables = {"CUPOLA_CACHE": "", "XDG_CACHE_HOME": "", "HOME": str(home)}
        expect(build(variables=variables), usual, "plain")
    assert not (SCRATCH / "nobody").exists()


def stays_within_its_size(usual):
    other, old = ENTRIES / "not ours", ENTRIES / "cupola-1.pch"
    for file in (other, old):
        file.write_bytes(bytes(19_000_000))
        os.utime(file, (1, 1))
    expect(build(variables={"CUPOLA_CACHE_MB": "20"}), usual, "make", "use")
    assert other.exists() and not old.exists()
    status, messages, *_ = build(variables={"CUPOLA_CACHE_MB": "lots"})
    assert status != 0 and b"CUPOLA_CACHE_MB" in messages


SCRATCH.mkdir(parents=True)
os.chdir(SCRATCH)
Path("a.cu").write_text(SOURCE)
USUAL = plain()
assert USUAL[0] == 0 and steps() == ["plain"] and not CACHE.exists()
for promise in (
    is_made_at_first_and_private,
    serves_other_macros_and_folders,
    follows_the_flags,
    follows_the_files,
    makes_one_bet_at_a_time,
    keeps_the_messages,
    survives_damage,
    survives_a_kill,
    survives_a_crowd,
    waits_for_nobody,
    survives_a_full_disk,
    needs_no_home,
    stays_within_its_size,
):
    promise(USUAL)
