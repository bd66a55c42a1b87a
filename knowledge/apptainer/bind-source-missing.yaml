title: A directory to bind into the container does not exist on this node
match:
  - "mount source {path} doesn't exist"
cause: A path from `--bind`, `APPTAINER_BIND` or the site's configuration is absent here. It is misspelt, not yet created, or not mounted on this node.
steps:
  - do: Check the path on the node, and see whether a variable asks for it.
    run: ls -ld {path}; env | grep -e APPTAINER_BIND -e SINGULARITY_BIND
changes:
  - by: user
    do: Create it with `mkdir -p`, or take it out of the bind list.
    apply: mkdir -p {path}
    basis: reproduced
    tested_on: Apptainer 1.4
  - by: admin
    when: the site binds it
    do: Mount it on the node, or remove its `bind path` line from that node's `apptainer.conf`.
    basis: suggested
  - by: user
    when: "the path is not in your command"
    do: "Unset `APPTAINER_BIND`, `APPTAINER_BINDPATH` and their `SINGULARITY_` forms, which a module or outer container may have set. Skip a site bind with `--no-mount {path}`."
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/runtime/engine/apptainer/container_linux.go
examples: "FATAL:   container creation failed: mount /proj/x->/data error: while mounting /proj/x: mount source /proj/x doesn't exist"
