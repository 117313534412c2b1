cmd-table = Tabelas aleatórias
    .name = A tabela
    .secret = Só você pode vê-la e rolar nela
cmd-table-roll = Rolar em uma tabela
    .count = Quantas vezes rolar, até 20
cmd-table-create = Colar, digitar ou editar uma tabela (Mestre)
    .name = Um nome novo, ou a tabela a editar
cmd-table-import = Adicionar ou substituir uma tabela a partir de um arquivo (Mestre)
    .file = Texto, Markdown, CSV ou uma RollTable do Foundry, com até 1000 entradas
    .name = Como chamá-la, se não pelo título
cmd-table-show = Mostrar as entradas de uma tabela
cmd-table-list = Listar as tabelas
cmd-table-export = Obter uma tabela como arquivo de texto
cmd-table-delete = Apagar uma tabela (Mestre)
help-tables =
    - `/table create` aceita uma lista colada, e `/table import` um arquivo: texto, Markdown, CSV ou uma RollTable do Foundry.
    - `/table roll` rola em uma tabela, em aberto ou em segredo, como qualquer rolagem.
    - Em uma entrada, `[[2d6]]` rola dados e `[[Gemas]]` rola na tabela com esse nome.
    - Com `secret`, só você pode ver a tabela e rolar nela.
    - `/table list`, `/table show`, `/table export` e `/table delete` fazem o resto. `/undo` desfaz uma mudança.
    .title = Tabelas aleatórias

## Showing and rolling

tables-title = Tabelas aleatórias
tables-none = Ainda não há tabelas aqui. Um Mestre adiciona uma com `/table create` ou `/table import`.
table-unknown = Você não tem aqui uma tabela chamada **{ $name }**. `/table list` mostra as que você pode usar.
tables-secret = Secreta: só você pode vê-la e rolar nela
tables-roll = Rolar
tables-no-entry = _sem entrada_
tables-shortened = Encurtado para caber. `/table show` traz cada entrada inteira.
tables-count = São rolagens demais de uma vez. O limite é { $limit }.
tables-too-deep = As tabelas levam umas às outras vezes demais, em **{ $name }**. O limite de profundidade é { $limit }.
tables-too-many-rolls = Essas entradas pedem rolagens demais. O limite por comando é { $limit }.

## Changing

tables-form = Tabela aleatória
    .name = Nome
    .unnamed = Deixe vazio se a tabela tiver um título
    .entries = Entradas
    .hint = Uma por linha, como: 1-3 [[2d6]] lobos
tables-saved = Tabela **{ $name }** salva.
tables-replaced = Tabela **{ $name }** substituída; `/undo` traz a antiga de volta.
tables-deleted = Tabela **{ $name }** apagada.
tables-exported = `/table import` lê este arquivo de volta.
tables-size = Entradas: { $count }.
tables-joined = Linhas unidas à entrada acima delas: { $count }
tables-fault =
    .gaps = Lacunas, em que a rolagem não acha entrada: { $items }
    .overlaps = Sobreposições, em que a rolagem dá várias entradas: { $items }
    .unreachable = Entradas que os dados nunca alcançam: { $items }
    .dice = Dados que não podem ser rolados e ficam como texto: { $items }
    .missing = Tabelas que ainda não existem e até lá ficam como texto: { $items }
    .cycle = Um ciclo, em que a rolagem pode nunca terminar: { $items }

## What cannot be read

tables-empty = Esta tabela não tem entradas.
tables-no-name = A tabela precisa de um nome, ou de um título na primeira linha, como `Clima (d8)`.
tables-other-json = Este JSON não é uma RollTable do Foundry. Lá, clique na tabela com o botão direito e exporte os dados.
tables-several = Outra tabela parece começar na linha { $line }. Traga uma de cada vez.
tables-no-text = A linha { $line } tem um número, mas nenhuma entrada.
tables-bad-range = Na linha { $line }, { $text } não é um número nem um intervalo como `1-5`. Se a planilha o transformou em data, formate a coluna como texto.
tables-bad-dice = Uma tabela não pode ser rolada com { $dice }. Ela precisa de uma rolagem simples como `2d6+1`, de tamanho limitado a { $limit }.
tables-too-many-entries = Esta tabela tem entradas demais. O limite é { $limit }.
tables-too-many-links = Esta tabela cita outras demais. O limite é { $limit }.
tables-too-long = Esta tabela tem caracteres demais. O limite é { $limit }.
tables-long-entry = A entrada de { $range } tem caracteres demais. O limite é { $limit }.
tables-too-long-for-form = Essa tabela tem caracteres demais para um formulário, cujo limite é { $limit }. Edite o arquivo de `/table export` e importe-o de novo.
tables-too-many-inserts = Esta tabela tem rolagens demais entre `[[ ]]`. O limite é { $limit }.
tables-wrapped-columns = A partir da linha { $line }, as entradas estão lado a lado e quebram de linha, o que mistura as palavras. Copie uma coluna de cada vez.
tables-bad-weight = Na linha { $line }, { $text } não é um peso como `3`, `0.5` ou `25%`.
