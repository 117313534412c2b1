## /roll and /gmroll

cmd-roll = Roll dice
    .repeat = How many times to roll, up to 100
cmd-gmroll = Roll dice that only you and the GMs see
    .blind = Hide the result from you too
option-dice = What to roll, such as 1d20+5, 4d6k3 or 1d20 adv vs 15
option-label = What the roll is for
option-visibility = Who sees the result
visibility-public = public: everyone
visibility-gm = gm: you and the GMs
visibility-blind = blind: only the GMs
visibility-self = self: only you
roll-successes =
    { $count ->
        [one] { $count } success
       *[other] { $count } successes
    }
roll-success = Success
roll-failure = Failure
roll-natural = Natural { $face }
roll-rounded = { $exact }, rounded down
roll-again = Roll again
roll-view = View
roll-reveal = Reveal
roll-seen-by =
    .gm = 🔒 Only the roller and the GMs can see this
    .blind = 🔒 Only the GMs can see this
    .self = 🔒 Only you can see this
roll-blind-sent = 🔒 Rolled. Only the GMs can see the result.
roll-notice-gm = 🔒 **{ $name }** rolled in secret.
roll-notice-blind = 🔒 **{ $name }** rolled blind.
roll-notice-failed = The roll is saved, but Alea may not write in this channel, so nobody has been told. The GMs can find it with `/history`.
roll-copy = A secret roll in { $channel }:
roll-revealed = 📣 **{ $name }** revealed a roll made on { $time }.
roll-label-too-long = A label can have at most { $limit } characters.
roll-no-gm = This channel has no GM to see the roll, so nothing was rolled. A GM can use `/gm claim`, or you can roll with `visibility: self`.
roll-no-gm-in-dms = There is no GM in direct messages, so nothing was rolled. Use `visibility: self` to keep a roll to yourself.
roll-again-not-yours = Only whoever made a secret roll can roll it again.
roll-blind-to-you = You rolled blind. Only the GMs can see the result, until one of them reveals it.
roll-not-for-you = This roll is secret. Only those it was rolled for can see it, until it is revealed.
roll-already-revealed = This roll has been revealed already. `/history` shows it.
roll-not-yours-to-reveal = You cannot reveal this roll. That takes a GM who may see it, or the roller if it was not blind. Once none of a blind roll's GMs is a GM here any more, a member with Manage Server can reveal it.
roll-forgotten = This roll is no longer stored. Use `/roll` for a new one.

## /history

cmd-history = This channel's rolls, newest first
    .user = Only this person's rolls
    .export = Get them as a CSV file
history-title = Rolls in this channel
history-empty = There are no rolls to show yet.
history-reveal = Reveal a roll to everyone…
history-no-gm = { $time } · blind, and its GMs have left
history-exported =
    { $count ->
        [one] { $count } roll.
       *[other] { $count } rolls, newest first.
    }
history-cut = Rolls in this file: { $count }. They are the newest; older ones did not fit.

## /gm

cmd-gm = This channel's game masters
cmd-gm-claim = Become a GM of this channel
cmd-gm-add = Make someone a GM of this channel
    .user = The new GM
cmd-gm-remove = Remove a GM of this channel
    .user = The GM to remove
cmd-gm-role = Let only one role claim channels (Manage Server)
    .role = The role; leave it out to lift the limit
cmd-gm-list = Show this channel's GMs
cmd-gm-dm = Get this channel's secret rolls as direct messages too (GM)
    .copies = Whether to send them
gm-added = 🎩 { $user } is now a GM here, and sees secret rolls from now on.
gm-removed = { $user } is no longer a GM here.
gm-list = GMs here: { $users }
gm-list-empty = This channel has no GM. Use `/gm claim` to become one.
gm-role-none = Anyone may claim a channel that has no GM.
gm-role-set = Only members of { $role } may claim a channel, and they may at any time.
gm-copies-on = You will get a direct message for each secret roll here.
gm-copies-off = You will get no direct messages for secret rolls here.
gm-copies-test = Copies of secret rolls will arrive here.
gm-copies-blocked = Alea could not send you a direct message. Allow them in this server's privacy settings; until then, use the View button.
gm-only = Only a GM of this channel can do that. `/gm list` shows who they are.
gm-or-manager-only = Only a GM of this channel or a member with Manage Server can do that. `/gm list` shows the GMs.
gm-taken = This channel has a GM already. Ask { $user } to add you with `/gm add`.
gm-role-needed = On this server, only members of { $role } may claim a channel. A GM can add you with `/gm add`.
gm-already = { $user } is a GM here already.
gm-not-one = { $user } is not a GM here.
gm-inherited = { $user } is a GM of the channel that this thread belongs to. Remove them there.
gm-too-many = A channel can have at most { $limit } GMs.

## /gm ask

cmd-gm-ask = Ask everyone for a roll, each with their own sheet (GM)
    .blind = Only the GMs see the dice and the results
ask-by = { $name } asks everyone to roll
ask-roll = Roll
ask-blind = 🔒 Only the GMs see the results.
ask-partly-revealed = The results marked 🔒 are not revealed yet.
ask-revealed = 📣 **{ $name }** revealed the results of a blind request.
ask-no-answers = Nobody has rolled yet.
ask-posted = Asking everyone for { $dice }. Only the GMs see the dice and the results.
ask-answered = You have rolled for this already.
ask-full = One request takes at most { $limit } rolls. The GM can ask again.
ask-cannot-roll = You cannot make this roll yet. { $reason }
ask-nothing-to-reveal = There is no secret result here that you may reveal. Once none of a blind roll's GMs is a GM here any more, a member with Manage Server can reveal it.
table-option-pictures = Pictures of the dice
    .off = off
    .on = on
roll-succeeded = ✅ { $count } of { $of }
dice-picture = The dice: { $dice }
    .dropped = (dropped)
    .success = (counts)
    .double = (counts twice)
    .failure = (counts against)
    .exploded = (exploded)
    .star = (stands out)
    .more = and more
