"""From what Slack sends to jobs in the queue, and from files to text."""
