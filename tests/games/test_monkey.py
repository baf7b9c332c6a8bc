from tools.monkey import HeadlessMonkey, all_links


def test_a_short_monkey_on_every_mode_always_finds_the_way_out():
    monkey = HeadlessMonkey(seed=1)
    for link in all_links(monkey.player):
        monkey.go(link)
        monkey.wait(3)
        monkey.player.press("RETURN")
        monkey.run(400)
        monkey.find_the_way_out()
    assert {"StartCard", "PauseDialog", "Menu"} <= monkey.visits.keys()
