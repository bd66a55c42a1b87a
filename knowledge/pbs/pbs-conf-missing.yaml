title: The client cannot read a complete pbs.conf
match:
  - "pbs conf variables not found"
  - "pbsconf error"
  - "qsub: Failed to load configuration parameters"
cause: OpenPBS commands need `PBS_SERVER`, `PBS_EXEC` and `PBS_HOME` from /etc/pbs.conf. The file is missing, unreadable or incomplete, as it is inside most containers.
steps:
  - do: Read the file where the command fails.
    run: cat ${PBS_CONF_FILE:-/etc/pbs.conf}
changes:
  - by: user
    when: you are in a container
    do: Run `qsub` outside it, or bind /etc/pbs.conf and the `PBS_EXEC` directory into it.
    basis: suggested
  - by: admin
    do: Copy pbs.conf from a working client with mode 644. After a source install, create it with the post-install script.
    apply: /opt/pbs/libexec/pbs_postinstall
    basis: upstream
sources:
  - https://github.com/openpbs/openpbs/blob/master/src/lib/Libifl/pbs_loadconf.c
  - https://github.com/openpbs/openpbs/blob/master/INSTALL
examples: 'pbsconf error: pbs conf variables not found: PBS_HOME PBS_EXEC'
