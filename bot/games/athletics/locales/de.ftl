help-athletics =
    Hausregeln für D&D 5e: Athletikwurf, Stärke und Größe bestimmen den Schaden, wenn du jemanden wirfst oder zu Boden schmetterst.

    `/athletics damage strength: 18` würfelt Probe und Schaden. Kennst du das Ergebnis schon, gib `check: 24` dazu.
    Ab 16 kann die Spielleitung mit den Knöpfen darunter Würfel, Schaden, einen Zustand oder eine Fläche hinzufügen. Im Kampf zieht **Anwenden** den Schaden ab.

    `/sheet create` mit `system: athletics` speichert Stärke, Größe, Athletik und Waffenlos, dann braucht der Befehl keine Angaben. Ein Bogen für D&D 5e tut es auch.
    `/athletics table` zeigt Schaden und Chance jeder Stufe.
    `/athletics object` ist eine einfache Probe gegen eine Schwierigkeit.
    .title = Athletische Manöver
system-athletics = Athletische Manöver (D&D)
table-option-modifier-from = Athletische Manöver addieren den Stärkemodifikator
    .from-21 = ab einem Ergebnis von 21, wie in der Tabelle
    .from-16 = ab einem Ergebnis von 16, wie in einem der Beispiele

## Befehle

cmd-athletics = Athletische Manöver für D&D
    .check = Ein fertiges Ergebnis, Würfel oder ein Bonus wie +7; sonst 1W20 + Athletik vom Bogen
    .strength = Der Stärkewert; sonst der vom Bogen
    .size = Die Größe; sonst die vom Bogen oder mittelgroß
    .size-tiny = { athletics-size.tiny }
    .size-small = { athletics-size.small }
    .size-medium = { athletics-size.medium }
    .size-large = { athletics-size.large }
    .size-huge = { athletics-size.huge }
    .size-gargantuan = { athletics-size.gargantuan }
    .size-colossal = { athletics-size.colossal }
    .advantage = Vorteil oder Nachteil auf die Probe
    .advantage-advantage = { athletics-edge.advantage }
    .advantage-disadvantage = { athletics-edge.disadvantage }
cmd-athletics-damage = Probe und Schaden eines Manövers würfeln
    .extra_dice = Zusätzliche Stärkewürfel (SL)
    .extra_damage = Fester Zusatzschaden (SL)
    .target = Wen es trifft. Bei einer Fläche eine Liste samt Rettungswürfen: Ork: 14, Elf: +3
    .opening = Warum das Ziel angreifbar ist
    .opening-prone = { athletics-opening.prone }
    .opening-restrained = { athletics-opening.restrained }
    .opening-grappled = { athletics-opening.grappled }
    .opening-stunned = { athletics-opening.stunned }
    .opening-incapacitated = { athletics-opening.incapacitated }
    .opening-smaller = { athletics-opening.smaller }
    .opening-weaker = { athletics-opening.weaker }
    .opening-gm = { athletics-opening.gm }
    .opening-none = { athletics-opening.none }
    .target_size = Die Größe des Ziels; ein kleineres ist angreifbar
    .target_size-tiny = { athletics-size.tiny }
    .target_size-small = { athletics-size.small }
    .target_size-medium = { athletics-size.medium }
    .target_size-large = { athletics-size.large }
    .target_size-huge = { athletics-size.huge }
    .target_size-gargantuan = { athletics-size.gargantuan }
    .target_size-colossal = { athletics-size.colossal }
    .condition = Ein Zustand, den es verursacht (SL)
    .rounds = Wie viele Runden der Zustand anhält
    .area = Es trifft mehrere Ziele (SL)
    .area-save = Trifft alle, halbiert bei gelungenem Rettungswurf
    .area-splash = Das erste Ziel voll, die anderen halb
    .save = Der Rettungswurf der Fläche, etwa Geschicklichkeit
    .difficulty = Die Schwierigkeit dieses Rettungswurfs
    .steps = Mehrere Proben: eine Zahl oder Namen wie packen, heben, werfen
    .step_difficulty = Was jeder Schritt erreichen muss; sonst 10
    .whole_action = Es kostet eine ganze Aktion
    .unarmed = Dein eigener waffenloser Schaden, für ein Ergebnis von 10 bis 15
cmd-athletics-table = Was eine Kreatur auf jeder Stufe anrichtet, und ihre Chancen
    .athletics = Ihr Athletikbonus; sonst der vom Bogen oder der Stärkemodifikator
cmd-athletics-object = Etwas heben, zerbrechen oder schieben: eine einfache Probe
    .difficulty = Die Schwierigkeit, die die Spielleitung nennt

## Begriffe

athletics-field =
    .strength = Stärke
    .size = Größe
    .athletics = Athletik
    .unarmed = Waffenlos
athletics-size =
    .tiny = winzig
    .small = klein
    .medium = mittelgroß
    .large = groß
    .huge = riesig
    .gargantuan = gigantisch
    .colossal = kolossal
athletics-edge =
    .advantage = Vorteil
    .disadvantage = Nachteil
athletics-opening =
    .prone = liegend
    .restrained = festgesetzt
    .grappled = gepackt
    .stunned = betäubt
    .incapacitated = kampfunfähig
    .smaller = mindestens eine Größe kleiner
    .weaker = im Ringen weit unterlegen
    .gm = die Spielleitung erlaubt es
    .none = nicht angreifbar
athletics-tier =
    .from-0 = Schwächling. Reicht nur, um einem ebenso schwachen Griff zu entgehen
    .from-10 = Durchschnitt. Ein einfacher Schlag: ein Stärkewürfel oder waffenloser Schaden
    .from-16 = Recht stark. Ein einfacher Wurf: Würfel nach Größe, und die Spielleitung darf ergänzen
    .from-21 = Sehr stark. Wie ein Rekordhalter oder ein großes Tier: der Modifikator zählt
    .from-26 = Fast ein Muskelprotz. Hebt selbst eine größere Kreatur
    .from-31 = Echter Muskelprotz. Böden und Material geben nach
    .from-36 = Ein Bison! Die Traglast ist keine Grenze mehr
    .from-50 = Ein Superbison! Alles, was die Spielleitung für vernünftig hält

## Ein Manöver

athletics-title = Athletisches Manöver
athletics-whole-action = Als ganze Aktion
athletics-tried = Das war ein Kraftprotz zur Probe. Für deinen Charakter nimm `/athletics damage` mit seiner `strength`, oder leg mit `/sheet create` und `system: athletics` oder `dnd5e` einen Bogen an.
athletics-check = Athletik
athletics-step = Schritt { $number }
athletics-step-failed = Dieser Schritt misslingt, und das Manöver endet.
athletics-damage = { $damage } Schaden
athletics-unarmed = Waffenlos
athletics-part =
    .dice = + { $faces } von der SL
    .modifier = { $amount } für Stärke
    .flat = { $amount } von der SL
    .extra-dice = + { $faces } zusätzlich
    .extra-flat = { $amount } zusätzlich
athletics-creature = Stärke { $strength } gibt W{ $die } und { $modifier }; Größe „{ $size }“ gibt { $count } Würfel.
athletics-creature-weak = Stärke { $strength }, Größe „{ $size }“: Unter Stärke 10 gibt es keine Schadenswürfel.
athletics-sheet-empty = Trag Stärke, Größe und Athletik ein, und Waffenlos, falls der Charakter solchen Schaden hat.
athletics-sheet-unread = Mit dem Wert von **{ $name }** können die Regeln nichts anfangen, also zählt das Feld nicht.
athletics-condition = Zustand: **{ $condition }**
athletics-rounds =
    { $rounds ->
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
athletics-splash = Das Hauptziel erleidet alles, die anderen je { $half }.
athletics-saves = { $save } gegen { $difficulty }: Wer ihn schafft, erleidet { $half }.
athletics-save = Rettungswurf
athletics-save-of = Rettungswurf auf { $ability }
athletics-target = • { $name }: **{ $damage }**
athletics-target-waiting = • { $name }: ⏳ Rettungswurf steht aus
athletics-save-made = geschafft mit { $roll }
athletics-save-failed = misslungen mit { $roll }
athletics-open = Das Ziel ist angreifbar: { $opening }.
athletics-open-by-player = Das Ziel ist angreifbar, laut der Person, die gewürfelt hat.
athletics-no-opening = ⚠️ Das Ziel ist nicht angreifbar, wie es etwa ein liegendes wäre. Nenn eine Blöße, oder die Spielleitung muss den Schaden erlauben.
athletics-left-out = Ergänzungen der Spielleitung brauchen eine gelungene Probe ab { $lowest } und entfallen darum.
athletics-attacks =
    { $count ->
        [one] Kostet { $count } Angriff.
       *[other] Kostet { $count } Angriffe.
    }
athletics-action = Kostet eine ganze Aktion.
athletics-counts-as-attack = Abwehrbar wie ein Angriff; Angriffs- und Schadensboni nur, wenn die SL es sagt.
athletics-amended = Nach dem Wurf ergänzt.
athletics-bonus = Bonus geben
athletics-area =
    .save = Fläche treffen
    .splash = Andere mittreffen
athletics-remove-area = Fläche entfernen
athletics-give-opening = Blöße
athletics-allow = Erlauben
athletics-form =
    .extra_dice = Zusätzliche Stärkewürfel, insgesamt
    .extra_damage = Fester Zusatzschaden, insgesamt
    .condition = Zustand
    .rounds = Dauer in Runden
    .targets-save = Ziele, je mit Rettungswurf oder Bonus
    .targets-splash = Ziele, das Hauptziel zuerst
    .hint-save = Ork: 14, Elf: +3
    .hint-splash = Magier, Hexenmeister
    .difficulty = Schwierigkeit des Rettungswurfs
    .save = Welcher Rettungswurf
athletics-table = Schaden nach Stufe
athletics-table-footer = Die Chance, jede Stufe mit { $check } zu erreichen

## Ablehnungen

athletics-needs-strength = Alea braucht einen Stärkewert. Gib `strength` an, oder trag ihn auf einem Bogen ein: `/sheet create` mit `system: athletics` oder `dnd5e`.
athletics-needs-check = Gib `check` an, etwa `+7`, oder trag Athletik auf einem Bogen ein: `/sheet create` mit `system: athletics` oder `dnd5e`.
athletics-unknown-size = **{ $name }** ist keine Größe. Es gibt winzig, klein, mittelgroß, groß, riesig, gigantisch und kolossal.
athletics-known-result = Ein fertiges Ergebnis kann weder Vorteil noch Nachteil haben. Lass eins von beiden weg.
athletics-one-roll = Eine Probe, ein Rettungswurf oder waffenloser Schaden ist ein einziger Wurf. Lass `;` und Wiederholungen weg.
athletics-steps = Ein Manöver hat 1 bis { $limit } Schritte. Gib ihre Zahl an, oder kurze Namen mit Kommas.
athletics-a-result-a-step = Gib für jeden Schritt ein Ergebnis an, mit Kommas. Zahl der Schritte: { $steps }.
athletics-too-low = Ergänzungen der Spielleitung brauchen eine gelungene Probe ab { $lowest }.
athletics-condition-length = Ein Zustand darf höchstens { $limit } Zeichen haben.
athletics-rounds-alone = `rounds` ist die Dauer eines Zustands. Nenne auch den Zustand.
athletics-target-name = Der Name eines Ziels darf höchstens { $limit } Zeichen haben.
athletics-target-twice = **{ $name }** steht zweimal in der Liste. Nenne jedes Ziel einmal, oder nummeriere sie: `Ork 1, Ork 2`.
athletics-save-name = Nenne den Rettungswurf, etwa Geschicklichkeit, mit höchstens { $limit } Buchstaben. Seine Zahl gehört in `difficulty` und jedes Ergebnis hinter sein Ziel: `Ork: 14`.
athletics-save-field = Der Rettungswurf eines Ziels kann deinen Bogen nicht nutzen. Gib sein Ergebnis oder seinen Bonus an: `Ork: 14` oder `Ork: +3`.
athletics-too-many-targets = Eine Fläche kann höchstens { $limit } Ziele haben.
athletics-needs-area = Mehrere Ziele brauchen eine Fläche. Wähle eine mit `area`.
athletics-no-area = Dieses Manöver hat keine Fläche mehr, also gibt es nichts zu entfernen.
athletics-too-many-dice = Eine Probe, ein Rettungswurf oder waffenloser Schaden darf höchstens { $limit } Würfel haben.
athletics-target-hidden = **{ $name }** ist verborgen, und alle würden den Namen hier sehen. Nutze erst `/init reveal`, oder lass den Namen weg und trag den Schaden mit `/init hp` ein.
athletics-no-saves = Rettungswürfe gibt es nur bei einer Fläche mit Rettungswurf. Lass sie weg, oder wähle diese Fläche.
athletics-needs-difficulty = Eine Fläche mit Rettungswurf braucht dessen `difficulty`.
