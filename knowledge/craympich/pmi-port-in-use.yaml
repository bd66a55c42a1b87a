title: Cray's PMI could not bind its port
match:
  - "inet_listen_socket_setup:bind() failed"
  - "bind failed port {port} listen_sock"
  - "_pmi_inet_listen_socket_setup:socket setup failed"
cause: Another process on the node holds the port that the launcher assigned. It is a second MPI program in the same step, a nested launch, or a leftover from an earlier job.
steps:
  - do: On that node, see who listens on the port in the message.
    run: ss -ltnp
changes:
  - by: user
    do: Give each MPI program its own `srun`, `aprun` or `mpiexec`. If one node keeps failing, leave it out and report it.
    basis: suggested
sources:
  - https://github.com/flux-framework/flux-coral2/issues/323
  - https://github.com/radical-cybertools/radical.pilot/issues/766
examples: "[PE_0]:inet_listen_socket_setup:bind() failed [fd=3, port=63001 err='Address already in use']"
