## The live message

solar-side =
    .sun = Sol
    .moon = Lua
solar-title-simple = Conflito simples
solar-title-extended = Conflito estendido · Rodada { $round }
solar-goal-to-prevent = impedir isso
solar-goal-open = ainda sem objetivo
solar-decides = rola por último
solar-acting-effect = efeito { $value }
solar-exit =
    .beaten = derrota
    .exhausted = derrota, sem ponto para pagar
    .gave-up = desistiu
    .left = saiu
    .gone = sumiu
solar-status =
    .needs-sides = Esperando alguém de cada lado
    .over = O conflito acabou
solar-join = Lado { $side }
solar-who-joins = Quem entra no lado { $side }? Para quem não está na lista, use `/conflict join`.
solar-declare = Declarar
solar-ready = Pronto
solar-lock = Rolar agora
solar-extend = Estender
solar-accept = Aceitar
solar-agree = Aceitar o fim
solar-bid = Apostar um ponto
solar-pass = Passar
solar-let-leave = Deixar { $name } sair
solar-refuse = Recusar
solar-call =
    .simple = { $users }: use **Declarar** para escolher a perícia, ou **Pronto** para rolar a melhor.
    .first = { $users }: use **Declarar** para escolher a ação, ou **Pronto** para atacar.
    .declare = { $users }: use **Declarar**, ou **Pronto** para repetir a ação.
    .aim = { $users }: use **Declarar**, ou **Pronto** e escolha um alvo.
    .extend = { $users }: aceitar o resultado ou estender o conflito?
    .bid = Empate. Com Tenacidade, quem apostar o último ponto de reserva vence por 1. **{ $name }** aposta, { $users }?
    .blow = **{ $name }** acertou. Golpe Poderoso soma 1 de dano por ponto de Vigor. Quantos, { $users }?

## Declaring

solar-action =
    .attack = Atacar
    .parallel = Em paralelo
    .defend = Defender
    .support = Apoiar
    .prepare = Preparar
solar-declares =
    .attack = ataca { $targets }
    .parallel = ataca { $targets } em paralelo
    .defend = se defende
    .support = apoia { $targets }
    .prepare = se prepara
    .caution = tenta Cautela
solar-menu =
    .skill = Outra perícia…
    .target = Quem…
    .extras = Dados extras, dons, saídas…
solar-extra =
    .spend = Um ponto de reserva por um dado
    .surprise = Surpresa ({ $pool })
    .pool = Pagar com { $pool }
    .effect = Dados de { $effect }
    .unleash = Deixar { $effect } agir por conta própria
    .withdraw = Chamar este efeito de volta
    .bonus = Dados de bônus do Mestre: { $count }
    .penalty = Dados de penalidade do Mestre: { $count }
    .again = Cada escolha soma um, até 3
    .lead = Rolar por último, e assim decidir
    .leave = Sair do conflito
    .give-up = Desistir
solar-pick-target = Escolha o alvo no menu e toque em **Pronto**.
solar-panel-closed = ✅ Por enquanto, é só isso da sua parte.

## What happens

solar-joined = **{ $name }** entra no lado { $side }.
solar-declared-by = (declarado por { $gm })
solar-reopened = **{ $name }** precisa declarar de novo.
solar-locked = 🔒 { $name } fecha a rodada.
solar-surprised = **{ $by }** surpreende **{ $name }**, que só pode se defender.
solar-round = **Rodada { $round }**
solar-chain-failed = A corrente se rompe em **{ $name }**, então o resultado desse lado é 0.
solar-bids = **{ $name }** aposta um ponto de { $pool }.
solar-passes = **{ $name }** passa.
solar-strikes = **{ $name }** põe { $points } de Vigor em um Golpe Poderoso.
solar-won = **O lado { $side } vence**, { $score }.
solar-tied = **Empate**, { $score }.
solar-harmed = 🩸 **{ $name }** sofre { $amount } de dano ({ $pool }) de { $by }.
solar-box =
    .light = Caixa { $box }: um dado de penalidade na próxima rodada
    .heavy = Caixa { $box }: um dado de penalidade em toda rolagem de { $pool }
    .mortal = Caixa { $box }: um dado de penalidade em toda rolagem, e cada uma custa um ponto de { $pool }
solar-shrank = O efeito **{ $name }** cai para { $value }.
solar-gained =
    { $dice ->
        [one] **{ $name }** tem um dado de bônus para a próxima rodada.
       *[other] **{ $name }** tem { $dice } dados de bônus para a próxima rodada.
    }
solar-went-out = ✖️ **{ $name }** está fora: { $how }.
solar-asks-to-leave = **{ $name }** quer sair, o que exige o consentimento dos oponentes.
solar-lets-go = { $by } deixa **{ $name }** ir.
solar-holds-on = { $by } não deixa **{ $name }** ir.
solar-agrees = 🤝 { $name } concorda em encerrar aqui. Ainda falta a resposta de:
solar-cautious = **{ $name }** encontra uma saída, e ninguém alcança seu objetivo.
solar-ended = 🏁 O conflito termina sem vencedor.
solar-ended-won = 🏁 **O lado { $side } vence o conflito.**
solar-play-again = `/conflict start` começa o próximo.
solar-goal-reached = 🏆 O objetivo dos vencedores: { $goal }
solar-fate = Dentro do seu objetivo, os vencedores decidem o destino de: { $names }
solar-collapsed = Todo o dano cai para as caixas mais baixas, onde `/solar heal` o cura.

## A second group of one name

solar-group-exists = Você já tem um grupo **{ $name }**, de { $old }. **Substituir** o exclui e cria { $new } do zero. Com **Adicionar** serão { $total }, e os antigos também entram nos conflitos, com o dano que têm.
solar-group-in-conflict = ⚠️ No conflito deste canal agora: { $count }. Quem for substituído sai dele.
solar-group-replace = Substituir
solar-group-add = Adicionar

## A round in short

solar-short =
    .harmed = 🩸 **{ $name }**: { $amount } de dano ({ $by })
    .gained = 🎲 **{ $name }**: +{ $dice } na próxima rodada
solar-no-harm = Ninguém sofre dano.
solar-and-more = … e mais { $count }
solar-whom =
    .attack = Quem **{ $name }** ataca?
    .support = Quem **{ $name }** apoia?
