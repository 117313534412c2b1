### Each refusal names the rule that forbids the move.

## Sheets

solar-no-sheet = You have no Solar Fantasy character here. Make one with `/solar create`, or minor ones with `/solar npcs`. `/solar check 2` needs none.
solar-not-an-option = That is not one of the choices. Use the command again.
solar-nothing-to-choose = This character has no skill that fits. Whirlwind needs Fighting or Sorcery. Choose something else.
solar-bad-term = A name here can have at most { $limit } characters, and no brackets, commas, colons, semicolons, # or |.
solar-bad-item = **{ $item }** cannot stand there. Write a name, with any details in brackets after it.
solar-invalid-skills = the skills must hold Endurance, Reaction and Will, and none twice
solar-invalid-pools = there must be `vigor`, `instinct` and `reason`, none above its size
solar-bad-import = **{ $item }** could not be on a sheet as this file has it: it is doubled, misspelt or has an impossible value. Mend the file, or leave it out.
solar-bad-harm = **{ $item }** is not a box of harm. Write its number and pool, as in `1 Vigor; 4 Reason`.
solar-bad-effect = **{ $item }** is not an effect. Write its value and pool in brackets, as in `Love potion (2, Reason)`.
solar-bad-binding = **{ $item }** is not bound as that gift needs. Examples: `Mighty Blow (Fighting)`, `Synergy (Sailing, Sorcery)`, `Specialty (longbow, Fighting)`, `Surprise (Reason)`, `Versatility (Seduction, Reason)`, `Talent (halo, Reason, 1)`.
solar-support-is-rolled = Support comes from a helper's `/solar support`. `/sheet unset` turns it down.
solar-unknown-pool = There is no pool called **{ $name }**. They are Vigor, Instinct and Reason.
solar-too-many = That would go past the limit of { $limit }.
solar-npc-skill = **{ $name }** is not a listed skill. Give a custom one its pool, as in `Alchemy 2 Reason`.
solar-npc-triple = **{ $typed }** should be three numbers, such as `3/2/1`.
solar-unknown-group = You have no group called **{ $name }**.

## Checks

solar-skill-not-listed = **{ $name }** is not on the sheet, and a skill that is not listed cannot be used. `/solar advance` learns a new one.
solar-pool-short = That costs { $cost } { $pool }, and the pool holds { $left }. Nothing was spent. `/solar refresh` refills it in a restful scene.
solar-wrong-pool = { $skill } draws on { $pool } only with the gift of Versatility.
solar-exhausted = With mortal harm each roll costs a point of { $pool }, and the pool is empty. Refresh it, or heal first.
solar-bare-rank = A bare rank has no pools, effects or gifts. Use `bonus`, or name a skill on a sheet.
solar-single-source = At this table a check takes bonus dice from one source only. Pick one.
solar-helper-or-effect = A check takes one helper or one effect, and a helper's dice are waiting. Leave out the effect, or use `/sheet unset Support`.
solar-helped-already = **{ $name }** has a helper already, and a check takes only one. Several helpers form a chain, in which each supports the next.
solar-one-helper = **{ $name }** has a helper already, and a check takes only one. Further helpers form a chain: they support **{ $helper }** first.
solar-unknown-effect = There is no effect called **{ $name }** on that sheet.
solar-effect-short =
    { $dice ->
        [one] **{ $name }** has only one die to give.
       *[other] **{ $name }** has only { $dice } dice to give.
    }
solar-which-effect = Name the `effect` that those dice come from.
solar-synergy-too-dear = With mortal harm the second roll of Synergy costs a point too, and there is none left.
solar-unknown-obstacle = **{ $name }** is not one effect that you can see. Give the obstacle's value as a number.
solar-already-recorded = This check has been kept as an effect already.
solar-effect-lapsed = That effect was kept already, or has lapsed.
solar-hand-to-self = Name another character to hand it to.
solar-support-is-declared = In an extended conflict, supporting is an action. Join it, and declare that with `/conflict declare`.
solar-takes-an-action = **{ $name }** is in an extended conflict, and has one action a round. A GM who allows this in its place can do it for you, with `sheet`.
solar-target-is-the-gms = If it is one of a GM's characters, they can do this for you, with `sheet`.
solar-after-the-conflict = **{ $name }** is in an extended conflict. Rest and natural healing come after it.
solar-box-empty = Box { $box } holds no harm.
solar-unharmed = There is no harm to heal.
solar-prepared-openly = This refresh rolls Preparation, which cannot be secret. Set the panel to **{ $open }** first.

## Gifts and spells

solar-gift-lacking = This character does not have the gift of { $gift }. `/solar advance` learns it.
solar-gift-elsewhere = { $gift } works only with the skill that it was learned for.
solar-unknown-gift = This character has no gift called **{ $name }**.
solar-which-talent = This character has several talents. Name one by what it does.
solar-unknown-spell = There is no spell called **{ $name }**.
solar-gift-works =
    .spell = That is a spell. Use `/solar cast`.
    .mighty-blow = Mighty Blow is offered after a hit in an extended conflict.
    .quality-work = Quality Work is a button under a check of its skill, and an option of Alchemy.
    .specialty = Use `/solar check` with `specialty`.
    .synergy = Use `/solar check` with `synergy`.
    .surprise = Surprise is part of a declaration in a conflict.
    .tenacity = Tenacity is offered on a tie in a conflict.
    .versatility = Use `/solar check` with `pool`. The second pool also pays by itself when the first is short.
    .preparation = Preparation is rolled by `/solar refresh`.
    .caution = Caution is an action in an extended conflict.
    .whirlwind = Whirlwind is part of a declaration in a conflict.
solar-wrong-way = { $spell } cannot be cast that way. Leave out `way`.
solar-no-count = Cast this way, { $spell } has a fixed cost. Leave out `count`.
solar-no-target = { $spell } changes no other sheet. Leave out `target`, and say what it does in `about`.
solar-no-roll-now = Nothing is rolled now, so there are no dice to add.
solar-quality-is-for-potions = `quality` is for potions. Another check has a button for Quality Work.
solar-name-the-potion = Give the potion a name in `about`.
solar-never-blind = The result of { $gift } shows on a sheet, so it cannot be rolled blind. Use `visibility: gm`.
solar-nothing-pending = No such spell is waiting for its check.
solar-not-transformed = This character is in their own shape already.
solar-healed-already = A healer can try each patient once a game evening. A GM begins the next with `/solar evening`.
solar-contacts-split = Contacts costs 3 points from pools that suit the acquaintance. Give `points` as Vigor/Instinct/Reason, such as `2/0/1`.
solar-whose-effects = Name the `target` whose effects you want to destroy.
solar-nothing-to-destroy = They have no effects to destroy.

## XP

solar-summoned-too-few-xp = That costs { $cost } XP, with only { $xp } left in your share. The player and the GM each spend half of a summoned being's advances, and it earns no more.
solar-too-few-xp = That costs { $cost } XP, with only { $xp } to spend. `/solar xp` earns more.
solar-rank-highest = { $skill } cannot go any higher.
solar-skill-known = The sheet has **{ $skill }** already.
solar-gift-known = This character has that gift of { $gift } already.
solar-unknown-advance = **{ $name }** is no skill, pool, gift or path. For a custom one, use `/solar advance` without it.
solar-unfitting-detail = **{ $detail }** does not fit in those brackets. Leave them out, and I will ask for what is needed.
solar-path-barred = A path that was abandoned is closed for good. A GM can open { $path } again with `/solar unbar`.
solar-path-taken = This character is on the path of { $path } already.
solar-summoned-no-paths = A summoned being has no paths.
solar-no-such-award = The path of { $path } pays one of these amounts: { $amounts }.
solar-no-path = This character has no such path. `/solar advance` takes a new one.
solar-which-path = This character has several paths. Say which with `path`.
solar-unknown-path = **{ $name }** is not one of those paths.

## Conflicts

solar-gm-locks = Only a GM can roll before the others have declared. The dice roll once everyone is ready, and `/conflict nudge` reminds them.
solar-gm-ends = Only a GM can end a conflict for the others; `/gm claim` makes you one if the channel has none. You can propose an end with `/conflict agree`, or `/conflict concede`.
solar-not-yours = **{ $name }** is not yours. Their player or a GM can do that.
solar-not-your-side = Only a side's own players, or a GM, can state its goal.
solar-not-joined = You have nobody in this conflict. Join a side first.
solar-joined-already = **{ $name }** has joined this conflict already.
solar-not-in-conflict = Nobody called **{ $name }** is in the conflict.
solar-namesakes = Several here are called **{ $name }**. Use the **Declare** button.
solar-which-party = You have several characters here. Say which with `name`; a group's name means all of it.
solar-goal-length = A goal needs from 1 to { $limit } characters.
solar-not-declaring = The dice have been rolled, so this must wait. `/conflict show` says for what.
solar-needs-both-sides = A conflict needs someone on each side. Use `/conflict join`.
solar-ready-already = That is declared already. **Declare** changes it.
solar-choose-skill = **{ $name }** needs a skill to use, and a passive one can only defend.
solar-choose-opponent = **{ $name }** needs an opponent to attack. Pick one with **Declare**.
solar-choose-ally = **{ $name }** needs another character of their side to support.
solar-passive-in-simple = { $skill } is a passive skill, and those cannot be used in a simple conflict.
solar-passive-only-defends = { $skill } is a passive skill, and can only defend.
solar-defence-is-passive = Defence takes Endurance, Reaction or Will, not { $skill }.
solar-actions-are-extended = Actions are for an extended conflict. In a simple one, each side just rolls.
solar-lead-is-simple = Only a simple conflict has a deciding roll. Now, declare support instead.
solar-helper-attacked = Only someone who is not attacked can support, and { $attacker } attacks { $name }. Choose another action.
solar-circular-support = Support cannot go in a circle. Someone must use the dice.
solar-spell-needs-sorcery = A spell is cast with Sorcery.
solar-spell-not-here = { $spell } cannot be used like that in a conflict. Use `/solar cast`.
solar-surprise-needs-attack = Surprise needs an attack on a character.
solar-whirlwind-needs-several = Whirlwind is for facing several opponents.
solar-whirlwind-needs-lead = Whirlwind is for whoever rolls last. Use `/conflict lead`.
solar-effect-only-attacks = An effect can only attack one opponent, with its value.
solar-effect-acting = **{ $name }** is acting by itself, so it gives no bonus dice.
solar-no-question = Nobody is being asked that now.
solar-nothing-to-extend = Only a simple conflict that has been rolled can be extended.
solar-losers-choice = That is for the losing side to decide.
solar-agreed-already = You have agreed already.
solar-not-leaving = They are not asking to leave any more.
solar-opponents-consent = That is for the opponents who have not yet answered.

## Paying, healing and keeping a check

solar-pool-small = That costs { $cost } { $pool }, and even when full the pool holds { $size }. Nothing was spent.
solar-heal-after-refresh = Box { $box } is healed with { $pool }, which is empty. `/solar refresh` refills it in a restful scene.
solar-heal-no-pool = Box { $box } is healed with { $pool }, and that pool's size is 0. Raise it with `/solar advance`, or find a healer.
solar-keep-not-yours = That check is not yours. Only the player of **{ $name }**, or their GM, can keep it as an effect.
solar-keep-too-late = A check can be kept as an effect for { $minutes } minutes, and this one is older. Nothing was spent.
