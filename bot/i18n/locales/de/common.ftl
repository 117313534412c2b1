### What every command may say.

name-empty = Ein Name braucht mindestens ein sichtbares Zeichen.
name-too-long = Ein Name darf höchstens { $limit } Zeichen haben.
name-suggestion = Meinst du **{ $name }**?
page-number = Seite { $number }
page-previous = Zurück
page-next = Weiter
cancel = Abbrechen
cancelled = Abgebrochen. Es hat sich nichts geändert.
cannot-post = Das ist gespeichert, aber Alea darf in diesem Kanal nicht schreiben, also wissen die anderen nichts davon. Alea braucht hier die Berechtigung „Nachrichten senden“.
server-only = Das geht nur im Kanal eines Servers.
manager-only = Dafür brauchst du die Berechtigung „Server verwalten“.
no-bots = Das ist ein Bot. Wähle eine Person.
too-fast = Das sind mehr als { $limit } Befehle in { $seconds } Sekunden. Warte kurz und versuch es dann noch einmal.
restarting = Alea startet gerade neu und hat nichts ausgeführt. Versuch es gleich noch einmal.
unknown-button = Alea kennt diesen Knopf nicht. Ruf den Befehl noch einmal auf, dann bekommst du einen neuen.
command-outdated = Discord hat eine veraltete Version dieses Befehls. Lade Discord neu und versuch es noch einmal.
unexpected-error = Entschuldige, in Alea ist etwas schiefgegangen. Wer den Bot betreibt, findet die Ursache im Log unter { $reference }.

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
settings-unknown-option = Es gibt keine Tischoption namens **{ $name }**. `/settings show` zeigt alle.
settings-unknown-value = Für **{ $name }** stehen zur Wahl: { $values }.
