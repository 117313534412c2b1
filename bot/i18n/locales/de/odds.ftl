## /odds

cmd-odds = Die Chancen eines Wurfs, mit Diagramm
    .target = Das Ergebnis, das erreicht werden soll
    .versus = Ein anderer Wurf, der übertroffen werden soll
    .share = Die Antwort allen zeigen
odds-title = Chancen
odds-target = { $chance } Chance auf Erfolg
odds-mean = Mittelwert { $mean }, Standardabweichung { $deviation }, Median { $median }.
odds-usual = Mindestens 9 von 10 Würfen liegen im Bereich von { $low } bis { $high }.
odds-range = Die Spanne reicht von { $lowest } bis { $highest }.
odds-versus = Gegen { $dice }, die Linie im Diagramm, mit dem Mittelwert { $mean }:
odds-higher = { $chance } Chance, höher zu würfeln
odds-otherwise = Gleichstand: { $same }. Niedriger: { $lower }.
odds-sampled = Genau zu rechnen wäre zu aufwendig, darum beruht das auf { $samples } Testwürfen. Mit 95{"\u00A0"}% Sicherheit stimmt die Chance, ein Ergebnis zu erreichen, auf { $margin } Prozentpunkte genau.
odds-cut = Nach oben offene Würfel haben kein höchstes Ergebnis. Der weggelassene Rest hat eine Chance unter { $bound }.
odds-chart = Ein Balkendiagramm mit der Chance jedes Ergebnisses.
odds-shared = Hier ist es, für alle sichtbar.
odds-two-targets = Gib nur einen Zielwert an, und zwar für den ersten Wurf: in `dice` oder in `target`.

## /luck

cmd-luck = Wie die Würfel einer Person in diesem Kanal gefallen sind
    .user = Wessen Würfel; sonst deine
luck-title = Würfelglück
luck-none = { $name } hat hier nichts gewürfelt, was du sehen kannst.
luck-standing = Höher als etwa **{ $share }{"\u00A0"}%** aller fairen Serien mit diesen Würfeln.
luck-too-few = Noch zu wenige Würfel, um von Glück zu reden.
luck-die = - **{ $die }** × { $count }: Mittelwert { $mean }, erwartet { $expected }. Höchste Augenzahl { $highest }-mal, niedrigste { $lowest }-mal, erwartet je { $each }-mal.
luck-chart = Das Diagramm zeigt die Augenzahlen des W{ $sides }, die Linie den Schnitt fairer Würfel.
luck-basis = Gezählte Würfe: { $rolls }, die neuesten hier, die du sehen darfst
fairness-test = Aleas Würfel testen
fairness-passed = ✅ Die Würfel bestehen den Test.
fairness-suspect = ❌ Die Würfel fallen durch. Fairen Würfeln passiert das etwa einmal in 700 Läufen, also wiederhole den Test.
fairness-die = - W{ $sides }: Seiten { $faces }, Paare { $pairs }
fairness-method = Jeder Würfel wurde eben { $throws }-mal geworfen. Eine Zahl ist die Chance, dass faire Würfel mindestens so ungleich fallen (Chi-Quadrat). Verdächtig ist nur eine unter { $limit }.
