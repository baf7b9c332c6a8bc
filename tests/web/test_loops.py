"""In each example, the line to be reported ends in `# fatal` or `# warning`."""

from textwrap import dedent

import pytest

from canvas_arcade.app.files import select_files
from canvas_arcade.app.settings import Settings
from canvas_arcade.checks.loops import frozen_loops
from canvas_arcade.checks.program import Program

FREEZING = {
    "the tutorial's loop": """
        running = True
        while running:  # fatal
            for event in pygame.event.get():
                if event.type == pygame.QUIT:
                    running = False
            frames += 1
            pygame.display.flip()
    """,
    "a forgotten await": """
        async def main():
            while True:  # fatal
                asyncio.sleep(0)
        asyncio.run(main())
    """,
    "an await after the loop": """
        async def main():
            while 1:  # fatal
                pygame.display.update()
            await asyncio.sleep(0)
        if __name__ == "__main__":
            asyncio.run(main())
    """,
    "an await in a nested function": """
        while True:  # fatal
            async def later():
                await asyncio.sleep(0)
            pygame.display.flip()
    """,
    "a frame spread over methods": """
        class Game:
            def events(self): pygame.event.get()
            def draw(self): pygame.display.flip()
            def run(self):
                while self.playing:  # fatal
                    self.events()
                    self.draw()
        class Ball:
            def draw(self): pass
            def run(self): pass
        Game().run()
    """,
    "a frame in an object's methods": """
        class Game:
            def update(self): pygame.event.get()
            def draw(self): pygame.display.flip()
        class Ball:
            def draw(self): pass
        game = Game()
        while not game.over:  # fatal
            game.update()
            game.draw()
    """,
    "other names for pygame": """
        import pygame as pg
        from pygame.display import flip
        while lives > 0:  # fatal
            if pg.event.get():
                lives -= 1
            flip()
    """,
    "a pause screen": """
        def pause():
            while True:  # warning
                if pygame.event.wait().type == pygame.KEYDOWN:
                    return
        async def main():
            while True:
                if paused():
                    pause()
                await asyncio.sleep(0)
        asyncio.run(main())
    """,
    "an inner loop": """
        async def main():
            while True:
                while over:  # fatal
                    pygame.event.get()
                await asyncio.sleep(0)
        asyncio.run(main())
    """,
    "a game with a timer and a score": """
        while True:  # fatal
            for event in pygame.event.get():
                pass
            y += speed
            if y > 600 and hit():
                break
            pygame.display.flip()
    """,
    "waiting for a sound": """
        while pygame.mixer.music.get_busy():  # fatal
            pass
    """,
    "spinning": """
        while True:  # fatal
            pass
    """,
    "an endless for": """
        for frame in itertools.count():  # fatal
            pygame.display.flip()
    """,
    "an animation": """
        for step in range(60):  # warning
            pygame.display.flip()
            clock.tick(60)
    """,
    "continue above the await": """
        async def main():
            while True:
                pygame.event.get()
                if paused:
                    continue  # warning
                await asyncio.sleep(0)
        asyncio.run(main())
    """,
}
HARMLESS = {
    "a generator": """
        def frames():
            while True:
                pygame.display.flip()
                yield
        frames()
    """,
    "a search": """
        def update():
            pygame.event.get()
            pygame.display.flip()
        while frontier:
            seen.update(frontier)
            frontier = step(frontier)
    """,
    "a name that two classes share": """
        class App:
            def step(self):
                pygame.event.get()
                pygame.display.flip()
        class Walker:
            def step(self): pass
        def walk(walker):
            while not walker.home:
                walker.step()
        walk(Walker())
    """,
    "trying until it fits": """
        while True:
            spot = pick()
            if free(spot):
                break
    """,
    "ending by an exception": """
        while True:
            total += next(numbers)
    """,
    "a progress bar": """
        while alpha < 255:
            alpha = min(255, alpha + 5)
            pygame.event.pump()
            pygame.display.flip()
    """,
    "a list of files to load": """
        while todo:
            load(todo.pop())
            pygame.event.get()
            pygame.display.flip()
    """,
    "a counted break": """
        while True:
            n += 1
            pygame.event.get()
            if n == 10:
                break
    """,
    "a splash on a timer": """
        while pygame.time.get_ticks() < 500:
            pygame.event.get()
    """,
    "draining events": """
        while pygame.event.get():
            pass
        while (event := pygame.event.poll()).type != pygame.NOEVENT:
            handle(event)
    """,
    "fixed steps within a frame": """
        async def main():
            while True:
                while lag >= STEP:
                    move(pygame.key.get_pressed())
                    lag -= STEP
                await next_frame()
        asyncio.run(main())
    """,
    "the desktop's own loop": """
        def blocking():
            while True:
                pygame.display.flip()
        if sys.platform != "emscripten":
            blocking()
    """,
    "an early return in the browser": """
        def wait():
            if sys.platform == "emscripten":
                return
            while True:
                pygame.event.wait()
        wait()
    """,
    "continue after a change": """
        async def main():
            while True:
                pygame.event.get()
                if over:
                    over = False
                    continue
                await asyncio.sleep(0)
        asyncio.run(main())
    """,
}


def reports(app):
    program = Program(select_files(app, Settings()).files)
    return {(problem.file, problem.line, problem.fatal) for problem in frozen_loops(program)}


@pytest.mark.parametrize("name", FREEZING | HARMLESS)
def test_loops(make_app, name):
    code = "import asyncio, itertools, sys, pygame" + dedent((FREEZING | HARMLESS)[name])
    expected = {
        ("main.py", number, line.endswith("fatal"))
        for number, line in enumerate(code.splitlines(), 1)
        if line.endswith(("# fatal", "# warning"))
    }
    assert bool(expected) == (name in FREEZING)
    assert reports(make_app({"main.py": code})) == expected


def test_a_loop_in_another_module_is_found_and_one_in_a_tool_is_not(make_app):
    loop = "import pygame\ndef run():\n    while True:\n        pygame.display.flip()\n"
    files = {"main.py": "from a.b import run as go\ngo()", "a/b.py": loop, "editor.py": loop}
    assert reports(make_app(files)) == {("a/b.py", 3, True)}


def test_a_long_elif_chain_is_no_trouble(make_app):
    chain = "".join(f"elif x == {n}: pass\n" for n in range(300))
    assert reports(make_app({"main.py": f"if x: pass\n{chain}"})) == set()
