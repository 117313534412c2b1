"""One move in the making: the conflict and its characters so far, and what has happened."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace

from bot.core.actor import Actor
from bot.core.names import UnknownName, name_key
from bot.core.refusal import Refusal
from bot.dice import Dice
from bot.games.solar.rules.character import Character, Effect
from bot.games.solar.rules.checks import Options
from bot.games.solar.rules.conflict.events import Event, WentOut
from bot.games.solar.rules.conflict.state import Conflict, Exit, Party


@dataclass(frozen=True)
class Seat:
    """Whose a sheet is, and what it is called."""

    name: str
    owner_id: int

    def taken_by(self, party: Party) -> Party:
        name = party.name if party.effect else self.name
        return replace(party, name=name, owner_id=self.owner_id)


@dataclass
class Referee:
    """The state that the rules change during a move, and who may act for whom."""

    conflict: Conflict
    characters: dict[int, Character]
    seats: Mapping[int, Seat]
    actor: Actor
    dice: Dice
    options: Options
    events: list[Event] = field(default_factory=list)

    def character(self, party: Party) -> Character:
        return self.characters[party.sheet_id]

    def effect(self, party: Party) -> Effect | None:
        character = self.characters.get(party.sheet_id)
        effects = character.effects if character else ()
        return next((each for each in effects if each.name == party.name), None)

    def update(self, party: Party) -> Party:
        parties = tuple(party if each.id == party.id else each for each in self.conflict.parties)
        self.conflict = replace(self.conflict, parties=parties)
        return party

    def current(self, party: Party) -> Party:
        return self.conflict.party(party.id)

    def put_out(self, party: Party, how: Exit) -> None:
        """A character's effects stop acting with it."""
        for each in self.conflict.standing():
            if each.id == party.id:
                self.update(replace(each, out=how, consents=None))
                self.events.append(WentOut(party, how))
            elif not party.effect and each.sheet_id == party.sheet_id:
                self.update(replace(each, out=Exit.GONE, consents=None))

    def may_decide_for(self, parties: Iterable[Party]) -> bool:
        """Where there is no GM, the starter may decide for their allies, but for no opponent."""
        actor = self.actor
        sides = {each.side for each in self.conflict.parties if each.owner_id == actor.id}
        return actor.referees(
            each.owner_id for each in parties if not (actor.runs and sides == {each.side})
        )

    def require_control(self, party: Party) -> None:
        if not (self.actor.is_gm or self.actor.id == party.owner_id):
            raise Refusal("solar-not-yours", name=party.name)

    def require_declaring(self) -> None:
        if not self.conflict.is_declaring:
            raise Refusal("solar-not-declaring")

    def named(self, typed: str) -> list[Party]:
        """By name, by `#id`, or by the name of a group."""
        key, standing = name_key(typed), self.conflict.standing()
        found = [each for each in standing if key in (name_key(each.name), f"#{each.id}")]
        if len(found) > 1:
            raise Refusal("solar-namesakes", name=found[0].name)
        found = found or [
            each
            for each in self.conflict.characters()
            if key == name_key(self.character(each).group)
        ]
        if not found or not key:
            raise UnknownName("solar-not-in-conflict", typed, (each.name for each in standing))
        return found

    def own(self) -> list[Party]:
        own = [each for each in self.conflict.standing() if each.owner_id == self.actor.id]
        if not own:
            raise Refusal("solar-not-joined")
        return own

    def controlled(self, typed: str) -> list[Party]:
        """Those named, if the actor may act for them; unnamed, the actor's only character."""
        if typed.strip():
            found = self.named(typed)
        elif len(found := [each for each in self.own() if not each.effect]) > 1:
            raise Refusal("solar-which-party")
        for party in found:
            self.require_control(party)
        return found
