"""What is played to fill a database. Each scene has a channel of its own, with Gina as its GM."""

from functools import partial

from tests.games.solar.characters import sheet as solar_sheet
from tests.rulesets.files import HEIST
from tests.workbooks import bestiary

SHEET_CSV = '\ufefffield;value\r\nName;Björn\r\nСила;3\r\naxe;1d8+@Сила\r\nmotto;"Ja; nej"\r\n'
FIGHTER = """Name: Zed
Body: 3
Power: 1
Dexterity: 2
Will: 3
Spirit: 4
Mind: 2
Attack Ebb: cooldown 0; range 1-2; damage medium-low; speed 4; hit: push 1; after: retreat 2
Super Flood: fury 6; ki 3; range 2-8; damage 9; speed 2; hit: push 3
"""
SCENARIO = """format = "alea-battle"
version = 1
name = "The ford"
ruleset = "landing"
rounds = 3
at_limit = "draw"
map = ["^...", "....", "...:"]
units = [
    { id = "R1", type = "roman-cohort", cell = "D2", facing = "W" },
    { id = "B1", type = "british-foot", cell = "B2", facing = "E" },
]
"""


async def settings(scene):
    await scene.gm("gm dm", copies=True)
    await scene.gm("settings option", name="reroll", value="each-round")
    await scene.ann("macro save", name="Smite", dice="2d8+3")
    await scene.manager("macro save", name="stats", dice="4d6kh3", scope="server")
    await scene.gm("settings language", language="de")


async def joined(scene):
    await scene.gm("settings option", name="reminder", value="24")
    await scene.gm("campaign join", name="Västmark")
    await scene.gm("campaign show")


async def sheets(scene):
    ann = scene.ann
    for name, system, fields in (
        ("Åsa", "eon", {"Rörlighet": "3T6+2", "Uppfattning": "2T6+1", "mynt": "12"}),
        ("Ogre", "athletics", {"Сила": "20", "size": "large", "Athletics": "8"}),
        ("Mira", "generic", {"wis": "3", "bow": "1d8+@wis", "motto": "Ever *onward*"}),
    ):
        await ann("sheet create", name=name, system=system)
        for field, value in fields.items():
            await ann("sheet set", field=field, value=value)
    await ann("dbj build", name="Wave", based_on="Iara")
    await solar_sheet(
        ann,
        "Tova",
        Fighting=2,
        Alchemy="2 Reason",
        XP=20,
        Harm="2 Vigor",
        Gifts="Mighty Blow (Fighting); Specialty (tonics, Alchemy)",
        Paths="Faith (Orcus)",
        Effects="Wall (2, Reason, +1)",
        coins=12,
    )
    await ann("solar advance", what="Fighting")
    await solar_sheet(scene.bob, "Ulf", Fighting=1)
    await scene.gm("solar npcs", name="Goblin", skills="Fighting 1", count=2)
    await scene.gm("solar npcs", name="Goblin", skills="Fighting 2")  # Left unanswered.
    await ann.in_dm("sheet create", name="Homeless")
    for name in ("Åsa", "Ogre", "Mira", "Wave", "Tova"):
        seen = await ann("sheet export", name=name)
        await scene.keep(f"sheets/{name.replace('Å', 'A').lower()}.json", seen)
    await ann("sheet show", name="Tova")
    await ann("sheet set", field="wis", value="+1", name="Mira")


async def uploads(scene):
    """Each file that a user writes, beside the export of what it was read as."""
    bob = scene.bob
    await bob("sheet import", file=scene.given("sheet.csv", SHEET_CSV))
    await scene.keep("uploads/sheet.csv.json", await bob("sheet export"))
    await scene.gm("sheet import", file=bestiary(2))
    await bob("dbj upload", file=scene.given("fighter.txt", FIGHTER))
    await scene.keep("uploads/fighter.txt.json", await bob("sheet export"))
    await bob("wargame upload", file=scene.given("scenario.toml", SCENARIO))
    await scene.keep("uploads/scenario.toml.json", await bob("wargame export"))


async def rolls(scene):
    ann = scene.ann
    await ann("roll", dice="4d6kh3; 3d6!; 4dF; 6d10>=8; 2d6r1 * 2 / 3", label="Många")
    await ann("roll", dice="1d20+@wis vs 12", sheet="Mira", repeat=2)
    await ann("roll", dice="smite + stats")
    await ann.in_dm("roll", dice="1d100")
    await ann("eon check", value="@rörlighet", difficulty=12)
    await ann("solar check", skill="Fighting", bonus=1, spend=True)
    await ann("athletics damage", check="26", condition="deafened", rounds=1)
    await ann("athletics object", difficulty=15)
    await ann("wargame skirmish", attacker="roman-cohort", defender="british-foot")
    await ann("gmroll", dice="1d12", label="Revealed")
    await scene.press(scene.gm, "Reveal")
    for visibility in ("self", "gm", "blind"):
        await ann("roll", dice="1d20", label=f"Secret ({visibility})", visibility=visibility)
    scene.leave(scene.gm, "Reveal")


async def ask(scene, *, blind):
    await scene.gm("gm ask", dice="1d20 vs 10", label="Perception", blind=blind)
    await scene.press(scene.ann, "Roll")
    scene.leave(scene.bob, "Roll")


async def drafts(scene):
    ann, bob = scene.ann, scene.bob
    await ann("sheet import", file=("Mira.csv", b"wis,9"))
    scene.leave(ann, "Keep both")
    entries = {"best-skill": ["Lore"], "good-skills": ["Riding"], "size-vigor": "3"}
    form = await bob.start("solar create")
    step = await bob.submit(form, name="Unfinished", **entries, **{"size-instinct": "3"})
    scene.leave(bob, menu=step, value="Music")
    await ann.pick(await ann("solar advance", what="Mighty Blow"), "Alchemy")
    scene.leave(scene.gm, "Approve")
    await ann("solar advance")
    scene.leave(ann, "Raise a skill")


async def fight(scene, *, mode):
    gm = scene.gm
    await gm("init start", mode=mode)
    await scene.ann("init join", sheet="Åsa", roll="2d6+20")
    await scene.bob("init join", roll="1d6")
    await gm("init add", name="Orc", roll="1d6", count=2, hp="11")
    await gm("init add", name="Lurker", roll="1d4", hp="2d6", hidden=True)
    await gm("init hp", name="Orc 1", amount="-4")
    await gm("init condition", name="Orc 2", text="prone", rounds=2)
    if mode == "phased":
        await scene.ann("init attack", kind="ranged", dice="1d20")
    await gm("init next")
    scene.leave(gm, "Next")


async def attacks(scene):
    """It leaves a save that waits for its player."""
    gm, ann = scene.gm, scene.ann
    await gm("settings game", name="dnd5e")
    await ann("sheet create", name="Fencer")
    await ann("sheet set", field="hp", value="20/20")
    await ann("sheet attack", attack="Rapier", damage="1d8+3 piercing", to_hit="+5")
    await gm("init start")
    await ann("init join", roll="20")
    await gm("init add", name="Orc", roll="1", hp="60", ac=5)
    await ann("init condition", name="Fencer", text="concentrating", until="Orc", at="start")
    await gm("init next")
    await ann("attack", **{"with": "Rapier"}, target="Orc")
    await gm("init hp", name="Fencer", amount="-1")
    scene.leave(ann, "Save: Fencer")


async def conflict(scene, *, extended):
    await scene.ann("conflict start", goal="the crown", extended=extended)
    await scene.bob("conflict join", side="moon", goal="keep it")
    await scene.gm("conflict join", side="moon", sheet="Goblin 1")
    if extended:
        await scene.gm("conflict declare", name="Goblin 1", action="prepare")
        await scene.bob("conflict declare", action="prepare")
        await scene.ann("conflict declare", action="prepare")
    await scene.ann("conflict ready")
    scene.leave(scene.bob, "Ready")


async def battle(scene, *, ruleset, units, to):
    ann = scene.ann
    await ann("wargame start", ruleset=ruleset, opponent=scene.bob)
    if ruleset == "battle":
        await scene.press(ann, "Artillery supports")
    await ann("wargame begin")
    await ann("wargame move", units=units, to=to)
    await scene.keep(f"battles/{ruleset}.json", await ann("wargame export"))
    scene.leave(ann, "End turn")


async def planned_attack(scene):
    await scene.ann("wargame start", mode="referee", opponent=scene.bob)
    await scene.ann("wargame begin")
    await scene.ann("wargame attack", units="R2", target="B8")
    await scene.press(scene.ann, "Roll it")
    await scene.ann("wargame attack", units="R3", target="B2")
    scene.leave(scene.ann, "Roll it")


async def challenge(scene):
    await scene.ann("dbj duel", opponent=scene.bob, fighter="Iara")
    scene.leave(scene.bob, "Accept")


async def duel(scene):
    """Ann's declaration is secret until Bob makes his."""
    ann, bob = scene.ann, scene.bob
    await ann("dbj duel", opponent=bob, fighter="Wave")
    await bob("dbj accept", fighter="Nappa")
    for person, action in ((ann, "dash|2"), (bob, "attack|1"), (ann, "concentrate|0")):
        await person.pick(await person("dbj declare"), action)
    scene.leave(bob, menu=await bob("dbj declare"), value="concentrate|0")


async def rulesets(scene):
    """A check of an upload and one of a shipped game each wait for their follow-up."""
    await scene.gm("ruleset upload", file=("heist.toml", HEIST.encode()))
    await scene.ann.in_dm("ruleset upload", file=("heist.toml", HEIST.encode()))
    await scene.gm("settings game", name="vtm5")
    await scene.gm("settings option", name="dialect", value="roll20")
    await scene.ann("macro save", name="Loot", dice="2d6r2")
    await scene.ann("roll", dice="heist 8 need=9; 1d6")
    scene.leave(scene.ann, "Push 1")
    await scene.bob("check", what="5", options="hunger=1")
    scene.leave(scene.bob, menu=await scene.bob.click(scene.bob.sees[-1], "Willpower"), value="1")
    await scene.ann("help", topic="heist")


async def characters(scene):
    """A game's sheet with its counters and a macro, in a fight, and both kinds of panel."""
    ann = scene.ann
    made = await ann("sheet create", name="Counted", system="dnd5e")
    scene.leave(ann, menu=await ann.choose(made, "@skills"), value="stealth")
    for field, value in (("hp", "20/38"), ("hp", "+5 temp"), ("caster", "3"), ("luck", "3/4")):
        await ann("sheet set", field=field, value=value)
    scene.leave(ann, "Make it a counter")
    await ann("sheet counter", field="arrows", max="@level*20", reset="short")
    await ann("macro save", name="Stab", dice="1d4+@dex_mod", scope="sheet")
    await ann("roll", dice="death")
    await ann("play")
    scene.leave(ann, "Stab")
    scene.leave(ann, "− 1st-level slots")
    await scene.gm("panel", rolls="Attack: 1d20+@str_mod")
    scene.leave(ann, "Attack")
    await scene.gm("init start", mode="classic")
    await ann("init join")


async def cards_and_clocks(scene):
    """A deck with a hand, an open and a secret clock, and a saved encounter."""
    gm, ann = scene.gm, scene.ann
    await gm("deck create", kind="tarot")
    await gm("deck create", cards="Sun; Moon", name="Omens", secret=True)
    await ann("deck draw", count=3, hand=True)
    await ann("deck draw")
    scene.leave(ann, "Draw")
    await gm("clock create", name="Doom", secret=True)
    await gm("clock create", name="Alarm", segments=6, filled=2)
    scene.leave(gm, "+")
    await gm("init start", mode="classic")
    await gm("init add", name="Goblin", count=2, hp="2d6", ac=15, hidden=True)
    await gm("init save", name="Ambush")
    await gm("init load", name="Ambush")


async def random_tables(scene):
    """One that was replaced and one that is secret, and a roll that waits to be revealed."""
    for entries in (b"Rain\nFog", b"1-3 [[2d6]] wolves\n4+ [[Gems]]"):
        await scene.gm("table import", file=("Road.txt", entries))
    scene.leave(scene.gm, "Roll")
    await scene.gm("table import", file=("Gems.txt", b"jet\njade"), secret=True)
    await scene.ann("table roll", name="Road", count=2, visibility="self")
    scene.leave(scene.ann, "Roll again")
    scene.leave(scene.ann, "Reveal")


async def ended(scene, *, play, command):
    await play(scene)
    await scene.gm(command)
    scene.due.clear()


async def exports(scene):
    """Last, so that the files hold all of the database."""
    await scene.manager("gm role", role=scene.server.admins)
    await scene.keep("alea-data.zip", await scene.ann("mydata export"))
    await scene.keep(
        "rolls.csv", await scene.server.person("Gina", "rolls")("history", export=True)
    )


_MATCHES = {
    "fight-phased": (partial(fight, mode="phased"), "init end"),
    "fight-classic": (partial(fight, mode="classic"), "init end"),
    "conflict-simple": (partial(conflict, extended=False), "conflict end"),
    "conflict-extended": (partial(conflict, extended=True), "conflict end"),
    "landing": (partial(battle, ruleset="landing", units="Fleet", to="I2"), "wargame end"),
    "campaign": (partial(battle, ruleset="campaign", units="R6", to="L4"), "wargame end"),
    "battle": (partial(battle, ruleset="battle", units="Legion", to="E5"), "wargame end"),
    "duel": (duel, "dbj end"),
}
SCENES = {
    "settings": settings,
    "sheets": sheets,
    "uploads": uploads,
    "rolls": rolls,
    "ask": partial(ask, blind=False),
    "ask-blind": partial(ask, blind=True),
    **{
        f"{name}-ended": partial(ended, play=play, command=command)
        for name, (play, command) in _MATCHES.items()
    },
    **{name: play for name, (play, _) in _MATCHES.items()},
    "planned-attack": planned_attack,
    "challenge": challenge,
    "drafts": drafts,
    "rulesets": rulesets,
    "characters": characters,
    "attacks": attacks,
    "cards-and-clocks": cards_and_clocks,
    "random-tables": random_tables,
    "joined": joined,
    "exports": exports,
}
