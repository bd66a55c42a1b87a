title: The PBS job script is larger than the server accepts
match: "jobscript size exceeded the jobscript_max_size"
cause: The server stores each script and limits its size. Usually data or a program was given to qsub, or a generator wrote every task into one script.
steps:
  - do: Check the file's size and kind.
    run: ls -lh {script}; file {script}
changes:
  - by: user
    do: Submit a short script that calls the large one from a shared file system.
    basis: suggested
sources: https://github.com/openpbs/openpbs/blob/master/src/lib/Liblog/pbs_messages.c
examples: "qsub: jobscript size exceeded the jobscript_max_size"
