title: The node cannot reach the internet to download packages or models
match:
  - "HTTP 000 CONNECTION FAILED"
  - phrase: "after connection broken by"
    with_any: [NewConnectionError, ConnectTimeoutError, ProxyError]
  - phrase: "We couldn't connect to 'https://huggingface.co'"
  - phrase: "Network is unreachable"
    with_any: [urlopen error, Failed to establish a new connection]
  - phrase: "Download error (6)"
    with_any: [repodata, mamba, libmamba]
  - phrase: "Download error (7) Could not connect to server"
    with_any: [mamba, libmamba, repodata]
unless: [node_modules, npm ERR, django, flask, gunicorn, uvicorn, kubelet, CrashLoopBackOff, Runtime.ImportModuleError, heroku]
symptoms:
  - pip or conda install hangs on compute nodes but works on login
cause: Compute nodes usually have no outbound access, or only through a proxy.
steps:
  - do: Try the same download on a login node. If it works there, the node's network is the reason.
changes:
  - by: user
    do: Install and download on a login node before you submit. `pip download` and `pip install --no-index --find-links` split the two; `HF_HUB_OFFLINE=1` makes Hugging Face use its cache.
    basis: suggested
  - by: user
    when: the site has a proxy
    do: Name it.
    file: job script
    add: export https_proxy=http://{proxy}:{port} http_proxy=http://{proxy}:{port}
    basis: suggested
sources:
  - https://github.com/conda/conda/blob/main/conda/exceptions.py
  - https://github.com/mamba-org/mamba/blob/main/docs/source/user_guide/troubleshooting.rst
examples:
  - "CondaHTTPError: HTTP 000 CONNECTION FAILED for url <https://conda.example.org/linux-64/repodata.json>"
  - "critical libmamba Download error (7) Could not connect to server [https://conda.example.org/noarch/repodata.json]"
