title: ssh fails its integrity check
match:
  - Corrupted MAC on input
  - message authentication code incorrect
cause: At login from Windows this is a known fault of the bundled client with one algorithm. In mid-transfer it points to network hardware.
steps:
  - do: If this works, it is the client.
    run: ssh -m hmac-sha2-512 {user}@{host}
changes:
  - by: user
    do: Keep that algorithm for the cluster.
    file: ~/.ssh/config
    set: MACs hmac-sha2-512
    basis: suggested
sources:
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/computing/connecting/ssh-windows.md
  - https://github.com/openssh/openssh-portable/blob/master/ssherr.c
examples: Corrupted MAC on input.
