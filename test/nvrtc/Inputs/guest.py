# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
"""What the library leaves of its caller's process. It runs in an empty folder, with LIBRARY set."""

import ctypes
import os
import shutil
import signal
import subprocess
import sys
import time
import unittest
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from binding import COMPILATION, INTERNAL_ERROR, INVALID_OPTION, Nvrtc

library = Path(os.environ["LIBRARY"])
# The servers of this run are known by this.
os.environ["XDG_CACHE_HOME"] = mark = f"/nonexistent/{os.getpid()}"
signals = []
signal.signal(signal.SIGCHLD, lambda number, _: signals.append(number))
nvrtc = Nvrtc(str(library))


def compiles(number):
    source = f"__global__ void k(int *p) {{ *p = {1000 + number}; }}"
    return f", {1000 + number};" in nvrtc.compile(source, "-arch=sm_80").ptx


def servers(folder=mark):
    """With the processes that they have forked."""
    found = []
    for process in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            is_server = (process / "comm").read_text() == "cupola-nvrtc\n"
            if is_server and f"={folder}\0".encode() in (process / "environ").read_bytes():
                found.append(int(process.name))
    return found


def soon(condition):
    deadline = time.monotonic() + 60
    while not condition() and time.monotonic() < deadline:
        time.sleep(0.02)
    return condition()


def status(name, process="self"):
    lines = Path(f"/proc/{process}/status").read_text().splitlines()
    return next(line.split()[1] for line in lines if line.startswith(f"{name}:"))


def in_new_process(code, **variables):
    start = f"import os, binding; nvrtc = binding.Nvrtc({str(library)!r})\n"
    variables = os.environ | {"PYTHONPATH": str(Path(__file__).parent)} | variables
    return subprocess.run([sys.executable, "-c", start + code], env=variables, capture_output=True)


class Guest(unittest.TestCase):
    def test_1_no_child_signal_or_file(self):
        before = status("SigCgt"), status("SigIgn"), status("SigBlk"), status("Threads")
        self.assertTrue(compiles(0))
        self.assertEqual(
            before, (status("SigCgt"), status("SigIgn"), status("SigBlk"), status("Threads"))
        )
        self.assertEqual((signals, os.listdir()), ([], []))
        self.assertRaises(ChildProcessError, os.wait)

    def test_2_any_source(self):
        for source in (
            "#pragma clang __debug crash",
            "#pragma clang __debug llvm_fatal_error",
            "#include __FILE__",
            "int x = " + "-" * 10**6 + "1;",
            "\x7fELF\x01 /*",
        ):
            outcome = nvrtc.compile(source, headers={"program.cu": source})
            self.assertEqual(outcome.result, COMPILATION)
            self.assertIn("error", outcome.log)
        self.assertTrue(compiles(0))
        self.assertEqual(os.listdir(), [])

    def test_threads(self):
        with ThreadPoolExecutor(16) as pool:
            self.assertTrue(all(pool.map(compiles, range(32))))

    def test_fork(self):
        self.assertTrue(compiles(0))
        child = os.fork()
        if child == 0:
            os._exit(not compiles(1))
        self.assertTrue(compiles(2))
        self.assertEqual(os.waitpid(child, 0)[1], 0)

    def test_no_growth(self):
        def sizes():
            self.assertTrue(soon(lambda: len(servers()) == 1))
            processes = "self", servers()[0]
            descriptors = [len(os.listdir(f"/proc/{each}/fd")) for each in processes]
            return descriptors, sum(int(status("VmData", each)) for each in processes)

        self.assertTrue(compiles(0))
        descriptors, kilobytes = sizes()
        for number in range(int(os.environ.get("COMPILES", "30"))):
            self.assertTrue(compiles(number))
            self.assertEqual(nvrtc.compile(" " * 100000, "-wrong").result, INVALID_OPTION)
        self.assertEqual(sizes()[0], descriptors)
        self.assertLess(sizes()[1], kilobytes + 1000)

    def test_server_is_replaced(self):
        self.assertTrue(compiles(0) and soon(lambda: len(servers()) == 1))
        os.kill(servers()[0], signal.SIGKILL)
        self.assertTrue(soon(lambda: not servers()))
        self.assertTrue(compiles(1))

    def test_cancelling_ends_the_work(self):
        endless = "#define A0 ;\n"
        endless += "".join(f"#define A{n + 1} A{n} A{n}\n" for n in range(60)) + "A60"
        program, start = ctypes.c_void_p(), time.monotonic()
        callback = ctypes.CFUNCTYPE(ctypes.c_int)(lambda: time.monotonic() > start + 0.2)
        nvrtc.library.nvrtcCreateProgram(ctypes.byref(program), endless.encode(), None, 0, 0, 0)
        nvrtc.library.nvrtcSetFlowCallback(program, callback, None)
        self.assertEqual(nvrtc.library.nvrtcCompileProgram(program, 0, None), 16)
        self.assertTrue(soon(lambda: len(servers()) == 1))

    def test_caller_closes_descriptors_and_ends(self):
        code = """assert nvrtc.compile('#warning for the log').result == 0
os.closerange(0, 100)
reused = [os.open('/dev/null', os.O_WRONLY) for _ in range(9)]
os.closerange(0, 3)
assert nvrtc.compile('').result == 0"""
        done = in_new_process(code, XDG_CACHE_HOME=f"{mark}/other")
        self.assertEqual((done.returncode, done.stdout, done.stderr), (0, b"", b""))
        self.assertTrue(soon(lambda: not servers(f"{mark}/other")))

    def test_no_server(self):
        Path("alone/lib64").mkdir(parents=True)
        outcome = Nvrtc(shutil.copy(library, "alone/lib64")).compile("")
        self.assertEqual(outcome.result, INTERNAL_ERROR)
        self.assertIn("alone/libexec/cupola-nvrtc", outcome.log)


unittest.main()
