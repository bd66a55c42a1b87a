title: Maui's SERVERHOST is not this host's name
match: "server must be started on host '{configured}' (currently on '{actual}')"
cause: Maui starts only where the host's own name begins with `SERVERHOST`. The host was renamed, the package still says `localhost`, or the setting is a full name while the host reports a short one.
steps:
  - do: Compare the two names.
    run: hostname; grep SERVERHOST /usr/local/maui/maui.cfg
changes:
  - by: admin
    when: this is the scheduler's host
    do: Use the name that Maui reports, here and on the clients, and start Maui.
    file: maui.cfg
    set: SERVERHOST {actual}
    basis: upstream
sources: https://github.com/jbarber/maui/blob/master/src/moab/MSched.c
examples: "ERROR:    server must be started on host 'localhost' (currently on 'head1')"
