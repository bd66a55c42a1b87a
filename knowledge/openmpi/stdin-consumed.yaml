title: mpirun swallows the script's standard input
symptoms:
  - my bash while read loop stops after the first mpirun call
  - mpirun in the background gets stopped waiting for tty input
  - shell loop over a file only runs mpirun for the first line
  - commands after mpirun in my heredoc script are never executed
  - mpirun with nohup or an ampersand gets suspended
cause: mpirun reads its standard input and forwards it to rank 0, so it takes the rest of the loop's input.
changes:
  - by: user
    do: Add `< /dev/null` to the mpirun line, or pass `--stdin none`.
    basis: upstream
sources: https://github.com/open-mpi/ompi/blob/v5.0.8/docs/man-openmpi/man1/mpirun.1.rst
