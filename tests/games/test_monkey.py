from tools.fuzz import all_links, fuzz
from tools.monkey import HeadlessMonkey


def test_a_short_monkey_on_every_mode_always_finds_the_way_out():
    monkey = HeadlessMonkey(seed=1)
    for link in all_links():
        monkey.go(link)
        monkey.wait(3)
        monkey.player.press("RETURN")
        monkey.run(400)
        monkey.find_the_way_out()
    assert {"StartCard", "PauseDialog", "Menu"} <= monkey.visits.keys()


def test_a_short_fuzz_of_every_reader_raises_nothing_but_refusals():
    links, *_ = fuzz(100, seed=1)
    assert links.startswith("Links: 100 inputs")
