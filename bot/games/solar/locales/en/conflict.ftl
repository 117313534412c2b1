## The live message

solar-side =
    .sun = Sun
    .moon = Moon
solar-title-simple = Simple conflict
solar-title-extended = Extended conflict · Round { $round }
solar-goal-to-prevent = to prevent that
solar-goal-open = no goal yet
solar-decides = rolls last
solar-acting-effect = effect { $value }
solar-exit =
    .beaten = beaten
    .exhausted = beaten, with no point left to pay
    .gave-up = gave up
    .left = left
    .gone = gone
solar-status =
    .needs-sides = Waiting for both sides to be joined
    .over = The conflict is over
solar-join = Join { $side }
solar-who-joins = Who joins { $side }? `/conflict join` takes any that are not listed.
solar-declare = Declare
solar-ready = Ready
solar-lock = Roll now
solar-extend = Extend
solar-accept = Accept
solar-agree = Agree to end
solar-bid = Bid a point
solar-pass = Pass
solar-let-leave = Let { $name } go
solar-refuse = Refuse
solar-call =
    .simple = { $users }: **Declare** a skill, or press **Ready** to roll your best.
    .first = { $users }: **Declare** an action, or press **Ready** to attack.
    .declare = { $users }: **Declare**, or press **Ready** to do as before.
    .aim = { $users }: **Declare** an action, or press **Ready** and pick a target.
    .extend = { $users }: accept that, or extend the conflict?
    .bid = A tie, and Tenacity lets the last to bid a pool point win by 1. Does **{ $name }** bid, { $users }?
    .blow = **{ $name }** has hit. Mighty Blow adds 1 harm for each point of Vigor. How many, { $users }?

## Declaring

solar-action =
    .attack = Attack
    .parallel = Parallel
    .defend = Defend
    .support = Support
    .prepare = Prepare
solar-declares =
    .attack = attacks { $targets }
    .parallel = attacks { $targets } in parallel
    .defend = defends
    .support = supports { $targets }
    .prepare = prepares
    .caution = tries Caution
solar-menu =
    .skill = Another skill…
    .target = Whom…
    .extras = Extra dice, gifts, ways out…
solar-extra =
    .spend = A pool point for a die
    .surprise = Surprise ({ $pool })
    .pool = Pay from { $pool }
    .effect = Dice from { $effect }
    .unleash = Let { $effect } act by itself
    .withdraw = Call this effect back
    .bonus = GM's bonus dice: { $count }
    .penalty = GM's penalty dice: { $count }
    .again = Each pick adds one, up to 3
    .lead = Roll last, and so decide
    .leave = Leave the conflict
    .give-up = Give up
solar-pick-target = Choose whom in the menu, then press **Ready**.
solar-panel-closed = ✅ That is all from you for now.

## What happens

solar-joined = **{ $name }** joins { $side }.
solar-declared-by = (declared by { $gm })
solar-reopened = **{ $name }** must declare again.
solar-locked = 🔒 { $name } locks the round.
solar-surprised = **{ $by }** surprises **{ $name }**, who can only defend.
solar-round = **Round { $round }**
solar-chain-failed = The chain breaks at **{ $name }**, so that side's result is 0.
solar-bids = **{ $name }** bids a point of { $pool }.
solar-passes = **{ $name }** passes.
solar-strikes = **{ $name }** puts { $points } Vigor into a Mighty Blow.
solar-won = **{ $side } wins**, { $score }.
solar-tied = **A tie**, { $score }.
solar-harmed = 🩸 **{ $name }** takes { $amount } harm ({ $pool }) from { $by }.
solar-box =
    .light = Box { $box }: a penalty die next round
    .heavy = Box { $box }: a penalty die on every roll in { $pool }
    .mortal = Box { $box }: a penalty die on every roll, and each costs a point of { $pool }
solar-shrank = The effect **{ $name }** shrinks to { $value }.
solar-gained =
    { $dice ->
        [one] **{ $name }** has a bonus die for next round.
       *[other] **{ $name }** has { $dice } bonus dice for next round.
    }
solar-went-out = ✖️ **{ $name }** is out: { $how }.
solar-asks-to-leave = **{ $name }** wants to leave, which takes the opponents' consent.
solar-lets-go = { $by } lets **{ $name }** go.
solar-holds-on = { $by } will not let **{ $name }** go.
solar-agrees = 🤝 { $name } agrees to end it here. That still takes:
solar-cautious = **{ $name }** finds a way out, and nobody reaches their goal.
solar-ended = 🏁 The conflict ends with no winner.
solar-ended-won = 🏁 **{ $side } wins the conflict.**
solar-play-again = `/conflict start` begins the next.
solar-goal-reached = 🏆 The winners' goal: { $goal }
solar-fate = Within their goal, the winners decide the fate of: { $names }
solar-collapsed = All harm falls to the lowest boxes, where `/solar heal` clears it.

## A second group of one name

solar-group-exists = You already have a group **{ $name }**, of { $old }. **Replace** deletes it and makes { $new } anew. **Add** makes it { $total }, and the old ones join conflicts too, harm and all.
solar-group-in-conflict = ⚠️ In this channel's conflict now: { $count }. Replacing takes them out of it.
solar-group-replace = Replace
solar-group-add = Add

## A round in short

solar-short =
    .harmed = 🩸 **{ $name }**: { $amount } harm from { $by }
    .gained = 🎲 **{ $name }**: +{ $dice } next round
solar-no-harm = Nobody is harmed.
solar-and-more = … and { $count } more
solar-whom =
    .attack = Whom does **{ $name }** attack?
    .support = Whom does **{ $name }** support?
