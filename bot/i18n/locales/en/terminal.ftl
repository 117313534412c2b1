### What the `alea` command says to whoever runs it.

cli = Alea, a Discord dice bot that referees. Alone, it runs the bot if there is a token, and the demo if not.
cli-run = Connect to Discord with DISCORD_TOKEN.
cli-demo = Try the bot in your browser, with no token.
    .port = The port on 127.0.0.1; by default any free one.
    .no-browser = Only print the link.
cli-roll = Roll dice here in the terminal, such as: alea roll 4d6k3
cli-odds = Show the chances of a roll, such as: alea odds 4d6k3 vs 14
cli-no-token-so-demo = DISCORD_TOKEN is not set, so this is the demo. Set it to run the bot on Discord.
run-invite =
    Logged in as { $name }. Invite it to a server with this link:
    { $link }
run-stopping = Stopping, once the commands that have begun are answered.
run-stopped = Stopped.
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

## The demo

demo-not-installed = The demo needs an extra package. In Alea's folder, run: pip install ".[demo]"
demo-cannot-serve = The demo cannot start ({ $cause }). If the port is taken, choose another with --port.
demo-ready =
    The demo is running at { $link }
    It keeps its data in { $path }. Press Ctrl+C to stop.
demo-server = Alea demo
demo-channel = table
demo-gm = GM
demo-player = Player { $number }
demo-welcome =
    This is the real bot in a simulated Discord. Type `/` in the box below, pick a command and fill in its options. Switch the viewer to see what the GM and each player see.

    `/roll` with `1d20+5 adv vs 15`
    `/roll` with `6#4d6k3 ability scores`
    `/gmroll` with `1d20+3 stealth`, then **View** as someone else
    `/sheet create`, then **Edit**
    `/init start`, then press a phase as each player
    `/solar create`, for a character in Solar Fantasy
    `/dbj duel`, to fight the bot
    `/history` and `/help`
    .title = Welcome to Alea
