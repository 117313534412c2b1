### What every command may say.

name-empty = Ein Name braucht mindestens ein sichtbares Zeichen.
name-too-long = Ein Name darf höchstens { $limit } Zeichen haben.
name-suggestion = Meinst du **{ $name }**?
number =
    .decimal = { $whole },{ $fraction }
    .percent = { $number }{"\u00A0"}%
page-number = Seite { $number }
page-previous = Zurück
page-next = Weiter
cancel = Abbrechen
cancelled = Abgebrochen. Es hat sich nichts geändert.
server-only = Das geht nur im Kanal eines Servers.
manager-only = Dafür brauchst du die Berechtigung „Server verwalten“.
no-bots = Das ist ein Bot. Wähle eine Person.
too-fast = Das sind mehr als { $limit } Befehle in { $seconds } Sekunden. Warte kurz und versuch es dann noch einmal.
restarting = Alea startet gerade neu und hat nichts ausgeführt. Versuch es gleich noch einmal.
unknown-button = Alea kennt diesen Knopf nicht. Ruf den Befehl noch einmal auf, dann bekommst du einen neuen.
command-outdated = Discord hat eine veraltete Version dieses Befehls. Lade Discord neu und versuch es noch einmal.
unexpected-error = Entschuldige, in Alea ist etwas schiefgegangen. Wer den Bot betreibt, findet die Ursache im Log unter { $reference }.

## When Discord or the database fails

cannot-post = Das ist gespeichert, aber Alea darf in diesem Kanal nicht schreiben, also haben die anderen es vielleicht nicht gesehen. Alea braucht hier die Berechtigungen „Kanal ansehen“, „Nachrichten senden“ (oder „Nachrichten in Threads senden“), „Links einbetten“ und „Dateien anhängen“.
cannot-post-archived = Das ist gespeichert, aber der Thread ist archiviert oder gesperrt, also haben die anderen es vielleicht nicht gesehen. Öffne den Thread wieder, um weiterzuspielen.
cannot-post-outage = Das ist gespeichert, aber Discord hat Aleas Nachricht für den Kanal nicht angenommen, also haben die anderen es vielleicht nicht gesehen. Wiederhole es nicht: `/history` zeigt jeden Wurf und das `show` eines Spiels die Partie.
permissions-missing = Alea funktioniert hier, aber mit diesen Berechtigungen ginge es besser: **{ $names }**. Ohne sie wird die Übersicht einer Partie nach einer Viertelstunde neu gesendet, und alte bleiben womöglich stehen. Du kannst sie unter „Kanal bearbeiten“ → „Berechtigungen“ erteilen. Alea sagt das nur einmal.
permissions-no-bot = Aleas Befehle sind auf diesem Server, der Bot selbst aber nicht. Deshalb wird die Übersicht einer Partie nach einer Viertelstunde neu gesendet, und alte bleiben stehen. Füge Alea mit einem Einladungslink, der den Scope `bot` enthält, erneut hinzu. Alea sagt das nur einmal pro Kanal.
permission =
    .view_channel = Kanal ansehen
    .send_messages = Nachrichten senden
    .send_messages_in_threads = Nachrichten in Threads senden
    .embed_links = Links einbetten
    .attach_files = Dateien anhängen
answer-in-channel = Alea konnte { $name } nicht wie üblich antworten, darum steht die Antwort hier.
answer-by-dm = Alea konnte dir in { $channel } nicht antworten, darum steht die Antwort hier.
storage-fault =
    .busy = Aleas Datenbank ist ausgelastet, also wurde nichts geändert. Versuch es gleich noch einmal.
    .full = Aleas Festplatte ist voll, also wurde nichts geändert. Sag der Person Bescheid, die den Bot betreibt.
    .unreachable = Alea kann die Datenbank nicht benutzen, also wurde nichts geändert. Versuch es später noch einmal, und sag der Person Bescheid, die den Bot betreibt, wenn es so bleibt.
    .unsure = Aleas Datenbank hat das nicht bestätigt, also ist unklar, ob es gespeichert ist. Sieh in `/history`, auf dem Bogen oder in der Partie nach, bevor du es wiederholst.
form-returned = Was du eingegeben hast, steht in dieser Datei.
saved-unfinished = Das ist gespeichert, wiederhole es also nicht. Gleich danach ist Aleas Datenbank ausgefallen, darum kann eine Nachricht fehlen oder veraltet sein.
saved-overtaken = Das ist gespeichert, aber das Spiel ist inzwischen weitergegangen. Nimm die neueste Nachricht.
saved-anyway = Was du getan hast, ist gespeichert, wiederhole es also nicht.

## /settings

cmd-settings = Sprache und Tischoptionen dieses Kanals
cmd-settings-show = Sprache und Tischoptionen dieses Kanals zeigen
cmd-settings-language = Die Sprache öffentlicher Antworten in diesem Kanal festlegen (SL)
    .language = Die Sprache
cmd-settings-option = Wählen, wie eine Spielregel in diesem Kanal ausgelegt wird (SL)
    .name = Die Tischoption
    .value = Ihr neuer Wert
language-server = Wie der Server
language-en = English
language-de = Deutsch
language-ru = Русский
language-sv = Svenska
language-pt-BR = Português do Brasil
settings-title = Einstellungen dieses Kanals
settings-language = Sprache öffentlicher Antworten: **{ $language }**
settings-claim = Spielleitung übernehmen
settings-pick-language = Sprache ändern…
table-option-dialect = Wo Würfelprogramme uneins sind, Würfe lesen
    .alea = auf Aleas Art
    .roll20 = wie Roll20
    .foundry = wie Foundry
    .avrae = wie Avrae
    .dice-maiden = wie Dice Maiden
settings-pick-option = Tischoption ändern…
settings-unknown-option = Es gibt keine Tischoption namens **{ $name }**. `/settings show` zeigt alle.
settings-unknown-value = Für **{ $name }** stehen zur Wahl: { $values }.
settings-more = Weitere Optionen
settings-back = Zurück
settings-post-panel = Würfelknöpfe posten
settings-pictures-on = Würfel als Bilder zeigen
settings-pictures-off = Keine Bilder
