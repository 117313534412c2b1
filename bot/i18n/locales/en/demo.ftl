### The server that `alea demo` simulates.

demo-server = Alea demo
demo-channel = table
demo-gm = GM
demo-player = Player { $number }
demo-welcome = This is the real bot in a simulated Discord. **Viewing as** switches between the players and the GM.
    .fight = You are Mira, and it is your turn: press **{ $attack }** below, and pick a goblin. Or type a command, such as `/play` or `/roll 4d6k3`.
    .try = Type a command, such as `/roll 1d20+5 adv vs 15`, `/gmroll 1d20+3 stealth` or `/odds 4d6k3`.
demo-pick-command = The demo cannot run that command as typed. Type `/`, pick it from the list, and fill in its options.
demo-goblin = Goblin
demo-attack-sword = Longsword
demo-attack-bolt = Fire Bolt
demo-attack-burst = Fireball
demo-attack-knife = Dagger
