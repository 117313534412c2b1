cmd-table = Slumptabeller
    .name = Tabellen
    .secret = Bara du kan se den och slå på den
cmd-table-roll = Slå på en tabell
    .count = Hur många gånger du vill slå, högst 20
cmd-table-create = Klistra in, skriv eller ändra en tabell (SL)
    .name = Ett nytt namn, eller tabellen du vill ändra
cmd-table-import = Lägg till eller ersätt en tabell från en fil (SL)
    .file = Text, Markdown, CSV eller en RollTable från Foundry, med högst 1000 poster
    .name = Vad den ska heta, om inte som sin rubrik
cmd-table-show = Visa en tabells poster
cmd-table-list = Lista tabellerna
cmd-table-export = Hämta en tabell som textfil
cmd-table-delete = Ta bort en tabell (SL)
help-tables =
    - `/table create` tar en inklistrad lista och `/table import` en fil: text, Markdown, CSV eller en RollTable från Foundry.
    - `/table roll` slår på en tabell, lika öppet eller hemligt som andra slag.
    - I en post slår `[[2T6]]` tärningar och `[[Juveler]]` på tabellen med det namnet.
    - Med `secret` kan bara du se tabellen och slå på den.
    - `/table list`, `/table show`, `/table export` och `/table delete` sköter resten. `/undo` ångrar en ändring.
    .title = Slumptabeller

## Showing and rolling

tables-title = Slumptabeller
tables-none = Här finns inga tabeller än. SL lägger till en med `/table create` eller `/table import`.
table-unknown = Du har ingen tabell som heter **{ $name }** här. `/table list` visar dem du kan använda.
tables-secret = Hemlig: bara du kan se den och slå på den
tables-roll = Slå
tables-no-entry = _ingen post_
tables-shortened = Förkortat för att rymmas. `/table show` visar hela posterna.
tables-count = Det är för många slag på en gång. Gränsen är { $limit }.
tables-too-deep = Tabellerna leder in i varandra för många gånger, vid **{ $name }**. Gränsen för djupet är { $limit }.
tables-too-many-rolls = De här posterna kräver för många slag. Gränsen för ett kommando är { $limit }.

## Changing

tables-form = Slumptabell
    .name = Namn
    .unnamed = Lämna tomt om tabellen har en rubrik
    .entries = Poster
    .hint = En per rad, till exempel: 1-3 [[2T6]] vargar
tables-saved = Sparade tabellen **{ $name }**.
tables-replaced = Ersatte tabellen **{ $name }**; `/undo` tar tillbaka den gamla.
tables-deleted = Tog bort tabellen **{ $name }**.
tables-exported = `/table import` läser in filen igen.
tables-size = Poster: { $count }.
tables-joined = Rader som fogades till posten ovanför: { $count }
tables-fault =
    .gaps = Luckor, där ett slag inte hittar någon post: { $items }
    .overlaps = Överlapp, där ett slag ger flera poster: { $items }
    .unreachable = Poster som tärningarna aldrig når: { $items }
    .dice = Tärningar som inte går att slå och förblir text: { $items }
    .missing = Tabeller som inte finns än och förblir text så länge: { $items }
    .cycle = En cykel, där ett slag kanske aldrig tar slut: { $items }

## What cannot be read

tables-empty = Tabellen har inga poster.
tables-no-name = Tabellen behöver ett namn, eller en rubrik på första raden, till exempel `Väder (T8)`.
tables-other-json = Den här JSON-filen är inte en enskild RollTable från Foundry. Högerklicka på tabellen där och exportera dess data.
tables-several = En tabell till verkar börja på rad { $line }. Läs in en i taget.
tables-no-text = Rad { $line } har ett tal men ingen post.
tables-bad-range = På rad { $line } är { $text } inget tal eller intervall som `1-5`. Om kalkylprogrammet gjorde ett datum av det, formatera kolumnen som text.
tables-bad-dice = En tabell kan inte slås med { $dice }. Den behöver ett enkelt slag som `2T6+1`, vars längd är begränsad till { $limit }.
tables-too-many-entries = Tabellen har för många poster. Gränsen är { $limit }.
tables-too-many-links = Tabellen nämner för många andra. Gränsen är { $limit }.
tables-too-long = Tabellen har för många tecken. Gränsen är { $limit }.
tables-long-entry = Posten för { $range } har för många tecken. Gränsen är { $limit }.
tables-too-long-for-form = Tabellen har för många tecken för ett formulär, vars gräns är { $limit }. Ändra filen från `/table export` och importera den igen.
tables-too-many-inserts = Tabellen har för många slag inom `[[ ]]`. Gränsen är { $limit }.
tables-wrapped-columns = Från rad { $line } står poster sida vid sida och radbryts, så deras ord blandas. Kopiera en spalt i taget.
tables-bad-weight = På rad { $line } är { $text } ingen vikt som `3`, `0.5` eller `25%`.
