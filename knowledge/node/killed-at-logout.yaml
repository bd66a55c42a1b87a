title: Background processes end when you log out
symptoms:
  - my tmux or screen session is gone after I log out
  - script on the login node is killed when I close my laptop
  - nohup process dies as soon as I disconnect from ssh
  - tmux finds no session when I reconnect to the cluster
cause: Often the session is alive on another of several login nodes. Otherwise the process got the terminal's hang-up signal, systemd ends a user's processes at logout, or the site removes long-running ones.
steps:
  - do: Note this name before you leave, and return to that very node.
    run: hostname
  - do: "`b true` means that logout ends everything, tmux included."
    run: busctl get-property org.freedesktop.login1 /org/freedesktop/login1 org.freedesktop.login1.Manager KillUserProcesses
changes:
  - by: user
    do: Run long work as a batch job. Start light tasks inside `tmux` on the login node, not inside an interactive job.
    basis: suggested
  - by: admin
    when: users are meant to keep sessions
    file: /etc/systemd/logind.conf
    set: KillUserProcesses=no
    basis: upstream
sources: https://github.com/systemd/systemd-stable/blob/v255-stable/man/logind.conf.xml
