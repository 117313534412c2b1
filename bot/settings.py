"""Settings, from the environment and from `.env` in the working directory."""

from pathlib import Path

from pydantic import HttpUrl, SecretStr, WebsocketUrl
from pydantic_settings import BaseSettings, SettingsConfigDict


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
        hide_input_in_errors=True,  # Or a validation error would print the token.
    )

    discord_token: SecretStr | None = None
    discord_token_file: Path | None = None
    database_url: str = "sqlite:///data/alea.db"
    discord_api_url: HttpUrl | None = None
    discord_gateway_url: WebsocketUrl | None = None

    @property
    def has_token(self) -> bool:
        return self.discord_token is not None or self.discord_token_file is not None
