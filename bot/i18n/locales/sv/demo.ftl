### The server that `alea demo` simulates.

demo-server = Alea-demo
demo-channel = spelbordet
demo-gm = SL
demo-player = Spelare { $number }
demo-welcome = Det här är den riktiga boten i ett simulerat Discord. **Viewing as** växlar mellan spelarna och SL.
    .fight = Du är Mira, och det är din tur: tryck på **{ $attack }** nedanför och välj en vätte. Eller skriv ett kommando, som `/play` eller `/roll 4d6k3`.
    .try = Skriv ett kommando, som `/roll 1d20+5 adv vs 15`, `/gmroll 1d20+3 smyga` eller `/odds 4d6k3`.
demo-pick-command = Demon kan inte köra kommandot som det är skrivet. Skriv `/`, välj det i listan och fyll i dess alternativ.
demo-goblin = Vätte
demo-attack-sword = Långsvärd
demo-attack-bolt = Eldpil
demo-attack-burst = Eldklot
demo-attack-knife = Dolk
