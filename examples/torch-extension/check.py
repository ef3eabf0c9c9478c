# SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
# mypy: disable-error-code="import-not-found,import-untyped"
"""Compares the installed extension with PyTorch's own operations."""

import torch  # It loads the libraries that the extension needs.
from swiglu import swiglu

for device in ["cpu", "cuda"]:
    for dtype in [torch.float32, torch.float16, torch.bfloat16]:
        gate, value = torch.randn(2, 100_003, device=device, dtype=dtype)
        expected = torch.nn.functional.silu(gate.float()) * value.float()
        torch.testing.assert_close(swiglu(gate, value), expected.to(dtype))
        print(f"{dtype} on {device}: right")
