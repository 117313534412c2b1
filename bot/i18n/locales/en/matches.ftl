## What every game's matches say

match-sheet = Character sheets
match-noted = Done.
match-nudged = 🔔 { $name } is waiting.
match-waiting-for = Waiting for { $names }
match-see-all = See the rest
match-nobody-awaited = Nobody is being waited for just now.
match-answer-awaited = The last one here still waits for an answer from { $users }. A GM can end it now, and anyone can start a new one { $time }.
match-just-nudged = They were nudged less than { $minutes } minutes ago.
match-over = This button belongs to something that has ended.
match-button-old = This button is from before an undo or a new start. Use those on the newest message.
match-turn-over = That turn is over already, so nothing was changed. Use the buttons on the newest message.

## /undo

cmd-undo = Take back the last move or change to a sheet in this channel
    .game = Where to look; by default the very last change
undo-question = Take this back? It happened { $time }.
undo-confirm = Undo
undo-unnamed = **{ $game }**: a hidden move, which only its maker was shown.
undo-done = Taken back.
undo-announced = ↩️ **{ $name }** took this back:
undo-dropped = ↩️ **{ $name }** took back a move in { $channel }. This hidden move of yours depended on it, and is undone too:
undo-asked = That takes a GM or every player, so the table is being asked.
undo-vote = ↩️ Take this back? Dice were rolled or a secret came out, so it takes a GM, or also: { $users }
undo-agree = Agree
undo-agreed = ↩️ Agreed.
undo-voted = You have agreed already. It still takes a GM or the other players.
undo-nothing = There is nothing here that you can take back. Rolls stay, and so does anything more than 20 steps ago.
undo-stale = That is no longer the last change. Use `/undo` again.
undo-unknown-game = There is nothing called **{ $name }** to undo in. Pick one of the suggestions.
undo-not-yours = Only whoever made the last move, or a GM, can take it back. For a change to your sheet, add `game: sheet`.
undo-not-seated = Only the players and the GMs have a say in that.
undo-roll-gm-only = Dice were rolled for that, so only a GM can take it back.
undo-start-gm-only = Only a GM can take back the start of a fight. For a change to your sheet, add `game: sheet`.
undo-sheet-changed = A sheet that it changed has changed again since, so it cannot be taken back. Undo the later change first, or use `/sheet set`.

## Applying a roll to the tracker

menu-apply-damage = Apply as damage
damage-apply = Apply
damage-harm-whom = Who takes **{ $what }**? You can pick one after another.
damage-heal-whom = Who is healed by **{ $what }**? You can pick one after another.
damage-whom = A fighter…
damage-which = Another part of the roll…
damage-share =
    .full = Full
    .half = Half
    .heal = Heal
damage-not-a-roll = That message is not a roll that can be applied. Use this on an answer to `/roll`, or on the notice of a secret one.
damage-none = This roll deals no damage.
damage-no-tracker = There is no fight in this channel to apply it to. Start one with `/init start`.
damage-no-targets = You control nobody in the fight. A GM can apply it.
match-details = Details
    .gone = That move is no longer stored.
    .undone = That move has been undone.
