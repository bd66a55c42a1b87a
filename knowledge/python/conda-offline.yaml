title: Conda is in offline mode and needs a download
match:
  - "This command is using a remote connection in offline mode"
  - "EnforceUnusedAdapter called with url"
cause: "`--offline` or the `offline` setting is on, and the package is not in the cache."
changes:
  - by: user
    do: Run it on a node with internet access, without `--offline` and with `CONDA_OFFLINE=false`.
    basis: suggested
sources: https://github.com/conda/conda/blob/main/conda/gateways/connection/session.py
examples: "RuntimeError: EnforceUnusedAdapter called with url https://conda.example.org/linux-64/zlib.conda"
