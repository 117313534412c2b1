### What the `alea` command says to whoever runs it.

cli = Alea: бот для Discord, который бросает кости и следит за правилами. Без команды запускает бота, если есть токен, а иначе демо.
cli-run = Подключиться к Discord с DISCORD_TOKEN.
cli-sync = Отправить слэш-команды в Discord, даже если они не менялись. Alea может продолжать работу.
cli-demo = Попробовать бота в браузере, без токена.
    .port = Порт на 127.0.0.1; по умолчанию любой свободный.
    .language = Язык сервера и всех его участников.
    .empty = Не готовить игру, персонажей и бой.
    .no-browser = Только вывести ссылку.
cli-roll = Бросить кости прямо в терминале, например: alea roll 4d6k3
cli-dialect = Читать запись как эта программа там, где программы расходятся.
cli-odds = Показать шансы броска, например: alea odds 4d6k3 vs 14
cli-no-token-so-demo = Переменная DISCORD_TOKEN не задана, поэтому запускается демо. Задайте её, чтобы запустить бота в Discord.
run-invite =
    Выполнен вход как { $name }. Пригласите бота на сервер по этой ссылке:
    { $link }
run-database-failed = При запуске Alea база данных дала сбой ({ $cause }). Чтобы проверить её, выполните: alea doctor
run-stopping = Бот остановится, как только ответит на начатые команды.
run-stopped = Бот остановлен.
sync-done = Discord получил команды. Если они не появились, перезагрузите Discord.
sync-refused = Discord отклонил слэш-команды ({ $cause }). Отметьте Guild Install и User Install на странице Installation вашего приложения и повторите попытку.
token-missing = Токена нет. Скопируйте его со страницы Bot вашего приложения на https://discord.com/developers/applications и задайте DISCORD_TOKEN в окружении или в файле .env. Чтобы попробовать Alea без токена, выполните: alea demo
token-rejected = Токен недействителен. Нажмите Reset Token на странице Bot вашего приложения на https://discord.com/developers/applications и запишите новый в DISCORD_TOKEN.
token-file-unreadable = Не удаётся прочитать файл из DISCORD_TOKEN_FILE ({ $cause }). Проверьте путь и права доступа.
setting-invalid = Недопустимое значение { $name }: { $cause }.
shards-unreadable = В SHARD_IDS нужны номера шардов или возрастающие диапазоны, например 0,1 или 0-3.
shards-need-count = Для SHARD_IDS нужно задать SHARD_COUNT, общее число шардов во всех процессах бота.
shard-out-of-range = В SHARD_IDS указан шард { $shard }, но при таком SHARD_COUNT есть только шарды от 0 до { $last }.
shard-repeated = Шард { $shard } указан в SHARD_IDS больше одного раза.
shard-rejected = Discord отклонил шард (код 4010). Проверьте SHARD_IDS и задайте всем процессам одинаковый SHARD_COUNT. Число, которое советует Discord, покажет: alea doctor
shards-too-few = Для такого числа серверов Discord требует больше шардов (код 4011). Увеличьте SHARD_COUNT или уберите его вместе с SHARD_IDS, чтобы взять число, которое советует Discord.
env-file-unreadable = Не удаётся прочитать файл .env. Проверьте права доступа и сохраните его в UTF-8.
discord-unreachable = Не удалось подключиться к Discord ({ $cause }). Проверьте сеть и, если он задан, адрес DISCORD_API_URL.
api-url-credentials = В DISCORD_API_URL не может быть имени пользователя или пароля: заголовок Authorization уже занят токеном. Уберите их.
extra-missing = Не установлен пакет для { $settings }. В папке Alea выполните: pip install ".[{ $extras }]"
metrics-cannot-listen = Не удаётся отдавать метрики на порту { $port } ({ $cause }). Проверьте METRICS_HOST и дайте каждому процессу свой свободный METRICS_PORT.

## Login back-off

backoff-crashes = Ожидание { $seconds } с перед подключением: последние запуски завершились аварийно, а Discord сбрасывает токен при слишком частых входах. Если вы перезапускаете Alea так намеренно, задайте LOGIN_BACKOFF=false.
backoff-allowance = Ожидание { $seconds } с перед подключением, пока Discord не обновит суточный лимит входов. При остатке { $left } запуск всех шардов привёл бы к сбросу токена.

## Health

cli-health = Узнать, всё ли в порядке у бота, запущенного с этими настройками. Код выхода 0, если да, и 1, если нет.
    .timeout = Сколько секунд ждать ответа; по умолчанию 5.
health-good = Всё в порядке: все шарды подключены, база данных отвечает.
health-shards =
    { $count ->
        [1] Шард { $shards } не подключён
       *[other] Шарды { $shards } не подключены
    } к Discord.
health-database = База данных не отвечает ({ $cause }).
health-stuck = Бот запущен, но не ответил вовремя.
health-absent = Бот с этим пользователем, DATABASE_URL и SHARD_IDS не запущен или ещё запускается ({ $path }: { $cause }).
health-unsupported = Для проверки состояния нужны Unix-сокеты, которых в этой системе нет.
health-cannot-listen = Проверка состояния отключена ({ $cause }). Укажите в HEALTH_SOCKET короткий путь в папке, куда этот пользователь может писать.

## The doctor

cli-doctor = Проверить настройки, базу данных и приложение Discord. Ничего не меняет; останавливать Alea не нужно.
    .offline = Не обращаться к Discord.
doctor-line = { $verdict } { $check }: { $detail }
doctor-verdict =
    .ok = [ норма  ]
    .warning = [внимание]
    .failed = [ ОШИБКА ]
    .skipped = [пропуск ]
doctor-check =
    .settings = Настройки
    .extras = Дополнительные пакеты
    .fonts = Шрифты
    .database = База данных
    .disk = Диск
    .token = Токен
    .endpoint = Адрес для взаимодействий
    .install = Установка
    .link = Ссылка для установки
    .logins = Входы
    .shards = Шарды
doctor-offline = С --offline не проверяется.
doctor-needs-token = Не проверяется, пока Discord не примет токен.
doctor-needs-database = Не проверяется, пока база данных недоступна.
doctor-settings = Верны.
doctor-extras = Установлено: { $extras }.
    .none = При этих настройках не нужны.
doctor-fonts = Картинки рисуются.
    .broken = Картинки не рисуются ({ $cause }). Выполните: pip install --force-reinstall pillow font-source-sans-pro
doctor-database = База { $name } исправна и не требует обновления.
    .new = База { $name } пока пуста и будет подготовлена при первом запуске.
    .old = База { $name } исправна и будет обновлена при следующем запуске.
doctor-disk = Свободно { $free } МиБ.
    .low = Рядом с базой данных свободно всего { $free } МиБ. Для резервной копии или обновления нужно { $wanted } МиБ.
    .remote = База данных находится на сервере PostgreSQL; следите за диском там.
doctor-token = Принят, бот { $name }.
    .unasked = Задан. В Discord не проверялся.
doctor-endpoint = Не задан, поэтому команды приходят в Alea.
    .set = Discord отправляет команды на URL, а не в Alea. Очистите Interactions Endpoint URL на странице General Information вашего приложения.
doctor-install = Бота могут установить и серверы, и пользователи.
    .no-user = Пользователи не могут добавить Alea в свои учётные записи. Отметьте User Install на странице Installation вашего приложения. Затем выполните: alea sync
    .no-server = Alea нельзя добавить на сервер. Отметьте Guild Install на странице Installation вашего приложения. Затем выполните: alea sync
doctor-link = Она добавляет бота на сервер.
    .unknown = На портале нет ссылки, которую можно проверить. Используйте ту, что Alea выводит при запуске.
    .no-bot = Ссылка для установки с портала добавляет на сервер команды, но не бота. На странице Installation вашего приложения добавьте область bot в разделе Default Install Settings, Guild Install или в собственный URL.
doctor-logins = Остаток на сутки: { $left } из { $total }.
    .low = Остаток на сутки всего { $left } из { $total }; Discord обновит его через { $minutes } мин. Поищите в журнале повторяющиеся сбои и не перезапускайте бота без нужды.
doctor-shards = Всего { $count }; Discord советует { $advised }.
    .few = SHARD_COUNT равен { $count }, а Discord советует { $advised }. Увеличьте его во всех процессах.

## The demo

demo-not-installed = Для демо нужен дополнительный пакет. В папке Alea выполните: pip install ".[demo]"
demo-cannot-serve = Не удаётся запустить демо ({ $cause }). Если порт занят, выберите другой через --port.
demo-ready =
    Демо работает по адресу { $link }
    Данные хранятся в { $path }. Чтобы остановить, нажмите Ctrl+C.
cli-fairness = Проверить честность костей.
