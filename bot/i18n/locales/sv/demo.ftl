### The server that `alea demo` simulates.

demo-server = Alea-demo
demo-channel = spelbordet
demo-gm = SL
demo-player = Spelare { $number }
demo-welcome =
    Det här är den riktiga boten i ett simulerat Discord. Tryck på en knapp, eller skriv `/` i rutan nedan. **Viewing as** växlar mellan spelarna och SL.
    - `/roll` med `1d20+5 adv vs 15`
    - `/roll` med `6#4d6k3 grundegenskaper`
    - `/gmroll` med `1d20+3 smyga`, sedan **Visa** som någon annan
    - `/sheet create`, sedan **Redigera**
    - `/help`, sedan **Prova** i valfritt spel
