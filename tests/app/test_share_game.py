import pytest

from minesweeper.app.views.challenge import challenge
from minesweeper.app.views.share_game import ShareGame
from minesweeper.core.mode import Mode
from minesweeper.core.move import Action, Move
from minesweeper.core.replay import Replay
from minesweeper.formats import files
from minesweeper.formats.limits import MAX_MOVES
from minesweeper.words import seconds
from tests.app.player import ADDRESS, Player
from tests.app.replays import careless_loss, scripted
from tests.app.trees import find

LOSS = careless_loss()


def sharing(replay):
    player = Player()
    player.open(ShareGame(player.app, replay))
    return player


def friend_of(player):
    return Player(query=player.shared[-1]["url"].removeprefix(ADDRESS))


def test_a_challenge_comes_first_and_opens_as_a_race():
    player = sharing(scripted("o0,0@0 o2,0@1500", [".*."], (0, 0)))
    assert player.buttons()[1] == "Challenge a friend"
    player.click("Challenge a friend")
    assert "faster than 1.500 s?" in player.shared[-1]["text"]
    assert player.shared[-1]["url"].endswith("&race")
    assert "1.5" in friend_of(player).text("rival")
    player = sharing(LOSS)
    player.click("Challenge a friend")
    assert "get further" in player.shared[-1]["text"]


def test_a_daily_is_challenged_by_its_short_link_on_the_screen_and_later():
    player = Player(query="?daily")
    player.win()
    replay, day = player.app.session.replay(), player.app.session.daily
    session = player.app.session
    challenge(player.app.stage.placed["result"], session.replay(), session.daily)
    player.call("tick")
    player.idle()
    for _ in ("on the screen", "from the history"):
        player.open(ShareGame(player.app, replay))
        player.click("Challenge a friend", "Close")
        player.new_game()
    sent = {(shared["url"], shared["text"]) for shared in player.shared}
    [(url, _)] = sent
    assert len(player.shared) == 3
    assert url.startswith(f"{ADDRESS}?daily={day}&race={replay.time_ms}-")
    # Another field in the very same time is no daily.
    player.open(ShareGame(player.app, scripted(f"o0,0@0 o0,3@{replay.time_ms}")))
    player.click("Challenge a friend")
    assert "daily" not in player.shared[-1]["url"]


def test_the_links_hold_the_field_with_its_first_square_and_the_whole_game():
    player = sharing(LOSS._replace(field=LOSS.field.with_start(None), mode=Mode.FAIR))
    player.click("This field")
    assert friend_of(player).screen["picture"]["start"] == 0
    player.click("The whole game")
    again = files.read(player.shared[-1]["url"].encode())
    assert (again.moves, again.fair) == (LOSS.moves, True)
    assert "llamasweeper" in find(player.view(), "a")["attributes"]["href"]


def test_only_a_finished_game_is_a_challenge_and_a_bare_field_is_no_game():
    assert "Challenge" not in sharing(scripted("o0,0@0")).text()
    text = sharing(Replay(LOSS.field.with_start(None))).text()
    assert "no marked start" in text
    assert ("MBF" in text, "EVF" in text, "whole game" in text) == (True, False, False)


def test_a_game_too_long_for_a_link_says_so_and_still_shares_its_field():
    player = sharing(Replay(LOSS.field, (Move(Action.FLAG, 0),) * (MAX_MOVES + 1)))
    assert "50,000" in player.text()
    player.click("This field")
    assert player.shared


@pytest.mark.parametrize(
    ("query", "hinted", "mode"),
    [
        ("", False, 4),
        ("", True, 2),
        ("?daily", False, 5),
        ("?b=1&m=g88g0000000g8g000&s=4,4", False, 1),
    ],
)
def test_our_own_game_is_written_with_its_mode_and_date(query, hinted, mode):
    player = Player(query=query)
    if hinted:
        player.begin()
        player.press("hint")
        player.click("Hint")
    player.win()
    player.idle()
    [entry] = player.history
    player.wait(60_000)
    player.app.stage.placed["result"]._view()
    player.call("tick")
    for _ in ("from the result", "from Statistics"):
        player.click("Share", "EVF file", "Close")
        _, content = player.saved.popitem()
        assert content[9] == mode
        assert files.read(content).played_at == entry.ended_at - entry.time_ms > 0
        player.menu("Statistics")
        player.click(seconds(entry.time_ms))


def test_a_file_is_named_by_what_it_holds_and_never_called_saved():
    player = sharing(scripted("o0,0@0 o0,3@1600 u@1600 o1,3@4000"))
    assert "no undo" in player.text()
    player.click("EVF file")
    [(name, content)] = player.saved.items()
    assert (name, files.read(content).time_ms) == ("minesweeper-6x6-4-lost-1s.evf", 1600)
    assert player.message == f"Look for {name} in your downloads."
