## The sheet

solar-xp = **XP** { $xp }
solar-gm-xp = { $xp } for the GM to spend
solar-support-waiting = Next check: { $dice } from a helper
solar-no-path-left = ⚠️ Without a path there is no more XP. Take a new one with `/solar advance`.
solar-guide = Create step by step
solar-spend-xp = Spend XP
solar-earn-xp = Earn XP
solar-refresh = Refresh { $pool }
solar-ledger =
    .start = At creation
    .set = Set by hand
    .path = Path: { $subject }
    .turned = Turned from: { $subject }
    .skill = { $subject }
    .pool = { $subject }
    .gift = { $subject }
    .new-path = Path of { $subject }

## Guided creation and XP

solar-ask =
    .good-skill-1 = Choose the first of three skills at 1.
    .good-skill-2 = Choose the second skill at 1.
    .good-skill-3 = Choose the last skill at 1.
    .skill-name = What is the skill called?
    .skill-pool = Which pool does it draw on?
    .tongue = Which language?
    .size-vigor = You have 10 points for three pools. How many go to Vigor?
    .size-instinct = How many go to Instinct? Reason gets the rest.
    .origin-name = What is the origin called?
    .origin-skill = Add up to five skills at 0 that go with it.
    .passive-2 = Passive skills defend you. Which starts at 2?
    .passive-1 = Which starts at 1? The third stays at 0.
    .gift = Choose a gift. Spells need Sorcery.
    .gift-name = What is the gift called?
    .gift-cost = How many pool points does a use cost?
    .paying-pool = Which pool pays?
    .gift-skill = Which skill is it for?
    .second-skill = And which other skill?
    .gift-pool = Which pool is it for?
    .note-specialty = What is the specialty, such as longbow?
    .note-talent = What can you do?
    .talent-scale = How much does it do?
    .talent-enviable = Will the others envy it? That costs 1 more.
    .talent-check = Does it need a check? That costs 1 less.
    .path = Choose a path. Following it earns XP.
    .path-name = What is the path called?
    .path-note = Which one?
    .path-awards = Which amounts of XP does it pay?
    .spend = What do you spend XP on?
    .raise = Which skill?
    .pool = Which pool?
    .new-skill = Which new skill? It starts at 0.
solar-answer =
    .other = Something else…
    .language = Another language…
    .done = Done
    .raise = Raise a skill
    .pool = Raise a pool
    .skill = Learn a new skill (free)
    .gift = Learn a gift (5 XP)
    .path = Take a path (5 XP)
    .trick = A small trick: 1 point a use
    .useful = Something useful: 2 points
    .sweeping = It changes the scene: 3 points
    .yes = Yes
    .no = No
solar-choose = Choose…
solar-choose-more = More…
solar-type = Type it
solar-type-label = Up to 40 characters
solar-back = Back
solar-start-over = Start over
solar-price = { $xp } XP
solar-begin = Make a character
solar-tried = That was a check: three Fudge dice and a rank of 2, as in `/solar check 2`. A character adds skills, pools and gifts, and can enter conflicts.
solar-resumed = This is where you left off.
solar-now-spend = The sheet is saved, and `/play` rolls its skills. Spend your 25 XP, or choose **Done** to keep them for later.
solar-finished = **{ $name }** is ready to play.
solar-bought = 📈 **{ $name }** gains **{ $what }** for { $cost } XP, and has { $left } left.
solar-asked-gm = That needs a teacher or time, so the GM is being asked.
solar-wish = **{ $name }** would like to learn **{ $what }**. Have they had the chance, { $gms }?
solar-approve = Approve
solar-decline = Not yet
solar-declined = { $gm } says: not yet. No XP was spent.
solar-what-happened = What has **{ $name }** done?
solar-turn-away = turn from it for good, { $xp } XP
solar-earned = ⭐ **{ $name }** earns { $xp } XP on the path of { $path }.
solar-turned = **{ $name }** turns from the path of { $path } for good, and earns { $xp } XP.
solar-unbarred = **{ $name }** may take the path of { $path } again.

## Checks

solar-chance = { $result } { $exactly } · at least: { $at_least }
solar-rank = Rank
solar-extra-dice = Dice: { $sources }
solar-unused-dice = Left out by the limit on sources: { $sources }
solar-source =
    .gm = from the GM
    .pool = for a pool point
    .support = from { $name }
    .helper = from a helper
    .effect = from { $name }
    .specialty = for { $name }
    .synergy = from { $name }
    .carried = carried over
    .light-harm = for light harm
    .heavy-harm = for heavy harm
    .mortal-harm = for mortal harm
solar-paid = Paid: { $costs }
solar-cost = { $points } { $pool } for { $purpose }
solar-purpose =
    .die = a die
    .harm = mortal harm
    .effect = the effect
    .healing = healing
solar-free = Free, thanks to Preparation
solar-overdrawn = That cost more than was left, so the pool is empty.
solar-checked = A check of { $skill } by **{ $name }**, and what it changed on the sheets.
solar-support-gives = Extra dice for the next check of **{ $target }**: { $dice }
solar-support-fails = The help fails, and with it the attempt of **{ $target }**.
solar-obstacle-beaten = That beats the obstacle of { $value }.
solar-obstacle-holds = The obstacle of { $value } holds.
solar-record = Keep as effect
solar-record-quality = Keep as Quality Work
solar-effect-name = What is it? This costs a pool point.
solar-recorded = 📌 **{ $name }** has a new effect: { $effect }

## Gifts and spells

solar-used = ✨ **{ $name }** uses { $gift }
    .pending = The check waits until it matters.
    .poison = The poison is ready. Play out how it reaches the victim: `/conflict start` with `extended`.
    .end = They are back in their own shape.
solar-roll-now = Roll it now
solar-verdict =
    .eyes-good = What the spell showed is true.
    .eyes-bad = What the spell showed is false.
    .trees-good = The trees do as they are asked.
    .trees-bad = The trees turn out wicked and sly.
solar-healed = **{ $target }** heals the harm in: { $boxes }
solar-healed-nothing = That is too little for the harm of **{ $target }**.
solar-brewed = **{ $target }** has the effect **{ $name }** at { $value }.
solar-destroyed = **{ $target }** loses: { $effects }
solar-summoned = **{ $target }** appears, with { $advances } advances of 5 XP for the player and the GM to share. It need not obey.
solar-transformed = In this shape, Fighting (transformed) is { $result }, and it takes more than { $result } to see through it.

## Between checks

solar-refreshed = **{ $name }** refreshes { $pool }
solar-prepared = Effects that Preparation keeps for free: { $count }
solar-fading = These lapse unless kept before the next roll: { $effects }
solar-keep = Keep one…
solar-keep-price = For a point of { $pool }
solar-kept = **{ $name }** keeps { $effect }
solar-handed = **{ $name }** hands { $effect } to **{ $target }**.
solar-suffered = 🩸 **{ $name }** takes { $amount } harm.
solar-suffered-defeat = 🩸 **{ $name }** takes { $amount } harm, which goes past the last box: they are beaten.
solar-new-evening = 🌅 A new game evening begins. Every healer can try each patient again.
solar-group-made = Made { $count }: **{ $names }**
solar-dismissed =
    { $count ->
        [one] Deleted **{ $name }**.
       *[other] Deleted { $count } sheets of the group **{ $name }**.
    }

## Recovery, and the working of a check

solar-recover = Recover
solar-recovery-hint = Refresh in a restful scene. Healing can be paid in parts.
solar-heal = Heal { $box }
solar-heal-price = Harm { $box }: { $points } { $pool } to pay
solar-heal-paid = Paid towards healing box { $box }: { $paid }
solar-healing = **{ $name }** begins to heal box { $box }. Still to pay, after a refresh: { $points }
solar-working = Rank { $rank }, dice { $dice }
solar-dropped = (dropped: { $dice })

## Creation's forms, and turning from a path

solar-form =
    .first = A new character, 1 of 2
    .second = A new character, 2 of 2
    .best-skill = Your best skill, at 2
    .good-skills = Three other skills, at 1
    .size-vigor = Vigor, out of 10 points for three pools
    .size-instinct = Instinct. Reason gets the rest
    .origin = Your origin, which adds skills at 0
    .passive = Passive skills, which defend you
    .gift = Either a gift
    .spell = Or a spell, which needs Sorcery
    .path = Your path, which earns XP
solar-clash =
    .skill = One skill was chosen twice, so choose another in its place.
    .pools = That left no point for Reason, which needs at least 1.
    .gift = You start with one gift or one spell. The other can be bought next, for 5 XP.
solar-go-on = Go on
solar-change = Change
solar-turn = Does **{ $name }** turn from the path of { $path }? That earns { $xp } XP, and closes the path for good.
    .confirm = Turn from it
