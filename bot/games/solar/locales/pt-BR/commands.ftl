help-solar =
    `/solar check 2` rola três dados Fudge com nível 2, sem personagem.
    `/solar create` cria um, em dois formulários. Depois `/solar check` testa as perícias dele, e `spend` compra um dado de bônus com um ponto de reserva.
    `/solar support` ajuda no próximo teste de alguém, e **Guardar como efeito** guarda um resultado para depois.
    `/solar cast` e `/solar gift` usam magias e dons.
    `/play` rola com um toque, e lá **Descansar** recupera reservas e cura dano.
    `/solar xp` rende XP em um caminho, e `/solar advance` gasta.

    ### Conflitos
    Em `/conflict start`, diga seu objetivo. Os outros escolhem um lado, e todos tocam em **Pronto**.
    Quem perde pode tocar em **Estender**. Aí todos tocam em **Declarar** a cada rodada, até um lado cair ou todos concordarem com `/conflict agree`.

    ### Para o Mestre
    `/solar npcs` cria um grupo, cujo nome basta para `/conflict join` e `/conflict declare`.
    `/solar evening` deixa quem cura tentar de novo.
    .title = Solar Fantasy
system-solar = Solar Fantasy
match-conflict = Conflito de Solar Fantasy
    .none = Não há conflito neste canal. Comece um com `/conflict start`.
    .running = Este canal já tem um conflito. `/conflict show` o traz de volta, e `/conflict end` o encerra.
table-option-failed-support = Quando quem apoia falha
    .fails = a tentativa toda falha
    .penalty = o próximo teste recebe um dado de penalidade
table-option-bonus-sources = Fontes de dados de bônus
    .stack = um apoio ou um efeito, e todas as outras
    .single = uma só fonte, de qualquer tipo
table-option-support = O apoio em um conflito estendido vale
    .now = na mesma rodada
    .next-round = na rodada seguinte

## /solar

cmd-solar = Solar Fantasy
    .skill = A perícia
    .bonus = Dados de bônus do Mestre
    .penalty = Dados de penalidade do Mestre
    .spend = Um ponto de reserva por um dado extra
    .effect = Um efeito que dá dados de bônus
    .effect_dice = Quantos dados dele; por padrão, todos
    .specialty = Sua Especialidade se aplica
    .synergy = Rolar também a outra perícia da Sinergia
    .pool = A reserva
    .pool-vigor = { solar-pool.vigor }
    .pool-instinct = { solar-pool.instinct }
    .pool-reason = { solar-pool.reason }
    .spell = A magia
    .path = O caminho
    .sheet = O personagem; por padrão, o seu
cmd-solar-create = Crie um personagem passo a passo, ou continue um
    .name = O nome do personagem
cmd-solar-check = Teste uma perícia
    .skill = Uma perícia da ficha, ou só um nível de 0 a 4
    .pool = Com Versatilidade: a reserva que paga
    .against = Um obstáculo: um efeito ou um número
cmd-solar-odds = Veja as chances de um teste, sem gastar nada
    .skill = { cmd-solar-check.skill }
cmd-solar-support = Apoie o próximo teste de alguém
    .target = Quem você apoia; por padrão, você
    .pool = { cmd-solar-check.pool }
cmd-solar-cast = Lance uma magia
    .about = O que ela faz, ou o nome da poção ou do demônio
    .target = O paciente, ou quem recebe a poção
    .way = Para Alquimia, Portas e Transformação
    .way-potion = Alquimia: uma poção
    .way-poison = Alquimia: um veneno
    .way-sight = Portas: para um lugar à vista
    .way-teleport = Portas: para longe, a um lugar conhecido
    .way-end = Transformação: voltar ao normal
    .count = Pessoas, em Árvores e Portas; habilidades, em Transformação
    .quality = Preparar com Obra-Prima
    .pool = { cmd-solar-check.pool }
cmd-solar-resolve = Role o teste pendente de Olhos ou Transformação
    .visibility = Quem vê; por padrão, como ao lançar
cmd-solar-gift = Use Contatos, Destruição, um talento ou um dom próprio
    .gift = O dom
    .about = Quem ou o quê; em Destruição, quais efeitos
    .target = Em Destruição: efeitos de quem
    .points = Em Contatos: Vigor/Instinto/Razão, como 2/0/1
    .skill = Em Destruição, se você a tem em várias perícias
cmd-solar-hand = Entregue um efeito a outro personagem
    .effect = O efeito
    .target = Quem o recebe
cmd-solar-refresh = Recupere uma reserva em uma cena de descanso, ou abra o painel de descanso e cura
cmd-solar-harm = Marque dano fora de um conflito
    .amount = Quanto
    .pool = A reserva da perícia que o causou
cmd-solar-heal = Cure uma caixa com pontos de reserva
    .box = A caixa; por padrão, a mais baixa
cmd-solar-evening = Comece uma sessão, com novas tentativas de cura (Mestre)
cmd-solar-xp = Ganhe XP em um caminho
    .amount = O XP; sem ele, abre um menu
cmd-solar-abandon = Abandone um caminho de vez, por 10 XP
cmd-solar-unbar = Libere de novo um caminho abandonado (Mestre)
    .sheet = O personagem
cmd-solar-advance = Gaste XP
    .what = Perícia, reserva, dom ou caminho; sem isso, abre um menu
cmd-solar-ledger = Veja de onde veio o XP e para onde foi
cmd-solar-npcs = Crie um grupo de coadjuvantes
    .name = Como se chamam, por exemplo Goblin
    .skills = Por exemplo: Luta 1, Corrida 0
    .count = Quantos
    .pools = Vigor/Instinto/Razão; por padrão, 2/2/2
    .passive = Resistência/Reação/Vontade; por padrão, 0/0/0
    .gifts = Por exemplo: Fogo, Golpe Poderoso (Luta)
cmd-solar-dismiss = Exclua um grupo de coadjuvantes
    .name = O grupo

## /conflict

cmd-conflict = Conflitos de Solar Fantasy
    .goal = O que o lado quer
    .skill = A perícia; por padrão, a última usada ou a melhor
    .sheet = O personagem ou grupo; por padrão, o seu
    .name = O personagem ou grupo; por padrão, o seu
    .side = O lado
    .side-sun = Sol: o lado que começou
    .side-moon = Lua: os oponentes dele
cmd-conflict-start = Comece um conflito
    .extended = Pular o conflito simples, como no flashback de um veneno
cmd-conflict-join = Entre em um dos lados
cmd-conflict-goal = Defina ou mude o objetivo de um lado
cmd-conflict-declare = Declare e confirme com um só comando
    .action = Em um conflito estendido: o que você faz
    .action-attack = Atacar; é disputado se o alvo também atacar você
    .action-parallel = Atacar em paralelo
    .action-defend = Defender-se com uma perícia passiva
    .action-support = Apoiar um aliado
    .action-prepare = Preparar dados de bônus para a próxima rodada
    .action-caution = Escapar com Cautela
    .target = Quem; com Turbilhão, um grupo ou nomes com vírgulas
    .spend = { cmd-solar.spend }
    .bonus = { cmd-solar.bonus }
    .penalty = { cmd-solar.penalty }
    .effect = { cmd-solar.effect }
    .effect_dice = { cmd-solar.effect_dice }
    .spell = A magia que você usa e paga
    .specialty = { cmd-solar.specialty }
    .synergy = { cmd-solar.synergy }
    .surprise = Usar Surpresa no seu alvo
    .whirlwind = Em um conflito simples: usar Turbilhão
    .pool = { cmd-solar-check.pool }
    .pool-vigor = { solar-pool.vigor }
    .pool-instinct = { solar-pool.instinct }
    .pool-reason = { solar-pool.reason }
cmd-conflict-ready = Confirme a declaração proposta
cmd-conflict-lead = Role por último na corrente do seu lado, e assim decida
cmd-conflict-effect = Deixe um efeito atacar por conta própria, ou chame-o de volta
    .effect = O efeito
    .target = Quem ele ataca
cmd-conflict-lock = Role agora, sem esperar os outros (Mestre)
cmd-conflict-extend = Estenda o conflito simples que você perdeu
cmd-conflict-agree = Aceite o resultado, ou concorde em encerrar nos termos combinados
cmd-conflict-concede = Desista
cmd-conflict-leave = Peça aos oponentes que deixem você ir
cmd-conflict-show = Traga o conflito para o fim do canal
cmd-conflict-nudge = Chame quem o conflito está esperando
cmd-conflict-end = Encerre o conflito (Mestre)
