title: Another Maui daemon holds the lock file or the port
match:
  - "scheduler is already running (cannot obtain lock on file"
  - "cannot open user interface socket on port"
  - phrase: "cannot bind to port {port}, errno: 98"
    with_any: [maui, moab, "42559"]
cause: A Maui process already runs, here or on another host that shares its home directory.
steps:
  - by: admin
    do: Look for the process. If `showq` also answers, nothing is wrong.
    run: pgrep -a maui
changes:
  - by: admin
    do: To restart, shut the old daemon down first, then start the new one.
    apply: schedctl -k
    basis: suggested
sources: https://github.com/jbarber/maui/blob/master/src/server/Server.c
examples: 'ERROR:    scheduler is already running (cannot obtain lock on file ''/usr/local/maui/maui.pid'')'
