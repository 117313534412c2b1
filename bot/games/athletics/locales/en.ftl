help-athletics =
    House rules for D&D 5e, in which the Athletics check, Strength and size set the damage of a throw or a slam.

    `/athletics damage strength: 18` rolls the check and the damage. Add `check: 24` if you know the result.
    From 16, the GM can add dice, damage, a condition or an area with the buttons under it. In a fight, **Apply** takes the damage to the tracker.

    `/sheet create` with `system: athletics` keeps Strength, Size, Athletics and Unarmed, so that the command needs no options. A D&D 5e sheet does too.
    `/athletics table` shows each tier's damage and chance.
    `/athletics object` is a plain check against a difficulty.
    .title = Athletic techniques
system-athletics = Athletic techniques (D&D)
table-option-modifier-from = Athletic techniques add the Strength modifier
    .from-21 = from a result of 21, as the table says
    .from-16 = from a result of 16, as one example does

## Commands

cmd-athletics = Athletic techniques for D&D
    .check = A known result, dice, or a bonus such as +7 or -1; by default 1d20 + the sheet's Athletics
    .strength = The Strength score; by default the sheet's
    .size = The size; by default the sheet's, or medium
    .size-tiny = { athletics-size.tiny }
    .size-small = { athletics-size.small }
    .size-medium = { athletics-size.medium }
    .size-large = { athletics-size.large }
    .size-huge = { athletics-size.huge }
    .size-gargantuan = { athletics-size.gargantuan }
    .size-colossal = { athletics-size.colossal }
    .advantage = Advantage or disadvantage on the check
    .advantage-advantage = { athletics-edge.advantage }
    .advantage-disadvantage = { athletics-edge.disadvantage }
cmd-athletics-damage = Roll a technique's check and its damage
    .extra_dice = More Strength dice (GM)
    .extra_damage = Flat extra damage (GM)
    .target = Whom it hits. For an area, a list with any saves: Orc: 14, Elf: +3
    .opening = Why the target is open to it
    .opening-prone = { athletics-opening.prone }
    .opening-restrained = { athletics-opening.restrained }
    .opening-grappled = { athletics-opening.grappled }
    .opening-stunned = { athletics-opening.stunned }
    .opening-incapacitated = { athletics-opening.incapacitated }
    .opening-smaller = { athletics-opening.smaller }
    .opening-weaker = { athletics-opening.weaker }
    .opening-gm = { athletics-opening.gm }
    .opening-none = { athletics-opening.none }
    .target_size = The target's size; a smaller one is open
    .target_size-tiny = { athletics-size.tiny }
    .target_size-small = { athletics-size.small }
    .target_size-medium = { athletics-size.medium }
    .target_size-large = { athletics-size.large }
    .target_size-huge = { athletics-size.huge }
    .target_size-gargantuan = { athletics-size.gargantuan }
    .target_size-colossal = { athletics-size.colossal }
    .condition = A condition that it causes (GM)
    .rounds = How long the condition lasts
    .area = It hits several targets (GM)
    .area-save = All take it, halved on a save
    .area-splash = The first takes it, the others half
    .save = The area's save, such as Dexterity
    .difficulty = The difficulty of that save
    .steps = Several checks: a number, or names such as grab, lift, throw
    .step_difficulty = What each step must reach; by default 10
    .whole_action = It takes a whole Action
    .unarmed = Your own unarmed damage, for a result of 10 to 15
cmd-athletics-table = What a creature deals at each tier, and its chances
    .athletics = Its Athletics bonus; by default the sheet's, or the Strength modifier
cmd-athletics-object = Lift, break or push an object: a plain check
    .difficulty = The GM's difficulty

## Terms

athletics-field =
    .strength = Strength
    .size = Size
    .athletics = Athletics
    .unarmed = Unarmed
athletics-size =
    .tiny = tiny
    .small = small
    .medium = medium
    .large = large
    .huge = huge
    .gargantuan = gargantuan
    .colossal = colossal
athletics-edge =
    .advantage = advantage
    .disadvantage = disadvantage
athletics-opening =
    .prone = prone
    .restrained = restrained
    .grappled = grappled
    .stunned = stunned
    .incapacitated = incapacitated
    .smaller = a size smaller, or more
    .weaker = a much weaker wrestler
    .gm = the GM allows it
    .none = no opening
athletics-tier =
    .from-0 = A weakling. Enough only to slip an equally weak grapple
    .from-10 = Average. A simple blow, for one Strength die or unarmed damage
    .from-16 = Fairly strong. A simple throw, for dice by size; the GM can add to it
    .from-21 = Very strong. The feat of a record holder or a large beast; the modifier counts
    .from-26 = Almost a muscleman. Even a larger creature can be lifted
    .from-31 = A real muscleman. Floors and materials give way
    .from-36 = A bison! Carrying capacity is no limit
    .from-50 = A superbison! Whatever the GM finds sensible

## A technique

athletics-title = Athletic technique
athletics-whole-action = As a whole Action
athletics-tried = That was a sample strongman. For your own character, use `/athletics damage` with their `strength`, or make a sheet with `/sheet create` and `system: athletics` or `dnd5e`.
athletics-check = Athletics
athletics-step = Step { $number }
athletics-step-failed = That step fails, which ends the technique.
athletics-damage = { $damage } damage
athletics-unarmed = Unarmed
athletics-part =
    .dice = + { $faces } from the GM
    .modifier = { $amount } for Strength
    .flat = { $amount } from the GM
    .extra-dice = + { $faces } extra
    .extra-flat = { $amount } extra
athletics-creature =
    Strength { $strength } gives a d{ $die } and { $modifier }; size { $size } gives { $count ->
        [one] { $count } die
       *[other] { $count } dice
    }.
athletics-creature-weak = Strength { $strength }, size { $size }: under Strength 10 there are no damage dice.
athletics-sheet-empty = Set Strength, Size and Athletics, and Unarmed if the character has such damage.
athletics-sheet-unread = The rules cannot use the value of **{ $name }**, so that field does not count.
athletics-condition = Condition: **{ $condition }**
athletics-rounds =
    { $rounds ->
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
athletics-splash = The main target takes it all, and the others { $half }.
athletics-saves = { $save } against { $difficulty }: whoever meets it takes { $half }.
athletics-save = Save
athletics-save-of = { $ability } save
athletics-target = • { $name }: **{ $damage }**
athletics-target-waiting = • { $name }: ⏳ waits for a save
athletics-save-made = saves with { $roll }
athletics-save-failed = fails with { $roll }
athletics-open = The target is open: { $opening }.
athletics-open-by-player = The target is open, by the player's word.
athletics-no-opening = ⚠️ The target has no opening, such as being prone. Name one, or the GM must allow the damage.
athletics-left-out = The GM's additions need a successful check of { $lowest } or more, so they are left out.
athletics-attacks =
    { $count ->
        [one] Takes { $count } attack.
       *[other] Takes { $count } attacks.
    }
athletics-action = Takes a whole Action.
athletics-counts-as-attack = Avoidable like an attack; attack and damage bonuses only if the GM says so.
athletics-amended = Amended after the roll.
athletics-bonus = Bonus
athletics-area =
    .save = Hit an area
    .splash = Splash
athletics-remove-area = Remove area
athletics-give-opening = Opening
athletics-allow = Allow it
athletics-form =
    .extra_dice = Extra Strength dice, in all
    .extra_damage = Flat extra damage, in all
    .condition = Condition
    .rounds = Rounds that it lasts
    .targets-save = Targets, each with a save or its bonus
    .targets-splash = Targets, the main one first
    .hint-save = Orc: 14, Elf: +3
    .hint-splash = Wizard, Warlock
    .difficulty = Difficulty of the save
    .save = Which save
athletics-table = Damage by tier
athletics-table-footer = The chance of reaching each tier with { $check }

## Refusals

athletics-needs-strength = Alea needs a Strength score. Give `strength`, or set it on a sheet from `/sheet create` with `system: athletics` or `dnd5e`.
athletics-needs-check = Give the `check`, such as `+7`, or set Athletics on a sheet from `/sheet create` with `system: athletics` or `dnd5e`.
athletics-unknown-size = **{ $name }** is not a size. They are tiny, small, medium, large, huge, gargantuan and colossal.
athletics-known-result = A known result cannot have advantage or disadvantage. Leave out one of them.
athletics-one-roll = A check, a save or unarmed damage is one roll. Leave out any `;` or repeat.
athletics-steps = A technique has from 1 to { $limit } steps. Give their number, or short names with commas.
athletics-a-result-a-step = Give one known result for each step, with commas. The number of steps is { $steps }.
athletics-too-low = The GM's additions need a successful check of { $lowest } or more.
athletics-condition-length = A condition can have at most { $limit } characters.
athletics-rounds-alone = `rounds` is how long a condition lasts. Name the condition too.
athletics-target-name = A target's name can have at most { $limit } characters.
athletics-target-twice = **{ $name }** is in the list twice. Name each target once, or number them: `Orc 1, Orc 2`.
athletics-save-name = Name the save, such as Dexterity, in at most { $limit } letters. Its number goes in `difficulty`, and each result after its target: `Orc: 14`.
athletics-save-field = A target's save cannot use your sheet. Give its result or its bonus: `Orc: 14` or `Orc: +3`.
athletics-too-many-targets = An area can have at most { $limit } targets.
athletics-needs-area = Several targets need an `area`: with a save, or a splash.
athletics-no-area = This technique has no area any more, so there is nothing to remove.
athletics-too-many-dice = A check, a save or unarmed damage can have at most { $limit } dice.
athletics-target-hidden = **{ $name }** is hidden, and the players would see that name here. Use `/init reveal` first, or leave the name out and deal the damage with `/init hp`.
athletics-no-saves = Only an area with a save has saves. Leave them out, or choose that area.
athletics-needs-difficulty = An area with a save needs its `difficulty`.
