"""Carries the built-in pack and the commit into a wheel or an sdist."""

import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

PACK = ("elements", "templates", "balance", "release", "pack.yaml")


class CarryPackAndCommit(BuildHookInterface):  # type: ignore[misc]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._scratch = tempfile.TemporaryDirectory()
        # An editable install reads both from the checkout, where a copy would go stale.
        if version == "editable":
            return
        root = Path(self.root)
        included = build_data["force_include"]
        # A wheel built from an sdist already has the stamp among the package's files.
        if not (root / "autosteer" / "COMMIT").exists():
            stamp = Path(self._scratch.name) / "COMMIT"
            stamp.write_text(runpy.run_path(str(root / "autosteer" / "engine" / "version.py"))["commit"]())
            included[str(stamp)] = "autosteer/COMMIT"
        if self.target_name == "wheel":
            included.update({str(root / name): f"autosteer/_pack/{name}" for name in PACK})

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._scratch.cleanup()
