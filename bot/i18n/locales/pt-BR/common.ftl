### O que qualquer comando pode dizer.

name-empty = Um nome precisa de pelo menos um caractere visível.
name-too-long = Um nome pode ter no máximo { $limit } caracteres.
name-suggestion = Você quis dizer **{ $name }**?
number =
    .decimal = { $whole },{ $fraction }
    .percent = { $number }%
page-number = Página { $number }
page-previous = Anterior
page-next = Próxima
cancel = Cancelar
cancelled = Cancelado. Nada mudou.
server-only = Isso só funciona em um canal de servidor.
manager-only = Isso exige a permissão Gerenciar servidor.
no-bots = Isso é um bot. Escolha uma pessoa.
too-fast = Foram mais de { $limit } comandos em { $seconds } segundos. Espere um pouco e tente de novo.
restarting = A Alea está reiniciando e não fez nada. Tente de novo daqui a pouco.
unknown-button = A Alea não conhece este botão. Use o comando de novo para receber outro.
command-outdated = O Discord está com uma versão antiga deste comando. Recarregue o Discord e tente de novo.
unexpected-error = Desculpe, algo deu errado na Alea. Quem a hospeda encontra a causa no log, procurando por { $reference }.

## When Discord or the database fails

cannot-post = Está salvo, mas a Alea não pode escrever neste canal, então os outros talvez não tenham visto. Aqui ela precisa das permissões Ver canal, Enviar mensagens (ou Enviar mensagens em tópicos), Inserir links e Anexar arquivos.
cannot-post-archived = Está salvo, mas o tópico está arquivado ou trancado, então os outros talvez não tenham visto. Reabra o tópico para continuar.
cannot-post-outage = Está salvo, mas o Discord não aceitou a mensagem da Alea para o canal, então os outros talvez não tenham visto. Não repita: `/history` tem todas as rolagens, e o `show` de cada jogo tem a partida.
permissions-missing = A Alea funciona aqui, mas funcionaria melhor com estas permissões: **{ $names }**. Sem elas, o painel de uma partida é enviado de novo depois de quinze minutos, e os antigos podem ficar. Você pode concedê-las em Editar canal → Permissões. A Alea só avisa uma vez.
permissions-no-bot = Os comandos da Alea estão neste servidor, mas o bot não. Por isso o painel de uma partida é enviado de novo depois de quinze minutos, e os antigos ficam. Adicione a Alea outra vez com um link de convite que inclua o escopo `bot`. A Alea só avisa uma vez por canal.
permission =
    .view_channel = Ver canal
    .send_messages = Enviar mensagens
    .send_messages_in_threads = Enviar mensagens em tópicos
    .embed_links = Inserir links
    .attach_files = Anexar arquivos
answer-in-channel = A Alea não conseguiu responder a { $name } do jeito normal, então a resposta está aqui.
answer-by-dm = A Alea não conseguiu responder a você em { $channel }, então a resposta está aqui.
storage-fault =
    .busy = O banco de dados da Alea está ocupado, então nada mudou. Tente de novo em instantes.
    .full = O disco da Alea está cheio, então nada mudou. Avise quem a hospeda.
    .unreachable = A Alea não consegue usar o banco de dados, então nada mudou. Tente mais tarde e, se continuar assim, avise quem a hospeda.
    .unsure = O banco de dados da Alea não confirmou isto, então pode ter sido salvo ou não. Confira `/history`, a ficha ou a partida antes de repetir.
form-returned = O que você digitou está neste arquivo.
saved-unfinished = Está salvo, então não repita. O banco de dados da Alea falhou logo depois, então alguma mensagem pode estar faltando ou desatualizada.
saved-overtaken = Está salvo, mas o jogo já avançou. Use a mensagem mais recente.
saved-anyway = O que você fez está salvo, então não repita.

## /settings

cmd-settings = O idioma e as opções de mesa deste canal
cmd-settings-show = Veja o idioma e as opções de mesa deste canal
cmd-settings-language = Defina o idioma das respostas públicas neste canal (Mestre)
    .language = O idioma
cmd-settings-option = Escolha como interpretar uma regra de um jogo neste canal (Mestre)
    .name = A opção de mesa
    .value = O novo valor
language-server = O mesmo do servidor
language-en = English
language-de = Deutsch
language-ru = Русский
language-sv = Svenska
language-pt-BR = Português do Brasil
settings-title = Configurações deste canal
settings-language = Idioma das respostas públicas: **{ $language }**
settings-claim = Assumir como Mestre
settings-pick-language = Mudar o idioma…
table-option-dialect = Onde as ferramentas divergem, ler as rolagens
    .alea = do jeito do Alea
    .roll20 = como o Roll20
    .foundry = como o Foundry
    .avrae = como o Avrae
    .dice-maiden = como o Dice Maiden
settings-pick-option = Mudar uma opção de mesa…
settings-unknown-option = Não existe opção de mesa chamada **{ $name }**. `/settings show` mostra a lista.
settings-unknown-value = **{ $name }** aceita um destes valores: { $values }.
settings-more = Mais opções
settings-back = Voltar
settings-post-panel = Publicar botões de rolagem
settings-pictures-on = Mostrar os dados como imagens
settings-pictures-off = Sem imagens
