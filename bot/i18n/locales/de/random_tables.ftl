cmd-table = Zufallstabellen
    .name = Die Tabelle
    .secret = Nur du kannst sie sehen und darauf würfeln
cmd-table-roll = Auf einer Tabelle würfeln
    .count = Wie oft gewürfelt wird, bis zu 20-mal
cmd-table-create = Eine Tabelle einfügen, eintippen oder bearbeiten (SL)
    .name = Ein neuer Name oder die Tabelle, die du bearbeitest
cmd-table-import = Eine Tabelle aus einer Datei hinzufügen oder ersetzen (SL)
    .file = Text, Markdown, CSV oder eine RollTable aus Foundry, mit bis zu 1000 Einträgen
    .name = Wie sie heißen soll, wenn nicht wie ihr Titel
cmd-table-show = Die Einträge einer Tabelle zeigen
cmd-table-list = Die Tabellen auflisten
cmd-table-export = Eine Tabelle als Textdatei holen
cmd-table-delete = Eine Tabelle löschen (SL)
help-tables =
    - `/table create` nimmt eine eingefügte Liste, `/table import` eine Datei: Text, Markdown, CSV oder eine RollTable aus Foundry.
    - `/table roll` würfelt darauf, so offen oder geheim wie jeder Wurf.
    - In einem Eintrag würfelt `[[2d6]]` Würfel und `[[Juwelen]]` auf der Tabelle dieses Namens.
    - Mit `secret` kannst nur du die Tabelle sehen und darauf würfeln.
    - `/table list`, `/table show`, `/table export` und `/table delete` erledigen den Rest. `/undo` nimmt eine Änderung zurück.
    .title = Zufallstabellen

## Showing and rolling

tables-title = Zufallstabellen
tables-none = Hier gibt es noch keine Tabellen. Die Spielleitung legt eine mit `/table create` oder `/table import` an.
table-unknown = Du hast hier keine Tabelle namens **{ $name }**. `/table list` zeigt, welche du nutzen kannst.
tables-secret = Geheim: Nur du kannst sie sehen und darauf würfeln
tables-roll = Würfeln
tables-no-entry = _kein Eintrag_
tables-shortened = Gekürzt, damit es passt. `/table show` zeigt jeden Eintrag ganz.
tables-count = Das sind zu viele Würfe auf einmal. Die Grenze ist { $limit }.
tables-too-deep = Die Tabellen führen zu oft ineinander, bei **{ $name }**. Die Grenze für die Tiefe ist { $limit }.
tables-too-many-rolls = Diese Einträge verlangen zu viele Würfe. Die Grenze für einen Befehl ist { $limit }.

## Changing

tables-form = Zufallstabelle
    .name = Name
    .unnamed = Leer lassen, wenn die Tabelle einen Titel hat
    .entries = Einträge
    .hint = Einer pro Zeile, etwa: 1-3 [[2W6]] Wölfe
tables-saved = Tabelle **{ $name }** gespeichert.
tables-replaced = Tabelle **{ $name }** ersetzt; `/undo` holt die alte zurück.
tables-deleted = Tabelle **{ $name }** gelöscht.
tables-exported = `/table import` liest diese Datei wieder ein.
tables-size = Einträge: { $count }.
tables-joined = Zeilen, die an den Eintrag darüber angefügt wurden: { $count }
tables-fault =
    .gaps = Lücken, in denen ein Wurf keinen Eintrag findet: { $items }
    .overlaps = Überschneidungen, in denen ein Wurf mehrere Einträge ergibt: { $items }
    .unreachable = Einträge, die die Würfel nie erreichen: { $items }
    .dice = Würfel, die sich nicht würfeln lassen und Text bleiben: { $items }
    .missing = Tabellen, die es noch nicht gibt und die so lange Text bleiben: { $items }
    .cycle = Ein Kreis, in dem ein Wurf vielleicht nie endet: { $items }

## What cannot be read

tables-empty = Diese Tabelle hat keine Einträge.
tables-no-name = Die Tabelle braucht einen Namen oder einen Titel in der ersten Zeile, etwa `Wetter (W8)`.
tables-other-json = Dieses JSON ist keine einzelne RollTable aus Foundry. Klicke dort mit rechts auf die Tabelle und exportiere ihre Daten.
tables-several = In Zeile { $line } scheint eine weitere Tabelle zu beginnen. Lies sie einzeln ein.
tables-no-text = Zeile { $line } hat eine Zahl, aber keinen Eintrag dazu.
tables-bad-range = In Zeile { $line } ist { $text } keine Zahl und kein Bereich wie `1-5`. Hat die Tabellenkalkulation ein Datum daraus gemacht, formatiere die Spalte als Text.
tables-bad-dice = Mit { $dice } lässt sich keine Tabelle würfeln. Sie braucht einen einfachen Wurf wie `2W6+1`, dessen Länge auf { $limit } begrenzt ist.
tables-too-many-entries = Diese Tabelle hat zu viele Einträge. Die Grenze ist { $limit }.
tables-too-many-links = Diese Tabelle nennt zu viele andere. Die Grenze ist { $limit }.
tables-too-long = Diese Tabelle hat zu viele Zeichen. Die Grenze ist { $limit }.
tables-long-entry = Der Eintrag für { $range } hat zu viele Zeichen. Die Grenze ist { $limit }.
tables-too-long-for-form = Diese Tabelle hat zu viele Zeichen für ein Formular, dessen Grenze { $limit } ist. Bearbeite die Datei aus `/table export` und importiere sie neu.
tables-too-many-inserts = Diese Tabelle hat zu viele Würfe in `[[ ]]`. Die Grenze ist { $limit }.
tables-wrapped-columns = Ab Zeile { $line } stehen Einträge nebeneinander und umbrechen, sodass ihre Wörter vermischt sind. Kopiere eine Spalte nach der anderen.
tables-bad-weight = In Zeile { $line } ist { $text } kein Gewicht wie `3`, `0.5` oder `25%`.
