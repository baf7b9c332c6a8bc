"""Text in and out: input methods, the clipboard, `input`, links and the page's signs."""

import pytest

from tests.browser import runtime_probe
from tests.browser.hosts import STORAGE_THAT_THROWS
from tests.browser.runtime_probe import WITHOUT_JSPI, events, run, start
from tools import harness

HAS_KEYBOARD = "document.activeElement.matches('textarea')"
IS_ASKING = "document.activeElement.matches('.game-asking input')"
OUTPUT = "document.querySelector('.game-terminal pre').textContent"
SIGNS = "[...document.querySelectorAll('.game-signs > div')].map((sign) => sign.innerText)"
QUIZ = {
    "main.py": """
        import pygame

        print("\\x1b[1mWelcome\\x1b[0m, <b>friend</b>")
        name = input("Name? ")
        age = int(input("Age? "))
        screen = pygame.display.set_mode((64, 64))
        print("got", type(name).__name__, name, age + 1)
        while True:
            for event in pygame.event.get(pygame.KEYDOWN):
                print("key", event.unicode)
            pygame.display.flip()
    """
}


def compose(page, text):
    page.cdp("Input.imeSetComposition", text=text, selectionStart=len(text), selectionEnd=len(text))


def answer(page, text):
    page.wait_for(IS_ASKING)
    page.cdp("Input.insertText", text=text)
    page.press("Enter")


def shortcut(page, code):
    page.key_down("ControlLeft")
    page.press(code)
    page.key_up("ControlLeft")


def test_an_input_method_composes_and_commits(probe):
    assert not probe.js(HAS_KEYBOARD)
    run(probe, "pygame.key.start_text_input()")
    probe.click(5, 5)
    probe.press("KeyA")
    compose(probe, "ni")
    probe.cdp("Input.insertText", text="你")
    assert events(probe, "TEXTEDITING", "TEXTINPUT", fields="text") == [
        ["TEXTINPUT", "a"],
        ["TEXTEDITING", "ni"],
        ["TEXTEDITING", "你"],
        ["TEXTEDITING", ""],
        ["TEXTINPUT", "你"],
    ]
    run(probe, "pygame.key.stop_text_input()")
    assert not probe.js(HAS_KEYBOARD)


@pytest.mark.screen(harness.PHONE)
def test_a_phones_keyboard_gives_key_strokes_as_a_word_is_typed_and_corrected(probe):
    run(probe, "pygame.key.start_text_input()")
    probe.js("document.activeElement.blur()")  # as iOS refuses, outside a gesture
    probe.tap(5, 5)
    assert probe.js(HAS_KEYBOARD)
    compose(probe, "Ze")
    assert events(probe, "KEYDOWN", fields="unicode") == [["KEYDOWN", "Z"], ["KEYDOWN", "e"]]
    probe.cdp("Input.insertText", text="Zoé")
    probe.js("document.execCommand('insertLineBreak')")
    probe.cdp("Input.insertText", text="Aań")
    probe.advance(10)
    assert "".join(text for _, text in events(probe, "KEYDOWN", fields="unicode")) == "\b\bZoé\rAań"
    probe.js("document.activeElement.blur()")  # as the player puts it away
    probe.tap(5, 5)
    assert not probe.js(HAS_KEYBOARD)
    run(probe, "pygame.key.set_text_input_rect((100, 100, 50, 20))")
    probe.tap(110, 110)
    assert probe.js(HAS_KEYBOARD)


@pytest.mark.browsers("chromium", "firefox")
def test_the_clipboard_is_shared_with_the_page(probe):
    probe.click(5, 5)
    run(probe, "pygame.scrap.put_text('héllo')")
    probe.js("document.body.appendChild(document.createElement('input')).focus()")
    shortcut(probe, "KeyV")
    assert probe.js("document.activeElement.value") == "héllo"
    probe.press("KeyX")
    shortcut(probe, "KeyA")
    shortcut(probe, "KeyC")
    probe.js("canvas.focus()")
    shortcut(probe, "KeyV")
    pasted = "result = [pygame.scrap.has_text(), pygame.scrap.get_text()]"
    assert run(probe, pasted) == [True, "héllox"]


def test_a_paste_button_waits_for_the_browsers_answer(probe):
    probe.js("navigator.clipboard.readText = () => new Promise((f) => setTimeout(f, 100, 'late'))")
    probe.js("void Object.defineProperty(navigator.userActivation, 'isActive', { value: true })")
    probe.click(5, 5)
    assert run(probe, "result = pygame.scrap.get_text()") == "late"


def test_a_link_opens_in_a_tab_or_is_offered_if_that_is_blocked(probe):
    address = "about:blank#<b>"
    opening = f"import webbrowser; result = webbrowser.open({address!r})"
    probe.js("window.open = (...values) => (window.tab = { values, opener: window })")
    assert run(probe, opening) is True
    assert probe.js("tab") == {"values": [address, "_blank"], "opener": None}
    probe.js("window.open = () => null")
    run(probe, opening)
    assert probe.js("document.querySelector('.game-signs a').textContent") == f"Open {address}"


def test_input_is_typed_in_the_page_below_what_was_printed(page, app_url):
    page.open(app_url(QUIZ))
    page.wait_for(IS_ASKING)
    assert page.js(OUTPUT).endswith("Welcome, <b>friend</b>\nName? ")
    answer(page, "Zoë")
    page.wait_for(f"{OUTPUT}.endsWith('Name? Zoë\\nAge? ')")
    page.press("Digit7", "Enter")
    assert page.wait_console("^got") == "got str Zoë 8"
    page.wait_for("document.querySelector('.game-terminal').hidden")
    page.press("KeyK")
    assert page.wait_console("^key") == "key k"


def test_without_jspi_input_names_the_browsers_that_it_needs(page, app_url):
    page.preload(WITHOUT_JSPI)
    page.allow(r"input\(\) at main.py, line \d+")
    page.open(app_url(QUIZ), wait=False).wait_state("error")
    assert "needs a newer browser: Chrome" in page.status


def test_awaited_input_needs_no_jspi(page, app_url):
    page.preload(WITHOUT_JSPI)
    page.open(app_url(runtime_probe.APP))
    start(page, "result = await input(7)")
    answer(page, "yes")
    assert page.wait_for("window.answer") == '["yes"]'


@pytest.mark.parametrize(
    "refusal",
    [
        "IDBFactory.prototype.open = Storage.prototype.setItem = () => { throw Error() }",
        STORAGE_THAT_THROWS,
    ],
    ids=["when used", "when named"],
)
def test_a_refused_save_is_announced(page, app_url, refusal):
    page.preload(refusal)
    page.open(app_url(runtime_probe.APP))
    assert run(page, "open('best', 'w').write('1'); result = open('best').read()") == "1"
    assert "Your progress cannot be saved" in page.wait_for(f"{SIGNS}[0]")
    page.click_element(".game-close")
    assert page.js(SIGNS) == []
    assert events(page, "MOUSEBUTTONDOWN", fields="") == []


def test_a_wait_for_a_late_file_has_a_sign_with_a_retry(page, app_url):
    page.preload("""{
        const real = fetch;
        window.isCutOff = true;
        window.fetch = (url, ...rest) =>
          isCutOff && /library/.test(url) ? Promise.reject(new TypeError()) : real(url, ...rest);
    }""")
    page.open(app_url(runtime_probe.APP))
    start(page, "import calendar; result = 1")
    page.wait_for(f"{SIGNS}[0]?.includes('Try again')")
    page.js("(window.isCutOff = false, document.querySelector('.game-signs button').click())")
    assert page.wait_for("window.answer") == "[1]"
    assert page.js(SIGNS) == []
