## The live message

solar-side =
    .sun = Sonne
    .moon = Mond
solar-title-simple = Einfacher Konflikt
solar-title-extended = Erweiterter Konflikt · Runde { $round }
solar-goal-to-prevent = das verhindern
solar-goal-open = noch kein Ziel
solar-decides = würfelt zuletzt
solar-acting-effect = Effekt { $value }
solar-exit =
    .beaten = besiegt
    .exhausted = besiegt, ohne Punkt zum Bezahlen
    .gave-up = aufgegeben
    .left = gegangen
    .gone = verschwunden
solar-status =
    .needs-sides = Noch sind nicht beide Seiten besetzt
    .over = Der Konflikt ist vorbei
solar-join = Seite { $side }
solar-who-joins = Wer tritt der Seite { $side } bei? Wer hier fehlt, kommt mit `/conflict join` dazu.
solar-declare = Ansagen
solar-ready = Bereit
solar-lock = Jetzt würfeln
solar-extend = Erweitern
solar-accept = Annehmen
solar-agree = Ende zustimmen
solar-bid = Einen Punkt bieten
solar-pass = Passen
solar-let-leave = { $name } gehen lassen
solar-refuse = Ablehnen
solar-call =
    .simple = { $users }: eine Fertigkeit **Ansagen**, oder **Bereit** für die beste.
    .first = { $users }: eine Aktion **Ansagen**, oder **Bereit** für einen Angriff.
    .declare = { $users }: **Ansagen**, oder **Bereit** für dasselbe wie zuvor.
    .aim = { $users }: eine Aktion **Ansagen**, oder **Bereit** und ein Ziel wählen.
    .extend = { $users }: annehmen oder den Konflikt erweitern?
    .bid = Gleichstand! Mit Verbissenheit gewinnt um 1, wer den letzten Reservepunkt bietet. Bietet **{ $name }**, { $users }?
    .blow = **{ $name }** hat getroffen. Mächtiger Schlag macht aus jedem Punkt Elan 1 Schaden mehr. Wie viele, { $users }?

## Declaring

solar-action =
    .attack = Angreifen
    .parallel = Parallel
    .defend = Verteidigen
    .support = Unterstützen
    .prepare = Vorteil suchen
solar-declares =
    .attack = greift { $targets } an
    .parallel = greift { $targets } parallel an
    .defend = verteidigt sich
    .support = unterstützt { $targets }
    .prepare = sucht einen Vorteil
    .caution = versucht es mit Vorsicht
solar-menu =
    .skill = Andere Fertigkeit…
    .target = Wen…
    .extras = Würfel, Gaben, Auswege…
solar-extra =
    .spend = Ein Reservepunkt für einen Würfel
    .surprise = Überraschung ({ $pool })
    .pool = Mit { $pool } bezahlen
    .effect = Würfel aus { $effect }
    .unleash = { $effect } selbstständig handeln lassen
    .withdraw = Diesen Effekt zurückrufen
    .bonus = Bonuswürfel der Spielleitung: { $count }
    .penalty = Strafwürfel der Spielleitung: { $count }
    .again = Jede Wahl gibt einen mehr, bis zu 3
    .lead = Zuletzt würfeln und so entscheiden
    .leave = Den Konflikt verlassen
    .give-up = Aufgeben
solar-pick-target = Wähle im Menü, wem es gilt, und drück dann **Bereit**.
solar-panel-closed = ✅ Das war vorerst alles für dich.

## What happens

solar-joined = **{ $name }** tritt der Seite { $side } bei.
solar-declared-by = (angesagt von { $gm })
solar-reopened = **{ $name }** muss neu ansagen.
solar-locked = 🔒 { $name } lässt die Runde auswerten.
solar-surprised = **{ $by }** überrascht **{ $name }**: Da bleibt nur die Verteidigung.
solar-round = **Runde { $round }**
solar-chain-failed = Die Kette reißt bei **{ $name }**, also hat diese Seite das Ergebnis 0.
solar-bids = **{ $name }** bietet einen Punkt { $pool }.
solar-passes = **{ $name }** passt.
solar-strikes = **{ $name }** legt { $points } Elan in einen Mächtigen Schlag.
solar-won = **{ $side } gewinnt**, { $score }.
solar-tied = **Unentschieden**, { $score }.
solar-harmed = 🩸 **{ $name }** erleidet { $amount } Schaden ({ $pool }) durch { $by }.
solar-box =
    .light = Feld { $box }: ein Strafwürfel in der nächsten Runde
    .heavy = Feld { $box }: ein Strafwürfel bei jedem Wurf mit { $pool }
    .mortal = Feld { $box }: ein Strafwürfel bei jedem Wurf, und jeder kostet einen Punkt { $pool }
solar-shrank = Der Effekt **{ $name }** schrumpft auf { $value }.
solar-gained =
    { $dice ->
        [one] **{ $name }** hat einen Bonuswürfel für die nächste Runde.
       *[other] **{ $name }** hat { $dice } Bonuswürfel für die nächste Runde.
    }
solar-went-out = ✖️ **{ $name }** scheidet aus: { $how }.
solar-asks-to-leave = **{ $name }** möchte gehen und braucht dafür die Zustimmung der Gegner.
solar-lets-go = { $by } lässt **{ $name }** gehen.
solar-holds-on = { $by } lässt **{ $name }** nicht gehen.
solar-agrees = 🤝 { $name } ist mit dem Ende einverstanden. Es fehlt noch das Ja von:
solar-cautious = **{ $name }** findet einen Ausweg, und keine Seite erreicht ihr Ziel.
solar-ended = 🏁 Der Konflikt endet ohne Sieger.
solar-ended-won = 🏁 **{ $side } gewinnt den Konflikt.**
solar-play-again = `/conflict start` beginnt den nächsten.
solar-goal-reached = 🏆 Das Ziel der Sieger: { $goal }
solar-fate = Im Rahmen ihres Ziels entscheiden die Sieger über das Schicksal von: { $names }
solar-collapsed = Aller Schaden rutscht in die niedrigsten Felder; `/solar heal` heilt ihn.

## A second group of one name

solar-group-exists = Du hast schon eine Gruppe **{ $name }** mit { $old }. **Ersetzen** löscht sie und erstellt { $new } neu. Mit **Hinzufügen** sind es { $total }, und auch die alten treten Konflikten bei, samt ihrem Schaden.
solar-group-in-conflict = ⚠️ Gerade im Konflikt dieses Kanals: { $count }. Wer ersetzt wird, scheidet aus.
solar-group-replace = Ersetzen
solar-group-add = Hinzufügen

## A round in short

solar-short =
    .harmed = 🩸 **{ $name }**: { $amount } Schaden von { $by }
    .gained = 🎲 **{ $name }**: +{ $dice } nächste Runde
solar-no-harm = Niemand nimmt Schaden.
solar-and-more = … und { $count } weitere
solar-whom =
    .attack = Wen greift **{ $name }** an?
    .support = Wen unterstützt **{ $name }**?
