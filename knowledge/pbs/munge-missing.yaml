title: Torque was built for MUNGE, which this host lacks
match: munge executable not found, unable to authenticate
cause: This build of Torque, like some distributions' packages, authenticates by running `munge`, and cannot find it.
steps:
  - do: Test MUNGE on this host.
    run: munge -n | unmunge
changes:
  - by: admin
    do: Install MUNGE on the server and every submit host, give them the same key, and start it.
    apply: systemctl enable --now munge
    basis: suggested
sources: https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
examples: "qstat: munge executable not found, unable to authenticate"
