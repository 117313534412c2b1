## /roll e /gmroll

cmd-roll = Role dados
    .repeat = Quantas vezes rolar, até 100
cmd-gmroll = Role dados que só você e os Mestres veem
    .blind = Esconder o resultado de você também
option-dice = O que rolar, como 1d20+5, 4d6k3 ou 1d20 adv vs 15
option-label = Para que é a rolagem
option-visibility = Quem vê o resultado
visibility-public = public: todos
visibility-gm = gm: você e os Mestres
visibility-blind = blind: só os Mestres
visibility-self = self: só você
# A categoria "one" do português inclui o zero, mas se diz "0 sucessos".
roll-successes =
    { $count ->
        [0] { $count } sucessos
        [one] { $count } sucesso
       *[other] { $count } sucessos
    }
roll-success = Sucesso
roll-failure = Falha
roll-natural = { $face } natural
roll-rounded = { $exact }, arredondado para baixo
roll-again = Rolar de novo
roll-view = Ver
roll-reveal = Revelar
roll-seen-by =
    .gm = 🔒 Só quem rolou e os Mestres podem ver isto
    .blind = 🔒 Só os Mestres podem ver isto
    .self = 🔒 Só você pode ver isto
roll-blind-sent = 🔒 Rolagem feita. Só os Mestres podem ver o resultado.
roll-notice-gm = 🔒 **{ $name }** rolou em segredo.
roll-notice-blind = 🔒 **{ $name }** rolou às cegas.
roll-notice-failed = A rolagem está salva, mas a Alea não pode escrever neste canal, então ninguém foi avisado. Os Mestres podem encontrá-la com `/history`.
roll-copy = Uma rolagem secreta em { $channel }:
roll-revealed = 📣 **{ $name }** revelou uma rolagem feita em { $time }.
roll-label-too-long = Um rótulo pode ter no máximo { $limit } caracteres.
roll-no-gm = Este canal não tem Mestre para ver a rolagem, então nada foi rolado. Quem for mestrar pode usar `/gm claim`, ou você pode rolar com `visibility: self`.
roll-no-gm-in-dms = Não há Mestre nas mensagens diretas, então nada foi rolado. Use `visibility: self` para que só você veja a rolagem.
roll-again-not-yours = Só quem fez uma rolagem secreta pode repeti-la.
roll-blind-to-you = Você rolou às cegas. Só os Mestres podem ver o resultado, até que um deles o revele.
roll-not-for-you = Esta rolagem é secreta. Até ser revelada, só as pessoas para quem foi feita podem vê-la.
roll-already-revealed = Esta rolagem já foi revelada. Ela aparece em `/history`.
roll-not-yours-to-reveal = Você não pode revelar esta rolagem. Só pode fazer isso um Mestre com acesso a ela ou, se não foi às cegas, quem rolou. Quando ninguém com acesso a uma rolagem às cegas for mais Mestre, alguém com a permissão Gerenciar servidor pode revelá-la.
roll-forgotten = Esta rolagem não está mais guardada. Use `/roll` para fazer outra.

## /history

cmd-history = As rolagens deste canal, a partir da mais recente
    .user = Só as rolagens desta pessoa
    .export = Receber em um arquivo CSV
history-title = Rolagens neste canal
history-empty = Ainda não há rolagens para mostrar.
history-reveal = Revelar uma rolagem a todos…
history-no-gm = { $time } · às cegas, e seus Mestres saíram
history-exported =
    { $count ->
        [0] { $count } rolagens.
        [one] { $count } rolagem.
       *[other] { $count } rolagens, a partir da mais recente.
    }
history-cut = Rolagens neste arquivo: { $count }. São as mais recentes; as mais antigas não couberam.

## /gm

cmd-gm = Os Mestres deste canal
cmd-gm-claim = Torne-se Mestre deste canal
cmd-gm-add = Torne alguém Mestre deste canal
    .user = Quem vai ser Mestre
cmd-gm-remove = Remova um Mestre deste canal
    .user = Quem deixa de ser Mestre
cmd-gm-role = Deixe só um cargo assumir canais (Gerenciar servidor)
    .role = O cargo; omita para tirar a restrição
cmd-gm-list = Veja os Mestres deste canal
cmd-gm-dm = Receba as rolagens secretas deste canal também por mensagem direta (Mestre)
    .copies = Se elas devem ser enviadas
gm-added = 🎩 { $user } agora é Mestre aqui e vê as rolagens secretas daqui em diante.
gm-removed = { $user } não é mais Mestre aqui.
gm-list = Mestres aqui: { $users }
gm-list-empty = Este canal não tem Mestre. Use `/gm claim` para assumi-lo.
gm-role-none = Qualquer pessoa pode assumir um canal sem Mestre.
gm-role-set = Só quem tem o cargo { $role } pode assumir um canal, e pode fazer isso a qualquer momento.
gm-copies-on = Você vai receber uma mensagem direta a cada rolagem secreta feita aqui.
gm-copies-off = Você não vai receber mensagens diretas das rolagens secretas feitas aqui.
gm-copies-test = As cópias das rolagens secretas vão chegar aqui.
gm-copies-blocked = A Alea não conseguiu enviar uma mensagem direta para você. Permita essas mensagens nas configurações de privacidade deste servidor; até lá, use o botão Ver.
gm-only = Só um Mestre deste canal pode fazer isso. `/gm list` mostra quem são.
gm-or-manager-only = Só um Mestre deste canal ou alguém com a permissão Gerenciar servidor pode fazer isso. `/gm list` mostra os Mestres.
gm-taken = Este canal já tem Mestre. Peça para { $user } adicionar você com `/gm add`.
gm-role-needed = Neste servidor, só quem tem o cargo { $role } pode assumir um canal. Um Mestre pode adicionar você com `/gm add`.
gm-already = { $user } já é Mestre aqui.
gm-not-one = { $user } não é Mestre aqui.
gm-inherited = { $user } é Mestre do canal a que este tópico pertence. Faça a remoção por lá.
gm-too-many = Um canal pode ter no máximo { $limit } Mestres.

## /gm ask

cmd-gm-ask = Peça uma rolagem a todos, cada um com a própria ficha (Mestre)
    .blind = Só os Mestres veem os dados e os resultados
ask-by = { $name } pede uma rolagem a todos
ask-roll = Rolar
ask-blind = 🔒 Só os Mestres veem os resultados.
ask-partly-revealed = Os resultados com 🔒 ainda não foram revelados.
ask-revealed = 📣 **{ $name }** revelou os resultados de um pedido às cegas.
ask-no-answers = Ninguém rolou ainda.
ask-posted = Pedindo { $dice } a todos. Só os Mestres veem os dados e os resultados.
ask-answered = Você já rolou para este pedido.
ask-full = Um pedido aceita no máximo { $limit } rolagens. O Mestre pode pedir de novo.
ask-cannot-roll = Você ainda não pode fazer esta rolagem. { $reason }
ask-nothing-to-reveal = Não há aqui nenhum resultado secreto que você possa revelar. Quando ninguém com acesso a uma rolagem às cegas for mais Mestre, alguém com a permissão Gerenciar servidor pode revelá-la.
table-option-pictures = Imagens dos dados
    .off = desligadas
    .on = ligadas
roll-succeeded = ✅ { $count } de { $of }
dice-picture = Os dados: { $dice }
    .dropped = (descartado)
    .success = (conta)
    .double = (conta em dobro)
    .failure = (conta contra)
    .exploded = (explodiu)
    .star = (em destaque)
    .more = e outros
