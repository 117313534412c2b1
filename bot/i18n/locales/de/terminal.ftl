### What the `alea` command says to whoever runs it.

cli = Alea, ein Discord-Würfelbot, der über die Regeln wacht. Ohne Befehl startet der Bot, wenn es ein Token gibt, und sonst die Demo.
cli-run = Mit DISCORD_TOKEN zu Discord verbinden.
cli-sync = Die Slash-Befehle an Discord senden, auch wenn sie unverändert sind. Alea kann weiterlaufen.
cli-demo = Den Bot ohne Token im Browser ausprobieren.
    .port = Der Port auf 127.0.0.1; sonst irgendein freier.
    .language = Die Sprache des Servers und aller Personen darauf.
    .empty = Kein Spiel, keine Charaktere und keinen Kampf vorbereiten.
    .no-browser = Nur den Link ausgeben.
cli-roll = Hier im Terminal würfeln, etwa: alea roll 4d6k3
cli-dialect = Die Notation wie dieses Programm lesen, wo Programme uneins sind.
cli-odds = Die Chancen eines Wurfs zeigen, etwa: alea odds 4d6k3 vs 14
cli-no-token-so-demo = DISCORD_TOKEN ist nicht gesetzt, darum läuft die Demo. Setz die Variable, um den Bot auf Discord zu betreiben.
run-invite =
    Angemeldet als { $name }. Mit diesem Link lädst du den Bot auf einen Server ein:
    { $link }
run-database-failed = Die Datenbank ist beim Start von Alea ausgefallen ({ $cause }). Prüfe sie mit: alea doctor
run-stopping = Alea wird beendet, sobald die begonnenen Befehle beantwortet sind.
run-stopped = Beendet.
sync-done = Discord hat die Befehle. Wenn sie nicht erscheinen, lade Discord neu.
sync-refused = Discord hat die Slash-Befehle abgelehnt ({ $cause }). Aktiviere Guild Install und User Install auf der Seite Installation deiner Anwendung, und versuche es noch einmal.
token-missing = Es gibt kein Token. Kopiere es von der Seite Bot deiner Anwendung unter https://discord.com/developers/applications und setz DISCORD_TOKEN, in der Umgebung oder in einer Datei namens .env. Ohne Token probierst du Alea so aus: alea demo
token-rejected = Das Token ist ungültig. Wähle Reset Token auf der Seite Bot deiner Anwendung unter https://discord.com/developers/applications und setz DISCORD_TOKEN auf das neue.
token-file-unreadable = Die Datei aus DISCORD_TOKEN_FILE lässt sich nicht lesen ({ $cause }). Prüfe den Pfad und die Zugriffsrechte.
setting-invalid = { $name } ist ungültig: { $cause }.
shards-unreadable = SHARD_IDS muss Shard-Nummern oder aufsteigende Bereiche nennen, etwa 0,1 oder 0-3.
shards-need-count = SHARD_IDS braucht SHARD_COUNT, die Zahl der Shards in allen Prozessen des Bots zusammen.
shard-out-of-range = SHARD_IDS nennt Shard { $shard }, aber mit diesem SHARD_COUNT gibt es nur die Shards 0 bis { $last }.
shard-repeated = SHARD_IDS nennt Shard { $shard } mehr als einmal.
shard-rejected = Discord hat einen Shard abgelehnt (Code 4010). Prüfe SHARD_IDS, und gib jedem Prozess denselben SHARD_COUNT. Die von Discord empfohlene Zahl zeigt: alea doctor
shards-too-few = Für so viele Server verlangt Discord mehr Shards (Code 4011). Erhöhe SHARD_COUNT, oder entferne es samt SHARD_IDS, damit die von Discord empfohlene Zahl gilt.
env-file-unreadable = Die Datei .env lässt sich nicht lesen. Prüfe die Zugriffsrechte, und speichere sie als UTF-8.
discord-unreachable = Keine Verbindung zu Discord ({ $cause }). Prüfe das Netzwerk und, falls gesetzt, DISCORD_API_URL.
api-url-credentials = DISCORD_API_URL darf weder Benutzernamen noch Passwort enthalten, weil das Token schon den Authorization-Header belegt. Entferne beides.
extra-missing = Ein Paket für { $settings } ist nicht installiert. Führe in Aleas Ordner aus: pip install ".[{ $extras }]"
metrics-cannot-listen = Die Metriken lassen sich auf Port { $port } nicht bereitstellen ({ $cause }). Prüfe METRICS_HOST, und gib jedem Prozess einen eigenen freien METRICS_PORT.

## Login back-off

backoff-crashes = Alea wartet { $seconds } s mit dem Verbinden, weil die letzten Läufe nicht sauber endeten und Discord ein Token zurücksetzt, das sich zu oft anmeldet. Startest du Alea absichtlich so neu, setz LOGIN_BACKOFF=false.
backoff-allowance = Alea wartet { $seconds } s mit dem Verbinden, bis Discord das Tageskontingent an Anmeldungen erneuert. Bei einem Rest von { $left } würde der Start aller Shards das Token zurücksetzen.

## Health

cli-health = Die mit diesen Einstellungen laufende Instanz nach ihrem Zustand fragen. Der Exit-Status ist 0, wenn alles in Ordnung ist, und sonst 1.
    .timeout = Wie viele Sekunden auf die Antwort gewartet wird; sonst 5.
health-good = In Ordnung: Alle Shards sind verbunden, und die Datenbank antwortet.
health-shards =
    { $count ->
        [one] Shard { $shards } ist
       *[other] Die Shards { $shards } sind
    } nicht mit Discord verbunden.
health-database = Die Datenbank antwortet nicht ({ $cause }).
health-stuck = Alea läuft, hat aber nicht rechtzeitig geantwortet.
health-absent = Alea läuft nicht mit diesem Benutzer, dieser DATABASE_URL und diesen SHARD_IDS oder startet noch ({ $path }: { $cause }).
health-unsupported = Die Zustandsprüfung braucht Unix-Sockets, die es auf diesem System nicht gibt.
health-cannot-listen = Die Zustandsprüfung ist aus ({ $cause }). Setz HEALTH_SOCKET auf einen kurzen Pfad in einem Ordner, in den dieser Benutzer schreiben darf.

## The doctor

cli-doctor = Die Einstellungen, die Datenbank und die Discord-Anwendung prüfen. Das ändert nichts, und Alea kann weiterlaufen.
    .offline = Discord nicht kontaktieren.
doctor-line = { $verdict } { $check }: { $detail }
doctor-verdict =
    .ok = [  ok   ]
    .warning = [Warnung]
    .failed = [FEHLER ]
    .skipped = [ offen ]
doctor-check =
    .settings = Einstellungen
    .extras = Zusatzpakete
    .fonts = Schriften
    .database = Datenbank
    .disk = Speicherplatz
    .token = Token
    .endpoint = Interaktions-Endpunkt
    .install = Installation
    .link = Installationslink
    .logins = Anmeldungen
    .shards = Shards
doctor-offline = Mit --offline nicht geprüft.
doctor-needs-token = Wird erst geprüft, wenn Discord das Token annimmt.
doctor-needs-database = Wird erst geprüft, wenn die Datenbank nutzbar ist.
doctor-settings = Gültig.
doctor-extras = Installiert: { $extras }.
    .none = Diese Einstellungen brauchen keine.
doctor-fonts = Bilder lassen sich zeichnen.
    .broken = Bilder lassen sich nicht zeichnen ({ $cause }). Führe aus: pip install --force-reinstall pillow font-source-sans-pro
doctor-database = { $name } ist intakt und aktuell.
    .new = { $name } ist noch leer und wird beim ersten Start eingerichtet.
    .old = { $name } ist intakt und wird beim nächsten Start aktualisiert.
doctor-disk = { $free } MiB frei.
    .low = Neben der Datenbank sind nur { $free } MiB frei. Sorge für { $wanted } MiB, damit eine Sicherung oder Aktualisierung Platz hat.
    .remote = Die Datenbank liegt auf einem PostgreSQL-Server; behalte den Speicherplatz dort im Blick.
doctor-token = Angenommen, für { $name }.
    .unasked = Vorhanden. Discord wurde nicht dazu gefragt.
doctor-endpoint = Keiner, also kommen die Befehle bei Alea an.
    .set = Discord schickt die Befehle an eine URL statt an Alea. Leere Interactions Endpoint URL auf der Seite General Information deiner Anwendung.
doctor-install = Server und Personen können den Bot installieren.
    .no-user = Personen können Alea nicht zu ihrem Konto hinzufügen. Aktiviere User Install auf der Seite Installation deiner Anwendung. Führe dann aus: alea sync
    .no-server = Server können Alea nicht hinzufügen. Aktiviere Guild Install auf der Seite Installation deiner Anwendung. Führe dann aus: alea sync
doctor-link = Er fügt den Bot einem Server hinzu.
    .unknown = Das Portal hat keinen, der sich prüfen lässt. Nimm den Link, den Alea beim Start ausgibt.
    .no-bot = Der Installationslink des Portals fügt einem Server die Befehle hinzu, aber nicht den Bot. Ergänze auf der Seite Installation deiner Anwendung den Scope bot unter Default Install Settings, Guild Install, oder in deiner eigenen URL.
doctor-logins = Heute noch übrig: { $left } von { $total }.
    .low = Heute nur noch übrig: { $left } von { $total }. Discord erneuert sie in { $minutes } min. Such im Log nach einer Absturzschleife, und starte nicht öfter neu als nötig.
doctor-shards = Insgesamt { $count }; Discord empfiehlt { $advised }.
    .few = SHARD_COUNT ist { $count }, aber Discord empfiehlt { $advised }. Erhöhe den Wert in jedem Prozess.

## The demo

demo-not-installed = Die Demo braucht ein Zusatzpaket. Führe in Aleas Ordner aus: pip install ".[demo]"
demo-cannot-serve = Die Demo kann nicht starten ({ $cause }). Ist der Port belegt, wähle mit --port einen anderen.
demo-ready =
    Die Demo läuft unter { $link }
    Ihre Daten liegen in { $path }. Mit Strg+C beendest du sie.
cli-fairness = Prüfen, ob die Würfel fair sind.
