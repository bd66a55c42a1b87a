title: ssh client and server share no algorithm
match:
  - no matching host key type found
  - no matching key exchange method found
  - no matching cipher found
  - no matching MAC found
  - no mutual signature algorithm
  - not in PubkeyAcceptedAlgorithms
  - not in PubkeyAcceptedKeyTypes
  - phrase: "Invalid key length"
    with_any: [ssh, Load key, Bad server host key]
    unless: [node_modules, crypto]
cause: One side is old. OpenSSH 8.8 and later refuse RSA signatures with SHA-1, the only RSA kind that old servers know.
steps:
  - do: '"Their offer" lists what the other side has; compare versions.'
    run: ssh -v {host} 2>&1 | grep -i version
changes:
  - by: user
    when: your key is rejected (`no mutual signature algorithm`, `PubkeyAccepted`)
    do: Make an Ed25519 key, without overwriting one that you use, and install its `.pub` line on the server.
    apply: ssh-keygen -t ed25519
    basis: suggested
  - by: user
    when: the negotiation fails
    do: Update your client if it is the old side. Otherwise send the administrators the `Their offer` list; a new key of yours does not help.
    basis: suggested
  - by: admin
    do: Upgrade the old server, or give it an Ed25519 or ECDSA host key.
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/ssherr.c
  - https://github.com/openssh/openssh-portable/blob/master/ssh_config.5
examples: "Unable to negotiate with 10.0.0.1 port 22: no matching host key type found. Their offer: ssh-rsa,ssh-dss"
