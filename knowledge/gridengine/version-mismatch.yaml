title: The Grid Engine client and qmaster are different versions
match:
  - "uses old GDI version"
  - "uses newer GDI version"
  - "perhaps bad client version"
  - "error unpacking gdi request"
cause: The command or DRMAA library comes from another Grid Engine installation than the qmaster, often after two settings.sh files were loaded or a distribution's package shadows the site's.
steps:
  - do: See which client runs.
    run: type -a qstat; qstat -help | head -1; echo $SGE_ROOT $SGE_ARCH
changes:
  - by: user
    do: In a fresh shell, load only this cluster's settings.sh. If the qmaster died at the mismatch, ask for a restart.
    basis: reported
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
  - https://github.com/daimh/sge/issues/31
examples: 'denied: client (cn04/qstat/1) uses newer GDI version 268439552 while qmaster uses older version 6.2u5'
