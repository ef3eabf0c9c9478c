# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# mypy: disable-error-code="import-not-found,import-untyped"
"""A PyTorch extension that knows nothing of Cupola.

eval "$(cupola-toolkit ~/cuda --with /usr/local/cuda)"
pip install --no-build-isolation . && python check.py
"""

from setuptools import setup
from torch.utils.cpp_extension import BuildExtension, CUDAExtension

extension = CUDAExtension(
    "swiglu",
    ["swiglu.cu"],
    extra_compile_args={"cxx": [], "nvcc": ["-O2", "-Xcompiler", "-fopenmp"]},
    extra_link_args=["-fopenmp"],
)
setup(name="swiglu", version="1", ext_modules=[extension], cmdclass={"build_ext": BuildExtension})
