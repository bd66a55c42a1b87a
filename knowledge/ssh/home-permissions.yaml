title: ssh distrusts files that others can write
match:
  - bad ownership or modes for directory
  - bad ownership or modes for file
  - Bad owner or permissions on {path}
symptoms:
  - ssh keys stopped working after chmod on home
  - ssh asks for a password again since I made my home group writable
cause: Keys and settings are refused if your home, `~/.ssh` or the file is writable by others or owned by someone else.
steps:
  - do: Look for group or world write bits.
    run: ls -ld ~ ~/.ssh ~/.ssh/*
changes:
  - by: user
    do: Remove them.
    apply:
      - chmod go-w ~
      - chmod -R go-rwx ~/.ssh
    basis: upstream
  - by: admin
    do: Make the file root's, with mode 644. In a user namespace root's files look foreign; use `ssh -F ~/.ssh/config` there.
    when: the path is under /etc/ssh
    basis: suggested
sources:
  - https://github.com/openssh/openssh-portable/blob/master/misc.c
  - https://github.com/openssh/openssh-portable/blob/master/readconf.c
examples: "sshd[4410]: Authentication refused: bad ownership or modes for directory /home/alice"
