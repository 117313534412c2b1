help-initiative =
    `/init start` publica a ordem do combate. Depois:
    1. Cada um aperta a sua fase, e a Alea rola a Reação. 🏹 Distância vem primeiro, depois ⚔️ Corpo a corpo, ✨ Mística e Outros.
    2. Quem abriu o combate aperta **Começar**.
    3. **Próximo** encerra o seu turno.

    `/init attack` define a sua fase pelo que você faz.
    `/init add` traz os oponentes.
    `/attack`, ou **Ataque** sob um chamado, rola e aplica um ataque guardado com `/sheet attack`.
    `/init hp` e `/init condition` anotam pontos de vida e condições.
    `/init end` encerra o combate.
    Para um jogo sem fases, comece com `mode: classic`.
    ### Eon
    `/eon check 3T6+2` faz uma rolagem aberta e, com `difficulty`, conta Övertag.
    `/sheet create` com `system: eon` guarda os seus valores e calcula a Reação.
    .title = Iniciativa e Eon
match-initiative = Iniciativa
    .none = Não há combate neste canal. Comece um com `/init start`.
    .running = Este canal já tem um combate. `/init show` o traz de volta, e `/init end` o encerra.
table-option-reroll = Quando a Reação é rolada de novo
    .never = nunca; os resultados se mantêm
    .each-round = no início de cada rodada
system-eon = Eon

## Comandos

cmd-init = A ordem dos turnos em um combate
    .ac = Classe de armadura ou a defesa do jogo. A de um monstro fica em segredo
cmd-init-start = Abra um novo combate
    .mode = Com as fases de Eon, ou sem elas para qualquer outro jogo
    .mode-phased = phased: distância, corpo a corpo, mística, outros
    .mode-classic = classic: a maior rolagem primeiro
    .order = Qual resultado age primeiro; por padrão, como no jogo do canal
    .order-highest = Maior primeiro
    .order-lowest = Menor primeiro
cmd-init-join = Entre no combate com o seu personagem
cmd-init-add = Ponha mais alguém no combate, ou um grupo
    .name = O nome. Uma ficha sua com esse nome fornece a Reação e os pontos de vida
    .count = Quantos; eles são numerados
    .hp = Pontos de vida: um número ou dados
    .sheet = Uma ficha cujos pontos de vida são compartilhados; um grupo recebe cópias
    .hidden = Oculte-os dos jogadores até você revelá-los
cmd-init-phase = Mude a fase de um lutador
    .name = O lutador ou grupo; por padrão, o seu
cmd-init-attack = Ataque, o que define a fase
    .kind = Com o que o ataque é feito
    .kind-ranged = Arma de ataque à distância
    .kind-melee = Arma corpo a corpo
    .kind-shield = Escudo
    .kind-mystic = Poderes místicos
    .name = Quem ataca; por padrão, o seu lutador
cmd-init-next = Encerre o turno atual
cmd-init-skip = Pule o turno de um jogador ausente (Mestre)
cmd-init-back = Volte um turno (Mestre)
cmd-init-show = Traga a ordem do combate para o fim do canal
cmd-init-hp = Cause dano, cure ou defina pontos de vida
    .name = O lutador ou grupo
    .amount = -5 ou -2d6 causa dano, +3 cura, 12 ou 12/20 define; +5 temp
cmd-init-condition = Imponha ou encerre uma condição
    .name = O lutador ou grupo
    .text = A condição, como atordoado
    .rounds = Quantas rodadas ela dura; 0 a encerra agora
    .until = No próximo turno de quem ela acaba; por padrão, de quem a tem
    .at = Quando nesse turno ela acaba; por padrão, no fim
    .at-start = No início
    .at-end = No fim
    .effect = O que ela faz com as rolagens: attack +1d4; save adv; against dis; damage +2
cmd-init-reveal = Mostre um lutador oculto aos jogadores (Mestre)
    .name = O lutador ou grupo
cmd-init-move = Mude a ordem de lutadores empatados (Mestre)
    .name = O lutador
    .direction = Para onde; por padrão, para cima
    .direction-up = Para cima: antes
    .direction-down = Para baixo: depois
cmd-init-remove = Tire um lutador do combate
    .name = O lutador ou grupo
cmd-init-leave = Tire os seus personagens do combate
cmd-init-concede = Desista: os seus personagens saem do combate
cmd-init-nudge = Avise de novo quem está na vez
cmd-init-end = Encerre o combate (Mestre)
cmd-eon = Eon IV
    .name = O combatente; por padrão, o seu
cmd-eon-check = Faça um teste com rolagem aberta
    .value = Dados como 3T6+2, um campo da sua ficha ou uma soma deles
    .difficulty = O total a alcançar
option-roll = Reação ou iniciativa: um número, dados ou um bônus como +3 ou -2; por padrão, da ficha
option-phase = A fase em que agir
phase-ranged = Distância
phase-melee = Corpo a corpo
phase-mystic = Mística
phase-other = Outros

## A ordem do combate

init-title = Iniciativa
init-title-round = Iniciativa · Rodada { $round }
init-empty =
    .phased = Aperte a fase em que você vai agir. A Alea rola a sua Reação.
    .classic = Aperte **Entrar**. A Alea rola a sua iniciativa.
init-waiting-to-begin = Esperando todos entrarem
init-waiting-for-round = Esperando a próxima rodada
init-waiting-for-anyone = Ninguém pode agir
init-nobody-joined = Ninguém entrou.
init-over = O combate acabou
init-more = … e mais { $count }
init-join = Entrar
init-begin = Começar
init-next = Próximo
init-next-hidden = Encerrar o turno oculto
init-view = Minha visão
init-see-order = Ver ordem
init-view-gm = Os jogadores não veem 👻 lutadores ocultos, Σ somas nem os pontos de vida dos seus lutadores
init-pick = Quem vai para a fase “{ $phase }”?
init-pick-prompt = Um dos seus lutadores…
init-tried = Essa foi a sua rolagem de Reação. Os outros entram apertando uma fase, e `/init add` traz os oponentes. Depois aperte **Começar**; `/init end` encerra o combate.
init-round-due = ⏳ A rodada acabou. **Próximo** começa outra, { $user }
init-up = ⏳ É a vez de { $name }, { $user }
init-hidden-up = { $name } age agora, antes do turno que os jogadores veem. `/init next` encerra esse turno sem que eles saibam.
init-hidden-turns = A Alea avisa você de cada turno oculto, por mensagem direta se preciso. Se as suas estão fechadas, olhe em **Minha visão** ou **Ver ordem**.
init-overtaken = o turno da rodada { $round } passou junto com o de um jogador
init-shape =
    .unhurt = sem ferimentos
    .hurt = com ferimentos
    .badly-hurt = ferimentos graves
    .nearly-down = quase caindo
    .defeated = fora de combate

## O que acontece

init-began = Começa um combate.
init-round-began = **Rodada { $round }**
init-round-rerolled = **Rodada { $round }**, com novas rolagens
init-not-rerolled = { $name } mantém o último resultado: a rolagem deu erro ou é grande demais para um combate deste tamanho.
init-ended =
    { $rounds ->
        [0] 🏁 O combate foi cancelado. `/init start` começa outro.
        [one] 🏁 O combate acabou após { $rounds } rodada. `/init start` começa outro.
       *[other] 🏁 O combate acabou após { $rounds } rodadas. `/init start` começa outro.
    }
init-joined = { $name } entra com { $reaction }
init-fixed-by-sheet = O { $value } da ficha vale como resultado. Escrito como `+{ $value }`, seria um bônus na rolagem.
init-phase-set = { $name } está na fase “{ $phase }”.
init-attacked =
    .ranged = { $name } ataca à distância.
    .melee = { $name } ataca corpo a corpo.
    .shield = { $name } ataca com o escudo.
    .mystic = { $name } faz um ataque místico.
init-turn-ended = { $name } terminou.
init-turn-ended-by = { $by } encerra o turno de { $name }.
init-went-back = ⏮️ A vez volta para { $name }.
init-struck = { $name } sofre { $amount } de dano, mas não tem pontos de vida anotados.
init-healed = { $name } recupera { $amount }, mas não tem pontos de vida anotados.
init-afflicted = { $name } recebe uma condição: { $condition }
init-recovered = { $name } se livra de: { $condition }
init-revealed = { $name } aparece, com { $reaction }
init-renumbered = { $old } agora é { $name }, para que nenhum número denuncie um lutador oculto.
init-reordered = { $name } agora age antes de { $other }.
init-removed = { $name } sai do combate.
eon-upper-hand = **{ $count } Övertag**

## Recusas

init-runner-only = Só um Mestre pode fazer isso. Em um canal sem Mestre, quem abriu o combate pode.
init-starter-only = Só um Mestre, ou quem abriu o combate, pode fazer isso.
init-others-still-in = Só um Mestre pode encerrar um combate com lutadores de outras pessoas. Você poderá quando eles saírem com `/init leave`.
init-not-yours = Você não controla **{ $name }**. Quem controla, ou um Mestre, pode fazer isso.
init-not-your-turn = É a vez de **{ $name }**. Quem controla esse lutador, ou um Mestre, pode encerrar o turno.
init-nobody-can-act = Ninguém pode agir. Entre, use `/init add` ou cure alguém com `/init hp`.
init-nobody-up = Não é a vez de ninguém, então não há turno para pular. `/init next` começa uma rodada.
init-no-way-back = Não há turno anterior para onde voltar. A Alea guarda os das duas últimas rodadas.
init-unknown = Não há ninguém com o nome **{ $name }** no combate. Escolha uma das sugestões.
init-not-in = Você não está no combate. Use `/init join`.
init-already-in = **{ $name }** já está no combate. Para trazer mais alguém, use `/init add`.
init-which = Você tem vários lutadores. Diga qual na opção `name`.
init-one-fighter = Isso é um grupo. Indique um deles, como **{ $name }**.
init-one-roll = Isso são várias rolagens. Informe só uma.
init-too-many-rolls = Cada lutador rola tudo isso, e um comando faz no máximo { $limit } rolagens. Informe menos rolagens ou menos lutadores.
init-rolls-too-long = Escritos para cada lutador e cada rolagem, esses dados ficam longos demais: o limite é de { $limit } caracteres. Encurte-os ou informe menos lutadores.
init-too-many = Um combate pode ter no máximo { $limit } lutadores. Abra espaço com `/init remove`.
init-no-phases = Este é um combate clássico, sem fases. Para tê-las, encerre-o e use `/init start` com `mode: phased`.
init-same-phase = **{ $name }** já está nessa fase.
init-defeated = **{ $name }** está fora de combate e não pode atacar. Cure primeiro com `/init hp`.
init-not-hidden = **{ $name }** já está à vista, então não há o que revelar.
init-no-tie-above = Ninguém acima de **{ $name }** tem a mesma fase e o mesmo resultado. Só um empate pode ser reordenado.
init-no-tie-below = Ninguém abaixo de **{ $name }** tem a mesma fase e o mesmo resultado. Só um empate pode ser reordenado.
init-applied-already = Essa rolagem já foi aplicada a esse alvo. `/undo` desfaz isso.
init-nothing-to-apply = Isso dá 0, então não há o que aplicar.
init-amount = Informe um valor: `-5` causa dano, `+3` cura e `12` define.
init-amount-unclear = Esse valor é ambíguo: o primeiro sinal pode valer para tudo ou só para a primeira parte. Informe um número ou use parênteses: `-(6+4)` causa 10 de dano e `-(6-4)` causa 2.
init-amount-word = Alea não sabe o que { $word } faz com o valor. Informe números e dados, como `-7/2` para a metade. `+5 temp` dá pontos de vida temporários.
init-harm-or-heal = Diga o que o valor faz: `-2d6` causa dano, `+2d6` cura e `=2d6` define.
init-no-hit-points = **{ $name }** ainda não tem pontos de vida. Defina-os primeiro com `/init hp`, como `12`.
init-hit-points-range = Os pontos de vida vão de 0 até o valor cheio, que é no máximo { $limit }.
init-condition-length = Uma condição precisa de um nome de até { $limit } caracteres.
init-too-many-conditions = **{ $name }** tem { $limit } condições, que é o máximo. Encerre uma com `rounds: 0`.
init-unknown-condition = Esse alvo não tem uma condição chamada **{ $name }**.
eon-no-sheet = **{ $name }** não são dados, e você não tem uma ficha de Eon onde procurar. Digite um valor como `3T6+2`, ou use `/sheet create` com `system: eon`.
eon-not-a-value = { $value } não é um valor de Eon. Ele precisa de dados T6, como em `3T6+2`.

## Attacks

table-option-damage = Quando o dano dos jogadores vale
    .at-once = na hora
    .gm = após um toque do mestre
cmd-attack = Atacar na luta: rolar, julgar e causar o dano
    .with = Um dos ataques da ficha
    .target = Um combatente, um grupo ou vários com vírgulas
    .options = Como adv, +2 ou +1d4; em Eon, tungt, snabbt ou grupp
    .name = Quem ataca; por padrão, o seu combatente
    .to_hit = No lugar do valor da ficha, como +4
    .damage = No lugar do dano da ficha, ou além dele como em +2d6
    .cost = O contador a gastar desta vez, como slots4
    .kind = No lugar do da ficha: corpo a corpo, à distância ou místico
    .kind-melee = Corpo a corpo
    .kind-ranged = À distância
    .kind-mystic = Místico
cmd-init-set = Mudar o resultado ou a classe de armadura de um combatente
    .name = O combatente ou grupo
    .roll = O novo resultado: um número, dados ou uma carta
cmd-init-delay = Deixar o próximo combatente agir antes
cmd-eon-engage = Entrar em um embate como atacante
    .target = O oponente
cmd-eon-swap = Trocar atacante e defensor em um embate
cmd-eon-disengage = Sair de um embate
init-delay = Atrasar
init-death-save = Teste de morte
init-delayed = { $name } espera até depois de { $other }.
init-result-set = { $name } agora tem { $reaction }
init-fate =
    .dying = morrendo
    .stable = estável
    .dead = sem vida
init-fate-changed =
    .dying = { $name } está morrendo.
    .stable = { $name } está estável.
    .dead = { $name } morreu.
    .up = { $name } está de volta à luta.
init-ask =
    .approval = ⏸️ O mestre decide: { $what } { $user }
    .save = **{ $name }** precisa de um teste de { $dc } para manter: { $condition }, { $user }
    .defence = **{ $name }** se defende de { $total }, { $user }
init-answer =
    .save = Teste: { $name }
    .damage = Dano: { $name } → { $target }
init-decline =
    .approval = Sem dano
    .save = Deixar acabar
    .damage = Pular
init-declined =
    .approval = O dano não é aplicado.
    .damage = { $name } não rola dano.
attack-pick =
    .one = Atacar quem?
    .several = Escolha todos os alvos…
    .weapon = Outro ataque…
attack-made = ⚔️ Feito.
eon-sub-fights = Embates
eon-option =
    .tungt = Pesado
    .snabbt = Rápido
    .grupp = Grupo
    .defensivt = Defensivo
    .kontring = Contra-ataque
eon-defence = Defesa: { $name }…
    .other = Digitar um valor…
    .none = Sem defesa
eon-defence-value = Um valor ou campo, e uma opção
    .title = Defender
    .hint = 3T6+1 kontring
eon-hit = ✅ { $name } acerta
eon-defended = ❌ { $name } erra
eon-pain = Smärta: −{ $count }T6
eon-disengaged = { $name } sai do embate.
attack-unknown = Quem ataca não tem um ataque chamado **{ $name }**. Guarde um com `/sheet attack` na ficha com que entrou, ou dê `to_hit` e `damage`.
attack-none = **{ $name }** não tem ataques. Guarde um com `/sheet attack`.
attack-options-unused = Este ataque não tem rolagem de acerto, então { $text } não faria nada.
attack-no-defence = **{ $name }** não tem classe de armadura e, com alguém oculto, Alea não pode perguntar em aberto. Dê uma com `/init set`.
attack-target-down = **{ $name }** já está fora de combate.
attack-too-many-targets = Um ataque pode ter no máximo { $limit } alvos.
init-answered = Isso já foi respondido.
init-not-dying = Quem está na vez não está morrendo.
init-saved-already = **{ $name }** já fez o teste de morte desta rodada. Encerre o turno.
init-set-what = Diga o que mudar: `roll`, `ac` ou os dois.
init-nobody-to-delay = Não é a vez de ninguém, então ninguém pode atrasar.
init-last-already = Não resta ninguém para agir antes de **{ $name }** nesta rodada e fase.
init-unknown-card = Este jogo dá cartas para a iniciativa, e nenhuma se chama **{ $name }**. Deixe `roll` vazio para comprar uma.
init-until-hidden = **{ $name }** está oculto, e uma condição que acaba no turno dele o denunciaria.
eon-no-value = Em Eon, **{ $name }** precisa de um valor em `to_hit`, como `4T6+1` ou um campo.
eon-group-attack = Um ataque tem um alvo ou, com a opção `grupp`, até { $limit }.
eon-options = Alea não consegue ler { $text }. Dê no máximo um de { $names } e uma mudança como `+1T6`.
eon-oneself = Um combatente não pode estar em um embate contra si mesmo.
eon-surrounded = **{ $name }** já enfrenta { $limit }, o máximo em um embate.
eon-not-engaged = **{ $name }** não está em nenhum embate.
eon-hidden = **{ $name }** está oculto, e uma troca de golpes é aberta. Use `/init reveal` antes.

## Saved encounters

cmd-init-save = Guarde os oponentes deste combate como um encontro que só você vê
    .name = Como chamá-lo
cmd-init-load = Traga um encontro guardado, abrindo um combate se preciso
    .name = O encontro
cmd-init-encounters = Liste seus encontros guardados
    .delete = Um para apagar
encounter-saved = **{ $name }** guardado: { $fighters }. `/init load` os traz com novas rolagens.
encounter-replaced = Ele substitui o de mesmo nome, que `/undo` traz de volta.
encounter-loaded = **{ $name }** carregado.
encounter-no-sheets = Estes vêm sem as fichas, que foram apagadas, cedidas ou estão em outro servidor: { $names }
encounter-deleted = O encontro **{ $name }** foi apagado.
encounter-list = Seus encontros
encounter-none = Você não tem nenhum. Monte um com `/init start` e `/init add`, em qualquer canal, e guarde com `/init save`.
encounter-unknown = Você não tem um encontro chamado **{ $name }**.
encounter-empty = Este combate não tem oponentes para guardar. Ponha-os com `/init add`.
encounter-too-many-groups = Um encontro comporta no máximo { $limit } tipos diferentes de combatente.
