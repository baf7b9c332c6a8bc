"""An app that runs the Python that a test sends it. The build sees none of that code, so whatever
it reaches beyond the basics is loaded late."""

import json
import os
import subprocess
import sys
from textwrap import dedent

APP = {
    "main.py": """
        import ast, asyncio, json, platform, pygame

        window = platform.window
        events = []

        async def main():
            global screen
            pygame.init()
            screen = pygame.display.set_mode((320, 200))
            pygame.display.flip()
            while True:
                events.extend(pygame.event.get())
                if job := window.job:
                    window.job = None
                    code = compile(job, "job", "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT)
                    if waiting := eval(code, globals()):
                        await waiting
                    window.answer = json.dumps([globals().pop("result", None)])
                await asyncio.sleep(0)

        asyncio.run(main())
    """,
}
# The same as a plain script, with some files.
PLAIN_APP = {
    "main.py": """
        import json, os, platform, sys, time, pygame

        window = platform.window
        pygame.init()
        screen = pygame.display.set_mode((64, 64))
        pygame.display.flip()
        while True:
            pygame.time.Clock().tick(60)
            if job := window.job:
                window.job = None
                exec(compile(job, "job", "exec"))
                window.answer = json.dumps([globals().pop("result", None)])
    """,
    "Data/Café.txt": "shipped",
    "Data/other.txt": "other",
    "settings.py": "LIVES = 3\n",
}
WITHOUT_JSPI = "delete WebAssembly.Suspending, delete WebAssembly.promising"
# Records each file that the first frame had to wait for. Without JSPI, a wait is such a call.
WATCH_WAITS = (
    f"{WITHOUT_JSPI};"
    + """
    window.waitedFor = [];
    const open = XMLHttpRequest.prototype.open;
    XMLHttpRequest.prototype.open = function (method, url, ...rest) {
      if (document.documentElement.dataset.state !== "running") waitedFor.push(String(url));
      return open.call(this, method, url, ...rest);
    };
"""
)


def start(page, source):
    page.js(f"(window.answer = null, window.job = {json.dumps(dedent(source))}, 0)")


def run(page, source):
    """Runs `source` in the app, and returns what it left in `result`."""
    start(page, source)
    return json.loads(page.wait_for("window.answer"))[0]


def on_the_desktop(source):
    """The same as `run`, in a process of its own: pygame's display and mixer are global."""
    lines = ["import json, pygame; pygame.display.set_mode((8, 8))", dedent(source)]
    script = "\n".join([*lines, "print(json.dumps(result))"])
    quiet = os.environ | {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    printed = subprocess.check_output([sys.executable, "-c", script], env=quiet)
    return json.loads(printed.splitlines()[-1])


def events(page, *kinds, fields):
    """Takes the events so far: for those of these kinds, the kind and then the fields."""
    page.advance(2)
    return run(
        page,
        f"""
        kinds = {{getattr(pygame, kind): kind for kind in {kinds!r}}}
        result = [
            [kinds[event.type], *(getattr(event, field, None) for field in {fields.split()!r})]
            for event in events if event.type in kinds
        ]
        events.clear()
        """,
    )
