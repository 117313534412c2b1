### The server that `alea demo` simulates.

demo-server = Demonstração da Alea
demo-channel = mesa
demo-gm = Mestre
demo-player = Jogador { $number }
demo-welcome = Este é o bot de verdade em um Discord simulado. **Viewing as** alterna entre os jogadores e o Mestre.
    .fight = Você é Mira, e é a sua vez: aperte **{ $attack }** abaixo e escolha um goblin. Ou digite um comando, como `/play` ou `/roll 4d6k3`.
    .try = Digite um comando, como `/roll 1d20+5 adv vs 15`, `/gmroll 1d20+3 furtividade` ou `/odds 4d6k3`.
demo-pick-command = A demonstração não consegue executar esse comando como foi digitado. Digite `/`, escolha-o na lista e preencha as opções.
demo-goblin = Goblin
demo-attack-sword = Espada longa
demo-attack-bolt = Raio de Fogo
demo-attack-burst = Bola de Fogo
demo-attack-knife = Adaga
