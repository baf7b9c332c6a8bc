"""Amends `subprocess`: a Python script runs to its end before Popen returns."""

import subprocess
from typing import Any

standard: Any = subprocess
_start = standard.Popen.__init__


def start(self: Any, args: Any, *values: object, **options: object) -> None:
    from _runtime import scripts

    if not (words := scripts.script_in(args)):
        _start(self, args, *values, **options)
    vars(self).update(dict.fromkeys(("stdin", "stdout", "stderr", "_input")), args=args, pid=1)
    vars(self).update(_communication_started=False, _sigint_wait_secs=0)
    self.returncode = scripts.run(words, options.get("cwd"))


standard.Popen.__init__ = start
