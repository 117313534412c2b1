cmd-help = How to use Alea
    .topic = What you want to know about
help-more = More topics…
help-try = Try it
help-open = Help
help-roll = Roll { $dice }
help-set-up = Set up
help-unknown-topic = There is no help on **{ $name }**. Plain `/help` lists the topics.
help-start =
    What do you want to do?
    - Roll: `/roll 1d20+5`
    - Roll in secret: `/gmroll`
    - Know my chances: `/odds`
    - Play a character: `/sheet create`
    - Bring one along: `/sheet import`
    - Run a fight: `/init start`
    - Recall last time: `/campaign recap`
    .title = First steps
help-dice =
    - `1d20+5` `d%` `4dF` `d66` `2W6` `3T6` `2к8`: dice
    - `2d6+3 fire damage`: say what a roll is for
    - `1d20+5 adv`, `1d20 dis`: advantage, disadvantage
    - `1d20+5 vs 15`, `1d100<=45`: against a target
    - `4d6k3`, `2d20kl1`, `4d6d1`: keep or drop
    - `3d6!`, `1d6!!`, `1d6!p`: explode, compound, penetrate
    - `2d6r1`, `2d6rr2`: reroll once, or until clear
    - `8d6min2`: no die counts less than 2
    - `6d10>=8`, `6d10 t8 f1`: count successes
    - `Ob3T6+2`: Eon's open-ended dice
    - `(1d8+4)*2`, `max(1, 1d4-1)`: arithmetic, rounded down at the end
    - `6#4d6k3`, `1d20+5; 2d6+3`: several rolls
    - `1d8[slashing] + 2d6[fire] # flame tongue`: tags and a label
    - `3d[0,0,1,1,2,4]`, `3d20km1`, `1d4^2`: custom faces, the middle die, a power

    Every reply shows how Alea read the dice. What could mean two things is refused, with a hint.
    Most of what you would type for Roll20, Foundry, Avrae or Dice Maiden works. Where they disagree, the `dialect` option in `/settings option` decides.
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
    - `/gm claim` takes a channel that has no GM. Its threads follow it.
    - `/gm add` and `/gm remove` change the list, and `/gm list` shows it.
    - `/gm role` lets only one role claim channels.
    - `/gm ask` has everyone roll with one button, each from their own sheet.
    - `/gm dm` sends you each secret roll as a direct message.
    - `/settings language` sets the language of public replies.
    - `/settings option` chooses between readings of a game's rules.
    - `/campaign join` joins channels, `/campaign party` shows the party, and `/campaign recap` recaps what has happened.

    A new GM cannot see earlier secret rolls.
    .title = Running a table
help-sheets =
    - `/sheet create` makes a character, who becomes your active one in this channel.
    - `/sheet set str 3` sets a field to a number, dice or text. `+2` and `-3` adjust a number; `=-3` sets it.
    - `/sheet edit` opens all the fields in one form.
    - `/roll 1d20+@str` rolls with a field. A name with spaces is `@{"{"}sleight of hand{"}"}`.
    - `/sheet use` switches characters, and `/sheet show` and `/sheet list` show them.
    - `/sheet export` and `/sheet import` move a sheet as a file. Import also reads a spreadsheet with a party or a bestiary, and updates a sheet after a level-up.
    - `/undo` takes back a mistake.

    The GMs of a channel where you have used a sheet can see and change it.
    .title = Character sheets
help-play =
    - `/play` puts your character's rolls and counters on buttons.
    - `/roll stealth` rolls by name, and `/roll stealth +2` adds to it.
    - `/sheet set hp 20/38` gives hit points, which a fight shares. `-5`, `+2d4+2` and `+5 temp` change them.
    - `/sheet counter` makes any other counter, such as arrows.
    - `/rest` refills them. With `party`, a GM rests everyone.
    - `/panel` posts roll buttons for the whole table, to pin.
    .title = Buttons, counters and rests
help-macros =
    - `/macro save` names a roll: `longsword` for `1d20+@str; 1d8+@str`.
    - `/roll longsword` rolls it, and so do `longsword adv` and `1d20+5+bless`.
    - `/macro list` and `/macro delete` look after them.

    Your macros follow you to every server. `scope: sheet` keeps one with your character, and a GM's `scope: server` shares one with everyone. `1d20+$1` takes a value, as in `/roll smite 3`.
    .title = Macros
help-odds =
    - `/odds 4d6k3` shows a roll's mean and spread, with a chart.
    - `/odds 1d20+5 vs 15` gives the chance of success. The option `versus` compares two rolls, and `share` shows everyone.
    - `/luck` compares your dice in this channel with fair ones.
    - `/history` lists the channel's rolls. The option `export` gives them as a file.

    Nobody sees a secret roll here that was not rolled for them.
    .title = Odds, luck and history
help-undo =
    `/undo` names this channel's last move or change to a sheet, and asks before taking it back. It goes 20 steps deep, and its option `game` picks where to look.
    - You can take back your own changes and moves.
    - A move that rolled dice or revealed a secret takes a GM, or all the players.
    - A change to a table, deck, clock or encounter can be taken back too.
    - A plain roll stays.
    .title = Undo
help-mydata =
    Alea stores your sheets, macros, rolls and moves, with your Discord name and id. It cannot read the channel's chat.
    - `/mydata export` gives you a copy of it all.
    - `/mydata delete` deletes it on every server, once you confirm.
    .title = Your data
welcome =
    Alea rolls dice and referees games. Start with `/roll 1d20+5`; `/help` shows the rest.

    To run a game, use `/settings show` in its channel.
    .title = Welcome to Alea
welcome-language = Use my language
language-offer = Public replies in this channel are in **{ $current }**. Switch them to your language?
server-language-pick = Change the whole server's language…
server-language-set = Language of public replies on this server, unless a channel has its own: **{ $language }**
server-language-manager-only = The whole server's language takes Manage Server. For the channel where you play, use `/gm claim` there, which offers yours, or ask its GM.
