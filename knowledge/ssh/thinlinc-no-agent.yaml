title: ThinLinc found no server to run your desktop
match:
  - phrase: "No agent server was available"
    with_any: [thinlinc, vsmagent, vsmserver, login failed]
  - "ThinLinc error: no agent server"
cause: No agent host could start the session. It is down or overloaded, or your home directory is not mounted there.
steps:
  - do: Log in to the same host with ssh, which also mounts an automounted home directory, then try ThinLinc again.
  - by: admin
    do: Check the agent's service on that host.
    run: systemctl status vsmagent
changes:
  - by: user
    do: If it keeps failing, send the administrators the host and the time.
    basis: reported
sources:
  - https://github.com/ExCL-Docs/excl-user-docs/blob/master/quick-start-guides/thinlinc.md
  - https://github.com/UPPMAX/UPPMAX-documentation/blob/main/docs/software/thinlinc_error_no_server_agent_was_available.md
examples: ThinLinc login failed. (No agent server was available)
