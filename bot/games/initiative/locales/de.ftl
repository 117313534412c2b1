help-initiative =
    `/init start` zeigt die Kampfreihenfolge. Dann:
    1. Alle drücken ihre Phase, und Alea würfelt ihre Reaktion. 🏹 Fernkampf kommt zuerst, dann ⚔️ Nahkampf, ✨ Mystik und Sonstiges.
    2. Wer den Kampf eröffnet hat, drückt **Beginnen**.
    3. **Weiter** beendet deinen Zug.

    `/init attack` wählt die Phase nach deinem Angriff.
    `/init add` bringt Gegner ins Spiel.
    `/attack`, oder **Angriff** unter einem Aufruf, würfelt und wertet einen mit `/sheet attack` gespeicherten Angriff.
    `/init hp` und `/init condition` führen Lebenspunkte und Zustände.
    `/init end` beendet den Kampf.
    Für ein Spiel ohne Phasen starte mit `mode: classic`.
    ### Eon
    `/eon check 3T6+2` würfelt nach oben offen und zählt mit `difficulty` auch Övertag.
    `/sheet create` mit `system: eon` speichert deine Werte und berechnet die Reaktion.
    .title = Initiative und Eon
match-initiative = Initiative
    .none = In diesem Kanal läuft kein Kampf. Beginne einen mit `/init start`.
    .running = In diesem Kanal läuft schon ein Kampf. `/init show` holt ihn zurück, `/init end` beendet ihn.
table-option-reroll = Wann die Reaktion neu gewürfelt wird
    .never = nie; die Ergebnisse bleiben
    .each-round = zu Beginn jeder Runde
system-eon = Eon

## Befehle

cmd-init = Die Reihenfolge im Kampf
    .ac = Rüstungsklasse oder die Verteidigung des Spiels. Die eines Monsters bleibt geheim
cmd-init-start = Einen neuen Kampf eröffnen
    .mode = Mit den Phasen von Eon, oder ohne für jedes andere Spiel
    .mode-phased = phased: Fernkampf, Nahkampf, Mystik, Sonstiges
    .mode-classic = classic: der höchste Wurf zuerst
    .order = Welches Ergebnis zuerst dran ist; sonst wie im Spiel des Kanals
    .order-highest = Höchstes zuerst
    .order-lowest = Niedrigstes zuerst
cmd-init-join = Mit deinem Charakter in den Kampf eintreten
cmd-init-add = Eine weitere Figur oder eine Gruppe in den Kampf bringen
    .name = Der Name. Hast du einen Bogen dieses Namens, liefert er Reaktion und Lebenspunkte
    .count = Wie viele; sie werden nummeriert
    .hp = Lebenspunkte: eine Zahl oder Würfel
    .sheet = Ein Bogen, dessen Lebenspunkte gelten; eine Gruppe erhält Kopien
    .hidden = Vor den Mitspielenden verbergen, bis du sie aufdeckst
cmd-init-phase = Die Phase einer Figur ändern
    .name = Die Figur oder Gruppe; sonst deine
cmd-init-attack = Angreifen und damit die Phase festlegen
    .kind = Womit angegriffen wird
    .kind-ranged = Fernkampfwaffe
    .kind-melee = Nahkampfwaffe
    .kind-shield = Schild
    .kind-mystic = Mystische Kräfte
    .name = Wer angreift; sonst deine Figur
cmd-init-next = Den laufenden Zug beenden
cmd-init-skip = Den Zug einer abwesenden Person überspringen (SL)
cmd-init-back = Einen Zug zurückgehen (SL)
cmd-init-show = Die Reihenfolge ans Ende des Kanals holen
cmd-init-hp = Lebenspunkte abziehen, heilen oder festlegen
    .name = Die Figur oder Gruppe
    .amount = -5 oder -2W6 schadet, +3 heilt, 12 oder 12/20 legt fest; +5 temp
cmd-init-condition = Einen Zustand verhängen oder beenden
    .name = Die Figur oder Gruppe
    .text = Der Zustand, etwa betäubt
    .rounds = Wie viele Runden er anhält; 0 beendet ihn sofort
    .until = In wessen nächstem Zug er endet; sonst in dem des Trägers
    .at = Wann in diesem Zug er endet; sonst am Ende
    .at-start = Zu Beginn
    .at-end = Am Ende
    .effect = Was er mit Würfen macht: attack +1d4; save adv; against dis; damage +2
cmd-init-reveal = Eine verborgene Figur aufdecken (SL)
    .name = Die Figur oder Gruppe
cmd-init-move = Die Reihenfolge bei Gleichstand ändern (SL)
    .name = Die Figur
    .direction = Wohin; sonst nach oben
    .direction-up = Nach oben: früher
    .direction-down = Nach unten: später
cmd-init-remove = Eine Figur aus dem Kampf nehmen
    .name = Die Figur oder Gruppe
cmd-init-leave = Deine eigenen Charaktere aus dem Kampf nehmen
cmd-init-concede = Aufgeben: Deine Charaktere verlassen den Kampf
cmd-init-nudge = Anstupsen, wer am Zug ist
cmd-init-end = Den Kampf beenden (SL)
cmd-eon = Eon IV
    .name = Die Figur; sonst deine
cmd-eon-check = Eine nach oben offene Probe würfeln
    .value = Würfel wie 3T6+2, ein Feld deines Bogens oder eine Summe daraus
    .difficulty = Die Summe, die zu erreichen ist
option-roll = Reaktion oder Initiative: eine Zahl, Würfel oder ein Bonus wie +3 oder -2; sonst vom Bogen
option-phase = Die Phase, in der gehandelt wird
phase-ranged = Fernkampf
phase-melee = Nahkampf
phase-mystic = Mystik
phase-other = Sonstiges

## Die Reihenfolge

init-title = Initiative
init-title-round = Initiative · Runde { $round }
init-empty =
    .phased = Drück die Phase, in der du handeln willst. Alea würfelt deine Reaktion.
    .classic = Drück **Mitkämpfen**. Alea würfelt deine Initiative.
init-waiting-to-begin = Warten, bis alle dabei sind
init-waiting-for-round = Warten auf die nächste Runde
init-waiting-for-anyone = Niemand kann handeln
init-nobody-joined = Niemand hat mitgekämpft.
init-over = Der Kampf ist vorbei
init-more = … und noch { $count }
init-join = Mitkämpfen
init-begin = Beginnen
init-next = Weiter
init-next-hidden = Verborgenen Zug beenden
init-view = Meine Sicht
init-see-order = Reihenfolge
init-view-gm = Die Mitspielenden sehen weder 👻 verborgene Figuren noch Σ Summen oder die Lebenspunkte deiner Figuren
init-pick = Wer wechselt in die Phase „{ $phase }“?
init-pick-prompt = Eine deiner Figuren…
init-tried = Das war dein Reaktionswurf. Andere steigen ein, indem sie eine Phase drücken, und `/init add` bringt Gegner ins Spiel. Drück dann **Beginnen**; `/init end` beendet den Kampf.
init-round-due = ⏳ Die Runde ist vorbei. **Weiter** beginnt die nächste, { $user }
init-up = ⏳ { $name } ist am Zug, { $user }
init-hidden-up = { $name } handelt jetzt, vor dem Zug, den die Mitspielenden sehen. `/init next` beendet diesen Zug, ohne dass sie es merken.
init-hidden-turns = Alea meldet dir jeden verborgenen Zug, notfalls per Direktnachricht. Nimmst du keine an, schau unter **Meine Sicht** oder **Reihenfolge** nach.
init-overtaken = der Zug in Runde { $round } verstrich mit dem eines Charakters
init-shape =
    .unhurt = unverletzt
    .hurt = verletzt
    .badly-hurt = schwer verletzt
    .nearly-down = fast am Boden
    .defeated = besiegt

## Was geschieht

init-began = Ein Kampf beginnt.
init-round-began = **Runde { $round }**
init-round-rerolled = **Runde { $round }**, mit neuen Würfen
init-not-rerolled = { $name } behält das letzte Ergebnis: Der Wurf ist fehlgeschlagen oder für einen so großen Kampf zu groß.
init-ended =
    { $rounds ->
        [0] 🏁 Der Kampf fällt aus. `/init start` beginnt einen neuen.
        [one] 🏁 Der Kampf ist nach { $rounds } Runde vorbei. `/init start` beginnt einen neuen.
       *[other] 🏁 Der Kampf ist nach { $rounds } Runden vorbei. `/init start` beginnt einen neuen.
    }
init-joined = { $name } steigt ein mit { $reaction }
init-fixed-by-sheet = Die { $value } vom Bogen gilt als Ergebnis. Als `+{ $value }` geschrieben wäre sie ein Bonus auf den Wurf.
init-phase-set = { $name } ist jetzt in der Phase „{ $phase }“.
init-attacked =
    .ranged = { $name } greift aus der Ferne an.
    .melee = { $name } greift im Nahkampf an.
    .shield = { $name } greift mit dem Schild an.
    .mystic = { $name } greift mit mystischen Kräften an.
init-turn-ended = { $name } ist fertig.
init-turn-ended-by = { $by } beendet den Zug von { $name }.
init-went-back = ⏮️ Zurück zu { $name }.
init-struck = { $name } erleidet { $amount } Schaden. Für diese Figur sind keine Lebenspunkte eingetragen.
init-healed = { $name } wird um { $amount } geheilt. Für diese Figur sind keine Lebenspunkte eingetragen.
init-afflicted = { $name } erhält einen Zustand: { $condition }
init-recovered = { $name } verliert einen Zustand: { $condition }
init-revealed = { $name } taucht auf, mit { $reaction }
init-renumbered = { $old } heißt jetzt { $name }, damit keine Nummer eine verborgene Figur verrät.
init-reordered = { $name } kommt jetzt vor { $other }.
init-removed = { $name } verlässt den Kampf.
eon-upper-hand = **{ $count } Övertag**

## Ablehnungen

init-runner-only = Das darf nur die Spielleitung. In einem Kanal ohne Spielleitung darf es, wer den Kampf eröffnet hat.
init-starter-only = Das darf nur die Spielleitung oder wer den Kampf eröffnet hat.
init-others-still-in = Nur die Spielleitung darf einen Kampf beenden, in dem noch Figuren anderer sind. Du darfst es, sobald sie ihn mit `/init leave` verlassen haben.
init-not-yours = **{ $name }** ist nicht deine Figur. Das darf, wer sie spielt, oder die Spielleitung.
init-not-your-turn = **{ $name }** ist am Zug. Beenden darf ihn, wer die Figur spielt, oder die Spielleitung.
init-nobody-can-act = Niemand kann handeln. Steig ein, benutze `/init add` oder heile jemanden mit `/init hp`.
init-nobody-up = Niemand ist am Zug, also gibt es nichts zu überspringen. `/init next` beginnt eine Runde.
init-no-way-back = Es gibt keinen früheren Zug. Alea merkt sich die der letzten zwei Runden.
init-unknown = Im Kampf ist niemand namens **{ $name }**. Wähle einen der Vorschläge.
init-not-in = Du bist nicht im Kampf. Benutze `/init join`.
init-already-in = **{ $name }** ist schon im Kampf. Weitere Figuren bringt `/init add` hinein.
init-which = Du führst mehrere Figuren. Gib mit `name` an, welche du meinst.
init-one-fighter = Das ist eine Gruppe. Nenne eine Figur daraus, etwa **{ $name }**.
init-one-roll = Das sind mehrere Würfe. Gib nur einen an.
init-too-many-rolls = Jede Figur würfelt das alles, und ein Befehl macht höchstens { $limit } Würfe. Gib weniger Würfe oder weniger Figuren an.
init-rolls-too-long = Für jede Figur und jeden Wurf ausgeschrieben, sind diese Würfel zu lang: Die Grenze liegt bei { $limit } Zeichen. Kürze sie oder gib weniger Figuren an.
init-too-many = Ein Kampf fasst höchstens { $limit } Figuren. Schaff mit `/init remove` Platz.
init-no-phases = Das ist ein klassischer Kampf ohne Phasen. Willst du welche, beende ihn und benutze `/init start` mit `mode: phased`.
init-same-phase = **{ $name }** ist schon in dieser Phase.
init-defeated = **{ $name }** ist besiegt und kann nicht angreifen. Heile die Figur zuerst mit `/init hp`.
init-not-hidden = **{ $name }** ist nicht verborgen, also gibt es nichts aufzudecken.
init-no-tie-above = Über **{ $name }** hat niemand dieselbe Phase und dasselbe Ergebnis. Umstellen geht nur bei Gleichstand.
init-no-tie-below = Unter **{ $name }** hat niemand dieselbe Phase und dasselbe Ergebnis. Umstellen geht nur bei Gleichstand.
init-applied-already = Dieser Wurf wurde auf dieses Ziel schon angewendet. `/undo` nimmt das zurück.
init-nothing-to-apply = Das ergibt 0, also gibt es nichts anzuwenden.
init-amount = Gib einen Betrag an: `-5` schadet, `+3` heilt und `12` legt fest.
init-amount-unclear = Der Betrag ist mehrdeutig: Das erste Vorzeichen kann für alles gelten oder nur für den ersten Teil. Gib eine Zahl an oder setz Klammern: `-(6+4)` macht 10 Schaden und `-(6-4)` macht 2.
init-amount-word = Alea weiß nicht, wie { $word } den Betrag ändert. Gib Zahlen und Würfel an, etwa `-7/2` für die Hälfte. `+5 temp` gibt temporäre Lebenspunkte.
init-harm-or-heal = Gib an, was der Betrag bewirkt: `-2W6` schadet, `+2W6` heilt und `=2W6` legt fest.
init-no-hit-points = **{ $name }** hat noch keine Lebenspunkte. Leg sie zuerst mit `/init hp` fest, etwa `12`.
init-hit-points-range = Lebenspunkte reichen von 0 bis zum vollen Wert, und der ist höchstens { $limit }.
init-condition-length = Ein Zustand braucht einen Namen von höchstens { $limit } Zeichen.
init-too-many-conditions = **{ $name }** hat { $limit } Zustände, mehr geht nicht. Beende einen mit `rounds: 0`.
init-unknown-condition = Dieses Ziel hat keinen Zustand namens **{ $name }**.
eon-no-sheet = **{ $name }** sind keine Würfel, und du hast keinen Eon-Bogen, auf dem das stehen könnte. Gib einen Wert wie `3T6+2` ein, oder benutze `/sheet create` mit `system: eon`.
eon-not-a-value = { $value } ist kein Eon-Wert. Dafür braucht es T6, wie in `3T6+2`.

## Attacks

table-option-damage = Wann der Schaden der Spielenden zählt
    .at-once = sofort
    .gm = nach einem Tipp der SL
cmd-attack = Im Kampf angreifen: würfeln, werten und den Schaden verteilen
    .with = Einer der Angriffe des Bogens
    .target = Eine Figur, eine Gruppe oder mehrere mit Kommas
    .options = Etwa adv, +2 oder +1d4; in Eon tungt, snabbt oder grupp
    .name = Wer angreift; sonst deine Figur
    .to_hit = Statt des Werts vom Bogen, etwa +4
    .damage = Statt des Schadens vom Bogen, oder dazu wie in +2W6
    .cost = Der Zähler, der diesmal verbraucht wird, etwa slots4
    .kind = Statt der Angabe im Bogen: Nahkampf, Fernkampf oder Mystik
    .kind-melee = Nahkampf
    .kind-ranged = Fernkampf
    .kind-mystic = Mystik
cmd-init-set = Ergebnis oder Rüstungsklasse einer Figur ändern
    .name = Die Figur oder Gruppe
    .roll = Das neue Ergebnis: eine Zahl, Würfel oder eine Karte
cmd-init-delay = Der nächsten Figur den Vortritt lassen
cmd-eon-engage = Als Angreifer in ein Teilgefecht eintreten
    .target = Der Gegner
cmd-eon-swap = In einem Teilgefecht Angreifer und Verteidiger tauschen
cmd-eon-disengage = Ein Teilgefecht verlassen
init-delay = Warten
init-death-save = Todesrettung
init-delayed = { $name } wartet bis nach { $other }.
init-result-set = { $name } hat jetzt { $reaction }
init-fate =
    .dying = im Sterben
    .stable = stabil
    .dead = tot
init-fate-changed =
    .dying = { $name } liegt im Sterben.
    .stable = { $name } ist stabil.
    .dead = { $name } ist tot.
    .up = { $name } ist zurück im Kampf.
init-ask =
    .approval = ⏸️ Die SL entscheidet: { $what } { $user }
    .save = **{ $name }** braucht einen Rettungswurf von { $dc }, sonst endet: { $condition }, { $user }
    .defence = **{ $name }** verteidigt sich gegen { $total }, { $user }
init-answer =
    .save = Rettungswurf: { $name }
    .damage = Schaden: { $name } → { $target }
init-decline =
    .approval = Kein Schaden
    .save = Enden lassen
    .damage = Auslassen
init-declined =
    .approval = Der Schaden wird nicht angerechnet.
    .damage = { $name } würfelt keinen Schaden.
attack-pick =
    .one = Wen angreifen?
    .several = Alle Ziele wählen…
    .weapon = Ein anderer Angriff…
attack-made = ⚔️ Erledigt.
eon-sub-fights = Teilgefechte
eon-option =
    .tungt = Wuchtig
    .snabbt = Schnell
    .grupp = Gruppe
    .defensivt = Defensiv
    .kontring = Konter
eon-defence = Verteidigung: { $name }…
    .other = Einen Wert eingeben…
    .none = Keine Verteidigung
eon-defence-value = Ein Wert oder Feld, und eine Option
    .title = Verteidigen
    .hint = 3T6+1 kontring
eon-hit = ✅ { $name } trifft
eon-defended = ❌ { $name } verfehlt
eon-pain = Smärta: −{ $count }T6
eon-disengaged = { $name } verlässt das Teilgefecht.
attack-unknown = Die Figur hat keinen Angriff namens **{ $name }**. Speichere einen mit `/sheet attack` auf dem Bogen, mit dem sie beigetreten ist, oder gib `to_hit` und `damage` an.
attack-none = **{ $name }** hat keine Angriffe. Speichere einen mit `/sheet attack`.
attack-options-unused = Dieser Angriff hat keinen Trefferwurf, also würde { $text } nichts bewirken.
attack-no-defence = **{ $name }** hat keine Rüstungsklasse, und bei Verborgenen kann Alea nicht offen nachfragen. Gib eine mit `/init set` an.
attack-target-down = **{ $name }** ist schon besiegt.
attack-too-many-targets = Ein Angriff kann höchstens { $limit } Ziele haben.
init-answered = Das ist schon beantwortet.
init-not-dying = Wer dran ist, liegt nicht im Sterben.
init-saved-already = **{ $name }** hat den Todesrettungswurf dieser Runde schon gemacht. Drücke **Weiter**.
init-set-what = Sag, was sich ändern soll: `roll`, `ac` oder beides.
init-nobody-to-delay = Niemand ist dran, also kann niemand warten.
init-last-already = In dieser Runde und Phase kann niemand mehr vor **{ $name }** handeln.
init-unknown-card = Dieses Spiel gibt Karten für die Initiative, und keine heißt **{ $name }**. Lass `roll` leer, um eine zu ziehen.
init-until-hidden = **{ $name }** ist verborgen, und ein Zustand, der in diesem Zug endet, würde das verraten.
eon-no-value = In Eon braucht **{ $name }** einen Wert als `to_hit`, etwa `4T6+1` oder ein Feld.
eon-group-attack = Ein Angriff hat ein Ziel, oder mit der Option `grupp` bis zu { $limit }.
eon-options = Alea kann { $text } nicht lesen. Gib höchstens eines von { $names } an, und eine Änderung wie `+1T6`.
eon-oneself = Niemand kann ein Teilgefecht gegen sich selbst führen.
eon-surrounded = **{ $name }** steht schon { $limit } gegenüber, mehr fasst ein Teilgefecht nicht.
eon-not-engaged = **{ $name }** ist in keinem Teilgefecht.
eon-hidden = **{ $name }** ist verborgen, und ein Schlagabtausch ist offen. Nutze zuerst `/init reveal`.

## Saved encounters

cmd-init-save = Die Gegner dieses Kampfes als Begegnung speichern, die nur du siehst
    .name = Wie sie heißen soll
cmd-init-load = Eine gespeicherte Begegnung laden und notfalls einen Kampf eröffnen
    .name = Die Begegnung
cmd-init-encounters = Deine gespeicherten Begegnungen auflisten
    .delete = Eine, die gelöscht werden soll
encounter-saved = **{ $name }** gespeichert: { $fighters }. `/init load` bringt sie frisch gewürfelt in den Kampf.
encounter-replaced = Sie ersetzt die gleichnamige, die `/undo` zurückholt.
encounter-loaded = **{ $name }** geladen.
encounter-no-sheets = Diese kommen ohne ihre Bögen, die gelöscht, abgegeben oder auf einem anderen Server sind: { $names }
encounter-deleted = Die Begegnung **{ $name }** ist gelöscht.
encounter-list = Deine Begegnungen
encounter-none = Du hast keine. Baue eine mit `/init start` und `/init add` in einem beliebigen Kanal auf und speichere sie mit `/init save`.
encounter-unknown = Du hast keine Begegnung namens **{ $name }**.
encounter-empty = Dieser Kampf hat keine Gegner zum Speichern. Füge sie mit `/init add` hinzu.
encounter-too-many-groups = Eine Begegnung fasst höchstens { $limit } verschiedene Arten von Figuren.
