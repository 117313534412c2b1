### What every command may say.

name-empty = A name needs at least one visible character.
name-too-long = A name can have at most { $limit } characters.
name-suggestion = Did you mean **{ $name }**?
page-number = Page { $number }
page-previous = Previous
page-next = Next
cancel = Cancel
cancelled = Cancelled. Nothing has changed.
cannot-post = This is saved, but Alea may not write in this channel, so the others have not been told. It needs the Send Messages permission here.
server-only = This works only in a server's channel.
manager-only = This takes the Manage Server permission.
no-bots = That is a bot. Choose a person.
too-fast = That is more than { $limit } commands in { $seconds } seconds. Wait a moment, then try again.
restarting = Alea is restarting, and did nothing. Try again in a moment.
unknown-button = Alea does not know this button. Use the command again for a new one.
command-outdated = Discord has an outdated version of this command. Reload Discord, then try again.
unexpected-error = Sorry, something went wrong inside Alea. Whoever hosts it can find the cause in the log under { $reference }.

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
settings-unknown-option = There is no table option called **{ $name }**. `/settings show` lists them.
settings-unknown-value = **{ $name }** can be one of: { $values }.
