title: HOME cannot be set through the container's environment
weight: warning
match: "Overriding HOME environment variable with {variable} is not permitted"
cause: Apptainer ignored `--env HOME=...` or `APPTAINERENV_HOME`, and the container runs with your usual home.
changes:
  - by: user
    do: If the program needs another home, pass `--home DIR`. Otherwise ignore the warning.
    basis: suggested
sources: https://github.com/apptainer/apptainer/blob/main/internal/pkg/util/env/create.go
examples: "WARNING: Overriding HOME environment variable with APPTAINERENV_HOME is not permitted"
