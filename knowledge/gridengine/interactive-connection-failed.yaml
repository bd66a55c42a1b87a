title: qrsh or qlogin could not connect to its job
match:
  - "cannot get connection to \"shepherd\" at host"
  - "cannot get connection to \"qlogin_starter\""
  - "error reading returncode of remote command"
symptoms:
  - qlogin is scheduled but never gives me a shell
  - qrsh hangs or disconnects right after the job starts
  - qlogin or qrsh is scheduled but never gives a shell
cause: The job was scheduled, but the node could not connect back to the client's random port, or the remote start-up methods differ between hosts. Nested `qrsh -inherit -V` calls fail like this too.
steps:
  - do: Check that each command and daemon pair matches, such as both `builtin`.
    run: qconf -sconf | grep -E 'rsh_|rlogin_|qlogin_'
changes:
  - by: admin
    do: Allow TCP from the nodes to the submit host's high ports, and set those six values to `builtin` with `qconf -mconf`, including host overrides.
    basis: suggested
sources:
  - https://github.com/gridengine/gridengine/blob/master/www/howto/commonproblems.html
  - https://github.com/daimh/sge/blob/master/source/clients/qsh/msg_qsh.h
examples: 'error: cannot get connection to "shepherd" at host "cn04"'
