title: Maui cannot resolve the scheduler's host name
match: "cannot resolve IP address from hostname '{host}'"
cause: The name in `SERVERHOST`, or this host's own, is not in /etc/hosts or DNS.
steps:
  - do: Look it up. No output confirms it.
    run: getent hosts {host}
changes:
  - by: admin
    do: Add the name, or correct `SERVERHOST` in maui.cfg.
    file: /etc/hosts
    add: "{address} {host}"
    basis: suggested
sources: https://github.com/jbarber/maui/blob/master/src/mcom/MSU.c
examples: "ERROR:    cannot resolve IP address from hostname 'head1', errno: 0 (Success)"
