cmd-help = How to use Alea
    .topic = What you want to know about
help-more = More topics…
help-try = Try it
help-unknown-topic = There is no help on **{ $name }**. Plain `/help` lists the topics.
help-start =
    Alea rolls, applies the rules, remembers the result and shows why.

    `/roll 1d20+5` rolls for everyone to see.
    `/roll 2d6+3 fire damage` says what the roll is for.
    `/odds 1d20+5 vs 15` tells your chances first.
    `/sheet create` makes a character to roll with.
    `/init start` keeps the order in a fight.
    `/gm claim` makes you this channel's GM.
    `/gmroll 1d20` rolls for you and the GMs alone.
    `/history` lists what has been rolled here.
    .title = First steps
help-dice =
    `1d20+5` `d%` `4dF` `d66` `2W6` `3T6` `2к8`: dice
    `1d20+5 adv`, `1d20 dis`: advantage, disadvantage
    `1d20+5 vs 15`, `1d100<=45`: against a target
    `4d6k3`, `2d20kl1`, `4d6d1`: keep or drop
    `3d6!`, `1d6!!`, `1d6!p`: explode, compound, penetrate
    `2d6r1`, `2d6rr2`: reroll once, or until clear
    `8d6min2`: no die counts less than 2
    `6d10>=8`, `6d10 t8 f1`: count successes
    `Ob3T6+2`: Eon's open-ended dice
    `(1d8+4)*2`, `max(1, 1d4-1)`: arithmetic, rounded down at the end
    `6#4d6k3`, `1d20+5; 2d6+3`: several rolls
    `1d8[slashing] + 2d6[fire] # flame tongue`: tags and a label

    Every reply shows how Alea read the dice. What could mean two things is refused, with a hint.
    .title = Dice notation
help-secrets =
    The `visibility` option of `/roll` decides who sees a roll:
    - `public`: everyone
    - `gm`: you and the GMs; `/gmroll` is short for it
    - `blind`: only the GMs
    - `self`: only you, and the channel is told nothing

    For `gm` and `blind` the channel sees only that you rolled. **View** shows the roll privately to those it was rolled for. **Reveal** shows it to everyone, with the time at which it was rolled.
    .title = Secret rolls
help-gm =
    `/gm claim` takes a channel that has no GM. Its threads follow it.
    `/gm add` and `/gm remove` change the list, and `/gm list` shows it.
    `/gm role` lets only one role claim channels.
    `/gm ask` has everyone roll with one button, each from their own sheet.
    `/gm dm` sends you each secret roll as a direct message.
    `/settings language` sets the language of public replies.
    `/settings option` chooses between readings of a game's rules.

    A new GM cannot see earlier secret rolls.
    .title = Running a table
help-sheets =
    `/sheet create` makes a character, who becomes your active one in this channel.
    `/sheet set str 3` sets a field to a number, dice or text. `+2` and `-3` adjust a number; `=-3` sets it.
    `/sheet edit` opens all the fields in one form.
    `/roll 1d20+@str` rolls with a field. A name with spaces is `@{"{"}sleight of hand{"}"}`.
    `/sheet use` switches characters, and `/sheet show` and `/sheet list` show them.
    `/sheet export` and `/sheet import` move a sheet as a file. Import also reads two columns from a spreadsheet, saved as CSV.
    `/undo` takes back a mistake.

    The GMs of a channel where you have used a sheet can see and change it.
    .title = Character sheets
help-macros =
    `/macro save` names a roll: `longsword` for `1d20+@str; 1d8+@str`.
    `/roll longsword` rolls it, and so do `longsword adv` and `1d20+5+bless`.
    `/macro list` and `/macro delete` look after them.

    Your macros follow you to every server. With Manage Server, `scope: server` shares one with everyone.
    .title = Macros
