title: A conda channel is misspelt or closed to this cluster
match:
  - "UnavailableInvalidChannel"
  - phrase: "The channel is not accessible or is invalid"
    with_any: [conda, mamba, channel url, channel name]
  - "Channel not included in allowlist"
  - "Channel included in denylist"
cause: A 404 means a wrong name. A 403 means that the site or the channel's owner blocks it, as many sites do with `defaults` because of its licence.
steps:
  - do: Look for the channel in this list; check `environment.yml` too.
    run: conda config --show channels
changes:
  - by: user
    do: Remove it with `conda config --remove channels NAME`, or pass `--override-channels -c conda-forge`.
    basis: suggested
sources: https://github.com/conda/conda/blob/main/conda/exceptions.py
examples: "UnavailableInvalidChannel: HTTP 403 FORBIDDEN for channel pkgs/main"
