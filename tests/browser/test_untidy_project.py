"""One project with the untidiness of many real ones, which must all play."""

import pytest

from tools import harness

PROJECT = {
    "code/game.py": """
        # /// script
        # dependencies = ["pygbag"]
        import multiprocessing, os, sys
        sys.path.append(os.path.join(os.path.dirname(__file__), "lib"))
        import pygbag.aio as asyncio
        import pygame, shades, hit_test

        type Point = tuple[int, int]

        def train():
            multiprocessing.Pool()

        async def main():
            screen = pygame.display.set_mode((32, 18))
            for _, _, names in os.walk("../Graphics"):
                print(f"{"found"} {names}")
            while not asyncio.exit:
                screen.fill(shades.GRASS)
                pygame.display.flip()
                await asyncio.sleep(0)

        asyncio.run(main())
        print(final_score)
    """,
    "code/lib/shades.py": "GRASS = 0, 100, 0",
    "code/hit_test.py": "",
    "code/old_draft.py": "if True:\nprint(1)",
    "code/pygbag.ini": "[pygbag]\ntitle = Moles",
    "graphics/mole.txt": "",
}


def test_it_plays_unchanged(page, serve, tmp_path):
    project = harness.write_app(tmp_path / "project", PROJECT)
    page.open(serve(harness.build(project / "code/game.py", tmp_path / "site")))
    page.advance(5)
    assert (page.state, page.pixel(1, 1)) == ("running", (0, 100, 0))
    assert page.wait_console("found") == "found ['mole.txt']"


@pytest.mark.screen(harness.Screen(1000, 600, ratio=1.5))
def test_tkinters_dialogs_and_windows_screen_size_are_the_browsers(page, app_url):
    source = """
        import ctypes, pyautogui, pygame, screeninfo, tkinter as tk
        from tkinter import messagebox, simpledialog
        ctypes.windll.user32.SetProcessDPIAware()
        root = tk.Tk()
        root.withdraw()
        assert root.winfo_screenwidth() == ctypes.windll.user32.GetSystemMetrics(0) == 1500
        assert screeninfo.get_monitors()[0].height == pyautogui.size().height == 900
        assert pygame.display.get_desktop_sizes() == [(1500, 900)]
        pygame.display.set_mode((32, 18))
        pygame.display.flip()
        messagebox.showinfo("You lost", "Score: 3")
        again = messagebox.askquestion(message="Again?")
        print("answers", again, simpledialog.askinteger("", "Level", maxvalue=9))
        pygame.event.wait()
    """
    page.preload("""
        const lines = ["x", "12", "7"];
        [alert, confirm, prompt] = [console.log, () => true, () => lines.shift()];
    """)
    page.open(app_url({"main.py": source}))
    assert page.wait_console("answers") == "answers yes 7"
    assert page.wait_console("You lost") == "You lost\n\nScore: 3"


def test_a_launcher_runs_the_games_other_scripts(page, app_url):
    launcher = """
        import os, pygame, settings, subprocess, sys
        screen = pygame.display.set_mode((32, 18))
        pygame.display.flip()
        codes = [subprocess.run([sys.executable, "level/play.py", "3"]).returncode]
        codes += [os.system("python level/play.py 0"), subprocess.call(["py", "settings.py"])]
        try:
            subprocess.call(["notepad"])
        except OSError:
            screen.fill("red")
            print("back", codes, screen.size, sys.modules["settings"].NAME)
        pygame.event.wait()
    """
    level = """
        import pygame, settings, sys
        pygame.display.set_mode((64, 64))
        print("in", settings.NAME, __name__)
        pygame.quit()
        sys.exit(int(sys.argv[1]))
    """
    files = {"main.py": launcher, "settings.py": "NAME = 'menu'", "level/play.py": level}
    page.open(app_url(files | {"level/settings.py": "NAME = 'level'"}))
    assert page.wait_console("^back") == "back [3, 0, 0] (32, 18) menu"
    assert page.wait_console("^in") == "in level __main__"
