## /campaign

cmd-campaign = Channels that play one game: their party and what has happened
cmd-campaign-join = Share GMs, settings and active sheets with other channels (GM)
    .name = One of your campaigns, or a name for a new one
cmd-campaign-leave = Take this channel out of its campaign; it keeps its GMs and settings (GM)
cmd-campaign-show = Show this campaign's channels and GMs
cmd-campaign-party = Show every player's hit points and other counters
cmd-campaign-recap = Look back on fights, criticals, rests and changes
    .since = 6h, 3d, 2w, a date such as 2026-03-14, or all; by default 7d
campaign-founded = 🗺️ This channel begins the campaign **{ $name }**. Add others with `/campaign join` there.
campaign-joined = 🗺️ This channel has joined **{ $name }**, and now has its game, language and options. The GMs of each run both.
campaign-undone = ↩️ **{ $by }** took this channel back out of **{ $name }**. Its GMs and settings are as they were before.
campaign-left = This channel has left **{ $name }**, and keeps its GMs, settings and history. To go back: { $command }
campaign-channels = Channels: { $channels }
campaign-none = This channel is in no campaign. A GM can begin one with `/campaign join`.
campaign-joined-already = This channel is in **{ $name }** already. Use `/campaign leave` first.
campaign-not-yours = A campaign of that name exists, and you are not its GM. Joining takes a GM of both, or Manage Server.
campaign-not-claimable = This channel is in a campaign, so it cannot be claimed. A GM or a member with Manage Server can use `/gm add`.
campaign-full = A campaign's channels are limited to { $limit }. Threads do not count.
campaign-undo-stale = This channel has left and joined again since. Use the newest message, or `/campaign leave`.

## The party

party-title = Party
party-refresh = Refresh
party-empty = No player has used a sheet here yet. `/sheet create` makes one, and `/sheet use` brings one.
party-no-counters = No counters

## The recap

recap-title = Recap
recap-from = Since { $time }
recap-empty = There have been no fights, criticals, rests or changes. The option `since` looks further back.
recap-count =
    .fights = ⚔️ Fights: { $count }
    .criticals = 🎲 Criticals and fumbles: { $count }
    .rests = 💤 Rests: { $count }
    .changes = 📜 Changes: { $count }
recap-secret = 🔒 marks what not everyone knows. Take it out before you share the file.
recap-cut = The oldest is left out. The limits are: moves and changes { $changes }, rolls { $rolls }, and a million characters.
recap-since = `since` takes hours, days or weeks (`6h`, `3d`, `2w`, up to 9999), a date such as `2026-03-14`, or `all`.
recap-future = That day has not begun yet, in UTC.
recap-period =
    .evening = The last 6 hours
    .day = The last 24 hours
    .week = The last 7 days
    .month = The last 30 days
    .all = Everything

## Reminders

reminder = ⏰ A reminder:
reminder-last = ⏰ The last reminder of this turn:
table-option-reminder = Repeat a turn's ping, up to three times
    .never = never
    .from-1 = after 1 hour
    .from-2 = after 2 hours
    .from-4 = after 4 hours
    .from-6 = after 6 hours
    .from-8 = after 8 hours
    .from-12 = after 12 hours
    .from-24 = after 24 hours
    .from-48 = after 48 hours
    .from-72 = after 72 hours
