title: ssh offered too many keys
match:
  - Too many authentication failures
symptoms:
  - ssh disconnects before asking for a password when my agent holds many keys
cause: The agent offers every key that it holds, and the server hangs up after `MaxAuthTries` (6 by default).
steps:
  - do: Count the keys.
    run: ssh-add -l
changes:
  - by: user
    do: Offer only the right one.
    file: ~/.ssh/config
    where: the Host block for the cluster
    set: |-
      IdentitiesOnly yes
      IdentityFile {keyfile}
    basis: upstream
sources:
  - https://github.com/openssh/openssh-portable/blob/master/ssh_config.5
  - https://github.com/openssh/openssh-portable/blob/master/auth.c
examples: "Received disconnect from 10.0.0.1 port 22:2: Too many authentication failures"
