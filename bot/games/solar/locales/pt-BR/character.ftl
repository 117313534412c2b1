## The sheet

solar-xp = **XP** { $xp }
solar-gm-xp = { $xp } para o Mestre gastar
solar-support-waiting = Próximo teste: { $dice } por apoio
solar-no-path-left = ⚠️ Sem caminho, não há mais XP. Escolha um novo com `/solar advance`.
solar-guide = Criar passo a passo
solar-spend-xp = Gastar XP
solar-earn-xp = Ganhar XP
solar-refresh = Recuperar { $pool }
solar-ledger =
    .start = Na criação
    .set = Definido à mão
    .path = Caminho: { $subject }
    .turned = Abandono: { $subject }
    .skill = { $subject }
    .pool = { $subject }
    .gift = { $subject }
    .new-path = Caminho “{ $subject }”

## Guided creation and XP

solar-ask =
    .good-skill-1 = Escolha a primeira de três perícias em 1.
    .good-skill-2 = Escolha a segunda perícia em 1.
    .good-skill-3 = Escolha a última perícia em 1.
    .skill-name = Como se chama a perícia?
    .skill-pool = Qual reserva ela usa?
    .tongue = Qual idioma?
    .size-vigor = Você tem 10 pontos para três reservas. Quantos vão para Vigor?
    .size-instinct = Quantos vão para Instinto? O resto fica com Razão.
    .origin-name = Como se chama a origem?
    .origin-skill = Adicione até cinco perícias em 0 que combinem com ela.
    .passive-2 = Perícias passivas defendem você. Qual começa em 2?
    .passive-1 = Qual começa em 1? A terceira fica em 0.
    .gift = Escolha um dom. Magias exigem Feitiçaria.
    .gift-name = Como se chama o dom?
    .gift-cost = Quantos pontos de reserva custa cada uso?
    .paying-pool = Qual reserva paga?
    .gift-skill = Para qual perícia ele vale?
    .second-skill = E para qual outra?
    .gift-pool = Para qual reserva ele vale?
    .note-specialty = Qual é a especialidade? Por exemplo, arco longo.
    .note-talent = O que você consegue fazer?
    .talent-scale = Qual é o alcance dele?
    .talent-enviable = Os outros vão ter inveja? Isso custa 1 a mais.
    .talent-check = Ele exige um teste? Isso custa 1 a menos.
    .path = Escolha um caminho. Segui-lo rende XP.
    .path-name = Como se chama o caminho?
    .path-note = Qual exatamente?
    .path-awards = Quanto XP ele rende?
    .spend = Em que você gasta XP?
    .raise = Qual perícia?
    .pool = Qual reserva?
    .new-skill = Qual perícia nova? Ela começa em 0.
solar-answer =
    .other = Outra coisa…
    .language = Outro idioma…
    .done = Concluir
    .raise = Aumentar uma perícia
    .pool = Aumentar uma reserva
    .skill = Aprender uma perícia nova (grátis)
    .gift = Aprender um dom (5 XP)
    .path = Seguir um caminho (5 XP)
    .trick = Um pequeno truque: 1 ponto por uso
    .useful = Algo útil: 2 pontos
    .sweeping = Muda a cena: 3 pontos
    .yes = Sim
    .no = Não
solar-choose = Escolha…
solar-choose-more = Mais…
solar-type = Digitar
solar-type-label = Até 40 caracteres
solar-back = Voltar
solar-start-over = Recomeçar
solar-price = { $xp } XP
solar-begin = Criar personagem
solar-tried = Isso foi um teste: três dados Fudge e nível 2, como em `/solar check 2`. Um personagem tem perícias, reservas e dons, e pode entrar em conflitos.
solar-resumed = Foi aqui que você parou.
solar-now-spend = A ficha está salva, e `/play` testa as perícias dela. Gaste seus 25 XP ou escolha **Concluir** para guardá-los.
solar-finished = **{ $name }** já pode entrar em jogo.
solar-bought = 📈 **{ $name }** ganha **{ $what }** por { $cost } XP e fica com { $left }.
solar-asked-gm = Isso exige um professor ou tempo, então o Mestre vai decidir.
solar-wish = **{ $name }** quer aprender **{ $what }**. Houve oportunidade, { $gms }?
solar-approve = Aprovar
solar-decline = Ainda não
solar-declined = { $gm } diz: ainda não. Nenhum XP foi gasto.
solar-what-happened = O que **{ $name }** fez?
solar-turn-away = abandonar de vez, { $xp } XP
solar-earned = ⭐ **{ $name }** ganha { $xp } XP no caminho “{ $path }”.
solar-turned = **{ $name }** abandona de vez o caminho “{ $path }” e ganha { $xp } XP.
solar-unbarred = **{ $name }** pode voltar a seguir o caminho “{ $path }”.

## Checks

solar-chance = { $result } { $exactly } · pelo menos: { $at_least }
solar-rank = Nível
solar-extra-dice = Dados: { $sources }
solar-unused-dice = De fora pelo limite de fontes: { $sources }
solar-source =
    .gm = do Mestre
    .pool = por um ponto de reserva
    .support = de { $name }
    .helper = por apoio
    .effect = de { $name }
    .specialty = por { $name }
    .synergy = de { $name }
    .carried = da rolagem anterior
    .light-harm = por dano leve
    .heavy-harm = por dano grave
    .mortal-harm = por dano mortal
solar-paid = Pago: { $costs }
solar-cost = { $points } de { $pool } por { $purpose }
solar-purpose =
    .die = um dado
    .harm = dano mortal
    .effect = um efeito
    .healing = cura
solar-free = De graça, por Precaução
solar-overdrawn = Isso custou mais do que restava, e a reserva se esgotou.
solar-checked = Um teste de { $skill } de **{ $name }**, e o que ele mudou nas fichas.
solar-support-gives = Dados extras para o próximo teste de **{ $target }**: { $dice }
solar-support-fails = A ajuda falha, e com ela a tentativa de **{ $target }**.
solar-obstacle-beaten = Isso supera o obstáculo de { $value }.
solar-obstacle-holds = O obstáculo de { $value } resiste.
solar-record = Guardar como efeito
solar-record-quality = Guardar como Obra-Prima
solar-effect-name = O que é? Custa um ponto de reserva.
solar-recorded = 📌 **{ $name }** tem um novo efeito: { $effect }

## Gifts and spells

solar-used = ✨ **{ $name }** usa { $gift }
    .pending = O teste fica para quando fizer diferença.
    .poison = O veneno está pronto. Joguem como ele chega à vítima: `/conflict start` com `extended`.
    .end = A forma original está de volta.
solar-roll-now = Rolar agora
solar-verdict =
    .eyes-good = O que a magia mostrou é verdade.
    .eyes-bad = O que a magia mostrou é falso.
    .trees-good = As árvores atendem ao pedido.
    .trees-bad = As árvores se revelam más e traiçoeiras.
solar-healed = **{ $target }** se cura do dano em: { $boxes }
solar-healed-nothing = Isso não basta para o dano de **{ $target }**.
solar-brewed = **{ $target }** tem o efeito **{ $name }**, de valor { $value }.
solar-destroyed = **{ $target }** perde: { $effects }
solar-summoned = **{ $target }** aparece, com { $advances } avanços de 5 XP para o jogador e o Mestre dividirem. A criatura não é obrigada a obedecer.
solar-transformed = Agora Luta (em outra forma) vale { $result }, e é preciso mais de { $result } para perceber o disfarce.

## Between checks

solar-refreshed = **{ $name }** recupera { $pool }
solar-prepared = Efeitos que Precaução mantém de graça: { $count }
solar-fading = O que não for mantido antes da próxima rolagem se perde: { $effects }
solar-keep = Manter um…
solar-keep-price = Por um ponto de { $pool }
solar-kept = **{ $name }** mantém { $effect }
solar-handed = **{ $name }** entrega { $effect } a **{ $target }**.
solar-suffered = 🩸 **{ $name }** sofre { $amount } de dano.
solar-suffered-defeat = 🩸 **{ $name }** sofre { $amount } de dano, que passa da última caixa: é a derrota.
solar-new-evening = 🌅 Começa uma nova sessão. Quem cura pode tentar de novo com cada paciente.
solar-group-made =
    { $count ->
        [one] { $count } ficha criada: **{ $names }**
       *[other] { $count } fichas criadas: **{ $names }**
    }
solar-dismissed =
    { $count ->
        [one] A ficha **{ $name }** foi excluída.
       *[other] { $count } fichas do grupo **{ $name }** foram excluídas.
    }

## Recovery, and the working of a check

solar-recover = Descansar
solar-recovery-hint = Recupere em uma cena de descanso. A cura pode ser paga aos poucos.
solar-heal = Curar { $box }
solar-heal-price = Dano { $box }: falta pagar { $points } de { $pool }
solar-heal-paid = Já pago pela cura da caixa { $box }: { $paid }
solar-healing = **{ $name }** começa a curar a caixa { $box }. Falta pagar, depois de recuperar a reserva: { $points }
solar-working = Nível { $rank }, dados { $dice }
solar-dropped = (descarte: { $dice })

## Creation's forms, and turning from a path

solar-form =
    .first = Um novo personagem, 1 de 2
    .second = Um novo personagem, 2 de 2
    .best-skill = Sua melhor perícia, em 2
    .good-skills = Outras três perícias, em 1
    .size-vigor = Vigor, de 10 pontos para três reservas
    .size-instinct = Instinto. O resto fica com Razão
    .origin = Sua origem, que dá perícias em 0
    .passive = Perícias passivas, que defendem você
    .gift = Ou um dom
    .spell = Ou uma magia, que exige Feitiçaria
    .path = Seu caminho, que rende XP
solar-clash =
    .skill = Uma perícia foi escolhida duas vezes; escolha outra no lugar.
    .pools = Assim não sobrou ponto para Razão, que precisa de pelo menos 1.
    .gift = Você começa com um dom ou uma magia. O outro pode ser comprado em seguida, por 5 XP.
solar-go-on = Continuar
solar-change = Alterar
solar-turn = **{ $name }** abandona o caminho “{ $path }”? Isso rende { $xp } XP e fecha o caminho de vez.
    .confirm = Abandonar
