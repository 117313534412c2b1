"""The least that a discord.py bot can do for `/roll`. It connects only to the loopback Discord."""

import os

import discord
import yarl
from discord.gateway import DiscordWebSocket
from discord.http import Route


def main():
    Route.BASE = os.environ["DISCORD_API_URL"]
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(os.environ["DISCORD_GATEWAY_URL"])
    client = discord.AutoShardedClient(intents=discord.Intents(guilds=True), shard_count=1)
    tree = discord.app_commands.CommandTree(client)

    @tree.command()
    async def roll(interaction: discord.Interaction, dice: str):
        await interaction.response.send_message("4")

    client.run(os.environ["DISCORD_TOKEN"])


if __name__ == "__main__":
    main()
