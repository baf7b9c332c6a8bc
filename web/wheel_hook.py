"""The hook that adds the page, the arcade and the compiled runtime to the wheel."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

ARCADE = "canvas_arcade/arcade"


class WheelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version != "editable":  # an editable install uses the checkout and the cache
            root = Path(self.root)
            sys.path.insert(0, str(root / "web"))
            build_data["force_include"][str(root / "web/page")] = "canvas_arcade/page"
            build_data["force_include"] |= _arcade(root) | self._runtime(root)

    def _runtime(self, root: Path) -> dict[str, str]:
        from canvas_arcade import runtime

        compiled = runtime.obtain(lambda step, done, total: print(f"[{done}/{total}] {step}"))
        for entry in compiled.libraries.entries:
            compiled.libraries.obtain(entry.name)
        return {
            str(compiled.folder): runtime.SHIPPED_FOLDER.relative_to(
                root.resolve() / "web"
            ).as_posix()
        }


def _arcade(root: Path) -> dict[str, str]:
    """The arcade as an app folder, chosen by the rules of a build, with its benchmark."""
    from canvas_arcade.app.files import select_files
    from canvas_arcade.app.settings import SETTINGS_FILE, Settings, read_settings

    settings = read_settings(root)
    selection = select_files(root, Settings(include=(*settings.include, "tools")))
    names = filter(None, [*selection.files, SETTINGS_FILE, settings.icon, settings.preview])
    return {str(root / name): f"{ARCADE}/{name}" for name in names}
