help-solar =
    `/solar check 2` würfelt drei Fudge-Würfel auf den Wert 2, ganz ohne Charakter.
    `/solar create` erstellt einen, in zwei Formularen. Dann würfelt `/solar check` auf seine Fertigkeiten, und `spend` kauft für einen Reservepunkt einen Bonuswürfel.
    `/solar support` hilft bei der nächsten Probe, und **Als Effekt behalten** hebt ein Ergebnis für später auf.
    `/solar cast` und `/solar gift` setzen Zauber und Gaben ein.
    `/play` würfelt mit einem Tipp; dort frischt **Erholen** Reserven auf und heilt Schaden.
    Mit `/solar xp` verdienst du EP auf einem Pfad, mit `/solar advance` gibst du sie aus.

    ### Konflikte
    Mit `/conflict start` nennst du dein Ziel. Die anderen wählen eine Seite, und alle drücken **Bereit**.
    Wer unterliegt, darf **Erweitern** drücken. Dann drücken alle in jeder Runde **Ansagen**, bis eine Seite ausscheidet oder sich alle mit `/conflict agree` einigen.

    ### Für die Spielleitung
    `/solar npcs` erstellt eine Gruppe. Ihr Name genügt für `/conflict join` und `/conflict declare`.
    `/solar evening` erlaubt neue Heilversuche.
    .title = Solar Fantasy
system-solar = Solar Fantasy
match-conflict = Konflikt in Solar Fantasy
    .none = In diesem Kanal läuft kein Konflikt. Beginne einen mit `/conflict start`.
    .running = In diesem Kanal läuft schon ein Konflikt. `/conflict show` holt ihn zurück, `/conflict end` beendet ihn.
table-option-failed-support = Wenn eine Unterstützung misslingt
    .fails = scheitert der ganze Versuch
    .penalty = bekommt die nächste Probe einen Strafwürfel
table-option-bonus-sources = Quellen für Bonuswürfel
    .stack = eine Unterstützung oder ein Effekt, dazu alle übrigen
    .single = eine einzige, gleich welcher Art
table-option-support = Unterstützung im erweiterten Konflikt wirkt
    .now = in derselben Runde
    .next-round = in der nächsten Runde

## /solar

cmd-solar = Solar Fantasy
    .skill = Die Fertigkeit
    .bonus = Bonuswürfel der Spielleitung
    .penalty = Strafwürfel der Spielleitung
    .spend = Ein Bonuswürfel für einen Reservepunkt
    .effect = Ein Effekt, der Bonuswürfel liefert
    .effect_dice = Wie viele seiner Würfel; sonst alle
    .specialty = Deine Spezialisierung greift
    .synergy = Auch die zweite Fertigkeit der Synergie würfeln
    .pool = Die Reserve
    .pool-vigor = { solar-pool.vigor }
    .pool-instinct = { solar-pool.instinct }
    .pool-reason = { solar-pool.reason }
    .spell = Der Zauber
    .path = Der Pfad
    .sheet = Der Charakter; sonst deiner
cmd-solar-create = Einen Charakter Schritt für Schritt erstellen oder fortsetzen
    .name = Der Name des Charakters
cmd-solar-check = Eine Probe ablegen
    .skill = Eine Fertigkeit vom Bogen oder ein Wert von 0 bis 4
    .pool = Mit Vielseitigkeit: die Reserve, die zahlt
    .against = Ein Hindernis: ein Effekt oder eine Zahl
cmd-solar-odds = Die Chancen einer Probe; es wird nichts ausgegeben
    .skill = { cmd-solar-check.skill }
cmd-solar-support = Bei der nächsten Probe helfen
    .target = Wem du hilfst; sonst dir selbst
    .pool = { cmd-solar-check.pool }
cmd-solar-cast = Einen Zauber wirken
    .about = Was er bewirkt, oder wie Trank oder Dämon heißen
    .target = Wer geheilt wird oder den Trank bekommt
    .way = Für Alchemie, Türen und Verwandlung
    .way-potion = Alchemie: ein Trank
    .way-poison = Alchemie: ein Gift
    .way-sight = Türen: an einen Ort in Sichtweite
    .way-teleport = Türen: an einen fernen, bekannten Ort
    .way-end = Verwandlung: zurückverwandeln
    .count = Personen bei Bäume und Türen; Fähigkeiten bei Verwandlung
    .quality = Mit Qualitätsarbeit brauen
    .pool = { cmd-solar-check.pool }
cmd-solar-resolve = Die offene Probe für Augen oder Verwandlung ablegen
    .visibility = Wer sie sieht; sonst wie beim Wirken
cmd-solar-gift = Kontakte, Vernichtung, ein Talent oder eine eigene Gabe nutzen
    .gift = Die Gabe
    .about = Wer oder was; bei Vernichtung: welche Effekte
    .target = Bei Vernichtung: wessen Effekte
    .points = Bei Kontakte: Elan/Instinkt/Scharfsinn, etwa 2/0/1
    .skill = Bei Vernichtung, wenn du sie mehrfach hast
cmd-solar-hand = Einen Effekt weitergeben
    .effect = Der Effekt
    .target = Wer ihn bekommt
cmd-solar-refresh = In einer ruhigen Szene eine Reserve auffrischen, oder Auffrischen und Heilen öffnen
cmd-solar-harm = Schaden außerhalb eines Konflikts eintragen
    .amount = Wie viel
    .pool = Die Reserve der Fertigkeit, von der er stammt
cmd-solar-heal = Ein Feld mit Reservepunkten heilen
    .box = Das Feld; sonst das niedrigste
cmd-solar-evening = Einen Spielabend beginnen, mit neuen Heilversuchen (SL)
cmd-solar-xp = EP auf einem Pfad verdienen
    .amount = Die EP; sonst kommt ein Menü
cmd-solar-abandon = Einen Pfad für immer aufgeben, für 10 EP
cmd-solar-unbar = Einen aufgegebenen Pfad wieder erlauben (SL)
    .sheet = Der Charakter
cmd-solar-advance = EP ausgeben
    .what = Fertigkeit, Reserve, Gabe oder Pfad; sonst kommt ein Menü
cmd-solar-ledger = Zeigen, woher die EP kamen und wohin sie gingen
cmd-solar-npcs = Eine Gruppe von Nebencharakteren erstellen
    .name = Wie sie heißen, etwa Goblin
    .skills = Etwa: Kämpfen 1, Waldkunde 0
    .count = Wie viele
    .pools = Elan/Instinkt/Scharfsinn; sonst 2/2/2
    .passive = Ausdauer/Reaktion/Wille; sonst 0/0/0
    .gifts = Etwa: Feuer, Mächtiger Schlag (Kämpfen)
cmd-solar-dismiss = Eine Gruppe von Nebencharakteren löschen
    .name = Die Gruppe

## /conflict

cmd-conflict = Konflikte in Solar Fantasy
    .goal = Was die Seite erreichen will
    .skill = Die Fertigkeit; sonst die letzte oder die beste
    .sheet = Charakter oder Gruppe; sonst dein Charakter
    .name = Charakter oder Gruppe; sonst dein Charakter
    .side = Die Seite
    .side-sun = Sonne: die Seite, die angefangen hat
    .side-moon = Mond: ihre Gegner
cmd-conflict-start = Einen Konflikt beginnen
    .extended = Gleich erweitert beginnen, etwa für den Rückblick bei einem Gift
cmd-conflict-join = Einer Seite beitreten
cmd-conflict-goal = Das Ziel einer Seite nennen oder ändern
cmd-conflict-declare = Mit einem Befehl ansagen und bereit sein
    .action = Im erweiterten Konflikt: was du tust
    .action-attack = Angreifen; gegeneinander, wenn dein Ziel es auch tut
    .action-parallel = Parallel angreifen
    .action-defend = Mit einer passiven Fertigkeit verteidigen
    .action-support = Jemanden auf deiner Seite unterstützen
    .action-prepare = Bonuswürfel für die nächste Runde sammeln
    .action-caution = Mit Vorsicht davonkommen
    .target = Wen; mit Wirbelwind eine Gruppe oder Namen mit Kommas
    .spend = { cmd-solar.spend }
    .bonus = { cmd-solar.bonus }
    .penalty = { cmd-solar.penalty }
    .effect = { cmd-solar.effect }
    .effect_dice = { cmd-solar.effect_dice }
    .spell = Der Zauber, den du wirkst und bezahlst
    .specialty = { cmd-solar.specialty }
    .synergy = { cmd-solar.synergy }
    .surprise = Überraschung gegen dein Ziel einsetzen
    .whirlwind = Im einfachen Konflikt: Wirbelwind einsetzen
    .pool = { cmd-solar-check.pool }
    .pool-vigor = { solar-pool.vigor }
    .pool-instinct = { solar-pool.instinct }
    .pool-reason = { solar-pool.reason }
cmd-conflict-ready = Den Vorschlag übernehmen und bereit sein
cmd-conflict-lead = In der Kette deiner Seite zuletzt würfeln und so entscheiden
cmd-conflict-effect = Einen Effekt selbstständig angreifen lassen oder zurückrufen
    .effect = Der Effekt
    .target = Wen er angreift
cmd-conflict-lock = Jetzt würfeln, ohne auf die anderen zu warten (SL)
cmd-conflict-extend = Den verlorenen einfachen Konflikt erweitern
cmd-conflict-agree = Das Ergebnis oder das ausgehandelte Ende annehmen
cmd-conflict-concede = Aufgeben
cmd-conflict-leave = Die Gegner bitten, dich gehen zu lassen
cmd-conflict-show = Den Konflikt ans Ende des Kanals holen
cmd-conflict-nudge = Alle anpingen, auf die der Konflikt wartet
cmd-conflict-end = Den Konflikt beenden (SL)
