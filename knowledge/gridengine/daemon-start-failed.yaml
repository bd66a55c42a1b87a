title: A Grid Engine daemon exited while starting
role: fallback
match:
  - "sge_qmaster daemon didn't start"
  - "child exited before sending daemonize state"
  - "abort qmaster startup due to communication errors"
symptoms:
  - sge_qmaster will not start after a reboot or fresh install
cause: The usual reasons are a host name that maps to a loopback address or differs from act_qmaster, a port that an older daemon holds, or a spool directory that the admin user cannot write.
steps:
  - by: admin
    do: Paste the early log, which goes to /tmp, and the end of `messages` in the daemon's spool directory.
    run: tail /tmp/sge_messages* /tmp/execd_messages*
sources:
  - https://github.com/daimh/sge/blob/master/source/dist/util/install_modules/inst_qmaster.sh
  - https://github.com/daimh/sge/blob/master/source/libs/uti/msg_utilib.h
  - https://github.com/gridengine/gridengine/blob/master/source/daemons/qmaster/msg_qmaster.h
examples: "daemonize error: child exited before sending daemonize state"
