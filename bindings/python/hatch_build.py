"""Builds the engine and puts it inside the wheel."""

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags


# With no type arguments, so that the hook loads however many a hatchling takes.
class EngineHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # Such an install loads the checkout's own library.
        library = build_library(Path(self.root))
        build_data["force_include"][str(library)] = f"sudokit/{library.name}"
        build_data["pure_python"] = False
        # manylinux and musllinux are promises that only an audit of the wheel can make.
        platform = next(
            tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux"))
        )
        build_data["tag"] = f"py3-none-{platform}"


def build_library(root: Path) -> Path:
    cargo = shutil.which(os.environ.get("CARGO", "cargo"))
    if cargo is None:
        raise RuntimeError("building sudokit needs Rust, and cargo is not on the PATH")
    # As make/install.mk builds it: apart from the checkout's own build, and without the rlib.
    target = Path(os.environ.get("CARGO_TARGET_DIR", "target"), "ship")
    command = [cargo, "rustc", "--release", "--locked", f"--target-dir={target}"]
    command += ["--config=profile.release.strip=true", "--lib", "--crate-type=cdylib"]
    command += ["--no-default-features", "--features=formats"]
    command += ["--message-format=json-render-diagnostics"]
    output = subprocess.check_output(command, cwd=root)
    return next(
        Path(name)
        for message in map(json.loads, output.splitlines())
        if message["reason"] == "compiler-artifact" and "cdylib" in message["target"]["kind"]
        for name in message["filenames"]
        if name.endswith((".so", ".dylib", ".dll"))
    )
