title: qacct finds no accounting file on this host
match:
  - "common/accounting: No such file or directory"
  - no jobs running since startup
cause: qacct reads the cell's common/accounting file directly, and the qmaster writes it when a job ends. This host does not mount the qmaster's copy, no job has ended since the file was rotated or the cluster installed, or accounting is off.
steps:
  - do: Look for the file here and on the qmaster host, and for `accounting=true`.
    run: ls -l $SGE_ROOT/${SGE_CELL:-default}/common/accounting*; qconf -sconf | grep -A2 reporting_params
changes:
  - by: user
    when: the file exists on another host or under another name
    do: Run qacct there, or name the file with `qacct -f`.
    basis: upstream
  - by: admin
    do: Mount the cell's common directory on the login nodes, and keep `accounting=true` in `reporting_params` (`qconf -mconf`).
    basis: suggested
sources:
  - https://github.com/daimh/sge/blob/master/doc/man/man1/qacct.1
  - https://github.com/gc3pie/gc3pie/issues/418
examples: "no jobs running since startup\n/opt/sge/default/common/accounting: No such file or directory"
