### What the `alea` command says to whoever runs it.

cli = Alea, en tärningsbot för Discord som håller reda på reglerna. Utan kommando körs boten om det finns en token, annars demoversionen.
cli-run = Anslut till Discord med DISCORD_TOKEN.
cli-sync = Skicka snedstreckskommandona till Discord, även om de inte har ändrats. Alea kan fortsätta köra.
cli-demo = Prova boten i webbläsaren, utan token.
    .port = Porten på 127.0.0.1; annars en ledig.
    .language = Språket för servern och alla på den.
    .empty = Förbered inget spel, inga rollpersoner och ingen strid.
    .no-browser = Skriv bara ut länken.
cli-roll = Slå tärningar här i terminalen, till exempel: alea roll 4d6k3
cli-dialect = Läs notationen som det här verktyget gör, där verktyg skiljer sig.
cli-odds = Visa chanserna för ett slag, till exempel: alea odds 4d6k3 vs 14
cli-no-token-so-demo = DISCORD_TOKEN är inte satt, så det här är demoversionen. Sätt variabeln för att köra boten på Discord.
run-invite =
    Inloggad som { $name }. Bjud in boten till en server med den här länken:
    { $link }
run-database-failed = Databasen slutade fungera medan Alea startade ({ $cause }). Kontrollera den med: alea doctor
run-stopping = Stoppar när de påbörjade kommandona har fått svar.
run-stopped = Stoppad.
sync-done = Discord har kommandona. Ladda om Discord om de inte syns.
sync-refused = Discord avvisade snedstreckskommandona ({ $cause }). Kryssa i Guild Install och User Install på sidan Installation för din applikation och försök igen.
token-missing = Det finns ingen token. Kopiera den från sidan Bot för din applikation på https://discord.com/developers/applications och sätt DISCORD_TOKEN, i miljön eller i en fil som heter .env. För att prova Alea utan token kör du: alea demo
token-rejected = Din token är ogiltig. Välj Reset Token på sidan Bot för din applikation på https://discord.com/developers/applications och sätt DISCORD_TOKEN till den nya.
token-file-unreadable = Filen som DISCORD_TOKEN_FILE anger går inte att läsa ({ $cause }). Kontrollera sökvägen och behörigheterna.
setting-invalid = { $name } har ett ogiltigt värde: { $cause }.
shards-unreadable = SHARD_IDS ska ange shardnummer eller stigande intervall, till exempel 0,1 eller 0-3.
shards-need-count = SHARD_IDS kräver SHARD_COUNT, antalet shards i botens alla processer tillsammans.
shard-out-of-range = SHARD_IDS anger shard { $shard }, men med detta SHARD_COUNT går numren från 0 till { $last }.
shard-repeated = SHARD_IDS anger shard { $shard } mer än en gång.
shard-rejected = Discord avvisade en shard (kod 4010). Kontrollera SHARD_IDS och ge alla processer samma SHARD_COUNT. Antalet som Discord rekommenderar ser du med: alea doctor
shards-too-few = Discord kräver fler shards för så här många servrar (kod 4011). Höj SHARD_COUNT, eller ta bort det och SHARD_IDS så används antalet som Discord rekommenderar.
env-file-unreadable = Filen .env går inte att läsa. Kontrollera behörigheterna och spara den som UTF-8.
discord-unreachable = Det gick inte att ansluta till Discord ({ $cause }). Kontrollera nätverket, och DISCORD_API_URL om du har satt den.
api-url-credentials = DISCORD_API_URL får inte innehålla användarnamn eller lösenord, eftersom din token redan upptar huvudet Authorization. Ta bort dem.
extra-missing = Ett paket för { $settings } är inte installerat. Kör i Aleas mapp: pip install ".[{ $extras }]"
metrics-cannot-listen = Mätvärden kan inte visas på port { $port } ({ $cause }). Kontrollera METRICS_HOST och ge varje process en egen ledig METRICS_PORT.

## Login back-off

backoff-crashes = Väntar { $seconds } s med att ansluta, eftersom de senaste körningarna inte avslutades ordentligt och Discord återställer en token som loggar in för ofta. Startar du om Alea så med flit sätter du LOGIN_BACKOFF=false.
backoff-allowance = Väntar { $seconds } s med att ansluta, tills Discord förnyar dygnets inloggningar. Med { $left } kvar skulle en start av alla shards få Discord att återställa din token.

## Health

cli-health = Fråga den Alea som körs med de här inställningarna om allt är väl. Slutstatus är 0 i så fall, annars 1.
    .timeout = Sekunder att vänta på svaret; annars 5.
health-good = Allt väl: alla shards är anslutna och databasen svarar.
health-shards =
    { $count ->
        [one] Shard { $shards } är inte ansluten
       *[other] Shards { $shards } är inte anslutna
    } till Discord.
health-database = Databasen svarar inte ({ $cause }).
health-stuck = Alea körs men svarade inte i tid.
health-absent = Alea körs inte med den här användaren, DATABASE_URL och SHARD_IDS, eller håller på att starta ({ $path }: { $cause }).
health-unsupported = Hälsokontrollen kräver Unix-socketar, som det här systemet saknar.
health-cannot-listen = Hälsokontrollen är avstängd ({ $cause }). Sätt HEALTH_SOCKET till en kort sökväg i en mapp som den här användaren får skriva i.

## The doctor

cli-doctor = Kontrollera inställningarna, databasen och Discord-applikationen. Inget ändras, och Alea kan fortsätta köra.
    .offline = Kontakta inte Discord.
doctor-line = { $verdict } { $check }: { $detail }
doctor-verdict =
    .ok = [  ok   ]
    .warning = [varning]
    .failed = [  FEL  ]
    .skipped = [oprövat]
doctor-check =
    .settings = Inställningar
    .extras = Tilläggspaket
    .fonts = Typsnitt
    .database = Databas
    .disk = Disk
    .token = Token
    .endpoint = Slutpunkt för interaktioner
    .install = Installation
    .link = Installationslänk
    .logins = Inloggningar
    .shards = Shards
doctor-offline = Kontrolleras inte med --offline.
doctor-needs-token = Kontrolleras först när Discord godtar din token.
doctor-needs-database = Kontrolleras först när databasen går att använda.
doctor-settings = Giltiga.
doctor-extras = Installerat: { $extras }.
    .none = De här inställningarna kräver inga.
doctor-fonts = Bilder går att rita.
    .broken = Bilder går inte att rita ({ $cause }). Kör: pip install --force-reinstall pillow font-source-sans-pro
doctor-database = { $name } är hel och aktuell.
    .new = { $name } är tom än så länge och ställs i ordning vid första starten.
    .old = { $name } är hel och uppgraderas vid nästa start.
doctor-disk = { $free } MiB ledigt.
    .low = Bara { $free } MiB är ledigt vid databasen. Se till att det blir { $wanted } MiB, så att en säkerhetskopia eller uppgradering får plats.
    .remote = Databasen ligger på en PostgreSQL-server; håll koll på disken där.
doctor-token = Godtagen, för { $name }.
    .unasked = Finns. Discord har inte tillfrågats om den.
doctor-endpoint = Ingen, så kommandona kommer till Alea.
    .set = Discord skickar kommandona till en URL i stället för till Alea. Töm Interactions Endpoint URL på sidan General Information för din applikation.
doctor-install = Både servrar och användare kan installera boten.
    .no-user = Användare kan inte lägga till Alea på sina konton. Kryssa i User Install på sidan Installation för din applikation. Kör sedan: alea sync
    .no-server = Servrar kan inte lägga till Alea. Kryssa i Guild Install på sidan Installation för din applikation. Kör sedan: alea sync
doctor-link = Den lägger till boten på en server.
    .unknown = Portalen har ingen som går att kontrollera. Använd länken som Alea skriver ut vid start.
    .no-bot = Portalens installationslänk lägger till kommandona på en server, men inte boten. Lägg till omfånget bot på sidan Installation för din applikation, under Default Install Settings, Guild Install, eller i din egen URL.
doctor-logins = { $left } av dygnets { $total } återstår.
    .low = Bara { $left } av dygnets { $total } återstår tills Discord förnyar dem om { $minutes } min. Leta efter upprepade krascher i loggen, och starta inte om oftare än du måste.
doctor-shards = { $count } totalt; Discord rekommenderar { $advised }.
    .few = SHARD_COUNT är { $count }, men Discord rekommenderar { $advised }. Höj värdet i alla processer.

## The demo

demo-not-installed = Demoversionen kräver ett tilläggspaket. Kör i Aleas mapp: pip install ".[demo]"
demo-cannot-serve = Demoversionen kan inte starta ({ $cause }). Är porten upptagen väljer du en annan med --port.
demo-ready =
    Demoversionen körs på { $link }
    Den sparar sina data i { $path }. Tryck Ctrl+C för att avsluta.
cli-fairness = Testa att tärningarna är rättvisa.
