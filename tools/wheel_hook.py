"""Has hatchling fill the wheel from the list of shipped files."""

import runpy
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class ShippedFiles(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":  # That runs from the checkout.
            return
        files = runpy.run_path(str(Path(self.root) / "games/shipping/files.py"))
        for name, path in files["shipped"]().items():
            is_resource = name in files["RESOURCES"]
            place = f"{files['RESOURCES_IN_A_WHEEL']}/{name}" if is_resource else name
            build_data["force_include"][str(path)] = place
