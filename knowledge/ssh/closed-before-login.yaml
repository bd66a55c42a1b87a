title: The server dropped the ssh connection before login
match:
  - phrase: "kex_exchange_identification:"
    unless: [banner line]
  - phrase: "ssh_exchange_identification:"
    unless: [banner line]
  - past MaxStartups
  - beginning MaxStartups throttling
  - Exceeded MaxStartups
  - phrase: "Connection closed by {host} port 22"
    unless: [preauth, "sshd["]
  - phrase: "Connection reset by {host} port 22"
    unless: [preauth, "sshd["]
gives_way_to:
  - ssh/timed-out
  - ssh/refused
  - ssh/unknown-host
  - ssh/key-refused
  - ssh/tunnel-target
  - slurm/*
  - ssh/login-restricted
  - ssh/account-expired
  - ssh/logins-closed
  - ssh/password-refused
  - ssh/too-many-keys
  - ssh/old-algorithm
symptoms:
  - parallel ssh connections to the head node are randomly dropped
unless: [github.com, gitlab.com, Could not read from remote repository]
cause: sshd is throttling many simultaneous logins, your address is banned, or the host is out of memory or booting.
steps:
  - do: Wait and try once from another network. Success there means a ban; failures only in bursts mean throttling.
  - by: admin
    do: Read the reason.
    run: journalctl -u sshd -u ssh --since -15min
changes:
  - by: user
    do: Open fewer connections at once, or share one with `ControlMaster auto`.
    basis: suggested
  - by: admin
    do: Allow more pending logins on cluster-internal hosts, and reload sshd.
    when: the log names MaxStartups
    file: /etc/ssh/sshd_config
    set: MaxStartups 100:30:200
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/kex.c
  - https://github.com/openssh/openssh-portable/blob/master/sshd_config.5
examples: "kex_exchange_identification: read: Connection reset by peer"
