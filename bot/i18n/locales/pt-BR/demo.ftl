### The server that `alea demo` simulates.

demo-server = Demonstração da Alea
demo-channel = mesa
demo-gm = Mestre
demo-player = Jogador { $number }
demo-welcome =
    Este é o bot de verdade em um Discord simulado. Aperte um botão ou digite `/` na caixa abaixo. **Viewing as** alterna entre os jogadores e o Mestre.
    - `/roll` com `1d20+5 adv vs 15`
    - `/roll` com `6#4d6k3 atributos`
    - `/gmroll` com `1d20+3 furtividade`, depois **Ver** como outra pessoa
    - `/sheet create`, depois **Editar**
    - `/help`, depois **Experimentar** em qualquer jogo
