"""The one owner of the game in play. Each public method is a transition; all else only reads."""

from collections.abc import Callable, Sequence, Set
from contextlib import suppress

from minesweeper.app.bridge.contract.reply import Unsaved
from minesweeper.app.bridge.contract.screen import PathStep
from minesweeper.app.bridge.waits import Steps, next_moment, sleep
from minesweeper.app.game import unfinished
from minesweeper.app.game.counting import count_score, honour_of
from minesweeper.app.game.visit import DAY_MS, Visit
from minesweeper.app.session.friend import Friend
from minesweeper.app.session.kinds import CHOICES, KINDS, Kind
from minesweeper.app.session.narration import event_of, introduce, narrate
from minesweeper.app.session.seen import SeenSession
from minesweeper.app.session.session import Offer, Session
from minesweeper.app.stored import seen_fields
from minesweeper.app.stored.saves import Outline
from minesweeper.core.errors import InputError
from minesweeper.core.field import Field
from minesweeper.core.game import Game, State
from minesweeper.core.move import NOWHERE, Action, read_moves
from minesweeper.core.position import Position
from minesweeper.core.size import Size
from minesweeper.words import say

_AWAY_MS = 60_000  # on a touch screen, a game hidden for longer comes back paused


class Owner:
    def __init__(self, visit: Visit) -> None:
        self._visit = visit
        self._session = self._fresh()
        self._offering = False

    @property
    def session(self) -> SeenSession:
        return self._session

    @property
    def offering(self) -> bool:
        """The undo is on offer here, and not in another tab that shows the same game."""
        return self._offering and self._session.offer is Offer.STANDING

    def unfinished(self) -> list[Outline]:
        """The other games that the player can go back to, the latest first."""
        return unfinished.listed(self._visit, self._at_hand())

    @property
    def stale_from(self) -> str:
        """The date from which a result, or a daily that was not begun, gives way to a new game."""
        visit, session = self._visit, self._session
        if not (session.settled or (session.daily and not (session.begun_on or session.friend))):
            return ""
        last = visit.records.counted.get(session.id, session.saved_at or visit.moment.unix_ms)
        return visit.moment.date_of(min(last, visit.moment.unix_ms) + DAY_MS).isoformat()

    def blank(self) -> SeenSession:
        """What a new game would look like."""
        return self._fresh("new")

    # From one game to another

    def begin(self, session: Session | None = None) -> None:
        """Put the game aside for this one, or else for a new one of the chosen size and kind."""
        old = self._leave()
        unfinished.put_aside(self._visit, old)
        session = session or self._fresh()
        session.left_behind = "" if session.under_way else old.left_behind
        self._switch_to(session)

    def begin_anew(self, session: Session | None = None) -> None:
        """Leave the game for a new one. Until that one's first reveal, it can be taken back."""
        old, session = self._leave(), session or self._fresh()
        returnable = old.under_way and len(old.game.moves) > 1
        session.left_behind = old.id if returnable else old.left_behind
        old.left = returnable
        if returnable or not old.under_way:
            unfinished.put_aside(self._visit, old)
        else:
            unfinished.abandon(self._visit, old)
        self._switch_to(session)

    def resume(self, game_id: str) -> None:
        session = self._visit.saves.load(game_id)
        if session is None:
            raise InputError(say("That game was finished in another tab."))
        self.begin(session)

    def take_back(self) -> None:
        game_id, self._session.left_behind = self._session.left_behind, ""
        if game_id:
            kind = self._visit.settings.kind  # it may have been chosen for the game after
            self.resume(game_id)
            if kind != self._visit.settings.kind:
                self._visit.change_settings(kind=kind)

    def give_up(self, game_id: str) -> None:
        """One of the other games, by the player's choice."""
        if game_id != self._session.id:
            unfinished.give_up(self._visit, game_id)

    def tidy(self) -> None:
        unfinished.tidy(self._visit, self._at_hand())

    def restore(self, game_id: str) -> None:
        """At the start of a visit: that game, or else the latest unfinished one."""
        visit = self._visit
        saved = visit.saves.load(self._latest_as_asked(game_id) if visit.asked else game_id)
        if saved is None and not visit.asked and (others := self.unfinished()):
            saved = visit.saves.load(others[0].id)
            if game_id:  # or it was begun in a visit whose size and kind are not to be stored
                self._choose_like(saved)
        self._show(saved or self._fresh(self._session.id))
        self._session.interrupted |= self._session.under_way
        self._end_if_over()
        self._pause_if_long_away()
        self._visit.stage.said.append(introduce(self._session))
        self._move_on_if_stale()

    def restart(self, unsaved: Unsaved) -> None:
        """Go on exactly where an engine that failed had got to."""
        visit = self._visit
        session = visit.saves.load(unsaved["game"])
        if session is None:
            return self.restore("")
        self._show(session)
        if session.offer is Offer.STANDING:
            self._offering = True
        elif session.game.over:
            self._end_if_over()
        elif len(session.game.moves) == unsaved["savedMoves"]:
            for move in read_moves(unsaved["moves"], session.game.grid):
                session.clock.stop(move.time_ms)
                self._play(move.action, move.square)
            session.clock.stop(max(unsaved["clockMs"], session.time_ms(visit.moment.now)))
        visit.stage.said, visit.news.event = [], None
        return None

    def follow_other_tab(self, *, turned_to: bool = False) -> None:
        """Two tabs on one game have one outcome. Turning to this one ends an offer in the other."""
        visit, ours = self._visit, self._session
        visit.refresh()
        if ours.left_behind and not self._is_still_left(ours.left_behind):
            ours.left_behind = ""
        theirs = visit.saves.load(ours.id)
        if theirs is None:
            if visit.records.may_have_counted(ours.id, ours.saved_at) and not ours.settled:
                self._show(self._fresh())
            elif ours.game.state is State.NEW:
                ours.id = visit.new_id()  # the other tab may have left another field under it
        elif not self._follow(theirs) and theirs.advance == ours.advance:
            ours.paused, ours.saved_at = theirs.paused, theirs.saved_at
            if theirs.time_ms(visit.moment.now) > ours.time_ms(visit.moment.now):
                ours.clock = theirs.clock
        if turned_to and not self.offering:
            self._end_if_over()
            self._pause_if_long_away()
            self._move_on_if_stale()

    def take_copy(self, theirs: Session) -> bool | None:
        """An imported game. None if ours has got as far, or else whether it could be stored."""
        saves, now = self._visit.saves, self._visit.moment.now
        if theirs.id == self._session.id:
            return saves.save(theirs, now) if self._follow(theirs) else None
        ours = saves.load(theirs.id)
        if ours is None or theirs.overtakes(ours):
            return saves.save(theirs, now)
        saves.save(ours, now)
        return None

    def forget_ended(self, ended: Set[str]) -> None:
        """A killed browser can bring back a game that was finished, and an import can end one."""
        visit, session = self._visit, self._session
        for game_id in sorted(ended & {*visit.saves.ids()}):
            if (game := visit.saves.outline(game_id)) and not game.settled:
                visit.saves.remove(game_id)
                if game_id != session.id:
                    visit.stage.notify(f"{unfinished.name_of(game)}: {_already_ended()}")
        if session.id in ended and not session.settled:
            self._show(self._fresh())
            visit.stage.notify(_already_ended())

    # Within a game

    def lay(self, field: Field, kind: Kind, grade: str = "") -> None:
        self._session.game.lay(field)
        self._session.kind, self._session.grade = kind, grade

    def trace(self, steps: Sequence[PathStep]) -> None:
        self._session.trace(steps, self._visit.moment.now)

    def move(self, action: Action, square: int) -> None:
        if self._session.kind.fair:
            self._rule_fairly(action, square)
        self._play(action, square)

    def pause(self, paused: bool) -> None:
        self._session.paused = paused and self._session.under_way

    def count_help(self) -> None:
        """A hint or the odds are about to be seen."""
        self._session.coached |= not self._session.settled

    def count_study(
        self, fits: Callable[[int, int], bool], shows: Callable[[Position], bool]
    ) -> bool:
        """A position is being analysed. True if that makes it help in a game that had none."""

        def spoil(session: Session) -> bool:
            helps = not session.coached and shows(session.game.position())
            session.coached |= helps
            return helps and session.kind.counts

        return self._spoil(fits, spoil)

    def count_seen(self, field: Field, besides: SeenSession | None = None) -> bool:
        """It is being watched, shared or played. True if that costs the first try at a daily."""

        def spoil(session: Session) -> bool:
            first_try = session.kind.first_try
            if same := session.game.field == field and session is not besides:
                session.make_known()
            return same and first_try

        seen_fields.add(self._visit.store, field)
        return self._spoil(lambda *sides: sides == field.size[:2], spoil)

    def meet(self, friend: Friend) -> None:
        self._session.friend = friend

    def undo(self) -> None:
        """The tip or ad was watched to its end."""
        if self.offering:
            self._session.offer = Offer.SPENT
            self._play(Action.UNDO, NOWHERE)

    def decline_undo(self) -> None:
        self._end_if_over()

    def run_clock(self) -> None:
        self._session.run_clock(self._visit.moment.now, self._visit.away)

    def save(self) -> None:
        self._session.saved_at = self._visit.moment.unix_ms
        self._visit.saves.save(self._session, self._visit.moment.now)

    def _fresh(self, game_id: str = "") -> Session:
        settings, game_id = self._visit.settings, game_id or self._visit.new_id()
        return Session(game_id, Game(Size.parse(settings.size)), KINDS[settings.kind])

    def _latest_as_asked(self, last_shown: str) -> str:
        """Such a visit stores no screen that would name its game."""
        if reloaded := self._visit.surroundings["gameBeforeReload"]:
            return reloaded
        asked = self._visit.asked
        games = [
            game
            for game in (self._visit.saves.outline(last_shown), *self.unfinished())
            if game
            and asked.get("size") in (None, str(game.size))
            and asked.get("kind") in (None, game.kind.id)
        ]
        return max(games, key=lambda game: game.saved_at).id if games else ""

    def _move_on_if_stale(self) -> None:
        if "" < self.stale_from <= self._visit.moment.today and not self._visit.stage.panels:
            self.begin()

    def _at_hand(self) -> tuple[str, str]:
        return self._session.id, self._session.left_behind

    def _leave(self) -> Session:
        self._session.run_clock(self._visit.moment.now, away=True)
        self._session.saved_at = self._visit.moment.unix_ms
        return self._session

    def _choose_like(self, session: Session | None) -> None:
        """So that the game after it is of its size and kind."""
        visit = self._visit
        if session and session.kind in CHOICES and session.under_way:
            size, kind = str(session.game.size), session.kind.id
            with suppress(InputError):  # an imported save may be of a size that cannot be laid
                if (size, kind) != (visit.settings.size, visit.settings.kind):
                    visit.change_settings(size=size, kind=kind)

    def _pause_if_long_away(self) -> None:
        visit = self._visit
        if visit.surroundings["touch"] and visit.moment.unix_ms - self._session.saved_at > _AWAY_MS:
            self.pause(True)

    def _spoil(self, fits: Callable[[int, int], bool], spoil: Callable[[Session], bool]) -> bool:
        """Let `spoil` change each game that `fits` and has not ended, here or put aside."""
        visit, session = self._visit, self._session
        spoilt = not session.settled and fits(*session.game.size[:2]) and spoil(session)
        for outline in unfinished.listed(visit, besides=[session.id]):
            if fits(*outline.size[:2]) and (other := visit.saves.load(outline.id)):
                before = other.coached, other.known, other.kind
                spoilt |= spoil(other)
                if (other.coached, other.known, other.kind) != before:
                    visit.saves.save(other, visit.moment.now)
        return spoilt

    def _abandon_left_behind(self, game_id: str) -> Steps[None]:
        yield from next_moment("paint")  # counting it would hold up the first move
        game = self._visit.saves.outline(game_id)
        if game and game.left and not game.kind.first_try:
            self.give_up(game_id)

    def _is_still_left(self, game_id: str) -> bool:
        """And has not been taken up in another tab."""
        game = self._visit.saves.outline(game_id)
        return bool(game and game.left)

    def _switch_to(self, session: Session) -> None:
        """At the player's wish, so the panels close."""
        visit = self._visit
        visit.stage.clear("tool")
        self._choose_like(session)
        self._show(session)
        self._end_if_over()
        visit.stage.said = [introduce(session)]
        visit.stage.clear("panel")
        if len(visit.saves.ids()) > unfinished.UNFINISHED_LIMIT:
            self.tidy()

    def _follow(self, theirs: Session) -> bool:
        """Go on from another copy of this game, if that has got further."""
        if further := theirs.overtakes(self._session):
            self._show(theirs)
        return further

    def _show(self, session: Session) -> None:
        """The only place where the game in play is replaced."""
        if session.id != self._session.id:
            self._visit.stage.clear("tool")
        self._session, self._offering, session.left = session, False, False
        count_score(self._visit, session)

    def _end_if_over(self) -> None:
        if self._session.game.over and not self._session.settled:
            unfinished.end(self._visit, self._session)

    def _play(self, action: Action, square: int) -> None:
        visit, session = self._visit, self._session
        game = session.game
        effect = session.play(action, square, visit.moment.now)
        if not (session.begun_on or session.kind.counts) and game.field:
            self.count_seen(game.field, besides=session)
        session.moved_on = visit.moment.today
        session.begun_on = session.begun_on or session.moved_on
        if session.left_behind and (effect.opened or effect.exploded):
            left, session.left_behind = session.left_behind, ""
            visit.stage.start(lambda: self._abandon_left_behind(left))
        count_score(visit, session)
        visit.news.event = event_of(game, effect)
        visit.stage.said.append(narrate(game, effect))
        offers = visit.surroundings["ads"] != "none" and visit.settings.undo_offer
        if game.can_undo and session.offer is Offer.UNUSED and session.kind.undo and offers:
            session.offer, self._offering = Offer.STANDING, True
        elif game.state is State.WON:
            visit.news.event = None
            visit.stage.start(self._count_win)
        else:
            self._end_if_over()

    def _count_win(self) -> Steps[None]:
        """At the start of the next call, so that the last square is painted first.

        The game is saved meanwhile, and a page that closes counts it at its next start.
        """
        yield from sleep(0)
        self._end_if_over()
        self._visit.news.event = honour_of(self._session)

    def _rule_fairly(self, action: Action, square: int) -> None:
        from minesweeper.fields.fair import Ruling, rule_on

        ruling = rule_on(self._session.game, action, square, self._visit.rng)
        if ruling is Ruling.SPARED:
            self._visit.stage.notify(say("You had to guess there, so the square was safe."))
        elif ruling is Ruling.TOO_HARD:
            self._visit.stage.notify(
                say("This position was too tangled to judge, so luck decided.")
            )


def _already_ended() -> str:
    return say("That game had already ended. Its result is in Statistics.")
