"""What maintainers do: check, explain, draft, and learn from gaps and votes."""
