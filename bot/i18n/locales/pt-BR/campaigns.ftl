## /campaign

cmd-campaign = Canais de um mesmo jogo: o grupo e o que aconteceu
cmd-campaign-join = Compartilhe Mestres, configurações e fichas ativas com outros canais (Mestre)
    .name = Uma das suas campanhas, ou o nome de uma nova
cmd-campaign-leave = Tire este canal da campanha; ele mantém Mestres e configurações (Mestre)
cmd-campaign-show = Mostre os canais e os Mestres desta campanha
cmd-campaign-party = Mostre os pontos de vida e outros contadores de todo o grupo
cmd-campaign-recap = Relembre lutas, críticos, descansos e mudanças
    .since = 6h, 3d, 2w, uma data como 2026-03-14 ou all; o padrão é 7d
campaign-founded = 🗺️ Este canal inicia a campanha **{ $name }**. Para incluir outro, use `/campaign join` nele.
campaign-joined = 🗺️ Este canal entrou em **{ $name }** e agora usa o jogo, o idioma e as opções dela. Os Mestres passam a ser os mesmos.
campaign-undone = ↩️ **{ $by }** desfez a entrada deste canal em **{ $name }**. Mestres e configurações voltaram ao que eram.
campaign-left = Este canal saiu de **{ $name }** e mantém Mestres, configurações e histórico. Para voltar: { $command }
campaign-channels = Canais: { $channels }
campaign-none = Este canal não faz parte de uma campanha. Um Mestre pode iniciar uma com `/campaign join`.
campaign-joined-already = Este canal já está em **{ $name }**. Use `/campaign leave` antes.
campaign-not-yours = Já existe uma campanha com esse nome, e você não é Mestre dela. É preciso ser Mestre dos dois, ou ter Gerenciar servidor.
campaign-not-claimable = Este canal faz parte de uma campanha e não pode ser assumido. Um Mestre ou alguém com Gerenciar servidor pode usar `/gm add`.
campaign-full = Uma campanha pode ter no máximo { $limit } canais. Tópicos não contam.
campaign-undo-stale = Desde então, este canal saiu e entrou de novo. Use a mensagem mais recente ou `/campaign leave`.

## The party

party-title = Grupo
party-refresh = Atualizar
party-empty = Ninguém do grupo usou uma ficha aqui ainda. `/sheet create` cria uma, e `/sheet use` traz uma.
party-no-counters = Sem contadores

## The recap

recap-title = Resumo
recap-from = Desde { $time }
recap-empty = Não houve lutas, críticos, descansos nem mudanças. A opção `since` volta mais no tempo.
recap-count =
    .fights = ⚔️ Lutas: { $count }
    .criticals = 🎲 Críticos e desastres: { $count }
    .rests = 💤 Descansos: { $count }
    .changes = 📜 Mudanças: { $count }
recap-secret = 🔒 marca o que nem todos sabem. Remova antes de compartilhar o arquivo.
recap-cut = O mais antigo ficou de fora. Os limites são { $changes } jogadas e mudanças, { $rolls } rolagens e um milhão de caracteres.
recap-since = `since` aceita horas, dias ou semanas (`6h`, `3d`, `2w`, até 9999), uma data como `2026-03-14` ou `all`.
recap-future = Esse dia ainda não começou, em UTC.
recap-period =
    .evening = As últimas 6 horas
    .day = As últimas 24 horas
    .week = Os últimos 7 dias
    .month = Os últimos 30 dias
    .all = Tudo

## Reminders

reminder = ⏰ Um lembrete:
reminder-last = ⏰ O último lembrete deste turno:
table-option-reminder = Lembrar de um turno, até três vezes
    .never = nunca
    .from-1 = após 1 hora
    .from-2 = após 2 horas
    .from-4 = após 4 horas
    .from-6 = após 6 horas
    .from-8 = após 8 horas
    .from-12 = após 12 horas
    .from-24 = após 24 horas
    .from-48 = após 48 horas
    .from-72 = após 72 horas
