title: The obsolete MPD process manager is not running or not set up
match:
  - cannot connect to local mpd
  - no mpd is running on this host
  - unable to find mpd.conf file
  - A file named .mpd.conf file must be present
  - failed to handshake with mpd on
  - phrase: failed to connect to mpd on
    with_any: [mpdboot, handle_mpd_output]
  - "failed to ping mpd on"
  - "no msg recvd from mpd when expecting ack of request"
  - "no msg recvd from mpd during version check"
  - "no msg recvd from mpd before timeout"
  - "does not match mpiexec version"
  - "mpd.conf is accessible by others"
  - "line in mpd conf is not key=val pair"
  - "failed to exec mpdroot"
cause: This `mpiexec` comes from an old MPICH2, MVAPICH2 or Intel MPI and needs a ring of `mpd` daemons. Hydra replaced it and needs none.
steps:
  - do: See which launcher you get, and whether Hydra is installed beside it.
    run: which -a mpiexec mpiexec.hydra
changes:
  - by: user
    do: Launch with `mpiexec.hydra`, or load a newer MPI and rebuild.
    basis: upstream
  - by: user
    when: you must keep MPD
    do: Create ~/.mpd.conf with mode 600 and a secret word, then run `mpdboot -n NODES -f HOSTFILE` before `mpiexec`.
    basis: upstream
sources:
  - https://github.com/pmodels/mpich/blob/v1.4.1/src/pm/mpd/mpdlib.py
  - https://github.com/pmodels/mpich/blob/main/doc/wiki/faq/Frequently_Asked_Questions.md
examples:
  - "mpiexec_cn01: cannot connect to local mpd (/tmp/mpd2.console_alice); possible causes:"
  - "mpdboot_cn01 (handle_mpd_output 374): failed to ping mpd on cn04; recvd output={}"
