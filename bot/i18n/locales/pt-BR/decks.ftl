help-cards =
    - `/deck create` cria um baralho: 52 cartas, com curingas, tarô ou uma lista sua.
    - `/deck draw` compra às claras, ou com `hand` só para você ver.
    - `/deck hand` permite jogar, mostrar ou descartar uma carta.
    - `/clock create` desenha um relógio de 2 a 12 segmentos, com − e +.
    - `/init save` guarda os combatentes do Mestre, e `/init load` os põe em qualquer combate.

    Com `secret`, só os Mestres sabem de um baralho ou relógio.
    .title = Cartas, relógios e encontros
cmd-deck = Baralhos
    .name = Qual baralho, se o canal tiver vários
    .card = Uma carta da sua mão
cmd-deck-create = Crie um baralho para este canal
    .kind = Quais cartas; por padrão, 52 sem curingas
    .kind-standard = 52 cartas
    .kind-jokers = 52 cartas e dois curingas
    .kind-tarot = tarô, 78 cartas
    .cards = Ou até 200 suas: Sol; Lua; Caveira
    .name = Como chamá-lo
    .secret = Só os Mestres sabem dele
cmd-deck-draw = Compre cartas
    .count = Quantas
    .hand = Para a sua mão, que só você vê
cmd-deck-hand = Veja a sua mão
cmd-deck-play = Jogue uma carta aberta
cmd-deck-reveal = Mostre uma carta a todos e fique com ela
cmd-deck-discard = Descarte uma carta fechada
cmd-deck-shuffle = Embaralhe os descartes de volta
    .hands = Recolha também as mãos de todos
cmd-deck-show = Mostre o que está aberto e quantas cartas cada um tem
cmd-deck-delete = Apague um baralho
    .name = O baralho
deck-name = Cartas
    .tarot = Tarô
deck-made = { $name } traz um baralho novo: **{ $deck }**.
deck-deleted = O baralho **{ $deck }** foi apagado.
deck-drawn = { $name } compra ({ $deck }):
deck-drawn-to-hand =
    { $name } compra { $count ->
        [one] uma carta
       *[other] { $count } cartas
    } para a mão ({ $deck }).
deck-used =
    .play = { $name } joga ({ $deck }):
    .reveal = { $name } mostra ({ $deck }):
    .discard = { $name } descarta uma carta fechada ({ $deck }).
deck-shuffled = { $name } embaralha os descartes de volta ({ $deck }).
deck-collected = { $name } recolhe todas as cartas e embaralha ({ $deck }).
deck-counts = No monte: { $pile } · Descartes: { $discards }
deck-holds = { $user } tem { $count }
deck-face-up = Abertas, da mais recente:
deck-nothing-up = Não há cartas abertas.
deck-hand-empty = Você não tem cartas na mão.
deck-button =
    .draw = Comprar
    .take = Para a mão
    .hand = Minha mão
    .shuffle = Embaralhar
deck-menu =
    .play = Jogar…
    .reveal = Mostrar e manter…
    .discard = Descartar fechada…
deck-none = Este canal não tem baralho. `/deck create` cria um.
deck-which = Escolha o baralho com a opção `name`: { $names }
deck-unknown = Este canal não tem um baralho chamado **{ $name }**.
deck-kind-or-cards = Informe `kind` ou `cards`, não os dois.
deck-size = Um baralho tem de 2 a { $limit } cartas, separadas por ponto e vírgula ou vírgula.
deck-too-few = Restam poucas cartas: { $count }. `/deck shuffle` devolve os descartes.
deck-hand-full = Uma mão tem no máximo { $limit } cartas.
deck-not-in-hand = Você não tem uma carta chamada **{ $name }**.
deck-card-gone = Essa carta não está mais na sua mão. `/deck hand` mostra o que você tem.
playing-card = { $rank } de { $suit }
    .spades = Espadas
    .hearts = Copas
    .diamonds = Ouros
    .clubs = Paus
    .ace = Ás
    .jack = Valete
    .queen = Dama
    .king = Rei
card-joker =
    .is-red = Curinga vermelho
    .is-black = Curinga preto
tarot-card = { $rank } de { $suit }
    .wands = Paus
    .cups = Copas
    .swords = Espadas
    .pentacles = Ouros
    .ace = Ás
    .page = Pajem
    .knight = Cavaleiro
    .queen = Rainha
    .king = Rei
card-major =
    .is-0 = O Louco
    .is-1 = O Mago
    .is-2 = A Sacerdotisa
    .is-3 = A Imperatriz
    .is-4 = O Imperador
    .is-5 = O Hierofante
    .is-6 = Os Enamorados
    .is-7 = O Carro
    .is-8 = A Força
    .is-9 = O Eremita
    .is-10 = A Roda da Fortuna
    .is-11 = A Justiça
    .is-12 = O Enforcado
    .is-13 = A Morte
    .is-14 = A Temperança
    .is-15 = O Diabo
    .is-16 = A Torre
    .is-17 = A Estrela
    .is-18 = A Lua
    .is-19 = O Sol
    .is-20 = O Julgamento
    .is-21 = O Mundo
