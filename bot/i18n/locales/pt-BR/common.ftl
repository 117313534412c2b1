### O que qualquer comando pode dizer.

name-empty = Um nome precisa de pelo menos um caractere visível.
name-too-long = Um nome pode ter no máximo { $limit } caracteres.
name-suggestion = Você quis dizer **{ $name }**?
page-number = Página { $number }
page-previous = Anterior
page-next = Próxima
cancel = Cancelar
cancelled = Cancelado. Nada mudou.
cannot-post = Está salvo, mas a Alea não pode escrever neste canal, então os outros não foram avisados. Ela precisa da permissão Enviar mensagens aqui.
server-only = Isso só funciona em um canal de servidor.
manager-only = Isso exige a permissão Gerenciar servidor.
no-bots = Isso é um bot. Escolha uma pessoa.
too-fast = Foram mais de { $limit } comandos em { $seconds } segundos. Espere um pouco e tente de novo.
restarting = A Alea está reiniciando e não fez nada. Tente de novo daqui a pouco.
unknown-button = A Alea não conhece este botão. Use o comando de novo para receber outro.
command-outdated = O Discord está com uma versão antiga deste comando. Recarregue o Discord e tente de novo.
unexpected-error = Desculpe, algo deu errado na Alea. Quem a hospeda encontra a causa no log, procurando por { $reference }.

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
settings-unknown-option = Não existe opção de mesa chamada **{ $name }**. `/settings show` mostra a lista.
settings-unknown-value = **{ $name }** aceita um destes valores: { $values }.
