backup-not-a-path = Informe o caminho de um arquivo, não uma URL. O banco de dados copiado ou substituído é o indicado em DATABASE_URL.
restore-itself = { $path } é o próprio banco de dados, então nada foi alterado. Indique um backup.
postgres-read-only = Este usuário não pode gravar no banco de dados { $name }. Conecte-se como o dono dele, e não a uma réplica somente leitura.
