"""The campaign, the daily and challenges, played through the shell."""

from dataclasses import replace
from datetime import date, timedelta

import pytest

from games.chase import progress, saves, twists
from games.chase.campaign import heists, rewards
from games.chase.campaign.heists import heist, order
from games.chase.players.bot import LEVELS, Bot
from games.chase.rules.room import HEIGHT, WIDTH
from games.chase.rules.state import Phase
from games.chase.rules.step import new_match, step
from games.chase.view.art.coats import COATS, Outfit
from games.chase.view.art.hats import HATS
from games.shell import daily
from games.shell.ghost import Ghost
from games.shell.transfer import bring_in
from tests.games.chase.staging import follow_run, saved_with
from tools.headless import UPRIGHT


@pytest.fixture
def started(player):
    def start(link, won=0, **values):
        game = player(link, storage=saved_with(won, **values))
        game.choose("Play")
        return game

    return start


def to_results(game):
    game.until(lambda: hasattr(game.app.scene, "results"))
    return game.app.scene.results


def win(game, key):
    follow_run(game, key)
    return to_results(game)


def heard(game, words, *keys):
    """Holds keys until the coach says something."""
    game.key_down(*keys)
    game.until(lambda: words in game.status, frames=600)
    game.key_up(*keys)


def test_one_press_on_the_card_starts_the_lesson_and_its_coach_is_enough_to_finish_it(player):
    game = player("")
    game.choose("Chase")
    assert game.status == "1. First Fish. You are the cat. Run to the fish."
    heard(game, "Stop on the fish", "D")
    cat = game.app.scene.state.thief
    game.key_down("D")
    game.until(lambda: cat.x > 395)
    game.key_up("D")
    heard(game, "Now the other one")
    assert game.app.scene.state.stolen == 1


def test_the_second_lesson_asks_for_a_leap_at_the_hedge(started):
    game = started("chase/campaign/2", 1)
    heard(game, "Run at the hedge, and jump!", "D")
    assert game.app.scene.view.prompt
    game.key_down("D")
    game.press("SPACE")
    heard(game, "Run to the fish")


def test_the_third_lesson_asks_for_a_lunge_when_it_will_land(started):
    game = started("chase/campaign/3", 2)
    game.wait(20)
    game.press("A")
    heard(game, "He's eating")
    heard(game, "to lunge!", "D")
    burglar, dog = game.app.scene.state.animals
    game.key_down("D", *"W" * (burglar.y < dog.y - 100), *"S" * (burglar.y > dog.y + 100))
    game.press("SPACE")
    heard(game, "Got him!")


def test_the_lesson_pictures_the_device_in_use(started):
    game = started("chase/campaign")
    (keys,) = game.app.scene.view.banner.pictures
    game.pad_press("x")
    (stick,) = game.app.scene.view.banner.pictures
    assert stick.size != keys.size


def test_a_win_is_saved_opens_a_hat_and_leads_on(started, player):
    game = started("chase/campaign")
    results = win(game, "first-fish")
    assert (results.stars, results.tip) == (3, "You have won the Party hat!")
    game.choose("Next")
    assert game.status.startswith("2. Over the Hedge.")
    later = player("chase/survival", storage=game.host.storage)
    assert progress.next_up(later.app)[:3] == (
        "chase/campaign/over-the-hedge",
        "Heist 2",
        "3 of 75 stars",
    )
    later.choose("Play")
    assert [puppet.outfit for puppet in later.app.scene.view.puppets] == [
        Outfit("", "Party hat"),
        Outfit(),
    ]


def test_a_worse_run_takes_nothing_away(started):
    game = started("chase/campaign/1", 1, **{"chase.time.first-fish": 4.0})
    game.app.scene.state.catches = 1
    assert win(game, "first-fish").stars == 2
    assert saves.stars(game.app.saves) == {"first-fish": 3}
    assert game.app.saves.get("chase.time.first-fish", 0.0) == 4.0


def test_a_retry_is_one_press_and_paints_nothing_again(started):
    game = started("chase/campaign/night-watch", 5)
    view = game.app.scene.view
    (scenery,) = view._sceneries
    game.key_down("D")
    game.wait(60)
    game.press("R")
    game.until(lambda: game.app.scene.state.phase is Phase.PLAY, frames=30)
    assert game.app.scene.state.played < 0.1
    assert game.app.scene.view._sceneries == [scenery]


def test_a_loss_names_the_rivals_habit_and_leave_goes_to_the_map(started):
    game = started("chase/campaign/on-the-scent", 13)
    game.wait(20)
    game.press("D")
    assert to_results(game).detail == "Sniff follows your scent, even into a box."
    game.choose("Leave")
    assert game.status.startswith("The House. 14. On the Scent.")


def test_the_map_keeps_two_heists_open_and_is_walked_by_the_arrows(started):
    game = started("chase/campaign", 4)
    assert game.status == f"The House. 5. Puppy Love. Beat {heist('puppy-love').par} s."
    game.press("RIGHT", "RIGHT", "RETURN")
    assert game.status.endswith("That heist is locked until you win more.")
    game.press("LEFT", "RETURN")
    assert game.status.startswith("6. Night Watch.")


def test_only_what_is_open_can_be_worn(started):
    game = started("chase/campaign", 4, **{saves.HAT: "Crown", saves.COAT: 7})
    assert rewards.outfit(game.app.saves) == Outfit()
    game.choose("Wardrobe", "Smoke coat", "Gold coat")
    assert "The Gold coat needs 75 stars." in game.status
    assert rewards.outfit(game.app.saves) == Outfit("Smoke")


def test_every_reward_can_be_earned_and_drawn():
    assert max(*rewards.COATS.values(), *rewards.HATS.values()) == 3 * len(order())
    assert set(rewards.COATS) - set(COATS) == set(rewards.HATS) - set(HATS) == {""}


def test_an_unknown_heist_is_named(player):
    assert "There is no such heist." in " ".join(player("chase/campaign/26").host.said)


def test_two_saves_merge_to_the_most_stars_and_the_best_times(player):
    game = player("", storage=saved_with(2, **{"chase.time.a": 9.0, "chase.time.b": 5.0}))
    theirs = {"chase.stars": {order()[1]: 3, order()[2]: 1}, "chase.time.a": 7, "chase.time.b": 6.0}
    bring_in(game.app, theirs)
    assert list(map(saves.stars(game.app.saves).get, order()[:3])) == [3, 3, 1]
    assert [game.app.saves.get(f"chase.time.{key}", 0.0) for key in "ab"] == [7, 5]


def test_a_heist_is_sent_and_answered_beside_its_ghost_without_unlocking_it(started, player):
    sender = started("chase/campaign/cardboard", 7, **{"settings.name.0": "Ada"})
    state, path = follow_run(sender, "cardboard"), []
    while state.phase is Phase.PLAY:
        sender.wait()
        path.append((state.thief.x, state.thief.y))
    to_results(sender)
    link = sender.challenge()
    assert len(link) < 1800
    friend = player(link, window=UPRIGHT, touch=True)
    friend.choose("Play")
    assert friend.app.scene.view.to_beat == ("Ada", f"{state.played:.1f} s")
    ghost = Ghost(friend.app.scene.setup.challenge.ghost)
    for at, place in enumerate(path[:-4]):
        x, y = ghost.at(at)
        assert (x * WIDTH, y * HEIGHT) == pytest.approx(place, abs=16)
    assert win(friend, "cardboard").tip.startswith("Level with Ada's")
    assert saves.stars(friend.app.saves) == {}


def test_a_survival_challenge_deals_the_same_round(started, player):
    sender = started("chase/survival", **{"choice.chase.survival.room": "Kitchen"})
    luck = sender.app.scene.state.luck
    to_results(sender)
    friend = player(sender.challenge(), seed=9)
    friend.choose("Play")
    assert (friend.app.scene.state.room.name, friend.app.scene.state.luck) == ("Kitchen", luck)


def test_a_daily_lasts_two_minutes_and_its_first_score_counts(started, player, monkeypatch):
    monkeypatch.setattr(daily, "today", lambda: date(2027, 1, 2))
    game = started("chase/daily")
    state = game.app.scene.state
    game.app.scene.simulation.controllers[0] = Bot(0, LEVELS[2], 1)
    to_results(game)
    assert state.played == pytest.approx(120, abs=0.02)
    assert game.status.endswith("Streak: 1 day.")
    assert state.round_winner is state.thief
    assert replace(state, stolen=0).round_winner is state.hunter
    link = game.challenge()
    assert link.endswith(f"chase/daily/{daily.today()}")
    other = player(link, seed=5, storage=game.host.storage)
    other.choose("Play")
    assert other.app.scene.state.luck == state.luck
    other.app.scene.state.clock = 0.1
    to_results(other)
    (result,) = daily.finishes(other.app.saves, "chase").values()
    assert progress.daily_result(result) == f"{state.stolen} stolen" != "0 stolen"


def test_the_date_alone_chooses_the_daily():
    """These are promises to players: a link to a date must always open the same round."""
    terms = twists.rules_for(day := date(2027, 1, 2))
    assert (twists.twist_for(day).name, terms.rooms[0].name) == ("Last Fish", "Hall")
    days = [day + timedelta(later) for later in range(40)]
    assert len({(twists.twist_for(day), twists.rules_for(day).rooms) for day in days}) == 40


@pytest.mark.parametrize("later", range(len(twists.TWISTS)))
def test_every_twist_can_be_scored_in(later):
    state = new_match(twists.rules_for(date(2027, 1, 2) + timedelta(later)), 1)
    bots = Bot(0, LEVELS[2], 1), Bot(1, LEVELS[1], 1)
    while state.played < 40:
        step(state, [bot(state) for bot in bots])
    assert state.stolen >= 2


def test_two_heists_cannot_share_a_key(monkeypatch):
    monkeypatch.setattr(
        heists, "files_in", lambda folder: ["a/01-Attic Raid.TXT", "a/02-attic-raid.txt"]
    )
    with pytest.raises(ValueError, match=r"02-attic-raid\.txt needs a name of its own"):
        heists._paths.__wrapped__()
