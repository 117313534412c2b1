### The server that `alea demo` simulates.

demo-server = Alea-Demo
demo-channel = spieltisch
demo-gm = SL
demo-player = Spieler { $number }
demo-welcome =
    Das ist der echte Bot in einem simulierten Discord. Drück einen Knopf, oder tipp unten `/` ein. **Viewing as** wechselt zwischen den Spielenden und der Spielleitung.
    - `/roll` mit `1d20+5 adv vs 15`
    - `/roll` mit `6#4d6k3 Attribute`
    - `/gmroll` mit `1d20+3 Schleichen`, dann als jemand anderes **Ansehen**
    - `/sheet create`, dann **Bearbeiten**
    - `/help`, dann bei einem Spiel **Ausprobieren**
