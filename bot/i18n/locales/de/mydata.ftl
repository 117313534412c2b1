cmd-mydata = Was Alea über dich speichert
cmd-mydata-export = Eine Kopie von allem, was Alea über dich speichert
cmd-mydata-delete = Alles löschen, was Alea über dich speichert
mydata-exported = Deine Bögen, Makros, Würfe und Spielzüge von allen Servern. Ein blinder Wurf steht ohne Ergebnis darin.
mydata-too-large = Deine Daten sind mehr, als ein Bot auf Discord senden darf. Bitte die Person, die Alea betreibt, um eine Kopie.
mydata-really = Deine Bögen, Makros und Würfe auf allen Servern löschen, jede Spielleitung abgeben und alle Partien verlassen? Das lässt sich nicht rückgängig machen. Mit `/mydata export` bekommst du vorher eine Kopie.
mydata-erase = Alles löschen
mydata-erased = Alles ist gelöscht. Nachrichten, die Alea gesendet hat, bleiben in ihren Kanälen.
