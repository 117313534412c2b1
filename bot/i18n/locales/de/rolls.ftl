## /roll and /gmroll

cmd-roll = Würfeln
    .repeat = Wie oft gewürfelt wird, bis zu 100-mal
cmd-gmroll = So würfeln, dass nur du und die Spielleitung es sehen
    .blind = Das Ergebnis auch vor dir verbergen
option-dice = Was gewürfelt wird, etwa 1d20+5, 4d6k3 oder 1d20 adv vs 15
option-label = Wofür der Wurf ist
option-visibility = Wer das Ergebnis sieht
visibility-public = public: alle
visibility-gm = gm: du und die Spielleitung
visibility-blind = blind: nur die Spielleitung
visibility-self = self: nur du
roll-successes =
    { $count ->
        [one] { $count } Erfolg
       *[other] { $count } Erfolge
    }
roll-success = Erfolg
roll-failure = Misserfolg
roll-natural = Natürliche { $face }
roll-rounded = { $exact }, abgerundet
roll-again = Nochmal würfeln
roll-view = Ansehen
roll-reveal = Aufdecken
roll-seen-by =
    .gm = 🔒 Das sehen nur die Spielleitung und wer gewürfelt hat
    .blind = 🔒 Das sieht nur die Spielleitung
    .self = 🔒 Das siehst nur du
roll-blind-sent = 🔒 Gewürfelt. Das Ergebnis sieht nur die Spielleitung.
roll-notice-gm = 🔒 **{ $name }** hat verdeckt gewürfelt.
roll-notice-blind = 🔒 **{ $name }** hat blind gewürfelt.
roll-notice-failed = Der Wurf ist gespeichert, aber Alea darf in diesem Kanal nicht schreiben, also weiß niemand davon. Die Spielleitung findet ihn mit `/history`.
roll-copy = Ein verdeckter Wurf in { $channel }:
roll-revealed = 📣 **{ $name }** hat einen Wurf vom { $time } aufgedeckt.
roll-label-too-long = Eine Beschriftung darf höchstens { $limit } Zeichen haben.
roll-no-gm = Dieser Kanal hat keine Spielleitung, die den Wurf sehen könnte, also wurde nicht gewürfelt. Übernimm sie mit `/gm claim`, oder würfle mit `visibility: self`.
roll-no-gm-in-dms = In Direktnachrichten gibt es keine Spielleitung, also wurde nicht gewürfelt. Mit `visibility: self` behältst du einen Wurf für dich.
roll-again-not-yours = Einen verdeckten Wurf darf nur wiederholen, wer ihn gewürfelt hat.
roll-blind-to-you = Du hast blind gewürfelt. Das Ergebnis sieht nur die Spielleitung, bis sie es aufdeckt.
roll-not-for-you = Dieser Wurf ist verdeckt. Bis er aufgedeckt wird, sehen ihn nur die, für die er bestimmt ist.
roll-already-revealed = Dieser Wurf ist schon aufgedeckt. `/history` zeigt ihn.
roll-not-yours-to-reveal = Du kannst diesen Wurf nicht aufdecken. Das darf eine Spielleitung, die ihn sehen kann, oder wer ihn gewürfelt hat, sofern er nicht blind war. Gehört niemand, der einen blinden Wurf sehen darf, mehr zur Spielleitung, darf ihn aufdecken, wer die Berechtigung „Server verwalten“ hat.
roll-forgotten = Dieser Wurf ist nicht mehr gespeichert. Würfle mit `/roll` neu.

## /history

cmd-history = Die Würfe dieses Kanals, die neuesten zuerst
    .user = Nur die Würfe dieser Person
    .export = Als CSV-Datei holen
history-title = Würfe in diesem Kanal
history-empty = Es gibt noch keine Würfe zu zeigen.
history-reveal = Einen Wurf für alle aufdecken…
history-no-gm = { $time } · blind, die Spielleitung von damals ist fort
history-exported =
    { $count ->
        [one] { $count } Wurf.
       *[other] { $count } Würfe, die neuesten zuerst.
    }
history-cut = Würfe in dieser Datei: { $count }. Es sind die neuesten; für ältere war kein Platz.

## /gm

cmd-gm = Die Spielleitung dieses Kanals
cmd-gm-claim = Die Spielleitung in diesem Kanal übernehmen
cmd-gm-add = Jemanden in die Spielleitung dieses Kanals aufnehmen
    .user = Wer dazukommt
cmd-gm-remove = Jemanden aus der Spielleitung dieses Kanals entfernen
    .user = Wer entfernt wird
cmd-gm-role = Nur einer Rolle erlauben, Kanäle zu übernehmen (Server verwalten)
    .role = Die Rolle; ohne Angabe entfällt die Beschränkung
cmd-gm-list = Die Spielleitung dieses Kanals zeigen
cmd-gm-dm = Verdeckte Würfe dieses Kanals auch als Direktnachricht bekommen (SL)
    .copies = Ob sie geschickt werden
gm-added = 🎩 { $user } gehört hier jetzt zur Spielleitung und sieht ab sofort verdeckte Würfe.
gm-removed = { $user } gehört hier nicht mehr zur Spielleitung.
gm-list = Spielleitung hier: { $users }
gm-list-empty = Dieser Kanal hat keine Spielleitung. Mit `/gm claim` übernimmst du sie.
gm-role-none = Alle dürfen einen Kanal übernehmen, der keine Spielleitung hat.
gm-role-set = Nur Mitglieder von { $role } dürfen einen Kanal übernehmen, und das jederzeit.
gm-copies-on = Du bekommst für jeden verdeckten Wurf hier eine Direktnachricht.
gm-copies-off = Du bekommst für verdeckte Würfe hier keine Direktnachrichten.
gm-copies-test = Hier kommen künftig die Kopien verdeckter Würfe an.
gm-copies-blocked = Alea konnte dir keine Direktnachricht schicken. Erlaube sie in den Privatsphäre-Einstellungen dieses Servers; bis dahin nimm den Knopf „Ansehen“.
gm-only = Das darf nur die Spielleitung dieses Kanals. `/gm list` zeigt, wer dazugehört.
gm-or-manager-only = Das darf nur die Spielleitung dieses Kanals oder wer die Berechtigung „Server verwalten“ hat. `/gm list` zeigt die Spielleitung.
gm-taken = Dieser Kanal hat schon eine Spielleitung. Bitte { $user }, dich mit `/gm add` aufzunehmen.
gm-role-needed = Auf diesem Server dürfen nur Mitglieder von { $role } einen Kanal übernehmen. Die Spielleitung kann dich mit `/gm add` aufnehmen.
gm-already = { $user } gehört hier schon zur Spielleitung.
gm-not-one = { $user } gehört hier nicht zur Spielleitung.
gm-inherited = { $user } leitet den Kanal, zu dem dieser Thread gehört. Entferne die Person dort.
gm-too-many = Zur Spielleitung eines Kanals gehören höchstens { $limit } Personen.

## /gm ask

cmd-gm-ask = Alle um einen Wurf bitten, jeweils mit dem eigenen Bogen (SL)
    .blind = Nur die Spielleitung sieht die Würfel und die Ergebnisse
ask-by = { $name } bittet alle um einen Wurf
ask-roll = Würfeln
ask-blind = 🔒 Nur die Spielleitung sieht die Ergebnisse.
ask-partly-revealed = Die Ergebnisse mit 🔒 sind noch nicht aufgedeckt.
ask-revealed = 📣 **{ $name }** hat die Ergebnisse einer blinden Aufforderung aufgedeckt.
ask-no-answers = Noch hat niemand gewürfelt.
ask-posted = Alle sollen { $dice } würfeln. Nur die Spielleitung sieht die Würfel und die Ergebnisse.
ask-answered = Dafür hast du schon gewürfelt.
ask-full = Eine Aufforderung fasst höchstens { $limit } Würfe. Die Spielleitung kann noch einmal fragen.
ask-cannot-roll = Du kannst das noch nicht würfeln. { $reason }
ask-nothing-to-reveal = Hier gibt es kein verdecktes Ergebnis, das du aufdecken darfst. Gehört niemand, der einen blinden Wurf sehen darf, mehr zur Spielleitung, darf ihn aufdecken, wer die Berechtigung „Server verwalten“ hat.
table-option-pictures = Bilder der Würfel
    .off = aus
    .on = an
roll-succeeded = ✅ { $count } von { $of }
dice-picture = Die Würfel: { $dice }
    .dropped = (gestrichen)
    .success = (zählt)
    .double = (zählt doppelt)
    .failure = (zählt dagegen)
    .exploded = (explodiert)
    .star = (hervorgehoben)
    .more = und weitere
