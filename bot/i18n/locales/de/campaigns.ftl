## /campaign

cmd-campaign = Kanäle mit einem gemeinsamen Spiel: ihre Gruppe und was geschah
cmd-campaign-join = Spielleitung, Einstellungen und aktive Bögen mit anderen Kanälen teilen (SL)
    .name = Eine deiner Kampagnen oder der Name einer neuen
cmd-campaign-leave = Diesen Kanal aus der Kampagne nehmen; Spielleitung und Einstellungen bleiben (SL)
cmd-campaign-show = Kanäle und Spielleitung dieser Kampagne zeigen
cmd-campaign-party = Lebenspunkte und andere Zähler der ganzen Gruppe zeigen
cmd-campaign-recap = Rückblick auf Kämpfe, kritische Würfe, Rasten und Änderungen
    .since = 6h, 3d, 2w, ein Datum wie 2026-03-14 oder all; sonst 7d
campaign-founded = 🗺️ Mit diesem Kanal beginnt die Kampagne **{ $name }**. Weitere kommen dort mit `/campaign join` dazu.
campaign-joined = 🗺️ Dieser Kanal gehört jetzt zu **{ $name }** und übernimmt Spiel, Sprache und Optionen. Wer eines von beiden leitet, leitet nun beides.
campaign-undone = ↩️ **{ $by }** hat den Beitritt zu **{ $name }** zurückgenommen. Spielleitung und Einstellungen sind wie zuvor.
campaign-left = Dieser Kanal hat **{ $name }** verlassen und behält Spielleitung, Einstellungen und Verlauf. Zurück geht es mit: { $command }
campaign-channels = Kanäle: { $channels }
campaign-none = Dieser Kanal gehört zu keiner Kampagne. Die Spielleitung kann mit `/campaign join` eine beginnen.
campaign-joined-already = Dieser Kanal gehört schon zu **{ $name }**. Nutze zuerst `/campaign leave`.
campaign-not-yours = Eine Kampagne dieses Namens gibt es schon, und du leitest sie nicht. Beitreten darf, wer beides leitet oder den Server verwalten darf.
campaign-not-claimable = Dieser Kanal gehört zu einer Kampagne und lässt sich nicht übernehmen. Die Spielleitung oder wer den Server verwalten darf, kann `/gm add` nutzen.
campaign-full = Eine Kampagne hat höchstens { $limit } Kanäle. Threads zählen nicht mit.
campaign-undo-stale = Dieser Kanal ist seitdem aus- und wieder eingetreten. Nutze die neueste Nachricht oder `/campaign leave`.

## The party

party-title = Gruppe
party-refresh = Aktualisieren
party-empty = Hier hat noch niemand aus der Gruppe einen Bogen benutzt. `/sheet create` legt einen an, `/sheet use` bringt einen mit.
party-no-counters = Keine Zähler

## The recap

recap-title = Rückblick
recap-from = Seit { $time }
recap-empty = Es gab keine Kämpfe, kritischen Würfe, Rasten oder Änderungen. Die Option `since` blickt weiter zurück.
recap-count =
    .fights = ⚔️ Kämpfe: { $count }
    .criticals = 🎲 Kritische Würfe und Patzer: { $count }
    .rests = 💤 Rasten: { $count }
    .changes = 📜 Änderungen: { $count }
recap-secret = 🔒 steht bei dem, was nicht alle wissen. Entferne es, bevor du die Datei teilst.
recap-cut = Das Älteste fehlt. Die Grenzen: { $changes } Züge und Änderungen, { $rolls } Würfe und eine Million Zeichen.
recap-since = `since` nimmt Stunden, Tage oder Wochen (`6h`, `3d`, `2w`, bis 9999), ein Datum wie `2026-03-14` oder `all`.
recap-future = Dieser Tag hat nach UTC noch nicht begonnen.
recap-period =
    .evening = Die letzten 6 Stunden
    .day = Die letzten 24 Stunden
    .week = Die letzten 7 Tage
    .month = Die letzten 30 Tage
    .all = Alles

## Reminders

reminder = ⏰ Zur Erinnerung:
reminder-last = ⏰ Die letzte Erinnerung an diesen Zug:
table-option-reminder = An einen Zug erinnern, bis zu dreimal
    .never = nie
    .from-1 = nach 1 Stunde
    .from-2 = nach 2 Stunden
    .from-4 = nach 4 Stunden
    .from-6 = nach 6 Stunden
    .from-8 = nach 8 Stunden
    .from-12 = nach 12 Stunden
    .from-24 = nach 24 Stunden
    .from-48 = nach 48 Stunden
    .from-72 = nach 72 Stunden
