title: qmaster could not store the job
match:
  - was rejected because it can't be written
  - was rejected because it couldn't be written
cause: qmaster's spool is full, out of inodes or not writable by the Grid Engine admin user.
steps:
  - by: admin
    do: On the master, check the file system of `qmaster_spool_dir`, and read the `messages` file there.
    run: grep spool "$SGE_ROOT/$SGE_CELL/common/bootstrap"
changes:
  - by: admin
    do: Free space, usually by rotating `messages`, `accounting` and `reporting`, or restore the directory's owner.
    basis: suggested
sources: https://github.com/daimh/sge/blob/master/source/daemons/qmaster/msg_qmaster.h
examples: "Unable to run job: job 4412 was rejected because it couldn't be written."
