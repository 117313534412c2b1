"""A conflict as a match. Its characters live on their sheets, and change with it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from bot.core.actor import Actor
from bot.core.formats import Format
from bot.core.reply import Reply
from bot.core.text import Words
from bot.dice import Dice
from bot.games.solar.check import result_of
from bot.games.solar.present import board, calls
from bot.games.solar.present.events import summary, tell
from bot.games.solar.present.panel import own_panel
from bot.games.solar.rules.character import Character
from bot.games.solar.rules.checks import Options, Outcome
from bot.games.solar.rules.conflict import moves, participants
from bot.games.solar.rules.conflict.events import Event, Rolled
from bot.games.solar.rules.conflict.play import play
from bot.games.solar.rules.conflict.referee import Referee, Seat
from bot.games.solar.rules.conflict.state import Conflict, Declaration, Exit, Party, Stage
from bot.games.solar.sheet import SOLAR_SHEET, character_in, with_character
from bot.table.match_kind import Credited, Match, MatchKind, Scene, Step
from bot.table.sheets.sheet import Sheet

_NOBODY = 0
"""The owner of a party whose player has deleted their data."""


def characters_on(sheets: Mapping[int, Sheet]) -> dict[int, Character]:
    return {
        each.id: character_in(each.content)
        for each in sheets.values()
        if each.system == SOLAR_SHEET.name
    }


def referee_for(conflict: Conflict, scene: Scene) -> Referee:
    characters = characters_on(scene.sheets)
    seats = {each: _seat(scene.sheets[each]) for each in characters}
    return Referee(conflict, characters, seats, scene.actor, scene.dice, Options.of(scene.options))


def with_current_owners(match: Match[Conflict]) -> Match[Conflict]:
    """With the names and owners that the sheets have now, which the next move will store."""
    parties = (
        _seat(sheet).taken_by(party) if (sheet := match.sheets.get(party.sheet_id)) else party
        for party in match.state.parties
    )
    return replace(match, state=replace(match.state, parties=tuple(parties)))


def without_deleted_sheets(match: Match[Conflict]) -> Match[Conflict]:
    """Those whose sheets are deleted are out, which the next move will store."""
    parties = (
        party if party.sheet_id in match.sheets else replace(party, out=party.out or Exit.GONE)
        for party in match.state.parties
    )
    return replace(match, state=replace(match.state, parties=tuple(parties)))


def _as_pinged(match: Match[Conflict]) -> Match[Conflict]:
    return replace(match, state=_with_stand_in(with_current_owners(match).state))


def _with_stand_in(conflict: Conflict) -> Conflict:
    """Anyone's move takes out a party that nobody owns, so someone else is called to make one."""
    others = [each for each in conflict.owners() if each != _NOBODY]
    if not others:
        return replace(conflict, parties=(), question=None)
    parties = (replace(each, owner_id=each.owner_id or others[0]) for each in conflict.parties)
    return replace(conflict, parties=tuple(parties))


def _seat(sheet: Sheet) -> Seat:
    return Seat(sheet.name, sheet.owner_id)


class Conflicts(MatchKind[Conflict, moves.Move, Event]):
    """Plays each move through a `Referee`, and writes the changed characters to their sheets."""

    name = "conflict"
    format = Format(Conflict)
    controls_follow = True

    def begin(self, move: moves.Move, scene: Scene) -> Step[Conflict, Event]:
        return self.play(Conflict({}), move, scene)

    def play(self, state: Conflict, move: moves.Move, scene: Scene) -> Step[Conflict, Event]:
        referee = referee_for(state, scene)
        before = dict(referee.characters)
        play(referee, move)
        sheets = {
            sheet_id: with_character(scene.sheets[sheet_id].content, character)
            for sheet_id, character in referee.characters.items()
            if character != before[sheet_id]
        }
        rolls = [_credited(each, scene) for each in referee.events if isinstance(each, Rolled)]
        is_over = referee.conflict.stage is Stage.OVER
        return Step(referee.conflict, referee.events, sheets, credited=rolls, over=is_over)

    def sheet_ids(self, state: Conflict | None, move: moves.Move | None) -> Collection[int]:
        join = move.join if isinstance(move, moves.Start) else move
        joining = join.sheet_ids if isinstance(join, moves.Join) else ()
        return {*joining, *(party.sheet_id for party in (state.parties if state else ()))}

    def seated(self, state: Conflict) -> Collection[int]:
        return {party.owner_id for party in state.parties} - {_NOBODY}

    def without(self, state: Conflict, user_id: int, dice: Dice) -> Conflict:
        """Their sheets are gone, so the next move takes their characters out."""

        def anonymized(party: Party) -> Party:
            consents = party.consents and tuple(each for each in party.consents if each != user_id)
            party = replace(party, support=party.support and replace(party.support, helper=""))
            if party.owner_id == user_id:
                return replace(
                    party, name="?", owner_id=_NOBODY, declaration=Declaration(), consents=None
                )
            return replace(party, consents=consents)

        agreed = tuple(each for each in state.agreed if each != user_id)
        return replace(state, parties=tuple(map(anonymized, state.parties)), agreed=agreed)

    def prompt(self, state: Conflict) -> object:
        return state.stage, state.round, state.question

    def lapses(self, state: Conflict) -> bool:
        return state.stage is Stage.DECIDED

    def tell(self, events: Sequence[Event], viewer: Actor) -> Words:
        return tell(events)

    def summary(self, events: Sequence[Event]) -> Words | None:
        return summary(events)

    def board(self, match: Match[Conflict]) -> Reply:
        return board.board(with_current_owners(match), characters_on(match.sheets))

    def call(self, match: Match[Conflict]) -> Reply | None:
        return calls.call(_as_pinged(match), characters_on(match.sheets))

    async def play_panel(self, match: Match[Conflict], scene: Scene) -> Reply | None:
        referee = referee_for(match.state, scene)
        participants.sync_with_sheets(referee)
        owners = {party.owner_id for party in referee.conflict.standing()}
        may_declare = referee.conflict.is_declaring and scene.actor.id in owners
        return own_panel(referee, match.turn_ticket) if may_declare else None

    def alert(self, match: Match[Conflict], events: Sequence[Event]) -> Reply | None:
        if not events:
            return None
        return calls.alert(_as_pinged(match), characters_on(match.sheets), events)


def _credited(event: Rolled, scene: Scene) -> Credited:
    sheet = scene.sheets[event.party.sheet_id]
    result = result_of(Outcome(event.check.without_helpers_names()), event.party.name)
    return Credited(sheet.owner_id, sheet.owner_name, result)


CONFLICT = Conflicts()
