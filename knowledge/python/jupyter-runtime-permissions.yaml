title: Jupyter's runtime directory cannot keep files private
match: "Permissions assignment failed for secure file"
cause: Connection files must have mode 600, and the file system that holds them overrides that.
changes:
  - by: user
    do: Keep them on the node's disk.
    file: job script
    add: export JUPYTER_RUNTIME_DIR=$(mktemp -d)
    basis: suggested
sources: https://github.com/jupyter/jupyter_core/blob/main/jupyter_core/paths.py
examples: "RuntimeError: Permissions assignment failed for secure file: '/home/alice/.local/share/jupyter/runtime/kernel-1.json'. Got '0o677' instead of '0o0600'."
