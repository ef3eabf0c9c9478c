# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""Builds random kernels by each route, and compares their results on the GPU with the host's.

The host's come from g++, which Cupola has no part in. Kernels that differ are kept, and built by
NVIDIA's nvcc as well: one that is wrong by it too is the fault of the assembler or of this test.
The route `host` needs no GPU. It checks the generator, by Clang's optimiser and UBSan.
"""

import argparse
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import Future, ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROUTES = ["override", "preinclude", "config", "nvcc"]
# Batches take these in turn. `embedded` leaves the PTX to the driver.
MODES = ["O0", "embedded", *["O3", "O2"] * 7]
COMMON = ["-std=c++17", "-w", f"-I{HERE}"]
ON_HOST = ["-ffp-contract=off", "-fPIE", "-x", "c++"]
FAULT = 2  # the status after a kernel's fault, which ends the program
MOST_FAULTS = 4  # that a batch is run again for
MOST_NAMED = 10  # of the wrong kernels in a batch

Command = list[str | Path]


@dataclass
class Batch:
    seeds: list[int]
    folder: Path


@dataclass
class Outcome:
    wrong: dict[int, str] = field(default_factory=dict)  # by seed
    failure: str = ""  # why the other kernels are unchecked, if they are


def execute(command: Command, seconds: int = 300, **variables: str) -> tuple[int, str]:
    try:
        result = subprocess.run(
            command,
            env={**os.environ, **variables},
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=seconds,
            check=False,
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return 127, str(error)
    return result.returncode, result.stdout


def require(command: Command) -> None:
    status, output = execute(command)
    if status != 0:
        raise OSError(f"{shlex.join(map(str, command))}\n{output}")


class Trial:
    def __init__(self, options: argparse.Namespace, scratch: Path) -> None:
        self.options = options
        self.scratch = scratch
        self.start = time.monotonic()
        require([options.cxx, *COMMON, "-O1", *ON_HOST, "-c", HERE / "main.cpp", "-o", self.main])

    @property
    def main(self) -> Path:
        return self.scratch / "main.o"

    def generate(self, seeds: list[int]) -> Batch:
        """Writes a batch, and compiles the host's side."""
        folder = Path(tempfile.mkdtemp(dir=self.scratch))
        require([sys.executable, "-B", HERE / "generate.py", folder / "batch.cu", *map(str, seeds)])
        compiler: Command = [self.options.cxx, *COMMON, *ON_HOST, "-DBATCH=expected", "-c"]
        require([*compiler, folder / "batch.cu", "-o", folder / "expected.o"])
        return Batch(seeds, folder)

    def compiler(self, route: str, mode: str) -> Command:
        options, path = self.options, self.options.cuda_path
        level = "-O2" if mode == "embedded" else f"-{mode}"
        if route == "host":
            checks = ["-fsanitize=undefined", "-fno-sanitize=function", "-fsanitize-trap=all"]
            return [options.clang, level, *checks, *ON_HOST]
        if route in ("nvcc", "nvidia"):
            arch = options.arch.replace("sm_", "compute_") if mode == "embedded" else options.arch
            nvcc = path / "bin/nvcc" if route == "nvcc" else options.nvidia
            return [nvcc, f"-arch={arch}", *(["-G"] if mode == "O0" else [])]
        command: Command = [options.clang, f"--offload-arch={options.arch}", level]
        command += ["-Xarch_host", "-O0"]
        if route == "config":
            return [*command, "--config", path / "cupola.cfg"]
        command += [f"--cuda-path={path}", "-isystem", path / "include"]
        if route == "preinclude":
            command += ["-nocudainc", "-nocudalib", "-include", path / "include/cupola.h"]
        return command

    def build(self, batch: Batch, route: str, mode: str) -> str:
        """Returns what went wrong, if anything did."""
        compiler, program = self.compiler(route, mode), batch.folder / route
        link: Command = [f"{program}.o", batch.folder / "expected.o", self.main, "-o", program]
        if route in ("override", "preinclude"):
            link += [f"-L{self.options.cuda_path}/lib64", "-lcudart_static", "-ldl", "-lpthread"]
        linker = compiler if route in ("config", "nvcc", "nvidia") else [self.options.cxx]
        source: Command = [*COMMON, "-DBATCH=actual", "-c", batch.folder / "batch.cu"]
        variables = {"CUPOLA_PTXAS": "none"} if mode == "embedded" else {}
        for command in [*compiler, *source, "-o", f"{program}.o"], [*linker, *link]:
            status, output = execute(command, 300, **variables)
            if status != 0:
                return f"{shlex.join(map(str, command))}\n{output[-2000:]}"
        return ""

    def check(self, batch: Batch, route: str, mode: str) -> Outcome:
        outcome = Outcome(failure=self.build(batch, route, mode))
        while not outcome.failure:
            command: Command = [batch.folder / route, *map(str, outcome.wrong)]
            last_line = f"{len(batch.seeds) - len(outcome.wrong)} kernels, "
            status, output = execute(
                command, 60, CUDA_CACHE_DISABLE="1", CUDA_MODULE_LOADING="EAGER"
            )
            named = re.findall(r"^seed (\d+): (.*)", output, re.MULTILINE)
            outcome.wrong |= {int(seed): text for seed, text in named}
            if last_line in output:
                break
            if status != FAULT or not named or len(outcome.wrong) > MOST_FAULTS:
                outcome.failure = f"the program gave status {status}: {output[-2000:]}"
        for name in route, f"{route}.o":
            (batch.folder / name).unlink(missing_ok=True)
        return outcome

    def keep(self, batch: Batch, name: str) -> Path:
        self.options.keep.mkdir(parents=True, exist_ok=True)
        return Path(shutil.copy(batch.folder / "batch.cu", self.options.keep / f"{name}.cu"))

    def explain(self, batch: Batch, route: str, mode: str, outcome: Outcome) -> str:
        """Keeps the sources of a difference, and asks NVIDIA's nvcc about it."""
        kept = self.keep(batch, f"batch-{batch.seeds[0]}")
        lines = [f"{route}, {mode}: {len(outcome.wrong)} wrong in {kept}"]
        if outcome.failure:
            lines.append(f"  the others are unchecked: {outcome.failure.rstrip()}")
        if not outcome.wrong:
            return "\n".join(lines)
        few = self.generate(sorted(outcome.wrong)[:MOST_NAMED])
        lines.append(f"  those below are also in {self.keep(few, f'{route}-{few.seeds[0]}')}")
        theirs = self.check(few, "nvidia", mode)
        for seed in few.seeds:
            verdict = (
                "wrong too" if seed in theirs.wrong else "unknown" if theirs.failure else "right"
            )
            lines.append(f"  seed {seed}: {outcome.wrong[seed]}; by NVIDIA's nvcc: {verdict}")
        if theirs.failure:
            lines.append(f"  by NVIDIA's nvcc: {theirs.failure.rstrip()}")
        return "\n".join(lines)

    def judge(self, coming: Future[Batch], route: str, mode: str) -> tuple[Counter[str], str]:
        """Counts the kernels that are right and wrong, and reports on any others."""
        if time.monotonic() - self.start > self.options.seconds:
            return Counter(), ""
        batch = coming.result()
        outcome = self.check(batch, route, mode)
        right = 0 if outcome.failure else len(batch.seeds) - len(outcome.wrong)
        report = "" if right == len(batch.seeds) else self.explain(batch, route, mode, outcome)
        return Counter(right=right, wrong=len(outcome.wrong)), report

    def run(self, pool: ThreadPoolExecutor) -> bool:
        options = self.options
        seeds = list(range(options.first, options.first + options.count))
        starts = range(0, options.count, options.batch)
        # The pool works in this order, so no task waits for one that has not begun.
        batches = [pool.submit(self.generate, seeds[at : at + options.batch]) for at in starts]
        routes = {
            pool.submit(self.judge, batch, route, options.mode or MODES[number % len(MODES)]): route
            for number, batch in enumerate(batches)
            for route in options.routes
        }
        totals: dict[str, Counter[str]] = {route: Counter() for route in options.routes}
        for task in as_completed(routes):
            counts, report = task.result()
            totals[routes[task]] += counts
            if report:
                print(report, flush=True)
        for route, total in totals.items():
            rest = options.count - total.total()
            print(f"{route}: {total['right']} right, {total['wrong']} wrong, {rest} unchecked")
        print(f"{time.monotonic() - self.start:.0f} s")
        return all(total["right"] == options.count for total in totals.values())


def natural(text: str) -> int:
    if int(text) < 0:
        raise ValueError(text)
    return int(text)


def positive(text: str) -> int:
    return natural(str(int(text) - 1)) + 1


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("cuda_path", type=lambda text: Path(text).resolve(), help="Cupola's CUDA path")
    add("--count", type=positive, default=2000, help="kernels for each route (%(default)s)")
    add("--first", type=natural, default=0, help="the first seed (%(default)s)")
    add("--routes", nargs="+", choices=[*ROUTES, "nvidia", "host"], default=ROUTES)
    add("--mode", choices=sorted(set(MODES)), help="build every batch so")
    add("--arch", default="sm_90")
    add("--clang", default="clang++-22", help="the Clang of that CUDA path (%(default)s)")
    add("--cxx", default="g++", help="the reference compiler (%(default)s)")
    add("--nvidia", default="/usr/local/cuda/bin/nvcc", help="NVIDIA's nvcc (%(default)s)")
    add("--batch", type=positive, default=500, help="kernels in a file (%(default)s)")
    add("--jobs", type=positive, default=len(os.sched_getaffinity(0)))
    add("--seconds", type=float, default=float("inf"), help="begin no build after this time")
    add("--keep", type=Path, default="differences", help="for sources that differ (%(default)s)")
    options = parser.parse_args()
    options.routes = list(dict.fromkeys(options.routes))
    return options


def main() -> int:
    options = parse_options()
    with tempfile.TemporaryDirectory() as scratch:
        pool = ThreadPoolExecutor(options.jobs)
        try:
            return 0 if Trial(options, Path(scratch)).run(pool) else 1
        except OSError as error:
            print(f"run.py: {error}", file=sys.stderr)
            return 2
        finally:
            pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    sys.exit(main())
