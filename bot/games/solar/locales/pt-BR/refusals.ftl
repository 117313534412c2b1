### Each refusal names the rule that forbids the move.

## Sheets

solar-no-sheet = Você não tem personagem de Solar Fantasy aqui. Crie um com `/solar create`, ou coadjuvantes com `/solar npcs`. `/solar check 2` não precisa de nenhum.
solar-not-an-option = Essa não é uma das opções. Use o comando de novo.
solar-nothing-to-choose = Este personagem não tem uma perícia que sirva. Turbilhão exige Luta ou Feitiçaria. Escolha outra coisa.
solar-bad-term = Aqui um nome pode ter até { $limit } caracteres, sem parênteses, vírgulas, dois-pontos, ponto e vírgula, # ou |.
solar-bad-item = **{ $item }** não cabe aí. Escreva um nome, com os detalhes entre parênteses depois dele.
solar-invalid-skills = as perícias devem incluir Resistência, Reação e Vontade, sem nenhuma repetida
solar-invalid-pools = deve haver `vigor`, `instinct` e `reason`, nenhum acima do seu tamanho
solar-bad-import = O item **{ $item }** não pode ficar em uma ficha como está neste arquivo: está repetido, mal escrito ou tem um valor impossível. Corrija o arquivo ou tire o item.
solar-bad-harm = **{ $item }** não é uma caixa de dano. Escreva o número e a reserva, como em `1 Vigor; 4 Razão`.
solar-bad-effect = **{ $item }** não é um efeito. Escreva o valor e a reserva entre parênteses, como em `Poção do amor (2, Razão)`.
solar-bad-binding = Em **{ $item }**, o dom não está vinculado como deveria. Exemplos: `Golpe Poderoso (Luta)`, `Sinergia (Navegação, Feitiçaria)`, `Especialidade (arco longo, Luta)`, `Surpresa (Razão)`, `Versatilidade (Sedução, Razão)`, `Talento (auréola, Razão, 1)`.
solar-support-is-rolled = O apoio vem do `/solar support` de alguém. `/sheet unset` o recusa.
solar-unknown-pool = Não existe reserva chamada **{ $name }**. Elas são Vigor, Instinto e Razão.
solar-too-many = Isso passaria do limite de { $limit }.
solar-npc-skill = **{ $name }** não está na lista de perícias. Para uma perícia própria, informe a reserva, como em `Alquimia 2 Razão`.
solar-npc-triple = Em vez de **{ $typed }**, escreva três números, como `3/2/1`.
solar-unknown-group = Você não tem um grupo chamado **{ $name }**.

## Checks

solar-skill-not-listed = **{ $name }** não está na ficha, e só vale o que está nela. `/solar advance` ensina uma perícia nova.
solar-pool-short = Isso custa { $cost } de { $pool }, e a reserva tem { $left }. Nada foi gasto. `/solar refresh` a recupera em uma cena de descanso.
solar-wrong-pool = { $skill } só usa { $pool } com o dom Versatilidade.
solar-exhausted = Com dano mortal, cada rolagem custa um ponto de { $pool }, e a reserva está vazia. Recupere-a ou cure-se antes.
solar-bare-rank = Um nível avulso não tem reservas, efeitos nem dons. Use `bonus`, ou informe uma perícia de uma ficha.
solar-single-source = Nesta mesa, um teste só recebe dados de bônus de uma fonte. Escolha uma.
solar-helper-or-effect = Um teste aceita um apoio ou um efeito, e já há dados de apoio esperando. Tire o efeito, ou use `/sheet unset Apoio`.
solar-helped-already = **{ $name }** já tem apoio, e um teste só aceita um. Vários ajudantes formam uma corrente, em que cada um apoia o seguinte.
solar-one-helper = **{ $name }** já tem apoio, e um teste só aceita um. Os demais formam uma corrente: apoiam **{ $helper }** primeiro.
solar-unknown-effect = Não há efeito chamado **{ $name }** nessa ficha.
solar-effect-short =
    { $dice ->
        [one] **{ $name }** só tem um dado para dar.
       *[other] **{ $name }** só tem { $dice } dados para dar.
    }
solar-which-effect = Informe em `effect` de onde vêm esses dados.
solar-synergy-too-dear = Com dano mortal, a segunda rolagem da Sinergia também custa um ponto, e não resta nenhum.
solar-unknown-obstacle = **{ $name }** não indica um único efeito que você possa ver. Informe o valor do obstáculo como número.
solar-already-recorded = Este teste já foi guardado como efeito.
solar-effect-lapsed = Esse efeito já foi mantido, ou se perdeu.
solar-hand-to-self = Informe outro personagem para recebê-lo.
solar-support-is-declared = Em um conflito estendido, apoiar é uma ação. Entre nele e declare-a com `/conflict declare`.
solar-takes-an-action = **{ $name }** está em um conflito estendido e tem uma ação por rodada. Se o Mestre permitir isto no lugar dela, ele pode fazê-lo por você, com `sheet`.
solar-target-is-the-gms = Se for um personagem do Mestre, ele pode fazer isso por você, com `sheet`.
solar-after-the-conflict = **{ $name }** está em um conflito estendido. Descanso e cura natural vêm depois dele.
solar-box-empty = Não há dano na caixa { $box }.
solar-unharmed = Não há dano para curar.
solar-prepared-openly = Esta recuperação rola Precaução, o que não pode ser secreto. Antes, mude o painel para **{ $open }**.

## Gifts and spells

solar-gift-lacking = Este personagem não tem o dom { $gift }. Aprenda-o com `/solar advance`.
solar-gift-elsewhere = O dom { $gift } só funciona com a perícia para a qual foi aprendido.
solar-unknown-gift = Este personagem não tem um dom chamado **{ $name }**.
solar-which-talent = Este personagem tem vários talentos. Indique um pelo que ele faz.
solar-unknown-spell = Não existe magia chamada **{ $name }**.
solar-gift-works =
    .spell = Isso é uma magia. Use `/solar cast`.
    .mighty-blow = Golpe Poderoso é oferecido após um acerto em um conflito estendido.
    .quality-work = Obra-Prima é um botão sob um teste da perícia dela, e uma opção de Alquimia.
    .specialty = Use `/solar check` com `specialty`.
    .synergy = Use `/solar check` com `synergy`.
    .surprise = Surpresa faz parte de uma declaração em um conflito.
    .tenacity = Tenacidade é oferecida em um empate em um conflito.
    .versatility = Use `/solar check` com `pool`. A segunda reserva também paga sozinha quando a primeira não basta.
    .preparation = Precaução é rolada por `/solar refresh`.
    .caution = Cautela é uma ação em um conflito estendido.
    .whirlwind = Turbilhão faz parte de uma declaração em um conflito.
solar-wrong-way = A magia { $spell } não pode ser lançada assim. Tire `way`.
solar-no-count = Lançada assim, a magia { $spell } tem custo fixo. Tire `count`.
solar-no-target = A magia { $spell } não altera outra ficha. Tire `target` e diga em `about` o que ela faz.
solar-no-roll-now = Nada é rolado agora, então não há dados a somar.
solar-quality-is-for-potions = `quality` é para poções. Outros testes têm um botão para Obra-Prima.
solar-name-the-potion = Dê um nome à poção em `about`.
solar-never-blind = O resultado de { $gift } aparece em uma ficha, então não dá para rolar às cegas. Use `visibility: gm`.
solar-nothing-pending = Nenhuma magia assim está esperando o teste.
solar-not-transformed = Este personagem já está na própria forma.
solar-healed-already = Quem cura tem uma tentativa por paciente a cada sessão. O Mestre começa a próxima com `/solar evening`.
solar-contacts-split = O dom Contatos custa 3 pontos de reservas que combinem com a relação. Informe `points` como Vigor/Instinto/Razão, por exemplo `2/0/1`.
solar-whose-effects = Informe em `target` de quem são os efeitos a destruir.
solar-nothing-to-destroy = O alvo não tem efeitos para destruir.

## XP

solar-summoned-too-few-xp = Isso custa { $cost } XP, e da sua parte só restam { $xp }. O jogador e o Mestre gastam, cada um, metade dos avanços de um ser invocado, e ele não ganha mais.
solar-too-few-xp = Isso custa { $cost } XP, e só há { $xp } para gastar. Ganhe mais com `/solar xp`.
solar-rank-highest = { $skill } não pode subir mais.
solar-skill-known = A ficha já tem **{ $skill }**.
solar-gift-known = Este personagem já tem o dom { $gift } dessa forma.
solar-unknown-advance = **{ $name }** não é perícia, reserva, dom nem caminho. Para algo próprio, use `/solar advance` sem informar nada.
solar-unfitting-detail = **{ $detail }** não cabe nesses parênteses. Tire-os, e eu pergunto o que for preciso.
solar-path-barred = Um caminho abandonado fica fechado de vez. O Mestre pode reabrir “{ $path }” com `/solar unbar`.
solar-path-taken = Este personagem já segue o caminho “{ $path }”.
solar-summoned-no-paths = Uma criatura invocada não tem caminhos.
solar-no-such-award = O caminho “{ $path }” rende um destes valores: { $amounts }.
solar-no-path = Este personagem não tem esse caminho. Escolha um novo com `/solar advance`.
solar-which-path = Este personagem tem vários caminhos. Diga qual em `path`.
solar-unknown-path = **{ $name }** não é um desses caminhos.

## Conflicts

solar-gm-locks = Só um Mestre pode rolar antes de os outros declararem. Os dados rolam quando todos estiverem prontos, e `/conflict nudge` envia um lembrete.
solar-gm-ends = Só um Mestre pode encerrar um conflito pelos outros; se o canal não tiver um, use `/gm claim`. Você pode propor o fim com `/conflict agree` ou desistir com `/conflict concede`.
solar-not-yours = **{ $name }** não pertence a você. Só quem joga com esse personagem, ou um Mestre, pode fazer isso.
solar-not-your-side = Só quem joga em um lado, ou um Mestre, pode definir o objetivo dele.
solar-not-joined = Você não tem ninguém neste conflito. Entre em um lado primeiro.
solar-joined-already = **{ $name }** já entrou neste conflito.
solar-not-in-conflict = Ninguém no conflito se chama **{ $name }**.
solar-namesakes = Há mais de um **{ $name }** aqui. Use o botão **Declarar**.
solar-which-party = Você tem vários personagens aqui. Diga qual em `name`; o nome de um grupo vale para ele todo.
solar-goal-length = Um objetivo precisa ter de 1 a { $limit } caracteres.
solar-not-declaring = Os dados já rolaram, então isso precisa esperar. `/conflict show` diz pelo quê.
solar-needs-both-sides = Um conflito precisa de alguém de cada lado. Use `/conflict join`.
solar-ready-already = Isso já foi declarado. Use **Declarar** para mudar.
solar-choose-skill = **{ $name }** precisa de uma perícia, e uma passiva só serve para defender.
solar-choose-opponent = **{ $name }** precisa de um oponente para atacar. Escolha um com **Declarar**.
solar-choose-ally = **{ $name }** precisa de outro personagem do mesmo lado para apoiar.
solar-passive-in-simple = { $skill } é uma perícia passiva, e elas não valem em um conflito simples.
solar-passive-only-defends = { $skill } é uma perícia passiva e só serve para defender.
solar-defence-is-passive = A defesa usa Resistência, Reação ou Vontade, e não { $skill }.
solar-actions-are-extended = Ações são para conflitos estendidos. Em um simples, cada lado apenas rola.
solar-lead-is-simple = Só um conflito simples tem rolagem decisiva. Agora, declare apoio.
solar-helper-attacked = Só pode apoiar quem não está sob ataque, e { $attacker } ataca { $name }. Escolha outra ação.
solar-circular-support = O apoio não pode andar em círculo. Alguém precisa usar os dados.
solar-spell-needs-sorcery = Uma magia é lançada com Feitiçaria.
solar-spell-not-here = A magia { $spell } não pode ser usada assim em um conflito. Use `/solar cast`.
solar-surprise-needs-attack = Surpresa exige um ataque a um personagem.
solar-whirlwind-needs-several = Turbilhão serve para enfrentar vários oponentes.
solar-whirlwind-needs-lead = Turbilhão é para quem rola por último. Use `/conflict lead`.
solar-effect-only-attacks = Um efeito só pode atacar um oponente, com o próprio valor.
solar-effect-acting = **{ $name }** está agindo por conta própria, então não dá dados de bônus.
solar-no-question = Essa pergunta não está sendo feita agora.
solar-nothing-to-extend = Só dá para estender um conflito simples que já foi rolado.
solar-losers-choice = Quem decide isso é o lado que perdeu.
solar-agreed-already = Você já concordou.
solar-not-leaving = O pedido para sair não vale mais.
solar-opponents-consent = Isso cabe aos oponentes que ainda não responderam.

## Paying, healing and keeping a check

solar-pool-small = Isso custa { $cost } de { $pool }, e mesmo cheia a reserva só tem { $size }. Nada foi gasto.
solar-heal-after-refresh = A caixa { $box } se cura com { $pool }, e essa reserva está vazia. `/solar refresh` a recupera em uma cena de descanso.
solar-heal-no-pool = A caixa { $box } se cura com { $pool }, e essa reserva tem tamanho 0. Aumente-a com `/solar advance` ou procure um curandeiro.
solar-keep-not-yours = Esse teste não é seu. Só quem joga com **{ $name }**, ou seu mestre, pode guardá-lo como efeito.
solar-keep-too-late = Um teste pode ser guardado como efeito por { $minutes } minutos, e este é mais antigo. Nada foi gasto.
