title: The server accepted none of your ssh credentials
match:
  - Permission denied (publickey
  - Permission denied (gssapi-keyex
  - Permission denied (gssapi-with-mic
  - Permission denied (keyboard-interactive
  - Permission denied (password
  - Permission denied (hostbased
  - No supported authentication methods available
  - Server refused our key
  - phrase: "ssh: unable to authenticate, attempted methods"
    with_any: [rclone, NewFs, sftp]
unless: [git@github.com, git@gitlab.com, git@bitbucket.org]
gives_way_to: [ssh/private-key-permissions, ssh/home-permissions, ssh/key-format, ssh/old-algorithm, ssh/agent, ssh/identity-missing, node/nis-not-bound, node/user-unknown]
symptoms:
  - cannot ssh to the cluster with my key
  - ssh between compute nodes asks for a password
  - ssh still asks for my password after I copied the public key
  - mpirun prompts for a password for each worker node
  - passwordless ssh works for root but not for ordinary users
cause: The user name is wrong, the key offered is not installed on the server, a certificate has expired, or the server cannot read your home directory.
steps:
  - do: See which user and keys are tried.
    run: ssh -v {user}@{host}
  - by: admin
    do: The server's log gives the reason.
    run: journalctl -u sshd -u ssh --since -10min
changes:
  - by: user
    do: Name the right key, and put its `.pub` line in `~/.ssh/authorized_keys` or your site's portal.
    apply: ssh -i {keyfile} -o IdentitiesOnly=yes {user}@{host}
    basis: suggested
  - by: user
    do: Create a key on the cluster with `ssh-keygen` and add it to your own `authorized_keys`.
    when: it fails between nodes
    basis: suggested
  - by: user
    when: "the key is installed"
    do: "sshd ignores it if others can write to your home or `~/.ssh`. Also renew a site-issued certificate, and load a key with a passphrase into `ssh-agent` for scripts."
    apply: ["chmod go-w ~ ~/.ssh", "chmod 600 ~/.ssh/authorized_keys"]
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/sshconnect2.c
  - https://github.com/CSCfi/csc-user-guide/blob/master/docs/support/faq/i-cannot-login.md
  - https://github.com/ucsf-wynton/wynton-website-hpc/blob/master/docs/hpc/transfers/rclone.md
examples:
  - "alice@login1: Permission denied (publickey,gssapi-with-mic)."
  - "NewFs: couldn't connect SSH: ssh: handshake failed: ssh: unable to authenticate, attempted methods [none publickey], no supported methods remain"
