title: The Grid Engine job cannot open its output file
match:
  - "can't open output file {file}: No such file or directory"
  - "can't open output file {file}: Permission denied"
  - "can't stat() {file} as stdout_path"
  - phrase: can't open output file
    with_any: [error reason, Eqw, qstat, failed on host, shepherd]
  - phrase: "opening input/output file"
    with_any: [failed on host, exit_status, qacct, shepherd]
symptoms:
  - SGE job goes to Eqw when the log directory does not exist
cause: The directory given to `-o` or `-e` must exist and be writable on the node before the job starts; Grid Engine does not create it. A relative path counts from your home directory unless the job has `-cwd`, and a full quota or a file system that the node does not mount fails too. The job waits in state Eqw.
steps:
  - do: Check each part of the path, on a compute node if it looks right here. The user must have the same UID there.
    run: namei -l {file}
changes:
  - by: user
    do: Create the directory, or make it writable, then clear the job's error state.
    apply:
      - mkdir -p {directory}
      - qmod -cj {job}
    basis: reproduced
    tested_on: Grid Engine 8.1
sources:
  - https://github.com/daimh/sge/blob/master/source/daemons/shepherd/builtin_starter.c
  - https://github.com/kaldi-asr/kaldi/issues/4358
examples: 'error reason 1: 03/04/2024 10:00:01 [1001:4412]: error: can''t open output file "/home/alice/run/log/a.o12": No such file or directory'
