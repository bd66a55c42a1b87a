title: The program file is being written while it is in use
match:
  - phrase: "Text file busy"
    with_any: [bad interpreter, execve, cannot create regular file, Errno 26, cannot open output file, slurm_script]
cause: Linux will not run a file that is open for writing, or overwrite one that is running. A build or copy overlapped with a job that uses the file.
changes:
  - by: user
    do: Finish building before you submit, and give each job its own copy. Replace a file in use by writing a new name and then `mv`.
    apply: cp {new_file} {file}.new && mv {file}.new {file}
    basis: reproduced
    tested_on: glibc 2.41
sources: https://github.com/bminor/glibc/blob/master/sysdeps/gnu/errlist.h
examples: "cp: cannot create regular file 'bin/model': Text file busy"
