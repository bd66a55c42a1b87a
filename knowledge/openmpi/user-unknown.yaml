title: Open MPI cannot look up your user name
match:
  - was unable to obtain the username in order to create a path
  - is unknown to the system (i.e. there is no corresponding
cause: Your user id has no passwd entry on the node. LDAP or sssd is failing there, or a container runs with an id that its image does not know.
steps:
  - do: On that node or in the container, no output confirms it.
    run: getent passwd $(id -u)
changes:
  - by: admin
    do: Restore the name service on the node, or add the user to the image's `/etc/passwd`.
    basis: upstream
sources:
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/runtime/help-orte-runtime.txt
  - https://github.com/open-mpi/ompi/blob/v4.1.8/orte/mca/plm/rsh/help-plm-rsh.txt
examples: "Open MPI was unable to obtain the username in order to create a path\nfor its required temporary directories."
