cmd-table = Random tables
    .name = The table
    .secret = Only you can see it and roll on it
cmd-table-roll = Roll on a table
    .count = How many times to roll, up to 20
cmd-table-create = Paste or type a table, or edit one (GM)
    .name = A new name, or the table to edit
cmd-table-import = Add or replace a table from a file (GM)
    .file = Text, Markdown, CSV or a Foundry RollTable, with up to 1,000 entries
    .name = What to call it, if not by its title
cmd-table-show = Show a table's entries
cmd-table-list = List the tables
cmd-table-export = Get a table as a text file
cmd-table-delete = Delete a table (GM)
help-tables =
    - `/table create` takes a pasted list, and `/table import` a file: text, Markdown, CSV or Foundry's RollTable.
    - `/table roll` rolls on one, as openly or secretly as any roll.
    - In an entry, `[[2d6]]` rolls dice and `[[Gems]]` rolls on the table of that name.
    - With `secret`, only you can see the table and roll on it.
    - `/table list`, `/table show`, `/table export` and `/table delete` do the rest. `/undo` takes a change back.
    .title = Random tables

## Showing and rolling

tables-title = Random tables
tables-none = There are no tables here yet. A GM adds one with `/table create` or `/table import`.
table-unknown = You have no table called **{ $name }** here. `/table list` shows those that you can use.
tables-secret = Secret: only you can see it and roll on it
tables-roll = Roll
tables-no-entry = _no entry_
tables-shortened = Shortened to fit. `/table show` has each entry in full.
tables-count = That is too many rolls at once. The limit is { $limit }.
tables-too-deep = The tables lead into each other too often, at **{ $name }**. The limit on their depth is { $limit }.
tables-too-many-rolls = These entries call for too many rolls. The limit for one command is { $limit }.

## Changing

tables-form = Random table
    .name = Name
    .unnamed = Leave it empty if the table has a title
    .entries = Entries
    .hint = One a line, such as: 1-3 [[2d6]] wolves
tables-saved = Saved the table **{ $name }**.
tables-replaced = Replaced the table **{ $name }**, which `/undo` brings back.
tables-deleted = Deleted the table **{ $name }**.
tables-exported = `/table import` reads this file back.
tables-size = Entries: { $count }.
tables-joined = Lines that were joined to the entry above them: { $count }
tables-fault =
    .gaps = Gaps, where a roll finds no entry: { $items }
    .overlaps = Overlaps, where a roll gives several entries: { $items }
    .unreachable = Entries that the dice never reach: { $items }
    .dice = Dice that cannot be rolled, and stay text: { $items }
    .missing = Tables that do not exist yet, and stay text until they do: { $items }
    .cycle = A cycle, in which a roll may never end: { $items }

## What cannot be read

tables-empty = This table has no entries.
tables-no-name = The table needs a name, or a title in its first line, such as `Weather (d8)`.
tables-other-json = This JSON is not one RollTable from Foundry. There, right-click the table and choose Export Data.
tables-several = Another table seems to begin at line { $line }. Bring them in one at a time.
tables-no-text = Line { $line } has a number, but no entry for it.
tables-bad-range = In line { $line }, { $text } is not a number or a range such as `1-5`. If a spreadsheet made a date of it, format that column as text.
tables-bad-dice = A table cannot be rolled with { $dice }. It takes one plain roll such as `2d6+1`, whose length is limited to { $limit }.
tables-too-many-entries = This table has too many entries. The limit is { $limit }.
tables-too-many-links = This table names too many others. The limit is { $limit }.
tables-too-long = This table has too many characters. The limit is { $limit }.
tables-long-entry = The entry for { $range } has too many characters. The limit is { $limit }.
tables-too-long-for-form = That table has too many characters for a form, whose limit is { $limit }. Edit the file from `/table export`, and import it again.
tables-too-many-inserts = This table has too many rolls in `[[ ]]`. The limit is { $limit }.
tables-wrapped-columns = From line { $line }, entries stand side by side and wrap, so their words are mixed. Copy one column at a time.
tables-bad-weight = In line { $line }, { $text } is not a weight such as `3`, `0.5` or `25%`.
