"""What a game tells the table about its kind of match. Turns and phases stay the game's own."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Generic, TypeVar, cast, get_args

from pydantic import TypeAdapter

from bot.core.actor import Actor
from bot.core.damage import Combatant, Damage
from bot.core.formats import Format
from bot.core.reply import Reply
from bot.core.text import Words
from bot.dice import Dice
from bot.rulesets import Ruleset
from bot.rulesets.modifiers import Modifier
from bot.table.records import Result
from bot.table.sheets.sheet import Content, Sheet
from bot.table.sheets.types import SheetTypes

S = TypeVar("S")
M = TypeVar("M")
E = TypeVar("E")
_adapter = cache(TypeAdapter[object])


@dataclass(frozen=True)
class Scene:
    """What a move is made with."""

    actor: Actor
    dice: Dice
    options: Mapping[str, str]
    sheets: Mapping[int, Sheet]
    """Those of `MatchKind.sheet_ids` that still exist."""
    rulesets: Mapping[str, Ruleset] = field(default_factory=dict)
    types: SheetTypes = field(default_factory=dict)
    """These two only for a `Tracker`. The second is for the systems of `sheets`."""


@dataclass(frozen=True)
class Credited:
    """A roll and whose it is. A secret one is for them and the GMs, whoever made the move."""

    user_id: int
    name: str
    result: Result
    secret: bool = False


@dataclass(frozen=True)
class Step(Generic[S, E]):
    """What a move led to."""

    state: S
    events: Sequence[E]
    sheets: Mapping[int, Content] = field(default_factory=dict)
    rolls: Sequence[Result] = ()
    """The actor's open rolls, for the channel's history."""
    credited: Sequence[Credited] = ()
    """Those that are secret, or made on someone else's behalf."""
    reveals: bool = False
    """Someone has learned a secret, so undoing the move is like undoing a roll."""
    over: bool = False


@dataclass(frozen=True)
class Match(Generic[S]):
    """A stored match, with the tickets that its buttons carry."""

    id: int
    state: S
    token: str
    stamp: str
    over: bool = False
    sheets: Mapping[int, Sheet] = field(default_factory=dict)

    @property
    def ticket(self) -> str:
        """For a button that works for as long as the match does."""
        return self.token

    @property
    def turn_ticket(self) -> str:
        """For a button that works only until `MatchKind.prompt` changes."""
        return f"{self.token}.{self.stamp}"


@dataclass(frozen=True)
class Aside:
    """A prompt that only one person may know of."""

    user_id: int
    reply: Reply


class MatchKind(ABC, Generic[S, M, E]):
    """A state `S`, changed by moves `M`, which are told as events `E`.

    The message `match-<name>` names the kind. Its attributes `.none` and `.running` say what to
    do when a channel has no such match, or has one already.
    """

    name: str
    format: Format[S]
    controls_follow = False
    """Whether those of `call` go under each move that the channel is told, and leave the last."""

    @abstractmethod
    def begin(self, move: M, scene: Scene) -> Step[S, E]: ...

    @abstractmethod
    def play(self, state: S, move: M, scene: Scene) -> Step[S, E]:
        """Raises a `Refusal` if the move is illegal, or is not this actor's to make."""

    @abstractmethod
    def seated(self, state: S) -> Collection[int]:
        """The users who play, as far as the channel may know."""

    @abstractmethod
    def without(self, state: S, user_id: int, dice: Dice) -> S | None:
        """With no trace of a user whose data is deleted, and playable by the others, if any."""

    @abstractmethod
    def prompt(self, state: S) -> object:
        """Any value that changes when the channel sees a new turn or question, and only then."""

    @abstractmethod
    def tell(self, events: Sequence[E], viewer: Actor) -> Words | None:
        """What this viewer may know of what happened."""

    @abstractmethod
    def board(self, match: Match[S]) -> Reply:
        """The live message, which everyone sees."""

    @abstractmethod
    def call(self, match: Match[S]) -> Reply | None:
        """A short message that pings whoever the match is waiting for."""

    def summary(self, events: Sequence[E]) -> Words | None:
        """What changed, for the channel, where all that `tell` says belongs behind Details."""
        return None

    async def play_panel(self, match: Match[S], scene: Scene) -> Reply | None:
        """What `/play` shows a seated player in place of their sheet. Nothing in it is stored."""
        return None

    def finale(self, match: Match[S]) -> Reply | None:
        """What goes with the last move, in place of the call."""
        return None

    def alert(self, match: Match[S], events: Sequence[E]) -> Reply | None:
        """Pings and buttons for what calls for someone's answer in the middle of a turn."""
        return None

    def restored(self, earlier: S, undone: S) -> S:
        """The state to go back to, without any secret that has come out since."""
        return earlier

    def lapses(self, state: S) -> bool:
        """Whether the match is as good as over, so that a new one may replace it."""
        return False

    def run_by(self, state: S, actor: Actor) -> bool:
        """Whether the actor may take back other people's moves. An opponent may not."""
        return actor.is_gm or (actor.runs and actor.referees(self.seated(state)))

    def logged_move(self, name: str, fields: object) -> M:
        """A move from the log, which holds the name of its class within `M`, and its fields."""
        _, moves, _ = get_args(type(self).__orig_bases__[0])  # type: ignore[attr-defined]
        shapes = {each.__name__: each for each in get_args(moves) or (moves,)}
        return cast(M, _adapter(shapes[name]).validate_python(fields))

    def aside(self, match: Match[S]) -> Aside | None:
        return None

    def with_sheets(self, state: S, sheets: Mapping[int, Sheet]) -> S:
        """The state with what it shares with sheets, which may have changed since it was saved."""
        return state

    def sheet_ids(self, state: S | None, move: M | None) -> Collection[int]:
        """The sheets that the move, or else the board, needs."""
        return ()


class Tracker(MatchKind[S, M, E]):
    """A kind of match that keeps hit points, so that any roll can be applied to it."""

    def run_by(self, state: S, actor: Actor) -> bool:
        """Its players are not each other's opponents."""
        return actor.runs

    @abstractmethod
    def combatants(self, state: S, viewer: Actor) -> Sequence[Combatant]: ...

    @abstractmethod
    def controlled(self, state: S, viewer: Actor) -> Sequence[str]:
        """The names of those whom this viewer may harm."""

    def targets(self, state: S, viewer: Actor) -> Sequence[str]:
        """The names of those to whom this viewer may apply a roll of their own."""
        return self.controlled(state, viewer)

    def effects(self, state: S, sheet_id: int) -> Sequence[Modifier]:
        """What the conditions of this sheet's fighter do to its rolls."""
        return ()

    @abstractmethod
    def hit(self, blows: Sequence[Damage], mark: str) -> M:
        """The move that deals these. A second blow with one mark replaces the first."""
