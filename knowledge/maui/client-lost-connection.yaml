title: A Maui client connected but got no valid reply
match:
  - "cannot request service (status)"
  - phrase: lost connection to server
    with_any: [showq, checkjob, maui, diagnose, showres]
  - phrase: checksum does not match
    with_any: [maui, moab, showq, "AUTH="]
gives_way_to: [maui/scheduler-not-running, maui/segfault-on-large-job]
cause: The server dropped the request. Either client and server were built with different secret keys, or the daemon is blocked waiting on pbs_server or a dead node, or it crashed while answering.
steps:
  - do: Repeat with client logging. A failure on every call from one host points to the key; occasional ones point to a blocked daemon.
    run: showq -L9
  - by: admin
    do: Look for `checksum does not match` in the server's log, which confirms a key mismatch.
    run: grep -i checksum /usr/local/maui/log/maui.log
changes:
  - by: admin
    when: the checksum does not match
    do: Install the clients from the same build as the server, or configure both with the same `--with-key` value.
    basis: upstream
  - by: admin
    when: it fails only now and then
    do: Let clients wait longer, and take unresponsive nodes offline.
    file: maui.cfg
    set: CLIENTTIMEOUT 00:02:00
    basis: suggested
sources:
  - https://github.com/TempleHPC/maui-scheduler/blob/master/docs/rst/14.5troubleshootingclients.rst
  - https://github.com/jbarber/maui/blob/master/src/moab/MClient.c
examples: "ERROR:    lost connection to server\nERROR:    cannot request service (status)"
