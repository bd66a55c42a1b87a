title: BeeGFS has no usable connection secret
match:
  - No connAuthFile configured
  - Auth file is empty or too small
  - phrase: Failed to open auth file
    with_any: [beegfs]
  - phrase: Unable to open auth file
    with_any: [beegfs]
  - phrase: Unable to read auth file
    with_any: [beegfs]
symptoms:
  - BeeGFS services will not start after upgrading to 7.3 or later
cause: Current releases refuse to start without a shared secret, which must be identical on every server and client.
steps:
  - by: admin
    do: Check the setting and the file. A user's tools fail too if only root may read it.
    run: grep ^connAuthFile /etc/beegfs/*.conf; ls -l /etc/beegfs
changes:
  - by: admin
    do: Copy the secret from the management host, readable by root only, and name it in each service's file.
    file: /etc/beegfs/beegfs-client.conf
    set: connAuthFile = /etc/beegfs/conn.auth
    basis: suggested
sources:
  - https://github.com/ThinkParQ/beegfs/blob/master/client_module/source/app/config/Config.c
  - https://github.com/ThinkParQ/beegfs/issues/115
examples: "Unrecoverable error: No connAuthFile configured."
