title: Open MPI could not kill a rank
weight: warning
match:
  - "WARNING: A process refused to die"
  - This process may still be running and/or consuming resources
  - A process refused the kill SIGTERM signal
cause: The job was already ending, and a rank outlived the kill signal. It is usually stuck in the kernel, on a file system or a driver, or is still writing a core file.
steps:
  - do: On the host in the message, look for your processes in state D, and what they wait on.
    run: ps -u $USER -o pid,stat,wchan:30,comm
changes:
  - by: user
    when: the process stays in state D
    do: Send the host and the process id to the administrators, who must mend the mount or reboot the node.
    basis: suggested
sources: https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/odls/base/help-orte-odls-base.txt
examples: "WARNING: A process refused to die despite all the efforts!\nThis process may still be running and/or consuming resources."
