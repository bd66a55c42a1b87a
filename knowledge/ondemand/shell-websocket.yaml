title: The portal's shell cannot open its websocket
match:
  - Failed to establish a websocket connection. Be sure you are using a browser
  - "X-OOD-Failure-Reason: invalid origin"
  - not specified in allowlist or cluster configs
cause: The shell app refused the connection because of its origin or the host asked for, or a proxy on the way does not pass websockets.
steps:
  - do: In the browser's network panel, open the failed `wss://` request. With status 401, the `X-OOD-Failure-Reason` header gives the reason.
changes:
  - by: admin
    when: the reason is `invalid origin`
    do: Name the address that browsers use.
    file: /etc/ood/config/apps/shell/env
    set: OOD_SHELL_ORIGIN_CHECK={url}
    values: {url: "the portal's public address, with https://"}
    basis: upstream
  - by: admin
    when: the host is not in the allowlist
    do: Add the host to `OOD_SSHHOST_ALLOWLIST` in the same file.
    basis: suggested
sources:
  - https://github.com/OSC/ood-documentation/blob/latest/source/customizations.rst
  - https://github.com/OSC/ondemand/blob/master/apps/shell/app.js
examples: Failed to establish a websocket connection. Be sure you are using a browser that supports websocket connections.
