"""A party's turn while it is being decided."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from campfire_engine.core.rng import Rng
from campfire_engine.core.roles import Mood
from campfire_engine.mystery import rules as mystery
from campfire_engine.mystery.beats import Turn
from campfire_engine.mystery.cues import Cue
from campfire_engine.mystery.moves import Move
from campfire_engine.mystery.rules.scene import Scene
from campfire_engine.party import board
from campfire_engine.party.log import Announcement, CrossedOff, PartyEffect, PartyTurn
from campfire_engine.party.moves import PartyMove
from campfire_engine.party.phrases import Phrase, Value, phrase
from campfire_engine.party.state import Party
from campfire_engine.text.grammar import spoken

TAKES = 3
"""A message may have this many wordings, chosen by its `take`."""
_CUT = frozenset({Cue.RESENT, Cue.GRATEFUL, Cue.SUM_UP, Cue.HUSH})
"""A grudge would be taken out on the next guest. The reveal sums up, and a hush is slow."""


class PartyDraft:
    """Applies each effect to a scratch state, so that the next can depend on it."""

    def __init__(self, party: Party, actor: str, move: PartyMove | None) -> None:
        self.game, self.stage, self.evening = party.game, party.game.case.stage, party.evening
        self.state = party.state.copy()
        self.state.turn += 1
        self.lot = Rng(party.evening.lot, self.state.turn)
        self._party = party
        self._turn = PartyTurn(actor, move, patter=True)

    def so_far(self) -> Party:
        return replace(self._party, game=self.game, state=self.state)

    def do(self, *effects: PartyEffect) -> None:
        self._turn = replace(self._turn, effects=(*self._turn.effects, *effects))
        for effect in effects:
            self.state.apply(effect)

    def prompt(self, id: str, /, **values: Value) -> None:
        """The host says what to do, and does not mind being interrupted."""
        self._add(Announcement(self._phrase(id, values)))

    def announce(self, id: str, /, **values: Value) -> None:
        """The host says something that the room must hear."""
        self.read_out(self._phrase(id, values))

    def read_out(self, words: Phrase, speaker: str | None = None, mood: Mood = "calm") -> None:
        self._add(Announcement(words, speaker, mood))
        self._turn = replace(self._turn, patter=False)

    def say(self, speaker: str, mood: Mood, id: str, /, **values: Value) -> None:
        self.read_out(self._phrase(id, values), speaker, mood)

    def scene(self, move: Move | None = None, ticks: int = 0, points: int = 0) -> Scene:
        """A turn of the mystery, to be handed to `enact`."""
        scene = Scene(self.game, move, ticks, points)
        # The mystery's own lot changes only with its clock, which here moves once a round.
        scene.lot = Rng(self.game.case.lot, self.game.turn)
        return scene

    def enact(self, scene: Scene, said: str | None = None) -> None:
        self._keep(scene.turn(said))

    def play(self, move: Move) -> None:
        """A move that the mystery's rules play as they would for anybody."""
        self._keep(mystery.play(self.game, self.game.seat, move).log[-1])

    def take_stock(self, *, hour_said: bool = False) -> None:
        """The host says what this turn has changed on the board."""
        before, case = self._party.game, self.game.case
        now = board.ruled_out(self.game, was := self.state.crossed_off)
        if tuple(now) != was:
            self.do(CrossedOff(tuple(now)))
        hours = self.game.surmise.open_times()
        if board.is_helped(self.game):
            for mark in sorted(self.game.marks_found - before.marks_found):
                self.announce("mark-known", trait=case.marks[mark].trait)
        if self.game.state.clean and not before.state.clean:
            self.announce("first-secret")
        if hours != before.surmise.open_times() and hours and not hour_said:
            self.announce("hours-left", times=tuple(map(spoken, hours)), count=len(hours))
        for who in (who for who in now if who not in was):
            self.read_out(board.why_cleared(self.game, who, now[who]))
            self.announce("ruled-out", suspect=self.stage.called(who))
        if back := tuple(self.stage.called(who) for who in was if who not in now):
            self.announce("back-in", suspects=back, count=len(back))
        left = tuple(self.stage.called(who) for who in self.game.suspects if who not in now)
        caught = [who for who, lies in board.lies(self.game).items() if lies > 1]
        for who in (who for who in caught if board.lies(before)[who] < 2):
            self.announce("two-lies", suspect=self.stage.called(who))
        if len(left) == 2 and set(now) != set(was) and not caught:
            self.announce("last-two", suspects=left)

    def names(self, seats: Iterable[str]) -> tuple[str, ...]:
        return tuple(self.state.names[seat] for seat in seats)

    def leaders(self, poll: str, without: str | None = None) -> list[str]:
        """The choices with the most votes from seated guests."""
        votes, seated = self.state.votes(poll), set(self.state.detectives) - {without}
        counts = Counter(choice for seat, choice in votes.items() if seat in seated)
        return [choice for choice, count in counts.items() if count == max(counts.values())]

    def done(self, said: str | None = None) -> Party:
        return self._party.after(replace(self._turn, said=said), game=self.game)

    def _phrase(self, id: str, values: dict[str, Value]) -> Phrase:
        """Its wordings are used in turn."""
        used = sum(line.cue == id for turn in self._party.log for line in turn.beats)
        return phrase(id, take=(self.evening.lot + used) % TAKES, **values)

    def _add(self, line: Announcement) -> None:
        turn = self._turn
        if turn.scene:
            self._turn = replace(turn, after=(*turn.after, line))
        else:
            self._turn = replace(turn, before=(*turn.before, line))

    def _keep(self, played: Turn) -> None:
        assert self._turn.scene is None, "A party's turn holds one turn of the mystery"
        kept = (beat for beat in played.beats if beat.cue not in _CUT)
        # The room has just read the card that it played.
        beats = tuple(replace(it, text="") if it.cue is Cue.HITS_HOME else it for it in kept)
        scene = replace(played, beats=beats)
        self.game = self.game.after(scene)
        self._turn = replace(self._turn, scene=scene, patter=self._turn.patter and not scene.beats)
