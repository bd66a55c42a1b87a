title: Maui cannot read maui.cfg
match:
  - phrase: "cannot load configuration file {file} (using internal defaults)"
    with_any: [maui, moab]
cause: Maui looks in the spool directory fixed at build time, or in `MAUIHOMEDIR`. The file is elsewhere or unreadable, so none of your settings apply.
steps:
  - by: admin
    do: Check the path as the account that runs Maui.
    run: namei -l {file}
changes:
  - by: admin
    do: Put maui.cfg there, or set `MAUIHOMEDIR` for the service, and restart Maui.
    basis: suggested
sources: https://github.com/jbarber/maui/blob/master/src/moab/MSys.c
examples: "WARNING:  cannot load configuration file '/usr/local/maui/maui.cfg' (using internal defaults)"
