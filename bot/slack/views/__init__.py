"""Block Kit for everything that the bot shows. Nothing here reads the database or calls Slack."""
