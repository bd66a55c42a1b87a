title: MIOpen cannot use its kernel cache
weight: broad
match:
  - Internal error while accessing SQLite database
  - miopenStatusInternalError
  - "open memvfs: unable to open database file"
symptoms:
  - multi-node PyTorch on AMD GPUs stalls on the MIOpen cache in home
cause: MIOpen keeps SQLite files in the home directory, where locking fails on shared file systems or under many ranks.
changes:
  - by: user
    do: Keep the cache on local disk, and create the directory on every node.
    file: job script
    set: |
      export MIOPEN_USER_DB_PATH=/tmp/miopen-$SLURM_JOB_ID
      export MIOPEN_CUSTOM_CACHE_DIR=$MIOPEN_USER_DB_PATH
    basis: suggested
sources: [https://github.com/olcf/olcf-user-docs/blob/master/software/analytics/pytorch_frontier.rst, https://github.com/AMDResearch/hpcfund/issues/87]
examples: "MIOpen Error: sqlite_db.cpp:227: Internal error while accessing SQLite database: disk I/O error"
