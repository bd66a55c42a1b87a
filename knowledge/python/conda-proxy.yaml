title: Conda cannot use the configured proxy
match: Conda cannot proceed due to an error in your proxy configuration
cause: A proxy variable or `proxy_servers` in `.condarc` names a proxy that this node cannot reach, or that refuses it.
steps:
  - do: See which proxy variables are set.
    run: env | cut -d= -f1 | grep -i _proxy
changes:
  - by: user
    do: Use the proxy that your site documents for this kind of node, starting with `http://` for HTTPS too, or unset the variables.
    basis: upstream
sources: https://github.com/conda/conda/blob/main/conda/exceptions.py
examples: "ProxyError: Conda cannot proceed due to an error in your proxy configuration."
