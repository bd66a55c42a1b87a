"""Text in, Report out. No files, no network, no Slack."""
