"""The Slack service: events in (incoming), jobs done (work), blocks out (views)."""
