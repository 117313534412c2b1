bestiary-full = Um bestiário comporta no máximo { $limit } monstros e { $size } MB, somando todos os servidores. Tire algumas linhas, ou colunas de texto longo.
bestiary-not-active = **{ $name }** está no seu bestiário e não pode ser sua ficha ativa. Traga-o para uma luta com `/init add`.
import-overtaken = Uma dessas fichas acabou de mudar. Nada foi salvo; tente de novo.
