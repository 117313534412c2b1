### The server that `alea demo` simulates.

demo-server = Alea-Demo
demo-channel = spieltisch
demo-gm = SL
demo-player = Spieler { $number }
demo-welcome = Das ist der echte Bot in einem simulierten Discord. **Viewing as** wechselt zwischen den Spielenden und der Spielleitung.
    .fight = Du bist Mira und am Zug: Drück unten **{ $attack }** und wähle einen Goblin. Oder tipp einen Befehl wie `/play` oder `/roll 4d6k3` ein.
    .try = Tipp einen Befehl ein, etwa `/roll 1d20+5 adv vs 15`, `/gmroll 1d20+3 Schleichen` oder `/odds 4d6k3`.
demo-pick-command = So getippt kann die Demo diesen Befehl nicht ausführen. Tipp `/`, wähle ihn aus der Liste und fülle seine Optionen aus.
demo-goblin = Goblin
demo-attack-sword = Langschwert
demo-attack-bolt = Feuerpfeil
demo-attack-burst = Feuerball
demo-attack-knife = Dolch
