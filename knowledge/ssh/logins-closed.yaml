title: The host is not taking logins at present
match:
  - "Unprivileged users are not permitted to log in"
  - "not allowed because /etc/nologin exists"
  - phrase: "System is booting up"
    with_any: [pam_nologin]
cause: It is still booting, is shutting down, or is closed for maintenance. If that lasts, a start-up unit, often a network mount, is stuck.
steps:
  - by: admin
    do: See what the boot is waiting for.
    run: systemctl list-jobs; ls -l /run/nologin /etc/nologin
changes:
  - by: user
    do: Wait a few minutes, or use another login node.
    basis: suggested
  - by: admin
    do: Mend the stuck unit; `systemd-user-sessions.service` then opens logins.
    basis: suggested
sources: https://github.com/systemd/systemd-stable/blob/main/tmpfiles.d/systemd-nologin.conf
examples: "System is booting up. Unprivileged users are not permitted to log in yet. Please come back later."
