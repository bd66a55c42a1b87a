title: The GPFS daemon shut down abnormally
match:
  - mmfs daemon is shutting down abnormally
cause: '`mmfsd` stopped to protect the data after an internal check or a fault around it. Programs see "Stale file handle" until they reopen their files.'
steps:
  - by: admin
    do: The reason is in the failed instance's log.
    run: tail -100 /var/adm/ras/mmfs.log.previous
changes:
  - by: admin
    do: Mend what the log names. For an assertion, send IBM the output of `gpfs.snap`.
    basis: suggested
sources: https://www.ibm.com/docs/en/storage-scale/5.2.0?topic=issues-gpfs-daemon-went-down
examples: "GPFS: 6027-650 [X] The mmfs daemon is shutting down abnormally."
