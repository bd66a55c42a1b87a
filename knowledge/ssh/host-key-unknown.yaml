title: ssh does not know the host's key and cannot ask
match:
  - Host key verification failed
  - host key is known for {host} and you have requested strict checking
gives_way_to: [ssh/host-key-changed]
symptoms:
  - mpirun hangs because ssh waits for yes to a host key
  - ssh between nodes asks to confirm the fingerprint and blocks my script
  - passwordless ssh prompts again whenever nodes are added or replaced
  - launcher leaves defunct ssh processes after known_hosts was rewritten
  - mpirun hangs because ssh asks to confirm the host key of each node
  - passwordless ssh between nodes stopped working after nodes were added or reinstalled
cause: Inside a job or under `mpirun` nobody can answer the question about a new host, so ssh gives up.
steps:
  - do: Connect by hand from the same node, with the same name. A question means an unknown key; a warning means a changed one.
    run: ssh {host} true
changes:
  - by: user
    do: Accept each host once after checking its fingerprint, so that it is in `~/.ssh/known_hosts`, or launch through the scheduler (`srun`), which needs no ssh.
    basis: suggested
  - by: admin
    do: Publish the nodes' keys, gathered with `ssh-keyscan` on the trusted network, in `/etc/ssh/ssh_known_hosts` on every node.
    basis: suggested
sources: https://github.com/openssh/openssh-portable/blob/master/sshconnect.c
examples: Host key verification failed.
