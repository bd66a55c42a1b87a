title: The user is not a Maui administrator
match:
  - "user '{user}' is not authorized to run command"
  - "user {user} (UID: {uid}) is not authorized to run this program"
  - phrase: not authorized to run this command
    with_any: [maui, moab, checkjob, releasehold, showres, setres, mdiag, diagnose]
  - "is not authorized to perform operation on job"
  - "is not authorized to perform operation on res"
cause: Most Maui commands, and starting the daemon, are limited to the accounts on the `ADMIN1` to `ADMIN3` lines of maui.cfg (`ADMINCFG` in Moab). Other users may act only on their own jobs.
steps:
  - do: See who is listed. The first `ADMIN1` name is the account that the daemon must run as.
    run: grep '^ADMIN' /usr/local/maui/maui.cfg
changes:
  - by: admin
    do: Add the account at the lowest level that serves, then restart Maui. `ADMIN3` allows the read-only commands.
    file: maui.cfg
    where: the existing ADMIN3 line, keeping its names
    set: ADMIN3 {names} {user}
    values: {names: the names already on the line}
    basis: upstream
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/a.fparameters.rst
  - https://github.com/jbarber/maui/blob/master/src/server/OUserI.c
examples: 'ERROR:    user ''alice'' is not authorized to run command ''diagnose'''
