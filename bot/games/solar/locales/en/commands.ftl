help-solar =
    `/solar check 2` rolls three Fudge dice and a rank of 2, with no character.
    `/solar create` makes one, in two forms. Then `/solar check` rolls its skills, and `spend` buys a bonus die with a pool point.
    `/solar support` helps someone's next check, and **Keep as effect** saves a result for later.
    `/solar cast` and `/solar gift` use spells and gifts.
    `/play` rolls with one tap, and its **Recover** refills pools and heals harm.
    `/solar xp` earns XP on a path, and `/solar advance` spends it.

    ### Conflicts
    `/conflict start` states your goal. Others join a side, and all press **Ready**.
    The loser may press **Extend**. Then everyone presses **Declare** each round, until one side is out or all `/conflict agree`.

    ### For the GM
    `/solar npcs` makes a group, which `/conflict join` and `/conflict declare` take by its name.
    `/solar evening` lets healers try again.
    .title = Solar Fantasy
system-solar = Solar Fantasy
match-conflict = Solar Fantasy conflict
    .none = There is no conflict in this channel. Start one with `/conflict start`.
    .running = This channel has a conflict already. `/conflict show` brings it back, and `/conflict end` ends it.
table-option-failed-support = When a helper fails
    .fails = the whole attempt fails
    .penalty = the next check gets a penalty die
table-option-bonus-sources = Sources of bonus dice
    .stack = one helper or one effect, and any others
    .single = one source of any kind
table-option-support = Support in an extended conflict works
    .now = in the same round
    .next-round = in the next round

## /solar

cmd-solar = Solar Fantasy
    .skill = The skill
    .bonus = Bonus dice from the GM
    .penalty = Penalty dice from the GM
    .spend = Buy a bonus die with a pool point
    .effect = An effect to spend as bonus dice
    .effect_dice = How many of its dice; by default all
    .specialty = Your Specialty applies
    .synergy = Roll the other skill of your Synergy too
    .pool = The pool
    .pool-vigor = { solar-pool.vigor }
    .pool-instinct = { solar-pool.instinct }
    .pool-reason = { solar-pool.reason }
    .spell = The spell
    .path = The path
    .sheet = The character; by default yours
cmd-solar-create = Make a character step by step, or go on with one
    .name = The character's name
cmd-solar-check = Roll a skill
    .skill = A skill on the sheet, or a bare rank from 0 to 4
    .pool = With Versatility: the pool that pays
    .against = An obstacle to beat: an effect or a number
cmd-solar-odds = The chances of a check; nothing is spent
    .skill = { cmd-solar-check.skill }
cmd-solar-support = Help someone's next check
    .target = Whom you help; by default yourself
    .pool = { cmd-solar-check.pool }
cmd-solar-cast = Cast a spell
    .about = What it does, or the name of the potion or demon
    .target = The patient, or whoever gets the potion
    .way = For Alchemy, Doors and Transformation
    .way-potion = Alchemy: a potion
    .way-poison = Alchemy: a poison
    .way-sight = Doors: to a place in sight
    .way-teleport = Doors: to a far, known place
    .way-end = Transformation: change back
    .count = Persons for Trees and Doors; abilities for Transformation
    .quality = Brew with Quality Work
    .pool = { cmd-solar-check.pool }
cmd-solar-resolve = Roll a waiting Eyes or Transformation
    .visibility = Who sees it; by default, as when it was cast
cmd-solar-gift = Use Contacts, Destruction, a talent or a custom gift
    .gift = The gift
    .about = Who or what; for Destruction, which effects
    .target = For Destruction: whose effects
    .points = For Contacts: Vigor/Instinct/Reason, such as 2/0/1
    .skill = For Destruction, if you have it for several skills
cmd-solar-hand = Give an effect to another character
    .effect = The effect
    .target = Who gets it
cmd-solar-refresh = Refill a pool in a restful scene, or open the panel for refreshing and healing
cmd-solar-harm = Mark harm outside a conflict
    .amount = How much
    .pool = The pool of the skill that dealt it
cmd-solar-heal = Heal a box with pool points
    .box = The box; by default the lowest
cmd-solar-evening = Begin a game evening, so that healers can try again (GM)
cmd-solar-xp = Earn XP on a path
    .amount = The XP; leave it out for a menu
cmd-solar-abandon = Turn from a path for good, for 10 XP
cmd-solar-unbar = Let a character take an abandoned path again (GM)
    .sheet = The character
cmd-solar-advance = Spend XP
    .what = A skill, pool, gift or path; leave it out for a menu
cmd-solar-ledger = See where the XP came from and went
cmd-solar-npcs = Make a group of minor characters
    .name = What they are called, such as Goblin
    .skills = Such as: Fighting 1, Woodcraft 0
    .count = How many
    .pools = Vigor/Instinct/Reason; by default 2/2/2
    .passive = Endurance/Reaction/Will; by default 0/0/0
    .gifts = Such as: Fire, Mighty Blow (Fighting)
cmd-solar-dismiss = Delete a group of minor characters
    .name = The group

## /conflict

cmd-conflict = Conflicts in Solar Fantasy
    .goal = What the side wants
    .skill = The skill; by default the last used, or the best
    .sheet = The character or group; by default yours
    .name = The character or group; by default yours
    .side = The side
    .side-sun = Sun: the side that started
    .side-moon = Moon: its opponents
cmd-conflict-start = Start a conflict
    .extended = Skip the simple conflict, as for a poison's flashback
cmd-conflict-join = Join a side
cmd-conflict-goal = State or change a side's goal
cmd-conflict-declare = Declare in one command, and be ready
    .action = In an extended conflict: what you do
    .action-attack = Attack, opposed if they attack you too
    .action-parallel = Attack in parallel
    .action-defend = Defend with a passive skill
    .action-support = Support an ally
    .action-prepare = Prepare bonus dice for next round
    .action-caution = Get out of it with Caution
    .target = Whom; with Whirlwind a group, or names with commas
    .spend = { cmd-solar.spend }
    .bonus = { cmd-solar.bonus }
    .penalty = { cmd-solar.penalty }
    .effect = { cmd-solar.effect }
    .effect_dice = { cmd-solar.effect_dice }
    .spell = The spell that you use, whose cost applies
    .specialty = { cmd-solar.specialty }
    .synergy = { cmd-solar.synergy }
    .surprise = Use Surprise on your target
    .whirlwind = In a simple conflict: use Whirlwind
    .pool = { cmd-solar-check.pool }
    .pool-vigor = { solar-pool.vigor }
    .pool-instinct = { solar-pool.instinct }
    .pool-reason = { solar-pool.reason }
cmd-conflict-ready = Be ready with what is proposed
cmd-conflict-lead = Roll last in your side's chain, and so decide
cmd-conflict-effect = Let an effect attack by itself, or call it back
    .effect = The effect
    .target = Whom it attacks
cmd-conflict-lock = Roll now, without waiting for the others (GM)
cmd-conflict-extend = Extend the simple conflict that you lost
cmd-conflict-agree = Accept the result, or agree to end on the terms discussed
cmd-conflict-concede = Give up
cmd-conflict-leave = Ask the opponents to let you go
cmd-conflict-show = Move the conflict to the bottom of the channel
cmd-conflict-nudge = Ping whoever the conflict is waiting for
cmd-conflict-end = End the conflict (GM)
