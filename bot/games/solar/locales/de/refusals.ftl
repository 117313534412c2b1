### Each refusal names the rule that forbids the move.

## Sheets

solar-no-sheet = Du hast hier keinen Charakter für Solar Fantasy. Erstelle einen mit `/solar create` oder Nebencharaktere mit `/solar npcs`. `/solar check 2` geht auch ohne.
solar-not-an-option = Das steht nicht zur Wahl. Ruf den Befehl noch einmal auf.
solar-nothing-to-choose = Dieser Charakter hat keine passende Fertigkeit. Wirbelwind braucht Kämpfen oder Zaubern. Wähle etwas anderes.
solar-bad-term = Ein Name darf hier höchstens { $limit } Zeichen haben, ohne Klammern, Kommas, Doppelpunkte, Semikolons, # und |.
solar-bad-item = **{ $item }** kann dort nicht stehen. Schreib einen Namen, und Einzelheiten in Klammern dahinter.
solar-invalid-skills = Die Fertigkeiten müssen Ausdauer, Reaktion und Wille enthalten, und keine doppelt
solar-invalid-pools = Es muss `vigor`, `instinct` und `reason` geben, jeweils höchstens mit ihrer Größe
solar-bad-import = **{ $item }** kann so wie in dieser Datei auf keinem Bogen stehen: Es ist doppelt, falsch geschrieben oder hat einen unmöglichen Wert. Korrigiere die Datei, oder lass es weg.
solar-bad-harm = **{ $item }** ist kein Schadensfeld. Schreib Nummer und Reserve, etwa `1 Elan; 4 Scharfsinn`.
solar-bad-effect = **{ $item }** ist kein Effekt. Schreib Wert und Reserve in Klammern, etwa `Liebestrank (2, Scharfsinn)`.
solar-bad-binding = **{ $item }** ist nicht so gebunden, wie diese Gabe es verlangt. Beispiele: `Mächtiger Schlag (Kämpfen)`, `Synergie (Segeln, Zaubern)`, `Spezialisierung (Langbogen, Kämpfen)`, `Überraschung (Scharfsinn)`, `Vielseitigkeit (Verführung, Scharfsinn)`, `Talent (Heiligenschein, Scharfsinn, 1)`.
solar-support-is-rolled = Unterstützung bekommst du, wenn dir jemand mit `/solar support` hilft. Mit `/sheet unset` lehnst du sie ab.
solar-unknown-pool = Keine Reserve heißt **{ $name }**. Es gibt Elan, Instinkt und Scharfsinn.
solar-too-many = Das ginge über die Grenze von { $limit } hinaus.
solar-npc-skill = **{ $name }** steht nicht in der Liste der Fertigkeiten. Nenne bei einer eigenen die Reserve, etwa `Alchemie 2 Scharfsinn`.
solar-npc-triple = Statt **{ $typed }** braucht es drei Zahlen, etwa `3/2/1`.
solar-unknown-group = Du hast keine Gruppe namens **{ $name }**.

## Checks

solar-skill-not-listed = **{ $name }** steht nicht auf dem Bogen, und nur was dort steht, lässt sich einsetzen. Neues lernst du mit `/solar advance`.
solar-pool-short = Das kostet { $cost } { $pool }, doch die Reserve steht auf { $left }. Es wurde nichts ausgegeben. In einer ruhigen Szene füllt `/solar refresh` sie wieder.
solar-wrong-pool = { $skill } schöpft nur mit der Gabe Vielseitigkeit aus { $pool }.
solar-exhausted = Bei tödlichem Schaden kostet jeder Wurf einen Punkt { $pool }, und die Reserve ist leer. Frisch sie auf, oder heile zuerst.
solar-bare-rank = Ein bloßer Wert hat weder Reserven noch Effekte oder Gaben. Nimm `bonus`, oder nenne eine Fertigkeit von einem Bogen.
solar-single-source = An diesem Tisch darf eine Probe nur eine Quelle für Bonuswürfel haben. Entscheide dich für eine.
solar-helper-or-effect = Eine Probe nimmt eine Unterstützung oder einen Effekt, und eine Unterstützung wartet schon. Lass den Effekt weg, oder nimm `/sheet unset Unterstützung`.
solar-helped-already = **{ $name }** wird schon unterstützt, und das geht pro Probe nur einmal. Mehrere bilden eine Kette, in der jedes Glied das nächste unterstützt.
solar-one-helper = **{ $name }** wird schon unterstützt, und das geht pro Probe nur einmal. Wer noch helfen will, bildet eine Kette und unterstützt zuerst **{ $helper }**.
solar-unknown-effect = Auf diesem Bogen gibt es keinen Effekt namens **{ $name }**.
solar-effect-short =
    { $dice ->
        [one] **{ $name }** gibt nur einen Würfel her.
       *[other] **{ $name }** gibt nur { $dice } Würfel her.
    }
solar-which-effect = Gib mit `effect` an, woher diese Würfel kommen.
solar-synergy-too-dear = Bei tödlichem Schaden kostet auch der zweite Wurf der Synergie einen Punkt, und es ist keiner mehr da.
solar-unknown-obstacle = **{ $name }** ist kein eindeutiger Effekt, den du sehen kannst. Gib den Wert des Hindernisses als Zahl an.
solar-already-recorded = Aus dieser Probe ist schon ein Effekt geworden.
solar-effect-lapsed = Dieser Effekt ist schon bewahrt oder verfallen.
solar-hand-to-self = Nenne einen anderen Charakter, der ihn bekommen soll.
solar-support-is-declared = In einem erweiterten Konflikt ist Unterstützen eine Aktion. Tritt ihm bei und sage sie mit `/conflict declare` an.
solar-takes-an-action = **{ $name }** steckt in einem erweiterten Konflikt und hat eine Aktion pro Runde. Erlaubt die Spielleitung dies an ihrer Stelle, führt sie es mit `sheet` für dich aus.
solar-target-is-the-gms = Ist es eine Figur der Spielleitung, kann sie das mit `sheet` für dich ausführen.
solar-after-the-conflict = **{ $name }** steckt in einem erweiterten Konflikt. Auffrischen und natürliche Heilung kommen danach.
solar-box-empty = In Feld { $box } steht kein Schaden.
solar-unharmed = Es gibt keinen Schaden zu heilen.
solar-prepared-openly = Dieses Auffrischen würfelt Vorbereitung, und das geht nicht geheim. Stelle zuerst auf **{ $open }**.

## Gifts and spells

solar-gift-lacking = Diesem Charakter fehlt die Gabe { $gift }. Lernen lässt sie sich mit `/solar advance`.
solar-gift-elsewhere = Die Gabe { $gift } wirkt nur mit der Fertigkeit, für die sie gelernt wurde.
solar-unknown-gift = Dieser Charakter hat keine Gabe namens **{ $name }**.
solar-which-talent = Dieser Charakter hat mehrere Talente. Nenne eines bei seiner Beschreibung.
solar-unknown-spell = Es gibt keinen Zauber namens **{ $name }**.
solar-gift-works =
    .spell = Das ist ein Zauber. Nimm `/solar cast`.
    .mighty-blow = Mächtiger Schlag wird dir nach einem Treffer im erweiterten Konflikt angeboten.
    .quality-work = Qualitätsarbeit ist ein Knopf unter einer Probe auf ihre Fertigkeit und eine Option bei Alchemie.
    .specialty = Nimm `/solar check` mit `specialty`.
    .synergy = Nimm `/solar check` mit `synergy`.
    .surprise = Überraschung gehört zur Ansage in einem Konflikt.
    .tenacity = Verbissenheit wird dir bei einem Gleichstand im Konflikt angeboten.
    .versatility = Nimm `/solar check` mit `pool`. Reicht die erste Reserve nicht, zahlt die zweite auch von selbst.
    .preparation = Vorbereitung wird bei `/solar refresh` gewürfelt.
    .caution = Vorsicht ist eine Aktion im erweiterten Konflikt.
    .whirlwind = Wirbelwind gehört zur Ansage in einem Konflikt.
solar-wrong-way = Der Zauber { $spell } lässt sich so nicht wirken. Lass `way` weg.
solar-no-count = So gewirkt, hat der Zauber { $spell } feste Kosten. Lass `count` weg.
solar-no-target = Der Zauber { $spell } ändert keinen anderen Bogen. Lass `target` weg, und beschreibe die Wirkung in `about`.
solar-no-roll-now = Jetzt wird nicht gewürfelt, also kommen auch keine Würfel dazu.
solar-quality-is-for-potions = `quality` gilt für Tränke. Andere Proben haben einen Knopf für Qualitätsarbeit.
solar-name-the-potion = Gib dem Trank in `about` einen Namen.
solar-never-blind = Bei { $gift } steht das Ergebnis hinterher auf einem Bogen, darum geht es nicht blind. Nimm `visibility: gm`.
solar-nothing-pending = Kein solcher Zauber wartet auf seine Probe.
solar-not-transformed = Dieser Charakter hat schon seine eigene Gestalt.
solar-healed-already = Wer heilt, hat pro Person und Spielabend einen Versuch. Den nächsten Abend beginnt die Spielleitung mit `/solar evening`.
solar-contacts-split = Die Gabe Kontakte kostet 3 Punkte aus Reserven, die zur Bekanntschaft passen. Gib `points` als Elan/Instinkt/Scharfsinn an, etwa `2/0/1`.
solar-whose-effects = Gib mit `target` an, wessen Effekte du vernichten willst.
solar-nothing-to-destroy = Dort gibt es keine Effekte zu vernichten.

## XP

solar-summoned-too-few-xp = Das kostet { $cost } EP, und von deinem Anteil sind nur { $xp } übrig. Die Steigerungen eines beschworenen Wesens verteilt zur Hälfte die Spielleitung, und es verdient keine weiteren.
solar-too-few-xp = Das kostet { $cost } EP, bei einem Guthaben von nur { $xp }. Mehr verdienst du mit `/solar xp`.
solar-rank-highest = { $skill } lässt sich nicht weiter steigern.
solar-skill-known = **{ $skill }** steht schon auf dem Bogen.
solar-gift-known = Dieser Charakter hat die Gabe { $gift } in dieser Form schon.
solar-unknown-advance = **{ $name }** ist weder Fertigkeit noch Reserve, Gabe oder Pfad. Für etwas Eigenes nimm `/solar advance` ohne Angabe.
solar-unfitting-detail = **{ $detail }** passt nicht in diese Klammer. Lass sie weg, dann frage ich nach dem, was fehlt.
solar-path-barred = Ein aufgegebener Pfad bleibt für immer verschlossen. Die Spielleitung kann „{ $path }“ mit `/solar unbar` wieder öffnen.
solar-path-taken = Dieser Charakter folgt dem Pfad „{ $path }“ schon.
solar-summoned-no-paths = Ein beschworenes Wesen kann keinem Pfad folgen.
solar-no-such-award = Der Pfad „{ $path }“ bringt einen dieser Beträge: { $amounts }.
solar-no-path = Dieser Charakter hat keinen solchen Pfad. Mit `/solar advance` wählst du einen neuen.
solar-which-path = Dieser Charakter hat mehrere Pfade. Wähle einen mit `path`.
solar-unknown-path = **{ $name }** ist keiner dieser Pfade.

## Conflicts

solar-gm-locks = Nur die Spielleitung darf würfeln lassen, bevor die anderen angesagt haben. Gewürfelt wird, sobald alle bereit sind; `/conflict nudge` erinnert sie daran.
solar-gm-ends = Nur die Spielleitung darf einen Konflikt für die anderen beenden; hat der Kanal keine, übernimm sie mit `/gm claim`. Mit `/conflict agree` schlägst du ein Ende vor, mit `/conflict concede` gibst du auf.
solar-not-yours = **{ $name }** gehört dir nicht. Das darf nur, wer den Charakter spielt, oder die Spielleitung.
solar-not-your-side = Das Ziel einer Seite nennt nur, wer auf ihr spielt, oder die Spielleitung.
solar-not-joined = Du hast niemanden in diesem Konflikt. Tritt zuerst einer Seite bei.
solar-joined-already = **{ $name }** ist diesem Konflikt schon beigetreten.
solar-not-in-conflict = Niemand in diesem Konflikt heißt **{ $name }**.
solar-namesakes = Hier heißen mehrere **{ $name }**. Nimm den Knopf **Ansagen**.
solar-which-party = Du hast hier mehrere Charaktere. Wähle mit `name`; der Name einer Gruppe meint sie ganz.
solar-goal-length = Ein Ziel braucht 1 bis { $limit } Zeichen.
solar-not-declaring = Die Würfel sind gefallen, also muss das warten. Worauf, zeigt `/conflict show`.
solar-needs-both-sides = Ein Konflikt braucht auf jeder Seite jemanden. Nimm `/conflict join`.
solar-ready-already = Das ist schon angesagt. Mit **Ansagen** änderst du es.
solar-choose-skill = **{ $name }** braucht eine Fertigkeit, und eine passive taugt nur zur Verteidigung.
solar-choose-opponent = **{ $name }** braucht ein Ziel für den Angriff. Wähle eines mit **Ansagen**.
solar-choose-ally = **{ $name }** braucht zum Unterstützen einen anderen Charakter der eigenen Seite.
solar-passive-in-simple = { $skill } ist eine passive Fertigkeit, und die sind im einfachen Konflikt nicht erlaubt.
solar-passive-only-defends = { $skill } ist eine passive Fertigkeit und taugt nur zur Verteidigung.
solar-defence-is-passive = Du verteidigst dich mit Ausdauer, Reaktion oder Wille, nicht mit { $skill }.
solar-actions-are-extended = Aktionen gibt es im erweiterten Konflikt. Im einfachen würfelt jede Seite nur.
solar-lead-is-simple = Einen entscheidenden Wurf hat nur der einfache Konflikt. Sag jetzt stattdessen Unterstützung an.
solar-helper-attacked = Unterstützen kann nur, wer unbehelligt bleibt, und { $attacker } greift { $name } an. Wähle eine andere Aktion.
solar-circular-support = Unterstützung darf nicht im Kreis laufen. Jemand muss die Würfel nutzen.
solar-spell-needs-sorcery = Ein Zauber wird mit Zaubern gewirkt.
solar-spell-not-here = Der Zauber { $spell } lässt sich im Konflikt so nicht einsetzen. Nimm `/solar cast`.
solar-surprise-needs-attack = Überraschung braucht einen Angriff auf einen Charakter.
solar-whirlwind-needs-several = Wirbelwind hilft nur gegen mehrere Gegner.
solar-whirlwind-needs-lead = Wirbelwind nutzt, wer zuletzt würfelt. Nimm `/conflict lead`.
solar-effect-only-attacks = Ein Effekt kann nur einen Gegner angreifen, und zwar mit seinem Wert.
solar-effect-acting = **{ $name }** handelt selbstständig und gibt darum keine Bonuswürfel.
solar-no-question = Das wird gerade niemand gefragt.
solar-nothing-to-extend = Erweitern lässt sich nur ein einfacher Konflikt, der schon gewürfelt ist.
solar-losers-choice = Das entscheidet die unterlegene Seite.
solar-agreed-already = Du hast schon zugestimmt.
solar-not-leaving = Die Bitte, gehen zu dürfen, gilt nicht mehr.
solar-opponents-consent = Das entscheiden die Gegner, die noch nicht geantwortet haben.

## Paying, healing and keeping a check

solar-pool-small = Das kostet { $cost } { $pool }, doch selbst voll fasst die Reserve nur { $size }. Es wurde nichts ausgegeben.
solar-heal-after-refresh = Feld { $box } heilt mit { $pool }, und diese Reserve ist leer. In einer ruhigen Szene füllt `/solar refresh` sie wieder.
solar-heal-no-pool = Feld { $box } heilt mit { $pool }, doch diese Reserve hat die Größe 0. Steigere sie mit `/solar advance` oder such einen Heiler.
solar-keep-not-yours = Das ist nicht deine Probe. Als Effekt behalten kann sie nur, wer **{ $name }** spielt, oder die Spielleitung.
solar-keep-too-late = Eine Probe lässt sich { $minutes } Minuten lang als Effekt behalten, und diese ist älter. Es wurde nichts ausgegeben.
