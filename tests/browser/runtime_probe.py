"""An app that runs the Python that a test sends it. The build sees none of that code, so whatever
it reaches beyond the basics is loaded late."""

import json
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
# Records each file that Python had to stop and wait for.
WATCH_WAITS = """
    window.waitedFor = [];
    const open = XMLHttpRequest.prototype.open;
    XMLHttpRequest.prototype.open = function (method, url, ...rest) {
      waitedFor.push(String(url));
      return open.call(this, method, url, ...rest);
    };
"""


def run(page, source):
    """Runs `source` in the app, and returns what it left in `result`."""
    page.js(f"(window.answer = null, window.job = {json.dumps(dedent(source))}, 0)")
    return json.loads(page.wait_for("window.answer"))[0]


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
