title: The MPD daemons could not form a ring, or a host is not in it
match:
  - "from mpd on {node}, invalid port info"
  - NOT OK to enter ring
  - phrase: failed to enter ring
    with_any: [mpd]
  - no pulse_ack from rhs
  - lost rhs; re-entering ring
  - failed to connect to lhs at
  - failed to connect to rhs at
  - did not recv rhs host&port from lhs
  - These hosts are not in the mpd ring
  - unable to start all procs; may have invalid machine names
  - there are not enough hosts on which to start all processes
cause: Each `mpd` must connect back to the others by name. That fails when a host's own name resolves to 127.0.0.1 in /etc/hosts, a firewall intervenes, or the secret words in ~/.mpd.conf differ. The host file may also list other hosts than those that `mpdboot` started.
steps:
  - do: On each host, look for a loopback address or a warning, and see which hosts joined.
    run: getent hosts $(hostname); mpdcheck -v; mpdtrace
changes:
  - by: user
    do: Launch with `mpiexec.hydra`, which needs no ring, or upgrade to an MPI that has it.
    basis: suggested
  - by: admin
    when: the name resolves to 127.0.0.1
    do: In /etc/hosts, move the host's name from the localhost line to a line with its real address.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/v1.2.1/src/pm/mpd/mpdboot.py
  - https://github.com/pmodels/mpich/blob/v1.2.1/src/pm/mpd/mpdcheck.py
examples:
  - "mpdboot_cn01 (handle_mpd_output 415): from mpd on cn04, invalid port info:"
  - "mpiexec: unable to start all procs; may have invalid machine names"
