title: ssh cannot parse the private key
match:
  - 'Load key "{path}": invalid format'
  - 'Load key "{path}": error in libcrypto'
cause: "The file is a PuTTY key or a public key, or was damaged by pasting: Windows line ends or no final newline."
steps:
  - do: This prints the public half of a valid private key.
    run: ssh-keygen -y -f {path}
changes:
  - by: user
    do: Copy the file again unchanged, or convert a PuTTY key.
    apply: puttygen key.ppk -O private-openssh -o id_cluster
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/sshconnect2.c
  - https://github.com/openssh/openssh-portable/blob/master/ssherr.c
examples: 'Load key "/home/alice/.ssh/id_rsa": error in libcrypto'
