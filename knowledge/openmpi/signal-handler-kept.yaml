title: Open MPI left the program's own signal handler in place
role: harmless
match: that there is already a non-default handler installed
cause: The program or its language runtime already handles that signal, so Open MPI will not print its own backtrace for it. The job continues.
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/opal/util/help-opal-util.txt
examples: "Open MPI was inserting a signal handler for signal 11 but noticed\nthat there is already a non-default handler installed."
