### The server that `alea demo` simulates.

demo-server = Alea demo
demo-channel = table
demo-gm = GM
demo-player = Player { $number }
demo-welcome =
    This is the real bot in a simulated Discord. Press a button, or type `/` in the box below. **Viewing as** switches between the players and the GM.
    - `/roll` with `1d20+5 adv vs 15`
    - `/roll` with `6#4d6k3 ability scores`
    - `/gmroll` with `1d20+3 stealth`, then **View** as someone else
    - `/sheet create`, then **Edit**
    - `/help`, then **Try it** on any game
