help-athletics =
    Regras da casa para D&D 5e, em que o teste de Atletismo, a Força e o tamanho definem o dano de um arremesso ou de uma queda.

    `/athletics damage strength: 18` rola o teste e o dano. Se você já sabe o resultado, acrescente `check: 24`.
    A partir de 16, o Mestre pode somar dados, dano, uma condição ou uma área com os botões da rolagem. Em combate, **Aplicar** desconta o dano.

    `/sheet create` com `system: athletics` guarda Força, Tamanho, Atletismo e Desarmado, e o comando dispensa as opções. Uma ficha de D&D 5e também serve.
    `/athletics table` mostra o dano e a chance de cada patamar.
    `/athletics object` é um teste simples contra uma dificuldade.
    .title = Manobras atléticas
system-athletics = Manobras atléticas (D&D)
table-option-modifier-from = As manobras atléticas somam o modificador de Força
    .from-21 = a partir do resultado 21, como diz a tabela
    .from-16 = a partir do resultado 16, como em um dos exemplos

## Comandos

cmd-athletics = Manobras atléticas para D&D
    .check = Um resultado pronto, dados ou um bônus como +7; por padrão, 1d20 + o Atletismo da ficha
    .strength = O valor de Força; por padrão, o da ficha
    .size = O tamanho; por padrão, o da ficha, ou médio
    .size-tiny = { athletics-size.tiny }
    .size-small = { athletics-size.small }
    .size-medium = { athletics-size.medium }
    .size-large = { athletics-size.large }
    .size-huge = { athletics-size.huge }
    .size-gargantuan = { athletics-size.gargantuan }
    .size-colossal = { athletics-size.colossal }
    .advantage = Vantagem ou desvantagem no teste
    .advantage-advantage = { athletics-edge.advantage }
    .advantage-disadvantage = { athletics-edge.disadvantage }
cmd-athletics-damage = Role o teste e o dano de uma manobra
    .extra_dice = Mais dados de Força (Mestre)
    .extra_damage = Dano extra fixo (Mestre)
    .target = Quem é atingido. Para uma área, uma lista com as salvaguardas: Orc: 14, Elfo: +3
    .opening = Por que o alvo está vulnerável
    .opening-prone = { athletics-opening.prone }
    .opening-restrained = { athletics-opening.restrained }
    .opening-grappled = { athletics-opening.grappled }
    .opening-stunned = { athletics-opening.stunned }
    .opening-incapacitated = { athletics-opening.incapacitated }
    .opening-smaller = { athletics-opening.smaller }
    .opening-weaker = { athletics-opening.weaker }
    .opening-gm = { athletics-opening.gm }
    .opening-none = { athletics-opening.none }
    .target_size = O tamanho do alvo; um alvo menor está vulnerável
    .target_size-tiny = { athletics-size.tiny }
    .target_size-small = { athletics-size.small }
    .target_size-medium = { athletics-size.medium }
    .target_size-large = { athletics-size.large }
    .target_size-huge = { athletics-size.huge }
    .target_size-gargantuan = { athletics-size.gargantuan }
    .target_size-colossal = { athletics-size.colossal }
    .condition = Uma condição que ela causa (Mestre)
    .rounds = Quantas rodadas a condição dura
    .area = Ela atinge vários alvos (Mestre)
    .area-save = Todos sofrem o dano; metade com a salvaguarda
    .area-splash = O primeiro sofre tudo; os outros, metade
    .save = A salvaguarda da área, como Destreza
    .difficulty = A dificuldade dessa salvaguarda
    .steps = Vários testes: um número, ou nomes como agarrar, erguer, arremessar
    .step_difficulty = O que cada etapa precisa alcançar; por padrão, 10
    .whole_action = Ela gasta uma Ação inteira
    .unarmed = O seu próprio dano desarmado, para um resultado de 10 a 15
cmd-athletics-table = Veja o dano de uma criatura em cada patamar, e as chances dela
    .athletics = O bônus de Atletismo; por padrão, o da ficha, ou o modificador de Força
cmd-athletics-object = Erga, quebre ou empurre um objeto: um teste simples
    .difficulty = A dificuldade dada pelo Mestre

## Termos

athletics-field =
    .strength = Força
    .size = Tamanho
    .athletics = Atletismo
    .unarmed = Desarmado
athletics-size =
    .tiny = miúdo
    .small = pequeno
    .medium = médio
    .large = grande
    .huge = enorme
    .gargantuan = imenso
    .colossal = colossal
athletics-edge =
    .advantage = vantagem
    .disadvantage = desvantagem
athletics-opening =
    .prone = caído
    .restrained = impedido
    .grappled = agarrado
    .stunned = atordoado
    .incapacitated = incapacitado
    .smaller = ao menos um tamanho menor
    .weaker = muito pior na luta agarrada
    .gm = o Mestre permite
    .none = não está vulnerável
athletics-tier =
    .from-0 = Frangote. Só dá para escapar de um agarrão igualmente fraco
    .from-10 = Força mediana. Um golpe simples: um dado de Força ou o dano desarmado
    .from-16 = Bem forte. Um arremesso simples: dados pelo tamanho, e o Mestre pode somar mais
    .from-21 = Muito forte. Proeza de recordista ou de grande fera: o modificador conta
    .from-26 = Quase um marombeiro. Ergue até uma criatura maior
    .from-31 = Marombeiro de respeito. Pisos e materiais cedem
    .from-36 = Um bisão! A capacidade de carga não é limite
    .from-50 = Um superbisão! Tudo o que o Mestre achar razoável

## Uma manobra

athletics-title = Manobra atlética
athletics-whole-action = Como Ação inteira
athletics-tried = Esse foi um brutamontes de exemplo. Para o seu personagem, use `/athletics damage` com a `strength` dele, ou crie uma ficha com `/sheet create` e `system: athletics` ou `dnd5e`.
athletics-check = Atletismo
athletics-step = Etapa { $number }
athletics-step-failed = Essa etapa falha, o que encerra a manobra.
athletics-damage = { $damage } de dano
athletics-unarmed = Desarmado
athletics-part =
    .dice = + { $faces } do Mestre
    .modifier = { $amount } de Força
    .flat = { $amount } do Mestre
    .extra-dice = + { $faces } extra
    .extra-flat = { $amount } extra
athletics-creature =
    Força { $strength } dá d{ $die } e { $modifier }; tamanho { $size } dá { $count ->
        [one] { $count } dado
       *[other] { $count } dados
    }.
athletics-creature-weak = Força { $strength }, tamanho { $size }: abaixo de Força 10 não há dados de dano.
athletics-sheet-empty = Preencha Força, Tamanho e Atletismo, e Desarmado se o personagem tiver esse dano.
athletics-sheet-unread = As regras não conseguem usar o valor de **{ $name }**, então o campo não conta.
athletics-condition = Condição: **{ $condition }**
athletics-rounds =
    { $rounds ->
        [one] { $rounds } rodada
       *[other] { $rounds } rodadas
    }
athletics-splash = O alvo principal sofre tudo, e os outros, { $half } cada.
athletics-saves = { $save } contra { $difficulty }: quem passar sofre { $half }.
athletics-save = Salvaguarda
athletics-save-of = Salvaguarda de { $ability }
athletics-target = • { $name }: **{ $damage }**
athletics-target-waiting = • { $name }: ⏳ falta a salvaguarda
athletics-save-made = passa com { $roll }
athletics-save-failed = falha com { $roll }
athletics-open = O alvo está vulnerável: { $opening }.
athletics-open-by-player = O alvo está vulnerável, segundo quem rolou.
athletics-no-opening = ⚠️ O alvo não está vulnerável, como estaria se caído. Indique uma brecha, ou o Mestre precisa permitir o dano.
athletics-left-out = Os acréscimos do Mestre exigem um teste bem-sucedido de { $lowest } ou mais, então ficam de fora.
athletics-attacks =
    { $count ->
        [one] Gasta { $count } ataque.
       *[other] Gasta { $count } ataques.
    }
athletics-action = Gasta uma Ação inteira.
athletics-counts-as-attack = Pode ser evitada como um ataque; bônus de ataque e de dano, só se o Mestre disser.
athletics-amended = Alterada após a rolagem.
athletics-bonus = Dar bônus
athletics-area =
    .save = Atingir uma área
    .splash = Atingir outros
athletics-remove-area = Remover a área
athletics-give-opening = Brecha
athletics-allow = Permitir
athletics-form =
    .extra_dice = Dados de Força extras, no total
    .extra_damage = Dano extra fixo, no total
    .condition = Condição
    .rounds = Quantas rodadas ela dura
    .targets-save = Alvos, cada um com salvaguarda ou bônus
    .targets-splash = Alvos, o principal primeiro
    .hint-save = Orc: 14, Elfo: +3
    .hint-splash = Mago, Bruxo
    .difficulty = Dificuldade da salvaguarda
    .save = Qual salvaguarda
athletics-table = Dano por patamar
athletics-table-footer = A chance de alcançar cada patamar com { $check }

## Recusas

athletics-needs-strength = A Alea precisa de um valor de Força. Informe `strength`, ou preencha-o em uma ficha de `/sheet create` com `system: athletics` ou `dnd5e`.
athletics-needs-check = Informe `check`, como `+7`, ou preencha Atletismo em uma ficha de `/sheet create` com `system: athletics` ou `dnd5e`.
athletics-unknown-size = **{ $name }** não é um tamanho. Eles são miúdo, pequeno, médio, grande, enorme, imenso e colossal.
athletics-known-result = Um resultado pronto não pode ter vantagem nem desvantagem. Tire um dos dois.
athletics-one-roll = Um teste, uma salvaguarda ou um dano desarmado é uma rolagem só. Tire o `;` e as repetições.
athletics-steps = Uma manobra tem de 1 a { $limit } etapas. Informe quantas são, ou nomes curtos separados por vírgulas.
athletics-a-result-a-step = Informe um resultado para cada etapa, separados por vírgulas. O número de etapas é { $steps }.
athletics-too-low = Os acréscimos do Mestre exigem um teste bem-sucedido de { $lowest } ou mais.
athletics-condition-length = Uma condição pode ter no máximo { $limit } caracteres.
athletics-rounds-alone = `rounds` é quanto uma condição dura. Informe também a condição.
athletics-target-name = O nome de um alvo pode ter no máximo { $limit } caracteres.
athletics-target-twice = **{ $name }** aparece duas vezes na lista. Cite cada alvo uma vez, ou numere-os: `Orc 1, Orc 2`.
athletics-save-name = Dê o nome da salvaguarda, como Destreza, em até { $limit } letras. O número vai em `difficulty`, e cada resultado, depois do seu alvo: `Orc: 14`.
athletics-save-field = A salvaguarda de um alvo não pode usar a sua ficha. Informe o resultado ou o bônus: `Orc: 14` ou `Orc: +3`.
athletics-too-many-targets = Uma área pode ter no máximo { $limit } alvos.
athletics-needs-area = Vários alvos exigem uma área. Escolha uma em `area`.
athletics-no-area = Esta manobra não tem mais área, então não há o que remover.
athletics-too-many-dice = Um teste, uma salvaguarda ou um dano desarmado pode ter no máximo { $limit } dados.
athletics-target-hidden = **{ $name }** é um lutador oculto, e os jogadores veriam esse nome aqui. Use `/init reveal` antes, ou omita o nome e cause o dano com `/init hp`.
athletics-no-saves = Só uma área com salvaguarda tem salvaguardas. Tire-as, ou escolha essa área.
athletics-needs-difficulty = Uma área com salvaguarda precisa de `difficulty`.
