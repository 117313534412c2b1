## The sheet

solar-xp = **EP** { $xp }
solar-gm-xp = { $xp } verteilt die Spielleitung
solar-support-waiting = Nächste Probe: { $dice } durch Unterstützung
solar-no-path-left = ⚠️ Ohne Pfad gibt es keine EP mehr. Wähle mit `/solar advance` einen neuen.
solar-guide = Schritt für Schritt erstellen
solar-spend-xp = EP ausgeben
solar-earn-xp = EP verdienen
solar-refresh = { $pool } auffrischen
solar-ledger =
    .start = Bei der Erstellung
    .set = Von Hand gesetzt
    .path = Pfad: { $subject }
    .turned = Abkehr: { $subject }
    .skill = { $subject }
    .pool = { $subject }
    .gift = { $subject }
    .new-path = Pfad „{ $subject }“

## Guided creation and XP

solar-ask =
    .good-skill-1 = Wähle die erste von drei Fertigkeiten auf 1.
    .good-skill-2 = Wähle die zweite Fertigkeit auf 1.
    .good-skill-3 = Wähle die letzte Fertigkeit auf 1.
    .skill-name = Wie heißt die Fertigkeit?
    .skill-pool = Zu welcher Reserve gehört sie?
    .tongue = Welche Sprache?
    .size-vigor = Du hast 10 Punkte für drei Reserven. Wie viele bekommt Elan?
    .size-instinct = Wie viele bekommt Instinkt? Der Rest geht an Scharfsinn.
    .origin-name = Wie heißt die Herkunft?
    .origin-skill = Wähle bis zu fünf passende Fertigkeiten auf 0.
    .passive-2 = Mit passiven Fertigkeiten verteidigst du dich. Welche beginnt bei 2?
    .passive-1 = Welche beginnt bei 1? Die dritte bleibt auf 0.
    .gift = Wähle eine Gabe. Für Zauber brauchst du Zaubern.
    .gift-name = Wie heißt die Gabe?
    .gift-cost = Wie viele Reservepunkte kostet ein Einsatz?
    .paying-pool = Aus welcher Reserve?
    .gift-skill = Für welche Fertigkeit gilt sie?
    .second-skill = Und für welche noch?
    .gift-pool = Für welche Reserve gilt sie?
    .note-specialty = Worauf bist du spezialisiert, etwa Langbogen?
    .note-talent = Was kannst du?
    .talent-scale = Wie viel bewirkt es?
    .talent-enviable = Werden dich die anderen darum beneiden? Das kostet 1 mehr.
    .talent-check = Braucht es eine Probe? Das kostet 1 weniger.
    .path = Wähle einen Pfad. Folgst du ihm, verdienst du EP.
    .path-name = Wie heißt der Pfad?
    .path-note = Woran hältst du dich?
    .path-awards = Wie viele EP bringt er jeweils?
    .spend = Wofür gibst du EP aus?
    .raise = Welche Fertigkeit?
    .pool = Welche Reserve?
    .new-skill = Welche neue Fertigkeit? Sie beginnt bei 0.
solar-answer =
    .other = Etwas anderes…
    .language = Eine andere Sprache…
    .done = Fertig
    .raise = Fertigkeit steigern
    .pool = Reserve steigern
    .skill = Neue Fertigkeit lernen (gratis)
    .gift = Gabe lernen (5 EP)
    .path = Pfad wählen (5 EP)
    .trick = Ein kleiner Trick: 1 Punkt pro Einsatz
    .useful = Etwas Nützliches: 2 Punkte
    .sweeping = Es verändert die Szene: 3 Punkte
    .yes = Ja
    .no = Nein
solar-choose = Wähle…
solar-choose-more = Mehr…
solar-type = Eintippen
solar-type-label = Bis zu 40 Zeichen
solar-back = Zurück
solar-start-over = Von vorn
solar-price = { $xp } EP
solar-begin = Charakter erstellen
solar-tried = Das war eine Probe: drei Fudge-Würfel und der Wert 2, wie bei `/solar check 2`. Ein Charakter bringt Fertigkeiten, Reserven und Gaben mit und kann Konflikte austragen.
solar-resumed = Hier hattest du aufgehört.
solar-now-spend = Der Bogen ist gespeichert, und `/play` würfelt auf seine Fertigkeiten. Gib deine 25 EP aus, oder heb sie mit **Fertig** für später auf.
solar-finished = **{ $name }** ist spielbereit.
solar-bought = 📈 **{ $name }** erhält **{ $what }** für { $cost } EP und hat noch { $left }.
solar-asked-gm = Dafür braucht es Unterricht oder Zeit, also wird die Spielleitung gefragt.
solar-wish = **{ $name }** möchte **{ $what }** lernen. Gab es Gelegenheit dazu, { $gms }?
solar-approve = Erlauben
solar-decline = Noch nicht
solar-declined = { $gm } sagt: noch nicht. Es wurden keine EP ausgegeben.
solar-what-happened = Was hat **{ $name }** getan?
solar-turn-away = Abkehr für immer, { $xp } EP
solar-earned = ⭐ **{ $name }** verdient { $xp } EP auf dem Pfad „{ $path }“.
solar-turned = **{ $name }** kehrt dem Pfad „{ $path }“ für immer den Rücken und erhält { $xp } EP.
solar-unbarred = **{ $name }** darf den Pfad „{ $path }“ wieder wählen.

## Checks

solar-chance = { $result } { $exactly } · mindestens: { $at_least }
solar-rank = Wert
solar-extra-dice = Würfel: { $sources }
solar-unused-dice = Entfällt, weil die Quellen begrenzt sind: { $sources }
solar-source =
    .gm = von der Spielleitung
    .pool = für einen Reservepunkt
    .support = von { $name }
    .helper = durch Unterstützung
    .effect = durch { $name }
    .specialty = für { $name }
    .synergy = durch { $name }
    .carried = aus der Vorrunde
    .light-harm = für leichten Schaden
    .heavy-harm = für schweren Schaden
    .mortal-harm = für tödlichen Schaden
solar-paid = Bezahlt: { $costs }
solar-cost = { $points } { $pool } für { $purpose }
solar-purpose =
    .die = einen Würfel
    .harm = tödlichen Schaden
    .effect = den Effekt
    .healing = die Heilung
solar-free = Gratis, dank Vorbereitung
solar-overdrawn = Das hat mehr gekostet, als übrig war: Die Reserve ist leer.
solar-checked = Eine Probe von **{ $name }** auf { $skill }, samt ihren Folgen für die Bögen.
solar-support-gives = Zusätzliche Würfel für die nächste Probe von **{ $target }**: { $dice }
solar-support-fails = Die Hilfe misslingt, und damit auch der Versuch von **{ $target }**.
solar-obstacle-beaten = Das Hindernis mit Wert { $value } ist überwunden.
solar-obstacle-holds = Das Hindernis mit Wert { $value } hält stand.
solar-record = Als Effekt behalten
solar-record-quality = Als Qualitätsarbeit behalten
solar-effect-name = Was ist es? Das kostet einen Reservepunkt.
solar-recorded = 📌 **{ $name }** hat einen neuen Effekt: { $effect }

## Gifts and spells

solar-used = ✨ **{ $name }** nutzt { $gift }
    .pending = Die Probe wartet, bis es darauf ankommt.
    .poison = Das Gift ist fertig. Spielt aus, wie es zum Opfer gelangt: `/conflict start` mit `extended`.
    .end = Die eigene Gestalt kehrt zurück.
solar-roll-now = Jetzt würfeln
solar-verdict =
    .eyes-good = Was der Zauber gezeigt hat, ist wahr.
    .eyes-bad = Was der Zauber gezeigt hat, ist falsch.
    .trees-good = Die Bäume tun, worum sie gebeten werden.
    .trees-bad = Die Bäume erweisen sich als tückisch.
solar-healed = Bei **{ $target }** verheilt der Schaden in: { $boxes }
solar-healed-nothing = Das reicht nicht für den Schaden von **{ $target }**.
solar-brewed = **{ $target }** hat den Effekt **{ $name }** mit Wert { $value }.
solar-destroyed = **{ $target }** verliert: { $effects }
solar-summoned = **{ $target }** erscheint, mit { $advances } Steigerungen zu je 5 EP; die Hälfte davon verteilt die Spielleitung. Gehorchen muss das Wesen nicht.
solar-transformed = In dieser Gestalt steht Kämpfen (verwandelt) auf { $result }, und wer sie durchschauen will, braucht mehr als { $result }.

## Between checks

solar-refreshed = **{ $name }** frischt auf: { $pool }
solar-prepared = Effekte, die dank Vorbereitung gratis bleiben: { $count }
solar-fading = Was nicht vor dem nächsten Wurf bewahrt wird, verfällt: { $effects }
solar-keep = Einen bewahren…
solar-keep-price = Für einen Punkt { $pool }
solar-kept = **{ $name }** bewahrt { $effect }
solar-handed = **{ $name }** gibt { $effect } an **{ $target }** weiter.
solar-suffered = 🩸 **{ $name }** erleidet { $amount } Schaden.
solar-suffered-defeat = 🩸 **{ $name }** erleidet { $amount } Schaden, hat dafür kein Feld mehr frei und ist besiegt.
solar-new-evening = 🌅 Ein neuer Spielabend beginnt. Wer heilen kann, darf es bei allen wieder versuchen.
solar-group-made = { $count } erstellt: **{ $names }**
solar-dismissed =
    { $count ->
        [one] **{ $name }** ist gelöscht.
       *[other] { $count } Bögen der Gruppe **{ $name }** sind gelöscht.
    }

## Recovery, and the working of a check

solar-recover = Erholen
solar-recovery-hint = Auffrischen geht in einer ruhigen Szene. Heilung lässt sich in Raten zahlen.
solar-heal = { $box } heilen
solar-heal-price = Schaden { $box }: noch { $points } { $pool } zu zahlen
solar-heal-paid = Für die Heilung von Feld { $box } gezahlt: { $paid }
solar-healing = Bei **{ $name }** beginnt Feld { $box } zu heilen. Nach dem Auffrischen noch zu zahlen: { $points }
solar-working = Wert { $rank }, Würfel { $dice }
solar-dropped = (gestrichen: { $dice })

## Creation's forms, and turning from a path

solar-form =
    .first = Ein neuer Charakter, 1 von 2
    .second = Ein neuer Charakter, 2 von 2
    .best-skill = Deine beste Fertigkeit, auf 2
    .good-skills = Drei weitere Fertigkeiten, auf 1
    .size-vigor = Elan, von 10 Punkten für drei Reserven
    .size-instinct = Instinkt. Der Rest geht an Scharfsinn
    .origin = Deine Herkunft, mit Fertigkeiten auf 0
    .passive = Passive Fertigkeiten, zur Verteidigung
    .gift = Entweder eine Gabe
    .spell = Oder ein Zauber, der Zaubern braucht
    .path = Dein Pfad, der EP einbringt
solar-clash =
    .skill = Eine Fertigkeit wurde doppelt gewählt; wähle dafür eine andere.
    .pools = So bliebe kein Punkt für Scharfsinn, und mindestens 1 muss sein.
    .gift = Du beginnst mit einer Gabe oder einem Zauber. Das andere kannst du gleich für 5 EP kaufen.
solar-go-on = Weiter
solar-change = Ändern
solar-turn = Kehrt **{ $name }** dem Pfad „{ $path }“ den Rücken? Das bringt { $xp } EP und verschließt den Pfad für immer.
    .confirm = Abkehren
