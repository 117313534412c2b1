### What every command may say.

name-empty = A name needs at least one visible character.
name-too-long = A name can have at most { $limit } characters.
name-suggestion = Did you mean **{ $name }**?
number =
    .decimal = { $whole }.{ $fraction }
    .percent = { $number }%
page-number = Page { $number }
page-previous = Previous
page-next = Next
cancel = Cancel
cancelled = Cancelled. Nothing has changed.
server-only = This works only in a server's channel.
manager-only = This takes the Manage Server permission.
no-bots = That is a bot. Choose a person.
too-fast = That is more than { $limit } commands in { $seconds } seconds. Wait a moment, then try again.
restarting = Alea is restarting, and did nothing. Try again in a moment.
unknown-button = Alea does not know this button. Use the command again for a new one.
command-outdated = Discord has an outdated version of this command. Reload Discord, then try again.
unexpected-error = Sorry, something went wrong inside Alea. Whoever hosts it can find the cause in the log under { $reference }.

## When Discord or the database fails

cannot-post = This is saved, but Alea may not write in this channel, so the others may not have seen it. Here it needs the permissions View Channel, Send Messages (or Send Messages in Threads), Embed Links and Attach Files.
cannot-post-archived = This is saved, but the thread is archived or locked, so the others may not have seen it. Reopen the thread to go on.
cannot-post-outage = This is saved, but Discord did not take Alea's message for the channel, so the others may not have seen it. Do not repeat it: `/history` has every roll, and a game's `show` has the match.
permissions-missing = Alea works here, but it would work better with these permissions: **{ $names }**. Without them, a match's live message is posted anew after a quarter of an hour, and old ones may stay. You can grant them under Edit Channel → Permissions. Alea says this only once.
permissions-no-bot = Alea's commands are in this server, but its bot is not. So a match's live message is posted anew after a quarter of an hour, and old ones stay. Add Alea again with an invite link that includes the `bot` scope. Alea says this only once per channel.
permission =
    .view_channel = View Channel
    .send_messages = Send Messages
    .send_messages_in_threads = Send Messages in Threads
    .embed_links = Embed Links
    .attach_files = Attach Files
answer-in-channel = Alea could not answer { $name } in the usual way, so here is the answer.
answer-by-dm = Alea could not answer you in { $channel }, so here is the answer.
storage-fault =
    .busy = Alea's database is busy, so nothing was changed. Try again in a moment.
    .full = Alea's disk is full, so nothing was changed. Tell whoever hosts it.
    .unreachable = Alea cannot use its database, so nothing was changed. Try again later, and tell whoever hosts it if this goes on.
    .unsure = Alea's database did not confirm this, so it may or may not be saved. Look at `/history`, the sheet or the match before you repeat it.
form-returned = What you typed is in this file.
saved-unfinished = This is saved, so do not repeat it. Alea's database failed just afterwards, so a message may be missing or out of date.
saved-overtaken = This is saved, but things have moved on since. Use the newest message.
saved-anyway = What you did is saved, so do not repeat it.

## /settings

cmd-settings = This channel's language and table options
cmd-settings-show = Show this channel's language and table options
cmd-settings-language = Set the language of public replies in this channel (GM)
    .language = The language
cmd-settings-option = Choose between readings of a game's rule in this channel (GM)
    .name = The table option
    .value = Its new value
language-server = Same as the server
language-en = English
language-de = Deutsch
language-ru = Русский
language-sv = Svenska
language-pt-BR = Português do Brasil
settings-title = This channel's settings
settings-language = Language of public replies: **{ $language }**
settings-claim = Become the GM
settings-pick-language = Change the language…
table-option-dialect = Where dice tools disagree, read rolls
    .alea = Alea's own way
    .roll20 = as Roll20 does
    .foundry = as Foundry does
    .avrae = as Avrae does
    .dice-maiden = as Dice Maiden does
settings-pick-option = Change a table option…
settings-unknown-option = There is no table option called **{ $name }**. `/settings show` lists them.
settings-unknown-value = **{ $name }** can be one of: { $values }.
settings-more = More options
settings-back = Back
settings-post-panel = Post roll buttons
settings-pictures-on = Show dice as pictures
settings-pictures-off = No pictures
