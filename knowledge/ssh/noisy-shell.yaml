title: Output from a start-up file breaks scp, sftp or rsync
match:
  - Received message too long
  - is your shell clean
  - Ensure the remote shell produces no output for non-interactive sessions
  - "Received too large SFTP packet"
  - "Received too large ({size} B) SFTP packet"
symptoms:
  - ssh works but scp and sftp fail
  - ssh works but scp and sftp fail since I edited .bashrc
  - WinSCP or FileZilla cannot connect though the terminal login works
cause: Something in the remote `~/.bashrc` prints text, which corrupts the transfer's protocol.
steps:
  - do: This must print 0.
    run: ssh {host} true | wc -c
changes:
  - by: user
    do: Stop early in non-interactive shells.
    file: ~/.bashrc
    where: above anything that prints, and below the paths and modules that remote commands need
    add: "[[ $- == *i* ]] || return"
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/sftp-client.c
  - https://github.com/RsyncProject/rsync/blob/master/compat.c
  - https://github.com/hpcleuven/VscDocumentation/blob/master/source/accounts/ssh_agent.rst
examples:
  - "scp: Received message too long 1281450345"
  - "Received too large (1298752370 B) SFTP packet. Max supported packet size is 1024000 B."
