"""The worst legal input of every command, each in the largest state that it can meet."""

from functools import partial
from itertools import product

from benchmarks.filling import copy_macros
from benchmarks.steps import MEMBER, OTHER, Click, OnMessage, Stage, Step, Submit, Type, Use
from benchmarks.worst_gm_tools import CARDS
from benchmarks.worst_inputs import (
    COMPARISONS,
    DICE,
    JUNK,
    SUM,
    TERMS,
    WIDE,
    battle,
    character,
    counted_sheet,
    fighter,
    macro_name,
    monsters,
    ruleset,
    spreadsheet,
    wide,
)
from benchmarks.worst_tables import CHARACTER_FILES, TABLES
from bot.core.uploads import MAX_UPLOAD
from bot.dice.damage import MAX_PARTS
from bot.games.britanniam.rules.tactics import MAX_ARMY
from bot.games.initiative.rules.attacks import MAX_TARGETS
from bot.games.initiative.rules.roster import MAX_FIGHTERS
from bot.table.asks import MAX_ANSWERS
from bot.table.changes import DEPTH, MAX_MOVES
from bot.table.macros import MAX_MACROS
from bot.table.panels import MAX_BUTTONS
from bot.table.sheets.writing import MAX_SHEETS, MAX_TOTAL
from tests.process.world import BOT, User
from tests.workbooks import bestiary, xlsx


def each(group, names, **options):
    return [Use(f"{group} {name}", **options) for name in names.split()]


def repeated(times, step: Step):
    return [step] * times


ROLLS = [
    Stage(
        [Use("gm claim")],
        *(Use("roll", dice=dice) for dice in (TERMS, DICE, "100#" + SUM, "10000d6kh5000")),
        Use("roll", dice=COMPARISONS, refusal="10,000"),
        Use("gmroll", dice=TERMS, label=WIDE * 200),
        [Use("roll", dice=TERMS), Click("roll.again")],
        Use("odds", dice="100d100kh50", versus="1000d6"),
        Use("gm ask", dice=TERMS),
        Use("eon check", value="999T6+3"),
        Use(
            "athletics damage",
            check="+".join(["1d20"] * 20),
            strength=30,
            size="colossal",
            steps=",".join([WIDE * 40] * 5),
            extra_dice=100,
            save="dex",
            difficulty=100,
            target=",".join(f"{wide(n, 50)}: {'+'.join(['1d20'] * 20)}" for n in range(20)),
        ),
        Use("athletics table", strength=100, size="colossal", advantage="advantage"),
        Use("athletics object", difficulty=100, check="d20" + "+1" * 240),
        *each("wargame", "odds skirmish", attacker="roman-warship", defender="british-foot"),
        Use("help", topic=JUNK, refusal="help"),
        Use("help"),
        Use("gm add", user=OTHER),
        Use("gm remove", user=MEMBER),
        [Use("gm remove", user=MEMBER), Use("gm claim")],
        *each("gm", "role list"),
        Use("gm dm", copies=True),
        Use("settings show"),
        Use("settings language", language="ru"),
        Use("settings option", name=JUNK, value=JUNK, refusal="option"),
    ),
    Stage(
        [*repeated(10, Use("roll", dice=DICE)), *repeated(10, Use("roll", dice=TERMS))],
        Use("history"),
        [Use("history"), Click("history.page")],
        Use("history", export=True),
        Use("luck"),
        [Use("luck"), Click("luck.test")],
        *each("mydata", "export delete"),
        [Use("mydata delete"), Click("mydata.erase")],
    ),
    Stage(
        [
            Use("gm ask", dice=TERMS),
            *(Click("ask.answer", by=User("Player")) for _ in range(MAX_ANSWERS - 1)),
        ],
        Click("ask.answer"),
    ),
]

FILES = [
    Stage(
        [],
        Use("sheet import", file=b"\xe9,1\nx," + b"a" * 40000, refusal="1,000"),
        Use("sheet import", file=b"\n" * 100_000 + b"a,1"),
        Use("sheet import", file=b"," * MAX_UPLOAD, refusal="⚠️"),
        Use("wargame upload", file=b"a" + b".a" * 16000 + b"=1", refusal="⚠️"),
    )
]

_MONSTERS = partial(Use, "sheet import", system="dnd5e")
BESTIARY = [
    Stage(
        [Use("gm claim")],
        _MONSTERS(file=bestiary(500)[1]),
        _MONSTERS(file=bestiary(MAX_SHEETS)[1], bestiary=False),
        _MONSTERS(file=monsters("a")),
        _MONSTERS(file=xlsx({"A": [[1]]}, "<a/>" * 1_000_000), refusal="⚠️"),
    ),
    Stage(
        [_MONSTERS(file=monsters("a"))],
        _MONSTERS(file=monsters("b")),
        Use("undo"),
        [Use("undo"), Click("undo.confirm")],
        Use("sheet list"),
        [Use("sheet list"), Click("sheet.bestiary")],
        [
            Use("sheet list"),
            *map(Click, ("sheet.bestiary", "sheet.clear-bestiary", "sheet.really-clear")),
        ],
        Use("mydata export"),
    ),
]

RULESETS = [
    Stage(
        [ruleset(f"heavy{letter}") for letter in "abcd"],
        ruleset("heavy"),
    ),
    Stage(
        [ruleset("heavy"), Use("settings game", name="heavy")],
        Use("roll", dice="100#heavy 100"),
        Use("roll", dice="100#heavy.c1 100", refusal="work"),
        Use("check", what="100", options=";heavy 100" * 69),
        Type("check", what=wide(999)),
        Use("odds", dice="heavy 100"),
        Use("ruleset list"),
        *each("ruleset", "show export delete", name="heavy"),
        Use("settings game", name="heavya"),
    ),
    Stage(repeated(10, Use("roll", dice="100#heavy 100")), Use("history")),
]

MACROS = [
    Stage(
        [
            Use("macro save", name="half", dice=SUM, scope="server"),
            *(
                Use("macro save", name=macro_name(0), dice="d6 # " + WIDE * 995, scope=scope)
                for scope in ("personal", "server")
            ),
            partial(copy_macros, count=MAX_MACROS - 2),
        ],
        Use("roll", dice="100#half+half"),
        Use("roll", dice="d6 " + WIDE * 997),
        Use("roll", dice=macro_name(999) + "+1", refusal="⚠️"),
        Type("roll", dice=macro_name(999)),
        Use("macro save", name=macro_name(0), dice="+".join(["half"] * 10)),
        Use("macro list"),
        Use("panel", rolls=";".join(f"{wide(n, 80)}: {'half+' * 8}1" for n in range(25))),
        [Use("sheet create", name="Tova"), Use("play")],
        Use("macro delete", name=macro_name(0)),
        Use("macro delete", name=JUNK, refusal="macro"),
    )
]

LARGEST_SHEET = spreadsheet("é" * 220)
SHEETS = [
    Stage(
        [],
        *(
            [Use("sheet import", file=spreadsheet(value), system=system), step]
            for system, value, step in (
                ("eon", "1T6+" * 249 + "1", Use("eon check", value=wide(0))),
                ("solar", SUM, Use("sheet set", field=wide(0), value="1")),
                ("athletics", SUM, Use("athletics table", strength=10)),
                ("dbj", SUM, Type("sheet set", field=wide(999))),
            )
        ),
        Use("sheet import", file=LARGEST_SHEET),
    ),
    Stage(
        [Use("sheet import", file=LARGEST_SHEET)],
        Use("roll", dice="50#@sum+@sum+@sum"),
        Use("roll", dice=f"@{{{wide(999)}}}", refusal="⚠️"),
        Type("roll", dice="@" + WIDE * 99),
        *each("sheet", "show export"),
        Use("sheet edit", refusal="form"),
        Use("sheet set", field=wide(0), value=WIDE * 1000),
        Use("sheet unset", field=wide(0)),
        Use("sheet rename", name="Big", new_name=wide(0)),
        Use("sheet give", name="Big", user=OTHER),
        Use("sheet delete", name="Big"),
        [Use("sheet import", file=LARGEST_SHEET), Click("sheet.overwrite")],
    ),
    Stage(
        [Use("sheet set", field="str", value=str(n)) for n in range(DEPTH)],
        [Use("undo"), Click("undo.confirm")],
        [Use("mydata delete"), Click("mydata.erase")],
    ),
]

COUNTED = counted_sheet()
CHARACTERS = [
    Stage(
        [Use("sheet import", file=COUNTED)],
        Use("play"),
        [Use("play"), Click("play.count")],
        [Use("play"), Click("play.roll", refusal="work")],
        Use("sheet set", field="level", value="+1"),
        Use("sheet counter", field=wide(0), max="1+" * 49 + "1", reset="short"),
        Type("roll", dice=""),
        Use("rest"),
        Use("panel", rolls=";".join(f"{wide(n, 80)}:100#100d6" for n in range(MAX_BUTTONS))),
    ),
    Stage(
        [Use("gm claim"), *(Use("sheet import", file=COUNTED, by=User("A")) for _ in range(6))],
        Use("rest", party=True),
    ),
]

CAMPAIGN = [
    Stage(
        [Use("gm claim"), *(Use("sheet import", file=COUNTED, by=User("A")) for _ in range(6))],
        Use("campaign join", name=WIDE * 100),
        [Use("campaign join", name=WIDE * 100), Click("campaign.undo-join")],
        Use("campaign party"),
    ),
    Stage(
        [
            Use("campaign join", name=WIDE * 100),
            Use("rest", party=True),
            *repeated(10, Use("roll", dice=DICE)),
            *repeated(10, Use("roll", dice=TERMS)),
        ],
        *each("campaign", "show leave"),
        Use("campaign recap", since="all"),
    ),
]

GROUP, HIDDEN = wide(1, 96), wide(2, 96)
_CROWD = {"count": MAX_FIGHTERS, "roll": "1+" * 11 + "1d6", "hp": "99+" * 10 + "1d6"}
FIGHT = [
    Stage([Use("gm claim")], Use("init start")),
    Stage(
        [Use("init start")],
        Use("init add", name=WIDE * 100, **_CROWD),
        Use("init join", roll="10000d6"),
    ),
    Stage(  # Hidden fighters do not count for a player, so a fight holds twice the limit.
        [
            Use("gm add", user=OTHER),
            Use("init add", name=HIDDEN, hidden=True, by=OTHER, **_CROWD),
            Use("gm remove", user=MEMBER),
            Use("init add", name=GROUP, **_CROWD),
            Use("gm add", user=MEMBER),
            *(
                Use("init condition", name=name, text=wide(n, 60), rounds=9)
                for name, n in product((GROUP, HIDDEN), range(9))
            ),
            Use("init next"),
        ],
        Use("init attack", kind="melee", name=GROUP, dice="100#" + "1+" * 99 + "1", refusal="400"),
        Use("init attack", kind="melee", name=GROUP, dice="2#" + "1+" * 9 + "25d6"),
        Use("init phase", phase="ranged", name=GROUP),
        Use("init hp", name=GROUP, amount="-1d6"),
        Use("init condition", name=GROUP, text=wide(9, 60)),
        [Use("init remove", name=GROUP), Use("init reveal", name=HIDDEN)],
        Use("init move", name=JUNK, refusal="⚠️"),
        Use("init remove", name=GROUP),
        *each("init", "next skip show nudge leave concede end"),
        [Use("init next"), Use("init back")],
        Type("init hp", name=wide(999)),
        Use("undo"),
        [Use("undo"), Click("undo.confirm")],
        [Use("roll", dice=TERMS), OnMessage("Apply as damage", having="roll.again")],
        [
            Use("roll", dice=TERMS),
            OnMessage("Apply as damage", having="roll.again"),
            Click("damage.target"),
        ],
        [Use("mydata delete"), Click("mydata.erase")],
    ),
]
_DAMAGE = " + ".join(["10d6+1d6+1 fire"] * MAX_PARTS)
_ATTACKERS = [
    Use("gm claim"),
    Use("settings game", name="dnd5e"),
    Use("sheet create", name="Ogre"),
    Use("sheet set", field="resist", value="fire, " * 160),
    *(Use("sheet attack", attack=wide(n), damage=_DAMAGE, to_hit="+9") for n in range(23)),
    Use("sheet attack", attack="Hit", damage="9d6 fire + 9d6 cold", to_hit="+10" + "+1d4" * 20),
    Use("sheet attack", attack="Blast", damage=_DAMAGE, save="dex", dc="15"),
    Use("init start"),
    Use("init join", roll="99"),
    *(Use("init add", name=name, count=MAX_TARGETS, hp="9999", sheet="Ogre") for name in "ABC"),
    *(
        Use("init condition", name=name, text=text, effect="+1d2-1d2" * 12)
        for name, text in product("ABC", ("concentrating", *"stuvwxyz"))
    ),
    Use("init next"),
]
ATTACKS = [
    Stage(
        _ATTACKERS,
        Use("sheet attack", attack="Blast", damage=_DAMAGE, save="dex", dc="15"),
        *(Use("attack", target="A", **{"with": each}) for each in ("Hit", "Blast")),
        Use("init hp", name="A", amount="-1"),
        Type("attack", target=wide(999)),
        Use("init set", name="A", roll="50d6", ac=9),
        Use("init delay"),
        Click("init.attack"),
        Use("eon engage", target="A 1"),
        *([Use("eon engage", target="A 1"), Use(f"eon {each}")] for each in ("swap", "disengage")),
    )
]
REPLAY = [  # A player's undo makes all the hidden moves since then again.
    Stage(
        [
            Use("gm add", user=OTHER),
            Use("init start"),
            Use("init add", name="Spy", hidden=True, hp="99", by=OTHER),
            Use("init add", name="Orc", count=20),
            Use("init phase", phase="ranged", name="Orc"),
            *repeated(MAX_MOVES - 1, Use("init hp", name="Spy", amount="-1", by=OTHER)),
            Use("undo"),
        ],
        Click("undo.confirm"),
    )
]

LEGION = "rrrrr" + WIDE * 25
_LARGEST = battle("battle", 200, "roman-cavalry", "british-cavalry", round=1, points={"romans": 99})
_ALEAS = [
    battle("landing", MAX_ARMY, "roman-artillery", "british-retinue", gap=3),
    battle("campaign", MAX_ARMY, "roman-riders", "british-riders", gap=9),
    battle("battle", MAX_ARMY, "roman-cavalry", "british-chariots"),
]
BATTLE = [
    Stage(
        [Use("gm claim")],
        Use("wargame start", ruleset="battle", side="britons", opponent=BOT),
        Use("wargame upload", file=_LARGEST),
        *([Use("wargame upload", file=file, opponent=BOT), Use("wargame done")] for file in _ALEAS),
        [
            Use("wargame upload", file=_ALEAS[0], opponent=BOT),
            Click("wargame.orders"),
            Click("wargame.delegate"),
        ],
        [Use("wargame upload", file=_ALEAS[0], opponent=BOT), Click("wargame.propose")],
        [
            Use("wargame upload", file=_ALEAS[0], opponent=BOT),
            Click("wargame.propose"),
            Click("wargame.confirm"),
        ],
        [
            Use("wargame start", ruleset="battle", mode="own"),
            Use("wargame add", type="roman-artillery", count=400, formation=LEGION),
        ],
        *(
            [
                Use("wargame start", ruleset="battle", mode="own"),
                Use("wargame add", type="roman-artillery", count=400, formation=LEGION),
                step,
            ]
            for step in (
                Use("wargame artillery", role="free"),
                Use("wargame mark", units=",".join([LEGION] * 190), state="shaken"),
            )
        ),
    ),
    Stage([Use("wargame upload", file=_LARGEST)], Use("wargame join", side="britons")),
    Stage([Use("wargame join", side="britons")], Use("wargame begin")),
    Stage(
        [Use("wargame begin")],
        *each("wargame", "export done skip show nudge concede end"),
        Use("wargame move", units=",".join([LEGION] * 190), to="A22"),
        Use("wargame attack", units=LEGION, target="B1"),
        [Use("wargame attack", units=LEGION, target="B1"), Click("wargame.roll")],
        Type("wargame move", units=LEGION, to=""),
        Type("wargame attack", units=LEGION, target=""),
        Click("wargame.orders"),
    ),
]

_ACT = Click("dbj.declare")
DUEL = [
    Stage(
        [], Use("dbj upload", file=fighter()), Use("dbj build", name=wide(0)), Use("dbj fighter")
    ),
    Stage(
        [Use("gm claim"), Use("dbj upload", file=fighter())],
        Use("dbj attack", name=wide(0, 30), range="1-8", damage="6", speed=5, hit="combo 0"),
        Use("dbj duel", fighter="Giant", against="Giant"),
        [Use("dbj duel", opponent=MEMBER, by=OTHER), Use("dbj accept", fighter="Giant")],
    ),
    Stage(
        [Use("dbj duel", fighter="Giant", against="Giant")],
        *each("dbj", "declare show nudge concede resign end"),
        Use("dbj skip", refusal="GM"),
        [Use("dbj declare"), _ACT],
    ),
]

HERO, SUN, MOON = wide(0), wide(1, 40), wide(2, 40)
_ENTRIES = (MAX_TOTAL // MAX_SHEETS - 3_500) // 45
_CHECK = {"bonus": 10, "penalty": 10, "sheet": HERO}
SOLAR = [
    Stage(
        [
            Use("gm claim"),
            *(character(wide(n), SUN, _ENTRIES) for n in range(MAX_SHEETS // 2)),
            *(character(wide(n), MOON, _ENTRIES) for n in range(MAX_SHEETS // 2, 150)),
        ],
        Use("sheet create", name="New"),
        Use("solar create", name="New"),
        Use("solar npcs", name="N", count=50, skills=",".join(f"S{n} 1 Vigor" for n in range(57))),
    ),
    Stage(
        [character(wide(n), MOON, _ENTRIES) for n in range(150, MAX_SHEETS)],
        Use("sheet list"),
        Use("sheet use", name=HERO),
        [Use("sheet edit", name=HERO), Submit("sheet.save", text="Fighting: 4")],
        Type("roll", dice="d6", sheet=wide(999)),
        Type("solar check", sheet=SUN, skill=""),
        *each("solar", "check odds", skill="Fighting", effect="E0", **_CHECK),
        Use("solar support", skill="Fighting", target=wide(1), **_CHECK),
        Use("solar cast", spell="Fire", **_CHECK),
        Use("solar resolve", **_CHECK),
        Use("solar gift", gift="G0", sheet=HERO),
        Use("solar advance", what="Riding", sheet=HERO),
        Use("solar xp", amount=1, path="P0", sheet=HERO),
        Use("solar abandon", path="P0", sheet=HERO),
        [Use("solar abandon", path="P0", sheet=HERO), Click("solar.turn")],
        Use("solar unbar", path="War", sheet=HERO),
        Use("solar hand", effect="E0", target=wide(1), sheet=HERO),
        Use("solar refresh", pool="vigor", sheet=HERO),
        Use("solar harm", amount=3, pool="vigor", sheet=HERO),
        *each("solar", "heal ledger", sheet=HERO),
        Use("solar evening"),
        Use("solar dismiss", name=SUN),
        [Use("solar dismiss", name=SUN), Use("undo"), Click("undo.confirm")],
        Use("mydata export"),
        Use("conflict start", goal=WIDE * 200, sheet=SUN),
    ),
    Stage(
        [Use("conflict start", goal="x", sheet=SUN)], Use("conflict join", side="moon", sheet=MOON)
    ),
    Stage(
        [Use("conflict join", side="moon", sheet=MOON)],
        *each("conflict", "lead ready", name=SUN),
        Use("conflict lock"),
        Use("conflict leave", name=SUN),
        [Use("conflict lock"), Use("conflict extend")],
    ),
    Stage(
        [
            Use("conflict end"),
            Use("conflict start", goal="x", sheet=SUN, extended=True),
            Use("conflict join", side="moon", sheet=MOON),
            Use("conflict declare", name=MOON, action="attack", skill="Fighting", target=HERO),
        ],
        Use("conflict goal", goal=WIDE * 200),
        Use("conflict declare", name=SUN, action="attack", skill="Fighting", target=wide(199)),
        Use("conflict effect", effect="E0", name=HERO, refusal="200"),
        Use("conflict concede", name=SUN),
        *each("conflict", "lock agree show nudge end"),
        Click("conflict.declare"),
        Type("conflict declare", name=SUN, target=wide(999)),
        [Use("conflict lock"), Use("undo"), Click("undo.confirm")],
    ),
]

SCENES = {
    "rolls": ROLLS,
    "files": FILES,
    "bestiary": BESTIARY,
    "rulesets": RULESETS,
    "tables": TABLES,
    "importers": CHARACTER_FILES,
    "macros": MACROS,
    "sheets": SHEETS,
    "characters": CHARACTERS,
    "cards": CARDS,
    "campaign": CAMPAIGN,
    "fight": FIGHT,
    "attacks": ATTACKS,
    "replay": REPLAY,
    "battle": BATTLE,
    "duel": DUEL,
    "solar": SOLAR,
}
