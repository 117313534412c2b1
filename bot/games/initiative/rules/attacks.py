"""An attack, by the `attack` section of the attacker's ruleset."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot import dice
from bot.core.damage import Damage, SheetAttack, cost_of
from bot.core.markdown import one_line
from bot.core.names import UnknownName, checked_name, name_key
from bot.core.refusal import Refusal
from bot.dice import Roll, damage
from bot.games.initiative.rules import dying, harm
from bot.games.initiative.rules.context import MoveContext, require_within_limits
from bot.games.initiative.rules.events import Struck
from bot.games.initiative.rules.fight import Ask, Fighter, Question
from bot.games.initiative.rules.moves import AttackWith
from bot.games.initiative.rules.stats import Stats, by_id
from bot.rulesets import modifiers, schema
from bot.rulesets.attacks import AttackRules, against
from bot.rulesets.formulas import Scope, quoted
from bot.rulesets.modifiers import Modifier, for_role

MAX_TARGETS = 50
MAX_OPTIONS = 100
_MAX_TIMES = 10


@dataclass(frozen=True)
class Declaration:
    """Who attacks whom with what."""

    attacker: Fighter
    attack: SheetAttack
    targets: Sequence[Fighter]
    options: str

    def at(self, target: Fighter) -> Struck:
        return Struck(target, target.health, attacker=self.attacker, attack=self.attack.name)


def declare(context: MoveContext, move: AttackWith) -> Declaration:
    """Its cost is paid."""
    attacker = context.attacker(move.name)
    _require_short(options := one_line(move.options))
    attack = _attack(context, attacker, move)
    targets = _targets(context, move.targets, heals=damage.heals(attack.damage))
    if attack.cost:
        stats = context.stats(attacker)
        name, amount = cost_of(attack.cost, stats.counter_names)
        if (counter := stats.counter(attacker, name)).left < amount:
            raise Refusal("counter-short", name=counter.name, left=counter.left, wanted=amount)
        context.count(attacker.id, name, -amount)
    return Declaration(context.fight.fighter(attacker.id), attack, targets, options)


def resolve(context: MoveContext, declared: Declaration) -> None:
    if declared.attack.to_hit:
        _roll_to_hit(context, declared)
    elif declared.options:
        raise Refusal("attack-options-unused", text=quoted(declared.options))
    elif declared.attack.save:
        _force_saves(context, declared)
    else:
        blow, rolls = roll_damage(context, declared.attacker, declared.attack.damage)
        for target in declared.targets:
            land(context, replace(declared.at(target), blow=blow, rolls=rolls, is_shared=True))


def roll_damage(
    context: MoveContext,
    attacker: Fighter,
    text: str,
    hit: schema.Hit | None = None,
    inputs: Scope | None = None,
) -> tuple[Damage, tuple[Roll, ...]]:
    """`inputs` are those of the check that hit."""
    stats, scope = context.stats(attacker), Scope(inputs or {}, damage=0)
    keys, hit = stats.game and stats.game.keys.attack, hit or schema.Hit()
    times, first = (
        min(max(int(each(scope)), 1), _MAX_TIMES) if each else 1
        for each in (hit.dice, hit.first_dice)
    )
    parts, sign = damage.typed_parts(text), -1 if damage.heals(text) else 1
    bonuses = for_role(dying.effects(context, attacker) if sign > 0 else (), modifiers.DAMAGE)
    for extra in filter(None, (hit.extra, *(each.words for each in bonuses))):
        parts += [(more, kind or parts[0][1]) for more, kind in damage.typed_parts(extra)]
    rolls, types = [], []
    for part, kind in parts:
        notation = damage.scaled(
            part, stats.names, times=times, first=first, explode=bool(keys and keys.explode)
        )
        rolls += dice.roll(notation, context.rng)
        types.append((kind, rolls[-1].total))
        first = 1
    total = max(sum(amount for _, amount in types), 0)
    blow = Damage(total, types=tuple(types))
    if hit.damage:
        blow = blow.of_size(max(int(hit.damage(Scope(scope, damage=total))), 0))
    return blow.of_size(sign * blow.amount), tuple(rolls)


def _roll_to_hit(context: MoveContext, declared: Declaration) -> None:
    attacker, attack, stats = declared.attacker, declared.attack, context.stats(declared.attacker)
    rules = AttackRules(stats.game)
    asked, own = rules.to_hit(attack.to_hit, stats.values(attacker), stats.names)
    if declared.options:
        modifiers.require_fit(asked, declared.options, stats.names)
        own.append(Modifier(declared.options))
    own += for_role(dying.effects(context, attacker), modifiers.ATTACK)
    parts = damage.typed_parts(attack.damage)
    require_within_limits(len(declared.targets), *(damage.scaled(p, stats.names) for p, _ in parts))
    for target in declared.targets:
        defence = _defence(context, rules, target)
        roles = modifiers.AGAINST, f"{modifiers.AGAINST} {attack.kind.replace('mystic', 'ranged')}"
        theirs = for_role(dying.effects(context, target), *roles)
        rolled = modifiers.rolled_against(asked, defence, own + theirs, context.rng, stats.names)
        assert rolled.verdict
        hit, is_open = rules.keys.hits.get(rolled.verdict.outcome), rolled.roll.success is None
        event = replace(declared.at(target), check=rolled, critical=bool(hit and hit.critical))
        if is_open and not hit and (attacker.hidden or target.hidden):  # A GM is asked in the open.
            raise Refusal("attack-no-defence", name=target.name)
        if hit or is_open:
            scope = Scope(dict.fromkeys(rules.check.inputs, 0))
            scope |= rules.check.defaults | rolled.verdict.inputs
            blow, rolls = roll_damage(context, attacker, attack.damage, hit, scope)
            land(context, replace(event, blow=blow, rolls=rolls), undecided=not hit)
        else:
            context.events.append(event)


def _defence(context: MoveContext, rules: AttackRules, target: Fighter) -> dict[str, int]:
    """As an input, if it is known."""
    stats, keys = _stats_in(context, rules, target), rules.keys
    if stats.knows_defence(target):
        return against(rules.check, keys.against, stats.values(target)[keys.defence])
    return {}


def _stats_in(context: MoveContext, rules: AttackRules, target: Fighter) -> Stats:
    """By the attacker's game, which says nothing of the fields on another game's sheet."""
    stats = context.stats(target)
    if stats.game is rules.game:
        return stats
    return Stats(rules.game, {} if stats.game else by_id(rules.game, stats.fields))


def _force_saves(context: MoveContext, declared: Declaration) -> None:
    attack, stats = declared.attack, context.stats(declared.attacker)
    rules = AttackRules(stats.game)
    dc = rules.dc(roll_id := rules.save(attack.save), attack.dc, stats.names)
    blow, rolls = roll_damage(context, declared.attacker, attack.damage)
    for target in declared.targets:
        theirs = _stats_in(context, rules, target)
        rolled = dying.save(context, target, roll_id, dc, theirs)
        assert rolled.verdict
        amount = blow.amount // 2 if rolled.roll.success else blow.amount
        if formula := rules.keys.saved.get(rolled.verdict.outcome):
            amount = max(int(formula(theirs.values(target, damage=blow.amount))), 0)
        if rolled.roll.success and attack.on_save == "none":
            amount = 0
        event = replace(declared.at(target), check=rolled, rolls=rolls, is_shared=True, whole=blow)
        land(context, replace(event, blow=blow.of_size(amount), critical=amount > blow.amount > 0))


def land(context: MoveContext, event: Struck, *, undecided: bool = False) -> None:
    assert event.blow
    if undecided or harm.needs_approval(context, event.fighter, event.blow):
        context.events.append(event)
        ask = Ask(Question.APPROVAL, event.fighter.id, blow=event.blow, critical=event.critical)
        context.ask(ask)
    else:
        harm.deal(context, event)


def _attack(context: MoveContext, attacker: Fighter, move: AttackWith) -> SheetAttack:
    """The sheet's, with what was typed in its place. Without one, what was typed is all of it."""
    stats, name = context.stats(attacker), checked_name(move.attack)
    attack = next((each for each in stats.attacks if name_key(each.name) == name_key(name)), None)
    to_hit, typed = one_line(move.to_hit), one_line(move.damage)
    if attack is None:
        if not (stats.is_eon or typed):
            raise UnknownName("attack-unknown", name, (each.name for each in stats.attacks))
        attack = SheetAttack(name, "", name if stats.is_eon else "")
    _require_short(to_hit)
    is_more = typed.startswith(("+", "-")) and attack.damage
    attack = replace(
        attack,
        damage=damage.with_more(attack.damage, typed) if is_more else typed or attack.damage,
        kind=move.kind or attack.kind,
        to_hit=to_hit or attack.to_hit,
        cost=one_line(move.cost) or attack.cost,
    )
    attack.require_one_way()
    return attack


def _require_short(typed: str) -> None:
    if len(typed) > MAX_OPTIONS:
        raise Refusal("effect-too-long", limit=MAX_OPTIONS)


def _targets(context: MoveContext, typed: Sequence[str], *, heals: bool) -> list[Fighter]:
    """Of a group, those who can still be hurt, or healed."""
    found: dict[int, Fighter] = {}
    for name in (each for text in typed for each in context.split_names(text)):
        named = context.named(name, controlled=False)
        if not (left := [each for each in named if each.is_a_target(heals=heals)]):
            raise Refusal("attack-target-down", name=named[0].name)
        found |= {each.id: each for each in left}
        if len(found) > MAX_TARGETS:
            raise Refusal("attack-too-many-targets", limit=MAX_TARGETS)
    return sorted(found.values(), key=lambda each: each.id)
