"""A fight as a `MatchKind`."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial

from bot.core.actor import ONLOOKER, Actor
from bot.core.damage import Combatant, Damage
from bot.core.formats import Format
from bot.core.reply import Reply
from bot.core.text import Words
from bot.dice import Dice
from bot.games.initiative.match.history import credited_rolls
from bot.games.initiative.match.sheets import (
    changed_sheets,
    shared_hit_points,
    source_sheet,
    stats,
    with_counts_saved,
)
from bot.games.initiative.present import tracker
from bot.games.initiative.present.events import tell
from bot.games.initiative.rules import conditions, moves
from bot.games.initiative.rules.events import Began, Event, RoundBegan
from bot.games.initiative.rules.fight import Deck, Fight, Fighter, Health, Mode
from bot.games.initiative.rules.play import play, withdraw
from bot.games.initiative.rules.stats import Stats
from bot.rulesets.modifiers import Modifier
from bot.table.game import TableOption
from bot.table.match_kind import Aside, Match, Scene, Step, Tracker
from bot.table.sheets.sheet import Sheet

REROLL = TableOption("reroll", ("never", "each-round"))
DAMAGE = TableOption("damage", ("at-once", "gm"))


class Initiative(Tracker[Fight, moves.Move, Event]):
    """Connects the rules of a fight to its storage and its messages."""

    name = "initiative"
    format = Format(Fight)
    controls_follow = True

    def begin(self, move: moves.Move, scene: Scene) -> Step[Fight, Event]:
        if isinstance(move, moves.Load) and move.start:
            loaded = self.play(self.begin(move.start, scene).state, move, scene)
            return replace(loaded, events=[Began(), *loaded.events])
        start = move if isinstance(move, moves.Start) else moves.Start(Mode.PHASED)
        game = scene.rulesets.get(start.game)
        keys = game.keys.initiative if game and start.mode is Mode.CLASSIC else None
        is_lowest = bool(keys and keys.order == "lowest")
        fight = Fight(
            start.mode,
            game=start.game,
            lowest_first=is_lowest if start.lowest_first is None else start.lowest_first,
            deck=Deck(tuple(keys.cards), tuple(keys.reshuffle)) if keys and keys.cards else None,
        )
        return Step(fight, [Began()])

    def play(self, state: Fight, move: moves.Move, scene: Scene) -> Step[Fight, Event]:
        by_sheet = cache(partial(stats, state, scene))

        def stats_of(fighter: Fighter) -> Stats:
            sheet = source_sheet(fighter, scene.sheets)
            return by_sheet(sheet.id if sheet else 0)

        fight, events = play(
            state,
            move,
            scene.actor,
            scene.dice,
            rerolls=scene.options[REROLL.name] == "each-round",
            gm_approves=scene.options[DAMAGE.name] == "gm",
            stats=stats_of,
        )
        rerolled = any(isinstance(each, RoundBegan) and each.rerolled for each in events)
        fight, changed = with_counts_saved(fight, scene, changed_sheets(state, fight, scene.sheets))
        sheets = {
            id: replace(each, content=changed.get(id, each.content))
            for id, each in scene.sheets.items()
        }
        return Step(
            self.with_sheets(fight, sheets),
            events,
            changed,
            credited=credited_rolls(events, scene.actor),
            reveals=rerolled or isinstance(move, moves.Reveal),
            over=isinstance(move, moves.End),
        )

    def sheet_ids(self, state: Fight | None, move: moves.Move | None) -> Collection[int]:
        recruit = move.recruit if isinstance(move, moves.Join | moves.Add | moves.Attack) else None
        shared = (each.source_id or each.sheet_id for each in state.fighters) if state else ()
        loaded = (e.recruit.sheet_id for e in move.groups) if isinstance(move, moves.Load) else ()
        return {each for each in (recruit and recruit.sheet_id, *shared, *loaded) if each}

    def with_sheets(self, state: Fight, sheets: Mapping[int, Sheet]) -> Fight:
        """The sheet has the last word on the hit points that it shares."""
        return state.with_fighters(
            replace(fighter, health=Health(shared.left, max(shared.full, 1), shared.temp))
            for fighter, _, shared in shared_hit_points(state, sheets)
        )

    def seated(self, state: Fight) -> Collection[int]:
        return {fighter.owner_id for fighter in state.order(ONLOOKER)}

    def without(self, state: Fight, user_id: int, dice: Dice) -> Fight:
        return withdraw(state, user_id, dice)

    def prompt(self, state: Fight) -> object:
        return state.round, state.turn(ONLOOKER)

    def tell(self, events: Sequence[Event], viewer: Actor) -> Words:
        return tell(events, viewer)

    def board(self, match: Match[Fight]) -> Reply:
        return tracker.board(match)

    def call(self, match: Match[Fight]) -> Reply | None:
        return tracker.turn_ping(match)

    def alert(self, match: Match[Fight], events: Sequence[Event]) -> Reply | None:
        return tracker.alert(match, events)

    def aside(self, match: Match[Fight]) -> Aside | None:
        return tracker.hidden_turn_aside(match)

    def combatants(self, state: Fight, viewer: Actor) -> Sequence[Combatant]:
        return [
            Combatant(each.name, tuple(condition.text for condition in each.in_effect), each.kin)
            for each in state.order(viewer)
        ]

    def controlled(self, state: Fight, viewer: Actor) -> Sequence[str]:
        return [each.name for each in state.controlled_by(viewer)]

    def targets(self, state: Fight, viewer: Actor) -> Sequence[str]:
        """Other people's first."""
        return [e.name for e in sorted(state.order(viewer), key=lambda e: e.owner_id == viewer.id)]

    def effects(self, state: Fight, sheet_id: int) -> Sequence[Modifier]:
        own = (e for e in state.order(ONLOOKER) if e.source_id == sheet_id and e.shares_counters)
        return conditions.effects(fighter) if (fighter := next(own, None)) else ()

    def hit(self, damages: Sequence[Damage], mark: str) -> moves.Move:
        return moves.Strike(tuple(damages), mark)


INITIATIVE = Initiative()
