match-document = Tabelas, baralhos, relógios e encontros
documents-too-many = Só há espaço para { $limit }. Apague algo primeiro.
documents-too-large = Isso é grande demais para guardar. O limite é { $limit } kB.
documents-gone = Isso não está mais aqui.
undo-document-changed = Houve outra mudança depois, então não dá para desfazer. Desfaça primeiro a mudança mais recente.
undo-draw-gm-only = Algo foi comprado ou mostrado, então só um Mestre pode desfazer.
documents-name-taken = O nome **{ $name }** já está em uso aqui. Escolha outro, ou apague o antigo primeiro.
