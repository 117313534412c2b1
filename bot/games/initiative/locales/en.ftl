help-initiative =
    `/init start` posts the tracker, where:
    1. Everyone presses a phase, and Alea rolls their Reaction. 🏹 Ranged goes first, then ⚔️ Melee, ✨ Mystic and Other.
    2. Whoever started presses **Begin**.
    3. **Next** ends your turn.

    `/init attack` sets your phase by what you do.
    `/init add` brings in opponents.
    `/attack`, or **Attack** under a ping, rolls and applies an attack that `/sheet attack` has stored.
    `/init hp` and `/init condition` keep the score.
    `/init end` ends the fight.
    For a game without phases, start with `mode: classic`.
    ### Eon
    `/eon check 3T6+2` rolls open-ended, and with a `difficulty` counts Övertag.
    `/sheet create` with `system: eon` keeps your values and works out Reaction.
    .title = Initiative and Eon
match-initiative = Initiative
    .none = There is no fight in this channel. Start one with `/init start`.
    .running = This channel has a fight already. `/init show` brings it back, and `/init end` ends it.
table-option-reroll = When Reaction is rolled again
    .never = never; results carry over
    .each-round = at the start of each round
system-eon = Eon

## Commands

cmd-init = The order of turns in a fight
    .ac = Armour class, or the game's own defence. Players never see a monster's
cmd-init-start = Post a tracker for a new fight
    .mode = With Eon's phases, or plain for any other game
    .mode-phased = phased: ranged, melee, mystic, other
    .mode-classic = classic: highest roll first
    .order = Which result goes first; by default as in the channel's game
    .order-highest = Highest first
    .order-lowest = Lowest first
cmd-init-join = Join the fight with your character
cmd-init-add = Add someone else to the fight, or a group
    .name = Their name. A sheet of yours with this name supplies Reaction and hit points
    .count = How many, numbered
    .hp = Hit points: a number or dice
    .sheet = A sheet whose hit points they share; a group gets copies
    .hidden = Keep them from the players until you reveal them
cmd-init-phase = Change a fighter's phase
    .name = The fighter or group; by default yours
cmd-init-attack = Attack, which sets the phase
    .kind = What the attack is made with
    .kind-ranged = A ranged weapon
    .kind-melee = A melee weapon
    .kind-shield = A shield
    .kind-mystic = Mystic powers
    .name = The attacker; by default yours
cmd-init-next = End the current turn
cmd-init-skip = Pass the turn of an absent player (GM)
cmd-init-back = Go back one turn (GM)
cmd-init-show = Move the tracker to the bottom of the channel
cmd-init-hp = Harm, heal or set hit points
    .name = The fighter or group
    .amount = -5 or -2d6 harms, +3 heals, 12 or 12/20 sets; +5 temp
cmd-init-condition = Give or end a condition
    .name = The fighter or group
    .text = The condition, such as stunned
    .rounds = How long it lasts; 0 ends it now
    .until = The fighter on whose next turn it ends; by default its bearer
    .at = When in that turn it ends; by default at the end
    .at-start = At the start
    .at-end = At the end
    .effect = What it does to rolls: attack +1d4; save adv; against dis; damage +2
cmd-init-reveal = Show a hidden fighter to the players (GM)
    .name = The fighter or group
cmd-init-move = Change the order of fighters who are tied (GM)
    .name = The fighter
    .direction = Which way; by default up
    .direction-up = Up: earlier
    .direction-down = Down: later
cmd-init-remove = Take a fighter out of the fight
    .name = The fighter or group
cmd-init-leave = Take your own characters out of the fight
cmd-init-concede = Give up: your characters leave the fight
cmd-init-nudge = Ping whoever is up once more
cmd-init-end = End the fight (GM)
cmd-eon = Eon IV
    .name = The fighter; by default yours
cmd-eon-check = Roll an open-ended check
    .value = Dice such as 3T6+2, a field of your sheet, or a sum of them
    .difficulty = The total to reach
option-roll = Reaction or initiative: a number, dice, or a bonus such as +3 or -2; by default from the sheet
option-phase = The phase to act in
phase-ranged = Ranged
phase-melee = Melee
phase-mystic = Mystic
phase-other = Other

## The tracker

init-title = Initiative
init-title-round = Initiative · Round { $round }
init-empty =
    .phased = Press the phase that you will act in. Alea rolls your Reaction.
    .classic = Press **Join**. Alea rolls your initiative.
init-waiting-to-begin = Waiting for everyone to join
init-waiting-for-round = Waiting for the next round
init-waiting-for-anyone = Nobody can act
init-nobody-joined = Nobody joined.
init-over = The fight is over
init-more = … and { $count } more
init-join = Join
init-begin = Begin
init-next = Next
init-next-hidden = End the hidden turn
init-view = My view
init-see-order = See order
init-view-gm = The players see no 👻 hidden fighters, Σ sums or hit points of yours
init-pick = Who goes into the { $phase } phase?
init-pick-prompt = One of your fighters…
init-tried = That was your Reaction roll. Others join by pressing a phase, and `/init add` brings in opponents. Then press **Begin**; `/init end` ends the fight.
init-round-due = ⏳ The round is over. **Next** begins a new one, { $user }
init-up = ⏳ { $name } is up, { $user }
init-hidden-up = { $name } acts now, ahead of the turn that the players see. `/init next` ends its turn without a word to them.
init-hidden-turns = Alea tells you of each hidden turn, by DM if need be. If your DMs are closed, look under **My view** or **See order**.
init-overtaken = its turn in round { $round } passed with a player's
init-shape =
    .unhurt = unhurt
    .hurt = hurt
    .badly-hurt = badly hurt
    .nearly-down = nearly down
    .defeated = defeated

## What happens

init-began = A fight begins.
init-round-began = **Round { $round }**
init-round-rerolled = **Round { $round }**, with new rolls
init-not-rerolled = { $name } keeps the last result: the roll failed, or is too big for a fight of this size.
init-ended =
    { $rounds ->
        [0] 🏁 The fight is called off. `/init start` begins another.
        [one] 🏁 The fight is over after { $rounds } round. `/init start` begins another.
       *[other] 🏁 The fight is over after { $rounds } rounds. `/init start` begins another.
    }
init-joined = { $name } joins with { $reaction }
init-fixed-by-sheet = The sheet's { $value } is taken as the result. Written as `+{ $value }`, it would be a bonus to the roll.
init-phase-set = { $name } is in the { $phase } phase.
init-attacked =
    .ranged = { $name } makes a ranged attack.
    .melee = { $name } makes a melee attack.
    .shield = { $name } attacks with a shield.
    .mystic = { $name } makes a mystic attack.
init-turn-ended = { $name } is done.
init-turn-ended-by = { $by } ends the turn of { $name }.
init-went-back = ⏮️ Back to { $name }.
init-struck = { $name } takes { $amount } damage. The tracker has no hit points for them.
init-healed = { $name } heals { $amount }. The tracker has no hit points for them.
init-afflicted = { $name } has a condition: { $condition }
init-recovered = { $name } is rid of: { $condition }
init-revealed = { $name } appears, with { $reaction }
init-renumbered = { $old } is now { $name }, so that no number gives a hidden fighter away.
init-reordered = { $name } now goes before { $other }.
init-removed = { $name } leaves the fight.
eon-upper-hand = **{ $count } Övertag**

## Refusals

init-runner-only = Only a GM can do that. In a channel with no GM, whoever started the fight can.
init-starter-only = Only a GM, or whoever started the fight, can do that.
init-others-still-in = Only a GM can end a fight that has other people's fighters in it. You can once they have gone, with `/init leave`.
init-not-yours = **{ $name }** is not yours. Their player or a GM can do that.
init-not-your-turn = It is the turn of **{ $name }**. Their player or a GM can end it.
init-nobody-can-act = Nobody can act. Join, use `/init add`, or heal someone with `/init hp`.
init-nobody-up = It is nobody's turn, so there is none to skip. `/init next` begins a round.
init-no-way-back = There is no earlier turn to go back to. Alea keeps those of the last two rounds.
init-unknown = Nobody called **{ $name }** is in the fight. Pick one of the suggestions.
init-not-in = You are not in the fight. Use `/init join`.
init-already-in = **{ $name }** is in the fight already. To bring in another, use `/init add`.
init-which = You have several fighters. Say which with the `name` option.
init-one-fighter = That is a group. Name one of them, such as **{ $name }**.
init-one-roll = That is several rolls. Give one.
init-too-many-rolls = Each fighter rolls all of that, and one command makes at most { $limit } rolls. Give fewer rolls, or name fewer fighters.
init-rolls-too-long = Written out for each fighter and each roll, those dice are too long: the limit is { $limit } characters. Shorten them, or name fewer fighters.
init-too-many = A fight can have at most { $limit } fighters. Make room with `/init remove`.
init-no-phases = This is a classic fight, which has no phases. For those, end it and use `/init start` with `mode: phased`.
init-same-phase = **{ $name }** is in that phase already.
init-defeated = **{ $name }** is defeated, and cannot attack. Heal them with `/init hp` first.
init-not-hidden = **{ $name }** is not hidden, so there is nothing to reveal.
init-no-tie-above = Nobody above **{ $name }** has the same phase and result. Only a tie can be reordered.
init-no-tie-below = Nobody below **{ $name }** has the same phase and result. Only a tie can be reordered.
init-applied-already = That roll has been applied to them already. `/undo` takes it back.
init-nothing-to-apply = That comes to 0, so there is nothing to apply.
init-amount = Give an amount: `-5` harms, `+3` heals and `12` sets.
init-amount-unclear = That amount is ambiguous: its first sign may be for all of it, or only for the first part. Give one number, or use brackets: `-(6+4)` harms by 10 and `-(6-4)` by 2.
init-amount-word = Alea cannot tell what { $word } does to the amount. Give numbers and dice, such as `-7/2` for half. `+5 temp` gives temporary hit points.
init-harm-or-heal = Say what the amount does: `-2d6` harms, `+2d6` heals and `=2d6` sets.
init-no-hit-points = **{ $name }** has no hit points yet. Set them first with `/init hp`, such as `12`.
init-hit-points-range = Hit points go from 0 up to the full value, which is at most { $limit }.
init-condition-length = A condition needs a name of at most { $limit } characters.
init-too-many-conditions = **{ $name }** has { $limit } conditions, which is the most. End one with `rounds: 0`.
init-unknown-condition = They have no condition called **{ $name }**.
eon-no-sheet = **{ $name }** is not dice, and you have no Eon sheet to find it on. Type a value such as `3T6+2`, or use `/sheet create` with `system: eon`.
eon-not-a-value = { $value } is not an Eon value. It needs T6 dice, as in `3T6+2`.

## Attacks

table-option-damage = When players' damage counts
    .at-once = at once
    .gm = after a GM's tap
cmd-attack = Attack in the fight: roll, judge and deal the damage
    .with = One of the sheet's attacks
    .target = A fighter, a group, or several with commas
    .options = Such as adv, +2 or +1d4; in Eon tungt, snabbt or grupp
    .name = The attacker; by default yours
    .to_hit = In place of the sheet's, such as +4
    .damage = In place of the sheet's, or on top of it as in +2d6
    .cost = The counter to spend this time, such as slots4
    .kind = In place of the sheet's: melee, ranged or mystic
    .kind-melee = Melee
    .kind-ranged = Ranged
    .kind-mystic = Mystic
cmd-init-set = Change a fighter's result or armour class
    .name = The fighter or group
    .roll = The new result: a number, dice, or a card
cmd-init-delay = Let the next fighter go first
cmd-eon-engage = Enter a sub-fight, as its attacker
    .target = The opponent
cmd-eon-swap = Swap attacker and defender in a sub-fight
cmd-eon-disengage = Leave a sub-fight
init-delay = Delay
init-death-save = Death save
init-delayed = { $name } waits until after { $other }.
init-result-set = { $name } now has { $reaction }
init-fate =
    .dying = dying
    .stable = stable
    .dead = dead
init-fate-changed =
    .dying = { $name } is dying.
    .stable = { $name } is stable.
    .dead = { $name } is dead.
    .up = { $name } is back in the fight.
init-ask =
    .approval = ⏸️ For a GM to decide: { $what } { $user }
    .save = **{ $name }** needs a save of { $dc } to keep: { $condition }, { $user }
    .defence = **{ $name }** defends against { $total }, { $user }
init-answer =
    .save = Save: { $name }
    .damage = Damage: { $name } → { $target }
init-decline =
    .approval = No damage
    .save = Let it end
    .damage = Skip
init-declined =
    .approval = The damage is not applied.
    .damage = { $name } rolls no damage.
attack-pick =
    .one = Attack whom?
    .several = Pick all targets…
    .weapon = Another attack…
attack-made = ⚔️ Done.
eon-sub-fights = Sub-fights
eon-option =
    .tungt = Heavy
    .snabbt = Fast
    .grupp = Group
    .defensivt = Defensive
    .kontring = Counter
eon-defence = Defence: { $name }…
    .other = Type a value…
    .none = No defence
eon-defence-value = A value or field, and any option
    .title = Defend
    .hint = 3T6+1 kontring
eon-hit = ✅ { $name } hits
eon-defended = ❌ { $name } misses
eon-pain = Smärta: −{ $count }T6
eon-disengaged = { $name } leaves the sub-fight.
attack-unknown = The attacker has no attack called **{ $name }**. Store one with `/sheet attack` on the sheet that they joined with, or give `to_hit` and `damage`.
attack-none = **{ $name }** has no attacks. Store one with `/sheet attack`.
attack-options-unused = This attack makes no roll to hit, so { $text } would do nothing.
attack-no-defence = **{ $name }** has no armour class, and with someone hidden Alea cannot ask in the open. Give one with `/init set`.
attack-target-down = **{ $name }** is defeated already.
attack-too-many-targets = An attack can have at most { $limit } targets.
init-answered = That has been answered already.
init-not-dying = Whoever is up is not dying.
init-saved-already = **{ $name }** has made this round's death save. Press **Next**.
init-set-what = Say what to change: `roll`, `ac` or both.
init-nobody-to-delay = It is nobody's turn, so nobody can delay.
init-last-already = Nobody is left to go before **{ $name }** in this round and phase.
init-unknown-card = This game deals cards for initiative, and has none called **{ $name }**. Leave `roll` empty to draw one.
init-until-hidden = **{ $name }** is hidden, and a condition that ends on their turn would give them away.
eon-no-value = In Eon, **{ $name }** needs a value as `to_hit`, such as `4T6+1` or a field.
eon-group-attack = An attack has one target, or with the option `grupp` up to { $limit }.
eon-options = Alea cannot read { $text }. Give at most one of { $names }, and any change such as `+1T6`.
eon-oneself = A fighter cannot be in a sub-fight against themselves.
eon-surrounded = **{ $name }** faces { $limit } already, which is the most in a sub-fight.
eon-not-engaged = **{ $name }** is in no sub-fight.
eon-hidden = **{ $name }** is hidden, and an exchange is in the open. Use `/init reveal` first.

## Saved encounters

cmd-init-save = Keep this fight's opponents as an encounter that only you can see
    .name = What to call it
cmd-init-load = Bring in a saved encounter, and start a fight if need be
    .name = The encounter
cmd-init-encounters = List your saved encounters
    .delete = One to delete
encounter-saved = Saved **{ $name }**: { $fighters }. `/init load` brings them in, freshly rolled.
encounter-replaced = It replaces the one of that name, which `/undo` brings back.
encounter-loaded = Loaded **{ $name }**.
encounter-no-sheets = These come without their sheets, which are deleted, given away or on another server: { $names }
encounter-deleted = The encounter **{ $name }** is deleted.
encounter-list = Your encounters
encounter-none = You have none. Set one up with `/init start` and `/init add`, in any channel, and keep it with `/init save`.
encounter-unknown = You have no encounter called **{ $name }**.
encounter-empty = This fight has no opponents to save. Bring them in with `/init add`.
encounter-too-many-groups = An encounter holds at most { $limit } different kinds of fighter.
