title: The ssh agent signs with an outdated algorithm
weight: warning
match: agent returned different signature type
cause: Old agents, notably the one in Windows, answer with SHA-1 RSA signatures, which current servers refuse.
steps:
  - do: Connect without the agent. If that works, the agent is at fault.
    run: ssh -o IdentityAgent=none -i {key} {host}
changes:
  - by: user
    do: Name the key file with `-i` or `IdentityFile`, update the client, or use an Ed25519 key.
    basis: reported
sources:
  - https://github.com/EPCCed/cirrus-docs/blob/main/docs/user-guide/connecting.md
examples: "warning: agent returned different signature type ssh-rsa (expected rsa-sha2-256)"
