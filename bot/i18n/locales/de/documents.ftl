match-document = Tabellen, Decks, Uhren und Begegnungen
documents-too-many = Es ist nur Platz für { $limit } davon. Lösche zuerst etwas.
documents-too-large = Das ist zu groß zum Speichern. Die Grenze liegt bei { $limit } kB.
documents-gone = Das gibt es hier nicht mehr.
undo-document-changed = Es wurde seitdem wieder geändert, daher lässt sich das nicht zurücknehmen. Nimm zuerst die spätere Änderung zurück.
undo-draw-gm-only = Dabei wurde etwas gezogen oder gezeigt, daher kann es nur eine SL zurücknehmen.
documents-name-taken = Den Namen **{ $name }** gibt es hier schon. Wähle einen anderen oder lösche zuerst das Vorhandene.
