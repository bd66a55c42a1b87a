title: A PBS client and the server speak different protocol versions
match:
  - "conflicting version numbers, {got} detected, {expected} expected"
  - "Bad DIS based Request Protocol"
cause: The request came from a client, library or pbs_mom of another Torque series, or from PBS Pro. After an upgrade, old commands and programs linked to the old libtorque (Maui, MPI, DRMAA) are the usual senders. Port scanners cause stray lines too.
steps:
  - do: On the client and on the server, compare the versions and look for a second copy.
    run: type -a qstat; qstat --version
changes:
  - by: admin
    do: Install the same version on the server, nodes and submit hosts, and rebuild what links against libtorque.
    basis: suggested
sources:
  - https://github.com/adaptivecomputing/torque/blob/master/src/server/dis_read.c
  - https://github.com/adaptivecomputing/torque/blob/master/src/include/pbs_error_db.h
examples: "PBS_Server.311;Req;dis_request_read;conflicting version numbers, 1 detected, 2 expected"
