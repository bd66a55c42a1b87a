"""The entry format: its model, reading it from YAML, and the site overlay."""
