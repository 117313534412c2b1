### What the `alea` command says to whoever runs it.

cli = Alea, a Discord dice bot that referees. Alone, it runs the bot if there is a token, and the demo if not.
cli-run = Connect to Discord with DISCORD_TOKEN.
cli-sync = Send the slash commands to Discord, even if they have not changed. Alea can keep running.
cli-demo = Try the bot in your browser, with no token.
    .port = The port on 127.0.0.1; by default any free one.
    .language = The language of the server and of everyone in it.
    .empty = Set up no game, characters or fight.
    .no-browser = Only print the link.
cli-roll = Roll dice here in the terminal, such as: alea roll 4d6k3
cli-dialect = Read the notation as this tool does, where tools disagree.
cli-odds = Show the chances of a roll, such as: alea odds 4d6k3 vs 14
cli-no-token-so-demo = DISCORD_TOKEN is not set, so this is the demo. Set it to run the bot on Discord.
run-invite =
    Logged in as { $name }. Invite it to a server with this link:
    { $link }
run-database-failed = The database failed while Alea was starting ({ $cause }). To check it, run: alea doctor
run-stopping = Stopping, once the commands that have begun are answered.
run-stopped = Stopped.
sync-done = Discord has the commands. If they do not appear, reload Discord.
sync-refused = Discord refused the slash commands ({ $cause }). Tick Guild Install and User Install on your application's Installation page, and try again.
token-missing = There is no token. Copy it from the Bot page of your application at https://discord.com/developers/applications and set DISCORD_TOKEN, in the environment or in a file called .env. To try Alea without one, run: alea demo
token-rejected = The token is not valid. Use Reset Token on the Bot page of your application at https://discord.com/developers/applications and set DISCORD_TOKEN to the new one.
token-file-unreadable = The file that DISCORD_TOKEN_FILE names cannot be read ({ $cause }). Check the path and its permissions.
setting-invalid = { $name } is not valid: { $cause }.
shards-unreadable = SHARD_IDS must list shard numbers or rising ranges, such as 0,1 or 0-3.
shards-need-count = SHARD_IDS needs SHARD_COUNT, the number of shards in all of the bot's processes together.
shard-out-of-range = SHARD_IDS names shard { $shard }, but with this SHARD_COUNT the shards are 0 to { $last }.
shard-repeated = SHARD_IDS names shard { $shard } more than once.
shard-rejected = Discord refused a shard (close code 4010). Check SHARD_IDS, and give every process the same SHARD_COUNT. To see the count that Discord advises, run: alea doctor
shards-too-few = Discord needs more shards for this many servers (close code 4011). Raise SHARD_COUNT, or remove it and SHARD_IDS to use the count that Discord advises.
env-file-unreadable = The file .env cannot be read. Check its permissions, and save it as UTF-8.
discord-unreachable = Could not connect to Discord ({ $cause }). Check the network, and DISCORD_API_URL if you have set it.
api-url-credentials = DISCORD_API_URL cannot hold a user name or password, because the token already fills the Authorization header. Remove them.
extra-missing = A package for { $settings } is not installed. In Alea's folder, run: pip install ".[{ $extras }]"
metrics-cannot-listen = Metrics cannot be served on port { $port } ({ $cause }). Check METRICS_HOST, and give each process a free METRICS_PORT of its own.

## Login back-off

backoff-crashes = Waiting { $seconds } s before connecting, because the last few runs ended without a clean stop and Discord resets a token that logs in too often. If you restart Alea like that on purpose, set LOGIN_BACKOFF=false.
backoff-allowance = Waiting { $seconds } s before connecting, until Discord renews the day's logins. With { $left } left, starting every shard would make it reset the token.

## Health

cli-health = Ask the Alea that runs with these settings whether it is well. The exit status is 0 if so, and 1 if not.
    .timeout = Seconds to wait for its answer; 5 by default.
health-good = Healthy: every shard is connected and the database answers.
health-shards =
    { $count ->
        [one] Shard { $shards } is
       *[other] Shards { $shards } are
    } not connected to Discord.
health-database = The database does not answer ({ $cause }).
health-stuck = Alea is running but did not answer in time.
health-absent = Alea is not running with this user, DATABASE_URL and SHARD_IDS, or is still starting ({ $path }: { $cause }).
health-unsupported = The health check needs Unix sockets, which this system lacks.
health-cannot-listen = The health check is off ({ $cause }). Set HEALTH_SOCKET to a short path in a folder that this user may write to.

## The doctor

cli-doctor = Check the settings, the database and the Discord application. It changes nothing, and Alea can keep running.
    .offline = Do not contact Discord.
doctor-line = { $verdict } { $check }: { $detail }
doctor-verdict =
    .ok = [ ok ]
    .warning = [warn]
    .failed = [FAIL]
    .skipped = [skip]
doctor-check =
    .settings = Settings
    .extras = Extras
    .fonts = Fonts
    .database = Database
    .disk = Disk
    .token = Token
    .endpoint = Interactions endpoint
    .install = Installation
    .link = Install link
    .logins = Logins
    .shards = Shards
doctor-offline = Not checked with --offline.
doctor-needs-token = Not checked until Discord accepts the token.
doctor-needs-database = Not checked until the database is usable.
doctor-settings = Valid.
doctor-extras = Installed: { $extras }.
    .none = These settings need none.
doctor-fonts = Pictures can be drawn.
    .broken = Pictures cannot be drawn ({ $cause }). Run: pip install --force-reinstall pillow font-source-sans-pro
doctor-database = { $name } is sound and up to date.
    .new = { $name } holds nothing yet, and will be set up at the first start.
    .old = { $name } is sound, and will be upgraded at the next start.
doctor-disk = { $free } MiB free.
    .low = Only { $free } MiB free beside the database. Make it { $wanted } MiB, so that a backup or an upgrade fits.
    .remote = The database is on a PostgreSQL server; watch the disk there.
doctor-token = Accepted, for { $name }.
    .unasked = Present. Discord was not asked about it.
doctor-endpoint = None, so commands come to Alea.
    .set = Discord sends commands to a URL and not to Alea. Clear Interactions Endpoint URL on your application's General Information page.
doctor-install = Both servers and users can install it.
    .no-user = Users cannot add Alea to their accounts. Tick User Install on your application's Installation page. Then run: alea sync
    .no-server = Servers cannot add Alea. Tick Guild Install on your application's Installation page. Then run: alea sync
doctor-link = It adds the bot to a server.
    .unknown = The portal has none that can be checked. Use the link that Alea prints when it starts.
    .no-bot = The portal's install link adds the commands to a server, but not the bot. On your application's Installation page, add the scope bot under Default Install Settings, Guild Install, or to your custom URL.
doctor-logins = { $left } of the day's { $total } are left.
    .low = Only { $left } of the day's { $total } are left, until Discord renews them in { $minutes } min. Look in the log for a crash loop, and restart no more than you must.
doctor-shards = { $count } in all; Discord advises { $advised }.
    .few = SHARD_COUNT is { $count }, but Discord advises { $advised }. Raise it in every process.

## The demo

demo-not-installed = The demo needs an extra package. In Alea's folder, run: pip install ".[demo]"
demo-cannot-serve = The demo cannot start ({ $cause }). If the port is taken, choose another with --port.
demo-ready =
    The demo is running at { $link }
    It keeps its data in { $path }. Press Ctrl+C to stop.
cli-fairness = Test that the dice are fair.
