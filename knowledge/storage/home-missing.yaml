title: The home directory is not available on this node
match:
  - Could not chdir to home directory {path}
symptoms:
  - my home directory is missing on compute nodes
  - jobs cannot see my files that exist on the login node
  - shared directory is empty on the compute node after a reboot
  - /home is not mounted on the new nodes
  - EFS or FSx directory is there on the head node but empty on compute nodes
cause: The home file system is not mounted here, the directory was never created, or it belongs to another UID.
steps:
  - do: Compare with a working node.
    run: findmnt -T {path}; ls -ldn {path}; id
changes:
  - by: admin
    do: Mount it or restart `autofs`. For a new account, create the directory on the file server with the user as owner.
    basis: suggested
sources: https://github.com/openssh/openssh-portable/blob/master/session.c
examples: "Could not chdir to home directory /home/alice: No such file or directory"
