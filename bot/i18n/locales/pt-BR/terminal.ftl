### What the `alea` command says to whoever runs it.

cli = Alea, um bot de dados para Discord que cuida das regras. Sem comando, executa o bot se houver um token e, se não houver, a demonstração.
cli-run = Conecta ao Discord com DISCORD_TOKEN.
cli-sync = Envia os comandos de barra ao Discord, mesmo que não tenham mudado. A Alea pode continuar rodando.
cli-demo = Abre o bot no navegador para você experimentar, sem token.
    .port = A porta em 127.0.0.1; por padrão, qualquer uma livre.
    .language = O idioma do servidor e de todos nele.
    .empty = Não prepara jogo, personagens nem combate.
    .no-browser = Só mostra o link.
cli-roll = Rola dados aqui no terminal, por exemplo: alea roll 4d6k3
cli-dialect = Lê a notação como esta ferramenta, onde as ferramentas divergem.
cli-odds = Mostra as chances de uma rolagem, por exemplo: alea odds 4d6k3 vs 14
cli-no-token-so-demo = DISCORD_TOKEN não está definido, então esta é a demonstração. Defina-o para executar o bot no Discord.
run-invite =
    Conectada como { $name }. Convide o bot para um servidor com este link:
    { $link }
run-database-failed = O banco de dados falhou enquanto a Alea iniciava ({ $cause }). Para verificá-lo, execute: alea doctor
run-stopping = Encerrando, assim que os comandos em andamento forem respondidos.
run-stopped = Encerrada.
sync-done = O Discord recebeu os comandos. Se eles não aparecerem, recarregue o Discord.
sync-refused = O Discord recusou os comandos de barra ({ $cause }). Marque Guild Install e User Install na página Installation do seu aplicativo e tente de novo.
token-missing = Não há token. Copie-o da página Bot do seu aplicativo em https://discord.com/developers/applications e defina DISCORD_TOKEN, no ambiente ou em um arquivo chamado .env. Para experimentar a Alea sem token, execute: alea demo
token-rejected = O token não é válido. Use Reset Token na página Bot do seu aplicativo em https://discord.com/developers/applications e ponha o novo em DISCORD_TOKEN.
token-file-unreadable = Não foi possível ler o arquivo indicado em DISCORD_TOKEN_FILE ({ $cause }). Confira o caminho e as permissões.
setting-invalid = { $name } não é válido: { $cause }.
shards-unreadable = SHARD_IDS deve listar números de shard ou intervalos crescentes, como 0,1 ou 0-3.
shards-need-count = SHARD_IDS precisa de SHARD_COUNT, o total de shards de todos os processos do bot.
shard-out-of-range = SHARD_IDS indica o shard { $shard }, mas com este SHARD_COUNT os shards vão de 0 a { $last }.
shard-repeated = SHARD_IDS indica o shard { $shard } mais de uma vez.
shard-rejected = O Discord recusou um shard (código 4010). Confira SHARD_IDS e use o mesmo SHARD_COUNT em todos os processos. Para ver a quantidade que o Discord recomenda, execute: alea doctor
shards-too-few = O Discord exige mais shards para tantos servidores (código 4011). Aumente SHARD_COUNT, ou remova-o junto com SHARD_IDS para usar a quantidade que o Discord recomenda.
env-file-unreadable = Não foi possível ler o arquivo .env. Confira as permissões e salve-o como UTF-8.
discord-unreachable = Não foi possível conectar ao Discord ({ $cause }). Confira a rede e, se estiver definido, DISCORD_API_URL.
api-url-credentials = DISCORD_API_URL não pode conter usuário nem senha, porque o token já ocupa o cabeçalho Authorization. Remova-os.
extra-missing = Falta instalar um pacote para { $settings }. Na pasta da Alea, execute: pip install ".[{ $extras }]"
metrics-cannot-listen = Não é possível servir as métricas na porta { $port } ({ $cause }). Confira METRICS_HOST e dê a cada processo uma METRICS_PORT livre só dele.

## Login back-off

backoff-crashes = Esperando { $seconds } s para conectar, porque as últimas execuções não terminaram normalmente e o Discord redefine um token que faz login demais. Se você reinicia a Alea assim de propósito, defina LOGIN_BACKOFF=false.
backoff-allowance = Esperando { $seconds } s para conectar, até o Discord renovar os logins do dia. Com um saldo de { $left }, iniciar todos os shards faria o Discord redefinir o token.

## Health

cli-health = Pergunta se a Alea em execução com estas configurações está bem. O código de saída é 0 se estiver, e 1 se não.
    .timeout = Segundos de espera pela resposta; por padrão, 5.
health-good = Tudo bem: todos os shards estão conectados e o banco de dados responde.
health-shards =
    { $count ->
        [one] O shard { $shards } não está conectado
       *[other] Os shards { $shards } não estão conectados
    } ao Discord.
health-database = O banco de dados não responde ({ $cause }).
health-stuck = A Alea está em execução, mas não respondeu a tempo.
health-absent = A Alea não está em execução com este usuário, DATABASE_URL e SHARD_IDS, ou ainda está iniciando ({ $path }: { $cause }).
health-unsupported = A verificação de saúde precisa de sockets Unix, que este sistema não tem.
health-cannot-listen = A verificação de saúde está desligada ({ $cause }). Ponha em HEALTH_SOCKET um caminho curto, em uma pasta em que este usuário possa gravar.

## The doctor

cli-doctor = Verifica as configurações, o banco de dados e o aplicativo do Discord. Não muda nada, e a Alea pode continuar em execução.
    .offline = Não contata o Discord.
doctor-line = { $verdict } { $check }: { $detail }
doctor-verdict =
    .ok = [ ok  ]
    .warning = [aviso]
    .failed = [FALHA]
    .skipped = [pulou]
doctor-check =
    .settings = Configurações
    .extras = Pacotes extras
    .fonts = Fontes
    .database = Banco de dados
    .disk = Disco
    .token = Token
    .endpoint = Endpoint de interações
    .install = Instalação
    .link = Link de instalação
    .logins = Logins
    .shards = Shards
doctor-offline = Não se verifica com --offline.
doctor-needs-token = Só se verifica depois que o Discord aceitar o token.
doctor-needs-database = Só se verifica quando o banco de dados puder ser usado.
doctor-settings = Válidas.
doctor-extras = Instalados: { $extras }.
    .none = Estas configurações não precisam de nenhum.
doctor-fonts = É possível desenhar imagens.
    .broken = Não é possível desenhar imagens ({ $cause }). Execute: pip install --force-reinstall pillow font-source-sans-pro
doctor-database = { $name } está íntegro e atualizado.
    .new = { $name } ainda está vazio e será preparado na primeira execução.
    .old = { $name } está íntegro e será atualizado na próxima execução.
doctor-disk = Espaço livre: { $free } MiB.
    .low = Há só { $free } MiB de espaço junto ao banco de dados. Deixe { $wanted } MiB, para que caiba um backup ou uma atualização.
    .remote = O banco de dados está em um servidor PostgreSQL; acompanhe o disco por lá.
doctor-token = Aceito, para { $name }.
    .unasked = Presente. O Discord não foi consultado.
doctor-endpoint = Nenhum, então os comandos chegam à Alea.
    .set = O Discord envia os comandos a uma URL, e não à Alea. Apague Interactions Endpoint URL na página General Information do seu aplicativo.
doctor-install = Servidores e usuários podem instalar o bot.
    .no-user = Os usuários não podem adicionar a Alea às suas contas. Marque User Install na página Installation do seu aplicativo. Depois execute: alea sync
    .no-server = Os servidores não podem adicionar a Alea. Marque Guild Install na página Installation do seu aplicativo. Depois execute: alea sync
doctor-link = Ele adiciona o bot a um servidor.
    .unknown = O portal não tem nenhum que possa ser verificado. Use o link que a Alea mostra ao iniciar.
    .no-bot = O link de instalação do portal adiciona os comandos a um servidor, mas não o bot. Na página Installation do seu aplicativo, acrescente o escopo bot em Default Install Settings, Guild Install, ou na sua URL personalizada.
doctor-logins = Saldo do dia: { $left } de { $total }.
    .low = O saldo do dia é de só { $left } de { $total }, até o Discord renová-lo em { $minutes } min. Procure falhas repetidas no log e reinicie só quando for preciso.
doctor-shards = { $count } no total; o Discord recomenda { $advised }.
    .few = SHARD_COUNT é { $count }, mas o Discord recomenda { $advised }. Aumente-o em todos os processos.

## The demo

demo-not-installed = A demonstração precisa de um pacote extra. Na pasta da Alea, execute: pip install ".[demo]"
demo-cannot-serve = A demonstração não pode iniciar ({ $cause }). Se a porta estiver ocupada, escolha outra com --port.
demo-ready =
    A demonstração está em { $link }
    Ela guarda seus dados em { $path }. Aperte Ctrl+C para encerrar.
cli-fairness = Testar se os dados são justos.
