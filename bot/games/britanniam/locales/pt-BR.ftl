help-britanniam =
    Um jogo de guerra sobre a invasão romana de 43 d.C., com três conjuntos de regras: o desembarque, a campanha e a batalha final.

    `/wargame start` monta uma batalha em um mapa desenhado. Alguém assume o lado livre, ou você aperta **Jogar contra Alea**.
    No seu turno, **Avançar todos** e **Atacar com todos** mostram um plano para o seu lado inteiro, que você confirma. **Dar ordens** passa pelas suas unidades uma a uma. Cada uma pode se mover e depois atacar uma vez. No fim, aperte **Encerrar turno**.
    Você também pode digitar `/wargame move` e `/wargame attack`.

    `/wargame odds` mostra as chances de um único ataque, sem batalha.
    Com `mode: referee`, as peças ficam na mesa de vocês. Alea cuida das listas e rola os dados; você informa o que não dá para ver.
    `/wargame export` salva uma batalha, e `/wargame upload` começa uma a partir de um arquivo.
    .title = In Britanniam
match-wargame = In Britanniam
    .none = Não há batalha neste canal. Comece uma com `/wargame start`.
    .running = Este canal já tem uma batalha. `/wargame show` a traz de volta, e `/wargame end` a encerra.
table-option-leader-bonus = O +1 de um líder dá aos vizinhos
    .dice = um dado a mais no ataque e na defesa
    .morale = um ponto a mais de moral
table-option-morale-dice = O teste de moral rola um dado para
    .all = cada baixa até agora
    .round = cada baixa desta rodada

## Commands

cmd-wargame = In Britanniam, a invasão romana
    .attacker = O tipo de unidade que ataca
    .defender = O tipo de unidade que defende
    .ruleset = As regras; por padrão, o desembarque
    .ruleset-landing = { wargame-ruleset.landing }
    .ruleset-campaign = { wargame-ruleset.campaign }
    .ruleset-battle = { wargame-ruleset.battle }
    .arc = Por onde o ataque atinge o defensor
    .arc-front = { wargame-arc.front }
    .arc-flank = { wargame-arc.flank }
    .arc-rear = { wargame-arc.rear }
    .distance = A distância em peças; por padrão, 1
    .worn = Desembarque: ataques que já acertaram o alvo na rodada
    .leader = O bônus de um líder junto ao atacante
    .enemy_leader = Há um líder ao lado do defensor
    .unsupplied = Campanha: atacante sem suprimentos
    .enemy_unsupplied = Campanha: defensor sem suprimentos
    .moved = Batalha: o atacante se moveu ou girou
    .shaken = Batalha: o atacante está abalado
    .legionaries = Batalha: os defensores são legionários
    .supported = Batalha: a artilharia apoia o atacante
    .enemy_supported = Batalha: a artilharia apoia o defensor
    .side = O seu lado
    .side-romans = { wargame-army.romans }
    .side-britons = { wargame-army.britons }
    .opponent = Quem comanda o outro lado: alguém, Alea ou você
    .units = Uma unidade, várias com vírgulas ou uma formação
cmd-wargame-odds = As chances exatas de um ataque, com um botão para rolar
cmd-wargame-skirmish = Role um ataque simples, sem batalha
cmd-wargame-start = Monte uma batalha
    .mode = Onde ficam as peças; por padrão, no mapa de Alea
    .mode-board = Tabuleiro: cenário de Alea em mapa desenhado
    .mode-referee = Árbitro: exércitos de Alea na sua mesa
    .mode-own = Árbitro: seus exércitos na sua mesa
    .rounds = Outro limite de rodadas
cmd-wargame-upload = Monte uma batalha a partir de um arquivo
    .file = Um cenário ou uma batalha exportada, em TOML ou JSON
    .referee = Jogue na sua própria mesa, sem o mapa
cmd-wargame-export = Baixe a batalha como arquivo
cmd-wargame-join = Assuma o comando de um lado
cmd-wargame-add = Sem mapa: acrescente unidades a um exército
    .type = O tipo de unidade
    .count = Quantas
    .formation = A formação a que pertencem
    .trait = Para a batalha final
    .trait-legionaries = { wargame-note.legionaries }
    .trait-batavians = { wargame-note.batavians }
    .leader = Batalha final: o bônus do líder que vai com cada uma
cmd-wargame-artillery = Antes da batalha final: defina de vez a função da artilharia
    .role = A função dela
    .role-support = { wargame-role.support }
    .role-free = { wargame-role.free }
    .units = Quais unidades; por padrão, todas
cmd-wargame-begin = Comece a rodada 1
cmd-wargame-move = Mova, gire, desembarque ou embarque
    .to = A casa da primeira unidade, ou um navio
    .facing = Para onde ficar voltada
    .facing-N = { wargame-facing.N }
    .facing-NE = { wargame-facing.NE }
    .facing-E = { wargame-facing.E }
    .facing-SE = { wargame-facing.SE }
    .facing-S = { wargame-facing.S }
    .facing-SW = { wargame-facing.SW }
    .facing-W = { wargame-facing.W }
    .facing-NW = { wargame-facing.NW }
cmd-wargame-attack = Veja as chances de um ataque e depois role
    .target = Um alvo para todas ou um para cada; no mapa, por padrão, o mais próximo
    .leader = Há um líder ao lado do atacante
cmd-wargame-mark = Sem mapa: informe o que aconteceu com unidades
    .state = Como elas estão agora
    .state-unsupplied = { wargame-note.unsupplied }
    .state-supplied = com suprimentos
    .state-steady = firmes
    .state-shaken = abaladas
    .state-destroyed = destruídas
cmd-wargame-done = Encerre o turno do seu lado
cmd-wargame-skip = Encerre o turno de quem está ausente (Mestre)
cmd-wargame-show = Traga a batalha para o fim do canal
cmd-wargame-nudge = Avise quem a batalha está esperando
cmd-wargame-concede = Desista da batalha
cmd-wargame-end = Encerre a batalha sem vencedor (Mestre)

## Terms

wargame-ruleset =
    .landing = O desembarque
    .campaign = A campanha
    .battle = A batalha final
wargame-side =
    .romans = romanos
    .britons = bretões
wargame-army =
    .romans = Romanos
    .britons = Bretões
wargame-scenario =
    .landing = A praia de Rutupiae
    .campaign = A estrada para o Medway
    .battle = Diante de Camulodunum
wargame-formation-name =
    .Fleet = Frota
    .Vanguard = Vanguarda
    .Legion = Legião
    .Batavians = Batavos
    .Chariots = Carros
    .Host = Hoste
    .Nobles = Nobres
    .North = Norte
    .South = Sul
    .West = Oeste
    .East = Leste
# These differ in gender and number, so nothing in a message agrees with them.
wargame-type =
    .roman-command = Grupo de comando
    .roman-cohort = Coorte
    .roman-artillery = Artilharia
    .roman-warship = Navio de guerra
    .roman-riders = Cavaleiros romanos
    .roman-infantry = Infantaria romana
    .roman-cavalry = Cavalaria romana
    .british-leader = Chefe
    .british-chariots = Carros de guerra
    .british-retinue = Séquito
    .british-riders = Cavaleiros bretões
    .british-foot = Guerreiros a pé
    .british-infantry = Infantaria bretã
    .british-heavy-infantry = Infantaria pesada
    .british-cavalry = Cavalaria bretã
# On a token: two letters at most.
wargame-mark =
    .roman-command = Cm
    .roman-cohort = Co
    .roman-artillery = Ar
    .roman-warship = Nv
    .roman-riders = Cv
    .roman-infantry = In
    .roman-cavalry = Cv
    .british-leader = Ch
    .british-chariots = Cr
    .british-retinue = Sé
    .british-riders = Cv
    .british-foot = Gu
    .british-infantry = In
    .british-heavy-infantry = Pe
    .british-cavalry = Cv
# In a token's corner: one sign.
wargame-badge =
    .shaken = !
    .unsupplied = ×
    .worn = −
    .carrying = T
    .support = A
wargame-value =
    .move = Movimento { $value }
    .range = Alcance { $value }
    .attack = Ataque { $value }
    .to-hit = Acerta com { $value }+
    .defence = Defesa { $value }
    .morale = Moral { $value }
wargame-terrain =
    .grass = Campo
    .beach = Praia
    .hill = Colina
    .shallows_a = Água rasa A
    .shallows_b = Água rasa B
    .deep = Água funda
wargame-arc =
    .front = pela frente
    .flank = pelo flanco
    .rear = pela retaguarda
wargame-facing =
    .N = norte
    .NE = nordeste
    .E = leste
    .SE = sudeste
    .S = sul
    .SW = sudoeste
    .W = oeste
    .NW = noroeste
wargame-role =
    .support = Dar fogo de apoio
    .free = Atirar livremente
wargame-note =
    .legionaries = legionários
    .batavians = batavos
    .support = fogo de apoio
    .free = fogo livre
    .shaken = tropa abalada
    .unsupplied = sem suprimentos
    .moved = movimento feito
    .attacked = ataque feito
    .worn = defesa desgastada
    .carrying = tropa a bordo
    .goal = objetivo
    .base = base

## Attacks

wargame-outcome =
    .shattered = Alvo destroçado
    .destroyed = Alvo destruído
    .routed = Alvo em fuga
    .hit = Acerto
    .worn = Defesa desgastada
    .nothing = Sem efeito
    .attacker-routed = Atacante em fuga
    .attacker-lost = Atacante destruído
wargame-modifier =
    .leader = líder
    .unsupplied = sem suprimentos
    .rear = pela retaguarda
    .flank = pelo flanco
    .worn = acertos nesta rodada
    .british-infantry = contra infantaria bretã
    .cavalry = cavalaria no flanco ou na retaguarda
    .supported = apoio de artilharia
    .moved = moveu-se ou girou
    .shaken = tropa abalada
    .legionaries = legionários de frente
    .enemy-supported = apoio de artilharia inimiga
wargame-attack-dice = Ataque: { $dice }d6
wargame-defence-dice = Defesa: { $dice }d6
wargame-morale = Moral a superar: { $morale }
wargame-own-morale = Moral do atacante: { $morale }
wargame-needs = 2d6 precisam somar { $needed } ou mais
wargame-from = (base { $base }; { $modifiers })
wargame-cannot-shatter = ⚠️ Este ataque não pode destroçar o defensor: são poucos dados para superar esse moral.
wargame-cannot-succeed = ⚠️ Este ataque não tem como dar certo.
wargame-roll = Rolar
wargame-back = Voltar
wargame-invitation =
    Isso foi um ataque: cada 5 ou 6 é um acerto, os acertos se anulam, e uma unidade é destroçada se os que sobram superam o moral dela.
    Agora comande os romanos contra Alea no mapa. Para jogar com alguém, use `/wargame start`.
wargame-attacks = Ataque: { $unit } contra { $target }
wargame-more-attacks = Uma ordem rola no máximo { $limit } ataques. Repita-a para os demais.
wargame-needs-modified = 2d6 { $bonus } ({ $modifiers }) precisa chegar a { $value }, então os dados precisam de { $needed }
wargame-chance-was = Chance deste resultado: { $chance }
wargame-chances = Chances — { $chances }
wargame-risk = risco { $chance }
wargame-all =
    .advance = Avançar todos
    .attack = Atacar com todos
wargame-proposal =
    .advance = **Estas se moveriam:**
    .attack = **Alvos e a chance de cada ataque:**
wargame-confirm = Mover assim
wargame-working = Dados e chances
wargame-nobody-can =
    .advance = Nenhuma outra unidade tem como avançar. Use **Dar ordens** para mover uma.
    .attack = Nenhuma outra unidade tem um ataque que possa dar certo e valha o risco. **Dar ordens** permite qualquer ataque.
wargame-plan-changed = A batalha mudou desde essa prévia. Dê a ordem de novo.
wargame-which-side = Os dois lados têm uma unidade com esse número. Escreva `{ $first }` ou `{ $second }`.
wargame-fate =
    .lost = 💀 Baixas: { $units }
    .dissolved = 💨 Debandaram: { $units }
    .fled = Em fuga: { $units }
    .shaken = Tropa abalada: { $units }
    .worn = { wargame-outcome.worn }: { $units }
    .stood-by = Sem alvo, com o ataque ainda disponível: { $units }
    .none = Sem baixas.
wargame-deeds =
    .moves = { $count ->
            [one] { $count } movimento
           *[other] { $count } movimentos
        }
    .attacks = { $count ->
            [one] { $count } ataque
           *[other] { $count } ataques
        }
    .tests = teste de moral
wargame-supply =
    .rule = Os suprimentos exigem uma cadeia de zonas que se tocam até uma base; uma zona alcança { $infantry } casas, ou { $cavalry } para a cavalaria.
    .effect = Sem suprimentos, o movimento é { $move }, e o ataque e a defesa caem em 1.
    .check = Verifiquem os suprimentos e informem as mudanças com `/wargame mark`.
wargame-set-up = Montem a mesa assim. Uma casa tem o tamanho de uma peça.

## The live message

wargame-picture = O mapa da batalha. A lista traz a casa e a direção de cada unidade.
wargame-goal = Após a rodada { $rounds }, { $result }.
wargame-objective =
    Após a rodada { $rounds }, os { $side } vencem se tiverem pelo menos { $units ->
        [one] { $units } unidade
       *[other] { $units } unidades
    } em { $area }; senão, { $result }.
wargame-limit =
    .side = os { $side } vencem
    .draw = dá empate
    .fewer-losses = vence o lado com menos baixas
wargame-status =
    .ready = Tudo pronto para começar
    .over = A batalha terminou
wargame-awaited = os { $side }
wargame-round = Rodada { $round }
wargame-round-of = Rodada { $round } de { $rounds }
wargame-holding = { $side } no objetivo: { $count } de { $needed }
wargame-add-units = Monte os dois exércitos com `/wargame add`.
wargame-closing = 🏁 A batalha terminou. `/wargame start` monta outra.
wargame-points = Pontos de comando: { $points }
wargame-losses = (baixas: { $count })
wargame-aboard = a bordo de { $ship }
wargame-leader = líder +{ $bonus }
wargame-worn = defesa −{ $amount }
wargame-formation = { $name } (formação)
wargame-command = Comandar os { $side }
wargame-begin = Começar
wargame-orders = Dar ordens
wargame-end-turn = Encerrar turno
wargame-test-morale = Testar o moral
wargame-held = Está ocupado
wargame-not-held = Não está
wargame-face-alea = Jogar contra Alea
wargame-delegate = Deixar com Alea
wargame-call-orders = É o turno dos **{ $side }**.
wargame-call-morale = Houve unidades destruídas, então o moral é testado. Informe onde estão as outras.
wargame-call-verdict = O objetivo está ocupado?
wargame-first-leads = Escolha a casa de { $unit }; as outras unidades mantêm seus lugares na formação.
wargame-all-done = Ninguém mais pode receber ordens neste turno.
wargame-has-moved = Moveu-se, girou ou desembarcou
wargame-menu-assumes = O menu supõe distância 1, sem líder ao lado e sem apoio de artilharia. Se não for assim, use `/wargame attack`.
wargame-more = Mais…
wargame-menu =
    .hold = Deixar de fora…
    .unit = Outra unidade…
    .move = Mover para…
    .face = Girar em vez de mover…
    .target = Atacar…
wargame-form =
    .far = A duas larguras ou mais do inimigo
    .flanked = Com um inimigo na retaguarda
    .hint = Unidades ou formações, com vírgulas
wargame-uploaded = O arquivo está em ordem.
wargame-exported = `/wargame upload` continua daqui, em qualquer canal.

## What happens

wargame-marched = { $unit }: de { $start } para { $to }
wargame-turned = { $unit }: giro em { $to }
wargame-landed = { $unit }: desembarque de { $start } em { $to }
wargame-fled = { $unit }: fuga de { $start } para { $to }
wargame-command-roll =
    { $side }: 🎲 { $face } + { $bonus } por { $steady ->
        [1] 1 unidade firme
       *[other] { $steady } unidades firmes
    } = **{ $points }** { $points ->
        [1] ponto
       *[other] pontos
    } de comando
wargame-army-test = Moral dos **{ $side }**: 🎲 { $faces }, e metade de { $lowest }, arredondada para cima, é { $sum } → **{ $value }**
wargame-unit-dissolves = 💨 Debandada com { $value }: { $units }
wargame-unit-holds = Em posição com { $value }: { $units }
wargame-morale-modifier =
    .outnumbering = o dobro do inimigo
    .outnumbered = metade do inimigo
    .losses = baixas (1 a cada quatro)
    .leaders = por líderes perdidos
    .shaken = tropa abalada
    .far = longe do inimigo
    .enemy-behind = inimigo na retaguarda
    .elite = legionários ou batavos
    .british-infantry = infantaria bretã
wargame-happened =
    .commands = { $name } comanda os { $side }.
    .enlisted = Agora no exército: { $units }
    .withdrawn = Fora do exército: { $units }
    .role-support = { $units }: fogo de apoio, por toda a batalha.
    .role-free = { $units }: fogo livre, por toda a batalha.
    .round = **Rodada { $number }**
    .activated = -# Ativação: { $units }. Pontos de comando restantes: { $number }
    .moved = Movimento: { $units }
    .embarked = { $units }: embarque em { $name }.
    .stood-by = Sem alvo, com o ataque ainda disponível: { $units }
    .shaken = Tropa abalada: { $units }
    .steady = Tropa firme: { $units }
    .destroyed = 💀 Tropa destruída: { $units }
    .drowned = 💀 { $units }: a unidade afunda com o navio.
    .trapped = 💀 { $units }: a unidade não tem para onde fugir e é destruída.
    .must-flee =
        Afaste { $units } do inimigo com um movimento completo, de { $number ->
            [1] 1 casa
           *[other] { $number } casas
        }. Se não for possível, use `/wargame mark`.
    .unsupplied = Sem suprimentos: { $units }
    .supplied = Com suprimentos: { $units }
    .turn-ended = -# { $name } encerra o turno dos { $side }.
    .delegated = -# { $name } deixa o resto do turno dos { $side } com Alea.
    .limit = A última rodada terminou.
    .wiped-out = Um exército ficou sem unidades.
    .conceded = { $name } desiste.
    .called-off = { $name } encerra a batalha.
    .won = 🏆 **Os { $side } vencem.**
    .drawn = **Ninguém vence.**

## Refusals

wargame-unknown-type =
    .landing = O desembarque não tem um tipo de unidade chamado **{ $name }**. Os tipos da batalha final pedem `ruleset`.
    .campaign = A campanha não tem um tipo de unidade chamado **{ $name }**. Nela não há navios.
    .battle = A batalha final não tem um tipo de unidade chamado **{ $name }**.
wargame-stage =
    .muster = A batalha ainda não começou. Aperte **Começar** quando os dois lados tiverem comandante.
    .orders = A batalha está em andamento, então isso não pode ser feito agora. `/wargame show` diz de quem é o turno.
    .morale = A rodada terminou, e antes é preciso testar o moral. Aperte **Testar o moral**.
    .verdict = A última rodada terminou. Informe se o objetivo está ocupado.
    .over = A batalha terminou.
wargame-other-ruleset = { $option } não significa nada nestas regras. Deixe essa opção de fora.
wargame-romans-only = { $option } só vale para os romanos. Deixe essa opção de fora.
wargame-leader-is-listed = Na batalha final, o líder pertence a uma unidade, e Alea já soma o bônus. Deixe `leader` de fora.
wargame-same-side = Uma unidade só pode atacar o outro lado.
wargame-out-of-range = A distância até o alvo é { $distance }, e o alcance do atacante é { $range }.
wargame-not-in-front = Uma unidade ataca para a frente, e { $target } não está à frente de { $unit }.
wargame-no-target = { $unit } não tem inimigo à frente e ao alcance.
wargame-name-target = Indique em `target` o alvo de { $unit }.
wargame-a-target-each = Indique um alvo para todas, ou um para cada unidade ({ $count }). Com `-`, a unidade fica de fora.
wargame-attacked-already = { $unit } já atacou nesta rodada. Uma unidade se move primeiro e ataca uma vez.
wargame-moved-already = { $unit } já se moveu nesta rodada. O movimento inteiro é uma só ordem, com `to` e `facing` juntos. `/undo` desfaz a última ordem.
wargame-passenger = Uma unidade a bordo não luta nem pode ser atacada.
wargame-support-never-attacks = { $unit } dá fogo de apoio, e a artilharia de apoio nunca ataca.
wargame-no-support = Os { $side } não têm artilharia dando fogo de apoio.
wargame-odds-changed = A batalha mudou desde que essas chances foram mostradas. Ordene o ataque de novo.
wargame-board-knows = No tabuleiro, Alea calcula isso por conta própria. Isso é para `mode: referee`.
wargame-no-map = Como árbitro, Alea não tem mapa. Deixe `to` de fora, ou indique um navio para embarcar.
wargame-needs-map = Esta batalha não tem mapa, então só pode ser arbitrada.
wargame-no-such-cell = **{ $cell }** não é uma casa deste mapa. Escreva, por exemplo, C7.
wargame-where-to = Indique uma casa em `to`, ou uma nova direção em `facing`.
wargame-off-the-map = Isso tiraria { $unit } do mapa.
wargame-cell-taken = Cabe uma unidade em cada casa, e { $unit } está em { $cell }.
wargame-ships-swim = Navios ficam na água, então { $unit } não pode entrar em { $cell }.
wargame-too-deep = { $unit } não pode entrar na água em { $cell }.
wargame-too-far =
    .landing = { $unit } não alcança { $cell }. Seu movimento é { $move }, menos o pior terreno em que entrar; um passo para o lado ou para trás custa 1 a mais, e inimigos bloqueiam o caminho.
    .campaign = { $unit } não alcança { $cell }. Seu movimento, em casas, é { $move }, e a água e os inimigos bloqueiam o caminho.
    .battle = { $unit } não alcança { $cell }. Movimentos: { $move }, cada um de uma casa para a frente ou um giro de mais de 45°.
wargame-cannot-turn = { $unit } não tem movimento sobrando para esse giro. A unidade fica voltada para onde deu o último passo.
wargame-cannot-land = Uma unidade desembarca sozinha, em uma casa livre ao lado do navio na qual ela possa entrar.
wargame-cannot-embark = Um navio leva uma unidade, que embarca de uma casa vizinha. Com { $ship } isso não é possível.
wargame-no-points = Uma ativação custa um ponto de comando, e não resta nenhum. Encerre o turno.
wargame-one-formation = Só unidades da mesma formação são ativadas juntas.
wargame-not-touching = Só unidades que se tocam são ativadas juntas. Indique essas, com vírgulas.
wargame-activated-apart = Estas unidades não foram ativadas juntas, então recebem ordens separadas.
wargame-unknown-unit = Não há unidade nem formação chamada **{ $name }** na batalha.
wargame-not-playing = Você não comanda nenhum lado nesta batalha. Assuma um lado livre com `/wargame join`.
wargame-not-your-side = Só quem comanda os { $side }, ou um Mestre, pode fazer isso.
wargame-not-your-turn = É o turno dos { $side }. Dá as ordens quem os comanda, ou um Mestre.
wargame-not-their-turn = É o turno dos { $side }. Indique só unidades deles.
wargame-runner-only = Só um Mestre pode encerrar uma batalha pelos outros; se o canal não tiver um, use `/gm claim`. Quem comanda um lado pode desistir com `/wargame concede`.
wargame-opponent-confirms = Essa resposta favorece você, então deve vir de quem comanda os { $side } ou de um Mestre.
wargame-gm-skips = Só um Mestre pode pular um turno; se o canal não tiver um, use `/gm claim`. Para encerrar o seu, use `/wargame done`.
wargame-no-open-side = Os dois lados já têm comandante. Para jogar contra Alea, comece uma batalha sem `opponent`.
wargame-alea-cannot = Alea só dá ordens no mapa, e só se nenhum lado tiver mais de { $limit } unidades. Aqui, as ordens ficam com as pessoas.
wargame-side-taken = Os { $side } já têm comandante. Só um Mestre pode assumir o lugar.
wargame-needs-commander = Os { $side } precisam de comandante: use `/wargame join`. Uma pessoa pode assumir os dois lados.
wargame-needs-armies = Cada lado precisa de pelo menos uma unidade.
wargame-needs-role = Antes da rodada 1, os romanos precisam escolher entre fogo de apoio e fogo livre para a artilharia.
wargame-role-is-final = A função da artilharia é definida antes da rodada 1 e não muda mais.
wargame-not-artillery = Só a artilharia na batalha final tem uma função.
wargame-roster-from-file = No tabuleiro, as unidades vêm do cenário. Exporte, edite e envie o arquivo de novo.
wargame-too-many-units = Uma batalha pode ter no máximo { $limit } unidades.
wargame-bad-formation = O nome de uma formação tem no máximo 30 caracteres, sem vírgula nem barra vertical.
wargame-bad-unit = Essa unidade não pode ser acrescentada. { $reason }
wargame-far-and-flanked = { $unit } não pode estar longe do inimigo e ter um na retaguarda ao mesmo tempo.

## Files

wargame-not-a-battle = Este não é um arquivo de batalha. Ele precisa ter `format = "alea-battle"` e `version = 1`; `/wargame export` dá um exemplo.
wargame-bad-file = O arquivo tem um erro em { $place }:
wargame-fault =
    .battle-only = Líderes, características, funções e tropas abaladas só existem na batalha final.
    .campaign-only = Bases e suprimentos só existem na campanha.
    .landing-only = A defesa só se desgasta no desembarque.
    .at-limit = Precisa ser um destes: { $values }.
    .formation = Uma formação não pode ter o nome de uma unidade.
    .roman-trait = Só romanos são legionários ou batavos, e nunca as duas coisas.
    .role = Só a artilharia tem uma função.
    .row = A linha { $row } precisa ter o tamanho da primeira, e no máximo { $limit } casas.
    .sign = { $sign } não é um terreno. Os sinais são { $signs }.
    .off-map = Aqui é preciso uma casa dentro do mapa.
    .round = A rodada passa do limite.
    .id = Duas unidades se chamam { $id }.
    .aboard = Uma unidade a bordo não tem casa, e fica sozinha em um navio do seu lado.
    .terrain = Ela não pode ficar no terreno de { $cell }.
    .shared = Outra unidade também está em { $cell }.
